//! How physical a clip is, by inverse dynamics on its joint angles alone. It shares only the humanoid's masses and soles with the
//! optimiser, and none of its dynamics, so it can check it.

mod actuation;
mod analysis;
mod balance;
mod base;
mod bounded_fit;
mod bounds;
mod contacts;
mod estimate;
mod findings;
mod ground;
mod measure;
mod replay;
mod solids;
mod supports;
mod torques;
mod wrenches;

pub use actuation::Actuation;
pub use analysis::Analysis;
pub use balance::{Balance, CRITERIA};
pub use findings::{Fault, Finding, Limits};
pub use ground::{GroundReactions, SiteForce};
pub use measure::{Differences, Measurement, Residuals};
pub use replay::Replay;
pub use solids::SupportSolid;
pub use supports::LoadedSupport;
pub use wrenches::ContactWrench;
