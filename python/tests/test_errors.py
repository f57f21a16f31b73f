"""Bad input, and the exceptions."""

import errno
import pickle
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from support import command, run_in

import ballon

LOOP: dict[str, object] = {"clip": "sample:run"}
LOOP["character"] = LOOP


def one_joint(**changes: object) -> ballon.Clip:
    arrays = {"names": ["hips"], "parents": [-1], "frame_time": 0.1}
    transforms = {"translations": np.zeros((2, 1, 3)), "rotations": np.tile([1, 0, 0, 0], (2, 1, 1))}
    return ballon.Clip.from_arrays(**{**arrays, **transforms, **changes})


@pytest.mark.parametrize(
    ("call", "origin", "words"),
    [
        (lambda: ballon.edit(run_in("mooon")), "problem.edit[0].value", "did you mean `moon`"),
        (lambda: ballon.edit(run_in(float("nan"))), "problem.edit[0].value", "cannot be NaN"),
        (lambda: ballon.edit(run_in(10**400)), "problem.edit[0].value", "cannot be inf"),
        (lambda: ballon.edit(run_in({1, 2})), "problem.edit[0].value", "type set"),
        (lambda: ballon.edit(run_in(one_joint())), "problem.edit[0].value", "in memory"),
        (lambda: ballon.edit({"clip": "sample:run", "edits": []}), "problem.edits", "did you mean `edit`"),
        (lambda: ballon.edit({"clip": "absent.bvh"}), "problem.clip", "cannot read"),
        (lambda: ballon.edit({"clip": "\udc80.bvh"}), "problem.clip", "Unicode"),
        (lambda: ballon.edit({}), "problem", "has no `clip`"),
        (lambda: ballon.edit(LOOP), "problem" + 32 * ".character" + ".clip", "holds itself"),
        (lambda: ballon.edit("sample:run", threads=0), "threads", "1 to 1024"),
        (lambda: ballon.edit("sample:run", time_limit=-1), "time_limit", "above 0"),
        (lambda: ballon.audit("sample:run", limits={"slid": 1}), "limits", "did you mean `slide`"),
        (lambda: ballon.audit("sample:run", limits={"slide": -1}), "limits", "0 or more"),
        (lambda: ballon.validate([]), "the validation", "no case"),
        (lambda: ballon.batch({"clips": "sample:run", "samples": 0}, "unused"), "plan.samples", "cannot be 0"),
        (lambda: ballon.Clip.from_bytes("empty.bvh", b""), "empty.bvh", "help"),
        (lambda: one_joint(rotations=np.zeros((2, 4))), "rotations", "(frames, 1, 4)"),
        (lambda: one_joint(translations="none"), "translations", "no array of numbers"),
        (lambda: one_joint(rotations=np.zeros((2, 1, 4))), "clip", "unit quaternion"),
        (lambda: one_joint(parents=[3]), "clip", "after a parent"),
        (lambda: one_joint(up=(0, 0, 1)), "clip", "`metres_per_unit`"),
    ],
)
def test_bad_input_names_its_place(
    call: Callable[[], object], origin: str, words: str, capfd: pytest.CaptureFixture[str]
) -> None:
    with pytest.raises(ballon.InputError) as raised:
        call()
    assert raised.value.origin == origin and words in str(raised.value)
    assert capfd.readouterr() == ("", "")


def test_a_files_error_is_the_commands(tmp_path: Path) -> None:
    path = tmp_path / "problem.toml"
    path.write_text('clip = "sample:run"\nfloor = "low"\n')
    with pytest.raises(ballon.InputError) as raised:
        ballon.edit(path)
    assert (raised.value.origin, raised.value.line) == (str(path), 2)
    assert raised.value.message.startswith("`floor`") and raised.value.remedy.startswith("give a number")
    refused = command("edit", path)
    assert (refused.returncode, refused.stderr) == (2, f"error: {raised.value}\n")


def test_write_refuses_before_it_writes(moon: ballon.Result, tmp_path: Path) -> None:
    with pytest.raises(ballon.InputError, match="did you mean `npz`"):
        moon.write(tmp_path, formats="xml,npzz")
    with pytest.raises(ballon.InputError, match="export_fps"):
        moon.write(tmp_path, export_fps=0)
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(ballon.OutputError) as raised:
        moon.write(tmp_path / ("long" * 100))
    assert raised.value.errno == errno.ENAMETOOLONG and raised.value.path.is_relative_to(tmp_path)


@pytest.mark.parametrize(
    "error",
    [
        ballon.InputError("run.toml", "wrong", "mend it", 3, "the whole text"),
        ballon.OutputError("cannot write", Path("out"), errno.ENOSPC),
        ballon.NoMotionError("infeasible", "too far"),
        ballon.WorkerError(["run-0"]),
        ballon.InternalError("a fault"),
    ],
)
def test_an_exception_survives_pickling(error: ballon.Error) -> None:
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
    assert getattr(copy, "errno", None) == getattr(error, "errno", None)
