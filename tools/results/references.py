"""Retargeting, sketches, the export and batches."""

import csv
import json
import subprocess
import sys
from pathlib import Path

from common import BALLON, CMU_CREDIT, JUDGED, RESULTS, ROOT, SHARED, hardware, output, page, report, table, timed
from pictures import svgs

MOCAP = SHARED / "mocap"
CLIPS = {"run": MOCAP / "cmu/09_01.bvh", "walk": MOCAP / "cmu/02_01.bvh", "jump": MOCAP / "cmu/16_05.bvh"}
RIGS = [
    MOCAP / "dialects/xsens_120hz.bvh",
    MOCAP / "dialects/humanik_backflip.bvh",
    MOCAP / "dialects/cmu_daz_02_01_walk.bvh",
    MOCAP / "other-formats/mannequiny-0.3.0.glb",
]


def audited(clip: Path, folder: Path, *flags: str) -> tuple[float, str]:
    """The slide in centimetres, and the verdict with its findings."""
    output(BALLON, "audit", clip, "--out", folder, *flags)
    audit = report(folder)
    verdict = ["passes" if audit["passed"] else "fails", *(finding["text"] for finding in audit["findings"])]
    return 100 * audit["figures"]["foot_slide"], "; ".join(verdict)


def retargeted(scratch: Path) -> str:
    rows = []
    for rig in [*RIGS, None]:
        for name, clip in CLIPS.items():
            problem, edit = scratch / "problem.json", {"to": str(rig)} if rig else {"scale": 0.6}
            problem.write_text(json.dumps({"clip": str(clip), "edit": [{"type": "retarget", **edit}]}))
            unit = json.loads(output(BALLON, "inspect", rig or clip, "--json"))["metres_per_unit"]
            output(BALLON, "edit", problem, "--out", scratch / "edit")
            slide, verdict = audited(scratch / "edit/motion.bvh", scratch / "audit", f"--metres-per-unit={unit}")
            before, after = (report(scratch / "edit")[side] for side in ["before", "after"])
            slides = f"{100 * before['foot_slide']:.2f} / {slide:.2f}"
            forces = f"{before['residual_force_percent']:.1f} / {after['residual_force_percent']:.1f}"
            rows.append([rig.name if rig else "its own, at 60%", name, slides, forces, verdict])
    return table(["skeleton", "clip", "slide, cm", "unexplained force, %", "audit"], rows)


def sketched(scratch: Path) -> list[str]:
    paragraphs = []
    for name in ["sketched-hops", "sketched-turn"]:
        output(BALLON, "edit", ROOT / f"problems/{name}.toml", "--out", scratch / name)
        slide, verdict = audited(scratch / name / "motion.bvh", scratch / "audit")
        (RESULTS / f"{name}.svg").write_text(svgs(scratch / name)[0] + "\n")
        paragraphs += [f"`{name}` slides {slide:.2f} cm, and the audit {verdict}.", f"![{name}]({name}.svg)"]
    return paragraphs


def simulated(*flags: str | Path) -> str:
    command = [sys.executable, ROOT / "tools/simulator", *JUDGED, *flags]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def batches(scratch: Path) -> str:
    rows = []
    for jobs in [50, 500]:
        edits = [
            {"type": "gravity", "value": {"from": 6, "to": 11}},
            {"type": "retarget", "scale": {"from": 0.7, "to": 1.1}},
        ]
        clips = [str(MOCAP / f"cmu/{name}.bvh") for name in ["09_01", "16_35", "02_01", "16_15", "16_05"]]
        plan, folder = scratch / "plan.json", scratch / f"batch-{jobs}"
        plan.write_text(json.dumps({"clips": clips, "samples": jobs // 5, "formats": ["npz", "xml"], "edit": edits}))
        run = timed([BALLON, "batch", plan, "--out", folder])
        with (folder / "summary.csv").open() as summary:
            solved = [row for row in csv.DictReader(summary) if row["status"] == "solved"]
        clean, length = sum(row["findings"] == "0" for row in solved), sum(float(row["duration"]) for row in solved)
        figures = [f"{length / len(solved):.1f}", f"{3600 * len(solved) / run.seconds:,.0f}", f"{run.megabytes:.0f}"]
        rows.append([jobs, len(solved), clean, *figures])
    return table(["jobs", "solved", "with no findings", "mean length, s", "clips an hour", "peak memory, MB"], rows)


def write(scratch: Path) -> None:
    def worst(fps: int) -> str:
        rows = [line.split("|")[1:-1] for line in simulated("--fps", str(fps)).splitlines()[2:]]
        force, torque = (max(float(row[column]) for row in rows) for column in [3, 4])
        return f"{force:.1f}% and {torque:.2f}%"

    page(
        "reference-motions",
        "# Reference motions",
        f"Made by `python tools/results references` on {hardware()}. {CMU_CREDIT}",
        "## Retargeting",
        "Each pair is frame by frame / solved. The solved slide and the verdict are those of `ballon audit` on the "
        "written file.",
        retargeted(scratch),
        "The frame-by-frame path on one core, for a crowd of 5,000 running: the least of seven rounds.",
        output("cargo", "bench", "--quiet", "--bench", "retarget", "--", CLIPS["run"], *RIGS),
        "## Sketches",
        "Before is the draft that is made from the keys, and after is the solved motion.",
        *sketched(scratch),
        "## In MuJoCo",
        "MuJoCo poses the exported model, and differentiates the exported positions with no filter. With contacts "
        "off and the exported wrenches taken away, its inverse dynamics leaves this root mean square at the root. "
        "The limits are 1 mm, 5% and 1%. These are the acceptance problems at their own 120 frames a second. "
        f"At 30 the worst are {worst(30)}, and at 1,000 they are {worst(1000)}.",
        simulated("--raw", CLIPS["run"]),
        "## Batches",
        "Two runs, two walks and a jump, each with seeded draws of size from 70% to 110% and of gravity from 6 to "
        "11 m/s², written as BVH, NPZ and MJCF on both cores.",
        batches(scratch),
    )
