"""The jobs on one problem.

Each releases the GIL, and runs on `threads` threads of its own: by default, one for each core.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._inputs import ProblemLike, read_problem
from ._results import Audit, Result, Validation


class Session:
    """A series of edits of one clip, each of which starts from the last result.

    A small change then takes a few iterations. Its motion is near that of `ballon.edit`, but not the same.
    """

    def __init__(self) -> None:
        self._native = _native.Session()

    def edit(
        self,
        problem: ProblemLike,
        *,
        refine: bool = True,
        time_limit: float | None = None,
        progress: Callable[[str, int, float], object] | None = None,
        threads: int | None = None,
    ) -> Result:
        """As `ballon.edit`. A solve that fails or is interrupted leaves the last result to start from."""
        return Result(self._native.edit(read_problem(problem), refine, time_limit, progress, threads))


def edit(
    problem: ProblemLike,
    *,
    refine: bool = True,
    time_limit: float | None = None,
    progress: Callable[[str, int, float], object] | None = None,
    threads: int | None = None,
) -> Result:
    """Edits a clip so that it keeps its style and obeys the physics. An edit that cannot be made is a status.

    Without `refine`, the result is only roughly physical. After about `time_limit` seconds the status is `timed_out`.
    `progress(stage, iteration, violation)` is called on this thread, and an exception from it stops the solve.
    """
    return Session().edit(problem, refine=refine, time_limit=time_limit, progress=progress, threads=threads)


def simulate(
    problem: ProblemLike,
    *,
    solve: bool = True,
    refine: bool = True,
    time_limit: float | None = None,
    progress: Callable[[str, int, float], object] | None = None,
    threads: int | None = None,
) -> Result:
    """Solves a problem without its shoves, then follows the result under servos, shoves included.

    The status is `simulated` or `fell`, unless the solve fails. Without `solve`, the clip is followed as captured.
    The other options are those of `edit`, and in the stage `simulate`, `progress` counts frames.
    """
    return Result(_native.simulate(read_problem(problem), solve, refine, time_limit, progress, threads))


def adapt(problem: ProblemLike, *, threads: int | None = None) -> Result:
    """Runs the real-time adapter over a clip, frame by frame."""
    return Result(_native.adapt(read_problem(problem), threads))


def audit(
    problem: ProblemLike, *, limits: Mapping[str, float] | None = None, strict: bool = False, threads: int | None = None
) -> Audit:
    """Finds what is physically wrong with a clip.

    It fails if a fault passes one of `limits`, as in `{"slide": 0.02}`, or with `strict` if there is any finding.
    """
    return Audit(_native.audit(read_problem(problem), dict(limits or {}), strict, threads))


@dataclass(frozen=True, kw_only=True)
class Sweep:
    """A force of each size in each direction, for `validate`. What is left out is as in `ballon validate --sweep`."""

    forces: Sequence[float] | None = None
    """Newtons."""
    directions: Sequence[float] | None = None
    """Degrees to the left of forward."""
    at: str | None = None
    """The joint on which it acts."""
    sudden: bool = False
    """Whether it acts only in the middle third of the frames."""
    tolerance: float | None = None
    """The mean joint error that bounds the envelope, in metres."""


def validate(
    problems: ProblemLike | Iterable[ProblemLike],
    *,
    sweep: Sweep | None = None,
    max_error: float | None = None,
    progress: Callable[[int, int], object] | None = None,
    threads: int | None = None,
) -> Validation:
    """Measures the adapter's error against the optimiser, on one problem or on several.

    It passes if every case's mean joint error is within `max_error` metres. `progress(done, total)` counts the cases.
    """
    several = isinstance(problems, Iterable) and not isinstance(problems, str | Mapping)
    given: Any = problems if several else [problems]
    read = [read_problem(problem) for problem in given]
    return Validation(_native.validate(read, sweep, max_error, progress, threads))


def inspect(problem: ProblemLike, *, threads: int | None = None) -> dict[str, Any]:
    """What is understood of a clip or of a robot's file, as `ballon inspect --json` gives it."""
    inspection: dict[str, Any] = json.loads(_native.inspect(read_problem(problem), threads))
    return inspection
