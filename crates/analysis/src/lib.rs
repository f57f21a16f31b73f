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
mod torques;

pub use analysis::Analysis;
pub use balance::CRITERIA;
pub use findings::Finding;
pub use findings::{Fault, Limits};
pub use ground::GroundReactions;
pub use measure::Measurement;
pub use replay::Replay;
