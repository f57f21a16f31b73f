"""Long takes for the benchmark, made by repeating a capture."""

import itertools
import subprocess
from pathlib import Path

import numpy as np
from common import BALLON, SHARED

CYCLE = SHARED / "mocap/cmu/16_35.bvh"
# The root's channels along the floor. Over thousands of laps, the rounding of its height would add up to a climb.
LEVEL = [0, 2]


def repeated(seconds: float, scratch: Path) -> Path:
    problem, path = scratch / "cycle.toml", scratch / f"run-{seconds:g}s.bvh"
    problem.write_text(f"clip = '{CYCLE}'\nedit = [{{ type = 'loop' }}]")
    subprocess.run([BALLON, "edit", problem, "--out", scratch / "cycle"], capture_output=True, check=True)
    head, motion = (scratch / "cycle/motion.bvh").read_text().split("Frames:")
    _, frame_time, *lines = motion.splitlines()
    cycle = np.array([line.split() for line in lines], dtype=float)
    frames = round(seconds / float(frame_time.split()[-1])) + 1
    # It is written a lap at a time: a process's peak memory never reads lower than that of the one that started it.
    with path.open("w") as file:
        file.write(f"{head}Frames: {frames}\n{frame_time}\n")
        for lap, first in enumerate(range(0, frames, len(cycle) - 1)):
            rows = cycle[:-1][: frames - first].copy()
            rows[:, LEVEL] += lap * (cycle[-1, LEVEL] - cycle[0, LEVEL])
            np.savetxt(file, rows, fmt="%.5f")
    return path


def to_and_fro(clip: Path, seconds: float, scratch: Path) -> Path:
    """`clip` without its first frame, which may be a rest pose, played forward and backward in turn."""
    head, motion = clip.read_text().split("Frames:")
    _, frame_time, _, *lines = motion.strip().splitlines()
    frames, path = round(seconds / float(frame_time.split()[-1])), scratch / clip.name
    with path.open("w") as file:
        file.write(f"{head}Frames: {frames}\n{frame_time}\n")
        file.writelines(f"{line}\n" for line in itertools.islice(itertools.cycle(lines + lines[-2:0:-1]), frames))
    return path
