"""Problems and plans from paths, dicts and clips.

Paths are made absolute at once, so a later change of directory, or a worker in another one, finds the same files.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._clip import Clip
from .errors import InputError

StrPath: TypeAlias = str | os.PathLike[str]
ProblemLike: TypeAlias = StrPath | Mapping[str, Any] | Clip
"""A problem file, a clip's file, a sample's name, a dict of a problem file's keys, or a clip in memory."""
PlanLike: TypeAlias = StrPath | Mapping[str, Any]
"""A plan file, or a dict of its keys."""

# No key lies nearly as deep. The bound stops a dict that holds itself.
_MOST_DEPTH = 32


def absolute(path: StrPath) -> str:
    """Unlike `os.path.abspath`, it keeps `..`, which may follow a symbolic link."""
    name = os.fspath(path)
    return name if os.path.isabs(name) else os.path.join(os.getcwd(), name)


def plain(value: object, origin: str, depth: int = 0) -> object:
    """`value` as dicts, lists, strings, numbers and booleans. A key whose value is None is left out."""
    if depth > _MOST_DEPTH:
        raise InputError(origin, "the values are nested too deeply", "check for a dict or a list that holds itself")
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist(), origin, depth + 1)
    if isinstance(value, os.PathLike):
        return plain(os.fspath(value), origin, depth + 1)
    if isinstance(value, bool | int | float):
        return value
    if isinstance(value, str):
        return _text(value, origin)
    if isinstance(value, Mapping):
        given = {_text(str(key), origin): item for key, item in value.items() if item is not None}
        return {key: plain(item, f"{origin}.{key}", depth + 1) for key, item in given.items()}
    if isinstance(value, list | tuple):
        return [plain(item, f"{origin}[{index}]", depth + 1) for index, item in enumerate(value)]
    if isinstance(value, Clip):
        raise InputError(origin, "only a problem's own `clip` can be in memory", "give the path of a file")
    remedy = "give a dict, a list, an array, a path, a string, a number or a boolean"
    raise InputError(origin, f"it cannot be of the type {type(value).__name__}", remedy)


def _text(text: str, origin: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError(origin, f"{text!r} is not valid Unicode", "give a name that is") from None
    return text


def read_problem(problem: ProblemLike) -> _native.Problem:
    if isinstance(problem, str | os.PathLike):
        path = os.fspath(problem)
        return _native.Problem.open(path if path.startswith("sample:") else absolute(path))
    keys = {"clip": problem} if isinstance(problem, Clip) else problem
    if not isinstance(keys, Mapping):
        raise TypeError(f"a problem is a path, a dict or a Clip, and not of the type {type(problem).__name__}")
    clip = keys.get("clip")
    if isinstance(clip, Clip):
        # Any valid name will do for the clip that is then replaced.
        return read_problem({**keys, "clip": "sample:run"}).with_clip(clip._native)
    return _native.Problem.from_keys(plain(keys, "problem"), os.getcwd())


@dataclass(frozen=True)
class PlanSource:
    """A plan in a form that can be sent to another machine."""

    path: str
    """The plan's file, or the folder that `keys` are relative to."""
    keys: object = None

    @classmethod
    def of(cls, plan: PlanLike) -> "PlanSource":
        if isinstance(plan, Mapping):
            return cls(os.getcwd(), plain(plan, "plan"))
        return cls(absolute(plan))

    def read(self) -> _native.Plan:
        return _native.Plan.open(self.path) if self.keys is None else _native.Plan.from_keys(self.keys, self.path)
