//! A physically based motion editor.
//!
//! A [`Problem`] names a motion capture and says what should change: gravity, a limb, footprints, impact forces.
//! [`edit`] gives the motion on the same skeleton that keeps the actor's style and obeys the physics.
//!
//! ```
//! # #[cfg(feature = "jobs")] {
//! use ballon::edits::GravityEdit;
//! use ballon::{Options, Problem, Status};
//!
//! let problem = Problem::open("sample:run")?.with_edit(GravityEdit::new(GravityEdit::MOON))?;
//! let outcome = ballon::edit(&problem, &Options::default())?;
//! assert_eq!(outcome.status(), Status::Solved);
//! assert!(outcome.report().after.longest_flight > outcome.report().before.longest_flight);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | edit a clip that is in memory | [`Clip`], [`Problem::new`] and the structs of [`edits`] |
//! | edit or audit a result again | [`Outcome::motion`] |
//! | get a simulator's arrays | [`Outcome::arrays`] |
//! | follow a slider | [`Session`] |
//! | find a clip's physical faults | [`audit`] |
//! | follow a motion under servos, and shove it | [`simulate`], or [`Simulation`] frame by frame |
//! | edit a data set | [`batch`] and [`BatchPlan`] |
//! | react to forces in a game | [`adapter`], and [`validate`] for its error |
//!
//! With no features, only [`adapter`] is built. The feature `jobs` adds the rest of the library. The default feature `editor`
//! also adds the command line and the browser editor.
//!
//! The library prints nothing. It writes only in [`batch`], [`BatchQueue`] and [`BatchWorker`], and in the methods named `write`
//! and `write_gif`.

pub mod adapter;

#[cfg(feature = "editor")]
mod cli;
#[cfg(feature = "jobs")]
mod clip;
#[cfg(feature = "jobs")]
pub mod edits;
#[cfg(feature = "jobs")]
mod jobs;
#[cfg(feature = "jobs")]
mod names;
#[cfg(feature = "jobs")]
mod output;
#[cfg(feature = "jobs")]
mod prepare;
#[cfg(feature = "jobs")]
mod problem;
#[cfg(feature = "jobs")]
mod report;
#[cfg(feature = "jobs")]
mod robot;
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
pub use cli::{main, main_with};
#[cfg(feature = "jobs")]
pub use {
    ballon_analysis::{Fault, Limits},
    ballon_core::error::{Error, InputError},
    ballon_formats::Format,
    ballon_solver::QpSolver,
    clip::{Clip, ClipArrays, ClipSpace},
    edits::ContactLimb,
    edits::{Attainment, Edit, EditResult},
    jobs::{
        Audit, BatchJob, BatchOptions, BatchQueue, BatchReceipt, BatchTally, BatchWorker, ClipFile, Count, Draft,
        FrameArray, MotionArrays, Options, Outcome, OwnedOptions, Progress, Recording, Session, Shard, Simulation,
        Sweep, ValidateOptions, Validation, adapt, audit, batch, edit, inspect, simulate, simulate_unsolved, validate,
    },
    names::{parse_fault, parse_format},
    prepare::ReadOptions,
    problem::{BatchPlan, Contact, ContactSurface, HandleSpec, Problem},
    report::{
        AuditReport, EditReport, EnvelopeBound, FeasibleShare, FindingSummary, HingeUse, Inspection, LoadError,
        MeanErrors, PhysicsSummary, ServoUse, SimulationSummary, SolverRun, StageSummary, Status, SupportSummary,
        Tempering, ValidationCase, ValidationReport,
    },
};
