//! Handles: functions of a pose that both the whole body and the simplified model have.

use ballon_core::humanoid::Side::{self, Left, Right};

/// The model on which the fit and the edit are solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SimplifiedModel {
    Biped,
    Hopper,
}

impl SimplifiedModel {
    pub const NAMES: [(&'static str, Option<Self>); 3] =
        [("biped", Some(Self::Biped)), ("hopper", Some(Self::Hopper)), ("auto", None)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    CentreOfMass,
    /// The centre of mass of everything above the waist.
    UpperBody,
    /// Midway between the hips.
    Pelvis,
    /// The head's centre of mass.
    Head,
    Shoulder(Side),
    Hip(Side),
    Knee(Side),
    Ankle(Side),
    Heel(Side),
    Ball(Side),
}

impl Landmark {
    pub const NAMES: [(&'static str, Self); 16] = [
        ("mass_centre", Self::CentreOfMass),
        ("upper_body", Self::UpperBody),
        ("pelvis", Self::Pelvis),
        ("head", Self::Head),
        ("left_shoulder", Self::Shoulder(Left)),
        ("right_shoulder", Self::Shoulder(Right)),
        ("left_hip", Self::Hip(Left)),
        ("right_hip", Self::Hip(Right)),
        ("left_knee", Self::Knee(Left)),
        ("right_knee", Self::Knee(Right)),
        ("left_ankle", Self::Ankle(Left)),
        ("right_ankle", Self::Ankle(Right)),
        ("left_heel", Self::Heel(Left)),
        ("right_heel", Self::Heel(Right)),
        ("left_ball", Self::Ball(Left)),
        ("right_ball", Self::Ball(Right)),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, landmark)| *landmark == self).map_or("", |(name, _)| name)
    }

    /// The foot that it lies on, if any.
    pub fn foot(self) -> Option<Side> {
        if let Self::Ankle(side) | Self::Heel(side) | Self::Ball(side) = self { Some(side) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandleKind {
    Point(Landmark),
    /// From the first landmark toward the second.
    Direction(Landmark, Landmark),
    Distance(Landmark, Landmark),
}

impl HandleKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Point(_) => "point",
            Self::Direction(..) => "direction",
            Self::Distance(..) => "distance",
        }
    }

    /// Each landmark with the key that gives it.
    pub fn landmarks(self) -> Vec<(&'static str, Landmark)> {
        match self {
            Self::Point(at) => vec![("at", at)],
            Self::Direction(from, to) | Self::Distance(from, to) => vec![("from", from), ("to", to)],
        }
    }
}

#[derive(Debug, Clone)]
pub struct Handle {
    pub name: String,
    pub kind: HandleKind,
    pub weight: f64,
}

impl Handle {
    /// The default handles. They have about as many coordinates as the model has degrees of freedom. The centre of mass
    /// and the balls of the feet weigh most, as they carry the dynamics and the contacts.
    pub fn own(model: SimplifiedModel) -> Vec<Self> {
        use HandleKind::{Direction, Point};
        use Landmark::{Ball, CentreOfMass, Heel, Hip, Shoulder, UpperBody};
        let point = |at: Landmark, weight: f64| Self { name: at.name().to_owned(), kind: Point(at), weight };
        let across = |name: &str, end: fn(Side) -> Landmark| Self {
            name: name.to_owned(),
            kind: Direction(end(Right), end(Left)),
            weight: 1.0,
        };
        let mut handles = vec![point(CentreOfMass, 3.0), point(UpperBody, 1.0), across("hips", Hip)];
        if model == SimplifiedModel::Biped {
            handles.push(across("shoulders", Shoulder));
        }
        handles.extend(Side::BOTH.into_iter().flat_map(|side| [point(Heel(side), 1.0), point(Ball(side), 2.0)]));
        handles
    }
}
