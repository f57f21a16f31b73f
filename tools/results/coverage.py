"""How much of the capture library stays the same movement with no edit, and how much solves with random ones."""

import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from common import BALLON, CMU_CREDIT, PROBLEMS, SHARED, page, report, table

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
    "speed": "0.8 to 1.3 times the clip's, if that is over 0.5 m/s",
    "shove": "up to 120 N each way along the floor, at the chest, for 0.1 s in the middle third",
    "spare": "one leg, 0.2 to 0.7",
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


def speed_of(clip: Path, frames: list[int], scratch: Path) -> float:
    """The pelvis's mean speed along the floor, from one half second to the next."""
    command: list[str | Path] = [BALLON, "convert", clip, scratch / "a.npz", "--frames", "{}:{}".format(*frames)]
    subprocess.run(command, capture_output=True, check=True)
    arrays = np.load(scratch / "a.npz")
    path = arrays["root_position"][:: round(float(arrays["fps"]) / 2), :2]
    return float(2 * np.linalg.norm(np.diff(path, axis=0), axis=1).mean())


def random_edit(draw: random.Random, peak: float, sides: list[str], speed: float, frames: int) -> dict[str, Any]:
    def between(low: float, high: float) -> float:
        return round(draw.uniform(low, high), 2)

    kind, side = draw.choice([kind for kind in RANGES if kind != "speed" or speed > 0.5]), draw.choice(sides)
    hit = draw.randrange(frames // 3, 2 * frames // 3)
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
        "speed": {"value": round(between(0.8, 1.3) * speed, 2)},
        "shove": {
            "at": "chest",
            "force": {a: between(-120, 120) for a in ("forward", "left")},
            "frames": [hit, hit + 11],
        },
        "spare": {"limb": f"{side}_leg", "amount": between(0.2, 0.7)},
    }
    return {"type": kind, **keys[kind]}


def failures(results: list[dict[str, Any]], scratch: Path) -> str:
    def cause(result: dict[str, Any], index: int) -> str:
        reason: str = result["reason"]
        return reason.replace(f" at {scratch / str(index) / 'p.json'}:1", "")

    rows = [[r["clip"], r["status"], cause(r, index)] for index, r in enumerate(results) if r["status"] != "solved"]
    return table(["clip", "status", "cause"], rows) if rows else "None fails."


def likeness(problem: Path, scratch: Path) -> list[str]:
    """A row for one clip with no edit. The outside judge says whether a solved result is still its source."""
    judge: list[str | Path] = [sys.executable, "-B", SHARED / "acceptance/wild.py", "--verbose", "--keep", scratch]
    text = subprocess.run([*judge, "--run", f"'{BALLON}' edit", problem], capture_output=True, text=True).stdout
    summary = report(scratch / problem.stem)
    verdict = "failed" if summary["status"] != "solved" else "faithful" if text.startswith("ok") else "false"
    distances = [re.search(rf"{figure}[^:]*: (\S+)", text) for figure in ("mean distance", "worst twentieth")]
    assumed = sorted({own["kind"] for own in summary["supports"] if own["on"] == "assumed"})
    pace = summary["after"]["duration"] / summary["before"]["duration"]
    notes = [f"assumes a {' and a '.join(assumed)}"] * bool(assumed) + [f"lasts {pace:.2f} times as long"] * (pace != 1)
    return [
        problem.stem,
        verdict,
        *(match[1] if match else "" for match in distances),
        summary["reason"] if verdict == "failed" else "; ".join(notes),
    ]


def likeness_tables(clips: list[Path], scratch: Path) -> list[str]:
    upright = [scratch / f"{clip.stem}.toml" for clip in clips]
    for problem, clip in zip(upright, clips, strict=True):
        problem.write_text(f"clip = {json.dumps(str(clip))}\n")
    groups = {
        "sitting, lying, falling, dancing and keyed": sorted((PROBLEMS / "wild").glob("*.toml")),
        "CMU and ACCAD, mostly upright": upright,
    }
    with ThreadPoolExecutor(2) as pool:
        rows = {name: list(pool.map(likeness, own, [scratch] * len(own))) for name, own in groups.items()}
    verdicts = ["faithful", "failed", "false"]
    counts = [[name, *(sum(row[1] == verdict for row in own) for verdict in verdicts)] for name, own in rows.items()]
    wild, plain = rows.values()
    return [
        table(["clips", *verdicts], counts),
        "These are the first group, and those of the second that fail, are retimed or get a support:",
        table(["clip", "result", "mean, cm", "worst twentieth, cm", "notes"], wild + [row for row in plain if row[-1]]),
    ]


def write(scratch: Path) -> None:
    clips = [clip for folder in ("cmu", "accad") for clip in sorted((SHARED / "mocap" / folder).glob("*.bvh"))]
    unedited = likeness_tables(clips, scratch)
    captures = [(clip, report(scratch / clip.stem)) for clip in clips if clip.parent.name == "cmu"]
    draw, problems = random.Random(SEED), []
    for _ in range(EDITS):
        clip, result = draw.choice(captures)
        frames = [1, min(result["before"]["frames"], LONGEST)]
        peak = result["after"]["peak_force_body_weights"]
        edit = random_edit(draw, peak, planted_feet(clip, frames), speed_of(clip, frames, scratch), frames[1])
        problems.append({"clip": str(clip), "frames": frames, "edit": [edit]})
    edited = solve_all(problems, scratch / "edited")
    solved = [result["after"] for result in edited if result["status"] == "solved"]
    page(
        "coverage",
        "# Coverage",
        f"Made by `python tools/results coverage`, with default settings. {CMU_CREDIT} Others are from ACCAD\n"
        "at Ohio State University, or are public test files.",
        "## Whole clips with no edit",
        "A result is faithful if its body parts are within 4 cm of the source's on average, and within 10 cm in all "
        "but the worst twentieth of its frames, for a body 1.75 m tall. A keyed clip may be three times as far. It is "
        "false if it is called solved and is not faithful. A judge that reads only the written files measures this. "
        "The contact detector and the retiming were tuned on all of these clips.",
        *unedited,
        "## Random edits",
        f"{EDITS} edits with seed {SEED}, each on up to {LONGEST} frames of one of {len(captures)} CMU clips.",
        table(["edit", "range"], RANGES.items()),
        f"{len(solved)} solve. Measured on their written clips, the most unexplained force is "
        f"{max(after['residual_force_percent'] for after in solved):.2f}% of weight, the most\nunexplained torque "
        f"{max(after['residual_torque_percent'] for after in solved):.2f}% of weight × height, and the furthest "
        f"foot {100 * max(after['footprint_error'] for after in solved):.1f} cm from its footprint.",
        failures(edited, scratch / "edited"),
    )
