//! Forward simulation: a figure in Rapier, driven by servos that follow a motion and keep its balance. Nothing acts on its root.

mod control;
mod dynamics;
pub mod figure;
mod motion;
pub mod muscles;
mod reference;
mod simulation;
mod terrain;
pub mod world;

pub use control::limp_drives;
pub use dynamics::{BodyMotion, Kinematics, Push};
pub use motion::{Motion, MuscleFactors};
pub use simulation::Simulation;
pub use terrain::Terrain;
