//! The command line's grammar.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::flags::{ClipFlags, EditFlags};
use crate::solver::QpSolver;

const EXAMPLES: &str = "Examples:
  ballon edit sample:run --gravity moon
  ballon edit run.bvh --impact 1.9 --limb-length left_leg=0.9
  ballon inspect run.bvh

Exit status: 0 for a result, 1 when no valid motion was found, 2 for bad input.";

/// A physically based motion editor
#[derive(Parser)]
#[command(name = "ballon", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Show what is understood of a clip: units, body parts, floor, footprints, flights and handles
    Inspect(InspectArguments),
    /// Edit a clip so that it keeps its style and obeys the physics
    #[command(
        after_help = "Footprint edits and handles go in a problem file. A flag replaces what that file says of the same thing."
    )]
    Edit(EditArguments),
}

#[derive(Args)]
pub(super) struct InspectArguments {
    /// A BVH clip, a problem file, or sample:run, sample:jump, sample:walk or sample:stand
    pub input: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub clip: ClipFlags,
}

#[derive(Args)]
pub(super) struct EditArguments {
    /// A problem file (TOML or JSON), a BVH clip, or sample:run, sample:jump, sample:walk or sample:stand
    pub input: PathBuf,
    /// The output folder [default: out/<input's stem>/edit]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Skip the whole-body refinement, to see the simplified character's effect alone
    #[arg(long)]
    pub no_refine: bool,
    /// Skip the simplified character's edit, to see what the refinement does alone
    #[arg(long, conflicts_with = "no_refine")]
    pub no_simplify: bool,
    /// The formats in which to write the motion
    #[arg(long, value_delimiter = ',', value_parser = ["bvh"], default_value = "bvh")]
    format: Vec<String>,
    /// The solver of each step's quadratic program: banded, or osqp in a build with that feature
    #[arg(long, value_name = "SOLVER", value_parser = qp_solver, default_value = "banded")]
    pub qp: QpSolver,
    /// Give up after about this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Show no progress
    #[arg(long, short)]
    pub quiet: bool,
    #[command(flatten)]
    pub edits: EditFlags,
    #[command(flatten)]
    pub clip: ClipFlags,
}

fn qp_solver(name: &str) -> Result<QpSolver, &'static str> {
    match name {
        "banded" => Ok(QpSolver::Banded),
        #[cfg(feature = "osqp")]
        "osqp" => Ok(QpSolver::Osqp),
        #[cfg(not(feature = "osqp"))]
        "osqp" => Err("this build has no OSQP; install cmake, and build ballon with `--features osqp`"),
        _ => Err("use `banded` or `osqp`"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("give a number of seconds above 0")
}
