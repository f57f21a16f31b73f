"""Actions as arrays with a value for each frame. Only this module knows of slots, which came with Blender 4.4."""

import hashlib
import math
from collections.abc import Iterable
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Action, ActionGroup, FCurve, Object

from .common import Array, Steps

HAS_SLOTS = bpy.app.version >= (4, 4, 0)
LINEAR = bpy.types.Keyframe.bl_rna.properties["interpolation"].enum_items["LINEAR"].value
# A key that is this near to a whole frame is on it.
FRAME_TOLERANCE = 0.01
EVALUATIONS_BETWEEN_PAUSES = 20_000


class Channel(NamedTuple):
    path: str
    component: int


Curves = dict[Channel, Array]


def slot_of(rig: Object) -> str:
    """The identifier of the slot that the armature plays, if there is one."""
    slot = rig.animation_data.action_slot if HAS_SLOTS and rig.animation_data else None
    return str(slot.identifier) if slot else ""


def assign(rig: Object, action: Action, slot: str = "") -> None:
    animation = rig.animation_data_create()
    animation.action = action
    if HAS_SLOTS and action:
        animation.action_slot = _slot(rig, action, slot)


def _slot(rig: Object, action: Action, identifier: str) -> "bpy.types.ActionSlot":
    """The slot with that identifier, or else the one that animates most of the armature."""
    slots = [slot for slot in action.slots if slot.target_id_type in ("OBJECT", "UNSPECIFIED")]
    named = [slot for slot in slots if slot.identifier == identifier]
    if len(named or slots) == 1:
        return (named or slots)[0]
    return max(slots, key=lambda slot: len(_playing(rig, _slot_fcurves(action, slot))), default=None)


def _slot_fcurves(action: Action, slot: "bpy.types.ActionSlot") -> list[FCurve]:
    bags = [strip.channelbag(slot) for layer in action.layers for strip in layer.strips] if slot else []
    return [fcurve for bag in bags if bag for fcurve in bag.fcurves]


def _playing(rig: Object, fcurves: Iterable[FCurve]) -> list[FCurve]:
    return [
        fcurve
        for fcurve in fcurves
        if not (fcurve.mute or fcurve.is_empty or (fcurve.group and fcurve.group.mute))
        and value(rig, Channel(fcurve.data_path, fcurve.array_index)) is not None
    ]


def fcurves(rig: Object, action: Action, slot: str = "") -> dict[Channel, FCurve]:
    """The F-curves of `action` that move something of `rig`."""
    every = _slot_fcurves(action, _slot(rig, action, slot)) if HAS_SLOTS else action.fcurves
    return {Channel(fcurve.data_path, fcurve.array_index): fcurve for fcurve in _playing(rig, every)}


def frames(rig: Object, action: Action, slot: str = "") -> range:
    """The whole frames of the action's manual range, or else of its keys."""
    ranges = [fcurve.range() for fcurve in fcurves(rig, action, slot).values()]
    if action.use_frame_range or not ranges:
        ranges = [action.frame_range]
    first = math.ceil(min(start for start, _ in ranges) - FRAME_TOLERANCE)
    last = math.floor(max(end for _, end in ranges) + FRAME_TOLERANCE)
    return range(first, max(first, last) + 1)


def ends_between_frames(action: Action) -> bool:
    return any(abs(end - round(end)) > FRAME_TOLERANCE for end in action.frame_range)


def value(rig: Object, channel: Channel) -> float | None:
    """The channel's value now, or None if the armature has no such channel."""
    try:
        found = rig.path_resolve(channel.path)
        if isinstance(found, str):
            # An enum, whose F-curve holds the item's number.
            owner, _, name = channel.path.rpartition(".")
            definition = (rig.path_resolve(owner) if owner else rig).bl_rna.properties[name]
            return float(definition.enum_items[found].value)
        return float(found[channel.component] if hasattr(found, "__len__") else found)
    except (ValueError, LookupError, TypeError):
        return None


def read(rig: Object, action: Action, slot: str, span: range) -> Steps[Curves]:
    curves = {}
    waiting = list(fcurves(rig, action, slot))
    batch = max(1, EVALUATIONS_BETWEEN_PAUSES // len(span))
    for start in range(0, len(waiting), batch):
        # The user may delete an F-curve in a pause, so none is held over one.
        current = fcurves(rig, action, slot)
        for channel in waiting[start : start + batch]:
            if channel in current:
                curves[channel] = np.array([current[channel].evaluate(frame) for frame in span])
        yield "Reading the action"
    return curves


def create(name: str, rig: Object, curves: Curves, first_frame: int, is_cyclic: bool = False) -> Action:
    """A new action with a key in each frame. A constant channel has one at each end."""
    action = bpy.data.actions.new(name)
    if HAS_SLOTS:
        strip = action.layers.new("Layer").strips.new(type="KEYFRAME")
        owner = strip.channelbag(action.slots.new("OBJECT", rig.name), ensure=True)
    else:
        owner = action
        action.id_root = "OBJECT"
    bones = {bone.path_from_id(): bone.name for bone in rig.pose.bones}
    groups: dict[str, ActionGroup] = {}
    for channel, values in curves.items():
        fcurve = owner.fcurves.new(channel.path, index=channel.component)
        group = bones.get(channel.path.rpartition(".")[0])
        if group:
            if group not in groups:
                groups[group] = owner.groups.new(group)
            fcurve.group = groups[group]
        keys = np.column_stack([first_frame + np.arange(len(values)), values]).astype(np.float32)
        if len(keys) > 2 and np.ptp(keys[:, 1]) == 0:
            keys = keys[[0, -1]]
        fcurve.keyframe_points.add(len(keys))
        fcurve.keyframe_points.foreach_set("co", keys.ravel())
        fcurve.keyframe_points.foreach_set("interpolation", [LINEAR] * len(keys))
        if is_cyclic:
            cycles = fcurve.modifiers.new("CYCLES")
            cycles.mode_before = cycles.mode_after = "REPEAT_OFFSET"
        fcurve.update()
    return action


def repeats(rig: Object, action: Action, slot: str) -> bool:
    modifiers = [modifier for fcurve in fcurves(rig, action, slot).values() for modifier in fcurve.modifiers]
    return any(modifier.type == "CYCLES" for modifier in modifiers)


def digest(rig: Object, action: Action) -> str:
    """Changes when the user renames the action or touches its keys."""
    hashed = hashlib.sha256(action.name.encode())
    for channel, fcurve in sorted(fcurves(rig, action).items()):
        keys = np.empty(2 * len(fcurve.keyframe_points), np.float32)
        fcurve.keyframe_points.foreach_get("co", keys)
        hashed.update(repr((channel, len(fcurve.modifiers))).encode() + keys.tobytes())
    return hashed.hexdigest()


def retimed(curves: Curves, times: Array) -> Curves:
    """The curves at `times`, which count frames from their first."""
    continuous = dict(curves)
    for path in {channel.path for channel in curves if channel.path.endswith("rotation_quaternion")}:
        channels = [Channel(path, component) for component in range(4)]
        if all(channel in curves for channel in channels):
            # q and -q are one rotation, but the line between them passes through 0.
            parts = np.array([curves[channel] for channel in channels])
            signs = np.cumprod([1, *np.where((parts[:, 1:] * parts[:, :-1]).sum(axis=0) < 0, -1, 1)])
            continuous.update(zip(channels, parts * signs, strict=True))
    return {
        # A channel of whole numbers is a switch, and has no values between them.
        channel: np.interp(times.round() if (values == values.round()).all() else times, np.arange(len(values)), values)
        for channel, values in continuous.items()
    }
