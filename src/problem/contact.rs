//! `[[contact]]`: a correction to the inferred contacts.

use std::ops::Range;

use ballon_core::contact::{Correction, GivenSurface, Manner};
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::{BodySite, Extremity};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::edits::{ContactLimb, Frames};

/// Says when a part of the body bears weight in the capture, and on what, before any edit is made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "contact", extend("x-group" = "Motion", "x-problem" = "lingering-walk"))]
#[schemars(extend("examples" = [{ "limb": "left_foot", "frames": [10, 40] }]))]
#[non_exhaustive]
pub struct Contact {
    /// The body part.
    pub limb: ContactLimb,
    /// The frames that are corrected.
    pub frames: Frames,
    /// If true, it is down in these frames. A foot or a hand is down in just these, which adds a footprint or retimes those that
    /// they touch. If false, it bears on nothing in them, and no support is assumed for it.
    #[serde(default = "is_down")]
    pub down: bool,
    /// What it bears on. Default: an obstacle that is under it, the floor if that is near, or else a support where it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<ContactSurface>,
    /// Lets it slide as it does in the capture. Otherwise it only rolls and pivots.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("default" = false))]
    pub slide: Option<bool>,
    /// Lets a hand pull as well as push. With `slide`, the grip moves with the hand, as a rope does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("default" = false))]
    pub grip: Option<bool>,
}

fn is_down() -> bool {
    true
}

/// What a [`Contact`] bears on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's name is its description")]
pub enum ContactSurface {
    Floor,
    Obstacle,
}

impl Contact {
    /// `limb` is down in these `frames`, or with `down` false it is up in them.
    pub fn new(limb: ContactLimb, frames: impl Into<Frames>, down: bool) -> Self {
        Self { limb, frames: frames.into(), down, on: None, slide: None, grip: None }
    }

    pub(crate) fn grips(&self) -> bool {
        self.grip == Some(true)
    }

    fn slides(&self) -> bool {
        self.slide == Some(true)
    }

    /// Refuses keys that contradict each other.
    pub(super) fn check(&self, place: &Place) -> Result<()> {
        let is_hand = self.limb.extremity().is_some_and(Extremity::is_hand);
        let (fault, remedy) = if !self.down && (self.on.is_some() || self.slides() || self.grips()) {
            ("is not down, yet says how it bears", "remove `down = false`, or remove `on`, `slide` and `grip`")
        } else if self.grips() && !is_hand {
            ("grips with a part that is not a hand", "remove `grip`, or use `left_hand` or `right_hand`")
        } else if self.grips() && self.on == Some(ContactSurface::Floor) {
            ("grips the floor, which cannot be pulled", "remove `grip` or `on`")
        } else if self.grips() && self.slides() && self.on.is_some() {
            ("has a grip that moves with the hand, on an obstacle that does not", "remove `slide` or `on`")
        } else {
            return Ok(());
        };
        Err(place.error(format!("this contact {fault}"), remedy))
    }

    /// What it says of the capture, whose `frames` it covers. The capture has no obstacles, so a part that is on one rests where
    /// it is until the edits are resolved.
    pub(crate) fn correction(&self, frames: Range<usize>) -> Correction {
        let (limb, may_slide) = (self.limb.extremity(), self.slides());
        let resting = |on: GivenSurface| Manner::Resting { on, may_slide };
        let manner = match self.on {
            _ if !self.down => Manner::Up,
            _ if self.grips() => resting(if may_slide { GivenSurface::Rope } else { GivenSurface::Grip }),
            // A grip stands in for a face that may turn out to look in any direction.
            Some(ContactSurface::Obstacle) if limb.is_some_and(Extremity::is_hand) => resting(GivenSurface::Grip),
            on if limb.is_some() && !may_slide => Manner::Planted { is_on_floor: on == Some(ContactSurface::Floor) },
            Some(ContactSurface::Obstacle) => resting(GivenSurface::Face),
            Some(ContactSurface::Floor) => resting(GivenSurface::Floor),
            None => resting(GivenSurface::Nearest),
        };
        let sites = match limb {
            Some(Extremity::Hand(side)) if self.grips() => vec![BodySite::Hand(side)],
            _ => self.limb.sites(),
        };
        Correction { sites, frames, manner }
    }
}
