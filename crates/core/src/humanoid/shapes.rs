//! The room that a body takes up, as spheres strung along its bones.

use super::{Humanoid, Part, Side};
use crate::motion::geometry::{Transform, Vec3, localise};

#[derive(Debug, Clone, Copy)]
pub struct Sphere {
    pub part: Part,
    pub joint: usize,
    pub local: Vec3,
    pub radius: f64,
}

impl Humanoid {
    /// Neighbours touch or overlap, so nothing thin slips between them. `world` is any pose.
    pub fn collision_spheres(&self, world: &[Transform]) -> Vec<Sphere> {
        let mut spheres = Vec::new();
        // Radii are in metres for the reference adult: a slim one, as a capture may be of anyone.
        let mut string = |part: Part, joint: usize, from: Vec3, to: Vec3, radius: f64| {
            let radius = radius * self.size();
            let gaps = ((to - from).norm() / (1.8 * radius)).ceil().clamp(1.0, 32.0) as u32;
            spheres.extend((0..=gaps).map(|k| Sphere {
                part,
                joint,
                local: from.lerp(&to, f64::from(k) / f64::from(gaps)),
                radius,
            }));
        };
        let bone = |from: usize, to: usize| localise(&world[from], &world[to].translation.vector);
        for side in Side::BOTH {
            let (leg, arm, sole) =
                (&self.rig.legs[side.index()], &self.rig.arms[side.index()], &self.soles[side.index()]);
            string(Part::Thigh(side), leg.root, Vec3::zeros(), bone(leg.root, leg.middle), 0.055);
            string(Part::Shank(side), leg.middle, Vec3::zeros(), bone(leg.middle, leg.end), 0.045);
            let tip = sole.ball.local + self.axes[leg.end] * Vec3::new(0.0, 0.0, sole.toe_length / 2.0);
            string(Part::Foot(side), leg.end, sole.heel.local, tip, 0.035);
            string(Part::UpperArm(side), arm.root, Vec3::zeros(), bone(arm.root, arm.middle), 0.045);
            string(Part::Forearm(side), arm.middle, Vec3::zeros(), bone(arm.middle, arm.end), 0.04);
        }
        spheres.extend(self.segments.iter().filter_map(|segment| {
            let radius = match segment.part {
                Part::Head => 0.1,
                Part::UpperTrunk | Part::MiddleTrunk | Part::LowerTrunk => 0.12,
                Part::Hand(_) => 0.06,
                _ => return None,
            };
            Some(Sphere {
                part: segment.part,
                joint: segment.joint,
                local: segment.inertia.centre,
                radius: radius * self.size(),
            })
        }));
        spheres
    }
}
