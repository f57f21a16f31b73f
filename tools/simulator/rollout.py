"""An exported model stepped forward by `mj_step`, with no force on its root."""

from collections.abc import Callable

import mujoco
import numpy as np
from touch import Array

SECONDS = 1.0


def rollout(model: mujoco.MjModel, motion: dict[str, Array], control: Callable[[int], Array]) -> float:
    """Starts from the keyframe, and holds each frame's `control` until the next, for SECONDS.

    It gives the bodies' mean distance from the motion at its worst, in metres, or infinity if the simulation diverged.
    """
    data = mujoco.MjData(model)
    mujoco.mj_resetDataKeyframe(model, data, model.key("start").id)
    bodies = [model.body(name).id for name in motion["body_names"]]
    worst = 0.0
    for frame in range(1, 1 + int(np.ceil(SECONDS * motion["fps"]))):
        data.ctrl = control(frame - 1)
        steps = round((motion["time"][frame] - data.time) / model.opt.timestep)
        if steps > 0:
            mujoco.mj_step(model, data, nstep=steps)
        # MuJoCo resets a simulation that diverges, and counts a warning.
        if data.warning.number.any():
            return np.inf
        mujoco.mj_kinematics(model, data)
        errors = data.xpos[bodies] - motion["body_position"][frame]
        worst = max(worst, np.linalg.norm(errors, axis=1).mean())
    return worst
