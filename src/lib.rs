//! A physically based motion editor.
//!
//! A [`Problem`] names a motion capture and says what should change: gravity, a limb, footprints, impact forces.
//! [`edit`] gives the motion on the same skeleton that keeps the actor's style and obeys the physics.
//!
//! ```
//! # #[cfg(feature = "editor")] {
//! use ballon::{Options, Problem, Status};
//!
//! let problem = Problem::from_toml(
//!     r#"
//!     clip = "sample:run"
//!
//!     [[edit]]
//!     type = "gravity"
//!     value = "moon"
//!     "#,
//!     ".",
//! )?;
//! let outcome = ballon::edit(&problem, &Options::default())?;
//! assert_eq!(outcome.status(), Status::Solved);
//! assert!(outcome.motion_bvh().is_some_and(|text| text.starts_with("HIERARCHY")));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`adapter`] is the real-time path for games, and all that is left without the default feature `editor`.
//!
//! The library prints nothing, and writes nothing but through methods named `write`.

pub mod adapter;

#[cfg(feature = "editor")]
mod cli;
#[cfg(feature = "editor")]
mod edits;
#[cfg(feature = "editor")]
mod jobs;
#[cfg(feature = "editor")]
mod output;
#[cfg(feature = "editor")]
mod prepare;
#[cfg(feature = "editor")]
mod problem;
#[cfg(feature = "editor")]
mod report;
#[cfg(feature = "editor")]
mod samples;
#[cfg(feature = "editor")]
mod simulator;
#[cfg(feature = "editor")]
mod sketch;
#[cfg(all(test, feature = "editor"))]
mod tests;
#[cfg(feature = "editor")]
mod ui;

#[cfg(feature = "osqp")]
#[doc(hidden)]
pub use ballon_solver::race::Race;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub use cli::main;
#[cfg(feature = "editor")]
pub use {
    ballon_analysis::{Fault, Limits},
    ballon_core::error::{Error, InputError},
    ballon_formats::Format,
    ballon_solver::QpSolver,
    jobs::{Audit, ClipFile, Draft, Options, Outcome, Progress, Recording, Session, adapt, audit, edit, inspect},
    problem::Problem,
    report::{Inspection, Status},
};
