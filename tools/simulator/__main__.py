"""Exports motions with the release build or $BALLON, and has MuJoCo check them.

    python tools/simulator [--fps FPS] PROBLEM... [--raw CLIP...]

In place of a problem, it takes the folder of an edit that was run with `--format npz,xml`.
A solved problem must pass, and a raw capture must fail. It prints a table, and exits 1 otherwise. It needs mujoco.

The force and the torque are what inverse dynamics leaves at the root after the exported wrenches. The gap is the
furthest that a wrench of over 5% of the weight acts from its body's geoms or from a support's, as for a body 1.75 m
tall. To show that it can fail, it is measured again with the body lifted 15 cm off its wrenches. The depth is the
furthest that the body is inside anything, and has no limit.
"""

import argparse
import sys
import tempfile
from pathlib import Path

import mujoco
import numpy as np
from command import ballon
from inverse import joint_forces
from touch import Geometry, gaps

EARTH_GRAVITY = 9.81
REFERENCE_HEIGHT = 1.75
LIFT = 0.15
LIMITS = {
    "bodies, mm": 1.0,
    "mass centre, mm": 1.0,
    "force, % of weight": 5.0,
    "torque, % of weight × height": 1.0,
    "gap, cm": 4.0,
    "depth, cm": np.inf,
}


def dynamics(folder: Path) -> list[float]:
    """The first four figures of LIMITS."""
    motion, model = dict(np.load(folder / "motion.npz")), mujoco.MjModel.from_xml_path(str(folder / "motion.xml"))
    data, bodies, misses = mujoco.MjData(model), [model.body(name).id for name in motion["body_names"]], []
    for qpos, positions, centre in zip(motion["qpos"], motion["body_position"], motion["mass_centre"], strict=True):
        data.qpos = qpos
        mujoco.mj_kinematics(model, data)
        mujoco.mj_comPos(model, data)
        errors = data.xpos[bodies] - positions, data.subtree_com[0] - centre
        misses.append([np.linalg.norm(error, axis=-1).max() for error in errors])
    residuals = np.linalg.norm(joint_forces(model, motion)[:, :6].reshape(-1, 2, 3), axis=2)
    weight = model.body_mass.sum() * EARTH_GRAVITY
    shares = np.sqrt(np.mean(np.square(residuals), axis=0)) / [weight, weight * motion["height"]]
    return [*(1000 * np.max(misses, axis=0)), *(100 * shares)]


def touch(folder: Path) -> list[float]:
    """The last two figures of LIMITS, and the gap of a body that is lifted off its wrenches."""
    motion, geometry = dict(np.load(folder / "motion.npz")), Geometry(folder / "motion.xml")
    size = motion["height"] / REFERENCE_HEIGHT
    figures = [gaps(motion, geometry).max(), max(map(geometry.depth, motion["qpos"]))]
    motion["qpos"][:, 2] += LIFT * size
    return [100 * metres / size for metres in [*figures, gaps(motion, geometry).max()]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM")
    parser.add_argument("--raw", nargs="+", default=[], metavar="CLIP")
    parser.add_argument("--fps", help="the rate at which the problems are exported; their own by default")
    arguments = parser.parse_args()
    print("| motion | " + " | ".join(LIMITS) + " | passes |\n" + "| --- " * (len(LIMITS) + 2) + "|")
    failures = []
    for name in arguments.problems + arguments.raw:
        is_raw = name in arguments.raw
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            if is_raw:
                for ending in ["npz", "xml"]:
                    ballon("convert", name, folder / f"motion.{ending}")
            elif Path(name).is_dir():
                folder = Path(name)
            else:
                rate = ["--export-fps", arguments.fps] if arguments.fps else []
                ballon("edit", name, "--format", "npz,xml", "--out", folder, *rate)
            *figures, lifted_gap = dynamics(folder) + touch(folder)
        within = [figure < limit for figure, limit in zip(figures, LIMITS.values(), strict=True)]
        label = Path(name).stem + (", as captured" if is_raw else "")
        print(f"| {label} | {' | '.join(f'{figure:.2f}' for figure in figures)} | {'yes' if all(within) else 'no'} |")
        # A raw capture must fail for its physics, and not for its model.
        sees_lift = lifted_gap > LIMITS["gap, cm"]
        is_expected = all(within[:2]) and not all(within[2:4]) if is_raw else all(within) and sees_lift
        if not is_expected:
            failures.append(label)
    if failures:
        sys.exit(f"not as expected: {', '.join(failures)}")


if __name__ == "__main__":
    main()
