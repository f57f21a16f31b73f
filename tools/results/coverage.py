"""How much of the capture library solves, with no edit and with random ones."""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from common import BALLON, CMU_CREDIT, SHARED, page, report, table

SEED, EDITS, LONGEST = 1, 200, 300
RANGES = {
    "gravity": "3 to 14 m/s²",
    "limb_length": "one leg or both, 0.88 to 1.15",
    "impact": "80 to 95% of the unedited result's peak, and at least 1.15 body weights",
    "footprint": "one foot's, up to 0.1 m forward or back, 0.1 m outward and 15°",
    "load": "2 to 15 kg at the chest or in a hand",
    "force": "up to 60 N each way along the floor, at the chest or the pelvis",
    "slope": "up to 8° each way, forward",
    "duration": "the whole clip, 0.9 to 1.25",
}
Problem = dict[str, Any]


def solve(problem: Problem, folder: Path) -> dict[str, Any]:
    folder.mkdir()
    (folder / "p.json").write_text(json.dumps(problem))
    ran = subprocess.run([BALLON, "edit", folder / "p.json", "--out", folder, "-q"], capture_output=True, text=True)
    if ran.returncode not in (0, 1):
        sys.exit(f"{problem}: {ran.stderr}")
    return report(folder)


def solve_all(problems: list[Problem], scratch: Path) -> list[dict[str, Any]]:
    scratch.mkdir()
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(solve, problems, (scratch / str(index) for index in range(len(problems)))))


def planted_feet(clip: Path, frames: list[int]) -> list[str]:
    command: list[str | Path] = [BALLON, "inspect", clip, "--json", "--frames", f"{frames[0]}:{frames[1]}"]
    footprints = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["footprints"]
    return sorted({footprint["foot"] for footprint in footprints})


def random_edit(draw: random.Random, peak: float, sides: list[str]) -> dict[str, Any]:
    def between(low: float, high: float) -> float:
        return round(draw.uniform(low, high), 2)

    kind, side = draw.choice(list(RANGES)), draw.choice(sides)
    outward = between(0, 0.1) * (1 if side == "left" else -1)
    keys: dict[str, dict[str, Any]] = {
        "gravity": {"value": between(3, 14)},
        "limb_length": {"limb": draw.choice([f"{side}_leg", "legs"]), "scale": between(0.88, 1.15)},
        "impact": {"max_body_weights": max(1.15, between(0.8 * peak, 0.95 * peak))},
        "footprint": {"foot": side, "move": {"forward": between(-0.1, 0.1), "left": outward}, "turn": between(-15, 15)},
        "load": {"at": draw.choice(["chest", f"{side}_hand"]), "mass": between(2, 15)},
        "force": {"at": draw.choice(["chest", "pelvis"]), "force": {a: between(-60, 60) for a in ("forward", "left")}},
        "slope": {"forward": between(-8, 8)},
        "duration": {"of": "clip", "scale": between(0.9, 1.25)},
    }
    return {"type": kind, **keys[kind]}


def failures(results: list[dict[str, Any]], scratch: Path) -> str:
    def cause(result: dict[str, Any], index: int) -> str:
        reason: str = result["reason"]
        return reason.replace(f" at {scratch / str(index) / 'p.json'}:1", "")

    rows = [[r["clip"], r["status"], cause(r, index)] for index, r in enumerate(results) if r["status"] != "solved"]
    return table(["clip", "status", "cause"], rows) if rows else "None fails."


def write(scratch: Path) -> None:
    clips = [clip for folder in ("cmu", "accad") for clip in sorted((SHARED / "mocap" / folder).glob("*.bvh"))]
    plain = solve_all([{"clip": str(clip)} for clip in clips], scratch / "plain")
    captures = [(clip, result) for clip, result in zip(clips, plain, strict=True) if clip.parent.name == "cmu"]
    draw, problems = random.Random(SEED), []
    for _ in range(EDITS):
        clip, result = draw.choice(captures)
        frames = [1, min(result["before"]["frames"], LONGEST)]
        edit = random_edit(draw, result["after"]["peak_force_body_weights"], planted_feet(clip, frames))
        problems.append({"clip": str(clip), "frames": frames, "edit": [edit]})
    edited = solve_all(problems, scratch / "edited")
    solved = [result["after"] for result in edited if result["status"] == "solved"]
    warned = [[result["clip"], warning] for result in plain for warning in result["warnings"]]
    page(
        "coverage",
        "# Coverage",
        f"Made by `python tools/results coverage`, with default settings. {CMU_CREDIT} The others are from ACCAD\n"
        "at Ohio State University.",
        "## Whole clips with no edit",
        f"{sum(result['status'] == 'solved' for result in plain)} of {len(plain)} solve.",
        failures(plain, scratch / "plain"),
        table(["clip", "warning"], warned) if warned else "None has a warning.",
        "## Random edits",
        f"{EDITS} edits with seed {SEED}, each on up to {LONGEST} frames of one of {len(captures)} CMU clips.",
        table(["edit", "range"], RANGES.items()),
        f"{len(solved)} solve. Measured on their written clips, the most unexplained force is "
        f"{max(after['residual_force_percent'] for after in solved):.2f}% of weight, the most\nunexplained torque "
        f"{max(after['residual_torque_percent'] for after in solved):.2f}% of weight × height, and the furthest "
        f"foot {100 * max(after['footprint_error'] for after in solved):.1f} cm from its footprint.",
        failures(edited, scratch / "edited"),
    )
