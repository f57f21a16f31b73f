"""A form for each table of the schema: its Blender properties, their values as JSON, and their layout."""

import zlib

import bpy
from bpy import props
from bpy.types import Context, Object, PropertyGroup, UILayout

from . import wording
from .common import Json
from .schema import Field, Table, Widget

STAGE_AXES = ("forward", "left", "up")
WORLD_AXES = ("x", "y", "z")
# What the schema calls the clip's axes are the world's here.
WORLD = "clip"
# Blender keeps a set of choices in the bits of one signed integer.
MOST_CHOICES = 31


def form_class(table: Table) -> type:
    """The property group that holds `table`. An optional key has a second property, `use_` and its name."""
    members = {}
    for field in table.fields:
        members[field.key] = _property(field)
        if field.has_switch:
            members[f"use_{field.key}"] = props.BoolProperty(
                name=field.label, description=field.description, options=set()
            )
    return type(f"BALLON_PG_{table.name}", (bpy.types.PropertyGroup,), {"__annotations__": members})


def _property(field: Field) -> object:
    named = {"name": field.label, "description": field.description}
    # Without options a property cannot be keyed, which would put the key in the source action.
    common: Json = {**named, "options": set()}
    if field.default is not None:
        common["default"] = field.default
    match field.widget:
        case Widget.NUMBER:
            limits = {"min": field.minimum, "max": field.maximum}
            limits = {name: limit for name, limit in limits.items() if limit is not None}
            neutral = 0.0 if (field.minimum or 0.0) <= 0.0 else 1.0
            step = 100 if field.unit in ("°", "kg") else 1
            return props.FloatProperty(**{"default": neutral, **common}, **limits, step=step)
        case Widget.INTEGER:
            return props.IntProperty(**common)
        case Widget.FLAG:
            return props.BoolProperty(**common)
        case Widget.CHOICE:
            # A file stores the number, so it comes from the name and outlasts a change in the schema's order.
            items = [
                (choice, "World" if choice == WORLD and field.key == "space" else _title(choice), "", _number(choice))
                for choice in field.choices
            ]
            return props.EnumProperty(**{"default": field.choices[0], **common}, items=items)
        case Widget.CHOICES:
            flags = [(choice, _title(choice), "") for choice in field.choices[:MOST_CHOICES]]
            return props.EnumProperty(**named, items=flags, options={"ENUM_FLAG"})
        case Widget.VECTOR:
            return props.FloatVectorProperty(**common, size=3, step=1000 if field.unit == "N" else 1)
        case Widget.FRAMES:
            return props.IntVectorProperty(**common, size=2)
        case Widget.BONE:
            return props.StringProperty(**common, search=_joints)
        case Widget.POINT:
            return props.PointerProperty(**named, type=bpy.types.Object)
        case Widget.ACTION:
            return props.PointerProperty(**named, type=bpy.types.Action)


def _title(choice: str) -> str:
    return choice.replace("_", " ").title()


def _number(choice: str) -> int:
    # Blender's menus pass the number through a float, which is exact to 24 bits.
    return zlib.crc32(choice.encode()) & 0x7FFFFF


def _joints(form: PropertyGroup, _context: Context, _typed: str) -> list[str]:
    rig = form.id_data
    parts = [] if form == rig.ballon.parts else body_parts(rig)
    return [*parts, *rig.data.bones.keys()]


def body_parts(rig: Object) -> list[str]:
    return list(type(rig.ballon.parts).__annotations__)


def fill(form: PropertyGroup, table: Table, keys: Json) -> None:
    """Sets the form to `keys`, which are as in a problem file. Objects and actions stay."""
    for field in table.fields:
        if field.key not in keys or field.widget in (Widget.POINT, Widget.ACTION):
            continue
        value = keys[field.key]
        if field.widget is Widget.VECTOR:
            value = [value.get(axis, 0.0) for axis in STAGE_AXES]
        elif field.widget is Widget.CHOICES:
            value = {value} if isinstance(value, str) else set(value)
        setattr(form, field.key, value)
        if field.has_switch:
            setattr(form, f"use_{field.key}", True)


def values(form: PropertyGroup, table: Table) -> Json:
    """The keys that are set. A vector is a list, a point an object, and a clip an action."""
    keys = {}
    for field in table.fields:
        if field.has_switch and not getattr(form, f"use_{field.key}"):
            continue
        value = getattr(form, field.key)
        if field.widget is Widget.NUMBER:
            value = decimal(value)
        elif field.widget is Widget.VECTOR:
            value = [decimal(part) for part in value]
        elif field.widget is Widget.FRAMES:
            value = list(value)
        elif field.widget is Widget.CHOICES:
            value = sorted(value)
        if value not in (None, "", []) and (field.required or value != field.default):
            keys[field.key] = value
    return keys


def decimal(value: float) -> float:
    """The number that was typed. Blender's single precision would put 0.01 under a minimum of 0.01."""
    return float(f"{value:.6g}")


def has_point(form: PropertyGroup, table: Table) -> bool:
    return any(field.widget is Widget.POINT and (field.required or getattr(form, field.key)) for field in table.fields)


def is_in_world(form: PropertyGroup, table: Table) -> bool:
    """Whether the form's vectors are along the world's axes, as they must be beside an object's place."""
    return has_point(form, table) or getattr(form, "space", None) == WORLD


def draw(layout: UILayout, form: PropertyGroup, table: Table, hidden: tuple[str, ...] = ()) -> None:
    layout = layout.column()
    layout.use_property_split = True
    layout.use_property_decorate = False
    for field in table.fields:
        if field.key in hidden or (field.key == "space" and has_point(form, table)):
            continue
        if field.widget in (Widget.VECTOR, Widget.FRAMES):
            _draw_parts(layout, form, table, field)
        elif field.has_switch:
            row = layout.row(align=True, heading=field.label)
            row.prop(form, f"use_{field.key}", text="")
            value = row.row(align=True)
            value.active = getattr(form, f"use_{field.key}")
            value.prop(form, field.key, text="")
        elif field.widget is Widget.CHOICES:
            layout.label(text=field.label)
            grid = layout.grid_flow(row_major=True, columns=2, even_columns=True, align=True)
            grid.use_property_split = False
            for choice in field.choices[:MOST_CHOICES]:
                grid.prop_enum(form, field.key, choice)
        elif field.widget is Widget.POINT:
            row = layout.row(align=True)
            row.prop(form, field.key, text="Object" if table.name == "obstacle" else field.label)
            row.operator("ballon.point_at_cursor", text="", icon="PIVOT_CURSOR").key = field.key
        elif field.widget is Widget.BONE:
            layout.prop(form, field.key, icon="BONE_DATA")
        else:
            row = layout.row(align=True)
            row.prop(form, field.key)
            if field.choices and field.widget is Widget.NUMBER:
                row.menu("BALLON_MT_planets", text="", icon="WORLD")


def _draw_parts(layout: UILayout, form: PropertyGroup, table: Table, field: Field) -> None:
    column = layout.column(align=True, heading=field.label)
    if field.has_switch:
        column.prop(form, f"use_{field.key}", text="")
        if not getattr(form, f"use_{field.key}"):
            return
    names: tuple[str, ...] = ("start", "end")
    if field.widget is Widget.VECTOR:
        names = WORLD_AXES if is_in_world(form, table) else STAGE_AXES
    for index, name in enumerate(names):
        lead = f"{field.label} " if index == 0 and not field.has_switch else ""
        column.prop(form, field.key, index=index, text=lead + wording.label(name))
