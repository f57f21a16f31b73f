//! `ballon validate`.

use std::process::ExitCode;

use ballon_core::error::Result;

use super::arguments::{SweepFlags, ValidateArguments};
use super::progress::Meter;
use super::{LIMIT_PASSED, NO_VALID_MOTION, location, print, tell, tell_placement};
use crate::jobs::{self, Sweep};
use crate::output::names;
use crate::problem::Problem;

const FORCES: [f64; 4] = [50.0, 100.0, 150.0, 200.0];
const DIRECTIONS: [f64; 4] = [0.0, 90.0, 180.0, 270.0];
const TOLERANCE: f64 = 0.03;

fn sweep(SweepFlags { sweep, forces, directions, at, sudden, tolerance }: &SweepFlags) -> Option<Sweep> {
    let rising = |given: &[f64], default: &[f64]| {
        let mut values = if given.is_empty() { default } else { given }.to_vec();
        values.sort_by(f64::total_cmp);
        values.dedup();
        values
    };
    (*sweep || *sudden || !forces.is_empty() || !directions.is_empty() || at.is_some() || tolerance.is_some()).then(
        || Sweep {
            newtons: rising(forces, &FORCES),
            directions: rising(directions, &DIRECTIONS),
            at: at.clone().unwrap_or("chest".to_owned()),
            sudden: *sudden,
        },
    )
}

pub(super) fn validate(arguments: &ValidateArguments) -> Result<ExitCode> {
    let mut problems: Vec<(String, Problem)> = Vec::new();
    for input in &arguments.inputs {
        // A name is a folder too, so it may not be another's or a report's, in any letter case.
        let reports = names::of_reports();
        let is_free = |name: &String| {
            !problems
                .iter()
                .map(|(taken, _)| taken)
                .chain(&reports)
                .any(|taken| taken.to_lowercase() == name.to_lowercase())
        };
        let name = names::numbered(&names::folder_for(input)).find(is_free).unwrap_or_default();
        problems.push((name, Problem::open_with(input, |document| arguments.clip.amend(document))?));
    }
    let sweep = sweep(&arguments.sweep);
    let location = location(arguments.out.as_deref(), &arguments.inputs[0], "validate");
    let destination = jobs::for_validation(location, &problems, sweep.is_some());
    destination.check()?;

    let meter = Meter::new(arguments.quiet);
    let tolerance = arguments.sweep.tolerance.unwrap_or(TOLERANCE);
    let validated =
        jobs::validate(&problems, sweep.as_ref(), tolerance, arguments.max_error, &|cases| meter.count(cases, "cases"));
    drop(meter);
    let validated = validated?;
    let placed = validated.write(&destination, arguments.gif)?;
    tell_placement(&destination.location, &placed);
    let report = &validated.report;
    for case in &report.cases {
        let reasons = case.adapter.reason.iter().chain(&case.optimiser.reason);
        reasons.chain(&case.warnings).for_each(|note| tell(format_args!("warning: {}: {note}", case.title())));
    }
    print(format_args!("{report}\nwrote {}", placed.folder.join(names::PAGE).display()))?;

    let (over, unmeasured) =
        (report.over().count(), report.cases.iter().filter(|case| case.adapter_error.is_none()).count());
    // A sweep is expected to go past what can be done, unless it is a check.
    let may_fail = sweep.is_some() && arguments.max_error.is_none() && unmeasured < report.cases.len();
    Ok(if over > 0 {
        tell(format_args!("error: the mean joint error is over --max-error in {over} of {} cases", report.cases.len()));
        ExitCode::from(LIMIT_PASSED)
    } else if unmeasured > 0 && !may_fail {
        tell(format_args!(
            "error: the optimiser found no motion to compare with in {unmeasured} of {} cases\n  help: try a smaller force",
            report.cases.len()
        ));
        ExitCode::from(NO_VALID_MOTION)
    } else {
        ExitCode::SUCCESS
    })
}
