"""MuJoCo's inverse dynamics of an export. Of the motion it takes only the positions, and it filters nothing."""

import copy

import mujoco
import numpy as np
from touch import Array


def rates(model: mujoco.MjModel, positions: Array, step: float) -> Array:
    """The velocity from each frame to the next."""
    velocities = np.zeros((len(positions) - 1, model.nv))
    for velocity, before, after in zip(velocities, positions, positions[1:], strict=False):
        mujoco.mj_differentiatePos(model, velocity, step, before, after)
    return velocities


def joint_forces(model: mujoco.MjModel, motion: dict[str, Array]) -> Array:
    """For each frame but the first and the last, the generalised force that is needed besides the exported wrenches."""
    model = copy.copy(model)
    model.opt.disableflags |= mujoco.mjtDisableBit.mjDSBL_CONTACT | mujoco.mjtDisableBit.mjDSBL_LIMIT
    data, step, origin = mujoco.MjData(model), 1 / float(motion["fps"]), np.zeros(3)
    root = model.body(motion["body_names"][0]).id
    bearers = [model.body(name).id for name in motion["contact_body_names"]]
    velocities = rates(model, motion["qpos"], step)
    forces = []
    for frame in range(1, len(velocities)):
        before, after = velocities[frame - 1 : frame + 1]
        data.qpos, data.qvel, data.qacc = motion["qpos"][frame], (before + after) / 2, (after - before) / step
        mujoco.mj_inverse(model, data)
        applied = np.zeros(model.nv)
        wrenches = (motion[key][frame] for key in ["contact_force", "contact_torque", "contact_point"])
        for force, torque, point, body in zip(*wrenches, bearers, strict=True):
            mujoco.mj_applyFT(model, data, force, torque, point, body, applied)
        # What a wrench does to the root's six freedoms is the same on whichever body it acts.
        outside = motion["outside_force"][frame], motion["outside_torque"][frame]
        mujoco.mj_applyFT(model, data, *outside, origin, root, applied)
        forces.append(data.qfrc_inverse - applied)
    return np.array(forces)
