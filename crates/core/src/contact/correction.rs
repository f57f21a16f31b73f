//! What the user says of a capture's contacts.

use std::ops::Range;

use crate::humanoid::{BodySite, Extremity};

/// The user's statement that a part of the body bears weight over some frames, or does not.
#[derive(Debug, Clone)]
pub struct Correction {
    /// The part's sites. Of a part that is down, the nearest to the surface must touch it, and the others may.
    pub sites: Vec<BodySite>,
    pub frames: Range<usize>,
    pub manner: Manner,
}

/// How a part bears.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// On nothing.
    Up,
    /// A foot or a hand in a footprint: at its captured height, or on the floor whatever that is.
    Planted { is_on_floor: bool },
    /// In body contacts.
    Resting { on: GivenSurface, may_slide: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GivenSurface {
    /// The floor if the part is near it, and otherwise a face where the part is.
    Nearest,
    Floor,
    /// A face where the part is, however low that is.
    Face,
    /// A grip in one place.
    Grip,
    /// A grip that moves with the hand.
    Rope,
}

impl Correction {
    /// That a foot or a hand is planted where it is.
    pub fn planted(limb: Extremity, frames: Range<usize>) -> Self {
        Self { sites: limb.sites(), frames, manner: Manner::Planted { is_on_floor: false } }
    }

    /// The foot or the hand whose footprints it changes.
    pub fn extremity(&self) -> Option<Extremity> {
        self.sites.iter().find_map(|site| site.extremity())
    }

    pub fn is_planted(&self) -> bool {
        matches!(self.manner, Manner::Planted { .. })
    }
}
