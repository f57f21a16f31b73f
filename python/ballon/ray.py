"""A batch on a Ray cluster, with a task for each job. It needs the extra `ballon[ray]`."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any

from . import _native
from ._batch import BatchTally
from ._inputs import PlanLike, PlanSource, StrPath, absolute
from .errors import Error, InputError, WorkerError

try:
    import ray
    from ray.exceptions import NodeDiedError, OutOfMemoryError, RayTaskError, WorkerCrashedError
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("ballon.ray needs Ray: install it with `pip install ray`", name="ray") from error

__all__ = ["batch"]

# Tasks that wait keep every CPU busy, and ask the autoscaler for more. The bound keeps a huge plan out of memory.
_TASKS_PER_CPU = 2
_FEWEST_TASKS = 64


def batch(
    plan: PlanLike,
    folder: StrPath,
    *,
    pages: bool = False,
    progress: Callable[[int, int], object] | None = None,
    task_options: Mapping[str, Any] | None = None,
) -> BatchTally:
    """As `ballon.batch`, on the cluster of `ray.init`. Every node must have the plan, the clips and `folder` at the
    same paths.

    A job takes one CPU, and is tried three more times if its worker dies. `task_options` are those of `ray.remote`,
    such as `memory` and `max_retries`. If a job is lost for good, the others are finished and `WorkerError` is raised.
    """
    if not ray.is_initialized():
        raise InputError("ballon.ray.batch", "this process is not connected to Ray", "call ray.init() first")
    source, folder = PlanSource.of(plan), absolute(folder)
    queue = _native.BatchQueue(source.read(), folder)
    # Within a tuple, Ray passes the reference and not its value, so a worker fetches the plan only once.
    setup = (ray.put((source, folder)),)
    task = ray.remote(_run_job).options(**{"name": "ballon", "num_cpus": 1, "max_retries": 3, **(task_options or {})})

    running: dict[ray.ObjectRef[str], str] = {}
    lost: list[str] = []
    try:
        while True:
            most = max(_FEWEST_TASKS, _TASKS_PER_CPU * ray.cluster_resources().get("CPU", 0))
            while len(running) < most and (next_job := queue.next_job()) is not None:
                name, job = next_job
                running[task.remote(setup, job, pages)] = name
            if not running:
                break
            for ended in _wait_for_some(list(running)):
                name = running.pop(ended)
                if (receipt := _receipt(ended)) is None:
                    lost.append(name)
                else:
                    queue.record(receipt)
                if progress is not None:
                    done, total = queue.progress()
                    progress(done + len(lost), total)
    finally:
        for unfinished in running:
            ray.cancel(unfinished)
    tally = BatchTally(**queue.finish())
    if lost:
        raise WorkerError(sorted(lost))
    return tally


def _wait_for_some(tasks: list[ray.ObjectRef[str]]) -> list[ray.ObjectRef[str]]:
    """All that have ended, once one has. A wait takes time in proportion to the tasks, so it must serve many."""
    ray.wait(tasks, num_returns=1)
    ended: list[ray.ObjectRef[str]] = ray.wait(tasks, num_returns=len(tasks), timeout=0)[0]
    return ended


def _receipt(task: ray.ObjectRef[str]) -> str | None:
    """None if the task lost its worker at every attempt."""
    try:
        return ray.get(task)
    except RayTaskError as error:
        if isinstance(error.cause, Error):
            raise error.cause from None
        raise
    except (WorkerCrashedError, NodeDiedError, OutOfMemoryError):
        return None


def _run_job(setup: tuple[ray.ObjectRef[tuple[PlanSource, str]]], job: str, pages: bool) -> str:
    return _worker(setup[0]).run(job, pages)


@functools.lru_cache(maxsize=4)
def _worker(setup: ray.ObjectRef[tuple[PlanSource, str]]) -> _native.BatchWorker:
    source, folder = ray.get(setup)
    return _native.BatchWorker(source.read(), folder)
