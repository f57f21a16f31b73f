"""Edits of real captures, each with its figures and a picture of the solid body before and after."""

import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path
from typing import Any

import numpy as np
import solid
from common import BALLON, CMU_CREDIT, PROBLEMS, RESULTS, SHARED, page, report, table

PANELS = 7
PAPER = [
    "core/run-wide",
    "more/run-crossed",
    "more/run-limp",
    "core/run-short-leg",
    "core/run-moon",
    "core/run-heavy",
    "core/run-quiet",
    "core/jump-far",
    "more/jump-diagonal",
    "more/jump-raised",
    "more/jump-twist",
    "more/jump-hurdle",
]
# Each has its clip, the frames that are solved, and its edit.
BEYOND_THE_FEET: dict[str, tuple[str, list[int], dict[str, Any]]] = {
    "higher-stool": ("14_27.amc", [100, 1350], {"type": "support", "part": "pelvis", "move": {"up": 0.08}}),
    "moon-roll": ("127_23.amc", [60, 300], {"type": "gravity", "value": "moon"}),
    "laden-crawl": ("Male1_A11_CrawlForward.bvh", [0, 150], {"type": "load", "at": "chest", "mass": 20}),
}
FIGURES = {
    "unexplained force, %": "residual_force_percent",
    "unexplained torque, %": "residual_torque_percent",
    "peak force, body weights": "peak_force_body_weights",
    "longest flight, s": "longest_flight",
    "duration, s": "duration",
}


def evenly(ends: list[int], count: int) -> list[float]:
    return [float(frame) for frame in np.linspace(ends[0], ends[1], count)]


def solved(problem: Path, out: Path) -> solid.Export:
    subprocess.run([BALLON, "edit", problem, "--out", out, "--format", "npz,xml"], capture_output=True, check=True)
    return solid.Export.read(out)


def captured(clip: Path, frames: list[int], out: Path) -> solid.Export:
    out.mkdir()
    for ending in ["npz", "xml"]:
        command: list[str | Path] = [
            BALLON,
            "convert",
            clip,
            out / f"motion.{ending}",
            "--frames",
            "{}:{}".format(*frames),
        ]
        subprocess.run(command, capture_output=True, check=True)
    return solid.Export.read(out)


def section(problem: Path, scratch: Path) -> list[str]:
    name, out = problem.stem, scratch / problem.stem
    after = solved(problem, out)
    completed = tomllib.loads((out / "problem.toml").read_text())
    before = captured(out / completed["clip"], completed["frames"], scratch / f"{name}-source")
    moments = evenly(completed["frames"], PANELS + 2)[1:-1]
    rows = [
        (f"{label}, from the {view}", solid.row(own, own.frames_at(moments), view))
        for view in ("side", "front")
        for label, own in [("capture", before), ("edit", after)]
    ]
    solid.sheet(rows, RESULTS / "gallery" / f"{name}.png")
    figures = [[when, *(f"{report(out)[when][key]:.2f}" for key in FIGURES.values())] for when in ("before", "after")]
    return [f"### {name}", f"![The capture and the edit](gallery/{name}.png)", table(["", *FIGURES], figures)]


def twin(problem: Path, scratch: Path) -> list[str]:
    """An edit beside the capture that it starts from, and the actor's own take of what it asks for."""
    name, text = problem.stem, problem.read_text()
    notes = dict(re.findall(r"^# (compare|twin): (.*)$", text, re.MULTILINE))
    clip, *span = notes["twin"].split()
    frames, real = [int(word) for word in notes["compare"].split()], [int(word) for word in span]
    motions = [
        ("capture", captured(problem.parent / tomllib.loads(text)["clip"], frames, scratch / f"{name}-source"), frames),
        ("edit", solved(problem, scratch / name), frames),
        ("the actor's own", captured(problem.parent / clip, real, scratch / f"{name}-twin"), real),
    ]
    rows = [
        (f"{label}, from the {view}", solid.row(own, own.frames_at(evenly(ends, PANELS)), view))
        for view in ("side", "front")
        for label, own, ends in motions
    ]
    solid.sheet(rows, RESULTS / "gallery" / f"{name}.png")
    return [f"### {name}", f"![The capture, the edit and the real take](gallery/{name}.png)"]


def write(scratch: Path) -> None:
    shutil.rmtree(RESULTS / "gallery", ignore_errors=True)
    (RESULTS / "gallery").mkdir()
    for name, (clip, frames, edit) in BEYOND_THE_FEET.items():
        problem = {"clip": str(SHARED / "wild" / clip), "frames": frames, "edit": [edit]}
        (scratch / f"{name}.json").write_text(json.dumps(problem))
    page(
        "gallery",
        "# Gallery",
        "Edits of real captures with default settings. Each column shows one moment of the capture. The left limbs "
        "are blue, supports and obstacles are brown, and the red lines are the exported contact forces. The figures "
        "are those of `report.json`.",
        f"Made by `python tools/results gallery`. {CMU_CREDIT} The crawl is from ACCAD at Ohio State University.",
        "## Beside the actor's own take",
        "The real take is shown at even times, so its columns match the others only roughly.",
        *(text for problem in sorted((PROBLEMS / "twins").glob("*.toml")) for text in twin(problem, scratch)),
        "## Gaits, loads, pins and shoves",
        *(text for problem in sorted((PROBLEMS / "shots").glob("*.toml")) for text in section(problem, scratch)),
        "## Sitting, rolling and crawling",
        *(text for name in BEYOND_THE_FEET for text in section(scratch / f"{name}.json", scratch)),
        "## The edits of Popović and Witkin's paper",
        *(text for name in PAPER for text in section(PROBLEMS / f"{name}.toml", scratch)),
    )
