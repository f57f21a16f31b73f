"""A batch on this machine."""

from collections.abc import Callable
from dataclasses import dataclass

from . import _native
from ._inputs import PlanLike, PlanSource, StrPath, absolute


@dataclass(frozen=True)
class BatchTally:
    """How the jobs of a batch ended. The folder's `summary.csv` has a row for each."""

    solved: int
    """The number that have a motion."""
    failed: int
    """The number for which no valid motion was found."""
    errors: int
    """The number with bad input. The next run tries them again."""
    kept: int
    """How many of the solved and the failed an earlier run did."""
    warnings: list[str]


def batch(
    plan: PlanLike,
    folder: StrPath,
    *,
    pages: bool = False,
    progress: Callable[[int, int], object] | None = None,
    threads: int | None = None,
) -> BatchTally:
    """Runs the jobs of `plan` that `folder` does not yet hold, one on each thread, as `ballon batch` does.

    `pages` adds each job's `report.html`, and `progress(done, total)` counts the jobs.
    """
    return BatchTally(**_native.batch(PlanSource.of(plan).read(), absolute(folder), pages, progress, threads))
