//! A file's units and up axis, and the conversion between its space and the world's.

use crate::humanoid::REFERENCE_STATURE;
use crate::motion::AnimationClip;
use crate::motion::geometry::{FORWARD, LEFT, Quat, Vec3, turn};

/// Metres, feet, decimetres, the CMU database's unit, inches, centimetres and millimetres.
const COMMON_UNITS: [f64; 7] = [1.0, 0.3048, 0.1, 0.0254 / 0.45, 0.0254, 0.01, 0.001];
/// A common unit is believed when it gives a stature in this range, in metres.
const BELIEVABLE_STATURES: std::ops::Range<f64> = 1.35..2.15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UpAxis {
    X,
    Y,
    Z,
    MinusX,
    MinusY,
    MinusZ,
}

impl UpAxis {
    pub const NAMES: [(&'static str, Self); 6] = [
        ("x", Self::X),
        ("y", Self::Y),
        ("z", Self::Z),
        ("-x", Self::MinusX),
        ("-y", Self::MinusY),
        ("-z", Self::MinusZ),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn direction(self) -> Vec3 {
        Vec3::ith(self as usize % 3, if (self as usize) < 3 { 1.0 } else { -1.0 })
    }

    pub fn nearest(up: &Vec3) -> Self {
        let axis = up.iamax();
        Self::NAMES[axis + if up[axis] < 0.0 { 3 } else { 0 }].1
    }

    pub fn to_world(self) -> Quat {
        let (axis, quarter_turns) = match self {
            Self::X => (FORWARD, 1.0),
            Self::Y => (LEFT, 0.0),
            Self::Z => (LEFT, -1.0),
            Self::MinusX => (FORWARD, -1.0),
            Self::MinusY => (LEFT, 2.0),
            Self::MinusZ => (LEFT, 1.0),
        };
        turn(&axis, quarter_turns * std::f64::consts::FRAC_PI_2)
    }
}

/// The common unit that makes a body `stature` units tall an adult, if there is one.
pub(super) fn common_unit(stature: f64) -> Option<f64> {
    COMMON_UNITS.into_iter().find(|unit| BELIEVABLE_STATURES.contains(&(unit * stature)))
}

/// The unit that gives a body `stature` units tall the reference height.
pub(super) fn fitted_unit(stature: f64) -> f64 {
    REFERENCE_STATURE / stature
}

/// What a file says of its own space.
#[derive(Debug, Clone, Copy)]
pub struct DeclaredSpace {
    /// Exporters get it wrong, so it is checked against the body.
    pub metres_per_unit: f64,
    /// An ASF file states none.
    pub up: Option<Vec3>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Space {
    pub metres_per_unit: f64,
    pub up_axis: UpAxis,
}

impl Space {
    /// That of a file in metres, with y up.
    pub const WORLD: Self = Self { metres_per_unit: 1.0, up_axis: UpAxis::Y };

    /// Turns a vector along the file's axes into one along the world's, without scaling it.
    pub fn direction_to_world(self, vector: &Vec3) -> Vec3 {
        self.up_axis.to_world() * vector
    }

    pub fn direction_to_file(self, vector: &Vec3) -> Vec3 {
        self.up_axis.to_world().inverse() * vector
    }

    pub fn clip_to_world(self, clip: &AnimationClip) -> AnimationClip {
        convert(clip, self.metres_per_unit, self.up_axis.to_world())
    }

    pub fn clip_to_file(self, clip: &AnimationClip) -> AnimationClip {
        convert(clip, self.metres_per_unit.recip(), self.up_axis.to_world().inverse())
    }
}

fn convert(clip: &AnimationClip, scale: f64, rotation: Quat) -> AnimationClip {
    let mut clip = clip.scaled(scale);
    for pose in &mut clip.poses {
        pose[0] = rotation * pose[0];
    }
    clip
}
