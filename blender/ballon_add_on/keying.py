"""Turns ballon's motion into curves that put the armature's bones there.

A control keeps its place on the bone that it follows. Its parent may be posed by constraints that depend on other
controls, so the curves are made, played and made again until the armature plays ballon's motion or comes no nearer.
"""

import numpy as np
from bpy.types import Object, PoseBone
from mathutils import Euler, Matrix, Quaternion

from . import actions, clips, playback, skeleton
from .actions import Channel, Curves
from .clips import Clip
from .common import Array, Refusal, Steps
from .geometry import at_times, inverse, rigid
from .gltf import Motion
from .playback import Played

ACTIVITY = "Keying the result"
MOST_PASSES = 10
# Shares of the stature. The passes end within EXACT, and a result that is off by more than TOLERANCE is refused.
EXACT = 0.0005
TOLERANCE = 0.01
# A bone's aim is measured at this distance along it.
POINTER = 0.06
# An unkeyed channel that changes by less than this stays unkeyed. It is a share of the stature, or radians.
UNCHANGED = 1e-4
MATRICES_BETWEEN_PAUSES = 2000


def curves_for(
    rig: Object, source: Clip, motion: Motion, times: Array, frames: range, parts: dict[str, str], stature: float
) -> Steps[tuple[Curves, float]]:
    """The curves, and the furthest that a body part then is from ballon's. Lengths are in Blender units.

    `times` has the source's frame for each of `frames`, counted from 0, and `parts` the bone of each body part.
    """
    bones = source.skeleton
    wanted = _wanted(source, motion, times)
    judged = [bones.names.index(name) for name in parts.values() if name in bones.names]
    unkeyed = clips.held(source.unkeyed, len(frames))
    kept = actions.retimed(source.curves, times)
    played = yield from playback.play(rig, unkeyed | kept, frames, ACTIVITY)
    if any(channel.path == "location" for channel in kept):
        kept |= _object_travel(rig, kept, played, wanted[judged[0]], judged[0])
        played = yield from playback.play(rig, unkeyed | kept, frames, ACTIVITY)

    for _ in range(MOST_PASSES):
        curves = kept | (yield from _bone_curves(rig, source, wanted, kept, played, stature))
        before, played = played, (yield from playback.play(rig, unkeyed | curves, frames, ACTIVITY))
        world = played.world
        misses = np.array([_misses(world[:, bone], wanted[bone], POINTER * stature) for bone in judged])
        if misses.max() < EXACT * stature or _misses(world, before.world, POINTER * stature).max() < EXACT * stature:
            break
    if misses.max() > TOLERANCE * stature:
        # The first bone that is off is the cause, and the others hang from it.
        off = [bone for bone, miss in zip(judged, misses, strict=True) if miss.max() > TOLERANCE * stature]
        bone = min(off, key=bones.order.index)
        miss = misses[judged.index(bone)]
        raise _cannot_follow(rig.pose.bones[bone], float(miss.max()) / stature, frames[int(miss.argmax())])
    return curves, float(misses.max())


def _wanted(source: Clip, motion: Motion, times: Array) -> dict[int, Array]:
    """The world matrices of the body and its controls. Each keeps the source's scale."""
    bones = source.skeleton
    wanted = {}
    for bone, leader in ({bone: bone for bone in bones.body} | skeleton.leaders(bones, source.world)).items():
        offset = inverse(rigid(source.world[:, leader])) @ source.world[:, bone]
        wanted[bone] = motion.nodes[bones.names[leader]] @ at_times(offset, times)
    return wanted


def _object_travel(rig: Object, kept: Curves, played: Played, wanted: Array, pelvis: int) -> Curves:
    """Root motion on the object stays there: the object moves along the floor as the pelvis is moved."""
    shift = wanted[:, :3, 3] - played.world[:, pelvis, :3, 3]
    shift[:, 2] = 0
    into_parent = (played.object_basis @ inverse(played.object))[:, :3, :3]
    local = (into_parent @ shift[..., None])[..., 0]
    channels = [Channel("location", axis) for axis in range(3)]
    return {
        channel: kept.get(channel, rig.location[axis]) + local[:, axis]
        for axis, channel in enumerate(channels)
        if channel in kept
    }


def _bone_curves(
    rig: Object, source: Clip, wanted: dict[int, Array], kept: Curves, played: Played, stature: float
) -> Steps[Curves]:
    bones, count = source.skeleton, len(played.object)
    into_object = inverse(played.object)
    length = stature * float(np.linalg.norm(into_object[0, :3, 0]))
    curves: Curves = {}

    def as_source(path: str, size: int) -> Array:
        channels = [Channel(path, component) for component in range(size)]
        columns = [kept[c] if c in kept else source.unkeyed.get(c, actions.value(rig, c)) for c in channels]
        return np.column_stack([np.broadcast_to(np.asarray(column), count) for column in columns])

    def key(path: str, values: Array, least: float) -> None:
        channels = [Channel(path, component) for component in range(values.shape[1])]
        if np.abs(values - as_source(path, len(channels))).max() > least:
            curves.update(zip(channels, values.T, strict=True))

    # Each bone in the object, as it is expected to be with the new curves.
    poses: dict[int | None, Array] = {}
    for bone in bones.order:
        parent = bones.parents[bone]
        if bone not in bones.posed or bone not in wanted:
            poses[bone] = played.bones[:, bone]
            if parent is not None and bone not in bones.constrained:
                carried = rigid(poses[parent]) @ inverse(rigid(played.bones[:, parent]))
                poses[bone] = carried @ poses[bone]
            continue

        path, mode = rig.pose.bones[bone].path_from_id(), rig.pose.bones[bone].rotation_mode
        rotation = {"QUATERNION": "quaternion", "AXIS_ANGLE": "axis_angle"}.get(mode, "euler")
        rotation_path = f"{path}.rotation_{rotation}"
        locations = as_source(f"{path}.location", 3)
        rotations = as_source(rotation_path, 3 if rotation == "euler" else 4)
        scales = as_source(f"{path}.scale", 3)
        goals = into_object @ wanted[bone]
        poses[bone] = np.empty_like(goals)
        for start in range(0, count, MATRICES_BETWEEN_PAUSES):
            # Blender reallocates bones in Edit Mode, so none is held over a pause.
            rest = rig.pose.bones[bone].bone
            for frame in range(start, min(count, start + MATRICES_BETWEEN_PAUSES)):
                space = {"matrix_local": rest.matrix_local}
                if parent is not None:
                    space["parent_matrix"] = Matrix(poses[parent][frame].tolist())
                    space["parent_matrix_local"] = rest.parent.matrix_local
                basis = rest.convert_local_to_pose(Matrix(goals[frame].tolist()), **space, invert=True)
                turn = _without_scale(basis, scales[frame]).to_quaternion()
                if not rest.use_connect:
                    locations[frame] = basis.translation
                rotations[frame] = _rotation_values(turn, mode, rotations[max(0, frame - 1)])
                basis = Matrix.LocRotScale((0, 0, 0) if rest.use_connect else basis.translation, turn, scales[frame])
                poses[bone][frame] = rest.convert_local_to_pose(basis, **space)
            yield ACTIVITY
        key(f"{path}.location", locations, UNCHANGED * length)
        key(rotation_path, rotations, UNCHANGED)
    return curves


def _without_scale(basis: Matrix, scale: Array) -> Matrix:
    """The rotation of `basis`. A bone lies along y, so that axis is kept and the shear goes to the others."""
    x, y, _ = (column * (-1 if factor < 0 else 1) for column, factor in zip(basis.to_3x3().col, scale, strict=True))
    z = x.cross(y)
    return Matrix((y.cross(z), y, z)).transposed().normalized() if z.length > 0 else Matrix.Identity(3)


def _rotation_values(turn: Quaternion, mode: str, previous: Array) -> list[float]:
    """The channels of a rotation mode that give the quaternion `turn`, and are nearest to `previous`."""
    if mode == "QUATERNION":
        return list(turn if np.dot(turn, previous) >= 0 else -turn)
    if mode == "AXIS_ANGLE":
        axis, angle = turn.to_axis_angle()
        if np.dot(axis, previous[1:]) < 0:
            axis, angle = -axis, -angle
        return [angle + 2 * np.pi * round((previous[0] - angle) / (2 * np.pi)), *axis]
    return list(turn.to_euler(mode, Euler(previous, mode)))


def _misses(actual: Array, wanted: Array, pointer: float) -> Array:
    """The distance between the bones' heads, or between the tips of pointers along them if that is more."""
    difference = rigid(actual) - rigid(wanted)
    heads = difference[..., :3, 3]
    tips = heads + pointer * difference[..., :3, 1]
    distances: Array = np.maximum(np.linalg.norm(heads, axis=-1), np.linalg.norm(tips, axis=-1))
    return distances


def _cannot_follow(bone: PoseBone, share: float, frame: int) -> Refusal:
    reason = (
        f"The rig cannot play the solved motion: “{bone.name}” is off by {share:.1%} of the height in frame {frame}"
    )
    near = [bone, *bone.children, *bone.parent_recursive]
    holder = next((other for other in near if skeleton.constraints(other)), None)
    if holder:
        return Refusal(
            f"{reason}, under the constraint “{skeleton.constraints(holder)[0].name}” of “{holder.name}”.",
            "Disable that, or solve a copy after Bake Action with Visual Keying and Clear Constraints.",
        )
    if any(other.bone.use_connect for other in near):
        return Refusal(f"{reason}, as a connected bone cannot slide.", "In Edit Mode, clear Connected on that limb.")
    return Refusal(f"{reason}.", "Remove the drivers and the uneven scales of that bone and its parents.")
