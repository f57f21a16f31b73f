//! The costs on the spine, the arms, the head and key poses. The head keeps its orientation in the world while the trunk leans, unless it is aimed.

use ballon_core::humanoid::Side;
use ballon_core::model::JointSet;
use ballon_core::motion::geometry::{FORWARD, Quat, UP, Vec3};

use super::StageContext;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::models::TrackedModel;
use crate::scenario::{KeyPose, Pin};
use crate::terms::{ArmsApart, AxisTrack, KeyPoses, Orientations};
use crate::transcription::Transcription;
use crate::weights::cost;

impl StageContext<'_> {
    /// The whole body's pose `weights`, with more on each joint of a spine that has several. A bend then spreads along it evenly.
    pub fn stiffening_the_spine(&self, tracked: &TrackedModel, mut weights: Vec<f64>) -> Vec<f64> {
        let body = &self.scenario.body;
        for dof in self
            .scenario
            .firm_spine()
            .iter()
            .filter(|_| body.upper_joints.spine)
            .flat_map(|&joint| tracked.dofs_of(joint))
        {
            weights[dof.index()] *= cost::SPINE_FACTOR;
        }
        weights
    }

    /// The joints of a robot's shoulders and elbows. A person has none.
    pub fn robots_arms(&self, tracked: &TrackedModel) -> JointSet {
        let body = &self.scenario.body;
        let arms = body.rig.arms.iter().filter(|_| body.robot.is_some()).flat_map(|arm| [arm.root, arm.middle]);
        arms.fold(JointSet::EMPTY, |all, joint| all.union(tracked.articulation_dofs(body, joint)))
    }

    /// `poses` are the guide's.
    pub fn arms_apart(&self, transcription: &Transcription, poses: &PerKnot<Kinematics>) -> ArmsApart {
        let body = &self.scenario.body;
        let is_pinned = |side: Side, knot: Knot| {
            let holds = |pin: &&Pin| {
                pin.toward.is_none() && pin.targets[self.frame(knot).min(pin.targets.len() - 1)].blend > 0.0
            };
            let mut joints =
                self.scenario.pins.iter().filter(holds).flat_map(|pin| [pin.joint].into_iter().chain(pin.anchor));
            joints.any(|joint| self.knots.skeleton.descends(joint, body.rig.arms[side.index()].end))
        };
        let turn = |knot: Knot| self.path_warp.body[knot].rotation();
        ArmsApart::new(transcription, poses, &self.reshaped_poses, self.scenario, turn, is_pinned)
    }

    pub fn key_poses(&self, tracked: &TrackedModel) -> KeyPoses {
        let on_knot = |key: &KeyPose| {
            let dofs = key.rotations.iter().map(|(joint, _)| tracked.dofs_of(*joint));
            (self.timeline.knot(key.frame), dofs.fold(JointSet::EMPTY, JointSet::union))
        };
        KeyPoses { keys: self.scenario.key_poses.iter().map(on_knot).collect() }
    }

    /// `tracked` is the whole body as the path warp turns it, and `poses` put its head about where it will be.
    pub fn head(&self, tracked: &TrackedModel, poses: &PerKnot<Kinematics>) -> Orientations {
        let body = &self.scenario.body;
        let Some(head) = body.rig.head.filter(|_| body.upper_joints.spine) else {
            return Orientations { tracks: Vec::new() };
        };
        let (link, _) = tracked.carry(head, &Vec3::zeros());
        let drafted = tracked.captured_poses();
        // The rotation from the draft's orientation, and its weight.
        let aim = |knot: Knot| {
            let frame = self.frame(knot).min(self.capture.clip.frames() - 1);
            let gaze = drafted[knot].frames[link].rotation * (body.axes[head] * FORWARD);
            let looks = self.scenario.looks.iter().map(|look| look.targets[frame]);
            let look = looks.max_by(|a, b| a.blend.total_cmp(&b.blend)).filter(|look| look.blend > 0.0);
            if let Some(look) = look {
                let toward = look.value - poses[knot].frames[link].origin;
                let turn = Quat::face_towards(&toward, &UP) * Quat::face_towards(&gaze, &UP).inverse();
                let blend = look.blend * (1.0 - self.seam_blend(knot));
                return (turn.powf(blend), cost::STEADY_HEAD + blend * cost::LOOK);
            }
            let pins = self.scenario.pins.iter().filter(|pin| self.knots.skeleton.descends(pin.joint, head));
            let pinned = pins.map(|pin| pin.targets[frame].blend).fold(0.0, f64::max);
            (Quat::identity(), cost::STEADY_HEAD * self.scenario.effort.min(1.0) * (1.0 - pinned))
        };
        let aims: PerKnot<(Quat, f64)> = poses.keys().map(aim).collect();
        let track = |axis: Vec3| {
            let target = |((turn, weight), pose): (&(Quat, f64), &Kinematics)| {
                (turn * (pose.frames[link].rotation * axis), *weight)
            };
            AxisTrack { link, axis, targets: aims.iter().zip(&drafted).map(target).collect() }
        };
        Orientations { tracks: [FORWARD, UP].map(|axis| track(body.axes[head] * axis)).into() }
    }
}
