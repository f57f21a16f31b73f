"""Motions on robots, solved and frame by frame, as MuJoCo measures them on the makers' own files."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import solid
from common import BALLON, CMU_CREDIT, PROBLEMS, RESULTS, SHARED, hardware, output, page, report, table

JUDGED = sorted((PROBLEMS / "robots").glob("*.toml"))
G1 = SHARED / "robots/g1_29dof_rev_1_0.urdf"
# Each column's heading, and the judge's words for it.
FIGURES = {
    "unexplained force, %": "unexplained force, % weight",
    "unexplained torque, %": "unexplained torque, % weight x height",
    "frames past a torque, %": "frames with a torque 10% past its limit, %",
    "speed over limit": "joint speed over its limit",
    "slide, cm": "foot slide, cm",
    "depth, cm": "sole under the floor, cm",
}
# The judge adds `PROBLEM --out FOLDER` and its flags to its command.
FRAME_BY_FRAME = 'mkdir -p "$3" && "$0" convert "$1" "$3/motion.npz" --export-fps 50'
# Each variant of the G1: the attributes of its file that are scaled, and the factor.
VARIANTS = {
    "60% of its torques": ("effort", 0.6),
    "a quarter of its speeds": ("velocity", 0.25),
    "twice its masses": ("mass value|i[xyz]{2}", 2.0),
}
UNTUNED = ["02_04", "16_01", "16_17", "16_45", "16_55", "16_57"]


def judged(problem: Path, *command: str) -> tuple[bool, list[str]]:
    """Whether the judge passes what `command` makes of `problem`, and its FIGURES."""
    judge = [sys.executable, SHARED / "acceptance/robots.py", "--verbose", "--run", shlex.join(command), problem]
    ran = subprocess.run(list(map(str, judge)), capture_output=True, text=True)
    found = dict(re.findall(r"(?m)^ +(.*): (\S+) \(", ran.stdout))
    return ran.returncode == 0, [found.get(words, "none") for words in FIGURES.values()]


def compared(problems: list[Path]) -> str:
    rows = []
    for problem in problems:
        _, before = judged(problem, "sh", "-c", FRAME_BY_FRAME, str(BALLON))
        passes, after = judged(problem, str(BALLON), "edit")
        rows.append([problem.stem, *map(" / ".join, zip(before, after, strict=True)), "yes" if passes else "no"])
    return table(["problem", *FIGURES, "passes"], rows)


def problem_of(clip: str, robot: Path, path: Path) -> Path:
    clip_path, robot_path = (json.dumps(str(own)) for own in (SHARED / f"mocap/cmu/{clip}.bvh", robot))
    path.write_text(f'clip = {clip_path}\n[[edit]]\ntype = "retarget"\nto = {robot_path}\n')
    return path


def scaled(text: str, attributes: str, factor: float) -> str:
    return re.sub(f'({attributes})="([^"]+)"', lambda found: f'{found[1]}="{factor * float(found[2])}"', text)


def tempered(scratch: Path) -> str:
    rows, robot, folder = [], scratch / "variant.urdf", scratch / "variant"
    for name, (attributes, factor) in VARIANTS.items():
        robot.write_text(scaled(G1.read_text(), attributes, factor))
        for motion, clip in {"run": "09_01", "jump": "16_05"}.items():
            problem = problem_of(clip, robot, scratch / "variant.toml")
            subprocess.run([BALLON, "edit", problem, "--out", folder], capture_output=True)
            result, (passes, _) = report(folder), judged(problem, str(BALLON), "edit")
            figures = [*result["tempering"].values(), result["after"]["peak_torque_share"]]
            rows.append([name, motion, result["status"], *(f"{own:.2f}" for own in figures), "yes" if passes else "no"])
    return table(["G1 with", "clip", "status", "duration", "stride", "flight", "peak torque share", "passes"], rows)


def picture(scratch: Path) -> None:
    rows = []
    for name, view, (first, last) in [
        ("g1-run", "side", (30, 100)),
        ("g1-run", "front", (30, 100)),
        ("g1-jump", "side", (80, 220)),
        ("h1-walk", "side", (90, 230)),
    ]:
        output(BALLON, "edit", PROBLEMS / f"robots/{name}.toml", "--format", "npz,xml", "--out", scratch / name)
        export = solid.Export.read(scratch / name)
        frames = export.frames_at([first + (last - first) * step / 6 for step in range(7)])
        rows.append((name, solid.row(export, frames, view)))
    solid.sheet(rows, RESULTS / "robots.png")


def write(scratch: Path) -> None:
    picture(scratch)
    robots = {"g1": G1, "h1": SHARED / "robots/h1.urdf", "humanoid": SHARED / "robots/mimickit_humanoid.xml"}
    others = [
        problem_of(clip, robot, scratch / f"{name}-{clip}.toml") for name, robot in robots.items() for clip in UNTUNED
    ]
    page(
        "robots",
        "# Robots",
        f"Made by `python tools/results robots` on {hardware()}. {CMU_CREDIT} The G1 and the H1 are Unitree's, "
        "and `humanoid` is MimicKit's.",
        "![The G1 running and jumping, and the H1 walking, with the ground's force](robots.png)",
        "The shapes are those that the solver keeps apart. The meshes are absent, so most come from the inertias.",
        "## Solved, and frame by frame",
        "Each pair is ballon's frame-by-frame retarget / the solved motion. An outside judge measures the exported "
        "`qpos` at 50 frames a second in MuJoCo, on the maker's file and with no filter. The force and the torque are "
        "root mean squares, over weight and weight × height. A frame counts if it needs a torque 10% past a limit. "
        "MJCF has no speed limits. The solver was tuned on these eight problems.",
        compared(JUDGED),
        "It was not tuned on these clips. `none` means that ballon reported a failure. The judge also fails a motion "
        "whose arms or legs do not swing as the source's do.",
        compared(others),
        "## Weak, slow and heavy",
        "The factors are those of `tempering`. The solver was tuned on these too.",
        tempered(scratch),
        "## Speed",
        "The median of three whole edits on both cores, from reading the files to the verdict, with no output written.",
        output("cargo", "bench", "--quiet", "--bench", "robot", "--", *JUDGED),
    )
