"""The real-time adapter: its error against the optimiser, its envelope, its iterations and its speed."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import box
from common import BALLON, CMU_CREDIT, PROBLEMS, RESULTS, ROOT, SHARED, hardware, page, report, table
from pictures import svgs

CLIPS = {
    "stand": ("16_07", [1, 120]),
    "walk": ("16_21", [1, 312]),
    "slow-walk": ("16_15", [1, 360]),
    "jog": ("16_35", [1, 162]),
    "run": ("09_01", [1, 148]),
}
WALKS = {
    "walk": CLIPS["walk"],
    "slow-walk": CLIPS["slow-walk"],
    "other-actor": ("02_01", [1, 343]),
    "left-turn": ("16_17", [1, 518]),
    "right-turn": ("16_19", [1, 410]),
}
VELOCITIES = {"hand_velocity": "hands, cm/s", "elbow_velocity": "elbows, cm/s"}
FORCES = [0, 50, 100, 150, 200, 250]
DIRECTIONS = {0: "from behind", 90: "from the right", 180: "from ahead", 270: "from the left"}
TOLERANCE = 0.03


def problem(scratch: Path, name: str, edits: list[dict[str, Any]]) -> Path:
    clip, frames = (CLIPS | WALKS)[name]
    path = scratch / f"{name}.json"
    path.write_text(json.dumps({"clip": str(SHARED / f"mocap/cmu/{clip}.bvh"), "frames": frames, "edit": edits}))
    return path


def validate(out: Path, *arguments: str | Path) -> dict[str, Any]:
    subprocess.run([BALLON, "validate", *arguments, "--out", out], capture_output=True, check=True)
    return report(out)


def errors(case: dict[str, Any], key: str = "joints", scale: float = 100) -> str:
    if case["adapter_error"] is None:
        return "no motion"
    mark = "" if case["adapter"]["status"] == "approximate" else " ✗"
    return f"{scale * case['adapter_error'][key]:.1f} ({scale * case['nothing_error'][key]:.1f}){mark}"


def velocities(case: dict[str, Any]) -> list[str]:
    return [errors(case, key) for key in VELOCITIES]


def targets(scratch: Path) -> str:
    cases = validate(scratch / "targets", *sorted((PROBLEMS / "forces").glob("*.toml")))["cases"]
    rows = [
        [
            case["name"],
            errors(case),
            f"{case['adapter_error']['joints'] / case['nothing_error']['joints']:.2f}",
            errors(case, "mass_centre"),
            errors(case, "pressure_centre"),
            errors(case, "lean_degrees", 1),
            *velocities(case),
        ]
        for case in cases
    ]
    headings = ["problem", "joints, cm", "share of doing nothing", "mass centre, cm", "pressure, cm", "lean, °"]
    return table([*headings, *VELOCITIES.values()], rows)


def four_sides(scratch: Path) -> str:
    inputs = [problem(scratch, name, []) for name in WALKS]
    cases = validate(scratch / "sides", *inputs, "--forces", "100")["cases"]
    rows = [
        [
            case["name"],
            DIRECTIONS[int(case["direction"])],
            errors(case),
            "yes" if case["adapter_error"] and case["adapter_error"]["joints"] <= TOLERANCE else "no",
            *velocities(case),
        ]
        for case in cases
    ]
    return table(["clip", "push", "joints, cm", f"within {100 * TOLERANCE:.0f} cm", *VELOCITIES.values()], rows)


def loads(scratch: Path) -> str:
    def row(name: str, mass: float) -> list[str]:
        edit = {"type": "load", "at": "right_hand", "mass": mass}
        (case,) = validate(scratch / "load", problem(scratch, name, [edit]))["cases"]
        kilograms = [case["load_error"][key] for key in ("joints", *VELOCITIES, "unseen")]
        return [name, f"{mass} kg", errors(case), *("–" if value is None else f"{value:.1f}" for value in kilograms)]

    headings = ["by joints, kg", "by hands' velocity, kg", "by elbows' velocity, kg", "a sixth of the load, kg"]
    rows = [row(name, mass) for name in ("stand", "walk") for mass in (6, 20)]
    return table(["clip", "in the right hand", "joints, cm", *headings], rows)


def sweep(scratch: Path, title: str, *flags: str) -> list[str]:
    inputs = [problem(scratch, name, []) for name in CLIPS]
    sizes = ["--forces", ",".join(map(str, FORCES)), "--tolerance", str(TOLERANCE)]
    summary = validate(scratch / title, *inputs, *sizes, *flags)
    (RESULTS / f"adapter/{title}.svg").write_text(svgs(scratch / title)[0] + "\n")
    rows = []
    for bound in summary["envelope"]:
        line = [case for case in summary["cases"] if all(case[key] == bound[key] for key in ("name", "direction"))]
        most = "none" if bound["newtons"] is None else f"{bound['newtons']:.0f} N"
        rows.append([bound["name"], DIRECTIONS[int(bound["direction"])], *map(errors, line), most])
    headings = ["clip", "push", *(f"{force} N" for force in FORCES), f"within {100 * TOLERANCE:.0f} cm to"]
    return [table(headings, rows), f"[The same as plots](adapter/{title}.svg)."]


def iterations(scratch: Path) -> str:
    def mean(name: str, newtons: float) -> str:
        hands = [
            {"type": "force", "at": f"{side}_hand", "force": {"forward": newtons / 2}} for side in ("left", "right")
        ]
        command: list[str | Path] = [BALLON, "adapt", problem(scratch, name, hands), "--out", scratch / "count"]
        subprocess.run(command, capture_output=True, check=True)
        return f"{report(scratch / 'count')['adapter']['iterations_per_frame']:.2f}"

    talks = {"push": (-1, ["1", "2", "2.15"]), "pull": (1, ["1.92", "2", "1.99"])}
    rows = [
        [f"{action}, {newtons} N", mean("stand", sign * newtons), mean("walk", sign * newtons), talk]
        for action, (sign, reported) in talks.items()
        for newtons, talk in zip([20, 100, 200], reported, strict=True)
    ]
    return table(["both hands", "standing", "walking", "Hoyet's talk"], rows)


def speed() -> str:
    clips = ["sample:walk", str(SHARED / "mocap/cmu/16_21.bvh")]
    command = ["cargo", "bench", "--quiet", "--bench", "adapter", "--", *clips]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.strip()


def write(scratch: Path) -> None:
    shutil.rmtree(RESULTS / "adapter", ignore_errors=True)
    (RESULTS / "adapter").mkdir()
    clips = ", ".join(f"{name} is `{clip}`" for name, (clip, _) in CLIPS.items())
    page(
        "adapter",
        "# The real-time adapter",
        "Errors are mean distances from the motion that `ballon edit` finds with fixed timing, with the error of "
        "doing nothing in brackets. Velocities are taken over 0.1 s. "
        "Both sides aim at the captured centre of pressure, so their agreement there is "
        "no evidence. The adapter's constants were tuned against the optimiser on `16_21`, `16_15`, `02_01`, "
        "`16_17` and `16_35` under 100 N on the chest, which includes walk-headwind, and on `16_07` under 150 N. "
        "Those cases are not a test of it. The optimiser was not changed for it.",
        f"Made by `python tools/results adapter` on {hardware()}.\n{CMU_CREDIT}",
        "## The acceptance problems",
        targets(scratch),
        "## A walker under 100 N from each side",
        ", ".join(f"{name} is `{clip}`" for name, (clip, _) in WALKS.items()).capitalize()
        + ". The adapter was tuned on all but the right turn.",
        four_sides(scratch),
        "## A load's error in kilograms",
        "Each is the change of load that would move the optimiser's result as far as the adapter is from it, scaled "
        "from one more solve with a sixth less. In Hoyet's study of lifts, people did not see a change of 1 kg in 6. "
        "The errors include the optimiser's mending of the capture.",
        loads(scratch),
        "## Steady forces on the chest",
        f"Mean joint error in cm: {clips}. The error at 0 N is the optimiser's mending of the capture, which no "
        "adapter can share. ✗ marks a force that the adapter says it cannot hold, and “no motion” one for which the "
        "optimiser finds none.",
        *sweep(scratch, "steady"),
        "## Sudden forces",
        "The same, acting only in the middle third of each clip. The optimiser sees the force coming and uses the "
        "body's momentum; a static method can do neither.",
        *sweep(scratch, "sudden", "--sudden"),
        "## Iterations",
        "Linear steps for each frame. Ours start from the last frame's answer, and take none while that is within 1 "
        "mm.",
        iterations(scratch),
        "## Speed",
        "One thread plays 10,000 characters, each with its own state; the time is the best of 7 rounds. Kinematics is "
        "one single-precision pass over the same skeleton. The talk reports 15 characters, on a 2.33 GHz dual-core "
        "laptop.",
        speed(),
        *box.section(scratch),
    )
