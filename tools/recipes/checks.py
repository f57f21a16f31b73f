"""What each recipe must have made, measured in its folder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from written import Array, Clip, Glb, Y, Z, report, rows

SAMPLES = Path(__file__).resolve().parents[2] / "problems/clips"


@dataclass
class Measure:
    """A figure, or several of one kind, and the range in which each must lie."""

    name: str
    values: float | list[float] | Array
    least: float
    most: float

    def holds(self) -> bool:
        values = np.atleast_1d(self.values)
        return bool(values.size and np.all((self.least <= values) & (values <= self.most)))

    def __str__(self) -> str:
        values = ", ".join(f"{value:.3g}" for value in np.atleast_1d(self.values))
        return f"{self.name}: {values} (must be {self.least:g} to {self.most:g})"


def result(folder: Path, problem: str) -> Clip:
    return Clip(folder / "out" / problem / "edit/motion.bvh")


def seam(glb: Glb, animation: str) -> float:
    """The largest angle in degrees between a leg joint's first and last rotation."""
    joints = [side + bone for side in ("Left", "Right") for bone in ("Thigh", "Shin", "Foot")]
    ends = [glb.keys(animation, joint, "rotation")[[0, -1]] for joint in joints]
    return max(float(np.degrees(2 * np.arccos(min(abs(first @ last), 1)))) for first, last in ends)


def locomotion_set(folder: Path) -> Iterator[Measure]:
    glb = Glb(folder / "set/motions.glb")
    yield Measure("loops", len(glb.animations), 6, 6)
    yield Measure("seam, degrees", [seam(glb, name) for name in glb.animations], 0, 0.5)
    for gait in ("walk", "run"):
        paths = [glb.keys(name, "root", "translation") for name in glb.animations if name.startswith(gait)]
        # A circle that starts along z has the curvature 2 x / (x² + z²).
        curvatures = sorted(2 * x / (x * x + z * z) for x, _, z in (path[-1] - path[0] for path in paths))
        yield Measure(f"{gait}: error of curvature, 1/m", np.array(curvatures) - [-1 / 6, 0, 1 / 6], -0.02, 0.02)


def stairs(folder: Path) -> Iterator[Measure]:
    steps = np.diff(result(folder, "stairs").footprints(), axis=0)[-4:]
    yield Measure("rise of the last four steps, m", steps[:, Y], 0.16, 0.18)
    yield Measure("their tread, m", steps[:, Z], 0.35, 0.41)


def longer_jump(folder: Path) -> Iterator[Measure]:
    before, after = Clip(SAMPLES / "jump.bvh"), result(folder, "far")
    yield Measure("length, m", np.ptp(after.footprints()[:, Z]), 1.78, 1.82)
    yield Measure("deeper crouch, m", before["Hips"][:, Y].min() - after["Hips"][:, Y].min(), 0.03, inf)


def drop(folder: Path) -> Iterator[Measure]:
    prints = result(folder, "drop").footprints()
    yield Measure("drop, m", prints[0, Y] - prints[-1, Y], 0.58, 0.62)
    # Without the cap, the landing takes 4.2 body weights.
    yield Measure(
        "peak force, body weights", report(folder / "out/drop/edit")["after"]["peak_force_body_weights"], 3, 3.6
    )


def limp(folder: Path) -> Iterator[Measure]:
    clip = result(folder, "limp")
    ratio = clip.is_still("RightToes").sum() / clip.is_still("LeftToes").sum()
    yield Measure("time planted, right foot over left", ratio, 0.4, 0.75)


def stumble(folder: Path) -> Iterator[Measure]:
    before, after = Clip(SAMPLES / "walk.bvh"), result(folder, "stumble")
    longest = [np.diff(clip.footprints()[:, Z]).max() for clip in (before, after)]
    yield Measure("longest step, over the walk's", longest[1] / longest[0], 1.2, inf)
    trunk = after["Neck"] - after["Hips"]
    pitch = np.degrees(np.arctan2(trunk[:, Z], trunk[:, Y]))
    yield Measure("greatest pitch after the shove, degrees", pitch[50:].max(), 10, 60)
    yield Measure("greatest pitch before it, and the last, degrees", [pitch[:50].max(), pitch[-1]], -8, 8)


def sit(folder: Path) -> Iterator[Measure]:
    before, after = Clip(SAMPLES / "sit.bvh"), result(folder, "sit")
    yield Measure("seated pelvis, lower by m", before["Hips"][130, Y] - after["Hips"][-1, Y], 0.1, 0.14)
    seats = [own["up"] for own in report(folder / "out/sit/edit")["supports"] if own["part"] == "pelvis"]
    yield Measure("seat's height, m", seats, 0.32, 0.34)


def cleaning(folder: Path) -> Iterator[Measure]:
    """The two audits are checked by their exit statuses."""
    before, after = Clip(folder / "video-walk.bvh"), result(folder, "clean")
    yield Measure("input's climb, m", before["Hips"][-1, Y] - before["Hips"][0, Y], 0.3, inf)
    prints = after.footprints()
    yield Measure("footprints", len(prints), 6, 6)
    yield Measure("spread of their heights, m", np.ptp(prints[:, Y]), 0, 0.02)


def engine_export(folder: Path) -> Iterator[Measure]:
    glb = Glb(folder / "out/run/edit/motion.glb")
    root = glb.keys("Run", "root", "translation")
    yield Measure("root's start from the origin, m", float(np.linalg.norm(root[0])), 0, 0.002)
    yield Measure("root's travel along z, m", root[-1, Z], 2.4, 2.6)
    yield Measure("seam, degrees", seam(glb, "Run"), 0, 0.5)
    events = glb.animations["Run"]["extras"]["events"]
    yield Measure("footsteps", sum(event["name"] == "footstep" for event in events), 2, 2)
    fbx = (folder / "out/run/edit/motion.fbx").read_bytes()
    # Binary FBX names an object as its name, the bytes 0 and 1, and its class.
    yield Measure("FBX animations called Run", fbx.count(b"Run\0\1AnimStack"), 1, 1)


def robot_data_set(folder: Path) -> Iterator[Measure]:
    jobs = [job for job in rows(folder / "motions/summary.csv") if (job["status"], job["findings"]) == ("solved", "0")]
    yield Measure("motions that passed", len(jobs), 3, 3)
    motions = [np.load(folder / "motions" / job["job"] / "motion.npz") for job in jobs]
    speeds = np.sort([np.hypot(motion["stride_x"], motion["stride_y"]) / motion["period"] for motion in motions])
    yield Measure("error of the speeds' ratios", speeds[:2] / speeds[2] - [0.6, 0.8], -0.04, 0.04)
    urdf = ElementTree.parse(folder / "biped.urdf")
    limits = {joint.get("name"): limit.attrib for joint in urdf.iter("joint") for limit in joint.iter("limit")}
    margins = [
        min(angles.min() - float(limits[name]["lower"]), float(limits[name]["upper"]) - angles.max())
        for motion in motions
        for name, angles in zip(motion["joint_names"], motion["qpos"][:, 7:].T, strict=True)
    ]
    yield Measure("least margin to the URDF's ranges, rad", min(margins), -0.01, inf)


# By the recipe's heading.
CHECKS: dict[str, Callable[[Path], Iterator[Measure]]] = {
    "A locomotion set": locomotion_set,
    "Stairs": stairs,
    "A longer jump": longer_jump,
    "A drop": drop,
    "A limp": limp,
    "A stumble": stumble,
    "A sit": sit,
    "Cleaning a capture from video": cleaning,
    "Export to an engine": engine_export,
    "A data set for a robot": robot_data_set,
}
