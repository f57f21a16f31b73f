//! A motion in MuJoCo's generalised coordinates, `qpos` and `qvel`.

use ballon_analysis::Replay;
use ballon_core::model::{LinkId, PerLink};
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Vec3;

use super::joints::{ExportedJoint, JointType};
use super::model::ExportedModel;
use super::path::{LinkPath, neighbours};
use super::{AXES, toes, vector};

pub(super) struct Coordinates<'a> {
    pub exported: &'a ExportedModel,
    /// Each link in its parent, and the root in the world.
    pub local: PerLink<LinkPath>,
    /// For each side, the angle of any added toes in each frame.
    toe_angles: [Vec<f64>; 2],
    frame_time: f64,
}

impl<'a> Coordinates<'a> {
    /// `replay` is that of `clip`.
    pub fn new(exported: &'a ExportedModel, root: &LinkPath, clip: &AnimationClip, replay: &Replay<'_>) -> Self {
        let in_parent = |(link, &joint): (LinkId, &usize)| match link {
            LinkId::ROOT => root.clone(),
            _ => LinkPath::new(clip.poses.iter().map(|pose| pose[joint]), clip.frame_time),
        };
        let mut toe_angles = [Vec::new(), Vec::new()];
        for joint in &exported.joints {
            if let JointType::Toes(side) = joint.kind {
                toe_angles[side.index()] = toes::angles(replay, side, &joint.range);
            }
        }
        let local = exported.skeleton_joints.iter_enumerated().map(in_parent).collect();
        Self { exported, local, toe_angles, frame_time: clip.frame_time }
    }

    /// The names of `qpos` or of `qvel`, in which a rotation has the components `turning`.
    pub fn names(&self, turning: &[&str]) -> Vec<String> {
        let parts = |name: &str, parts: &[&str]| parts.iter().map(|part| format!("{name}.{part}")).collect();
        let of_joint = |joint: &ExportedJoint| match joint.kind {
            JointType::Ball { .. } => parts(&joint.name, turning),
            JointType::Slide(_) | JointType::Toes(_) => vec![joint.name.clone()],
        };
        let root: Vec<String> = parts(self.exported.name(LinkId::ROOT), &[&AXES, turning].concat());
        root.into_iter().chain(self.exported.joints.iter().flat_map(of_joint)).collect()
    }

    pub fn qpos(&self, frame: usize) -> Vec<f64> {
        let root = &self.local[LinkId::ROOT];
        let of_joint = |joint: &ExportedJoint| match joint.kind {
            JointType::Ball { .. } => self.local[joint.link].rotation(frame).into(),
            JointType::Slide(_) | JointType::Toes(_) => self.position(joint, frame),
        };
        let joints = self.exported.joints.iter().flat_map(of_joint);
        root.position(frame).into_iter().chain(root.rotation(frame)).chain(joints).collect()
    }

    pub fn qvel(&self, frame: usize) -> Vec<f64> {
        let root = self.local[LinkId::ROOT].velocity(frame);
        let joints = self.exported.joints.iter().flat_map(|joint| self.velocity(joint, frame));
        root.linear.into_iter().chain(root.local_angular).chain(joints).collect()
    }

    /// The joint's position on each axis of its servos. A ball joint's is a rotation vector.
    pub fn position(&self, joint: &ExportedJoint, frame: usize) -> Vec<f64> {
        match joint.kind {
            JointType::Slide(axis) => {
                let rest = self.exported.model.links[joint.link].placement.translation.vector;
                vec![self.local[joint.link].position(frame)[axis] - vector(&rest)[axis]]
            }
            JointType::Ball { neutral } => {
                let rotation = neutral.unwrap_or_default().inverse() * self.local[joint.link].poses[frame].rotation;
                vector(&rotation.scaled_axis()).as_slice().into()
            }
            JointType::Toes(side) => vec![self.toe_angles[side.index()][frame]],
        }
    }

    /// The joint's part of `qvel`.
    pub fn velocity(&self, joint: &ExportedJoint, frame: usize) -> Vec<f64> {
        match joint.kind {
            JointType::Slide(axis) => vec![self.local[joint.link].velocity(frame).linear[axis]],
            JointType::Ball { .. } => self.local[joint.link].velocity(frame).local_angular.into(),
            JointType::Toes(_) => self.rate(frame, |near| self.position(joint, near)),
        }
    }

    pub fn acceleration(&self, joint: &ExportedJoint, frame: usize) -> Vec<f64> {
        self.rate(frame, |near| self.velocity(joint, near))
    }

    /// `values`, which are along the joint's axes of `qvel`, along the axes of its servos.
    pub fn along_servos(&self, joint: &ExportedJoint, frame: usize, values: Vec<f64>) -> Vec<f64> {
        let JointType::Ball { neutral: Some(neutral) } = joint.kind else { return values };
        let rotation = neutral.inverse() * self.local[joint.link].poses[frame].rotation;
        vector(&(rotation * Vec3::from_vec(values).yzx())).as_slice().into()
    }

    fn rate(&self, frame: usize, values: impl Fn(usize) -> Vec<f64>) -> Vec<f64> {
        let [first, last] = neighbours(frame, self.local[LinkId::ROOT].poses.len());
        let seconds = (last - first) as f64 * self.frame_time;
        values(first).into_iter().zip(values(last)).map(|(from, to)| (to - from) / seconds).collect()
    }
}
