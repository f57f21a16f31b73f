//! A physically based motion editor.
//!
//! A [`Problem`] names a motion capture and says what should change: gravity, a limb, footprints, impact forces.
//! [`edit`] gives the motion on the same skeleton that keeps the actor's style and obeys the physics.
//!
//! ```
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
//! # Ok::<(), ballon::Error>(())
//! ```
//!
//! The library prints nothing, and writes nothing but through [`Outcome::write`].

mod body;
mod cli;
mod error;
mod formats;
mod motion;
mod physics;
mod pipeline;
mod problem;
mod report;
mod solver;
mod spacetime;

#[doc(hidden)]
pub use cli::main;
pub use error::{Error, InputError};
pub use pipeline::{Options, Outcome, Progress, edit, inspect};
pub use problem::Problem;
pub use report::{Inspection, Status};
pub use solver::QpSolver;
