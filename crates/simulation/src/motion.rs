//! A motion to follow, with its body and its surroundings.

use std::ops::Range;

use ballon_core::contact::{BodyContact, Footprint};
use ballon_core::environment::{Environment, ExternalLoad, Obstacle};
use ballon_core::humanoid::{BodySite, Humanoid};
use ballon_core::motion::AnimationClip;

#[derive(Debug, Clone, Copy)]
pub struct Motion<'a> {
    pub body: &'a Humanoid,
    /// In world space, with at least three frames.
    pub clip: &'a AnimationClip,
    pub footprints: &'a [Footprint],
    pub body_contacts: &'a [BodyContact],
    /// Its loads are foreseen.
    pub environment: &'a Environment,
    /// Steps, seats and walls.
    pub supports: &'a [Obstacle],
    /// For each joint of the skeleton, or for none.
    pub muscles: &'a [MuscleFactors],
    /// If the last frame is the first again, a stride on: the radians by which it has turned to the left.
    pub period_turn: Option<f64>,
}

/// Factors on a joint's servo.
#[derive(Debug, Clone)]
pub struct MuscleFactors {
    pub stiffness: f64,
    pub damping: f64,
    pub strength: f64,
    /// In each frame or in none, a further factor on stiffness and damping.
    pub tension: Vec<f64>,
}

impl Default for MuscleFactors {
    fn default() -> Self {
        Self { stiffness: 1.0, damping: 1.0, strength: 1.0, tension: Vec::new() }
    }
}

/// The kilograms of `load` that are there in every frame, and so are part of the figure. Any more acts by its weight alone.
pub(crate) fn lasting_mass(load: &ExternalLoad) -> f64 {
    load.frames.iter().map(|sample| sample.mass).fold(f64::INFINITY, f64::min)
}

impl Motion<'_> {
    /// Each load's joint, with its [lasting mass](lasting_mass).
    pub(crate) fn carried_masses(&self) -> impl Iterator<Item = (usize, f64)> {
        self.environment.loads.iter().map(|load| (load.joint, lasting_mass(load)))
    }

    /// When each site rests on something that stays put, other than a sole in a footprint.
    pub(crate) fn resting(&self) -> impl Iterator<Item = (BodySite, Range<usize>)> {
        let floor = &self.environment.floor;
        let is_fixed = move |own: &&BodyContact| own.surface.plane(floor).is_some() && !own.surface.moves();
        let palms = self.footprints.iter().filter(|print| print.limb.is_hand());
        let sites = self.body_contacts.iter().filter(is_fixed).map(|own| (own.site, own.frames.clone()));
        sites.chain(palms.map(|print| (BodySite::Wrist(print.limb.side()), print.frames.clone())))
    }
}
