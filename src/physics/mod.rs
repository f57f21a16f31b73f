//! How physical a clip is, measured from its joint angles alone. It shares nothing with the optimiser but the body.

mod ground;
mod measure;
mod momentum;

pub(crate) use ground::GroundForces;
pub(crate) use measure::{Figures, Measurement};

/// The coefficient of friction between a sole and the ground: rubber on a dry floor.
pub(crate) const FRICTION: f64 = 0.9;
