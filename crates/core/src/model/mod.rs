//! The parts of an articulated rigid body.

mod inertia;
mod site;

pub use inertia::Inertia;
pub use site::{Sole, SolePoint};
