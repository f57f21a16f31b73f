"""The kinds of edit and the settings, as the JSON Schema of a problem file describes them."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from . import wording
from .common import Json

# An action cannot hold another skeleton. The roles are those of the schema's `x-role`.
KINDS_LEFT_OUT = {"retarget"}
ROLES_LEFT_OUT = {"adapter_only"}
# `animation` chooses within a file, and an action holds only one.
KEYS_LEFT_OUT = {"type", "animation"}
# The vectors that are places. The schema does not tell them from displacements.
POINT_KEYS = {"at", "centre", "position"}
# The keys that many kinds share, and that end their forms.
LAST_KEYS = ["frames", "ease", "space"]

CLIP_KEYS = "timing root_motion ground frames window floor ground_speed max_departure max_memory".split()
# This `root_motion` may add a bone.
CHOICES_LEFT_OUT = {("root_motion", "bone")}


class Widget(Enum):
    NUMBER = auto()
    INTEGER = auto()
    FLAG = auto()
    CHOICE = auto()
    CHOICES = auto()
    VECTOR = auto()
    POINT = auto()
    FRAMES = auto()
    BONE = auto()
    ACTION = auto()


@dataclass(frozen=True)
class Field:
    key: str
    widget: Widget
    description: str
    unit: str
    required: bool
    default: Any
    choices: tuple[str, ...]
    minimum: float | None
    maximum: float | None

    @property
    def label(self) -> str:
        return wording.label(self.key) + (f" ({self.unit})" if self.unit else "")

    @property
    def has_switch(self) -> bool:
        """Whether it takes a check box to leave it out. A bone, an object, an action or a set can be empty."""
        can_be_empty = self.widget in (Widget.BONE, Widget.POINT, Widget.ACTION, Widget.CHOICES)
        return not self.required and self.default is None and not can_be_empty


@dataclass(frozen=True)
class Table:
    """A kind of edit, or a group of settings."""

    name: str
    fields: tuple[Field, ...]
    description: str
    group: str
    example: Json
    # Whether it changes the clip that the other edits refer to.
    remakes_clip: bool


@dataclass(frozen=True)
class Schema:
    kinds: dict[str, Table]
    clip: Table
    character: Table
    unit: Table
    parts: Table


def parse(document: Json) -> Schema:
    top = document["properties"]
    offered = [
        kind
        for kind in [*top["edit"]["items"]["oneOf"], top["contact"]["items"]]
        if kind["title"] not in KINDS_LEFT_OUT and kind.get("x-role") not in ROLES_LEFT_OUT
    ]
    parts = {part: {"format": "joint", "description": "The bone that plays it."} for part in top["parts"]["properties"]}
    return Schema(
        kinds={kind["title"]: _table(kind["title"], kind) for kind in offered},
        clip=_table("clip", {"properties": {key: top[key] for key in CLIP_KEYS}}),
        character=_table("character", top["character"]),
        unit=_table("unit", {"properties": {"metres_per_unit": top["metres_per_unit"]}}),
        parts=_table("parts", {"properties": parts}),
    )


def _table(name: str, schema: Json) -> Table:
    required = schema.get("required", [])
    keys = [key for key in dict.fromkeys([*required, *schema["properties"]]) if key not in KEYS_LEFT_OUT]
    keys.sort(key=lambda key: LAST_KEYS.index(key) if key in LAST_KEYS else -1)
    fields = (_field(key, schema["properties"][key], key in required) for key in keys)
    return Table(
        name=name,
        fields=tuple(field for field in fields if field),
        description=wording.tooltip(schema.get("description", "")),
        group=schema.get("x-group", ""),
        example=schema.get("examples", [{}])[0],
        remakes_clip=schema.get("x-role") == "remakes_clip",
    )


def _field(key: str, schema: Json, required: bool) -> Field | None:
    """None for a list of numbers or of tables, which has no widget."""
    options = schema.get("anyOf", [schema])
    number: Json = next((option for option in options if option.get("type") in ("number", "integer")), {})
    choices: list[str] = next((option["enum"] for option in options if "enum" in option), [])
    formats = {"frames": Widget.FRAMES, "joint": Widget.BONE, "path": Widget.ACTION, "vector": Widget.VECTOR}
    if schema.get("format") == "vector" and key in POINT_KEYS:
        widget = Widget.POINT
    elif schema.get("format") in formats:
        widget = formats[schema["format"]]
    elif number:
        widget = Widget.NUMBER if number["type"] == "number" else Widget.INTEGER
    elif choices:
        widget = Widget.CHOICES if any(option.get("type") == "array" for option in options) else Widget.CHOICE
    elif schema.get("type") == "boolean":
        widget = Widget.FLAG
    else:
        return None
    return Field(
        key=key,
        widget=widget,
        description=wording.tooltip(schema.get("description", "")),
        unit="" if widget is Widget.POINT else schema.get("x-unit", ""),
        required=required,
        default=schema.get("default"),
        choices=tuple(choice for choice in choices if (key, choice) not in CHOICES_LEFT_OUT),
        minimum=number.get("minimum"),
        maximum=number.get("maximum"),
    )
