"""What the jobs return."""

import html
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from . import _native
from ._clip import Clip
from ._inputs import StrPath
from .errors import NoMotionError


def _framed(page: str) -> str:
    """In a frame of its own, a page's styles and script meet neither the notebook's nor another result's."""
    return (
        f'<iframe title="The motion" sandbox="allow-scripts" srcdoc="{html.escape(page)}" '
        'style="width: 100%; height: 660px; border: 0"></iframe>'
    )


class Result:
    """What `edit`, `simulate` or `adapt` found. `str` gives a summary, and a notebook shows its player.

    The arrays, the report and the motion are each made when they are first read.
    """

    def __init__(self, native: _native.Outcome) -> None:
        self._native = native
        # Before Python 3.12, `functools.cached_property` has one lock for all instances, so threads would take turns.
        self._arrays: dict[str, NDArray[Any]] | None = None
        self._report: dict[str, Any] | None = None
        self._motion: Clip | None = None

    @property
    def status(self) -> str:
        """The word of `report.json`, such as `solved`, `approximate` or `infeasible`."""
        return self._native.status()

    @property
    def ok(self) -> bool:
        """Whether there is a valid motion."""
        return self._native.has_motion()

    @property
    def reason(self) -> str | None:
        """Why there is no valid motion."""
        return self._native.reason()

    @property
    def warnings(self) -> list[str]:
        return self._native.warnings()

    @property
    def iterations(self) -> int:
        """The solver's, over all stages."""
        return self._native.iterations()

    @property
    def arrays(self) -> dict[str, NDArray[Any]]:
        """All that `numpy.load` finds in `motion.npz`. Raises `NoMotionError` unless `ok`."""
        if self._arrays is None:
            self._arrays = self.arrays_at(None)
        return self._arrays

    def arrays_at(self, export_fps: float | None) -> dict[str, NDArray[Any]]:
        """New arrays at this many frames a second, or with None at the motion's own rate."""
        arrays = self._native.arrays(export_fps)
        if arrays is None:
            raise NoMotionError(self.status, self.reason)
        return arrays

    @property
    def report(self) -> dict[str, Any]:
        """The content of `report.json`."""
        if self._report is None:
            self._report = json.loads(self._native.report_json())
        return self._report

    @property
    def motion(self) -> Clip | None:
        """The motion as a clip, to edit or audit again, if there is one. It carries no mass and no edits.

        Nor does it carry its robot, whose file must be given again as the `file` of `robot`.
        """
        if self._motion is None and (native := self._native.motion()) is not None:
            self._motion = Clip(native)
        return self._motion

    def write(
        self, folder: StrPath, *, formats: str | Iterable[str] = (), export_fps: float | None = None, gif: bool = False
    ) -> Path:
        """Writes the command's output folder, and gives the path of the motion. The options are its flags."""
        names = formats.split(",") if isinstance(formats, str) else list(formats)
        return self._native.write(folder, names, export_fps, gif)

    def __str__(self) -> str:
        return self._native.summary()

    def __repr__(self) -> str:
        return f"<ballon.Result: {self.status}>"

    def _repr_html_(self) -> str:
        return _framed(self._native.player_html())


class Audit:
    """What `audit` found. `str` gives a summary, and a notebook shows its player."""

    report: dict[str, Any]
    """The content of `report.json`."""

    def __init__(self, native: _native.Audit) -> None:
        self._native = native
        self.report = json.loads(native.report_json())

    @property
    def passed(self) -> bool:
        """Whether the clip is within every limit that was set."""
        return bool(self.report["passed"])

    @property
    def findings(self) -> list[dict[str, Any]]:
        """The report's findings, worst first."""
        return list(self.report["findings"])

    @property
    def warnings(self) -> list[str]:
        return list(self.report["warnings"])

    def write(self, folder: StrPath, *, gif: bool = False) -> None:
        """Writes the command's output folder."""
        self._native.write(folder, gif)

    def __str__(self) -> str:
        return self._native.summary()

    def __repr__(self) -> str:
        return f"<ballon.Audit: {'passed' if self.passed else 'failed'}, findings: {len(self.findings)}>"

    def _repr_html_(self) -> str:
        return _framed(self._native.player_html())


class Validation:
    """What `validate` found. `str` gives a table of the errors."""

    report: dict[str, Any]
    """The content of `report.json`."""

    def __init__(self, native: _native.Validation) -> None:
        self._native = native
        self.report = json.loads(native.report_json())

    @property
    def passed(self) -> bool | None:
        """Whether every case is within `max_error`, or None if that was not given."""
        passed: bool | None = self.report.get("passed")
        return passed

    def write(self, folder: StrPath) -> None:
        """Writes the command's output folder."""
        self._native.write(folder)

    def __str__(self) -> str:
        return self._native.summary()

    def __repr__(self) -> str:
        return f"<ballon.Validation, cases: {len(self.report['cases'])}>"
