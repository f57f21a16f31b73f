"""What the tests share."""

import subprocess
import sys
from pathlib import Path
from typing import Any

PROBLEMS = Path(__file__).parents[2] / "problems"
COMMAND = [sys.executable, "-m", "ballon"]


def run_in(gravity: object) -> dict[str, Any]:
    return {"clip": "sample:run", "edit": [{"type": "gravity", "value": gravity}]}


def command(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=300)


def files(folder: Path) -> dict[Path, bytes]:
    """Every file under `folder`, hidden ones too."""
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
