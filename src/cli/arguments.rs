//! The command line's grammar.

use std::path::PathBuf;
use std::time::Duration;

use ballon_analysis::Fault;
use ballon_core::error::Error;
use ballon_formats::Format;
use ballon_solver::QpSolver;
use clap::{Args, Parser, Subcommand};

use super::flags::{ClipFlags, EditFlags};
use crate::jobs::Shard;
use crate::names::{parse_fault, parse_format};

const EXAMPLES: &str = "Examples:
  ballon edit sample:run --gravity moon
  ballon edit run.bvh --impact 1.9 --limb-length left_leg=0.9
  ballon edit run.bvh --retarget g1.urdf --format beyondmimic
  ballon simulate sample:walk
  ballon ui run.bvh
  ballon inspect run.bvh
  ballon audit run.bvh --limit slide=0.05
  ballon convert hero.fbx run.glb --animation run
  ballon validate sample:walk --sweep

Exit status: 0 for a result, 1 when no valid motion was found or a simulated figure fell, 2 for bad input, 3 when a limit that you set was passed.";

/// A physically based motion editor
#[derive(Parser)]
#[command(name = "ballon", version, after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to use; the result is the same with any [default: one for each core]
    #[arg(long, global = true, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Show what is understood of a clip: units, body parts, floor, footprints, flights and handles; or of a robot: soles, hinges and limits
    Inspect(InspectArguments),
    /// Edit a clip so that it keeps its style and obeys the physics
    #[command(
        after_help = "Footprint edits and handles go in a problem file. A flag replaces what that file says of the same thing."
    )]
    Edit(EditArguments),
    /// Solve a problem without its shoves, then follow the result under servos, shoves included
    #[command(
        after_help = "Shoves go in a problem file. It exits 1 if the figure falls, and writes the fall as failed.bvh.",
        mut_arg("out", |out| out.help("The output folder [default: out/<input's stem>/simulate]"))
    )]
    Simulate(SimulateArguments),
    /// Run the real-time adapter over a clip, frame by frame
    Adapt(AdaptArguments),
    /// Measure the adapter's error against the optimiser, on given problems or on a sweep of forces
    Validate(ValidateArguments),
    /// Measure a clip's forces, torques and balance, and find what is physically wrong with it
    Audit(AuditArguments),
    /// Write a clip of any skeleton in another format
    Convert(ConvertArguments),
    /// Edit many clips with many values, on all cores; run it again to go on after a stop
    Batch(BatchArguments),
    /// Print the JSON Schema of a problem file, for a text editor to complete and check one with
    Schema,
    /// Edit a clip by hand, in a browser
    Ui(UiArguments),
}

#[derive(Args)]
pub(super) struct BatchArguments {
    /// A problem file with `clips`, in which a value may be { each = [...] } or { from, to }
    pub plan: PathBuf,
    /// The output folder [default: out/<plan's stem>/batch]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Do only every Nth job, from the Ith, counted from 0
    #[arg(long, value_name = "I/N", value_parser = shard, default_value = "0/1")]
    pub shard: Shard,
    /// Also write each job's report.html
    #[arg(long)]
    pub pages: bool,
    /// Show no progress
    #[arg(long, short)]
    pub quiet: bool,
}

#[derive(Args)]
pub(super) struct UiArguments {
    /// A problem file, a clip or a sample [default: choose one in the page]
    pub input: Option<PathBuf>,
    /// The port on 127.0.0.1 [default: 7325, or the next that is free; 0 takes any]
    #[arg(long)]
    pub port: Option<u16>,
    /// Print the page's address without opening a browser
    #[arg(long)]
    pub no_open: bool,
    /// Put the motion on the skeleton of this file, or on the robot of this URDF or MJCF file
    #[arg(long, value_name = "FILE", requires = "input")]
    pub retarget: Option<PathBuf>,
    #[command(flatten)]
    pub clip: ClipFlags,
}

#[derive(Args)]
pub(super) struct InspectArguments {
    /// A BVH, FBX, glTF, GLB, AMC or AMASS clip, a robot's URDF or MJCF file, a problem file, or sample:run, sample:jump, sample:walk or sample:stand
    pub input: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// The gravity that the clip already moves in: m/s², or moon, mars or earth [default: earth]
    #[arg(long, allow_negative_numbers = true)]
    pub gravity: Option<String>,
    #[command(flatten)]
    pub clip: ClipFlags,
}

#[derive(Args)]
pub(super) struct ConvertArguments {
    /// A BVH, FBX, glTF, GLB, AMC or AMASS clip, a sample, or a problem file with no edit but sketch, mirror, join, layer and retarget
    pub input: PathBuf,
    /// The file to write, ending in .bvh, .glb, .gltf, .fbx, .npz, .csv or .xml (a MuJoCo model), or for a robot in .beyondmimic.csv, .mimickit.pkl or .gmr.pkl
    pub output: PathBuf,
    /// The gravity that the clip already moves in: m/s², or moon, mars or earth [default: earth]
    #[arg(long, allow_negative_numbers = true)]
    pub gravity: Option<String>,
    /// The frames a second of npz, csv and a robot's formats [default: the clip's; 30 for beyondmimic]
    #[arg(long, value_name = "FPS", value_parser = rate)]
    pub export_fps: Option<f64>,
    #[command(flatten)]
    pub clip: ClipFlags,
}

/// What `edit`, `adapt` and `simulate` write beside their usual files.
#[derive(Args)]
pub(super) struct OutputFlags {
    /// Also write an animation to share, motion.gif
    #[arg(long)]
    pub gif: bool,
    /// Also write the motion in these formats: glb, gltf, fbx, npz, csv, xml (a MuJoCo model), and for a robot beyondmimic, mimickit, gmr [default: bvh, and glb for an FBX or glTF source]
    #[arg(long, value_delimiter = ',', value_parser = format)]
    pub format: Vec<Format>,
    /// The frames a second of npz, csv and a robot's formats [default: the motion's; 30 for beyondmimic]
    #[arg(long, value_name = "FPS", value_parser = rate)]
    pub export_fps: Option<f64>,
}

#[derive(Args)]
pub(super) struct EditArguments {
    /// A problem file (TOML or JSON), a BVH, FBX, glTF, GLB, AMC or AMASS clip, or sample:run, sample:jump, sample:walk or sample:stand
    pub input: PathBuf,
    /// The output folder [default: out/<input's stem>/edit]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub outputs: OutputFlags,
    /// Skip the whole-body refinement, to see the simplified character's effect alone
    #[arg(long)]
    pub no_refine: bool,
    /// Skip the simplified character's edit, to see what the refinement does alone
    #[arg(long, conflicts_with = "no_refine")]
    pub no_simplify: bool,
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

#[derive(Args)]
pub(super) struct SimulateArguments {
    /// Follow the clip as it was captured, without solving it
    #[arg(long, conflicts_with_all = ["no_refine", "no_simplify"])]
    pub no_solve: bool,
    #[command(flatten)]
    pub edit: EditArguments,
}

#[derive(Args)]
pub(super) struct AdaptArguments {
    /// A problem file (TOML or JSON), a clip or a sample
    pub input: PathBuf,
    /// The output folder [default: out/<input's stem>/adapt]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub outputs: OutputFlags,
    #[command(flatten)]
    pub clip: ClipFlags,
}

#[derive(Args)]
pub(super) struct AuditArguments {
    /// A clip, a sample, or a problem file that describes one
    pub input: PathBuf,
    /// The output folder [default: out/<input's stem>/audit]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Also write an animation to share, motion.gif
    #[arg(long)]
    pub gif: bool,
    /// The gravity that the clip is meant to be in: m/s², or moon, mars or earth
    #[arg(long, allow_negative_numbers = true)]
    pub gravity: Option<String>,
    /// Exit 3 if a fault is greater than this, as in slide=0.02; may be repeated
    ///
    /// The faults are fall (m/s²), spin (rad/s), slide, sunk, hover, glitch and collision (metres), torque (times a
    /// gymnast's strength, or a robot's limit) and unexplained (body weights). A robot also has range (radians) and speed
    /// (times its limit).
    #[arg(long, value_name = "FAULT=MOST", value_parser = limit, value_delimiter = ',')]
    pub limit: Vec<(Fault, f64)>,
    /// Exit 3 if there is any finding
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub clip: ClipFlags,
}

#[derive(Args)]
pub(super) struct ValidateArguments {
    /// Problem files, clips or samples
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The output folder [default: out/<first input's stem>/validate]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Also write an animation to share, motion.gif
    #[arg(long)]
    pub gif: bool,
    /// Exit 3 if any case's mean joint error is over this
    #[arg(long, value_name = "METRES", value_parser = not_negative)]
    pub max_error: Option<f64>,
    /// Show no progress
    #[arg(long, short)]
    pub quiet: bool,
    #[command(flatten)]
    pub sweep: SweepFlags,
    #[command(flatten)]
    pub clip: ClipFlags,
}

#[derive(Args)]
#[command(next_help_heading = "The sweep, which any of these asks for")]
pub(super) struct SweepFlags {
    /// Add a force of each size from each direction to each input
    #[arg(long)]
    pub sweep: bool,
    /// The sizes [default: 50,100,150,200]
    #[arg(long, value_name = "NEWTONS", value_delimiter = ',', value_parser = not_negative)]
    pub forces: Vec<f64>,
    /// The ways that it pushes, to the left of forward: 180 is a headwind [default: 0,90,180,270]
    #[arg(long, value_name = "DEGREES", value_delimiter = ',', value_parser = finite, allow_hyphen_values = true)]
    pub directions: Vec<f64>,
    /// The joint on which it acts [default: chest]
    #[arg(long, value_name = "JOINT")]
    pub at: Option<String>,
    /// Switch it on for only the middle third of the frames
    #[arg(long)]
    pub sudden: bool,
    /// The mean joint error that bounds the envelope [default: 0.03]
    #[arg(long, value_name = "METRES", value_parser = not_negative)]
    pub tolerance: Option<f64>,
}

fn limit(text: &str) -> Result<(Fault, f64), String> {
    let (name, most) = text.split_once('=').ok_or("give a fault and its limit, as in slide=0.02")?;
    let fault = parse_fault(name).map_err(remedy)?;
    Ok((fault, not_negative(most).map_err(|_| "give a bare number, 0 or more; lengths are in metres")?))
}

fn format(name: &str) -> Result<Format, String> {
    parse_format(name).map_err(remedy)
}

/// clap itself names the flag and the value.
fn remedy(error: Error) -> String {
    if let Error::Input(error) = error { error.remedy } else { error.to_string() }
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|fps| (1.0..=1e4).contains(fps)).ok_or("give a number from 1 to 10000")
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let shard = text.split_once('/').and_then(|(index, count)| Shard::new(index.parse().ok()?, count.parse().ok()?));
    shard.ok_or("give I/N with I from 0 to N − 1, as in 0/4")
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= 1e5).ok_or("give a number, of at most 100000")
}

fn not_negative(text: &str) -> Result<f64, &'static str> {
    finite(text).and_then(|number| if number < 0.0 { Err("give a number that is 0 or more") } else { Ok(number) })
}

fn qp_solver(name: &str) -> Result<QpSolver, &'static str> {
    match name {
        "banded" => Ok(QpSolver::Banded),
        #[cfg(feature = "osqp")]
        "osqp" => Ok(QpSolver::Osqp),
        #[cfg(not(feature = "osqp"))]
        "osqp" => Err(
            "this build has no OSQP; install cmake, and build ballon with `--features osqp` and CMAKE_POLICY_VERSION_MINIMUM=3.5",
        ),
        _ => Err("use `banded` or `osqp`"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("give a number of seconds above 0")
}
