"""The work that calls ballon. A job changes nothing until its last step, in which it never pauses."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from bpy.types import Action, Object, PropertyGroup, Scene

from . import actions, clips, gltf, keying, markers, preferences, problem, program, reports, scenery, takes
from .clips import Clip
from .common import Json, Refusal, Steps
from .problem import OtherClip, Problem
from .stage import Stage


class Session:
    """An armature's source action, and the folder in which ballon is run on it."""

    def __init__(self, rig: Object, scene: Scene, folder: Path) -> None:
        self.rig, self.scene, self.folder = rig, scene, folder
        self.installation = preferences.installation()
        self.source, self.slot = takes.source_of(rig)
        self.others: dict[Action, OtherClip] = {}
        self.first_frame = 0

    @property
    def take(self) -> PropertyGroup:
        """None until the action has been worked on. Blender may move a take in memory, so it is looked up each time."""
        return takes.find(self.rig, self.source, self.slot)

    def export(self, with_others: bool = True) -> Steps[Clip]:
        unkeyed = takes.displaced(self.take) if self.take else {}
        clip = yield from clips.export(
            self.folder / problem.SOURCE, self.scene, self.rig, self.source, self.slot, unkeyed
        )
        if len(clip.frames) < 2:
            raise Refusal(f"“{self.source.name}” has only one frame.", "Choose an action that moves.")
        self.first_frame = clip.frames[0]
        for action in problem.other_actions(self.take, self.installation.schema) if with_others else []:
            path = self.folder / f"other-{len(self.others)}.gltf"
            other = yield from clips.export(path, self.scene, self.rig, action, "", unkeyed, clip.skeleton)
            self.others[action] = OtherClip(path.name, self.first_frame - other.frames[0])
        return clip

    def problem(self, stage: Stage, only: Callable[[str], bool] = lambda _kind: True) -> Problem:
        built = problem.build(self.rig, self.take, self.installation.schema, stage, self.others, only)
        settings = built.settings | {"first_frame": self.first_frame, "fps": clips.rate(self.scene)}
        if "metres_per_unit" in settings:
            # The clip is already in the scene's metres.
            settings["metres_per_unit"] /= clips.unit(self.scene)
        return replace(built, settings=settings)

    def run(self, command: str, asked: Problem, activity: str) -> Steps[Json]:
        """The command's report."""
        (self.folder / "problem.json").write_text(asked.text(), encoding="utf-8")
        flags = ["--json"] if command == "inspect" else ["--out", command]
        arguments = [command, "problem.json", *flags]
        completed = yield from program.run(self.installation.program, arguments, self.folder, activity)
        if completed.status != 0:
            raise reports.refusal(completed, asked)
        text = completed.stdout if command == "inspect" else (self.folder / command / "report.json").read_bytes()
        report: Json = json.loads(text)
        return report

    def inspect(self) -> Steps[tuple[Json, Stage]]:
        """What ballon understands of the motion that the edits refer to: the source, as assembled and corrected."""
        kinds = self.installation.schema.kinds
        asked = self.problem(Stage(), lambda kind: kind == "contact" or (kind in kinds and kinds[kind].remakes_clip))
        # A window would hide the footprints outside it.
        asked.settings.pop("window", None)
        inspection = yield from self.run("inspect", asked, "Finding the footprints")
        if not inspection["humanoid"]:
            raise Refusal(
                " ".join(reports.warnings(inspection, asked)),
                "Use a figure with two legs and two arms, or name its bones under Body Parts.",
            )
        return inspection, Stage.inspected(inspection, clips.unit(self.scene))

    def place_footprints(self, inspection: Json, stage: Stage) -> None:
        take = takes.ensure(self.rig, self.source, self.slot)
        scenery.place_footprints(take, self.scene, inspection, stage, take.clip.root_motion != "travel")


def check(rig: Object) -> None:
    """Refuses an armature whose action does not play as its keys say."""
    animation = rig.animation_data
    if rig.library or rig.override_library:
        raise Refusal(f"“{rig.name}” is linked from another file.", "Use Object > Relations > Make Local on it.")
    if not takes.active_action(rig):
        raise Refusal(f"“{rig.name}” has no action.", "Choose one in the Action Editor.")
    if not takes.source_of(rig)[0]:
        raise Refusal("The source of this result has been deleted.", "Press Keep to work on the result itself.")
    if animation.use_tweak_mode:
        raise Refusal("An NLA strip is being tweaked.", "Leave Tweak Mode, and make its action the active one.")
    if animation.action_influence < 1 or animation.action_blend_type != "REPLACE":
        raise Refusal("The action is blended in the NLA.", "Set its Blending to Replace and its Influence to 1.")
    if rig.data.pose_position == "REST":
        raise Refusal(f"“{rig.name}” is in its Rest Position.", "Choose Pose Position in the armature's properties.")


def solve(session: Session) -> Steps[str]:
    rig, scene, schema = session.rig, session.scene, session.installation.schema
    source = yield from session.export()
    inspection, stage = yield from session.inspect()
    asked = session.problem(stage)
    digest = problem.digest(rig, session.take, schema)
    report = yield from session.run("edit", asked, "Solving")
    if report["status"] != "solved":
        raise Refusal(f"ballon calls the motion “{report['status']}”, not solved.", "Try a milder edit.")

    times = np.array(report["time_map"], dtype=np.float64) - source.frames[0]
    first_frame = inspection["frames_used"][0]
    frames = range(first_frame, first_frame + len(times))
    motion = yield from gltf.read(session.folder / "edit" / "motion.glb", len(frames), clips.unit(scene))
    stature = inspection["stature"] / stage.unit
    curves, miss = yield from keying.curves_for(rig, source, motion, times, frames, inspection["parts"], stature)

    warnings = reports.warnings(report, asked)
    if miss > keying.EXACT * stature:
        warnings.append(f"The rig plays the solved motion to within {100 * miss * stage.unit:.1f} cm.")
    if report["ground_speed"]:
        warnings.append(f"It stays in place, on ground that moves at {report['ground_speed']:.2f} m/s.")
    if rig.animation_data.use_nla and any(track.strips and not track.mute for track in rig.animation_data.nla_tracks):
        warnings.append("The armature's NLA tracks were left out.")

    take = takes.ensure(rig, session.source, session.slot)
    is_cyclic = motion.loops and actions.repeats(rig, session.source, session.slot)
    takes.set_result(take, scene, curves, first_frame, is_cyclic)
    take.problem_digest = digest
    take.summary = json.dumps({"figures": reports.figures(report), "warnings": warnings})
    markers.store(take.result_findings, report["findings"], first_frame)
    if take.footprints:
        session.place_footprints(inspection, stage)
    takes.show(take, scene, result=True)
    return f"Solved as “{take.result.name}”"


def audit(session: Session) -> Steps[str]:
    yield from session.export(with_others=False)
    # The other edits say what the motion should become, and an audit would take them for what it already is.
    asked = session.problem(Stage(), lambda kind: kind == "contact")
    asked.settings.pop("window", None)
    report = yield from session.run("audit", asked, "Auditing")
    take = takes.ensure(session.rig, session.source, session.slot)
    markers.store(take.source_findings, report["findings"], 0)
    take.is_audited = True
    takes.show(take, session.scene, result=False)
    return f"Findings in “{take.source.name}”: {len(take.source_findings)}"


def show_footprints(session: Session) -> Steps[str]:
    yield from session.export()
    inspection, stage = yield from session.inspect()
    if not inspection["footprints"]:
        raise Refusal("No foot is ever planted in this action.", "Add a Contact edit that says when one is.")
    session.place_footprints(inspection, stage)
    return f"Footprints: {len(inspection['footprints'])}"
