//! What a clip means: units, up axis, body parts, masses, floor and contacts.

mod axes;
mod capture;
mod contacts;
mod cycle;
mod feet;
mod flesh;
mod followers;
mod footprint;
mod given;
mod joints;
mod lift_off;
mod masses;
mod names;
mod rig;
mod seams;
mod space;
mod stage;
mod surroundings;
mod track;
mod treadmill;
mod tree;

pub(crate) use capture::{Capture, Hints, Misfit, leads_with_rest_pose};
pub(crate) use feet::{Sole, SolePoint};
pub(crate) use flesh::Sphere;
pub(crate) use footprint::{Extremity, Footprint, Support, flights};
pub(crate) use given::{GivenParts, PARTS, RigFault};
pub(crate) use joints::{ELBOW_RANGE, KNEE_RANGE, Muscle, Stop};
pub(crate) use masses::{MassBlock, Part, Segment};
pub(crate) use rig::{Limb, Rig};
pub(crate) use seams::{Cycle, Seams};
pub(crate) use space::{Space, UpAxis, stature};
pub(crate) use stage::Stage;
pub(crate) use surroundings::{Burden, Floor, Obstacle, Surroundings};
pub(crate) use track::{BEARING_HEIGHT, Correction};

use crate::motion::Skeleton;
use crate::motion::geometry::{Quat, Transform, Vec3};

/// Gravity on Earth in m/s². Captures are taken to be made in it, and body weights are measured in it.
pub(crate) const EARTH_GRAVITY: f64 = 9.81;

/// The height in metres of the adult to whom this crate's lengths refer; they scale with [`Body::size`].
const REFERENCE_STATURE: f64 = 1.741;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        ["left", "right"][self.index()]
    }
}

/// A skeleton seen as a human body, in metres and kilograms.
#[derive(Debug, Clone)]
pub(crate) struct Body {
    pub rig: Rig,
    pub stature: f64,
    pub mass: f64,
    pub segments: Vec<Segment>,
    pub soles: [Sole; 2],
    pub palms: [Sole; 2],
    /// For each joint, its left, up and forward directions in its own frame, as they would be when standing.
    pub axes: Vec<Quat>,
}

impl Body {
    /// Stature as a multiple of the reference adult's.
    pub fn size(&self) -> f64 {
        self.stature / REFERENCE_STATURE
    }

    /// The same shape at another size. Its mass stays.
    pub fn scaled(&self, scale: f64) -> Self {
        let mut body = Self { stature: scale * self.stature, ..self.clone() };
        for Segment { block, .. } in &mut body.segments {
            (block.centre, block.spread) = (scale * block.centre, scale * scale * block.spread);
        }
        for sole in body.soles.iter_mut().chain(&mut body.palms) {
            for point in [&mut sole.heel, &mut sole.ball].into_iter().chain(&mut sole.toe) {
                (point.local, point.flat) = (scale * point.local, scale * point.flat);
            }
            [sole.toe_length, sole.half_width, sole.pad] =
                [sole.toe_length, sole.half_width, sole.pad].map(|length| scale * length);
        }
        body
    }

    pub fn sole(&self, limb: Extremity) -> &Sole {
        &(if limb.is_hand() { &self.palms } else { &self.soles })[limb.side().index()]
    }

    pub fn mass_centre(&self, world: &[Transform]) -> Vec3 {
        self.segments.iter().map(|s| s.block.mass * s.block.moved(&world[s.joint]).centre).sum::<Vec3>() / self.mass
    }

    /// The left, up and forward directions of `joint` in the world.
    pub fn orientation(&self, world: &[Transform], joint: usize) -> Quat {
        world[joint].rotation * self.axes[joint]
    }

    /// Each body part's name, with its joint.
    pub fn parts(&self) -> Vec<(String, usize)> {
        let rig = &self.rig;
        let trunk =
            [("pelvis", Some(rig.pelvis)), ("waist", rig.waist()), ("chest", Some(rig.chest())), ("head", rig.head)];
        let mut parts: Vec<(String, usize)> =
            trunk.into_iter().filter_map(|(part, joint)| Some((part.to_owned(), joint?))).collect();
        for side in Side::BOTH {
            let (leg, arm) = (&rig.legs[side.index()], &rig.arms[side.index()]);
            let toes = self.soles[side.index()].toe.map(|toe| ("toes", toe.joint));
            let own = [
                ("shoulder", arm.root),
                ("elbow", arm.middle),
                ("hand", arm.end),
                ("hip", leg.root),
                ("knee", leg.middle),
                ("ankle", leg.end),
            ];
            parts.extend(own.into_iter().chain(toes).map(|(part, joint)| (format!("{}_{part}", side.name()), joint)));
        }
        parts
    }

    /// If `joint` is a knee or an elbow: its limb, and the sign of its [bend](Self::bend) when it is flexed.
    pub fn hinge(&self, joint: usize) -> Option<(&Limb, f64)> {
        let limbs = self.rig.legs.iter().map(|leg| (leg, 1.0)).chain(self.rig.arms.iter().map(|arm| (arm, -1.0)));
        limbs.into_iter().find(|(limb, _)| limb.middle == joint)
    }

    /// The joint at the far end of the bone that starts at `joint`: on along the limb or the spine, or else the first
    /// below it that is somewhere else in `world`.
    pub fn bone_end(&self, skeleton: &Skeleton, world: &[Transform], joint: usize) -> Option<usize> {
        let limbs = self
            .rig
            .legs
            .iter()
            .chain(&self.rig.arms)
            .flat_map(|limb| [(limb.root, limb.middle), (limb.middle, limb.end)]);
        let up_the_spine = self.rig.spine.iter().filter_map(|&joint| Some((joint, self.rig.head?)));
        let elsewhere =
            |below: &usize| skeleton.descends(*below, joint) && rig::between(world, joint, *below).norm() > 1e-3;
        let known = limbs.chain(up_the_spine).find(|(from, _)| *from == joint).map(|(_, to)| to);
        known.or_else(|| (joint + 1..skeleton.joints.len()).find(elsewhere))
    }

    /// How far the middle joint of `limb` is turned about its hinge, in radians: a bent knee is positive, a bent
    /// elbow negative.
    pub fn bend(&self, world: &[Transform], limb: &Limb) -> f64 {
        let lower = self.orientation(world, limb.root).inverse() * limb.bones(world)[1];
        (-lower.z).atan2(-lower.y)
    }
}
