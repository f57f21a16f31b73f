"""A batch on a local Ray, against `ballon batch`."""

import contextlib
import importlib
import json
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil
import pytest
from support import PROBLEMS, command, files

import ballon

RayBatch = Callable[..., ballon.BatchTally]

# Two clips in three gravities, and three jobs whose clip is missing.
PLAN = {
    "clips": ["takes/*.bvh", "absent.bvh"],
    "frames": [0, 50],
    "formats": ["npz"],
    "edit": [{"type": "gravity", "value": {"each": [8.0, 9, "earth"]}}],
}


@pytest.fixture(scope="module")
def ray_batch(tmp_path_factory: pytest.TempPathFactory) -> Iterator[RayBatch]:
    """`ballon.ray.batch`, on a Ray that contacts nothing but loopback."""
    # Even with usage reports off, Ray asks the clouds' metadata servers where it runs, unless this file says so.
    home = tmp_path_factory.mktemp("home")
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # On every system, this binds Ray to loopback and stops it from probing a public address for the node's own.
        # Ray reads it when it is imported.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        ray = importlib.import_module("ray")
        batch = importlib.import_module("ballon.ray").batch
        assert ray.util.get_node_ip_address() == "127.0.0.1"
        with pytest.raises(ballon.InputError, match=r"ray\.init"):
            batch(PLAN, home)
        ray.init(address="local", num_cpus=2, num_gpus=0, include_dashboard=False, object_store_memory=100 << 20)
        try:
            yield batch
        finally:
            ray.shutdown()


@pytest.fixture(scope="module")
def plan(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The plan's file. Beside it are its clips and, in `command`, what `ballon batch` makes of it."""
    path = tmp_path_factory.mktemp("batch") / "plan.json"
    path.write_text(json.dumps(PLAN))
    path.with_name("takes").mkdir()
    for name in ["run.bvh", "stand.bvh"]:
        shutil.copy(PROBLEMS / "clips" / name, path.with_name("takes"))
    assert command("batch", path, "--out", path.with_name("command")).stdout.startswith("6 solved")
    return path


def kill_a_busy_worker() -> None:
    """Ray's processes descend from this one, and a worker has its task's name as its title."""

    def is_busy(process: psutil.Process) -> bool:
        return process.cmdline()[:1] == ["ray::ballon"]

    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if is_busy(process):
                    process.suspend()
                    if is_busy(process):
                        return process.kill()
                    process.resume()
    pytest.fail("no worker was busy")


def killing_once() -> Callable[[int, int], None]:
    """A progress callback. It kills when the jobs with no clip, which come first and end at once, are done."""
    return lambda done, _: kill_a_busy_worker() if done == 3 else None


def test_a_killed_workers_job_is_run_again(ray_batch: RayBatch, plan: Path) -> None:
    folder = plan.with_name("retried")
    tally = ray_batch(plan, folder, progress=killing_once())
    assert (tally.solved, tally.failed, tally.errors) == (6, 0, 3)
    assert files(folder) == files(plan.with_name("command"))


def test_a_job_that_is_lost_is_named_and_done_by_the_next_run(ray_batch: RayBatch, plan: Path) -> None:
    folder = plan.with_name("resumed")
    with pytest.raises(ballon.WorkerError) as raised:
        ray_batch(plan, folder, progress=killing_once(), task_options={"max_retries": 0})
    assert raised.value.jobs[0] in (plan.with_name("command") / "summary.csv").read_text()
    assert (folder / "summary.csv").exists()
    tally = ray_batch(plan, folder)
    assert tally.solved == 6 and tally.kept >= 6 - len(raised.value.jobs)
    assert files(folder) == files(plan.with_name("command"))


def test_a_dict_names_the_jobs_of_its_file(ray_batch: RayBatch, plan: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    folder = shutil.copytree(plan.with_name("command"), plan.with_name("copied"))
    # The workers stay in the directory in which Ray was started.
    monkeypatch.chdir(plan.parent)
    counts = []
    tally = ray_batch(PLAN, "copied", progress=lambda *count: counts.append(count))
    assert tally == ballon.batch(PLAN, folder) == ballon.BatchTally(solved=6, failed=0, errors=3, kept=6, warnings=[])
    assert counts == [(done, 9) for done in range(1, 10)]


def test_a_workers_error_keeps_its_type(ray_batch: RayBatch, plan: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    import ray

    folder = plan.with_name("unshared")
    put = ray.put

    def hide_folder_and_put(value: object) -> object:
        shutil.rmtree(folder)
        return put(value)

    monkeypatch.setattr(ray, "put", hide_folder_and_put)
    with pytest.raises(ballon.InputError, match="does not find the batch's folder") as raised:
        ray_batch(plan, folder)
    assert type(raised.value) is ballon.InputError and raised.value.origin == str(folder)


@pytest.mark.usefixtures("ray_batch")
def test_ray_has_only_loopback_sockets() -> None:
    addresses = set()
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            addresses |= {end.ip for socket in process.net_connections() for end in [socket.laddr, socket.raddr] if end}
    assert addresses and addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
