"""Forward simulation: following solved motions and captures, shoves, the runner, speed, and Rapier beside MuJoCo."""

import json
import os
import statistics
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import solid
from common import BALLON, CMU_CREDIT, PROBLEMS, RESULTS, SHARED, example, hardware, output, page, report, table

Json = dict[str, Any]
# The folders with problems that the gains were chosen on, and the others.
TUNED = ["simulated", "core", "forces", "robots", "wild"]
UNTUNED = ["more", "twins", "shots", "assembly"]
# The edits that make a clip. A capture is followed with these, and no other.
CLIP_EDITS = {"sketch", "mirror", "join", "layer", "retarget"}
# Metres: the mean error under which a motion counts as followed closely.
CLOSE = 0.05
STAND = PROBLEMS / "simulated/hard-shove.toml"
DIRECTIONS = {"forward": ("forward", 1), "back": ("forward", -1), "to the left": ("left", 1)}
NEWTONS = [100, 200, 400, 600, 800]
LOOPS = [*(str(SHARED / f"mocap/cmu/{clip}.bvh") for clip in ["16_15", "16_35", "09_01", "16_45"]), "sample:run"]


def read(path: Path) -> Json:
    """With its files' paths made absolute."""
    problem = tomllib.loads(path.read_text())
    for keys in [problem, *problem.get("edit", [])]:
        for key in {"clip", "to"} & keys.keys():
            if isinstance(keys[key], str):
                keys[key] = str(path.parent / keys[key])
    return problem


def simulate(problem: Json, folder: Path, *flags: str) -> Json:
    folder.mkdir(parents=True)
    (folder / "p.json").write_text(json.dumps(problem))
    ran = subprocess.run([BALLON, "simulate", folder / "p.json", "--out", folder, "-q", *flags], capture_output=True)
    return report(folder) if ran.returncode in (0, 1) else {"status": "error"}


def as_captured(problem: Json) -> Json:
    return {**problem, "edit": [edit for edit in problem.get("edit", []) if edit["type"] in CLIP_EDITS]}


def tally(reports: list[Json]) -> list[object]:
    errors = [own["simulation"]["mean_error"] for own in reports if own["status"] == "simulated"]
    median = f"{100 * statistics.median(errors):.1f}" if errors else ""
    return [len(errors), sum(error < CLOSE for error in errors), median]


def following(scratch: Path) -> list[str]:
    paths = [path for folder in TUNED + UNTUNED for path in sorted((PROBLEMS / folder).glob("*.toml"))]

    def both(path: Path) -> tuple[Json, Json]:
        problem, folder = read(path), scratch / path.parent.name / path.stem
        return simulate(problem, folder / "solved"), simulate(as_captured(problem), folder / "raw", "--no-solve")

    with ThreadPoolExecutor(2) as pool:
        results = dict(zip(paths, pool.map(both, paths), strict=True))

    def row(name: str, folders: list[str]) -> list[object]:
        solved, raw = zip(*(own for path, own in results.items() if path.parent.name in folders), strict=True)
        pairs = zip(tally(list(solved)), tally(list(raw)), strict=True)
        return [name, len(solved), *(f"{after} / {before}" for after, before in pairs)]

    def shortfall(result: Json) -> str:
        if result["status"] == "simulated":
            return f"stays up, {100 * result['simulation']['mean_error']:.0f} cm off"
        if result["status"] == "fell":
            return "falls after {seconds_up:.1f} s of {duration:.1f}".format(**result["simulation"])
        return str(result["status"])

    rows = [row(f"`{folder}`", [folder]) for folder in TUNED + UNTUNED]
    rows += [row("not tuned on", UNTUNED), row("**all**", TUNED + UNTUNED)]
    short = [
        [f"`{path.parent.name}/{path.stem}`", shortfall(solved)]
        for path, (solved, _) in results.items()
        if solved["status"] != "simulated" or solved["simulation"]["mean_error"] > 3 * CLOSE
    ]
    return [
        table(["problems", "count", "stay up", f"within {100 * CLOSE:.0f} cm", "median error, cm"], rows),
        f"These solved motions fall, or are over {300 * CLOSE:.0f} cm off. A shove counts toward the error.",
        table(["problem", "result"], short),
    ]


def shoved(axis: str, newtons: float) -> Json:
    problem = read(STAND)
    problem["edit"][0]["force"] = {axis: newtons}
    return problem


def shoves(scratch: Path) -> str:
    def cell(name: str, newtons: int) -> str:
        axis, sign = DIRECTIONS[name]
        result = simulate(shoved(axis, sign * newtons), scratch / f"shove-{name}-{newtons}")
        steps = result["simulation"]["added_steps"]
        return "falls" if result["status"] == "fell" else f"{steps} steps" if steps else "sways"

    rows = [[name, *(cell(name, newtons) for newtons in NEWTONS)] for name in DIRECTIONS]
    return table(["shove", *(f"{newtons} N" for newtons in NEWTONS)], rows)


def picture(scratch: Path) -> None:
    rows = []
    for index, (label, problem, view, (first, last)) in enumerate(
        [
            ("400 N forward", shoved("forward", 400), "side", (60, 102)),
            ("400 N to the left", shoved("left", 400), "front", (60, 102)),
            ("a jump", read(PROBLEMS / "simulated/follow-jump.toml"), "side", (90, 230)),
            ("the G1's run", read(PROBLEMS / "robots/g1-run.toml"), "side", (30, 100)),
        ]
    ):
        simulate(problem, scratch / f"picture-{index}", "--format", "npz,xml")
        export = solid.Export.read(scratch / f"picture-{index}")
        frames = export.frames_at([first + (last - first) * step / 6 for step in range(7)])
        rows.append((label, solid.row(export, frames, view)))
    solid.sheet(rows, RESULTS / "simulation.png")


def write(scratch: Path) -> None:
    picture(scratch)
    os.environ["TRIALS"] = str(example("simulator_trials"))
    tuned = ", ".join(f"`{folder}`" for folder in TUNED)
    page(
        "simulation",
        "# Simulation",
        f"Made by `python tools/results simulation` on {hardware()}. {CMU_CREDIT} The stand is from ACCAD's Open "
        "Motion Project, at Ohio State University.",
        "![Two shoves, a jump and a robot's run under servos, with the ground's force](simulation.png)",
        "## Following",
        "Each pair is the solved motion / its capture. A capture is followed with `--no-solve`, and has only the "
        "edits that make its clip, so it has no shove and a robot's is retargeted frame by frame. The error is the "
        f"`mean_error` of the figures that stay up. The gains were chosen on problems from {tuned}. Most of the "
        "others are other edits of the same captures.",
        *following(scratch),
        "## Shoves",
        "The stand, shoved at the chest for 0.2 s. The steps include those that bring the feet together. The gains "
        "were chosen on shoves of up to 400 N.",
        shoves(scratch),
        "## Loops, and the runner",
        "Mean speeds in m/s, from `examples/runner.rs`. A circle has a radius of 10 m, and its second figure is the "
        "furthest that the runner gets from it in a lap. The gains were chosen on all of these loops but `16_45`.",
        output(example("runner"), *LOOPS),
        "## Speed",
        "One figure on one core, for a loop of each problem, from `cargo bench --bench simulate`.",
        output("cargo", "bench", "--quiet", "--bench", "simulate"),
        "## Rapier beside MuJoCo",
        "From `tools/simulator/trials.py`. [The manual](../docs/simulation.md#the-check-against-mujoco) has its "
        "method.",
        output(sys.executable, "tools/simulator/trials.py", "problems/clips/stand.bvh", "problems/robot-run.toml"),
    )
