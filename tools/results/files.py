"""What other readers see in the files that are written, and the speed of reading."""

import sys
from pathlib import Path

import numpy as np
from common import BALLON, ROOT, SHARED, hardware, output, page, table

sys.path.append(str(ROOT / "tools/formats"))
import reference  # noqa: E402

MOCAP = SHARED / "mocap"
CAPTURES = {"09_01": "1:147", "16_35": "1:161", "02_01": "1:343", "16_05": "1:295"}
RATES = [60, 100, 240]
EDIT = ["--timing", "fixed", "--gravity", "7", "--limb-length", "left_leg=0.93"]
# The rate at which all of those have frames at the same times.
COMMON_RATE = 20
CENTIMETRES = 2.54 / 0.45


def across_rates(name: str, frames: str, scratch: Path) -> list[str]:
    def edited(rate: int) -> reference.Array:
        output(BALLON, "edit", scratch / "cut.bvh", "--fps", str(rate), *EDIT, "--out", scratch / "out")
        return reference.read(scratch / "out/motion.bvh").positions[:: rate // COMMON_RATE]

    output(BALLON, "convert", MOCAP / f"cmu/{name}.bvh", scratch / "cut.bvh", "--frames", frames)
    own = edited(120)
    gaps = [np.linalg.norm([a - b for a, b in zip(edited(rate), own, strict=False)], axis=-1) for rate in RATES]
    return [name, *(f"{CENTIMETRES * gap.mean():.2f} / {CENTIMETRES * gap.max():.1f}" for gap in gaps)]


def write(scratch: Path) -> None:
    others = [path for path in (MOCAP / "other-formats").iterdir() if path.suffix not in [".asf", ".tsv"]]
    clips = sorted((MOCAP / "dialects").glob("*.bvh")) + sorted(others)
    timed = [MOCAP / "dialects" / f"{name}.bvh" for name in ["rokoko_dance", "100style_rushed", "poser_dance"]]
    bench = ["cargo", "bench", "--quiet", "--bench", "read", "--"]
    page(
        "formats",
        "# File formats",
        f"Made by `python tools/results formats` on {hardware()}.",
        "## What other readers see",
        "Each clip is converted to BVH, GLB, glTF and FBX. A figure is the furthest that any joint or vertex is from "
        "its place, as a share of the body's height. BVH to BVH is measured in every frame by a reader that shares no "
        "code with ours, and so is the FBX once ufbx has read it back. Debian's Blender then imports what was written, "
        "and any FBX or glTF source, and is asked for seven frames. The errors are those that Khronos's validator "
        "finds.",
        output(sys.executable, "-B", ROOT / "tools/formats", *clips),
        "## One capture at other frame rates",
        f"The edit `{' '.join(EDIT)}` of each CMU capture, resampled, against the same at its own 120 frames a second: "
        "the mean and the greatest distance of a joint at equal times, in cm. A landing or a lift-off falls on a "
        "frame, and the greatest distances are those of a knee or a foot around one.",
        table(
            ["capture", *(f"{rate} fps" for rate in RATES)], [across_rates(*item, scratch) for item in CAPTURES.items()]
        ),
        "## Reading BVH",
        "`cargo bench --bench read` times reading from the file to poses beside bvh_anim, which has one thread and "
        "stops at the channels' numbers.",
        output(*bench) + "\n" + output(*bench, *timed).split("\n", 2)[2],
    )
