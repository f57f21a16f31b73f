//! A skeleton seen as a human: its body parts, masses, soles and joint limits.

mod animal;
pub(crate) mod axes;
pub(crate) mod feet;
mod followers;
mod given;
mod joints;
mod limbs;
mod loose;
pub(crate) mod masses;
mod mechanism;
mod model;
mod names;
pub(crate) mod rig;
mod shapes;
mod sites;
mod tree;

pub use feet::palm;
pub use given::{GivenParts, PARTS, RigFault};
pub use joints::{KNEE_RANGE, Muscle};
pub use masses::{Part, Physique, Segment};
pub use mechanism::{Mechanism, RobotBody, RobotHinge, SOLE_GIVE};
pub use model::{HumanoidModel, UpperJoints};
pub use names::side as named_side;
pub use rig::{Limb, Rig};
pub use sites::{Bearer, BodySite};

use std::sync::Arc;

use crate::model::Sole;
use crate::motion::filter::median;
use crate::motion::geometry::{Quat, Transform, Vec3, place};
use crate::motion::{Pose, Skeleton};

/// The height in metres of the adult to whom this crate's lengths refer; they scale with [`Humanoid::size`].
pub const REFERENCE_STATURE: f64 = 1.741;

/// Thigh and shank together, as a share of stature (de Leva 1996, adult male).
const LEG_SHARE: f64 = 0.492;
/// A leg and the trunk from the hips to the shoulders are 0.79 of a person's stature, and at most this much of a human rig's.
const MOST_LEG_AND_TRUNK_SHARE: f64 = 0.88;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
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

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// A humanoid's contact site.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extremity {
    Foot(Side),
    Hand(Side),
}

impl Extremity {
    /// In the order of their indices.
    pub const NAMES: [(&'static str, Self); 4] = [
        ("left_foot", Self::Foot(Side::Left)),
        ("right_foot", Self::Foot(Side::Right)),
        ("left_hand", Self::Hand(Side::Left)),
        ("right_hand", Self::Hand(Side::Right)),
    ];
    pub const COUNT: usize = Self::NAMES.len();

    pub fn side(self) -> Side {
        let (Self::Foot(side) | Self::Hand(side)) = self;
        side
    }

    pub fn is_hand(self) -> bool {
        matches!(self, Self::Hand(_))
    }

    pub fn index(self) -> usize {
        self.side().index() + 2 * usize::from(self.is_hand())
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()].0
    }
}

/// The body's height in the units of `world`: from the length of its legs or, if they are a cartoon's, of its legs and trunk.
pub fn stature(rig: &Rig, world: &[Pose]) -> f64 {
    let leg = median(world.iter().map(|pose| rig.legs.iter().map(|leg| leg.length(pose)).sum::<f64>() / 2.0));
    let trunk = median(world.iter().map(|pose| rig.trunk(pose).norm()));
    (leg / LEG_SHARE).max((leg + trunk) / MOST_LEG_AND_TRUNK_SHARE)
}

/// A skeleton seen as a human body, in metres and kilograms.
#[derive(Debug, Clone)]
pub struct Humanoid {
    pub rig: Rig,
    pub stature: f64,
    pub mass: f64,
    pub segments: Vec<Segment>,
    pub soles: [Sole; 2],
    pub palms: [Sole; 2],
    /// For each joint, its left, up and forward directions in its own frame, as they would be when standing.
    pub axes: Vec<Quat>,
    pub upper_joints: UpperJoints,
    /// `None` for a person.
    pub robot: Option<Arc<Mechanism>>,
}

impl Humanoid {
    /// Stature as a multiple of the reference adult's.
    pub fn size(&self) -> f64 {
        self.stature / REFERENCE_STATURE
    }

    /// The same body at `scale` times the size, with the same mass.
    pub fn scaled(&self, scale: f64) -> Self {
        let mut body = Self { stature: scale * self.stature, ..self.clone() };
        for Segment { inertia, .. } in &mut body.segments {
            inertia.centre *= scale;
            inertia.second_moment *= scale * scale;
        }
        for sole in body.soles.iter_mut().chain(&mut body.palms) {
            for point in [&mut sole.heel, &mut sole.ball].into_iter().chain(&mut sole.toe) {
                point.local *= scale;
                point.flat *= scale;
            }
            sole.toe_length *= scale;
            sole.half_width *= scale;
            sole.pad *= scale;
        }
        body
    }

    /// The factor on the width of the shapes of `part`.
    pub fn girth(&self, part: Part) -> f64 {
        self.segments.iter().find(|segment| segment.part == part).map_or(1.0, |segment| segment.girth)
    }

    pub fn sole(&self, limb: Extremity) -> &Sole {
        &(if limb.is_hand() { &self.palms } else { &self.soles })[limb.side().index()]
    }

    pub fn centre_of_mass(&self, world: &[Transform]) -> Vec3 {
        self.segments.iter().map(|s| s.inertia.mass * place(&world[s.joint], &s.inertia.centre)).sum::<Vec3>()
            / self.mass
    }

    /// The left, up and forward directions of `joint` in the world.
    #[inline]
    pub fn orientation(&self, world: &[Transform], joint: usize) -> Quat {
        world[joint].rotation * self.axes[joint]
    }

    /// Whether the [axes](Self::axes) of `joint` are measured: those of the spine, the head, the legs and the arms are.
    pub fn has_measured_axes(&self, joint: usize) -> bool {
        let rig = &self.rig;
        rig.spine.contains(&joint)
            || rig.head == Some(joint)
            || rig.arms.iter().any(|arm| [arm.root, arm.middle].contains(&joint))
            || rig.legs.iter().any(|leg| [leg.root, leg.middle, leg.end].contains(&joint))
            || self.soles.iter().any(|sole| sole.toe.is_some_and(|toe| toe.parent == joint))
    }

    /// The first joint above the chest on the way to the head.
    pub fn neck(&self, skeleton: &Skeleton) -> Option<usize> {
        skeleton.chain(self.rig.chest(), self.rig.head?).get(1).copied()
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
            let toes = self.soles[side.index()].toe.map(|toe| ("toes", toe.parent));
            let own = [
                ("shoulder", arm.root),
                ("elbow", arm.middle),
                ("hand", arm.end),
                ("hip", leg.root),
                ("knee", leg.middle),
                ("ankle", leg.end),
            ];
            let armless = self.robot.as_ref().is_some_and(|robot| !robot.has_arms);
            let own = own.into_iter().skip(if armless { 3 } else { 0 });
            parts.extend(own.chain(toes).map(|(part, joint)| (format!("{}_{part}", side.name()), joint)));
        }
        parts
    }

    /// If `joint` is a knee or an elbow: its limb, and the sign of its [bend](Self::bend) when it is flexed.
    pub fn hinge(&self, joint: usize) -> Option<(&Limb, f64)> {
        let limbs = self.rig.legs.iter().map(|leg| (leg, 1.0)).chain(self.rig.arms.iter().map(|arm| (arm, -1.0)));
        limbs.into_iter().find(|(limb, _)| limb.middle == joint)
    }

    /// The joint at the far end of the bone that starts at `joint`: the next joint of a limb, the head for a joint of the spine,
    /// and otherwise the first descendant that is at another position in `world`.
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
        if self.robot.is_some() {
            return self.hinge_bend(world, limb);
        }
        let lower = self.orientation(world, limb.root).inverse() * limb.bones(world)[1];
        (-lower.z).atan2(-lower.y)
    }
}
