//! The commands. Results go to stdout; progress, warnings and errors to stderr.

mod arguments;
mod flags;
mod progress;
mod validate;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use arguments::{
    AdaptArguments, Arguments, AuditArguments, BatchArguments, Command, ConvertArguments, EditArguments,
    InspectArguments, OutputFlags, UiArguments,
};
use clap::Parser;
use flags::EditFlags;
use progress::Meter;

use crate::error::Result;
use crate::formats::samples;
use crate::physics::Limits;
use crate::pipeline::{self, ClipFile, Options, Outcome};
use crate::problem::{ArrayExport, Batch, Problem};
use crate::report::Status;
use crate::ui::Server;

const NO_VALID_MOTION: u8 = 1;
const BAD_INPUT: u8 = 2;
const LIMIT_PASSED: u8 = 3;

/// The `ballon` binary's whole body. It is not part of the library's interface.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    if let Some(threads) = threads {
        // It fails only if the pool has been started.
        rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global().ok();
    }
    let ended = match command {
        Command::Inspect(arguments) => inspect(&arguments),
        Command::Edit(arguments) => edit(&arguments),
        Command::Adapt(arguments) => adapt(&arguments),
        Command::Audit(arguments) => audit(&arguments),
        Command::Convert(arguments) => convert(&arguments),
        Command::Batch(arguments) => batch(&arguments),
        Command::Ui(arguments) => ui(&arguments),
        Command::Validate(arguments) => validate::validate(&arguments),
    };
    ended.unwrap_or_else(|error| {
        tell(format_args!("error: {error}"));
        ExitCode::from(BAD_INPUT)
    })
}

// A reader that has gone, as `head` does, is no reason to fail.
fn print(text: impl Display) {
    writeln!(std::io::stdout(), "{text}").ok();
}

fn tell(text: impl Display) {
    writeln!(std::io::stderr(), "{text}").ok();
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

fn inspect(arguments: &InspectArguments) -> Result<ExitCode> {
    let inspection =
        pipeline::inspect(&Problem::open_with(&arguments.input, |document| arguments.clip.amend(document))?)?;
    warn(inspection.warnings());
    print(if arguments.json { inspection.to_json().trim_end().to_owned() } else { inspection.to_string() });
    Ok(ExitCode::SUCCESS)
}

fn edit(arguments: &EditArguments) -> Result<ExitCode> {
    let mut problem = Problem::open_with(&arguments.input, |document| {
        arguments.clip.amend(document);
        arguments.edits.amend(document);
    })?;
    problem.array_export = ArrayExport::of(&arguments.outputs.format, arguments.outputs.export_fps);
    let folder = arguments.out.clone().unwrap_or_else(|| default_folder(&arguments.input, "edit"));
    pipeline::check_folder(&folder, &problem.inputs())?;

    let meter = Meter::new(arguments.quiet);
    let show = |progress| meter.show(progress);
    let options = Options::default()
        .refine(!arguments.no_refine)
        .simplify(!arguments.no_simplify)
        .qp(arguments.qp)
        .on_progress(&show);
    let outcome = pipeline::edit(&problem, &arguments.time_limit.map_or(options, |limit| options.time_limit(limit)));
    drop(meter);
    deliver(outcome?, &folder, &arguments.outputs)
}

fn adapt(arguments: &AdaptArguments) -> Result<ExitCode> {
    let mut problem = Problem::open_with(&arguments.input, |document| arguments.clip.amend(document))?;
    problem.array_export = ArrayExport::of(&arguments.outputs.format, arguments.outputs.export_fps);
    let folder = arguments.out.clone().unwrap_or_else(|| default_folder(&arguments.input, "adapt"));
    deliver(pipeline::adapt(&problem)?, &folder, &arguments.outputs)
}

fn audit(arguments: &AuditArguments) -> Result<ExitCode> {
    let problem = Problem::open_with(&arguments.input, |document| {
        arguments.clip.amend(document);
        EditFlags::gravity(arguments.gravity.clone()).amend(document);
    })?;
    let limits = arguments.limit.iter().fold(Limits::default(), |limits, &(fault, most)| limits.with(fault, most));
    let audit = pipeline::audit(&problem, &if arguments.strict { limits.strict() } else { limits })?;
    let folder = arguments.out.clone().unwrap_or_else(|| default_folder(&arguments.input, "audit"));
    warn(audit.warnings());
    audit.write(&folder)?;
    print(format_args!("{audit}\nwrote {}", folder.join("report.html").display()));
    if arguments.gif {
        print(format_args!("wrote {}", audit.write_gif(&folder)?.display()));
    }
    Ok(if audit.passed() { ExitCode::SUCCESS } else { ExitCode::from(LIMIT_PASSED) })
}

fn convert(ConvertArguments { input, output, clip }: &ConvertArguments) -> Result<ExitCode> {
    let problem = Problem::open_with(input, |document| clip.amend(document))?;
    let format = pipeline::check_output(output, &problem.inputs())?;
    let mut file = ClipFile::read_for(&problem, format)?;
    file.write(output)?;
    warn(file.warnings());
    print(format_args!("wrote {} frames to {}", file.frames(), output.display()));
    Ok(ExitCode::SUCCESS)
}

fn batch(BatchArguments { plan, out, shard, pages, quiet }: &BatchArguments) -> Result<ExitCode> {
    let (folder, plan) = (out.clone().unwrap_or_else(|| default_folder(plan, "batch")), Batch::open(plan)?);
    let meter = Meter::new(*quiet);
    let tally = pipeline::batch(&plan, &folder, *shard, *pages, &|jobs| meter.count(jobs, "jobs"));
    drop(meter);
    let tally = tally?;
    print(format_args!("{tally}\nwrote {}", folder.join("summary.csv").display()));
    Ok(if tally.has_only_failures() { ExitCode::from(NO_VALID_MOTION) } else { ExitCode::SUCCESS })
}

fn ui(UiArguments { input, port, no_open, clip }: &UiArguments) -> Result<ExitCode> {
    let problem = input.as_ref().map(|input| Problem::open_with(input, |document| clip.amend(document)));
    let server = Server::new(problem.transpose()?, *port)?;
    print(server.url());
    tell("the editor is at that address until you press Ctrl+C");
    if !no_open && open::that_detached(server.url()).is_err() {
        tell("warning: no browser could be started; open the address in one");
    }
    server.run().map(|()| ExitCode::SUCCESS)
}

fn deliver(outcome: Outcome, folder: &Path, OutputFlags { gif, format, export_fps }: &OutputFlags) -> Result<ExitCode> {
    let outcome = format.iter().copied().fold(outcome, Outcome::with_format);
    let outcome = export_fps.iter().copied().fold(outcome, Outcome::with_export_fps);
    warn(outcome.warnings());
    let motion = outcome.write(folder)?;
    print(format_args!("{outcome}\nwrote {} and {}", motion.display(), folder.join("report.html").display()));
    if *gif {
        print(format_args!("wrote {}", outcome.write_gif(folder)?.display()));
    }
    let Some(reason) = outcome.reason() else { return Ok(ExitCode::SUCCESS) };
    let remedy = match outcome.status() {
        Status::TimedOut => "give a longer --time-limit, or none",
        _ => "look at the attempt in report.html, and try a milder edit, other frames or a [[contact]]",
    };
    tell(format_args!("error: no valid motion was found: {reason}\n  help: {remedy}"));
    Ok(ExitCode::from(NO_VALID_MOTION))
}

/// `out/<input's stem>/<command>`
fn default_folder(input: &Path, command: &str) -> PathBuf {
    Path::new("out").join(stem(input)).join(command)
}

fn stem(input: &Path) -> String {
    let stem = input.file_stem().unwrap_or_default().to_string_lossy();
    stem.strip_prefix(samples::PREFIX).unwrap_or(&stem).to_owned()
}
