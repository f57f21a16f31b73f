"""An action of the armature as a clip for ballon."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from bpy.types import Action, Object, Scene

from . import actions, gltf, playback, skeleton
from .actions import Channel, Curves
from .common import Array, Refusal, Steps
from .skeleton import Skeleton

# The greatest ratio between the object's scales along any two directions, or in any two frames.
MOST_STRETCH = 1.01


@dataclass(frozen=True)
class Clip:
    frames: range
    curves: Curves
    # The channels that the action leaves alone and that a result has moved since, with their own values.
    unkeyed: dict[Channel, float]
    skeleton: Skeleton
    # Every bone's world matrix in each frame.
    world: Array


def rate(scene: Scene) -> float:
    return float(scene.render.fps / scene.render.fps_base)


def unit(scene: Scene) -> float:
    """Metres in a Blender unit."""
    return 1.0 if scene.unit_settings.system == "NONE" else float(scene.unit_settings.scale_length)


def held(values: dict[Channel, float], frames: int) -> Curves:
    return {channel: np.full(frames, value) for channel, value in values.items()}


def export(
    path: Path,
    scene: Scene,
    rig: Object,
    action: Action,
    slot: str,
    unkeyed: dict[Channel, float],
    bones: Skeleton | None = None,
) -> Steps[Clip]:
    """Writes the action as the armature plays it in the world. `bones` are those of another clip that it must match."""
    if not any(channel.path.startswith("pose.bones") for channel in actions.fcurves(rig, action, slot)):
        raise Refusal(f"“{action.name}” animates no bone of “{rig.name}”.", "Choose an action of this armature.")
    frames = actions.frames(rig, action, slot)
    curves = yield from actions.read(rig, action, slot, frames)
    bones = bones or skeleton.of(rig, curves)
    played = yield from playback.play(rig, held(unkeyed, len(frames)) | curves, frames, "Reading the action")
    scales = np.linalg.svd(played.object[:, :3, :3], compute_uv=False)
    if np.linalg.det(played.object).min() <= 0 or scales.max() > MOST_STRETCH * scales.min():
        raise Refusal(
            f"The scale of “{rig.name}” is uneven, negative or animated, so its bones change their lengths.",
            "Give it, and any parent, one positive scale along all three axes.",
        )
    rest = played.object[0] @ np.array([bone.bone.matrix_local for bone in rig.pose.bones])
    world = played.world
    yield from gltf.write(path, bones, rest, world, rate(scene), unit(scene))
    return Clip(frames, curves, unkeyed, bones, world)
