//! A physically based motion editor.
//!
//! A [`Problem`] names a motion capture and says what should change: gravity, a limb, footprints, impact forces.
//! [`edit`] gives the motion on the same skeleton that keeps the actor's style and obeys the physics.
//!
//! ```
//! # #[cfg(feature = "jobs")] {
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
#[cfg(feature = "jobs")]
pub mod edits;
#[cfg(feature = "jobs")]
mod jobs;
#[cfg(feature = "jobs")]
mod output;
#[cfg(feature = "jobs")]
mod prepare;
#[cfg(feature = "jobs")]
mod problem;
#[cfg(feature = "jobs")]
mod report;
#[cfg(feature = "jobs")]
mod samples;
#[cfg(feature = "jobs")]
mod simulator;
#[cfg(feature = "jobs")]
mod sketch;
#[cfg(all(test, feature = "jobs"))]
mod tests;
#[cfg(feature = "jobs")]
mod text;
#[cfg(feature = "editor")]
mod ui;

#[cfg(feature = "osqp")]
#[doc(hidden)]
pub use ballon_solver::race::Race;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub use cli::main;
#[cfg(feature = "jobs")]
pub use {
    ballon_analysis::{Fault, Limits},
    ballon_core::error::{Error, InputError},
    ballon_formats::Format,
    ballon_solver::QpSolver,
    edits::{Attainment, Edit, EditResult},
    jobs::{
        Audit, BatchOptions, BatchTally, ClipFile, Count, Draft, FrameArray, MotionArrays, Options, Outcome,
        OwnedOptions, Progress, Recording, Session, Shard, Sweep, ValidateOptions, Validation, adapt, audit, batch,
        edit, inspect, validate,
    },
    problem::{Contact, ContactLimb, Problem},
    report::{
        AuditReport, EditReport, EnvelopeBound, FeasibleShare, FindingSummary, Inspection, MeanErrors, PhysicsSummary,
        SolverRun, StageSummary, Status, ValidationCase, ValidationReport,
    },
};
