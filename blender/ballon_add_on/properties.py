"""What the add-on saves in a .blend file. All but the list of its markers hangs from the armature object."""

import bpy
from bpy import props
from bpy.types import Action, Collection, Object, PropertyGroup, Scene

from . import forms
from .schema import Schema, Table


class BALLON_PG_edit(PropertyGroup):
    """One edit. It has a form for every kind, named as the kind, and uses that of its own."""

    kind: props.StringProperty()
    enabled: props.BoolProperty(name="Enabled", description="Use this edit", default=True, options=set())
    # The object that the add-on made for it, which goes when the edit does.
    made: props.PointerProperty(type=Object)


class BALLON_PG_print(PropertyGroup):
    """A footprint of the source, and the object that moves it."""

    object: props.PointerProperty(type=Object)
    foot: props.StringProperty()
    frames: props.IntVectorProperty(size=2)


class BALLON_PG_finding(PropertyGroup):
    """A finding of the audit. Its `name` is that of its marker."""

    frames: props.IntVectorProperty(size=2)
    text: props.StringProperty()


class BALLON_PG_take(PropertyGroup):
    """A source action with its edits, and the last result."""

    source: props.PointerProperty(type=Action)
    source_slot: props.StringProperty()
    edits: props.CollectionProperty(type=BALLON_PG_edit)
    active_edit: props.IntProperty(name="Active Edit", options=set())
    footprints: props.CollectionProperty(type=BALLON_PG_print)
    collection: props.PointerProperty(type=Collection)

    result: props.PointerProperty(type=Action)
    # Digests of the result as it was made, and of the problem that made it.
    result_digest: props.StringProperty()
    problem_digest: props.StringProperty()
    # JSON: the result's figures and warnings.
    summary: props.StringProperty()
    # JSON: the values that the channels which only the result keys had before it played. Empty once they are back.
    displaced: props.StringProperty()

    is_audited: props.BoolProperty()
    source_findings: props.CollectionProperty(type=BALLON_PG_finding)
    result_findings: props.CollectionProperty(type=BALLON_PG_finding)
    active_finding: props.IntProperty(
        name="Active Finding", options=set(), update=lambda take, context: _go_to_finding(take, context.scene)
    )


class BALLON_PG_rig(PropertyGroup):
    takes: props.CollectionProperty(type=BALLON_PG_take)


def shows_result(take: PropertyGroup) -> bool:
    animation = take.id_data.animation_data
    return bool(take.result and animation and animation.action == take.result)


def shown_findings(take: PropertyGroup) -> str:
    """The name of the take's property that has the findings of the action that plays."""
    return "result_findings" if shows_result(take) else "source_findings"


def _go_to_finding(take: PropertyGroup, scene: Scene) -> None:
    findings = getattr(take, shown_findings(take))
    if 0 <= take.active_finding < len(findings):
        scene.frame_set(findings[take.active_finding].frames[0])


CLASSES = (BALLON_PG_edit, BALLON_PG_print, BALLON_PG_finding, BALLON_PG_take, BALLON_PG_rig)
# Each form's owner, its name there, and its class.
_forms: list[tuple[type, str, type]] = []


def set_forms(schema: Schema | None) -> None:
    """Replaces the forms. Their values stay in the file while they are away."""
    while _forms:
        owner, name, form = _forms.pop()
        delattr(owner, name)
        bpy.utils.unregister_class(form)
    if schema is None:
        return
    tables: list[tuple[type, Table]] = [(BALLON_PG_edit, kind) for kind in schema.kinds.values()]
    tables += [(BALLON_PG_take, schema.clip)]
    tables += [(BALLON_PG_rig, table) for table in (schema.character, schema.unit, schema.parts)]
    for owner, table in tables:
        form = forms.form_class(table)
        bpy.utils.register_class(form)
        setattr(owner, table.name, props.PointerProperty(type=form))
        _forms.append((owner, table.name, form))


def register() -> None:
    for group in CLASSES:
        bpy.utils.register_class(group)
    Object.ballon = props.PointerProperty(type=BALLON_PG_rig)
    # JSON: the frame and the name of each marker that the add-on made.
    Scene.ballon_markers = props.StringProperty()


def unregister() -> None:
    set_forms(None)
    del Object.ballon, Scene.ballon_markers
    for group in reversed(CLASSES):
        bpy.utils.unregister_class(group)
