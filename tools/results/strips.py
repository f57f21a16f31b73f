"""Draws the JSON of `examples/athletes/picture.rs`: convex solids at several moments, in metres with y up."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from scipy.spatial import ConvexHull
from solid import CIRCLE, FLOOR, FORCE, LEFT, OUTLINE, OVERSAMPLING, RIGHT, SUPPORT, TRUNK, Array

Json = dict[str, Any]
PAINTS = {"left": LEFT, "right": RIGHT, "trunk": TRUNK, "support": SUPPORT, "metal": OUTLINE}
UP = np.array([0.0, 1.0, 0.0])


@dataclass
class View:
    """A parallel projection of `size` metres about `centre`, at `scale` pixels to a metre."""

    side: str
    centre: Array
    size: tuple[float, float]
    scale: float
    # Radians to the left of +z, of what is seen from its right side, from its front or from above.
    heading: float = 0.0

    @staticmethod
    def over(path: Array, width: int, margin: float = 2.0) -> "View":
        """From above and `width` pixels wide, with the path's ends side by side."""
        heading = float(np.arctan2(*(path[-1] - path[0])[[0, 2]]))
        axes = View("above", path[0], (0, 0), 1, heading).axes()
        low, high = (path @ axes.T).min(axis=0) - margin, (path @ axes.T).max(axis=0) + margin
        length, breadth, _ = high - low
        return View("above", (low + high) / 2 @ axes, (length, breadth), width / length, heading)

    def axes(self) -> Array:
        """Rightward, upward and toward the viewer."""
        ahead = np.array([np.sin(self.heading), 0, np.cos(self.heading)])
        left = np.cross(UP, ahead)
        rightward, upward = {"side": (ahead, UP), "front": (left, UP), "above": (ahead, left)}[self.side]
        return np.array([rightward, upward, np.cross(rightward, upward)])

    def pixels(self, points: Array) -> Array:
        flat: Array = (points - self.centre) @ self.axes()[:2].T * [1, -1] + np.divide(self.size, 2)
        return OVERSAMPLING * self.scale * flat


def panel(view: View, layers: Sequence[list[Json]], paths: Sequence[Array] = (), label: str = "") -> Image.Image:
    """Each layer of solids is drawn over the last, and from far to near."""
    width, height = (OVERSAMPLING * round(view.scale * length) for length in view.size)
    image = Image.new("RGB", (width, height), "white")
    draw = ImageDraw.Draw(image)
    if view.side != "above":
        draw.rectangle([0, min(view.pixels(np.zeros(3))[1], height), width, height], fill=FLOOR)
    for path in paths:
        draw.line(view.pixels(np.array(path)).ravel().tolist(), FORCE, OVERSAMPLING)
    toward_viewer = view.axes()[2]
    for layer in layers:
        for solid in sorted(layer, key=lambda own: float(np.mean(own["points"], axis=0) @ toward_viewer)):
            rim = max(OVERSAMPLING * view.scale * solid["radius"], 0.5) * CIRCLE
            points = (view.pixels(np.array(solid["points"]))[:, None] + rim).reshape(-1, 2)
            outline = points[ConvexHull(points).vertices].ravel().tolist()
            draw.polygon(outline, PAINTS[solid["paint"]], OUTLINE, OVERSAMPLING)
    image = image.reduce(OVERSAMPLING)
    ImageDraw.Draw(image).text((4, 2), label, OUTLINE, font_size=12)
    return image


def strip(
    picture: Json, moments: Sequence[Json], side: str, size: tuple[float, float], scale: float
) -> list[Image.Image]:
    """A panel for each moment, which follows its focus along the floor."""

    def of(moment: Json) -> Image.Image:
        centre = np.array([moment["focus"][0], size[1] / 2 - 0.1, moment["focus"][2]])
        view = View(side, centre, size, scale, moment["heading"])
        return panel(view, [picture["scenery"] + moment["solids"]], label=moment["label"])

    return [of(moment) for moment in moments]


def sheet(rows: Sequence[Sequence[Image.Image]], path: Path) -> None:
    """Writes rows of panels as one PNG."""
    width = max(sum(own.width for own in row) for row in rows)
    image, top = Image.new("RGB", (width, sum(row[0].height for row in rows)), "white"), 0
    for row in rows:
        for left, own in zip(np.cumsum([0, *(own.width for own in row)]), row, strict=False):
            image.paste(own, (int(left), top))
        top += row[0].height
    image.quantize(64).save(path, optimize=True)
