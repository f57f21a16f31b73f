"""The types that every module shares."""

from collections.abc import Generator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Json = dict[str, Any]

T = TypeVar("T")
# Work that pauses often, so that Blender can answer the user. Each pause yields a line of progress.
Steps = Generator[str, None, T]


class Refusal(Exception):
    """Why something cannot be done, and what to do about it, in words for the panel."""

    def __init__(self, reason: str, remedy: str = "", edits: tuple[int, ...] = ()) -> None:
        super().__init__(f"{reason} {remedy}".strip())
        self.reason = reason
        self.remedy = remedy
        # The rows of the list of edits that are to blame.
        self.edits = edits
