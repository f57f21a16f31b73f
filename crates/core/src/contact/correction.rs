//! What the user says of a capture's contacts.

use std::ops::Range;

use crate::humanoid::{Bearer, Extremity};

/// The user's statement that a part of the body bears weight over some frames, or does not.
#[derive(Debug, Clone)]
pub struct Correction {
    pub bearer: Bearer,
    pub frames: Range<usize>,
    pub is_down: bool,
    /// For a site that is down.
    pub manner: Manner,
}

/// How a site that the user has put down bears.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Manner {
    pub on: GivenSurface,
    pub may_slide: bool,
    /// Whether it touches throughout. If not, it is one of several sites of a part, and bears only where it is near.
    pub is_required: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum GivenSurface {
    /// The floor if the site is near it, and otherwise a surface where the site is.
    #[default]
    Nearest,
    Floor,
    /// A surface where the site is, however low that is.
    InPlace,
    Grip,
}

impl Correction {
    /// That a foot or a hand is planted, or is not.
    pub fn of_sole(limb: Extremity, frames: Range<usize>, is_down: bool) -> Self {
        Self { bearer: Bearer::Sole(limb), frames, is_down, manner: Manner::default() }
    }
}
