"""The time and the memory of takes up to an hour long, whole and in a window."""

import math
import shutil
from pathlib import Path

import takes
from common import BALLON, CMU_CREDIT, SHARED, hardware, page, report, table, timed
from speed import LONG_EDIT, edit

LENGTHS = [6, 60, 600, 3600]
WINDOW = [30_000, 30_240]
CAPTURED = ["cmu/01_01", "cmu/02_06", "dialects/perfume_dance"]
# Seconds: a section's length, and how near to a cut a finding counts as being at it.
SECTION = 20
NEAR = 1.0


def audit(scratch: Path) -> list[list[int]]:
    """The frames of each finding that `ballon audit` has in the written clip, which it reads whole."""
    flags = [*LONG_EDIT, "--max-memory", "16", "--out", str(scratch / "audit")]
    if timed([BALLON, "audit", scratch / "out/motion.bvh", *flags]).code:
        raise RuntimeError("the audit did not run")
    return [finding["frames"] for finding in report(scratch / "audit")["findings"]]


def whole(clips: dict[int, Path], scratch: Path) -> list[str]:
    rows = []
    for seconds, clip in clips.items():
        run = edit(scratch, clip, *LONG_EDIT)
        share = f"{100 * run.seconds / seconds:.0f}%"
        rows.append([seconds, f"{run.seconds:.1f}", share, f"{run.megabytes:.0f}", len(audit(scratch))])
    cut = timed([BALLON, "audit", scratch / "out/motion.bvh", *LONG_EDIT, "--out", scratch / "audit"])
    if cut.code:
        raise RuntimeError("the audit in sections did not run")
    return [
        "## Solved whole",
        "One cycle of a captured run, repeated. The targets are ten minutes in under 2 GB and an hour in under 4. The "
        "findings are those of `ballon audit` in the written clip, with enough memory to read it at once.",
        table(["length, s", "time, s", "share of the length", "memory, MB", "findings"], rows),
        f"In the default memory the hour is audited in sections. That takes {cut.seconds:.0f} s and "
        f"{cut.megabytes:.0f} MB, and gives {len(report(scratch / 'audit')['findings'])} findings.",
    ]


def captured(scratch: Path) -> list[str]:
    rows = []
    for name in CAPTURED:
        run = edit(scratch, takes.to_and_fro(SHARED / f"mocap/{name}.bvh", 300, scratch), *LONG_EDIT)
        edited = report(scratch / "out")
        sources, count = edited["time_map"], math.ceil(edited["before"]["duration"] / SECTION)
        length, reach = sources[-1] / count, NEAR * sources[-1] / edited["before"]["duration"]
        middles = [sources[sum(frames) // 2] for frames in audit(scratch)]
        cuts = [rank * length for rank in range(1, count)]
        near = sum(any(abs(middle - cut) < reach for cut in cuts) for middle in middles)
        force = f"{edited['after']['residual_force_percent']:.2f}"
        rows.append([Path(name).name, f"{run.seconds:.0f}", f"{run.megabytes:.0f}", force, len(middles), near])
    return [
        "## Varied motion",
        "Five minutes of a capture played forward and backward in turn: jumps, bending and lifting, and a dance. The "
        f"captures' own faults recur with them. A tenth of the frames lie within {NEAR:g} s of a cut between sections. "
        "The way in which sections meet was developed on these.",
        table(["capture", "time, s", "memory, MB", "unexplained force, %", "findings", "of them near a cut"], rows),
    ]


def window(clip: Path, scratch: Path) -> list[str]:
    problem = scratch / "window.toml"
    problem.write_text(f"clip = '{clip}'\nwindow = {WINDOW}")
    rounds = [
        (timed([BALLON, "convert", clip, scratch / "copy.bvh"]), edit(scratch, problem, *LONG_EDIT)) for _ in range(3)
    ]
    copy, edited = (sorted(runs, key=lambda run: run.seconds)[1] for runs in zip(*rounds, strict=True))
    rows = [[name, f"{run.seconds:.1f}", f"{run.megabytes:.0f}"] for name, run in [("convert", copy), ("edit", edited)]]
    return [
        "## A window",
        f"Editing 2 s of the hour takes {edited.seconds / copy.seconds:.1f} times as long as `convert` takes to read "
        "the file and write it again (medians of three, in turn). The rest is the contacts and the forces of the kept "
        "frames, which `events.csv` and `forces.csv` list.",
        table(["command", "time, s", "memory, MB"], rows),
    ]


def write(scratch: Path) -> None:
    clips = {seconds: takes.repeated(seconds, scratch) for seconds in LENGTHS}
    in_window = window(clips[LENGTHS[-1]], scratch)
    shutil.rmtree(scratch / "out")
    page(
        "long-takes",
        "# Long takes",
        f"Made by `python tools/results long-takes` on {hardware()}. Each is `ballon edit {' '.join(LONG_EDIT)}` with "
        "the default `max_memory`, run once on both cores. The CMU takes have 120 frames a second, 38 joints and 96 "
        f"channels. Memory is the peak resident set. {CMU_CREDIT}",
        *whole(clips, scratch),
        *captured(scratch),
        *in_window,
    )
