"""The README's animation: a captured jump beside two edits of it, in real time."""

import json
from pathlib import Path
from typing import Any

import mannequin
import numpy as np
from common import RESULTS, SHARED
from gallery import captured, solved
from matplotlib import font_manager
from PIL import Image, ImageDraw, ImageFont
from raycast import Camera, Scene, unit
from solid import OUTLINE, UP, Export

CLIP, FRAMES = SHARED / "mocap/cmu/16_07.bvh", [130, 422]
LANDING = {"type": "footprint", "foot": "both", "frames": 350}
EDITS: dict[str, list[dict[str, Any]]] = {
    "Edit: land on a box, turned": [LANDING | {"move": {"up": 0.45}, "turn": -90}],
    "Edit: further, on the Moon": [{"type": "gravity", "value": "moon"}, LANDING | {"move": {"forward": 0.8}}],
}
PANEL, OVERSAMPLING = (290, 336), 2
# A GIF counts a frame's time in hundredths of a second.
FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS = 40, 600


def scene(export: Export) -> Scene:
    """From the right and a little ahead, on the middle of the motion's path."""
    start, end = export.arrays["mass_centre"][[0, -1]] * (1 - UP)
    forward = unit(end - start)
    right, target = np.cross(forward, UP), (start + end) / 2 + 1.3 * UP
    size = (OVERSAMPLING * PANEL[0], OVERSAMPLING * PANEL[1])
    camera = Camera(target + 7 * right + 3 * forward + 2 * UP, target, size, 3.65)
    return Scene(camera, 0.35 * right + 0.55 * forward + UP)


def panels(label: str, export: Export) -> list[Image.Image]:
    view, times = scene(export), export.arrays["time"] - export.arrays["time"][0]
    font = ImageFont.truetype(font_manager.findfont("DejaVu Sans"), 15)
    images = []
    for time in np.arange(0, times[-1], FRAME_MILLISECONDS / 1000):
        image = view.draw(mannequin.solids(export, int(np.abs(times - time).argmin()))).reduce(OVERSAMPLING)
        ImageDraw.Draw(image).text((PANEL[0] / 2, PANEL[1] - 9), label, OUTLINE, font, anchor="ms")
        images.append(image)
    return images


def shared_palette(sample: Image.Image) -> Image.Image:
    """Median cut spends its colours on the floor's faint shades, and maximum coverage on the figures."""
    parts = [sample.quantize(63, Image.Quantize.MEDIANCUT), sample.quantize(192, Image.Quantize.MAXCOVERAGE, kmeans=3)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for part in parts for channel in part.getpalette() or []])
    return palette


def save(columns: list[list[Image.Image]], path: Path) -> None:
    """Writes the columns side by side. One that ends early keeps its last picture."""
    frames = [
        np.hstack([np.asarray(column[min(index, len(column) - 1)]) for column in columns])
        for index in range(max(map(len, columns)))
    ]
    # With one palette and no dither, still pixels keep their index, and the file stores only the others.
    palette = shared_palette(Image.fromarray(np.vstack(frames[::8])))
    first, *rest = (Image.fromarray(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [FRAME_MILLISECONDS] * len(rest) + [LAST_FRAME_MILLISECONDS]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def write(scratch: Path) -> None:
    motions = {"Capture": captured(CLIP, FRAMES, scratch / "capture")}
    for index, (label, edits) in enumerate(EDITS.items()):
        problem = scratch / f"{index}.json"
        problem.write_text(json.dumps({"clip": str(CLIP), "frames": FRAMES, "edit": edits}))
        motions[label] = solved(problem, scratch / problem.stem)
    save([panels(label, export) for label, export in motions.items()], RESULTS / "jumps.gif")
