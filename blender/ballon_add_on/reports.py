"""What ballon said, in words for the panel."""

import re

from . import wording
from .common import Json, Refusal
from .problem import Problem
from .program import Completed

# The figures of report.json that the panel shows: each one's label, unit, factor to that unit, and decimals.
FIGURES = {
    "duration": ("Duration", "s", 1, 2),
    "longest_flight": ("Flight", "s", 1, 2),
    "peak_force_body_weights": ("Peak Force", "BW", 1, 1),
    "foot_slide": ("Foot Slide", "cm", 100, 1),
    "residual_force_percent": ("Force Error", "%", 1, 1),
}
# An edit's place in a message. The group is its line.
PLACE = r"(?:`\w+` at )?problem\.json:(\d+)(?::\d+)?"


def refusal(completed: Completed, problem: Problem) -> Refusal:
    """Why a run failed, with each line of the problem file replaced by the edit that is on it."""
    error = re.search(r"^error: (.*)", completed.stderr, re.MULTILINE)
    if not error:
        return Refusal(
            f"ballon stopped with the status {completed.status}, and gave no reason.",
            "Check that the computer has free memory and disk space, and try again.",
        )
    remedy = re.search(r"^[ =]*help: (.*)", completed.stderr[error.end() :], re.MULTILINE)
    lines = problem.lines()
    blamed = [lines[int(line) - 1][1] for line in re.findall(PLACE, error[1])]
    rows = tuple(entry.row for entry in blamed if entry and entry.row is not None)
    return Refusal(_said(error[1], problem), _said(remedy[1], problem) if remedy else "", rows)


def _said(text: str, problem: Problem) -> str:
    lines = problem.lines()

    def title(place: re.Match[str]) -> str:
        entry = lines[int(place[1]) - 1][1]
        return entry.title if entry else "the settings"

    return wording.sentence(re.sub(PLACE, title, text))


def warnings(report: Json, problem: Problem) -> list[str]:
    return [_said(warning, problem) for warning in report["warnings"]]


def figures(report: Json) -> list[tuple[str, str]]:
    """Each figure's label, and its change from the source to the result."""
    rows = []
    for key, (label, unit, factor, decimals) in FIGURES.items():
        before, after = (f"{factor * report[side][key]:.{decimals}f}" for side in ("before", "after"))
        rows.append((label, f"{before} → {after} {unit}"))
    return rows
