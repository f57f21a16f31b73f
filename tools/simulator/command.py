"""Runs the release build, or $BALLON."""

import os
import subprocess
import sys
from pathlib import Path

BALLON = os.environ.get("BALLON", Path(__file__).resolve().parents[2] / "target/release/ballon")


def ballon(*words: str | Path) -> None:
    done = subprocess.run([BALLON, *words], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"ballon {' '.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")
