"""The exceptions. Each can be pickled, so it comes back whole from another process."""

from pathlib import Path


class Error(Exception):
    """The base of ballon's exceptions. An edit that cannot be made is a `Result.status`, and raises nothing."""


class InputError(Error, ValueError):
    """A clip, a problem or an argument is missing, broken or out of range."""

    origin: str
    """The file, the argument or the key that holds the fault, as in `problem.edit[0].value`."""
    line: int | None
    """The line in that file, counted from 1."""
    message: str
    """What is wrong."""
    remedy: str
    """What to do about it."""

    def __init__(self, origin: str, message: str, remedy: str, line: int | None = None, text: str = "") -> None:
        super().__init__(origin, message, remedy, line, text)
        self.origin = origin
        self.line = line
        self.message = message
        self.remedy = remedy
        self._text = text or f"{origin}: {message}\n  = help: {remedy}"

    def __str__(self) -> str:
        return self._text


class OutputError(Error, OSError):
    """An output could not be written. `errno` is the system's code, if it gave one."""

    path: Path
    """The file or the folder."""

    def __init__(self, text: str, path: Path, errno: int | None) -> None:
        super().__init__(text)
        self.args = (text, path, errno)
        self.path = path
        self.errno = errno

    def __str__(self) -> str:
        return str(self.args[0])


class NoMotionError(Error):
    """Arrays were asked of a result that has no valid motion."""

    status: str
    reason: str | None

    def __init__(self, status: str, reason: str | None) -> None:
        super().__init__(status, reason)
        self.status = status
        self.reason = reason

    def __str__(self) -> str:
        return f"there is no valid motion ({self.status}): {self.reason}"


class WorkerError(Error):
    """Some jobs of a batch on Ray lost their worker at every attempt. The others are done and summarised."""

    jobs: list[str]
    """The names of their folders."""

    def __init__(self, jobs: list[str]) -> None:
        super().__init__(jobs)
        self.jobs = jobs

    def __str__(self) -> str:
        return (
            f"the worker died at every attempt in {len(self.jobs)} of the jobs, such as {self.jobs[0]}\n"
            "  = help: run the batch again; if memory ran out, reserve more for each job with `task_options`"
        )


class InternalError(Error, RuntimeError):
    """A fault in ballon itself, or threads that could not be started."""
