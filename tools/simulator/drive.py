"""Puts a motion on each rig with the release build or $BALLON, and has MuJoCo drive the export with its own `ctrl`.

    python tools/simulator/drive.py [--stand RIG...] [--walk RIG...]

It prints a table, and exits 1 if a figure passes its limit. It needs mujoco and scipy.

The error is the bodies' mean distance from the motion, at its worst in a second of `mj_step` with no force on the root.
A stand must keep within its limit, and must pass it when the servos are off. A walk needs feedback to keep its balance,
so its error has no limit. The torque is what the servos lack of inverse dynamics in the frames' own states, as the root
mean square of the worst joint. The overhang is the furthest that a centre of pressure is outside its sole. Random
controls must not make the simulation diverge.
"""

import argparse
import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mujoco
import numpy as np
from command import ballon
from inverse import joint_forces
from rollout import rollout
from soles import overhang
from touch import Array

# 1.5 s of a sample, which still last a second on a small rig.
FRAMES = [0, 90]
# Metres by which the centres of pressure are moved, to show that the overhang can pass its limit.
SHIFT = [0.1, 0.1, 0]
LIMITS = {"error, cm": 1.0, "torque, % of weight × height": 0.5, "overhang, cm": 0.5}


def export(sample: str, rig: Path) -> tuple[mujoco.MjModel, dict[str, Array]]:
    with tempfile.TemporaryDirectory() as scratch:
        problem, folder = Path(scratch) / "problem.json", Path(scratch) / "out"
        edit = {"type": "retarget", "to": str(rig.resolve())}
        problem.write_text(json.dumps({"clip": f"sample:{sample}", "frames": FRAMES, "edit": [edit]}))
        ballon("edit", problem, "--format", "npz,xml", "--out", folder)
        return mujoco.MjModel.from_xml_path(str(folder / "motion.xml")), dict(np.load(folder / "motion.npz"))


def torque_error(model: mujoco.MjModel, motion: dict[str, Array]) -> float:
    """As a share of weight × height. The toes are left out, since the arrays put each sole's wrench on its foot."""
    data, lacks = mujoco.MjData(model), []
    for frame, needed in enumerate(joint_forces(model, motion), start=1):
        data.qpos, data.qvel, data.ctrl = (motion[key][frame] for key in ["qpos", "qvel", "ctrl"])
        mujoco.mj_forward(model, data)
        lacks.append(needed - data.qfrc_actuator)
    feet = [model.body(name).id for name in motion["contact_body_names"]]
    is_counted = ~np.isin(model.body_parentid[model.dof_bodyid], [0, *feet])
    is_counted &= model.jnt_type[model.dof_jntid] == mujoco.mjtJoint.mjJNT_BALL
    worst = np.sqrt(np.mean(np.square(lacks), axis=0))[is_counted].max()
    return float(worst / (motion["mass"] * motion["gravity"] * motion["height"]))


def check(sample: str, rig: Path) -> tuple[list[float], list[str]]:
    """The figures of LIMITS, and what is wrong."""
    model, motion = export(sample, rig)
    error = rollout(model, motion, lambda frame: motion["ctrl"][frame])
    figures = [100 * figure for figure in [error, torque_error(model, motion), overhang(model, motion)]]
    limits = LIMITS if sample == "stand" else LIMITS | {"error, cm": np.inf}
    faults = [name for figure, (name, limit) in zip(figures, limits.items(), strict=True) if not figure < limit]
    if 100 * overhang(model, motion | {"contact_point": motion["contact_point"] + SHIFT}) < LIMITS["overhang, cm"]:
        faults.append("holds a shifted centre of pressure")
    random = np.random.default_rng(0)
    if np.isinf(rollout(model, motion, lambda _: random.uniform(*model.actuator_ctrlrange.T))):
        faults.append("diverges under random controls")
    model.opt.disableflags |= mujoco.mjtDisableBit.mjDSBL_ACTUATION
    if 100 * rollout(model, motion, lambda frame: motion["ctrl"][frame]) < LIMITS["error, cm"]:
        faults.append("stands without its servos")
    return figures, faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for sample in ["stand", "walk"]:
        parser.add_argument(f"--{sample}", nargs="+", default=[], metavar="RIG", type=Path)
    jobs = [(sample, rig) for sample, rigs in vars(parser.parse_args()).items() for rig in rigs]
    if not jobs:
        parser.error("name a rig")
    print("| motion | rig | " + " | ".join(LIMITS) + " | faults |\n" + "| --- " * (len(LIMITS) + 3) + "|")
    failures = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for (sample, rig), (figures, faults) in zip(jobs, pool.map(lambda job: check(*job), jobs), strict=True):
            cells = [sample, rig.name, *(f"{figure:.2f}" for figure in figures), "; ".join(faults) or "none"]
            print(f"| {' | '.join(cells)} |")
            if faults:
                failures.append(f"{sample} on {rig.name}")
    if failures:
        sys.exit(f"not as expected: {', '.join(failures)}")


if __name__ == "__main__":
    main()
