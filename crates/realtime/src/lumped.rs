//! The adapter's lumped-mass body: a pelvis, a trunk, a head, and four two-bone limbs with point masses at their joints.

use ballon_core::humanoid::{Humanoid, Limb, Rig};
use ballon_core::motion::geometry::{self, FORWARD, LEFT, localise, place};
use ballon_core::motion::{Pose, Skeleton};

use super::single::{Vec3, narrow};

// Indices of the limbs, left and right.
pub(super) const LEGS: [usize; 2] = [0, 1];
pub(super) const ARMS: [usize; 2] = [2, 3];
// Indices of a limb's joints: the hip or shoulder, the knee or elbow, and the ankle or wrist.
pub(super) const ROOT: usize = 0;
pub(super) const MIDDLE: usize = 1;
pub(super) const END: usize = 2;

/// The limbs in the order of [`LEGS`] and [`ARMS`].
pub(super) fn limbs_of(rig: &Rig) -> [&Limb; 4] {
    [&rig.legs[0], &rig.legs[1], &rig.arms[0], &rig.arms[1]]
}

pub(super) fn joints_of(limb: &Limb) -> [usize; 3] {
    [limb.root, limb.middle, limb.end]
}

/// The axis about which a limb's middle joint flexes, in the frame of its root. Knees and elbows flex in opposite senses.
pub(super) fn hinge_axis(body: &Humanoid, limb: usize) -> geometry::Vec3 {
    body.axes[limbs_of(&body.rig)[limb].root] * if LEGS.contains(&limb) { LEFT } else { -LEFT }
}

/// The part of the lumped body with which a skeleton's joint moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Lump {
    Pelvis,
    Trunk,
    /// With the neck.
    Head,
    /// `joint` is [`ROOT`], [`MIDDLE`] or [`END`].
    Limb {
        limb: usize,
        joint: usize,
    },
}

#[derive(Debug, Clone)]
pub(super) struct LimbChain {
    /// The root, middle and end joints.
    pub joints: [usize; 3],
    /// The point mass at each of them, in kilograms.
    pub masses: [f32; 3],
    /// The [`hinge_axis`].
    pub hinge: Vec3,
}

/// A sole in the frame of its ankle.
#[derive(Debug, Clone)]
pub(super) struct AnkleSole {
    pub heel: Vec3,
    pub ball: Vec3,
    /// The tip of the toes.
    pub tip: Vec3,
    /// The unit vector to the foot's left, about which it rolls.
    pub left: Vec3,
    pub toe_joint: Option<usize>,
}

/// A segment of the pelvis, the trunk or the head.
#[derive(Debug, Clone)]
pub(super) struct PointMass {
    pub joint: usize,
    /// In that joint's frame.
    pub centre: Vec3,
    pub mass: f32,
}

/// How far a standing body's centre of mass moves, in metres per radian.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LeverArms {
    /// As the legs tilt about the ankles.
    pub legs: f32,
    /// As the trunk tilts about the hips.
    pub trunk: f32,
}

/// Every joint index is the caller's.
#[derive(Debug, Clone)]
pub(super) struct LumpedBody {
    pub parents: Vec<Option<usize>>,
    pub lump_of: Vec<Lump>,
    /// The joints whose world transforms are computed in every frame, parents first. Fingers are not among them.
    pub needed: Vec<usize>,
    pub is_needed: Vec<bool>,
    pub pelvis: usize,
    /// The joint whose translation moves the whole body.
    pub translating_joint: usize,
    pub waist: Option<usize>,
    pub neck: Option<usize>,
    pub limbs: [LimbChain; 4],
    pub torso_masses: Vec<PointMass>,
    pub soles: [AnkleSole; 2],
    pub sole_half_width: f32,
    pub mass: f32,
    /// The stature over that of the reference adult.
    pub size: f32,
    pub lever_arms: LeverArms,
}

impl LumpedBody {
    /// `world` is a standing pose, and `index` gives the caller's index for each joint of `skeleton`.
    pub fn new(body: &Humanoid, skeleton: &Skeleton, world: &Pose, index: &[usize]) -> Self {
        let rig = &body.rig;
        let count = skeleton.joints.len();
        let waist = rig.waist().filter(|&waist| skeleton.joints[waist].turns_freely());
        let neck = body.neck(skeleton).filter(|&neck| skeleton.joints[neck].turns_freely());

        let mut parents = vec![None; count];
        let mut lump_of = vec![Lump::Pelvis; count];
        for (number, joint) in skeleton.joints.iter().enumerate() {
            parents[index[number]] = joint.parent.map(|parent| index[parent]);
            lump_of[index[number]] = find_lump(rig, skeleton, waist, neck, number);
        }

        let mut is_needed = vec![false; count];
        let limb_ends = limbs_of(rig).map(|limb| limb.end);
        let segment_joints = body.segments.iter().map(|segment| segment.joint);
        let toe_parents = body.soles.iter().filter_map(|sole| skeleton.joints[sole.toe?.parent].parent);
        for tip in limb_ends.into_iter().chain(segment_joints).chain(toe_parents).chain(neck) {
            skeleton.lineage(tip).for_each(|joint| is_needed[index[joint]] = true);
        }

        let chain = |limb: usize| LimbChain {
            joints: joints_of(limbs_of(rig)[limb]).map(|joint| index[joint]),
            masses: [0.0; 3],
            hinge: narrow(&hinge_axis(body, limb)),
        };
        let mut lumped = Self {
            parents,
            lump_of,
            needed: (0..count).filter(|&joint| is_needed[joint]).collect(),
            is_needed,
            pelvis: index[rig.pelvis],
            translating_joint: index[rig.carrier],
            waist: waist.map(|waist| index[waist]),
            neck: neck.map(|neck| index[neck]),
            limbs: std::array::from_fn(chain),
            torso_masses: Vec::new(),
            soles: LEGS.map(|side| AnkleSole::new(body, side, world, index)),
            sole_half_width: body.soles[0].half_width as f32,
            mass: body.mass as f32,
            size: body.size() as f32,
            lever_arms: LeverArms::default(),
        };
        lumped.distribute_masses(body, world, index);
        lumped
    }

    /// Assigns each segment's mass to the lumps, and sums the lever arms.
    fn distribute_masses(&mut self, body: &Humanoid, world: &Pose, index: &[usize]) {
        let rig = &body.rig;
        let hips = Rig::midpoint(&rig.legs, world);
        let leg_length = rig.legs.iter().map(|leg| leg.length(world)).sum::<f64>() / 2.0;
        for segment in &body.segments {
            let centre = place(&world[segment.joint], &segment.inertia.centre);
            let mass = segment.inertia.mass;
            // The share of the hips' displacement that the segment takes, and its distance above the hips.
            let (hip_share, height) = match self.lump_of[index[segment.joint]] {
                Lump::Limb { limb, joint } => {
                    // The mass is split between the bone's two joints so that its centre stays where it is.
                    let bones = limbs_of(rig)[limb];
                    let start = world[joints_of(bones)[joint]].translation.vector;
                    let along = bones
                        .bones(world)
                        .get(joint)
                        .map_or(0.0, |bone| (centre - start).dot(bone) / bone.norm_squared());
                    self.limbs[limb].masses[joint] += ((1.0 - along) * mass) as f32;
                    self.limbs[limb].masses[END.min(joint + 1)] += (along * mass) as f32;
                    if LEGS.contains(&limb) {
                        (1.0 - (joint as f64 + along) / 2.0, 0.0)
                    } else {
                        (1.0, rig.trunk(world).norm())
                    }
                }
                Lump::Pelvis | Lump::Trunk | Lump::Head => {
                    self.torso_masses.push(PointMass {
                        joint: index[segment.joint],
                        centre: narrow(&segment.inertia.centre),
                        mass: mass as f32,
                    });
                    (1.0, (centre - hips).norm())
                }
            };
            self.lever_arms.legs += (hip_share * leg_length * mass / body.mass) as f32;
            self.lever_arms.trunk += (height * mass / body.mass) as f32;
        }
    }
}

/// The lump of the nearest joint at or above `joint` that is in a limb or is the neck or the waist.
fn find_lump(rig: &Rig, skeleton: &Skeleton, waist: Option<usize>, neck: Option<usize>, joint: usize) -> Lump {
    for ancestor in skeleton.lineage(joint) {
        for (limb, bones) in limbs_of(rig).into_iter().enumerate() {
            if let Some(joint) = joints_of(bones).iter().position(|&joint| joint == ancestor) {
                return Lump::Limb { limb, joint };
            }
        }
        if Some(ancestor) == neck {
            return Lump::Head;
        }
        if Some(ancestor) == waist {
            return Lump::Trunk;
        }
    }
    Lump::Pelvis
}

impl AnkleSole {
    fn new(body: &Humanoid, side: usize, world: &Pose, index: &[usize]) -> Self {
        let sole = &body.soles[side];
        let ankle = body.rig.legs[side].end;
        let [heel, ball] = [&sole.heel, &sole.ball].map(|point| localise(&world[ankle], &point.position(world)));
        Self {
            heel: narrow(&heel),
            ball: narrow(&ball),
            tip: narrow(&(ball + body.axes[ankle] * (sole.toe_length * FORWARD))),
            left: narrow(&(body.axes[ankle] * LEFT)),
            toe_joint: sole.toe.map(|toe| index[toe.parent]),
        }
    }
}
