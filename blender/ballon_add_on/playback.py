"""Plays curves on a copy of the armature, in a scene of its own.

Blender so evaluates the constraints, the drivers and the parents, but no mesh. The user's scene keeps its frame and its
pose. The copy is gone at each pause, so it is never saved, drawn or put in an undo step.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import bpy
import numpy as np
from bpy.types import Object, Scene

from . import actions
from .actions import Curves
from .common import Array, Steps

SECONDS_BETWEEN_PAUSES = 0.1
MOST_FRAMES_BETWEEN_PAUSES = 200


@dataclass(frozen=True)
class Played:
    """4 × 4 matrices for each frame."""

    # The armature object in the world, and its own channels as a matrix.
    object: Array
    object_basis: Array
    # Each pose bone in the object, after its constraints.
    bones: Array

    @property
    def world(self) -> Array:
        return self.object[:, None] @ self.bones


def play(rig: Object, curves: Curves, span: range, activity: str) -> Steps[Played]:
    count = len(rig.pose.bones)
    played = Played(np.empty((len(span), 4, 4)), np.empty((len(span), 4, 4)), np.empty((len(span), count, 4, 4)))
    columns = np.empty(16 * count, np.float32)
    done = 0
    while done < len(span):
        stop = min(len(span), done + MOST_FRAMES_BETWEEN_PAUSES)
        began = time.monotonic()
        with _copy(rig, {channel: values[done:stop] for channel, values in curves.items()}, span[done]) as (
            scene,
            copy,
        ):
            scene.frame_set(span[done])
            # Play for at least as long as the copy took to make.
            deadline = time.monotonic() + max(SECONDS_BETWEEN_PAUSES, time.monotonic() - began)
            for index in range(done, stop):
                scene.frame_set(span[index])
                evaluated = copy.evaluated_get(scene.view_layers[0].depsgraph)
                evaluated.pose.bones.foreach_get("matrix", columns)
                played.bones[index] = columns.reshape(count, 4, 4).transpose(0, 2, 1)
                played.object[index] = evaluated.matrix_world
                played.object_basis[index] = evaluated.matrix_basis
                done = index + 1
                if time.monotonic() > deadline:
                    break
        yield f"{activity} ({100 * done // len(span)}%)"
    return played


@contextmanager
def _copy(rig: Object, curves: Curves, first_frame: int) -> Iterator[tuple[Scene, Object]]:
    with ExitStack() as cleanup:
        action = actions.create(".ballon", rig, curves, first_frame)
        cleanup.callback(bpy.data.actions.remove, action)
        scene = bpy.data.scenes.new(".ballon")
        cleanup.callback(bpy.data.scenes.remove, scene)
        # With the user's preference to duplicate actions, copying the object would copy its actions too.
        editing = bpy.context.preferences.edit
        was_dirty, duplicates = bpy.context.preferences.is_dirty, editing.use_duplicate_action
        editing.use_duplicate_action = False
        copy = rig.copy()
        editing.use_duplicate_action, bpy.context.preferences.is_dirty = duplicates, was_dirty
        cleanup.callback(bpy.data.objects.remove, copy)
        copy.hide_viewport = False
        actions.assign(copy, action)
        copy.animation_data.use_nla = False
        scene.collection.objects.link(copy)
        yield scene, copy
