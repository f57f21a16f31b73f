"""The jobs on a robot."""

import html
import json
from pathlib import Path

import numpy as np
import pytest
from support import PROBLEMS, command

import ballon

ROBOT = PROBLEMS / "robots/biped.urdf"


@pytest.fixture(scope="module")
def run() -> ballon.Result:
    return ballon.edit({"clip": "sample:run", "frames": (0, 40), "edit": [{"type": "retarget", "to": ROBOT}]})


def test_inspect_shows_a_robot_as_the_command_does(tmp_path: Path) -> None:
    assert ballon.inspect(ROBOT) == json.loads(command("inspect", ROBOT, "--json").stdout)
    (tmp_path / "cut.urdf").write_text(ROBOT.read_text()[:2000])
    with pytest.raises(ballon.InputError) as raised:
        ballon.inspect(tmp_path / "cut.urdf")
    assert raised.value.origin.endswith("cut.urdf") and raised.value.line is not None


def test_a_retargeted_motion_is_within_the_robots_limits(run: ballon.Result) -> None:
    hinges = ballon.inspect(ROBOT)["robot"]["hinges"]
    assert run.status == "solved"
    assert list(run.arrays["joint_names"]) == [hinge["name"] for hinge in hinges]
    angles = run.arrays["qpos"][:, 7:]
    lower, upper = np.transpose([hinge["range"] for hinge in hinges])
    assert np.all(angles > lower - 0.01) and np.all(angles < upper + 0.01)
    speeds = np.abs(np.diff(angles, axis=0)).max(axis=0) * run.arrays["fps"]
    np.testing.assert_allclose([hinge["peak_speed"] for hinge in run.report["after"]["hinges"]], speeds, atol=0.02)


def test_a_robots_motion_is_audited_against_its_limits(run: ballon.Result, tmp_path: Path) -> None:
    run.write(tmp_path, formats="gmr")
    motion = tmp_path / "motion.gmr.pkl"
    assert ballon.audit({"clip": motion, "robot": {"file": ROBOT}}, limits={"speed": 1}).passed
    slow = {"file": ROBOT, "limit": [{"joints": "left_knee", "speed": 2}]}
    audit = ballon.audit({"clip": motion, "robot": slow}, limits={"speed": 1})
    assert not audit.passed and "left_knee needs" in audit.findings[0]["text"]
    in_memory = ballon.audit({"clip": run.motion, "robot": slow}, limits={"speed": 1})
    assert in_memory.findings[0]["text"] == audit.findings[0]["text"]
    with pytest.raises(ballon.InputError, match=r"\[robot\]"):
        ballon.audit(motion)


def test_a_notebook_draws_the_robots_own_shapes(run: ballon.Result) -> None:
    page = html.unescape(run._repr_html_())
    scene = json.loads(page.split('<script type="application/json">')[1].split("</script>")[0])
    # Its head is a ball of 180 mm.
    assert {"count": 2, "width": 180, "side": 2} in scene["strokes"]
