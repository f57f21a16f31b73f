"""An exported pose as smooth solids: a mannequin on the model's sites, and the supports."""

import mujoco
import numpy as np
from raycast import Box, Ellipsoid, Solid, Taper, unit
from solid import LEFT, RIGHT, SUPPORT, Array, Export

TRUNK = (176, 185, 200)
# The radii are in metres, for a body of this height.
STATURE = 1.75


def solids(export: Export, frame: int) -> list[Solid]:
    model, data, scale = export.model, export.posed(frame), float(export.arrays["height"]) / STATURE

    def at(site: str) -> Array:
        return np.array(data.site(site).xpos)

    def between(first: str, second: str, share: float) -> Array:
        return (1 - share) * at(first) + share * at(second)

    def taper(first: Array, second: Array, radii: tuple[float, float], colour: tuple[int, int, int]) -> Taper:
        return Taper((first, second), (scale * radii[0], scale * radii[1]), colour)

    def ellipsoid(centre: Array, leftward: Array, upward: Array, radii: tuple[float, float, float]) -> Ellipsoid:
        """The radii are forward, left and up."""
        forward = unit(np.cross(leftward, upward))
        axes = np.array([forward, np.cross(unit(upward), forward), unit(upward)]).T
        return Ellipsoid(centre, scale * axes * radii, TRUNK)

    hips, shoulders = at("left_hip") - at("right_hip"), at("left_shoulder") - at("right_shoulder")
    seat, collar = between("left_hip", "right_hip", 0.5), between("left_shoulder", "right_shoulder", 0.5)
    body: list[Solid] = [
        ellipsoid(at("pelvis"), hips, at("belly") - seat, (0.11, 0.15, 0.125)),
        ellipsoid(at("belly"), hips + shoulders, at("chest") - at("pelvis"), (0.095, 0.125, 0.19)),
        ellipsoid(at("chest"), shoulders, collar - at("belly"), (0.115, 0.16, 0.15)),
        taper(at("chest"), at("head"), (0.055, 0.04), TRUNK),
        ellipsoid(at("head"), shoulders, at("head") - collar, (0.095, 0.082, 0.112)),
    ]
    for side, colour in [("left", LEFT), ("right", RIGHT)]:
        hip, knee, heel, ball, toe, shoulder, elbow, wrist, hand = (
            f"{side}_{site}" for site in ("hip", "knee", "heel", "ball", "toe", "shoulder", "elbow", "wrist", "hand")
        )
        ankle = np.array(data.xpos[model.site(f"{side}_foot.heel").bodyid[0]])
        calf = 0.7 * at(knee) + 0.3 * ankle
        body += [
            taper(at("chest") + (collar - at("chest")) / 2, at(shoulder), (0.08, 0.05), TRUNK),
            taper(at(shoulder), at(elbow), (0.054, 0.038), colour),
            taper(at(elbow), at(wrist), (0.04, 0.026), colour),
            taper(between(wrist, hand, 0.5), between(wrist, hand, 1.4), (0.034, 0.027), colour),
            taper(at(hip), at(knee), (0.08, 0.052), colour),
            taper(at(knee), calf, (0.05, 0.055), colour),
            taper(calf, ankle, (0.055, 0.033), colour),
            taper(ankle, at(ball), (0.036, 0.032), colour),
            taper(at(heel), at(ball), (0.036, 0.032), colour),
            taper(at(ball), at(toe), (0.032, 0.025), colour),
        ]
    boxes = np.flatnonzero((model.geom_bodyid == 0) & (model.geom_type == mujoco.mjtGeom.mjGEOM_BOX))
    return body + [
        Box(np.array(data.geom_xpos[box]), data.geom_xmat[box].reshape(3, 3) * model.geom_size[box], SUPPORT)
        for box in boxes
    ]
