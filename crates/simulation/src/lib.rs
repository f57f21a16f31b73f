//! Forward simulation: a figure in Rapier, driven by servos that follow a motion and keep its balance. Nothing acts on its root.

mod balance;
mod controller;
mod dynamics;
pub mod figure;
mod gait;
mod least_squares;
mod motion;
pub mod muscles;
mod playhead;
mod reference;
mod runner;
mod simulation;
mod target;
mod terrain;
mod whole_body;
pub mod world;

pub use controller::limp_drives;
pub use dynamics::{BodyMotion, Kinematics, Push};
pub use motion::{Motion, MuscleFactors};
pub use simulation::Simulation;
pub use terrain::Terrain;

pub(crate) fn t(name: &'static str, default: f64) -> f64 {
    static SET: std::sync::LazyLock<Vec<(String, f64)>> = std::sync::LazyLock::new(|| {
        let text = std::env::var("TUNE").unwrap_or_default();
        text.split(',').filter_map(|own| own.split_once('=')).map(|(a, b)| (a.to_owned(), b.parse().unwrap())).collect()
    });
    SET.iter().find(|own| own.0 == name).map_or(default, |own| own.1)
}
