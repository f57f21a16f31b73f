//! The places on a humanoid that can bear weight: its soles, and spheres on the rest of its body.

use super::shapes::{FOREARM, HAND, HEAD, THIGH, TRUNK, UPPER_ARM};
use super::{Extremity, Humanoid, Part, Side};
use crate::model::{ContactSphere, SolePoint};
use crate::motion::geometry::{FORWARD, Transform, Vec3};

/// A sphere on the body that can bear weight. A long bone that lies on a plane bears at its ends, so those are its sites.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum BodySite {
    Head,
    Chest,
    Belly,
    Pelvis,
    Shoulder(Side),
    Elbow(Side),
    Wrist(Side),
    Hand(Side),
    Hip(Side),
    /// Near the middle of the thigh, which rests on the edge of a seat.
    Thigh(Side),
    Knee(Side),
    Heel(Side),
    Ball(Side),
    Toe(Side),
}

impl BodySite {
    /// In the order of their indices.
    pub const ALL: [Self; 24] = {
        use Side::{Left as L, Right as R};
        [
            Self::Head,
            Self::Chest,
            Self::Belly,
            Self::Pelvis,
            Self::Shoulder(L),
            Self::Shoulder(R),
            Self::Elbow(L),
            Self::Elbow(R),
            Self::Wrist(L),
            Self::Wrist(R),
            Self::Hand(L),
            Self::Hand(R),
            Self::Hip(L),
            Self::Hip(R),
            Self::Thigh(L),
            Self::Thigh(R),
            Self::Knee(L),
            Self::Knee(R),
            Self::Heel(L),
            Self::Heel(R),
            Self::Ball(L),
            Self::Ball(R),
            Self::Toe(L),
            Self::Toe(R),
        ]
    };

    pub fn index(self) -> usize {
        Self::ALL.partition_point(|earlier| *earlier < self)
    }

    /// The foot or the hand of which it is a part.
    pub fn extremity(self) -> Option<Extremity> {
        match self {
            Self::Wrist(side) | Self::Hand(side) => Some(Extremity::Hand(side)),
            Self::Heel(side) | Self::Ball(side) | Self::Toe(side) => Some(Extremity::Foot(side)),
            _ => None,
        }
    }

    pub fn is_foot(self) -> bool {
        matches!(self.extremity(), Some(Extremity::Foot(_)))
    }

    pub fn is_hand(self) -> bool {
        matches!(self.extremity(), Some(Extremity::Hand(_)))
    }

    /// Whether it is on the trunk, which the shoulders and the hips are too.
    pub fn is_trunk(self) -> bool {
        matches!(self, Self::Chest | Self::Belly | Self::Pelvis | Self::Shoulder(_) | Self::Hip(_))
    }

    /// The parts whose collision shapes touch what it touches.
    pub fn parts(self) -> Vec<Part> {
        match self {
            Self::Head => vec![Part::Head],
            Self::Chest => vec![Part::UpperTrunk],
            Self::Belly => vec![Part::MiddleTrunk],
            Self::Pelvis => vec![Part::LowerTrunk],
            Self::Shoulder(side) => vec![Part::UpperArm(side)],
            Self::Elbow(side) => vec![Part::UpperArm(side), Part::Forearm(side)],
            Self::Wrist(side) | Self::Hand(side) => vec![Part::Forearm(side), Part::Hand(side)],
            Self::Hip(side) | Self::Thigh(side) => vec![Part::Thigh(side)],
            Self::Knee(side) => vec![Part::Thigh(side), Part::Shank(side)],
            Self::Heel(side) | Self::Ball(side) | Self::Toe(side) => vec![Part::Shank(side), Part::Foot(side)],
        }
    }

    /// The load that it takes where the mechanics leave the split open, as a share of the trunk's. A person who lies down
    /// rests on the trunk, and does not press with the hands or the head.
    pub fn load_share(self) -> f64 {
        match self {
            Self::Chest | Self::Belly | Self::Pelvis | Self::Hip(_) => 1.0,
            Self::Shoulder(_) | Self::Thigh(_) | Self::Knee(_) | Self::Heel(_) | Self::Ball(_) => 0.5,
            Self::Elbow(_) | Self::Toe(_) => 0.25,
            Self::Head | Self::Wrist(_) | Self::Hand(_) => 0.15,
        }
    }

    /// Its own name, as in `left_wrist`.
    pub fn name(self) -> String {
        let (side, name) = match self {
            Self::Head => (None, "head"),
            Self::Chest => (None, "chest"),
            Self::Belly => (None, "belly"),
            Self::Pelvis => (None, "pelvis"),
            Self::Shoulder(side) => (Some(side), "shoulder"),
            Self::Elbow(side) => (Some(side), "elbow"),
            Self::Wrist(side) => (Some(side), "wrist"),
            Self::Hand(side) => (Some(side), "hand"),
            Self::Hip(side) => (Some(side), "hip"),
            Self::Thigh(side) => (Some(side), "thigh"),
            Self::Knee(side) => (Some(side), "knee"),
            Self::Heel(side) => (Some(side), "heel"),
            Self::Ball(side) => (Some(side), "ball"),
            Self::Toe(side) => (Some(side), "toe"),
        };
        side.map_or(name.to_owned(), |side| format!("{}_{name}", side.name()))
    }
}

impl Extremity {
    pub fn sites(self) -> Vec<BodySite> {
        BodySite::ALL.into_iter().filter(|site| site.extremity() == Some(self)).collect()
    }
}

/// What a force from the environment acts on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    /// A sole or a palm in its footprint.
    Sole(Extremity),
    Site(BodySite),
}

impl Bearer {
    pub fn extremity(self) -> Option<Extremity> {
        match self {
            Self::Sole(limb) => Some(limb),
            Self::Site(site) => site.extremity(),
        }
    }
}

impl Humanoid {
    /// The sphere of `site`. It lies on one of the [collision shapes](Self::collision_shapes) or, in a foot, on the sole. A foot
    /// without toes has its ball in their place.
    pub fn contact_sphere(&self, site: BodySite) -> ContactSphere<usize> {
        let rig = &self.rig;
        let girth = self.girth(if let BodySite::Hand(side) = site { Part::Hand(side) } else { site.parts()[0] });
        let sphere = |parent: usize, centre: Vec3, radius: f64| ContactSphere {
            parent,
            centre,
            radius: radius * girth * self.size(),
        };
        let of_segment = |part: Part, radius: f64| {
            let segment = self.segments.iter().find(|segment| segment.part == part).unwrap_or(&self.segments[0]);
            sphere(segment.joint, segment.inertia.centre, radius)
        };
        let of_sole =
            |point: &SolePoint| ContactSphere { parent: point.parent, centre: point.local, radius: point.flat.y };
        match site {
            BodySite::Head => of_segment(Part::Head, HEAD),
            BodySite::Chest => of_segment(Part::UpperTrunk, TRUNK),
            BodySite::Belly => of_segment(Part::MiddleTrunk, TRUNK),
            BodySite::Pelvis => of_segment(Part::LowerTrunk, TRUNK),
            BodySite::Shoulder(side) => sphere(rig.arms[side.index()].root, Vec3::zeros(), UPPER_ARM),
            BodySite::Elbow(side) => sphere(rig.arms[side.index()].middle, Vec3::zeros(), UPPER_ARM),
            BodySite::Wrist(side) => {
                let wrist = &self.palms[side.index()].ball;
                sphere(wrist.parent, wrist.local, FOREARM)
            }
            // A hand that the rig does not draw may be bent any way, so only its wrist is known.
            BodySite::Hand(side) if rig.arms[side.index()].beyond[0].is_none() => {
                ContactSphere { radius: HAND * girth * self.size(), ..self.contact_sphere(BodySite::Wrist(side)) }
            }
            BodySite::Hand(side) => of_segment(Part::Hand(side), HAND),
            BodySite::Hip(side) => sphere(rig.legs[side.index()].root, Vec3::zeros(), THIGH),
            BodySite::Thigh(side) => of_segment(Part::Thigh(side), THIGH),
            BodySite::Knee(side) => sphere(rig.legs[side.index()].middle, Vec3::zeros(), THIGH),
            BodySite::Heel(side) => of_sole(&self.soles[side.index()].heel),
            BodySite::Ball(side) => of_sole(&self.soles[side.index()].ball),
            BodySite::Toe(side) => {
                let sole = &self.soles[side.index()];
                of_sole(sole.toe.as_ref().unwrap_or(&sole.ball))
            }
        }
    }

    /// The body part to which users count `site`, when a surface with this `normal` pushes on it in the pose `world`.
    pub fn part_name(&self, site: BodySite, world: &[Transform], normal: &Vec3) -> String {
        let is_from_behind = (self.orientation(world, self.rig.chest()) * FORWARD).dot(normal) > 0.0;
        match (site, site.extremity()) {
            (_, Some(limb)) => limb.name().to_owned(),
            (BodySite::Chest | BodySite::Belly, _) if is_from_behind => "back".to_owned(),
            (BodySite::Hip(_), _) => BodySite::Pelvis.name(),
            _ => site.name(),
        }
    }
}
