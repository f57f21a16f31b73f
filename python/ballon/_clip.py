"""A clip that is held in memory."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from typing import SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .errors import InputError


class ClipArrays(TypedDict):
    """The arguments of `Clip.from_arrays`."""

    names: list[str]
    parents: list[int]
    frame_time: float
    translations: NDArray[np.float64]
    rotations: NDArray[np.float64]
    metres_per_unit: float | None
    up: list[float] | None


class Clip:
    """A skeleton and its motion. It can be a problem, or a problem's `clip`."""

    def __init__(self, native: _native.Clip) -> None:
        self._native = native

    @classmethod
    def from_bytes(
        cls,
        name: str,
        data: bytes,
        *,
        animation: str | int | None = None,
        fps: float | None = None,
        skeleton: bytes | None = None,
        max_memory: float | None = None,
    ) -> Clip:
        """Reads a clip's file from memory. The options are the problem file's keys; `skeleton` is an ASF file."""
        animation = None if animation is None else str(animation)
        return cls(_native.Clip.from_bytes(name, data, animation, fps, skeleton, max_memory))

    @classmethod
    def from_arrays(
        cls,
        names: Iterable[str],
        parents: Iterable[SupportsIndex],
        frame_time: float,
        translations: ArrayLike,
        rotations: ArrayLike,
        *,
        metres_per_unit: float | None = None,
        up: Sequence[float] | None = None,
        name: str = "clip",
    ) -> Clip:
        """A clip from each joint's transform in its parent's frame.

        The first joint is the root, whose parent is -1, and every other comes after its parent. `translations` is
        frames × joints × 3, and `rotations` is frames × joints × 4, as w, x, y, z. Give both `metres_per_unit` and
        `up`, such as (0, 0, 1), or neither to have them inferred from the body.
        """
        joints = list(names)
        transforms = (
            _per_joint("translations", translations, len(joints), 3),
            _per_joint("rotations", rotations, len(joints), 4),
        )
        space = None
        if metres_per_unit is not None and up is not None and len(up) == 3:
            space = (metres_per_unit, list(up))
        elif metres_per_unit is not None or up is not None:
            raise InputError(name, "its space is incomplete", "give `metres_per_unit` and three numbers for `up`")
        indices = [operator.index(parent) for parent in parents]
        return cls(_native.Clip.from_arrays(name, joints, indices, frame_time, transforms, space))

    def to_arrays(self) -> ClipArrays:
        """Its skeleton and its motion, in its own unit and axes. `Clip.from_arrays(**arrays)` takes them back."""
        return self._native.to_arrays()

    @property
    def name(self) -> str:
        """What reports and errors call it."""
        return self._native.name()

    @property
    def frames(self) -> int:
        return self._native.frames()

    @property
    def frame_time(self) -> float:
        """Seconds from one frame to the next."""
        return self._native.frame_time()

    def __repr__(self) -> str:
        return f"<ballon.Clip {self.name!r}: {self.frames} frames>"


def _per_joint(argument: str, values: ArrayLike, joints: int, width: int) -> bytes:
    """The `float64` bytes of an array of frames × joints × width."""
    remedy = f"give an array of numbers of the shape (frames, {joints}, {width})"
    try:
        array = np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(argument, f"it is no array of numbers: {error}", remedy) from None
    if array.shape[1:] != (joints, width):
        raise InputError(argument, f"its shape is {array.shape}", remedy)
    return array.tobytes()
