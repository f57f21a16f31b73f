"""Each job, and what it returns."""

import json
import threading
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
from support import PROBLEMS, command, run_in

import ballon


def test_the_arrays_are_those_of_the_commands_npz(moon: ballon.Result, tmp_path: Path) -> None:
    assert command("edit", "sample:run", "--gravity", "moon", "--format", "npz", "--out", tmp_path).returncode == 0
    assert (moon.status, moon.ok, moon.reason) == ("solved", True, None)
    with np.load(tmp_path / "motion.npz") as written:
        assert list(moon.arrays) == list(written)
        for key, array in moon.arrays.items():
            assert array.flags.writeable and (array.dtype, array.shape) == (written[key].dtype, written[key].shape)
            np.testing.assert_array_equal(array, written[key], err_msg=key)
    assert moon.report["after"] == json.loads((tmp_path / "report.json").read_text())["after"]


def test_write_takes_the_commands_options(moon: ballon.Result, tmp_path: Path) -> None:
    assert moon.write(tmp_path, formats=["npz", "MJCF"], export_fps=50) == tmp_path / "motion.bvh"
    assert (tmp_path / "motion.xml").exists()
    with np.load(tmp_path / "motion.npz") as written:
        assert written["fps"] == 50
        np.testing.assert_array_equal(written["qpos"], moon.arrays_at(50)["qpos"])
    assert ballon.inspect(tmp_path / "problem.toml")["clip"] == "sample:run"


def test_a_dict_takes_numpy_values_paths_and_none(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(PROBLEMS)
    character = {"mass": np.float32(55), "body": None}
    seen = ballon.inspect({"clip": Path("clips/run.bvh"), "frames": np.array([2, 40]), "character": character})
    printed = command("inspect", "clips/run.bvh", "--frames", "2:40", "--mass", "55", "--json").stdout
    assert seen["mass"] == 55 and seen == json.loads(printed)


def test_an_edit_that_cannot_be_made_is_a_status(tmp_path: Path) -> None:
    result = ballon.edit(run_in("moon"), time_limit=1e-6)
    assert (result.status, result.ok, result.motion) == ("timed_out", False, None)
    with pytest.raises(ballon.NoMotionError, match="time limit"):
        _ = result.arrays
    assert result.write(tmp_path).name == "failed.bvh"


def test_a_session_starts_from_its_last_result() -> None:
    session = ballon.Session()
    calls = []
    cold = session.edit(run_in(5.0), progress=lambda stage, *_: calls.append((stage, threading.current_thread())))
    warm = session.edit(run_in(5.1))
    assert warm.ok and 2 * warm.iterations < cold.iterations
    assert calls[0][0] == "fit" and {thread for _, thread in calls} == {threading.current_thread()}


def test_a_result_is_audited_in_memory(moon: ballon.Result, tmp_path: Path) -> None:
    on_the_moon = ballon.audit({**run_in("moon"), "clip": moon.motion}, limits={"fall": 1})
    on_earth = ballon.audit(moon.motion, limits={"fall": 1})
    assert on_the_moon.passed and not on_earth.passed
    assert on_earth.findings[0]["text"] in str(on_earth)
    on_earth.write(tmp_path)
    assert json.loads((tmp_path / "report.json").read_text()) == on_earth.report


def test_a_clip_goes_through_arrays() -> None:
    clip = ballon.Clip.from_bytes("run.bvh", (PROBLEMS / "clips/run.bvh").read_bytes())
    arrays = clip.to_arrays()
    assert arrays["parents"][0] == -1 and arrays["rotations"].shape == (clip.frames, len(arrays["names"]), 4)
    # Arrays from other libraries are often of single precision, and in another order in memory.
    rotations = np.asfortranarray(arrays["rotations"], dtype=np.float32)
    copy = ballon.Clip.from_arrays(**{**arrays, "rotations": rotations, "parents": np.array(arrays["parents"])})
    np.testing.assert_allclose(copy.to_arrays()["translations"], arrays["translations"])
    assert ballon.inspect(copy)["flights"] == ballon.inspect("sample:run")["flights"] != []


def test_adapt_and_validate(tmp_path: Path) -> None:
    pushed = {"clip": "sample:stand", "frames": (0, 30)}
    force = {"type": "force", "at": "chest", "force": {"forward": 60}}
    assert ballon.adapt({**pushed, "edit": [force]}).status == "approximate"

    counts = []
    sweep = ballon.Sweep(forces=np.array([30, 60]), directions=[0])
    validation = ballon.validate(pushed, sweep=sweep, max_error=1e-6, progress=lambda *count: counts.append(count))
    assert [case["newtons"] for case in validation.report["cases"]] == [30, 60]
    assert validation.passed is False and sorted(counts) == [(1, 2), (2, 2)]
    validation.write(tmp_path)
    assert json.loads((tmp_path / "report.json").read_text()) == validation.report


def test_simulate_follows_a_motion_or_falls(tmp_path: Path) -> None:
    stand = {"clip": "sample:stand", "frames": (0, 90)}
    stages = set()
    followed = ballon.simulate(stand, progress=lambda stage, *_: stages.add(stage))
    assert followed.status == "simulated" and followed.report["simulation"]["mean_error"] < 0.03
    assert {"refine", "simulate"} <= stages and len(followed.arrays["body_position"]) == 91

    shove = {"type": "shove", "at": "chest", "force": {"forward": 3000}, "frames": (10, 22)}
    fallen = ballon.simulate({**stand, "edit": [shove]}, solve=False)
    assert (fallen.status, fallen.ok, fallen.iterations) == ("fell", False, 0)
    assert fallen.write(tmp_path).name == "failed.bvh"


class Tags(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.found: list[tuple[str, dict[str, str | None]]] = []
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found.append((tag, dict(attrs)))


def test_a_notebook_gets_the_player_in_a_sandboxed_frame(moon: ballon.Result) -> None:
    for shown in [moon, ballon.audit("sample:run")]:
        [(tag, attributes)] = Tags(shown._repr_html_()).found
        assert (tag, attributes["sandbox"]) == ("iframe", "allow-scripts")
        assert {"canvas", "script"} <= {tag for tag, _ in Tags(attributes["srcdoc"]).found}
