"""Threads, signals and `fork`."""

import multiprocessing
import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytest
from support import COMMAND, run_in

import ballon

pytestmark = pytest.mark.skipif(os.name != "posix", reason="they need fork and POSIX signals")

ENDLESS = 10_000


@pytest.fixture(autouse=True)
def as_at_a_terminal() -> Iterator[None]:
    """A shell's background job ignores SIGINT, and Python then installs no handler."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


class Stop(Exception):
    pass


def stop(*_: object) -> None:
    raise Stop


def finished_jobs(folder: Path) -> list[Path]:
    return list(folder.glob("run-*/motion.bvh"))


def test_another_thread_runs_during_a_job_and_ctrl_c_stops_it(tmp_path: Path) -> None:
    def press_ctrl_c() -> None:
        while not finished_jobs(tmp_path):
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=press_ctrl_c, daemon=True).start()
    plan = {"clips": "sample:run", "character": {"mass": {"from": 50, "to": 90, "steps": 100}}}
    with pytest.raises(KeyboardInterrupt):
        ballon.batch(plan, tmp_path, threads=1)
    assert 0 < len(finished_jobs(tmp_path)) < 100
    assert not list(tmp_path.glob(".run-*"))


def test_an_exception_from_progress_stops_the_solve(moon: ballon.Result) -> None:
    session = ballon.Session()
    with pytest.raises(Stop):
        session.edit(run_in("moon"), progress=stop)
    # Had it run to its end, this would start from its result.
    assert session.edit(run_in("moon")).iterations == moon.iterations


def test_an_exception_from_progress_stops_a_validation() -> None:
    sweep = ballon.Sweep(forces=range(ENDLESS), directions=[0])
    with pytest.raises(Stop):
        ballon.validate({"clip": "sample:stand", "frames": [0, 20]}, sweep=sweep, progress=stop)


def solve_in_child(gravity: str) -> np.ndarray:
    result = ballon.edit(run_in(gravity), threads=2)
    assert result.report["status"] == "solved"
    return result.arrays["body_position"]


def test_a_forked_child_solves_after_its_parent(moon: ballon.Result) -> None:
    expected = moon.arrays["body_position"]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        np.testing.assert_array_equal(pool.apply_async(solve_in_child, ["moon"]).get(timeout=120), expected)
        with pytest.raises(ballon.InputError) as raised:
            pool.apply_async(solve_in_child, ["pluto"]).get(timeout=120)
    assert raised.value.origin == "problem.edit[0].value"


def test_the_command_ends_on_ctrl_c() -> None:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "ui", "--no-open"], **pipes) as server:
        try:
            assert server.stdout.readline().startswith("http://127.0.0.1:")
            server.send_signal(signal.SIGINT)
            assert server.wait(timeout=60) == -signal.SIGINT
            assert "Traceback" not in server.stderr.read()
        finally:
            server.kill()
