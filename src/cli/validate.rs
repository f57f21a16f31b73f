//! `ballon validate`.

use std::path::PathBuf;
use std::process::ExitCode;

use ballon_core::error::Result;

use super::arguments::{SweepFlags, ValidateArguments};
use super::progress::Meter;
use super::{LIMIT_PASSED, NO_VALID_MOTION, location, print, tell, tell_placement};
use crate::jobs::{self, Sweep, ValidateOptions};
use crate::output::names;
use crate::problem::Problem;

/// Any of the sweep's flags asks for a sweep.
fn sweep(SweepFlags { sweep, forces, directions, at, sudden, tolerance }: &SweepFlags) -> Option<Sweep> {
    let is_asked =
        *sweep || *sudden || !forces.is_empty() || !directions.is_empty() || at.is_some() || tolerance.is_some();
    let usual = Sweep::default();
    is_asked.then(|| Sweep {
        newtons: if forces.is_empty() { usual.newtons } else { forces.clone() },
        directions: if directions.is_empty() { usual.directions } else { directions.clone() },
        at: at.clone().unwrap_or(usual.at),
        sudden: *sudden,
        tolerance: tolerance.unwrap_or(usual.tolerance),
    })
}

pub(super) fn validate(arguments: &ValidateArguments) -> Result<ExitCode> {
    let open = |input: &PathBuf| Problem::open_with(input, |document| arguments.clip.amend(document));
    let problems = arguments.inputs.iter().map(open).collect::<Result<Vec<Problem>>>()?;
    let sweep = sweep(&arguments.sweep);
    let is_sweep = sweep.is_some();
    let location = location(arguments.out.as_deref(), &arguments.inputs[0], "validate");
    let destination = jobs::for_validation(location, &problems, is_sweep);
    destination.check()?;

    let mut options = ValidateOptions::default();
    if let Some(sweep) = sweep {
        options = options.sweep(sweep);
    }
    if let Some(metres) = arguments.max_error {
        options = options.max_error(metres);
    }
    let meter = Meter::new(arguments.quiet);
    let validation = jobs::validate(&problems, &options.on_progress(move |count| meter.count(count, "cases")))?;
    let placed = validation.write_to(&destination, arguments.gif)?;
    tell_placement(&destination.location, &placed);
    let report = validation.report();
    for case in &report.cases {
        let reasons = case.adapter.reason.iter().chain(&case.optimiser.reason);
        reasons.chain(&case.warnings).for_each(|note| tell(format_args!("warning: {}: {note}", case.title())));
    }
    print(format_args!("{report}\nwrote {}", placed.folder.join(names::PAGE).display()))?;

    let (over, unmeasured) =
        (report.over().count(), report.cases.iter().filter(|case| case.adapter_error.is_none()).count());
    // A sweep is expected to go past what can be done, unless it is a check.
    let may_fail = is_sweep && arguments.max_error.is_none() && unmeasured < report.cases.len();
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
