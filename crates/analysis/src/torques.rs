//! Joint torques by inverse dynamics: the moment that each joint must apply to its subtree.

use ballon_core::humanoid::{Extremity, Muscle, RobotHinge, Side};
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::Vec3;

use super::{Actuation, GroundReactions, Measurement};

#[derive(Debug, Clone)]
pub struct JointTorque {
    /// The body part, or a robot's hinge.
    pub name: String,
    pub joint: usize,
    /// N·m: a gymnast's strength, or a motor's limit. It is infinite for a motor that has none.
    pub strength: f64,
    /// N·m in each frame, on the part further from the pelvis, along the world's axes.
    pub torques: Vec<Vec3>,
}

impl Measurement<'_> {
    /// The torque of the motor on `hinge`, which has this `index`.
    fn about(&self, hinge: &RobotHinge, index: usize, actuation: &Actuation) -> JointTorque {
        let frames = self.world.iter().zip(&actuation.torques);
        JointTorque {
            name: hinge.name.clone(),
            joint: hinge.joint,
            strength: hinge.torque_limit.unwrap_or(f64::INFINITY),
            torques: frames.map(|(pose, torques)| pose[hinge.joint].rotation * (torques[index] * hinge.axis)).collect(),
        }
    }

    pub(super) fn torques(&self, skeleton: &Skeleton, forces: &[GroundReactions]) -> Vec<JointTorque> {
        if let Some((robot, actuation)) = self.body.robot.as_ref().zip(self.actuation()) {
            return robot.hinges.iter().enumerate().map(|(index, hinge)| self.about(hinge, index, actuation)).collect();
        }
        let rig = &self.body.rig;
        let limbs = Side::BOTH.into_iter().flat_map(|side| {
            let (leg, arm) = (&rig.legs[side.index()], &rig.arms[side.index()]);
            [
                (leg.root, Muscle::Hip),
                (leg.middle, Muscle::Knee),
                (leg.end, Muscle::Ankle),
                (arm.root, Muscle::Shoulder),
                (arm.middle, Muscle::Elbow),
            ]
        });
        let parts = self.body.parts();
        let torque = |(joint, muscle): (usize, Muscle)| {
            let hangs = |below: usize| skeleton.descends(below, joint);
            let movers: Vec<usize> =
                self.carrying_joints().enumerate().filter(|(_, own)| hangs(*own)).map(|(index, _)| index).collect();
            let ends: Vec<usize> = Extremity::NAMES
                .iter()
                .filter(|(_, limb)| hangs(self.body.sole(*limb).ball.parent))
                .map(|(_, limb)| limb.index())
                .collect();
            let at = |frame: usize| {
                let here = self.world[frame.clamp(1, self.world.len() - 2)][joint].translation.vector;
                let own: Vec3 =
                    movers.iter().map(|&index| self.segment_wrenches[frame][index].torque_about(&here)).sum();
                let sites = forces[frame].beyond_limbs().filter(|own| hangs(self.body.contact_sphere(own.site).parent));
                own - sites.map(|own| (own.at - here).cross(&own.force)).sum::<Vec3>()
                    - ends
                        .iter()
                        .map(|&limb| forces[frame].torques[limb] - here.cross(&forces[frame].limbs[limb]))
                        .sum::<Vec3>()
            };
            let name = parts.iter().find(|(_, own)| *own == joint).map_or(String::new(), |(name, _)| name.clone());
            JointTorque {
                name,
                joint,
                strength: self.body.strength(muscle),
                torques: (0..self.world.len()).map(at).collect(),
            }
        };
        rig.waist().map(|waist| (waist, Muscle::Waist)).into_iter().chain(limbs).map(torque).collect()
    }
}
