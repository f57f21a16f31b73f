"""Whether each sole holds its exported centre of pressure."""

import itertools

import mujoco
import numpy as np
from scipy.spatial import ConvexHull
from touch import LEAST_LOAD, SPREAD, Array

CORNERS = np.array(list(itertools.product([-1, 1], repeat=3)))


def sole_boxes(model: mujoco.MjModel, foot_name: str) -> list[int]:
    """The boxes of a foot and of its toes."""
    foot = model.body(foot_name).id
    bodies = [foot]
    for body in range(foot + 1, model.nbody):
        if model.body_parentid[body] in bodies:
            bodies.append(body)
    is_box = model.geom_type == mujoco.mjtGeom.mjGEOM_BOX
    return [int(geom) for geom in np.flatnonzero(np.isin(model.geom_bodyid, bodies) & is_box)]


def overhang(model: mujoco.MjModel, motion: dict[str, Array]) -> float:
    """The furthest in metres that a loaded centre of pressure is outside its sole, seen from above.

    A landing's force begins up to a frame and SPREAD early, so the sole counts at its nearest within that time.
    """
    data, reach, worst = mujoco.MjData(model), 1 + int(SPREAD * motion["fps"]), 0.0
    for name in ["left_sole", "right_sole"]:
        contact = list(motion["contact_names"]).index(name)
        boxes = sole_boxes(model, str(motion["contact_body_names"][contact]))
        outlines = []
        for qpos in motion["qpos"]:
            data.qpos = qpos
            mujoco.mj_kinematics(model, data)
            corners = [
                data.geom_xpos[box] + (CORNERS * model.geom_size[box]) @ data.geom_xmat[box].reshape(3, 3).T
                for box in boxes
            ]
            outlines.append(ConvexHull(np.concatenate(corners)[:, :2]).equations)
        loads = np.linalg.norm(motion["contact_force"][:, contact], axis=1)
        for frame in np.flatnonzero(loads > LEAST_LOAD * motion["mass"] * motion["gravity"]).tolist():
            point = [*motion["contact_point"][frame, contact, :2], 1]
            near = outlines[max(frame - reach, 0) : frame + reach + 1]
            worst = max(worst, min((edges @ point).max() for edges in near))
    return worst
