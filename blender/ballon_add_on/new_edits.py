"""A new edit is the schema's example, moved to the playhead, the active bone and the 3D cursor."""

from bpy.types import Context, Object, PropertyGroup, Scene

from . import actions, clips, forms, scenery, wording
from .common import Json
from .schema import Table, Widget

# How long a new edit lasts, if its example has frames.
SECONDS = 0.2
# A figure whose height in metres is outside this range is taken to be of the usual one.
LIKELY_STATURES = (0.4, 5.0)
USUAL_STATURE = 1.7


def add(take: PropertyGroup, table: Table, context: Context) -> PropertyGroup:
    rig, scene = take.id_data, context.scene
    edit = take.edits.add()
    edit.kind = table.name
    edit.name = wording.label(table.name)
    take.active_edit = len(take.edits) - 1
    form = getattr(edit, table.name)

    frames = actions.frames(rig, take.source, take.source_slot)
    now = min(max(scene.frame_current, frames[0]), frames[-1])
    keys: Json = dict(table.example)
    for field in table.fields:
        if field.widget is Widget.FRAMES and field.key in keys:
            keys[field.key] = (now, min(now + round(SECONDS * clips.rate(scene)), frames[-1]))
        elif field.widget is Widget.FRAMES:
            setattr(form, field.key, (frames[0], frames[-1]))
        elif field.widget is Widget.INTEGER:
            keys[field.key] = now
        elif field.widget is Widget.BONE and field.required:
            if rig.mode == "POSE" and rig.data.bones.active:
                keys[field.key] = rig.data.bones.active.name
            elif keys.get(field.key, "") not in forms.body_parts(rig):
                # The example names no body part, but a bone of another rig.
                keys.pop(field.key, None)
        elif field.widget is Widget.POINT and field.required:
            put_at_cursor(take, edit, table, field.key, scene)
    forms.fill(form, table, keys)
    return edit


def put_at_cursor(take: PropertyGroup, edit: PropertyGroup, table: Table, key: str, scene: Scene) -> None:
    """Points the edit's `key` to its own object, which is made if need be, and moves that to the 3D cursor."""
    place = scene.cursor.location
    if not scenery.is_present(edit.made):
        metre = _metre(take.id_data, scene)
        if table.name == "obstacle":
            forward, left, up = (table.example["size"][axis] * metre for axis in forms.STAGE_AXES)
            # A character faces along y by Blender's convention.
            edit.made = scenery.add_obstacle(take, scene, (left, forward, up))
        else:
            edit.made = scenery.add_point(take, scene, edit.name, metre)
    edit.made.location = place
    setattr(getattr(edit, table.name), key, edit.made)
    if table.name == "pin":
        # A pin has only one target.
        edit.pin.use_move = edit.pin.use_direction = False


def _metre(rig: Object, scene: Scene) -> float:
    """Blender units in a metre, for the size of a new object."""
    heights = [(rig.matrix_world @ bone.head).z for bone in rig.pose.bones]
    stature = float(max(heights, default=0) - min(heights, default=0))
    is_likely = LIKELY_STATURES[0] < stature * clips.unit(scene) < LIKELY_STATURES[1]
    return 1 / clips.unit(scene) if is_likely or stature == 0 else stature / USUAL_STATURE
