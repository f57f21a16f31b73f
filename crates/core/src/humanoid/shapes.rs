//! A human's collision shapes: a capsule along each long bone and foot, and a sphere for each other segment.

use super::{BodySite, Humanoid, Part, Side};
use crate::model::CollisionShape;
use crate::motion::geometry::{Transform, Vec3, localise};

// Radii in metres for the reference adult. They are a slim person's, so that few captures start in collision.
pub(super) const THIGH: f64 = 0.055;
const SHANK: f64 = 0.045;
const FOOT: f64 = 0.035;
pub(super) const UPPER_ARM: f64 = 0.045;
pub(super) const FOREARM: f64 = 0.04;
pub(super) const HEAD: f64 = 0.1;
pub(super) const TRUNK: f64 = 0.12;
pub(super) const HAND: f64 = 0.06;

impl Humanoid {
    /// Each body part's shape, on the skeleton's joints. The bones are measured in `world`, which may be any pose.
    pub fn collision_shapes(&self, world: &[Transform]) -> Vec<(Part, CollisionShape<usize>)> {
        if let Some(robot) = &self.robot {
            return robot.shapes.clone();
        }
        let bone = |from: usize, to: usize, radius: f64| {
            let end = localise(&world[from], &world[to].translation.vector);
            CollisionShape::capsule(from, [Vec3::zeros(), end], radius * self.size())
        };
        let mut shapes = Vec::new();
        for side in Side::BOTH {
            let leg = &self.rig.legs[side.index()];
            let arm = &self.rig.arms[side.index()];
            let sole = &self.soles[side.index()];
            let tip = sole.ball.local + self.axes[leg.end] * Vec3::new(0.0, 0.0, sole.toe_length / 2.0);
            shapes.extend([
                (Part::Thigh(side), bone(leg.root, leg.middle, THIGH)),
                (Part::Shank(side), bone(leg.middle, leg.end, SHANK)),
                (Part::Foot(side), CollisionShape::capsule(leg.end, [sole.heel.local, tip], FOOT * self.size())),
                (Part::UpperArm(side), bone(arm.root, arm.middle, UPPER_ARM)),
                (Part::Forearm(side), bone(arm.middle, arm.end, FOREARM)),
            ]);
        }
        for segment in &self.segments {
            let radius = match segment.part {
                Part::Head => HEAD,
                Part::UpperTrunk | Part::MiddleTrunk | Part::LowerTrunk => TRUNK,
                Part::Hand(side) => {
                    let hand = self.contact_sphere(BodySite::Hand(side));
                    shapes.push((segment.part, CollisionShape::sphere(hand.parent, hand.centre, HAND * self.size())));
                    continue;
                }
                Part::Thigh(_) | Part::Shank(_) | Part::Foot(_) | Part::UpperArm(_) | Part::Forearm(_) => continue,
            };
            let sphere = CollisionShape::sphere(segment.joint, segment.inertia.centre, radius * self.size());
            shapes.push((segment.part, sphere));
        }
        shapes.iter_mut().for_each(|(part, shape)| shape.radius *= self.girth(*part));
        shapes
    }
}
