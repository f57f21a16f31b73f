//! How physical a clip is, measured from its joint angles alone. It shares nothing with the optimiser but the body.

mod ground;
mod measure;
mod momentum;

pub(crate) use ground::GroundForces;
pub(crate) use measure::Measurement;
