"""An exported motion as a solid figure, from the side and the front, with its supports and contact forces."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import mujoco
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.spatial import ConvexHull

Array = NDArray[np.float64]
Colour = tuple[int, int, int]
# A panel is drawn at twice its size, and then reduced, to smooth its edges.
PANEL_PIXELS, OVERSAMPLING = 200, 2
# In statures: a panel's side, the floor's height in it, and the arrow of one body weight.
PANEL_SIDE, FLOOR_HEIGHT, WEIGHT_LENGTH = 1.4, 0.06, 0.3
LEFT, RIGHT, TRUNK = (70, 130, 200), (235, 150, 60), (150, 160, 175)
SUPPORT, OUTLINE, FORCE, FLOOR = (205, 190, 160), (50, 55, 65), (215, 40, 40), (225, 225, 220)
UP = np.array([0.0, 0.0, 1.0])
CIRCLE = np.array([[np.cos(angle), np.sin(angle)] for angle in np.linspace(0, 2 * np.pi, 24, endpoint=False)])
CORNERS = np.array(list(itertools.product([-1.0, 1.0], repeat=3)))


@dataclass
class Export:
    """A folder's `motion.npz` and `motion.xml`."""

    arrays: dict[str, Array]
    model: mujoco.MjModel

    @staticmethod
    def read(folder: Path) -> "Export":
        return Export(dict(np.load(folder / "motion.npz")), mujoco.MjModel.from_xml_path(str(folder / "motion.xml")))

    def posed(self, frame: int) -> mujoco.MjData:
        data = mujoco.MjData(self.model)
        data.qpos = self.arrays["qpos"][frame]
        mujoco.mj_kinematics(self.model, data)
        return data

    def frames_at(self, source_frames: Sequence[float]) -> list[int]:
        return [int(np.abs(self.arrays["source_frame"] - frame).argmin()) for frame in source_frames]

    def left(self, frames: Sequence[int]) -> Array:
        """The mean level direction from the right hip to the left."""
        hips = [data.site("left_hip").xpos - data.site("right_hip").xpos for data in map(self.posed, frames)]
        level: Array = np.mean(hips, axis=0) * (1 - UP)
        return level / np.linalg.norm(level)

    def colour(self, geom: int) -> Colour:
        body = self.model.geom_bodyid[geom]
        if body == 0:
            return SUPPORT
        for side, colour in [("left", LEFT), ("right", RIGHT)]:
            roots = [self.model.site(f"{side}_{joint}").bodyid[0] for joint in ("hip", "shoulder")]
            ancestor = body
            while ancestor and ancestor not in roots:
                ancestor = self.model.body_parentid[ancestor]
            if ancestor:
                return colour
        return TRUNK


def silhouette(model: mujoco.MjModel, data: mujoco.MjData, geom: int, axes: Array) -> Array:
    """The outline of a box, a capsule or a sphere on the plane of the two `axes`."""
    size, centre, rotation = model.geom_size[geom], data.geom_xpos[geom], data.geom_xmat[geom].reshape(3, 3)
    if model.geom_type[geom] == mujoco.mjtGeom.mjGEOM_BOX:
        points = (centre + (CORNERS * size) @ rotation.T) @ axes.T
    else:
        ends = np.array([centre + sign * size[1] * rotation[:, 2] for sign in (-1, 1)]) @ axes.T
        points = np.concatenate([end + size[0] * CIRCLE for end in ends])
    outline: Array = points[ConvexHull(points).vertices]
    return outline


def panel(export: Export, frame: int, toward_viewer: Array) -> Image.Image:
    model, data, arrays = export.model, export.posed(frame), export.arrays
    axes, stature, side = np.array([np.cross(UP, toward_viewer), UP]), arrays["height"], OVERSAMPLING * PANEL_PIXELS
    centre = axes @ arrays["mass_centre"][frame]
    bottom = max(-FLOOR_HEIGHT * stature, centre[1] - 0.85 * stature)
    corner = np.array([centre[0] - PANEL_SIDE * stature / 2, bottom + PANEL_SIDE * stature])

    def pixels(points: Array) -> list[tuple[float, float]]:
        return [(x, -y) for x, y in (points - corner) * side / (PANEL_SIDE * stature)]

    image = Image.new("RGB", (side, side), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle([0, min(pixels(np.zeros((1, 2)))[0][1], side), side, side], fill=FLOOR)
    solids = np.flatnonzero((model.geom_type != mujoco.mjtGeom.mjGEOM_PLANE) & (model.geom_group == 0))
    # Supports go behind the body, so that they hide none of it.
    for geom in sorted(
        map(int, solids), key=lambda own: (model.geom_bodyid[own] > 0, data.geom_xpos[own] @ toward_viewer)
    ):
        draw.polygon(pixels(silhouette(model, data, geom, axes)), export.colour(geom), OUTLINE, OVERSAMPLING)
    per_newton = WEIGHT_LENGTH * stature / (arrays["mass"] * arrays["gravity"])
    for point, force in zip(arrays["contact_point"][frame], arrays["contact_force"][frame], strict=True):
        if force.any():
            draw.line(pixels(np.array([point, point + per_newton * force]) @ axes.T), FORCE, 2 * OVERSAMPLING)
    return image.reduce(OVERSAMPLING)


def row(export: Export, frames: Sequence[int], view: str) -> list[Image.Image]:
    """Panels from the figure's right side, or from its front."""
    left = export.left(frames)
    return [panel(export, frame, {"side": -left, "front": np.cross(left, UP)}[view]) for frame in frames]


def sheet(rows: Sequence[tuple[str, list[Image.Image]]], path: Path) -> None:
    """Writes labelled rows of panels as one PNG."""
    image = Image.new("RGB", (PANEL_PIXELS * max(len(panels) for _, panels in rows), PANEL_PIXELS * len(rows)), "white")
    for line, (label, panels) in enumerate(rows):
        for column, own in enumerate(panels):
            image.paste(own, (PANEL_PIXELS * column, PANEL_PIXELS * line))
        ImageDraw.Draw(image).text((4, PANEL_PIXELS * line + 2), label, OUTLINE, font_size=13)
    image.quantize(64).save(path, optimize=True)
