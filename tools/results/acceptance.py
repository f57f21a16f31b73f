"""The outside judge's figures for the acceptance problems."""

import re
import subprocess
import sys
from pathlib import Path

from common import BALLON, CMU_CREDIT, PROBLEMS, SHARED, page, report, table

FOLDERS = ["core", "more", "forces"]
FIGURES = ["residual force", "residual torque", "foot slide", "distance from the source's style"]
HEADINGS = ["problem", "judge", "force, %", "torque, %", "slide, cm", "style, cm", "model", "iterations"]


def judged(problem: Path, scratch: Path, refine: bool) -> list[str]:
    flags = ["--run", f"'{BALLON}' edit"] if refine else ["--loose", "--run", f"'{BALLON}' edit --no-refine"]
    command: list[str | Path] = [sys.executable, "-B", SHARED / "acceptance/judge.py", "--verbose", "--keep", scratch]
    text = subprocess.run([*command, *flags, problem], capture_output=True, text=True).stdout
    found = [re.search(rf"{figure}[^:]*: (\S+)", text) for figure in FIGURES]
    summary = report(scratch / problem.stem)
    return [
        problem.stem,
        "passes" if text.startswith("ok") else "**fails**",
        *(match[1] if match else "" for match in found),
        summary["simplified"]["model"],
        " / ".join(str(stage["iterations"]) for stage in summary["stages"]),
    ]


def write(scratch: Path) -> None:
    def rows(folders: list[str], refine: bool) -> str:
        problems = [problem for folder in folders for problem in sorted((PROBLEMS / folder).glob("*.toml"))]
        return table(HEADINGS, [judged(problem, scratch, refine) for problem in problems])

    page(
        "acceptance",
        "# Acceptance problems",
        "Edits of real captures with default settings, measured by a judge that reads only the written BVH and has\n"
        "its own mass model. Force and torque are the root mean square of what no contact explains, as shares of\n"
        "body weight and of weight × height. Style is the mean joint distance from the capture, with travel, heading\n"
        "and timing taken out. Iterations are for fit / edit / reconstruct / refine.",
        f"Made by `python tools/results acceptance`. {CMU_CREDIT}",
        "## Refined",
        rows(FOLDERS, refine=True),
        "## With `--no-refine`, against the judge's loose limits",
        "The capture's own faults carry over here, so these figures are near the raw clips'.",
        rows(["core"], refine=False),
    )
