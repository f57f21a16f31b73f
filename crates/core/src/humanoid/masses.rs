//! Segment masses and inertias, after de Leva (1996).

use super::Side;
use super::axes::mean_direction;
use super::rig::{Limb, Rig, between};
use crate::model::{Inertia, Sole};
use crate::motion::Pose;
use crate::motion::filter::median;
use crate::motion::geometry::{Quat, UP, Vec3, unit_or};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Head,
    UpperTrunk,
    MiddleTrunk,
    LowerTrunk,
    UpperArm(Side),
    Forearm(Side),
    Hand(Side),
    Thigh(Side),
    Shank(Side),
    Foot(Side),
}

impl Part {
    /// Its name in a sentence.
    pub fn name(self) -> String {
        let sided = |side: Side, name: &str| format!("{} {name}", side.name());
        match self {
            Self::Head => "head".to_owned(),
            Self::UpperTrunk => "chest".to_owned(),
            Self::MiddleTrunk => "waist".to_owned(),
            Self::LowerTrunk => "pelvis".to_owned(),
            Self::UpperArm(side) => sided(side, "upper arm"),
            Self::Forearm(side) => sided(side, "forearm"),
            Self::Hand(side) => sided(side, "hand"),
            Self::Thigh(side) => sided(side, "thigh"),
            Self::Shank(side) => sided(side, "shank"),
            Self::Foot(side) => sided(side, "foot"),
        }
    }

    /// `None` in the trunk and the head.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::UpperArm(side) | Self::Forearm(side) | Self::Hand(side) => Some(side),
            Self::Thigh(side) | Self::Shank(side) | Self::Foot(side) => Some(side),
            Self::Head | Self::UpperTrunk | Self::MiddleTrunk | Self::LowerTrunk => None,
        }
    }

    pub fn is_leg(self) -> bool {
        matches!(self, Self::Thigh(_) | Self::Shank(_) | Self::Foot(_))
    }

    /// Whether it lies above the waist.
    pub fn is_upper_body(self) -> bool {
        !self.is_leg() && self != Self::LowerTrunk
    }
}

/// A body part's mass, in the frame of the joint that carries it.
#[derive(Debug, Clone)]
pub struct Segment {
    pub part: Part,
    pub joint: usize,
    pub inertia: Inertia,
    /// The factor on the width of its collision shape.
    pub girth: f64,
}

/// A row of de Leva's table.
struct Anthropometry {
    /// The segment's share of the body's mass.
    mass_share: f64,
    /// The position of its centre of mass along it.
    centre: f64,
    /// Its radii of gyration about its left, up and forward axes.
    radii: [f64; 3],
}

const fn row(mass_share: f64, centre: f64, radii: [f64; 3]) -> Anthropometry {
    Anthropometry { mass_share, centre, radii }
}

/// Whose segments a body has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Physique {
    #[default]
    Male,
    Female,
}

impl Physique {
    pub const NAMES: [(&'static str, Self); 2] = [("male", Self::Male), ("female", Self::Female)];
}

/// For long bones, the centre and radii are shares of the bone's length.
///
/// Rigs draw the other parts in too many ways for their bones to measure them, so radii are in metres for the reference
/// adult. A trunk part's centre is a share of the way from the hips to the shoulders, and the foot's of the way from the
/// ankle to the ball. The head's is metres above the shoulders, and the hand's metres past the wrist.
struct SegmentTable {
    upper_arm: Anthropometry,
    forearm: Anthropometry,
    thigh: Anthropometry,
    shank: Anthropometry,
    trunk: [(Part, Anthropometry); 3],
    head: Anthropometry,
    hand: Anthropometry,
    foot: Anthropometry,
}

const MALE: SegmentTable = SegmentTable {
    upper_arm: row(0.0271, 0.5772, [0.269, 0.158, 0.285]),
    forearm: row(0.0162, 0.4574, [0.265, 0.121, 0.276]),
    thigh: row(0.1416, 0.4095, [0.329, 0.149, 0.329]),
    shank: row(0.0433, 0.4459, [0.249, 0.103, 0.255]),
    trunk: [
        (Part::LowerTrunk, row(0.1117, 0.12, [0.080, 0.086, 0.090])),
        (Part::MiddleTrunk, row(0.1633, 0.51, [0.083, 0.101, 0.104])),
        (Part::UpperTrunk, row(0.1596, 0.89, [0.077, 0.113, 0.122])),
    ],
    head: row(0.0694, 0.155, [0.077, 0.063, 0.074]),
    hand: row(0.0061, 0.068, [0.044, 0.035, 0.054]),
    foot: row(0.0137, 0.5, [0.063, 0.066, 0.032]),
};

/// The parts that no bone measures have the female share of the mass, and the male centre and radii.
const FEMALE: SegmentTable = SegmentTable {
    upper_arm: row(0.0255, 0.5754, [0.260, 0.148, 0.278]),
    forearm: row(0.0138, 0.4559, [0.257, 0.094, 0.261]),
    thigh: row(0.1478, 0.3612, [0.364, 0.162, 0.369]),
    shank: row(0.0481, 0.4416, [0.267, 0.093, 0.271]),
    trunk: [
        (Part::LowerTrunk, Anthropometry { mass_share: 0.1247, ..MALE.trunk[0].1 }),
        // The published shares sum to 99.99%, so this one has the rest.
        (Part::MiddleTrunk, Anthropometry { mass_share: 0.1466, ..MALE.trunk[1].1 }),
        (Part::UpperTrunk, Anthropometry { mass_share: 0.1545, ..MALE.trunk[2].1 }),
    ],
    head: Anthropometry { mass_share: 0.0668, ..MALE.head },
    hand: Anthropometry { mass_share: 0.0056, ..MALE.hand },
    foot: Anthropometry { mass_share: 0.0129, ..MALE.foot },
};

/// The inputs from which the segments are measured.
pub(crate) struct SegmentSurvey<'a> {
    pub rig: &'a Rig,
    pub world: &'a [Pose],
    /// The joints in the world when none is turned.
    pub rest: &'a Pose,
    pub axes: &'a [Quat],
    pub mass: f64,
    /// Stature as a multiple of the reference adult's.
    pub size: f64,
    pub physique: Physique,
}

impl SegmentSurvey<'_> {
    fn table(&self) -> &'static SegmentTable {
        match self.physique {
            Physique::Male => &MALE,
            Physique::Female => &FEMALE,
        }
    }

    pub fn segments(&self, soles: &[Sole; 2]) -> Vec<Segment> {
        let mut segments: Vec<Segment> =
            self.table().trunk.iter().map(|(part, table)| self.trunk(*part, table)).collect();
        segments.push(self.head());
        for side in Side::BOTH {
            let (arm, leg) = (&self.rig.arms[side.index()], &self.rig.legs[side.index()]);
            segments.extend([
                self.bone(Part::UpperArm(side), arm.root, arm.middle, &self.table().upper_arm),
                self.bone(Part::Forearm(side), arm.middle, arm.end, &self.table().forearm),
                self.hand(side, arm),
                self.bone(Part::Thigh(side), leg.root, leg.middle, &self.table().thigh),
                self.bone(Part::Shank(side), leg.middle, leg.end, &self.table().shank),
                self.segment(
                    Part::Foot(side),
                    leg.end,
                    self.table().foot.centre * soles[side.index()].ball.local,
                    &self.table().foot,
                    self.size,
                ),
            ]);
        }
        segments
    }

    fn segment(&self, part: Part, joint: usize, centre: Vec3, table: &Anthropometry, length: f64) -> Segment {
        let inertia = Inertia::from_gyration(
            table.mass_share * self.mass,
            centre,
            self.axes[joint],
            length * Vec3::from(table.radii),
        );
        Segment { part, joint, inertia, girth: 1.0 }
    }

    /// The mean place of a point in the world, as seen from `joint`.
    fn mean_point(&self, joint: usize, point: impl Fn(&Pose) -> Vec3) -> Vec3 {
        mean_direction(self.world, joint, |pose| point(pose) - pose[joint].translation.vector)
    }

    fn bone(&self, part: Part, from: usize, to: usize, table: &Anthropometry) -> Segment {
        let bone = self.mean_point(from, |pose| pose[to].translation.vector);
        self.segment(part, from, table.centre * bone, table, bone.norm())
    }

    fn trunk(&self, part: Part, table: &Anthropometry) -> Segment {
        /// A joint this little above a part's centre, as a share of the trunk, still carries most of the part.
        const OVERLAP: f64 = 0.05;
        /// A joint's height is taken from the rest pose if that is this near to the motion's, so that a skeleton's clips agree.
        const REST_TOLERANCE: f64 = 0.03;
        let hips = |pose: &Pose| Rig::midpoint(&self.rig.legs, pose);
        let height = |joint: usize| {
            let in_pose = |pose: &Pose| {
                let trunk = self.rig.trunk(pose);
                (pose[joint].translation.vector - hips(pose)).dot(&trunk) / trunk.norm_squared().max(1e-12)
            };
            let (at_rest, in_motion) = (in_pose(self.rest), median(self.world.iter().map(in_pose)));
            if (at_rest - in_motion).abs() < REST_TOLERANCE { at_rest } else { in_motion }
        };
        let below = self.rig.spine.iter().copied().rfind(|&joint| height(joint) < table.centre + OVERLAP);
        let joint = below.filter(|_| part != Part::LowerTrunk).unwrap_or(self.rig.pelvis);
        let centre = self.mean_point(joint, |pose| hips(pose) + table.centre * self.rig.trunk(pose));
        self.segment(part, joint, centre, table, self.size)
    }

    fn head(&self) -> Segment {
        let joint = self.rig.head.unwrap_or(self.rig.chest());
        let shoulders = self.mean_point(joint, |pose| Rig::midpoint(&self.rig.arms, pose));
        let up = self.axes[joint] * UP;
        let centre = up * (shoulders.dot(&up) + self.table().head.centre * self.size).max(0.0);
        self.segment(Part::Head, joint, centre, &self.table().head, self.size)
    }

    fn hand(&self, side: Side, arm: &Limb) -> Segment {
        let joint = if arm.beyond[0].is_some() { arm.end } else { arm.middle };
        let (from, to) = arm.beyond[0].map_or((arm.middle, arm.end), |knuckle| (arm.end, knuckle));
        let centre = self.mean_point(joint, |pose| {
            pose[arm.end].translation.vector
                + self.table().hand.centre * self.size * unit_or(&between(pose, from, to), Vec3::zeros())
        });
        self.segment(Part::Hand(side), joint, centre, &self.table().hand, self.size)
    }
}
