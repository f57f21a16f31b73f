"""How near edits come to the actor's own takes, and what effort and the simplified characters add to that."""

import re
import subprocess
import sys
import time
import tomllib
from pathlib import Path

from common import BALLON, CMU_CREDIT, PROBLEMS, SHARED, page, table

WAYS = {"default": "", "`--no-simplify`": " --no-simplify"}


def judged(judge: str, problems: list[Path], flags: str = "") -> str:
    command: list[str | Path] = [sys.executable, "-B", SHARED / "acceptance" / judge, "--verbose"]
    return subprocess.run(
        [*command, "--run", f"'{BALLON}' edit{flags}", *problems], capture_output=True, text=True
    ).stdout


def problems_in(*folders: str) -> list[Path]:
    return [problem for folder in folders for problem in sorted((PROBLEMS / folder).glob("*.toml"))]


def without_effort(problem: Path, scratch: Path) -> Path:
    text = problem.read_text()
    clip = tomllib.loads(text)["clip"]
    folder = clip.rsplit("/", 1)[0]
    text = text.replace(folder, str((problem.parent / folder).resolve()))
    (scratch / problem.name).write_text(text + '\n[[edit]]\ntype = "effort"\namount = 0\n')
    return scratch / problem.name


def passes(text: str) -> int:
    return len(re.findall(r"^ok ", text, re.MULTILINE))


def closed(text: str) -> str:
    return "".join(re.findall(r"(-?\d+%) of the gap", text))


def write(scratch: Path) -> None:
    twins = problems_in("twins")
    usual, least = judged("twins.py", twins), judged("twins.py", [without_effort(own, scratch) for own in twins])
    gaps = [re.findall(r"gap to the twin: (\S+)", text) for text in (least, usual)]
    ways = []
    for name, flags in WAYS.items():
        began = time.perf_counter()
        paper, forces = (judged("judge.py", problems_in(*own), flags) for own in (["core", "more"], ["forces"]))
        shots, pairs = judged("shots.py", problems_in("shots"), flags), judged("twins.py", twins, flags)
        ways.append(
            [name, *map(passes, [paper, forces, shots, pairs]), closed(pairs), f"{time.perf_counter() - began:.0f}"]
        )
    page(
        "performance",
        "# Edits against real takes",
        f"Made by `python tools/results performance`. {CMU_CREDIT}",
        "Each of eight edits takes one capture toward another by the same actor: a jump made longer, a walk made "
        "faster. An outside judge sums the differences from that take in the pelvis's height, the trunk's pitch, the "
        "arms' swing, the knees' bend and the peak force, each over its own scale. The powers by which effort "
        "scales a motion were tuned on these same eight edits, which are four pairs of takes of one actor, both ways.",
        f"The edits close **{closed(usual)}** of the gap. With `effort` 0 they close {closed(least)}.",
        table(["edit", "gap with no effort", "gap"], zip((own.stem for own in twins), *gaps, strict=True)),
        "## What the simplified characters add",
        "Problems that pass their judges, with the simplified character's edit and without it. The seconds are for "
        "all 44, and include the judges' own.",
        table(["", "the paper's 20", "6 forces", "10 shots", "8 twins", "gap closed", "seconds"], ways),
    )
