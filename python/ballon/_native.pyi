from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict, final, type_check_only

from numpy.typing import NDArray

from ._clip import ClipArrays
from ._inputs import StrPath
from ._jobs import Sweep

__all__ = [
    "VERSION",
    "Audit",
    "BatchQueue",
    "BatchWorker",
    "Clip",
    "Outcome",
    "Plan",
    "Problem",
    "Session",
    "Validation",
    "adapt",
    "audit",
    "batch",
    "inspect",
    "main",
    "simulate",
    "validate",
]

VERSION: str

@final
class Clip:
    @staticmethod
    def from_bytes(
        name: str,
        data: bytes,
        animation: str | None,
        fps: float | None,
        skeleton: bytes | None,
        max_memory: float | None,
    ) -> Clip: ...
    @staticmethod
    def from_arrays(
        name: str,
        names: list[str],
        parents: list[int],
        frame_time: float,
        transforms: tuple[bytes, bytes],
        space: tuple[float, list[float]] | None,
    ) -> Clip: ...
    def to_arrays(self) -> ClipArrays: ...
    def name(self) -> str: ...
    def frames(self) -> int: ...
    def frame_time(self) -> float: ...

@final
class Problem:
    @staticmethod
    def open(path: str) -> Problem: ...
    @staticmethod
    def from_keys(keys: object, folder: str) -> Problem: ...
    def with_clip(self, clip: Clip) -> Problem: ...

@final
class Plan:
    @staticmethod
    def open(path: str) -> Plan: ...
    @staticmethod
    def from_keys(keys: object, folder: str) -> Plan: ...

@final
class Outcome:
    def status(self) -> str: ...
    def has_motion(self) -> bool: ...
    def reason(self) -> str | None: ...
    def warnings(self) -> list[str]: ...
    def iterations(self) -> int: ...
    def motion(self) -> Clip | None: ...
    def arrays(self, export_fps: float | None) -> dict[str, NDArray[Any]] | None: ...
    def report_json(self) -> str: ...
    def summary(self) -> str: ...
    def player_html(self) -> str: ...
    def write(self, folder: StrPath, formats: list[str], export_fps: float | None, gif: bool) -> Path: ...

@final
class Audit:
    def report_json(self) -> str: ...
    def summary(self) -> str: ...
    def player_html(self) -> str: ...
    def write(self, folder: StrPath, gif: bool) -> None: ...

@final
class Validation:
    def report_json(self) -> str: ...
    def summary(self) -> str: ...
    def write(self, folder: StrPath) -> None: ...

@final
class Session:
    def __new__(cls) -> Session: ...
    def edit(
        self,
        problem: Problem,
        refine: bool,
        time_limit: float | None,
        progress: Callable[[str, int, float], object] | None,
        threads: int | None,
    ) -> Outcome: ...

@type_check_only
class Tally(TypedDict):
    solved: int
    failed: int
    errors: int
    kept: int
    warnings: list[str]

@final
class BatchQueue:
    def __new__(cls, plan: Plan, folder: str) -> BatchQueue: ...
    def next_job(self) -> tuple[str, str] | None: ...
    def record(self, receipt: str) -> None: ...
    def progress(self) -> tuple[int, int]: ...
    def finish(self) -> Tally: ...

@final
class BatchWorker:
    def __new__(cls, plan: Plan, folder: str) -> BatchWorker: ...
    def run(self, job: str, pages: bool) -> str: ...

def simulate(
    problem: Problem,
    solve: bool,
    refine: bool,
    time_limit: float | None,
    progress: Callable[[str, int, float], object] | None,
    threads: int | None,
) -> Outcome: ...
def adapt(problem: Problem, threads: int | None) -> Outcome: ...
def audit(problem: Problem, limits: dict[str, float], strict: bool, threads: int | None) -> Audit: ...
def validate(
    problems: list[Problem],
    sweep: Sweep | None,
    max_error: float | None,
    progress: Callable[[int, int], object] | None,
    threads: int | None,
) -> Validation: ...
def inspect(problem: Problem, threads: int | None) -> str: ...
def batch(
    plan: Plan, folder: str, pages: bool, progress: Callable[[int, int], object] | None, threads: int | None
) -> Tally: ...
def main(arguments: list[str]) -> int: ...
