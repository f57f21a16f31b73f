"""Finds the take of an action, and changes between its source and its result."""

import json

import bpy
from bpy.types import Action, Context, Object, PropertyGroup, Scene

from . import actions, markers
from .actions import Channel, Curves
from .properties import shown_findings, shows_result


def active_rig(context: Context) -> Object:
    """The active armature. While one of its footprints, its obstacles or its meshes is active, it still is."""
    thing = context.object
    if thing is None or thing.type == "ARMATURE":
        return thing
    for rig in context.scene.objects:
        take = current(rig) if rig.type == "ARMATURE" else None
        if take and thing in objects_of(take):
            return rig
    return thing.find_armature()


def objects_of(take: PropertyGroup) -> list[Object]:
    things = [footprint.object for footprint in take.footprints]
    for edit in take.edits:
        form = getattr(edit, edit.kind, None)
        values = [getattr(form, key.identifier) for key in form.bl_rna.properties] if form else []
        things += [value for value in values if isinstance(value, bpy.types.Object)]
    return things


def active_action(rig: Object) -> Action:
    return rig.animation_data.action if rig.animation_data else None


def find(rig: Object, source: Action, slot: str) -> PropertyGroup:
    """The take of a source action, if it has one. A slot that has been renamed since keeps its take."""
    slots = [own.identifier for own in source.slots] if actions.HAS_SLOTS else []
    own = [take for take in rig.ballon.takes if take.source == source]
    matching = [take for take in own if take.source_slot == slot]
    return next(iter(matching or [take for take in own if take.source_slot not in slots]), None)


def current(rig: Object) -> PropertyGroup:
    """The take whose source or result the armature plays."""
    action = active_action(rig)
    if not action:
        return None
    return next((take for take in rig.ballon.takes if take.result == action), None) or find(
        rig, action, actions.slot_of(rig)
    )


def source_of(rig: Object) -> tuple[Action, str]:
    """The action that a solve starts from, and its slot. It is None if the user has deleted a result's source."""
    take = current(rig)
    if take and shows_result(take):
        return take.source, take.source_slot
    return active_action(rig), actions.slot_of(rig)


def ensure(rig: Object, source: Action, slot: str) -> PropertyGroup:
    take = find(rig, source, slot)
    if not take:
        take = rig.ballon.takes.add()
        take.source = source
        frames = actions.frames(rig, source, slot)
        take.clip.frames = take.clip.window = (frames[0], frames[-1])
    take.source_slot = slot
    return take


def displaced(take: PropertyGroup) -> dict[Channel, float]:
    """The source's values of the channels that only the result keys, which Blender would not put back."""
    return {Channel(path, component): value for path, component, value in json.loads(take.displaced or "[]")}


def show(take: PropertyGroup, scene: Scene, result: bool) -> None:
    """Plays the result or the source. A scene range that fitted the one action then fits the other."""
    rig = take.id_data
    was_fitted = _scene_range(scene) == playing_range(rig)
    if result:
        if not take.displaced:
            added = (
                actions.fcurves(rig, take.result).keys() - actions.fcurves(rig, take.source, take.source_slot).keys()
            )
            take.displaced = json.dumps([[*channel, actions.value(rig, channel)] for channel in added])
        actions.assign(rig, take.result)
    else:
        actions.assign(rig, take.source, take.source_slot)
        for channel, value in displaced(take).items():
            if actions.value(rig, channel) is not None:
                rig.path_resolve(channel.path)[channel.component] = value
        take.displaced = ""
    if was_fitted:
        fit_range(rig, scene)
    markers.show(scene, getattr(take, shown_findings(take)))


def playing_range(rig: Object) -> tuple[int, int] | None:
    if not active_action(rig):
        return None
    frames = actions.frames(rig, active_action(rig), actions.slot_of(rig))
    return frames[0], frames[-1]


def _scene_range(scene: Scene) -> tuple[int, int]:
    if scene.use_preview_range:
        return scene.frame_preview_start, scene.frame_preview_end
    return scene.frame_start, scene.frame_end


def fit_range(rig: Object, scene: Scene) -> None:
    frames = playing_range(rig)
    if frames and scene.use_preview_range:
        scene.frame_preview_start, scene.frame_preview_end = frames
    elif frames:
        scene.frame_start, scene.frame_end = frames


def set_result(take: PropertyGroup, scene: Scene, curves: Curves, first_frame: int, is_cyclic: bool) -> None:
    """Makes the new action. It replaces the last result, unless the user has changed, renamed or used that."""
    rig, earlier = take.id_data, take.result
    show(take, scene, result=False)
    take.result = None
    if earlier and earlier.users == int(earlier.use_fake_user) and actions.digest(rig, earlier) == take.result_digest:
        bpy.data.actions.remove(earlier)
    take.result = actions.create(f"{take.source.name} ballon", rig, curves, first_frame, is_cyclic)
    # Blender does not save an action that nothing uses.
    take.result.use_fake_user = True
    take.result_digest = actions.digest(rig, take.result)


def names(rig: Object) -> tuple[str, str]:
    """The names of the armature and of its source action."""
    source, _ = source_of(rig)
    return rig.name, source.name if source else ""
