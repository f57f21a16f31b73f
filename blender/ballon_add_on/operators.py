"""The add-on's commands. Each that changes the file is one undo step."""

from collections.abc import Callable

import bpy
from bpy import props
from bpy.types import Context, Event, Object, Operator, OperatorProperties, PropertyGroup

from . import jobs, markers, new_edits, preferences, running, scenery, takes
from .common import Refusal
from .running import status

TIMER_SECONDS = 0.05
FINISHED, CANCELLED = {"FINISHED"}, {"CANCELLED"}


def current_take(context: Context) -> PropertyGroup:
    rig = takes.active_rig(context)
    return takes.current(rig) if rig else None


def active_edit(context: Context) -> PropertyGroup:
    take = current_take(context)
    return take.edits[take.active_edit] if take and 0 <= take.active_edit < len(take.edits) else None


def _redraw(context: Context) -> None:
    for window in context.window_manager.windows:
        for area in window.screen.areas:
            for region in area.regions if area.type == "VIEW_3D" else []:
                if region.type == "UI":
                    region.tag_redraw()


def _is_busy(context: Context) -> bool:
    """Whether the job's undo step would be lost, as it is in Edit Mode or in a drag. Drags are known from 4.2 on."""
    dragging = getattr(context.window, "modal_operators", [])
    return context.mode not in running.MODES or any(own.bl_idname.startswith("TRANSFORM_OT") for own in dragging if own)


class Command:
    bl_options = {"UNDO", "INTERNAL"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        return context.mode in running.MODES and cls.applies(context)

    @classmethod
    def applies(cls, context: Context) -> bool:
        take = current_take(context)
        return bool(take and take.source)


class JobCommand(Command):
    """From a button, the job runs in the background. From a script, the call returns when it has ended."""

    bl_options = {"UNDO"}
    work: running.Work
    report: Callable[[set[str], str], None]

    @classmethod
    def applies(cls, context: Context) -> bool:
        return not status.job and takes.active_rig(context) is not None

    def _start(self, context: Context) -> None:
        context.view_layer.update()
        rig = takes.active_rig(context)
        status.refusal, status.refused = None, takes.names(rig)
        self._job = status.job = running.Job(self.work, rig, context.scene)

    def _advance(self, level: str) -> set[str] | None:
        is_over = True
        try:
            done = self._job.advance()
            is_over = done is not None
        except Refusal as refusal:
            status.refusal = Refusal(refusal.reason, refusal.remedy, refusal.edits)
            self.report({level}, str(refusal))
            return CANCELLED
        finally:
            if is_over:
                running.stop()
        if done is None:
            return None
        self.report({"INFO"}, done)
        return FINISHED

    def execute(self, context: Context) -> set[str]:
        self._start(context)
        while (outcome := self._advance("ERROR")) is None:
            pass
        return outcome

    def invoke(self, context: Context, _event: Event) -> set[str]:
        self._start(context)
        self._shown = ""
        self._timer = context.window_manager.event_timer_add(TIMER_SECONDS, window=context.window)
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self, context: Context, event: Event) -> set[str]:
        if event.type != "TIMER":
            return {"PASS_THROUGH"}
        outcome: set[str] | None = CANCELLED
        try:
            if self._job.is_stopped:
                self.report({"INFO"}, "ballon was stopped, and changed nothing")
            elif _is_busy(context):
                self._job.progress = "Waiting for Object Mode or Pose Mode"
                outcome = None
            else:
                # The panel shows the reason, so no pop-up interrupts what the user is doing by then.
                outcome = self._advance("WARNING")
        finally:
            if outcome or self._shown != self._job.caption:
                self._shown = self._job.caption
                _redraw(context)
            if outcome:
                context.window_manager.event_timer_remove(self._timer)
        return outcome or {"PASS_THROUGH"}

    def cancel(self, context: Context) -> None:
        if status.job is self._job:
            running.stop()
        context.window_manager.event_timer_remove(self._timer)


class BALLON_OT_solve(JobCommand, Operator):
    bl_idname = "ballon.solve"
    bl_label = "Solve"
    bl_description = "Make a new action that has the edits and obeys the physics. The source action stays as it is"
    work = staticmethod(jobs.solve)


class BALLON_OT_audit(JobCommand, Operator):
    bl_idname = "ballon.audit"
    bl_label = "Audit Source"
    bl_description = "Find what is physically wrong with the source action, and mark it on the timeline"
    work = staticmethod(jobs.audit)


class BALLON_OT_show_footprints(JobCommand, Operator):
    bl_idname = "ballon.show_footprints"
    bl_label = "Show Footprints"
    bl_description = "Give each footprint of the source an object. Move or turn one, and the next solve steps there"
    work = staticmethod(jobs.show_footprints)


class BALLON_OT_cancel(Operator):
    bl_idname = "ballon.cancel"
    bl_label = "Cancel"
    bl_description = "Stop ballon, and change nothing"
    bl_options = {"INTERNAL"}

    def execute(self, _context: Context) -> set[str]:
        running.stop()
        status.refusal = None
        return FINISHED


class BALLON_OT_find_program(Operator):
    bl_idname = "ballon.find_program"
    bl_label = "Look Again"
    bl_description = "Look for the ballon program again, and remake the forms from it"
    bl_options = {"INTERNAL"}

    def execute(self, _context: Context) -> set[str]:
        preferences.look_for_ballon()
        return FINISHED


class TakeCommand(Command):
    """A command that gives the action a take if it has none."""

    @classmethod
    def applies(cls, context: Context) -> bool:
        rig = takes.active_rig(context)
        return bool(rig and takes.source_of(rig)[0]) and not isinstance(preferences.found(), Refusal)

    def take(self, context: Context) -> PropertyGroup:
        rig = takes.active_rig(context)
        return takes.ensure(rig, *takes.source_of(rig))


class BALLON_OT_set_up(TakeCommand, Operator):
    bl_idname = "ballon.set_up"
    bl_label = "Change Settings"
    bl_description = "Give this action settings of its own"

    def execute(self, context: Context) -> set[str]:
        self.take(context)
        return FINISHED


class BALLON_OT_add_edit(TakeCommand, Operator):
    bl_idname = "ballon.add_edit"
    bl_label = "Add Edit"

    kind: props.StringProperty(name="Kind", description="The edit's type, as in a problem file")

    @classmethod
    def description(cls, _context: Context, properties: OperatorProperties) -> str:
        kind = preferences.installation().schema.kinds.get(properties.kind)
        return kind.description if kind else ""

    def execute(self, context: Context) -> set[str]:
        kinds = preferences.installation().schema.kinds
        if self.kind not in kinds:
            self.report({"ERROR"}, f"There is no edit “{self.kind}”. Choose one of {', '.join(kinds)}.")
            return CANCELLED
        new_edits.add(self.take(context), kinds[self.kind], context)
        return FINISHED


class EditCommand(Command):
    @classmethod
    def applies(cls, context: Context) -> bool:
        return active_edit(context) is not None


class BALLON_OT_remove_edit(EditCommand, Operator):
    bl_idname = "ballon.remove_edit"
    bl_label = "Remove Edit"
    bl_description = "Remove the active edit, and any object that was made for it"

    def execute(self, context: Context) -> set[str]:
        take, made = current_take(context), active_edit(context).made
        _leave(context, [made])
        take.edits.remove(take.active_edit)
        take.active_edit = max(0, min(take.active_edit, len(take.edits) - 1))
        scenery.remove(take, [made])
        status.refusal = None
        return FINISHED


def _leave(context: Context, things: list[Object]) -> None:
    """Makes the armature active before the active object goes, so that the panel stays."""
    if context.object in things:
        context.view_layer.objects.active = takes.active_rig(context)


class BALLON_OT_move_edit(EditCommand, Operator):
    bl_idname = "ballon.move_edit"
    bl_label = "Move Edit"
    bl_description = "Move the active edit in the list. Edits apply in order"

    step: props.IntProperty(name="Rows Down")

    def execute(self, context: Context) -> set[str]:
        take = current_take(context)
        row = max(0, min(take.active_edit + self.step, len(take.edits) - 1))
        take.edits.move(take.active_edit, row)
        take.active_edit = row
        status.refusal = None
        return FINISHED


class BALLON_OT_point_at_cursor(EditCommand, Operator):
    bl_idname = "ballon.point_at_cursor"
    bl_label = "Place at 3D Cursor"
    bl_description = "Use an object of the edit's own, and put it at the 3D cursor"

    key: props.StringProperty(name="Key")

    def execute(self, context: Context) -> set[str]:
        edit = active_edit(context)
        table = preferences.installation().schema.kinds[edit.kind]
        new_edits.put_at_cursor(current_take(context), edit, table, self.key, context.scene)
        return FINISHED


class BALLON_OT_set_gravity(EditCommand, Operator):
    bl_idname = "ballon.set_gravity"
    bl_label = "Set Gravity"
    bl_description = "Use the gravity at its surface"

    value: props.FloatProperty(name="Value")

    def execute(self, context: Context) -> set[str]:
        active_edit(context).gravity.value = self.value
        return FINISHED


class BALLON_OT_show(Command, Operator):
    bl_idname = "ballon.show"
    bl_label = "Show Source or Result"

    result: props.BoolProperty(name="Result")

    @classmethod
    def description(cls, _context: Context, properties: OperatorProperties) -> str:
        return "Play the result" if properties.result else "Play the source action"

    @classmethod
    def applies(cls, context: Context) -> bool:
        take = current_take(context)
        return bool(take and take.source and take.result and not take.id_data.animation_data.use_tweak_mode)

    def execute(self, context: Context) -> set[str]:
        takes.show(current_take(context), context.scene, self.result)
        return FINISHED


class BALLON_OT_keep(Command, Operator):
    bl_idname = "ballon.keep"
    bl_label = "Keep"
    bl_description = "Make the result an action like any other: no solve replaces it, and it can be a source itself"

    @classmethod
    def applies(cls, context: Context) -> bool:
        take = current_take(context)
        return bool(take and take.result)

    def execute(self, context: Context) -> set[str]:
        take = current_take(context)
        self.report({"INFO"}, f"Kept “{take.result.name}”")
        take.result = None
        take.result_findings.clear()
        return FINISHED


class BALLON_OT_fit_range(Command, Operator):
    bl_idname = "ballon.fit_range"
    bl_label = "Fit Frame Range"
    bl_description = "Set the frame range to the action's. It then follows the source and the result"

    @classmethod
    def applies(cls, context: Context) -> bool:
        rig = takes.active_rig(context)
        return bool(rig and takes.active_action(rig))

    def execute(self, context: Context) -> set[str]:
        takes.fit_range(takes.active_rig(context), context.scene)
        return FINISHED


class BALLON_OT_select_footprint(Command, Operator):
    bl_idname = "ballon.select_footprint"
    bl_label = "Select Footprint"
    bl_description = "Select this footprint's object"

    index: props.IntProperty(name="Index")

    def execute(self, context: Context) -> set[str]:
        thing = current_take(context).footprints[self.index].object
        if not thing or thing.name not in context.view_layer.objects:
            return CANCELLED
        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        for selected in context.selected_objects:
            selected.select_set(False)
        thing.select_set(True)
        context.view_layer.objects.active = thing
        return FINISHED


class BALLON_OT_remove_footprints(Command, Operator):
    bl_idname = "ballon.remove_footprints"
    bl_label = "Remove Footprints"
    bl_description = "Remove the footprints' objects, and with them their moves"

    def execute(self, context: Context) -> set[str]:
        take = current_take(context)
        _leave(context, [footprint.object for footprint in take.footprints])
        scenery.remove_footprints(take)
        return FINISHED


class BALLON_OT_clear_markers(Command, Operator):
    bl_idname = "ballon.clear_markers"
    bl_label = "Clear Markers"
    bl_description = "Remove the findings' markers from the timeline. Your own markers stay"

    def execute(self, context: Context) -> set[str]:
        markers.show(context.scene, [])
        return FINISHED


register, unregister = bpy.utils.register_classes_factory(
    (
        BALLON_OT_solve,
        BALLON_OT_audit,
        BALLON_OT_show_footprints,
        BALLON_OT_cancel,
        BALLON_OT_find_program,
        BALLON_OT_set_up,
        BALLON_OT_add_edit,
        BALLON_OT_remove_edit,
        BALLON_OT_move_edit,
        BALLON_OT_point_at_cursor,
        BALLON_OT_set_gravity,
        BALLON_OT_show,
        BALLON_OT_keep,
        BALLON_OT_fit_range,
        BALLON_OT_select_footprint,
        BALLON_OT_remove_footprints,
        BALLON_OT_clear_markers,
    )
)
