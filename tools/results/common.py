"""Paths, and the pieces that every page of results uses."""

import json
import os
import subprocess
import textwrap
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
RESULTS = ROOT / "results"
BALLON = Path(os.environ.get("BALLON", ROOT / "target/release/ballon"))
SHARED = ROOT.parent / "shared"
PROBLEMS = SHARED / "acceptance/problems"
# The problems that the outside judge of physics, and the CasADi script, can take.
JUDGED = [problem for folder in ("core", "more", "forces") for problem in sorted((PROBLEMS / folder).glob("*.toml"))]
CMU_CREDIT = "The captures are from mocap.cs.cmu.edu, a database funded by NSF EIA-0196217."


@dataclass
class Run:
    code: int
    seconds: float
    megabytes: float


def timed(command: Sequence[str | Path]) -> Run:
    """Runs a whole process, and measures its wall time and its peak resident memory."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Run(process.returncode, time.perf_counter() - began, usage.ru_maxrss / 1024)


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.strip()


def example(name: str) -> Path:
    """The program of an example, which is built if need be. The examples of $BALLON are beside it."""
    if "BALLON" not in os.environ:
        output("cargo", "build", "--release", "--example", name)
    return BALLON.parent / "examples" / name


def report(folder: Path) -> dict[str, Any]:
    parsed: dict[str, Any] = json.loads((folder / "report.json").read_text())
    return parsed


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(str(cell) for cell in line) + " |" for line in lines)


def hardware() -> str:
    info = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.split(":")[1].strip() for line in info if line.startswith("model name")), "unknown processor")
    rust = subprocess.run(["rustc", "--version"], capture_output=True, text=True, check=True).stdout.split()[1]
    return f"{model}, {os.cpu_count()} cores, Linux, Rust {rust}"


def page(name: str, *paragraphs: str) -> None:
    filled = [text if text[0] in "|#![" else textwrap.fill(text, 120, break_on_hyphens=False) for text in paragraphs]
    (RESULTS / f"{name}.md").write_text("\n\n".join(filled) + "\n")
