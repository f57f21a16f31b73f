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

// The adapter alone uses only part of the body model.
#![cfg_attr(not(feature = "editor"), allow(dead_code, unused_imports))]

pub mod adapter;
mod body;
mod motion;

#[cfg(feature = "editor")]
mod cli;
#[cfg(feature = "editor")]
mod error;
#[cfg(feature = "editor")]
mod formats;
#[cfg(feature = "editor")]
mod output;
#[cfg(feature = "editor")]
mod physics;
#[cfg(feature = "editor")]
mod pipeline;
#[cfg(feature = "editor")]
mod problem;
#[cfg(feature = "editor")]
mod report;
#[cfg(feature = "editor")]
mod simulator;
#[cfg(feature = "editor")]
mod sketch;
#[cfg(feature = "editor")]
mod solver;
#[cfg(feature = "editor")]
mod spacetime;
#[cfg(feature = "editor")]
mod ui;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub use cli::main;
#[cfg(feature = "osqp")]
#[doc(hidden)]
pub use solver::race::Race;
#[cfg(feature = "editor")]
pub use {
    error::{Error, InputError},
    formats::Format,
    physics::{Fault, Limits},
    pipeline::{Audit, ClipFile, Draft, Options, Outcome, Progress, Recording, Session, adapt, audit, edit, inspect},
    problem::Problem,
    report::{Inspection, Status},
    solver::QpSolver,
};
