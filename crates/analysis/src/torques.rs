//! Joint torques by inverse dynamics: the moment that each joint must apply to its subtree.

use ballon_core::humanoid::{Extremity, Muscle, Side};
use ballon_core::motion::Skeleton;
use ballon_core::motion::geometry::Vec3;

use super::{GroundReactions, Measurement};

#[derive(Debug, Clone)]
pub struct JointTorque {
    /// The body part.
    pub name: String,
    pub joint: usize,
    pub muscle: Muscle,
    /// N·m in each frame, on the part further from the pelvis, along the world's axes.
    pub torques: Vec<Vec3>,
}

impl Measurement<'_> {
    pub(super) fn torques(&self, skeleton: &Skeleton, forces: &[GroundReactions]) -> Vec<JointTorque> {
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
            JointTorque { name, joint, muscle, torques: (0..self.world.len()).map(at).collect() }
        };
        rig.waist().map(|waist| (waist, Muscle::Waist)).into_iter().chain(limbs).map(torque).collect()
    }
}
