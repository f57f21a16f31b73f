"""Writes problems/recipes/video-walk.bvh: the sample walk, with the faults of a pose estimate from one camera.

python tools/recipes/video.py
"""

from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

ROOT = Path(__file__).resolve().parents[2]
SOURCE, CLIP = ROOT / "problems/clips/walk.bvh", ROOT / "problems/recipes/video-walk.bvh"
SEED, FPS = 1, 30
# Standard deviations in each frame: of a joint's angles in degrees, and of the root's position in centimetres.
ANGLE_JITTER, ROOT_JITTER = 1.0, 0.5
# The root travels this many times as far as the legs step, so planted feet slide.
TRAVEL_SCALE = 1.1
# In centimetres: the standard deviation of the root's slow rise and fall, and its drift upward over the clip.
FLOAT, DRIFT = 1.5, 8.0
# The camera's pitch in degrees, which tilts the floor along the walk.
TILT = 5.0


def degraded() -> str:
    """The clip as BVH. The source is in centimetres at 60 frames a second, has y up, walks along z and turns ZYX."""
    hierarchy, motion = SOURCE.read_text().split("MOTION\n")
    rows = np.loadtxt(motion.splitlines()[2:])[:: 60 // FPS]
    # RandomState's stream is the same in every release of NumPy.
    random, count = np.random.RandomState(SEED), len(rows)

    rows[:, 3:] += random.normal(0, ANGLE_JITTER, rows[:, 3:].shape)
    rows[:, :3] += random.normal(0, ROOT_JITTER, (count, 3))
    rows[:, 2] *= TRAVEL_SCALE
    wander = gaussian_filter1d(random.normal(size=count), 0.2 * FPS)
    rows[:, 1] += FLOAT * (wander - wander.mean()) / wander.std() + np.linspace(0, DRIFT, count)

    tilt = Rotation.from_euler("x", -TILT, degrees=True)
    rows[:, :3] = tilt.apply(rows[:, :3])
    rows[:, 3:6] = (tilt * Rotation.from_euler("ZYX", rows[:, 3:6], degrees=True)).as_euler("ZYX", degrees=True)

    lines = "".join(" ".join(f"{value:.2f}" for value in row) + "\n" for row in rows)
    return f"{hierarchy}MOTION\nFrames: {count}\nFrame Time: {1 / FPS:.7f}\n{lines}"


if __name__ == "__main__":
    CLIP.write_text(degraded())
