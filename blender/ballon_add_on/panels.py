"""The ballon tab of the 3D viewport's sidebar."""

import json
import textwrap

import bpy
from bpy.types import Context, Menu, Object, Panel, PropertyGroup, UILayout, UIList

from . import actions, forms, preferences, problem, scenery, takes, wording
from .common import Refusal
from .operators import active_edit, current_take
from .properties import shown_findings, shows_result
from .running import status
from .schema import Schema, Widget

# In m/s². The schema has only their names.
GRAVITIES = {"Earth": 9.81, "Mars": 3.71, "Moon": 1.62}
ICONS = {"World": "WORLD", "Character": "ARMATURE_DATA", "Motion": "ANIM", "Assembly": "NLA"}
# The keys of an obstacle that its object gives.
OBJECT_KEYS = {"obstacle": ("size", "turn")}
# Pixels at the interface's usual scale.
CHARACTER_WIDTH = 6.2
MARGINS = 50
ICON_WIDTH = 25


def _schema() -> Schema:
    return preferences.installation().schema


def paragraph(layout: UILayout, context: Context, text: str, icon: str = "NONE") -> UILayout:
    """Blender's labels do not wrap."""
    width = context.region.width / (context.preferences.system.ui_scale or 1) - MARGINS - ICON_WIDTH * (icon != "NONE")
    column = layout.column(align=True)
    column.scale_y = 0.8
    for index, line in enumerate(textwrap.wrap(text, max(16, int(width / CHARACTER_WIDTH)))):
        column.label(text=line, icon="BLANK1" if index and icon != "NONE" else icon, translate=False)
    return column


def _draw_refusal(layout: UILayout, context: Context, refusal: Refusal) -> UILayout:
    box = layout.box()
    paragraph(box, context, refusal.reason, "ERROR").alert = True
    if refusal.remedy:
        paragraph(box, context, refusal.remedy, "BLANK1")
    return box


def _refusal(rig: Object) -> Refusal | None:
    return status.refusal if status.refused == takes.names(rig) else None


def _draw_action(layout: UILayout, context: Context, rig: Object) -> None:
    layout.label(text=rig.name, icon="ARMATURE_DATA", translate=False)
    row = layout.row(align=True)
    if rig.animation_data:
        row.prop(rig.animation_data, "action", text="")
        row.operator("ballon.fit_range", text="", icon="PREVIEW_RANGE")
    take = takes.current(rig)
    if take and take.result:
        row = layout.split(factor=0.72)
        switch = row.row(align=True)
        switch.operator("ballon.show", text="Source", depress=not shows_result(take)).result = False
        switch.operator("ballon.show", text="Result", depress=shows_result(take)).result = True
        row.operator("ballon.keep")
    source, _ = takes.source_of(rig)
    if source and actions.ends_between_frames(source):
        advice = "The keys lie between frames. Import the clip at its own frame rate, or detail and loops are lost."
        paragraph(layout, context, advice, "INFO")


class Sidebar:
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "ballon"


class BALLON_PT_main(Sidebar, Panel):
    bl_label = "ballon"

    def draw(self, context: Context) -> None:
        layout, rig, found = self.layout, takes.active_rig(context), preferences.found()
        if isinstance(found, Refusal):
            row = _draw_refusal(layout, context, found).row(align=True)
            if preferences.preferences():
                row.prop(preferences.preferences(), "program", text="")
            row.operator("ballon.find_program", text="", icon="FILE_REFRESH")
            return
        if rig:
            _draw_action(layout, context, rig)
        row = layout.row(align=True)
        row.scale_y = 1.5
        if status.job:
            row.operator("ballon.cancel", icon="CANCEL")
            layout.label(text=status.job.caption, icon="SORTTIME")
        elif not rig or not takes.active_action(rig):
            paragraph(layout, context, "Select an armature that has an action.", "INFO")
        else:
            row.operator("ballon.solve", icon="PHYSICS")
            take = takes.current(rig)
            if refusal := _refusal(rig):
                _draw_refusal(layout, context, refusal)
            elif take and take.result and take.problem_digest != problem.digest(rig, take, found.schema):
                layout.label(text="Changed since the last solve", icon="INFO")


class Section(Sidebar):
    bl_parent_id = "BALLON_PT_main"

    @classmethod
    def poll(cls, context: Context) -> bool:
        rig = takes.active_rig(context)
        return bool(rig and takes.active_action(rig)) and not isinstance(preferences.found(), Refusal)


class BALLON_MT_add_edit(Menu):
    bl_label = "Add Edit"

    def draw(self, _context: Context) -> None:
        row = self.layout.row()
        kinds = _schema().kinds.values()
        for group in dict.fromkeys(kind.group for kind in kinds):
            column = row.column()
            column.label(text=group, icon=ICONS.get(group, "DOT"))
            column.separator()
            for kind in kinds:
                if kind.group == group:
                    column.operator("ballon.add_edit", text=wording.label(kind.name)).kind = kind.name


class BALLON_MT_planets(Menu):
    bl_label = "Gravity of"

    def draw(self, _context: Context) -> None:
        for name, value in GRAVITIES.items():
            self.layout.operator("ballon.set_gravity", text=f"{name} ({value} m/s²)").value = value


def _gist(edit: PropertyGroup) -> str:
    """The value of the edit's first field, which tells it from the others of its kind."""
    table = _schema().kinds.get(edit.kind)
    keys = forms.values(getattr(edit, edit.kind), table) if table else {}
    for field in table.fields if table else ():
        if (value := keys.get(field.key)) is not None:
            if field.widget is Widget.NUMBER:
                return f"{value:.3g} {field.unit}"
            if field.widget is Widget.CHOICE:
                return str(value).replace("_", " ")
            if field.widget in (Widget.BONE, Widget.INTEGER, Widget.POINT, Widget.ACTION):
                return str(getattr(value, "name", value))
    return ""


class BALLON_UL_edits(UIList):
    def draw_item(
        self,
        _context: Context,
        layout: UILayout,
        take: PropertyGroup,
        edit: PropertyGroup,
        _icon: int,
        _owner: PropertyGroup,
        _key: str,
        index: int,
    ) -> None:
        refusal, kind = _refusal(take.id_data), _schema().kinds.get(edit.kind)
        is_blamed = bool(refusal and index in refusal.edits)
        row = layout.row(align=True)
        row.active, row.alert = edit.enabled, is_blamed
        gist = _gist(edit)
        text = gist if gist.startswith(edit.name) else f"{edit.name}  {gist}"
        row.label(text=text, icon="ERROR" if is_blamed or not kind else ICONS.get(kind.group, "DOT"), translate=False)
        layout.prop(edit, "enabled", text="")


class BALLON_PT_edits(Section, Panel):
    bl_label = "Edits"

    def draw(self, context: Context) -> None:
        take, edit = current_take(context), active_edit(context)
        self.layout.menu("BALLON_MT_add_edit", icon="ADD")
        if not take or not take.edits:
            paragraph(self.layout, context, "With no edit, Solve makes the action physical.").active = False
            return
        row = self.layout.row()
        row.template_list("BALLON_UL_edits", "", take, "edits", take, "active_edit", rows=3)
        buttons = row.column(align=True)
        buttons.operator("ballon.remove_edit", text="", icon="REMOVE")
        buttons.separator()
        buttons.operator("ballon.move_edit", text="", icon="TRIA_UP").step = -1
        buttons.operator("ballon.move_edit", text="", icon="TRIA_DOWN").step = 1
        if edit and (table := _schema().kinds.get(edit.kind)):
            column = self.layout.column()
            column.active = edit.enabled
            forms.draw(column, getattr(edit, edit.kind), table, OBJECT_KEYS.get(edit.kind, ()))
            paragraph(column, context, f"{table.description}.").active = False


class BALLON_PT_footprints(Section, Panel):
    bl_label = "Footprints"

    def draw(self, context: Context) -> None:
        take = current_take(context)
        row = self.layout.row(align=True)
        if not take or not take.footprints:
            row.operator("ballon.show_footprints", icon="MOD_DYNAMICPAINT")
            return
        row.operator("ballon.show_footprints", text="Refresh", icon="FILE_REFRESH")
        row.operator("ballon.remove_footprints", text="Remove", icon="X")
        moved = [(index, own) for index, own in enumerate(take.footprints) if scenery.footprint_change(own)]
        column = self.layout.column(align=True)
        for index, footprint in moved:
            name, is_active = footprint.object.name, footprint.object == context.object
            column.operator("ballon.select_footprint", text=f"{name} is moved", depress=is_active).index = index
        if not moved:
            paragraph(column, context, "Move or turn a footprint in the viewport, and solve.").active = False


class BALLON_PT_result(Section, Panel):
    bl_label = "Source → Result"

    @classmethod
    def poll(cls, context: Context) -> bool:
        take = current_take(context)
        return bool(take and take.result and take.summary)

    def draw(self, context: Context) -> None:
        summary = json.loads(current_take(context).summary)
        column = self.layout.column(align=True)
        column.scale_y = 0.85
        for label, change in summary["figures"]:
            split = column.split(factor=0.42)
            split.label(text=label)
            split.label(text=change, translate=False)
        for warning in summary["warnings"]:
            paragraph(self.layout, context, warning, "INFO")


class BALLON_UL_findings(UIList):
    def draw_item(
        self,
        _context: Context,
        layout: UILayout,
        _take: PropertyGroup,
        finding: PropertyGroup,
        _icon: int,
        _owner: PropertyGroup,
        _key: str,
    ) -> None:
        first, last = finding.frames
        split = layout.split(factor=0.7)
        split.label(text=finding.name, icon="MARKER_HLT", translate=False)
        split.label(text=str(first) if first == last else f"{first}–{last}")


class BALLON_PT_audit(Section, Panel):
    bl_label = "Audit"

    def draw(self, context: Context) -> None:
        take = current_take(context)
        row = self.layout.row(align=True)
        row.operator("ballon.audit", icon="VIEWZOOM")
        if not take or not (take.is_audited or shows_result(take)):
            return
        row.operator("ballon.clear_markers", text="", icon="X")
        findings = getattr(take, shown_findings(take))
        subject = "result" if shows_result(take) else "source"
        if not findings:
            self.layout.label(text=f"No findings in the {subject}", icon="CHECKMARK")
            return
        self.layout.label(text=f"Findings in the {subject}")
        self.layout.template_list("BALLON_UL_findings", "", take, shown_findings(take), take, "active_finding", rows=2)
        if take.active_finding < len(findings):
            paragraph(self.layout, context, findings[take.active_finding].text)


class BALLON_PT_clip(Section, Panel):
    bl_label = "Action Settings"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        if take := current_take(context):
            forms.draw(self.layout, take.clip, _schema().clip)
        else:
            self.layout.operator("ballon.set_up")


class BALLON_PT_character(Section, Panel):
    bl_label = "Character"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        for table in (_schema().character, _schema().unit):
            forms.draw(self.layout, getattr(takes.active_rig(context).ballon, table.name), table)


class BALLON_PT_parts(Section, Panel):
    bl_label = "Body Parts"
    bl_parent_id = "BALLON_PT_character"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        paragraph(self.layout, context, "ballon finds those that are left empty.").active = False
        forms.draw(self.layout, takes.active_rig(context).ballon.parts, _schema().parts)


CLASSES = (
    BALLON_MT_add_edit,
    BALLON_MT_planets,
    BALLON_UL_edits,
    BALLON_UL_findings,
    BALLON_PT_main,
    BALLON_PT_edits,
    BALLON_PT_footprints,
    BALLON_PT_result,
    BALLON_PT_audit,
    BALLON_PT_clip,
    BALLON_PT_character,
    BALLON_PT_parts,
)
register, unregister = bpy.utils.register_classes_factory(CLASSES)
