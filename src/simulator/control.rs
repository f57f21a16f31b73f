//! `ctrl`: the servo targets at which each joint, in a frame's state, gives the effort that inverse dynamics needs of it.

use ballon_analysis::Replay;
use ballon_core::humanoid::{Bearer, Extremity, Side};
use ballon_core::momentum::{WrenchVector, wrench};
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Vec3, turn};

use super::contacts::ExportedContacts;
use super::coordinates::Coordinates;
use super::joints::{ExportedJoint, JointType};
use super::{AXES, vector};

impl ExportedJoint {
    /// The name of the servo on each of its axes.
    pub fn actuator_names(&self) -> Vec<String> {
        match self.kind {
            JointType::Ball { .. } => AXES.map(|axis| format!("{}.{axis}", self.name)).into(),
            JointType::Slide(_) => vec![format!("{}_slide", self.name)],
            JointType::Toes(_) => vec![self.name.clone()],
        }
    }
}

pub(super) struct Controls<'a> {
    pub coordinates: &'a Coordinates<'a>,
    pub skeleton: &'a Skeleton,
    pub replay: &'a Replay<'a>,
    pub contacts: &'a ExportedContacts<'a>,
}

impl Controls<'_> {
    pub fn ctrl(&self, frame: usize) -> Vec<f64> {
        // The first and the last frame have their neighbours' forces.
        let inner = frame.clamp(1, self.replay.forces.len() - 2);
        let wrenches = self.joint_wrenches(inner);
        let mut ctrl = Vec::new();
        let coordinates = self.coordinates;
        for joint in &coordinates.exported.joints {
            let efforts = self.efforts(joint, &wrenches, inner).into_iter().zip(coordinates.acceleration(joint, frame));
            let efforts = efforts.map(|(effort, acceleration)| effort + joint.servo.armature * acceleration).collect();
            let efforts = coordinates.along_servos(joint, frame, efforts);
            let velocities = coordinates.along_servos(joint, frame, coordinates.velocity(joint, frame));
            for (axis, position) in coordinates.position(joint, frame).into_iter().enumerate() {
                ctrl.push(joint.control(position, velocities[axis], efforts[axis]));
            }
        }
        ctrl
    }

    /// For each joint of the skeleton, the wrench that it applies to its subtree, about the world's origin.
    fn joint_wrenches(&self, frame: usize) -> Vec<WrenchVector> {
        let mut wrenches = vec![WrenchVector::zeros(); self.skeleton.joints.len()];
        for (joint, required) in self.replay.measurement.required_by_joint(frame) {
            wrenches[joint] += required;
        }
        for (joint, contact) in self.contacts.joints().zip(self.contacts.wrenches(frame)) {
            wrenches[joint] -= wrench(&contact.force, &(contact.torque + contact.at.cross(&contact.force)));
        }
        for (index, joint) in self.skeleton.joints.iter().enumerate().rev() {
            if let Some(parent) = joint.parent {
                let own = wrenches[index];
                wrenches[parent] += own;
            }
        }
        wrenches
    }

    /// The force or the torque on each axis of `joint`.
    fn efforts(&self, joint: &ExportedJoint, wrenches: &[WrenchVector], frame: usize) -> Vec<f64> {
        let (body, pose) = (self.replay.measurement.body, &self.replay.measurement.world[frame]);
        let index = self.coordinates.exported.skeleton_joints[joint.link];
        let (origin, rotation) = (pose[index].translation.vector, pose[index].rotation);
        let force = wrenches[index].xyz();
        match joint.kind {
            JointType::Slide(axis) => {
                let in_parent = self.coordinates.local[joint.link].poses[frame].rotation * rotation.inverse();
                vec![vector(&(in_parent * force))[axis]]
            }
            JointType::Ball { .. } => {
                let mut torque = wrenches[index].fixed_rows::<3>(3) - origin.cross(&force);
                for (side, sole) in Side::BOTH.into_iter().zip(&body.soles) {
                    if let Some(toe) = sole.toe.filter(|toe| toe.parent == index) {
                        torque += self.toe_torque(side, origin, rotation * toe.axes, frame);
                    }
                }
                vector(&(rotation.inverse() * torque)).as_slice().into()
            }
            JointType::Toes(side) => {
                let ball = &body.soles[side.index()].ball;
                let axes = rotation * ball.axes * turn(&-LEFT, self.coordinates.position(joint, frame)[0]);
                vec![self.toe_torque(side, ball.position(pose), axes, frame).dot(&(axes * -LEFT))]
            }
        }
    }

    /// The torque that toes with these `axes` need about their joint at `origin`. A sole's wrench is listed on the foot, but the
    /// toes bear it when its centre of pressure is ahead of their joint.
    fn toe_torque(&self, side: Side, origin: Vec3, axes: Quat, frame: usize) -> Vec3 {
        let ahead = axes * FORWARD;
        let sole = self.replay.forces[frame].wrench_on(Bearer::Sole(Extremity::Foot(side)));
        sole.map_or(Vec3::zeros(), |sole| -(sole.at - origin).dot(&ahead).max(0.0) * ahead.cross(&sole.force))
    }
}
