//! How physical a clip is, measured from its joint angles alone. It shares no model with the optimiser but the body.

mod analysis;
mod balance;
mod contacts;
mod estimate;
mod findings;
mod ground;
mod measure;
mod momentum;
mod replay;
mod support;
mod terrain;
mod torques;

pub(crate) use analysis::Analysis;
pub(crate) use balance::CRITERIA;
pub(crate) use findings::Finding;
pub use findings::{Fault, Limits};
pub(crate) use ground::GroundForces;
pub(crate) use measure::Measurement;
pub(crate) use replay::Replay;

#[cfg(test)]
mod tests;
