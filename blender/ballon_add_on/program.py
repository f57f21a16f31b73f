"""Finds and runs the ballon program."""

import json
import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from .common import Json, Refusal, Steps

REMEDY = "Install ballon, or give its path in the add-on's preferences."
# Keeps Windows from opening a console.
CREATION_FLAGS = getattr(subprocess, "CREATE_NO_WINDOW", 0)
SCHEMA_SECONDS = 10
POLL_SECONDS = 0.005


@dataclass(frozen=True)
class Completed:
    status: int
    stdout: str
    stderr: str


def find(path: str) -> str:
    """The program at `path`. With no path, that on PATH, or else where cargo and pip install it."""
    if path:
        found = shutil.which("ballon", path=path) if os.path.isdir(path) else shutil.which(path)
        if not found:
            raise Refusal(f"ballon was not found: “{path}” is no program.", REMEDY)
    else:
        # A program that is started from the desktop lacks the shell's additions to PATH.
        usual = os.pathsep.join(os.path.expanduser(f"~/{folder}/bin") for folder in (".cargo", ".local"))
        found = shutil.which("ballon") or shutil.which("ballon", path=usual)
        if not found:
            raise Refusal("ballon was not found on PATH.", REMEDY)
    return os.path.abspath(found)


def schema(program: str) -> Json:
    try:
        printed = subprocess.run(
            [program, "schema"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=SCHEMA_SECONDS,
            creationflags=CREATION_FLAGS,
        )
        document: Json = json.loads(printed.stdout)
        document["properties"]["edit"]["items"]["oneOf"]
    except (OSError, subprocess.SubprocessError, ValueError, LookupError, TypeError) as error:
        raise Refusal(f"“{program}” does not answer as ballon does.", REMEDY) from error
    return document


def run(program: str, arguments: list[str], folder: Path, activity: str) -> Steps[Completed]:
    """Runs ballon in `folder`. Closing the generator kills it."""
    # Files never fill up as pipes do, so no thread has to drain them.
    stdout, stderr = folder / "stdout", folder / "stderr"
    with stdout.open("wb") as results, stderr.open("wb") as messages:
        try:
            process = subprocess.Popen(
                [program, *arguments],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=results,
                stderr=messages,
                env={**os.environ, "NO_COLOR": "1"},
                creationflags=CREATION_FLAGS,
            )
        except OSError as error:
            raise Refusal(f"“{program}” cannot be started: {error.strerror}.", REMEDY) from error
    try:
        while process.poll() is None:
            stages = [line.split(",")[0] for line in _text(stderr).splitlines() if ": iteration " in line]
            yield f"{activity} ({stages[-1]})" if stages else activity
            time.sleep(POLL_SECONDS)
    finally:
        process.kill()
        process.wait()
    return Completed(process.returncode, _text(stdout), _text(stderr))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
