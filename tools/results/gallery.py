"""The papers' edits on real captures, each with its picture and its figures."""

import shutil
import subprocess
from pathlib import Path

from common import BALLON, CMU_CREDIT, PROBLEMS, RESULTS, page, report, table
from pictures import svgs

SIDE, FRONT = 0, 1
EDITS = {
    "core/run-wide": FRONT,
    "more/run-crossed": FRONT,
    "more/run-limp": SIDE,
    "core/run-short-leg": SIDE,
    "core/run-moon": SIDE,
    "core/run-heavy": SIDE,
    "core/run-quiet": SIDE,
    "core/jump-far": SIDE,
    "more/jump-diagonal": FRONT,
    "more/jump-raised": SIDE,
    "more/jump-twist": SIDE,
    "more/jump-hurdle": SIDE,
}
FIGURES = {
    "unexplained force, %": "residual_force_percent",
    "unexplained torque, %": "residual_torque_percent",
    "peak force, body weights": "peak_force_body_weights",
    "longest flight, s": "longest_flight",
    "duration, s": "duration",
}


def refinement(problem: Path, out: Path, *flags: str) -> str:
    subprocess.run([BALLON, "edit", problem, "--out", out, *flags], capture_output=True)
    summary = report(out)
    iterations = sum(stage["iterations"] for stage in summary["stages"] if stage["name"] == "refine")
    return f"{iterations}" + ("" if summary["status"] == "solved" else f" ({summary['status']})")


def write(scratch: Path) -> None:
    folder = RESULTS / "gallery"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    sections = []
    for name, view in EDITS.items():
        problem = PROBLEMS / f"{name}.toml"
        direct, staged = refinement(problem, scratch, "--no-simplify"), refinement(problem, scratch)
        summary = report(scratch)
        (folder / f"{problem.stem}.svg").write_text(svgs(scratch)[view] + "\n")
        rows = [[when, *(f"{summary[when][key]:.2f}" for key in FIGURES.values())] for when in ("before", "after")]
        sections += [
            f"## {problem.stem}",
            f"![Before and after](gallery/{problem.stem}.svg)",
            table(["", *FIGURES], rows),
            f"The refinement takes {staged} iterations after the {summary['simplified']['model']}, "
            f"and {direct} without it.",
        ]
    page(
        "gallery",
        "# Gallery",
        "The edits of Popović and Witkin's paper, on real captures with default settings. The figures are those of\n"
        "`report.json`. Iterations without the simplified character are from `--no-simplify`.",
        f"Made by `python tools/results gallery`. {CMU_CREDIT}",
        *sections,
    )
