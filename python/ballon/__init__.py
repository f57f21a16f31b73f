"""A physically based motion editor.

>>> import ballon
>>> result = ballon.edit({"clip": "sample:run", "edit": [{"type": "gravity", "value": "moon"}]})
>>> result.status
'solved'
>>> result.arrays["body_position"].ndim
3
"""

from . import _native
from ._batch import BatchTally, batch
from ._clip import Clip, ClipArrays
from ._inputs import PlanLike, ProblemLike
from ._jobs import Session, Sweep, adapt, audit, edit, inspect, simulate, validate
from ._results import Audit, Result, Validation
from .errors import Error, InputError, InternalError, NoMotionError, OutputError, WorkerError

__version__ = _native.VERSION

__all__ = [
    "Audit",
    "BatchTally",
    "Clip",
    "ClipArrays",
    "Error",
    "InputError",
    "InternalError",
    "NoMotionError",
    "OutputError",
    "PlanLike",
    "ProblemLike",
    "Result",
    "Session",
    "Sweep",
    "Validation",
    "WorkerError",
    "adapt",
    "audit",
    "batch",
    "edit",
    "inspect",
    "simulate",
    "validate",
]
