"""Joined, layered and mirrored clips, the blender's cost, and FBX on its source's skin."""

import re
import sys
from pathlib import Path

import solid
from common import BALLON, CMU_CREDIT, RESULTS, ROOT, SHARED, hardware, output, page, table
from performance import judged, problems_in

MOCAP = SHARED / "mocap"
# Each problem that is drawn, with the part of its result that is shown.
SHOWN = {"walk-into-run": (0.5, 0.85), "run-into-jump": (0.65, 1.0), "walk-with-box": (0.1, 0.5)}
PANELS = 7


def picture(scratch: Path) -> None:
    rows = []
    for problem in problems_in("assembly"):
        if problem.stem in SHOWN:
            output(BALLON, "edit", problem, "--format", "npz,xml", "--out", scratch / problem.stem)
            export, (first, last) = solid.Export.read(scratch / problem.stem), SHOWN[problem.stem]
            shares = [first + (last - first) * panel / (PANELS - 1) for panel in range(PANELS)]
            frames = [round(share * (len(export.arrays["qpos"]) - 1)) for share in shares]
            rows += [(f"{problem.stem}, {view}", solid.row(export, frames, view)) for view in ["side", "front"]]
    solid.sheet(rows, RESULTS / "assembly.png")


def write(scratch: Path) -> None:
    picture(scratch)
    rows = []
    for verdict, name, lines in re.findall(
        r"^(ok|FAIL) +(\S+)\n((?: +.*\n)*)", judged("shots.py", problems_in("assembly")), re.MULTILINE
    ):
        figures = "; ".join(line.strip().replace("_", " ") for line in lines.splitlines())
        rows.append([name, "passes" if verdict == "ok" else "**fails**", figures])
    bench = ["cargo", "bench", "--quiet", "--bench", "blend", "--"]
    page(
        "assembly",
        "# Assembly and blending",
        f"Made by `python tools/results assembly` on {hardware()}. {CMU_CREDIT} The box is carried in a capture of "
        "ACCAD at Ohio State University.",
        "## Judged shots",
        "An outside judge's figures, each with its limits: cm, degrees, m/s, m/s² and per cent of body weight. The "
        "spare strides of a join, and the height of a retargeted hand, were added to pass two of these.",
        table(["problem", "judge", "figures"], rows),
        "![Three of them, from the side and the front](assembly.png)",
        "## The real-time blender",
        "A crowd of 1,500 on one core, with loops of the CMU walk 16_15 and run 09_01 on the walker's skeleton: the "
        "least of seven rounds.",
        output(*bench, MOCAP / "cmu/16_15.bvh", MOCAP / "cmu/09_01.bvh"),
        "## FBX on its source's skin",
        "GDQuest's mannequin runs under a gravity of 6 m/s², from its GLB file and from Blender's FBX export of that. "
        "In Blender, the action of the written FBX is put on the source's own armature, and the skin is compared with "
        "that of the written GLB in five frames. Its bones are disconnected first, as it stretches its legs. "
        "[File formats](formats.md) has the joints of every other rig. The edit also makes the run travel.",
        output(sys.executable, "-B", ROOT / "tools/skinned", MOCAP / "other-formats/mannequiny-0.3.0.glb", "run"),
    )
