"""The optimiser's speed, each figure beside what it is compared with, measured in turn."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import samples
import takes
from common import BALLON, CMU_CREDIT, JUDGED, PROBLEMS, ROOT, SHARED, Run, hardware, output, page, report, table, timed

REPEATS = 5
CORE = sorted(PROBLEMS.glob("core/*.toml"))
RACED = [PROBLEMS / f"core/{name}.toml" for name in ["run-quiet", "jump-far"]]
HARD = ["wild", "twins", "shots", "robots"]
LONG_EDIT = ["--gravity", "7"]
CROCODDYL = ROOT / "target/crocoddyl"


def edit(scratch: Path, *arguments: str | Path) -> Run:
    run = timed([BALLON, "edit", *arguments, "--out", scratch / "out"])
    if run.code:
        sys.exit(f"{arguments} did not solve")
    return run


def in_turn(scratch: Path, commands: Sequence[Sequence[str | Path]]) -> list[Run]:
    """The median run of each. They take turns, so that a slow spell of the machine falls on all."""
    rounds = [[edit(scratch, *command) for command in commands] for _ in range(REPEATS)]
    return [sorted(runs, key=lambda run: run.seconds)[REPEATS // 2] for runs in zip(*rounds, strict=True)]


def processes(scratch: Path) -> list[str]:
    rows, ratios, shares = [], [], []
    for problem in JUDGED:
        two, one = in_turn(scratch, [[problem], [problem, "--threads", "1"]])
        clip = report(scratch / "out")["before"]["duration"]
        peer = timed([sys.executable, "-B", SHARED / "peer/casadi_edit.py", "--damped", problem, "--out", scratch])
        ratios.append([peer.seconds / run.seconds for run in [two, one] if not peer.code])
        shares.append(two.seconds / clip)
        theirs = ["fails", ""] if peer.code else [f"{peer.seconds:.1f}", f"{ratios[-1][0]:.0f}"]
        rows.append([problem.stem, f"{clip:.1f}", f"{two.seconds:.2f}", f"{one.seconds:.2f}", *theirs])
    both, single = (statistics.geometric_mean(column) for column in zip(*filter(None, ratios), strict=True))
    return [
        "## The whole process",
        f"`ballon edit`, with its refinement and reports, is {both:.0f} times faster than a CasADi script that solves "
        f"the same problem by damped Gauss–Newton, and {single:.0f} times on one thread (geometric means; the target "
        f"is 200). The median problem takes {100 * statistics.median(shares):.0f}% of the time that its clip plays "
        f"(the target is 15%), and the worst {100 * max(shares):.0f}%. The script is run once. The solver's schedule "
        "was tuned on these problems.",
        table(["problem", "clip, s", "ballon, s", "one thread, s", "CasADi, s", "times faster"], rows),
    ]


def hard_problems(scratch: Path) -> list[str]:
    rows, slow = [], []
    for folder in HARD:
        shares = {}
        for problem in sorted(PROBLEMS.glob(f"{folder}/*.toml")):
            seconds = edit(scratch, problem).seconds
            shares[problem.stem] = seconds / report(scratch / "out")["before"]["duration"]
        worst = max(shares, key=shares.__getitem__)
        slow += [f"{name} ({100 * share:.0f}%)" for name, share in shares.items() if share > 1]
        median = statistics.median(shares.values())
        rows.append([folder, len(shares), f"{100 * median:.0f}%", f"{worst}, {100 * shares[worst]:.0f}%"])
    return [
        "## Harder problems",
        "The whole process, run once, as a share of the time that the clip plays. The target is that none takes "
        f"longer than that. {'These do: ' + ', '.join(slow) if slow else 'None does'}.",
        table(["folder", "problems", "median", "worst"], rows),
    ]


def refinement(scratch: Path, problem: Path) -> dict[str, Any]:
    edit(scratch, problem, "--threads", "1")
    stage: dict[str, Any] = report(scratch / "out")["stages"][-1]
    return stage


def iterations(scratch: Path) -> list[str]:
    if not CROCODDYL.exists():
        output(
            "micromamba",
            "create",
            "-y",
            "-p",
            CROCODDYL,
            "-c",
            "conda-forge",
            "crocoddyl=2.1",
            "example-robot-data=4.4",
        )
    command: list[str | Path] = [CROCODDYL / "bin/python", "-I", Path(__file__).with_name("crocoddyl_walk.py")]
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    ours, theirs = [], []
    for problem in CORE:
        ours.append(
            sorted((refinement(scratch, problem) for _ in range(REPEATS)), key=lambda run: run["seconds"])[REPEATS // 2]
        )
        theirs.append(json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout))
    costs = [[1e6 * run["seconds"] / run["knots"] / run["iterations"] for run in runs] for runs in [ours, theirs]]
    rows = [
        [name, runs[0]["dofs"], statistics.median_low(run["iterations"] for run in runs)]
        + [f"{statistics.median(cost):.0f}", f"{min(cost):.0f} to {max(cost):.0f}"]
        for name, runs, cost in zip(
            ["ballon's refinement", f"Crocoddyl {theirs[0]['version']}, Talos walking"],
            [ours, theirs],
            costs,
            strict=True,
        )
    ]
    return [
        "## A whole-body iteration",
        f"On one thread ours is {statistics.median(costs[1]) / statistics.median(costs[0]):.1f} times faster for each "
        f"knot (the target is 8). The figures are medians over the {len(CORE)} core problems, and as many runs of "
        "Crocoddyl between them. Ours include setting the stage up, and all of an iteration's factorisations, of which "
        f"there are {statistics.median(run['factorisations'] / run['iterations'] for run in ours):.1f} to Crocoddyl's "
        "one sweep.",
        table(["solver", "degrees of freedom", "iterations", "µs for a knot and an iteration", "range"], rows),
        "The two do different work. Crocoddyl's FDDP shoots: its unknowns are torques, it integrates forward dynamics "
        "with rigid contacts, its friction cones are penalties, and a Riccati sweep over 76 states also gives feedback "
        "gains. Ours transcribes: its unknowns are poses and contact forces, only the root's six equations are "
        "constraints, torques come from inverse dynamics where one is near its limit, and each step solves for its "
        "active inequalities.",
    ]


def benches() -> list[str]:
    bench = ["cargo", "bench", "--quiet", "--profile", "release", "--features", "osqp", "--bench"]
    return [
        "## The step's quadratic program",
        "Every program of a whole solve is given to both solvers, on one thread (the target is 10 times). OSQP's time "
        "is its setup and solve, unpolished, at the loosest power of ten as tolerance that gains 99% of what our step "
        "does. Where none does, it is timed at its loosest.",
        output(*bench, "qp", "--", *RACED),
        "## From the last result",
        "The first number in each problem's edits is changed by 2% at a time, and solved in a `Session` and in a new "
        "one (the target is 4 times). Both write the motion and measure it; neither makes reports.",
        *output(*bench, "warm", "--", *JUDGED).split("\n\n"),
    ]


def threads(scratch: Path) -> list[str]:
    rows = []
    for clip in [takes.repeated(20, scratch), SHARED / "mocap/cmu/02_06.bvh", SHARED / "mocap/cmu/01_01.bvh"]:
        commands: list[list[str | Path]] = [[clip, *LONG_EDIT, "--threads", count] for count in "12"]
        one, two = in_turn(scratch, commands)
        written = (scratch / "out/motion.bvh").read_bytes()
        edit(scratch, *commands[0])
        same = "yes" if written == (scratch / "out/motion.bvh").read_bytes() else "**no**"
        times = [report(scratch / "out")["before"]["duration"], one.seconds, two.seconds, one.seconds / two.seconds]
        rows.append([clip.stem, *(f"{value:.2f}" for value in times), same])
    return [
        "## Two threads",
        f"The whole process, with `{' '.join(LONG_EDIT)}` (the target is 1.5 times).",
        table(["clip", "length, s", "one thread, s", "two, s", "times faster", "same bytes"], rows),
    ]


def write(scratch: Path) -> None:
    page(
        "speed",
        "# Speed",
        f"Made by `python tools/results speed` on {hardware()}. Our times are medians of {REPEATS} runs, on both cores "
        f"unless it says otherwise. The machine is shared, and single runs vary by a quarter. {CMU_CREDIT}",
        *processes(scratch),
        *hard_problems(scratch),
        *iterations(scratch),
        *samples.section(scratch),
        *benches(),
        *threads(scratch),
    )
