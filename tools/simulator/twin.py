"""The simulated figure in MuJoCo: an export, changed as little as makes it the same mechanism, and a trial on it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation
from touch import Array

Json = dict[str, Any]
# Hz. The ligaments and the push are renewed at the second rate, and a run is sampled at the third.
STEP_RATE, FORCE_RATE, SAMPLE_RATE = 5760, 1440, 240
# From ballon's axes, which have y up, to the export's.
TO_EXPORT = Rotation.from_matrix([[0, 0, 1], [1, 0, 0], [0, 1, 0]])
# Contacts and stops are made all but rigid, which is what Rapier's tend to as its step shrinks.
SOLREF, IMPEDANCE = [0.001, 1.0], 0.99


@dataclass
class Run:
    """For each sample: the mass centre of each rigid body, the energy, and the gap to the floor."""

    centres: Array
    energies: Array
    clearances: Array

    @staticmethod
    def of_rapier(run: Json) -> "Run":
        centres = np.array(run["centres"]) @ TO_EXPORT.as_matrix().T
        return Run(centres, np.array(run["energies"]), np.array(run["clearances"]))


def weld(spec: mujoco.MjSpec, mechanism: Json) -> None:
    """Makes a person stand with the figure's welds and hinges. A robot has them already."""

    def standing(body: mujoco.MjsBody) -> Rotation:
        return TO_EXPORT * Rotation.from_quat(mechanism["links"].get(body.name, [0, 0, 0, 1])) * TO_EXPORT.inv()

    kept = {joint["name"]: joint for joint in mechanism["joints"]}
    for joint in [joint for joint in spec.joints if joint.type == mujoco.mjtJoint.mjJNT_BALL]:
        body, own = joint.parent, kept.get(joint.name)
        body.quat = (standing(body.parent).inv() * standing(body)).as_quat(scalar_first=True)
        if own is None:
            spec.delete(joint)
        elif len(own["ranges"]) == 1:
            joint.type, joint.range = mujoco.mjtJoint.mjJNT_HINGE, own["ranges"][0]
            joint.axis = (standing(body).inv() * TO_EXPORT * Rotation.from_quat(own["axes"])).apply([1, 0, 0])
        else:
            joint.limited = False


class Twin:
    """Its masses, inertias, lengths and armatures are the export's, and so are its shapes but for the soles."""

    def __init__(self, export: Path, mechanism: Json) -> None:
        spec = mujoco.MjSpec.from_file(str(export))
        for element in [*spec.actuators, *spec.keys]:
            spec.delete(element)
        spec.worldbody.first_body().quat = [1, 0, 0, 0]
        weld(spec, mechanism)
        model = spec.compile()
        self.joints = [model.body(joint["name"]).jntadr[0] for joint in mechanism["joints"]]
        self.bodies = [1, *model.jnt_bodyid[self.joints]]
        # Each row has the masses of the links that are welded into one of the figure's bodies.
        self.masses = (model.body_weldid == np.array(self.bodies)[:, None]) * model.body_mass
        data = mujoco.MjData(model)
        mujoco.mj_kinematics(model, data)
        root_centre = self.centres(data)[0]
        self.root_arm = root_centre - data.xpos[1]
        frames = [Rotation.from_quat(quat, scalar_first=True) for quat in data.xquat]
        # MuJoCo measures a ball in its child's frame, and the figure along the joint's own axes.
        self.axes = [
            (frames[body].inv() * TO_EXPORT * Rotation.from_quat(joint["axes"])).as_matrix()
            for body, joint in zip(self.bodies[1:], mechanism["joints"], strict=True)
        ]
        soles = {self.bodies[pad["body"]] for pad in mechanism["pads"]}
        for geom in [geom for geom in spec.geoms if model.body_weldid[geom.parent.id] in soles]:
            spec.delete(geom)
        names = [model.body(body).name for body in self.bodies]
        for pad in mechanism["pads"]:
            body = self.bodies[pad["body"]]
            centre = frames[body].inv().apply(root_centre + TO_EXPORT.apply(pad["centre"]) - data.xpos[body])
            spec.body(names[pad["body"]]).add_geom(pos=centre, size=[pad["radius"], 0, 0])
        spec.option.timestep, spec.option.cone = 1 / STEP_RATE, mujoco.mjtCone.mjCONE_ELLIPTIC
        spec.option.enableflags |= mujoco.mjtEnableBit.mjENBL_ENERGY
        self.spec, self.mechanism = spec, mechanism

    def centres(self, data: mujoco.MjData) -> Array:
        centres: Array = self.masses @ data.xipos / self.masses.sum(axis=1, keepdims=True)
        return centres

    def start(self, trial: Json) -> tuple[mujoco.MjModel, mujoco.MjData]:
        model = self.spec.compile()
        model.jnt_solref[:] = model.geom_solref[:] = SOLREF
        model.jnt_solimp[:, :2] = model.geom_solimp[:, :2] = IMPEDANCE
        if trial["is_held"]:
            model.dof_armature[:6] = 1e9
        data = mujoco.MjData(model)
        velocity, spin = TO_EXPORT.apply(np.reshape(trial["velocity"], (2, 3)))
        data.qpos[:3] = TO_EXPORT.apply(trial["position"]) - self.root_arm
        data.qvel[:6] = [*(velocity - np.cross(spin, self.root_arm)), *spin]
        for index, axes, own in zip(self.joints, self.axes, trial["joints"], strict=True):
            model.joint(index).stiffness, model.joint(index).damping = own["stiffness"], own["damping"]
            joint = data.joint(index)
            if len(own["velocity"]) == 1:
                joint.qpos, joint.qvel = joint.qpos + own["angles"][0], own["velocity"]
            else:
                rotation = Rotation.from_rotvec(axes @ own["angles"])
                joint.qpos, joint.qvel = (
                    rotation.as_quat(scalar_first=True),
                    rotation.inv().apply(axes @ own["velocity"]),
                )
        return model, data

    def run(self, trial: Json) -> Run:
        model, data = self.start(trial)
        ligaments = Ligaments(self, model)
        solids = np.flatnonzero(model.geom_bodyid)
        half_lengths = model.geom_size[solids, 1] * (model.geom_type[solids] == mujoco.mjtGeom.mjGEOM_CAPSULE)
        push, (begins, ends) = TO_EXPORT.apply(trial["push"]), trial["push_times"]
        centres, energies, clearances = [], [], []
        for _ in trial["runs"][0]["energies"]:
            mujoco.mj_forward(model, data)
            lowest = data.geom_xpos[solids, 2] - half_lengths * np.abs(data.geom_xmat[solids, 8])
            centres.append(self.centres(data))
            energies.append(data.energy.sum())
            clearances.append((lowest - model.geom_size[solids, 0]).min())
            for _ in range(FORCE_RATE // SAMPLE_RATE):
                data.xfrc_applied[1, :3] = push * (begins <= data.time + 0.5 / FORCE_RATE < ends)
                if trial["has_ligaments"]:
                    ligaments.apply(data)
                mujoco.mj_step(model, data, STEP_RATE // FORCE_RATE)
        return Run(np.array(centres), np.array(energies), np.array(clearances))


class Ligaments:
    """A spring and a damper on each axis of a ball whose rotation vector is past its range."""

    def __init__(self, twin: Twin, model: mujoco.MjModel) -> None:
        joints = twin.mechanism["joints"]
        balls = [index for index, joint in enumerate(joints) if len(joint["ranges"]) == 3]
        ids = np.array(twin.joints)[balls]
        self.quats, self.dofs = model.jnt_qposadr[ids, None] + np.arange(4), model.jnt_dofadr[ids, None] + np.arange(3)
        self.axes = np.array(twin.axes)[balls]
        self.ranges = np.reshape([joints[ball]["ranges"] for ball in balls], (-1, 3, 2))
        self.gains = np.reshape([joints[ball]["ligament"] for ball in balls], (-1, 2))

    def apply(self, data: mujoco.MjData) -> None:
        if not len(self.axes):
            return
        rotations = Rotation.from_quat(data.qpos[self.quats], scalar_first=True)
        angles = np.einsum("nji,nj->ni", self.axes, rotations.as_rotvec())
        from_child = self.axes.transpose(0, 2, 1) @ rotations.as_matrix()
        stretch = angles.clip(self.ranges[..., 0], self.ranges[..., 1]) - angles
        rates = np.einsum("nij,nj->ni", from_child, data.qvel[self.dofs])
        torques = self.gains[:, :1] * stretch - self.gains[:, 1:] * rates * (stretch != 0)
        data.qfrc_applied[self.dofs] = np.einsum("nji,nj->ni", from_child, torques)
