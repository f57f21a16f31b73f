"""Runs one job at a time, a little in each turn of Blender's event loop, and stops it when its data may be gone."""

import atexit
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import bpy
from bpy.app.handlers import persistent
from bpy.types import Object, Scene

from . import jobs
from .common import Refusal, Steps

Work = Callable[[jobs.Session], Steps[str]]

SECONDS_IN_A_TURN = 0.02
# In the other modes, an undo step holds only the mesh or the bones that are being edited.
MODES = ("OBJECT", "POSE")


class Job:
    def __init__(self, work: Work, rig: Object, scene: Scene) -> None:
        self.progress = "Starting"
        self._began = time.monotonic()
        self.is_stopped = False
        self._rig = rig
        self._bones = _bones(rig)
        self._steps = self._in_folder(work, scene)

    @property
    def caption(self) -> str:
        return f"{time.monotonic() - self._began:.0f} s: {self.progress}"

    def _in_folder(self, work: Work, scene: Scene) -> Steps[str]:
        jobs.check(self._rig)
        with tempfile.TemporaryDirectory(prefix="ballon-") as folder:
            return (yield from work(jobs.Session(self._rig, scene, Path(folder))))

    def advance(self) -> str | None:
        """Works for one turn. At the job's end, says what it did."""
        deadline = time.monotonic() + SECONDS_IN_A_TURN
        try:
            if not self._rig.users_collection:
                raise ReferenceError
            if _bones(self._rig) != self._bones:
                raise Refusal("The armature's bones changed while ballon worked.", "Try again.")
            while time.monotonic() < deadline:
                self.progress = next(self._steps)
        except StopIteration as end:
            return str(end.value)
        except ReferenceError:
            raise Refusal("The armature or its action was deleted while ballon worked.") from None
        except OSError as error:
            remedy = f"Check that there is room in {tempfile.gettempdir()}."
            raise Refusal(f"A temporary file cannot be used: {error.strerror}.", remedy) from error
        return None

    def stop(self) -> None:
        """Ends ballon, and removes the temporary files."""
        self.is_stopped = True
        self._steps.close()


def _bones(rig: Object) -> list[tuple[str, str]]:
    return [(bone.name, bone.parent.name if bone.parent else "") for bone in rig.pose.bones]


@dataclass
class Status:
    """It is not saved, so a failure leaves the file as it was."""

    job: Job | None = None
    refusal: Refusal | None = None
    # The names of the armature and of the source action that were refused.
    refused: tuple[str, str] = ("", "")


status = Status()


def stop() -> None:
    if status.job:
        status.job.stop()
    status.job = None


@persistent
def _forget(*_arguments: object) -> None:
    """Undo and loading free every data-block that a job holds."""
    stop()
    status.refusal = None


def _handlers() -> tuple[list[Callable[..., None]], ...]:
    return bpy.app.handlers.undo_pre, bpy.app.handlers.redo_pre, bpy.app.handlers.load_pre


def register() -> None:
    for handlers in _handlers():
        handlers.append(_forget)
    atexit.register(stop)


def unregister() -> None:
    _forget()
    atexit.unregister(stop)
    for handlers in _handlers():
        handlers.remove(_forget)
