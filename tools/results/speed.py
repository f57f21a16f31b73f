"""Whole process against whole process, beside the CasADi baseline."""

import statistics
import sys
from pathlib import Path

from common import BALLON, PROBLEMS, SHARED, hardware, page, table, timed

REPEATS = 3


def write(scratch: Path) -> None:
    rows, ratios, memories = [], [], []
    for problem in sorted((PROBLEMS / "core").glob("*.toml")):
        runs = [timed([BALLON, "edit", problem, "--out", scratch]) for _ in range(REPEATS)]
        peer = timed([sys.executable, "-B", SHARED / "peer/casadi_edit.py", "--damped", problem, "--out", scratch])
        if peer.code or any(run.code for run in runs):
            sys.exit(f"{problem.stem} did not solve")
        seconds = statistics.median(run.seconds for run in runs)
        ratios.append(peer.seconds / seconds)
        memories.append(max(run.megabytes for run in runs))
        rows.append([problem.stem, f"{seconds:.2f}", f"{memories[-1]:.0f}", f"{peer.seconds:.1f}", f"{ratios[-1]:.0f}"])
    page(
        "speed",
        "# Speed",
        "The whole `ballon edit` process, with its refinement and reports, beside a CasADi script that solves the\n"
        "same problem for the whole body by damped Gauss–Newton. Both ran in turn on one machine: ours is the median\n"
        f"of {REPEATS} runs on one thread, and the script's is one run. Memory is the peak resident set,\n"
        "which never reads lower than that of the Python process that starts the run.",
        f"Made by `python tools/results speed` on {hardware()}.",
        table(["problem", "ballon, s", "memory, MB", "CasADi, s", "times faster"], rows),
        f"The least ratio is {min(ratios):.0f} and the geometric mean {statistics.geometric_mean(ratios):.0f}. "
        f"The most memory is {max(memories):.0f} MB.",
    )
