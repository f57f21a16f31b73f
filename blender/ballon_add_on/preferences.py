"""The path to ballon, and the schema of the program that is found there."""

import os
from dataclasses import dataclass

import bpy
from bpy.types import AddonPreferences, Context

from . import program, properties, schema
from .common import Refusal


@dataclass(frozen=True)
class Installation:
    program: str
    schema: schema.Schema


_found: Installation | Refusal = Refusal("ballon has not been looked for.")


def found() -> Installation | Refusal:
    return _found


def installation() -> Installation:
    if isinstance(_found, Refusal):
        raise Refusal(_found.reason, _found.remedy)
    return _found


def preferences() -> AddonPreferences:
    add_on = bpy.context.preferences.addons.get(__package__)
    return add_on.preferences if add_on else None


def look_for_ballon() -> None:
    """Finds the program again, and remakes the forms from its schema."""
    global _found
    path = preferences().program if preferences() else ""
    try:
        executable = program.find(os.path.expanduser(bpy.path.abspath(path)))
        _found = Installation(executable, schema.parse(program.schema(executable)))
    except Refusal as refusal:
        _found = refusal
    properties.set_forms(_found.schema if isinstance(_found, Installation) else None)


class BALLON_Preferences(bpy.types.AddonPreferences):
    bl_idname = __package__

    program: bpy.props.StringProperty(
        name="Program",
        description="The ballon program. If this is empty, it is looked for on PATH",
        subtype="FILE_PATH",
        update=lambda _preferences, _context: look_for_ballon(),
    )

    def draw(self, _context: Context) -> None:
        row = self.layout.row(align=True)
        row.prop(self, "program")
        row.operator("ballon.find_program", text="", icon="FILE_REFRESH")
        if isinstance(_found, Refusal):
            self.layout.label(text=_found.reason, icon="ERROR")
        else:
            self.layout.label(text=f"Using {_found.program}", icon="CHECKMARK")


def register() -> None:
    bpy.utils.register_class(BALLON_Preferences)
    look_for_ballon()


def unregister() -> None:
    bpy.utils.unregister_class(BALLON_Preferences)
