//! The commands.

mod arguments;
mod flags;
mod progress;
mod signals;
mod streams;
mod validate;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use arguments::{
    AdaptArguments, Arguments, AuditArguments, BatchArguments, Command, ConvertArguments, EditArguments,
    InspectArguments, OutputFlags, SimulateArguments, UiArguments,
};
use ballon_analysis::Limits;
use ballon_core::error::{Place, Result};
use clap::Parser;
use flags::{ClipFlags, EditFlags};
use progress::Meter;
use streams::{print, printed, tell, warn};

use crate::jobs::{self, BatchOptions, BatchRun, ClipFile, Extras, Options, Outcome};
use crate::output::{self, Destination, Location, Placed, names};
use crate::problem::{BatchPlan, Problem};
use crate::report::Status;
use crate::ui::Server;

const NO_VALID_MOTION: u8 = 1;
const BAD_INPUT: u8 = 2;
const LIMIT_PASSED: u8 = 3;

/// The `ballon` binary's whole body. It is not part of the library's interface.
#[doc(hidden)]
pub fn main() -> ExitCode {
    main_with(std::env::args_os().collect())
}

/// The same for the Python package's command, whose process has other arguments. The first is the command's name.
#[doc(hidden)]
pub fn main_with(arguments: Vec<OsString>) -> ExitCode {
    run(arguments).unwrap_or_else(|error| {
        tell(format_args!("error: {error}"));
        ExitCode::from(BAD_INPUT)
    })
}

fn run(arguments: Vec<OsString>) -> Result<ExitCode> {
    let Arguments { command, threads } = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments,
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => return printed(help.print()).map(|()| ExitCode::SUCCESS),
    };
    signals::finish_writes_first();
    if let Some(threads) = threads {
        // It fails only if the pool has been started.
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global().ok();
    }
    match command {
        Command::Inspect(arguments) => inspect(&arguments),
        Command::Edit(arguments) => solve(&arguments, "edit", jobs::edit),
        Command::Simulate(SimulateArguments { no_solve, edit }) => {
            solve(&edit, "simulate", if no_solve { jobs::simulate_unsolved } else { jobs::simulate })
        }
        Command::Adapt(arguments) => adapt(&arguments),
        Command::Audit(arguments) => audit(&arguments),
        Command::Convert(arguments) => convert(&arguments),
        Command::Batch(arguments) => batch(&arguments),
        Command::Schema => print(Problem::json_schema()).map(|()| ExitCode::SUCCESS),
        Command::Ui(arguments) => ui(&arguments),
        Command::Validate(arguments) => validate::validate(&arguments),
    }
}

/// The problem at `input`, whose clip moves in the `gravity` of a flag if there is one.
fn open_in_gravity(input: &Path, clip: &ClipFlags, gravity: Option<&String>) -> Result<Problem> {
    let problem = Problem::open_with(input, |document| {
        clip.amend(document);
        EditFlags::gravity(gravity.cloned()).amend(document);
    })?;
    Ok(if gravity.is_some() { problem.in_its_gravity() } else { problem })
}

fn inspect(arguments: &InspectArguments) -> Result<ExitCode> {
    let inspection = jobs::inspect(&open_in_gravity(&arguments.input, &arguments.clip, arguments.gravity.as_ref())?)?;
    warn(inspection.warnings());
    print(if arguments.json { inspection.to_json().trim_end().to_owned() } else { inspection.to_string() })?;
    Ok(ExitCode::SUCCESS)
}

fn solve(
    arguments: &EditArguments,
    command: &'static str,
    job: fn(&Problem, &Options<'_>) -> Result<Outcome>,
) -> Result<ExitCode> {
    let mut problem = Problem::open_with(&arguments.input, |document| {
        arguments.clip.amend(document);
        arguments.edits.amend(document);
    })?;
    problem.expect_exports(&arguments.outputs.format, arguments.outputs.export_fps);
    let destination = jobs::for_edit(location(arguments.out.as_deref(), &arguments.input, command), problem.inputs());
    destination.check()?;

    let meter = Meter::new(arguments.quiet);
    let show = |progress| meter.show(progress);
    let options = Options::default()
        .refine(!arguments.no_refine)
        .simplify(!arguments.no_simplify)
        .qp(arguments.qp)
        .on_progress(&show);
    let outcome = job(&problem, &arguments.time_limit.map_or(options, |limit| options.time_limit(limit)));
    drop(meter);
    deliver(outcome?, &destination, &arguments.outputs)
}

fn adapt(arguments: &AdaptArguments) -> Result<ExitCode> {
    let mut problem = Problem::open_with(&arguments.input, |document| arguments.clip.amend(document))?;
    problem.expect_exports(&arguments.outputs.format, arguments.outputs.export_fps);
    let destination = jobs::for_edit(location(arguments.out.as_deref(), &arguments.input, "adapt"), problem.inputs());
    destination.check()?;
    deliver(jobs::adapt(&problem)?, &destination, &arguments.outputs)
}

fn audit(arguments: &AuditArguments) -> Result<ExitCode> {
    let problem = Problem::open_with(&arguments.input, |document| {
        arguments.clip.amend(document);
        EditFlags::gravity(arguments.gravity.clone()).amend(document);
    })?;
    let limits = arguments.limit.iter().fold(Limits::default(), |limits, &(fault, most)| limits.with(fault, most));
    let destination = jobs::for_audit(location(arguments.out.as_deref(), &arguments.input, "audit"), problem.inputs());
    destination.check()?;
    let audit = jobs::audit(&problem, &if arguments.strict { limits.strict() } else { limits })?;
    warn(audit.warnings());
    let placed = audit.write_to(&destination, arguments.gif)?;
    tell_placement(&destination.location, &placed);
    print(format_args!("{audit}\nwrote {}", placed.folder.join(names::PAGE).display()))?;
    if arguments.gif {
        print(format_args!("wrote {}", placed.folder.join(names::GIF).display()))?;
    }
    Ok(if audit.passed() { ExitCode::SUCCESS } else { ExitCode::from(LIMIT_PASSED) })
}

fn convert(ConvertArguments { input, output, gravity, export_fps, clip }: &ConvertArguments) -> Result<ExitCode> {
    let mut problem = open_in_gravity(input, clip, gravity.as_ref())?;
    let format = output::check_file(output, &problem.inputs())?;
    problem.expect_exports(&[format], *export_fps);
    if export_fps.is_some() && !format.is_arrays() {
        let message = format!("{} has the clip's own rate", format.name());
        return Err(
            Place::named("--export-fps").error(message, "remove the flag, or write npz, csv or a robot's format")
        );
    }
    let mut file = ClipFile::read_for(&problem, format)?;
    file.write(output)?;
    warn(file.warnings());
    let (frames, output) = (file.frames(), output.display());
    match export_fps.or(format.usual_fps()) {
        Some(fps) => print(format_args!("wrote {output} at {fps} frames a second"))?,
        None => print(format_args!("wrote {frames} frames to {output}"))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn batch(BatchArguments { plan, out, shard, pages, quiet }: &BatchArguments) -> Result<ExitCode> {
    let location = location(out.as_deref(), plan, "batch");
    let run = BatchRun::open(&BatchPlan::open(plan)?, location.clone())?;
    warn(&run.batch.warnings);
    tell_placement(&location, &Placed { folder: run.folder.clone(), set_aside: Vec::new() });
    let meter = Meter::new(*quiet);
    let options = BatchOptions::default().shard(*shard).pages(*pages);
    let tally = run.run(&options.on_progress(move |count| meter.count(count, "jobs")))?;
    warn(&tally.warnings[run.batch.warnings.len()..]);
    print(format_args!("{tally}\nwrote {}", run.folder.join(names::SUMMARY).display()))?;
    Ok(if tally.has_only_failures() { ExitCode::from(NO_VALID_MOTION) } else { ExitCode::SUCCESS })
}

fn ui(UiArguments { input, port, no_open, retarget, clip }: &UiArguments) -> Result<ExitCode> {
    let problem = input.as_ref().map(|input| {
        Problem::open_with(input, |document| {
            clip.amend(document);
            EditFlags::retarget(retarget.clone()).amend(document);
        })
    });
    let server = Server::new(problem.transpose()?, *port)?;
    print(server.url())?;
    tell("the editor is at that address until you press Ctrl+C");
    if !no_open && open::that_detached(server.url()).is_err() {
        tell("warning: no browser could be started; open the address in one");
    }
    server.run().map(|()| ExitCode::SUCCESS)
}

fn deliver(outcome: Outcome, destination: &Destination, flags: &OutputFlags) -> Result<ExitCode> {
    let outcome = flags.format.iter().copied().fold(outcome, Outcome::with_format);
    let outcome = flags.export_fps.iter().copied().fold(outcome, Outcome::with_export_fps);
    warn(outcome.warnings());
    let placed = outcome.files(Extras { gif: flags.gif, ..Extras::USUAL })?.write(destination)?;
    tell_placement(&destination.location, &placed);
    let [motion, page, gif] = [outcome.motion_name(), names::PAGE, names::GIF].map(|name| placed.folder.join(name));
    print(format_args!("{outcome}\nwrote {} and {}", motion.display(), page.display()))?;
    if flags.gif {
        print(format_args!("wrote {}", gif.display()))?;
    }
    let Some(reason) = outcome.reason() else { return Ok(ExitCode::SUCCESS) };
    if outcome.status() == Status::Fell {
        let remedy = "a figure stays up best in a solved motion on its feet, with mild edits and light shoves";
        tell(format_args!(
            "error: {reason}\n  help: {} has the fall, as a ragdoll, and nothing is exported; {remedy}",
            motion.display()
        ));
        return Ok(ExitCode::from(NO_VALID_MOTION));
    }
    let remedy = match outcome.status() {
        Status::Unfaithful => "mend the cause, or accept the motion with a larger --max-departure",
        Status::TimedOut => "give a longer --time-limit, or none",
        _ => "look at the attempt in report.html, and try a milder edit, other frames or a [[contact]]",
    };
    tell(format_args!("error: no valid motion was found: {reason}\n  help: {remedy}"));
    Ok(ExitCode::from(NO_VALID_MOTION))
}

/// `out` if it is given, and otherwise the default folder of `command` for `input`.
fn location(out: Option<&Path>, input: &Path, command: &'static str) -> Location {
    out.map_or_else(|| Location::Default { name: names::folder_for(input), command }, |out| Location::Given(out.into()))
}

/// Says where a run's files are, if that is not where the user would look first.
fn tell_placement(location: &Location, placed: &Placed) {
    if let Some(usual) = location.folders().next().filter(|usual| *usual != placed.folder) {
        let (usual, own) = (usual.display(), placed.folder.display());
        tell(format_args!("warning: {usual} holds the results of another input, so these are in {own}"));
    }
    for motion in &placed.set_aside {
        tell(format_args!("note: the last good result is kept as {}", motion.display()));
    }
}
