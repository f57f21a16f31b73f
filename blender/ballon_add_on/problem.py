"""The panel's settings, edits and objects as a problem file."""

import hashlib
import json
import math
from collections.abc import Callable
from dataclasses import dataclass, field

from bpy.types import Action, Object, PropertyGroup

from . import forms, scenery, wording
from .common import Json, Refusal
from .schema import Schema, Table, Widget
from .stage import Stage, y_up

SOURCE = "source.gltf"
# The keys that count the frames of an edit's other clip.
OTHER_FRAMES = {"join": "frames", "layer": "from", "pose": "from"}


@dataclass(frozen=True)
class Entry:
    """An edit or a contact."""

    kind: str
    keys: Json
    # What a message calls it, and its row in the panel's list. A footprint's object has no row.
    title: str
    row: int | None = None


@dataclass
class Problem:
    settings: Json
    entries: list[Entry] = field(default_factory=list)

    @property
    def edits(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind != "contact"]

    def lines(self) -> list[tuple[str, Entry | None]]:
        """The file's lines. Each entry has its own, so the line of an error tells which is to blame."""
        lines: list[tuple[str, Entry | None]] = [(_json(self.settings)[:-1], None)]
        for name, entries in (("edit", self.edits), ("contact", [e for e in self.entries if e.kind == "contact"])):
            lines.append((f', "{name}": [', None))
            for index, entry in enumerate(entries):
                keys = {"type": entry.kind, **entry.keys} if name == "edit" else entry.keys
                lines.append(("," * bool(index) + _json(keys), entry))
            lines.append(("]", None))
        return [*lines, ("}", None)]

    def text(self) -> str:
        return "\n".join(line for line, _ in self.lines())


def _json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class OtherClip:
    file: str
    # Added to its frame numbers, since ballon counts every clip of a problem from the same first frame.
    offset: int


def other_actions(take: PropertyGroup, schema: Schema) -> list[Action]:
    """The actions that the take's edits join, layer or take a pose from."""
    found = []
    for edit in take.edits if take else []:
        if edit.enabled and edit.kind in schema.kinds:
            fields = [own for own in schema.kinds[edit.kind].fields if own.widget is Widget.ACTION]
            found += [getattr(getattr(edit, edit.kind), own.key) for own in fields]
    return [action for action in dict.fromkeys(found) if action]


def build(
    rig: Object,
    take: PropertyGroup,
    schema: Schema,
    stage: Stage,
    others: dict[Action, OtherClip],
    only: Callable[[str], bool],
) -> Problem:
    """The problem, with the kinds of edit for which `only` is true."""
    settings = {"clip": SOURCE, **forms.values(rig.ballon.unit, schema.unit)}
    for table in (schema.character, schema.parts):
        settings[table.name] = forms.values(getattr(rig.ballon, table.name), table)
    if not take:
        return Problem(settings)
    problem = Problem(settings | forms.values(take.clip, schema.clip))
    for row, edit in enumerate(take.edits):
        if edit.enabled and only(edit.kind):
            title = f"{wording.label(edit.kind)} (edit {row + 1})"
            try:
                if edit.kind not in schema.kinds:
                    raise Refusal("this version of ballon has no such edit.", "Switch it off, or update ballon.")
                keys = _keys(getattr(edit, edit.kind), schema.kinds[edit.kind], stage, others)
            except Refusal as refusal:
                raise Refusal(f"{title}: {refusal.reason}", refusal.remedy, (row,)) from None
            problem.entries.append(Entry(edit.kind, keys, title, row))
    for footprint in take.footprints if only("footprint") else []:
        if change := scenery.footprint_change(footprint):
            move, turn = change
            keys = {"foot": footprint.foot, "frames": scenery.middle(footprint), "space": forms.WORLD}
            keys["move"] = y_up(move * stage.unit)
            if abs(turn) > scenery.LEAST_TURN:
                keys["turn"] = round(turn, 3)
            problem.entries.append(Entry("footprint", keys, f"“{footprint.object.name}”"))
    return problem


def _keys(form: PropertyGroup, table: Table, stage: Stage, others: dict[Action, OtherClip]) -> Json:
    keys = forms.values(form, table)
    is_in_world = forms.is_in_world(form, table)
    for own in table.fields:
        value = keys.get(own.key)
        if value is None:
            if own.required:
                raise Refusal(f"{wording.label(own.key)} is empty.", "Fill it in, or switch the edit off.")
        elif own.widget is Widget.VECTOR:
            keys[own.key] = y_up(value) if is_in_world else dict(zip(forms.STAGE_AXES, value, strict=True))
        elif own.widget is Widget.POINT:
            if not scenery.is_present(value):
                raise Refusal(f"“{value.name}” has been deleted.", "Choose another object, or remove the edit.")
            keys[own.key] = y_up(scenery.world_matrix(value).translation * stage.unit)
        elif own.widget is Widget.ACTION:
            other = others.get(value, OtherClip(value.name, 0))
            keys[own.key] = other.file
            counted = OTHER_FRAMES.get(table.name, "")
            if isinstance(frames := keys.get(counted), list):
                keys[counted] = [frame + other.offset for frame in frames]
            elif frames is not None:
                keys[counted] = frames + other.offset
    if is_in_world:
        keys["space"] = forms.WORLD
    if table.name == "obstacle":
        keys |= _obstacle(form.centre, stage)
    return keys


def _obstacle(thing: Object, stage: Stage) -> Json:
    """ballon's obstacles stand on the floor, so the box reaches from there to the object's top."""
    centre, size, heading = scenery.bounds(thing)
    size.z = centre.z + size.z / 2 - stage.origin[2]
    if min(size) <= 0:
        raise Refusal(f"“{thing.name}” is flat, or under the floor.", "Give it a thickness and a height.")
    return {
        "centre": y_up(centre * stage.unit),
        "size": {axis: abs(length) for axis, length in y_up(size * stage.unit).items()},
        "turn": round(math.degrees(heading), 3),
    }


def digest(rig: Object, take: PropertyGroup, schema: Schema) -> str:
    """Changes with the settings, the edits and their objects."""
    # A floor far below refuses no obstacle.
    stage = Stage(origin=(0.0, 0.0, -1000.0))
    try:
        return hashlib.sha256(build(rig, take, schema, stage, {}, lambda _kind: True).text().encode()).hexdigest()
    except Refusal:
        return ""
