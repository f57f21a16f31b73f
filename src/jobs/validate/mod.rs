//! The adapter's error against the optimiser, on given problems or on a sweep of forces.

mod case;

use ballon_core::error::Result;
use ballon_formats::Extent;
use rayon::prelude::*;

use self::case::{CaseRun, run_case};
use crate::jobs::results::{Outcome, folder};
use crate::output::{Destination, Location, Placed, RunKind, names};
use crate::prepare::Work;
use crate::problem::{Frames, Problem};
use crate::report::{ValidationCase, ValidationReport, rounded};

/// A force of each size from each direction, added to each problem in turn.
#[derive(Debug, Clone)]
pub(crate) struct Sweep {
    pub newtons: Vec<f64>,
    /// The way that it pushes, in degrees to the left of the stage's forward.
    pub directions: Vec<f64>,
    pub at: String,
    /// Whether it acts only in the middle third of the frames.
    pub sudden: bool,
}

pub(crate) struct Validated {
    pub report: ValidationReport,
    /// Each with its subfolder. A sweep keeps none.
    outcomes: Vec<(String, Outcome)>,
}

/// `tolerance` is the mean joint error that bounds a sweep's envelope, and `most` the one that fails the run. `progress` is
/// told of each finished case, and how many there are.
pub(crate) fn validate(
    problems: &[(String, Problem)],
    sweep: Option<&Sweep>,
    tolerance: f64,
    most: Option<f64>,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Validated> {
    let mut jobs = Vec::new();
    let mut at_once = usize::MAX;
    for (name, problem) in problems {
        let source = problem.read_clip(Work::Validate)?;
        let extent = Extent::of(&source.clip);
        at_once = at_once.min(problem.capacity().most_frames(Work::Validate, &extent) / extent.frames).max(1);
        match sweep {
            Some(sweep) => jobs.extend(
                sweep
                    .problems(problem, source.frames)?
                    .into_iter()
                    .map(|(problem, force)| (name, problem, Some(force))),
            ),
            None => jobs.push((name, problem.clone(), None)),
        }
    }
    let run = |(name, problem, force): &(&String, Problem, Option<[f64; 2]>)| {
        let CaseRun { case, outcomes } = run_case(problem, (*name).clone(), force.is_none())?;
        progress(jobs.len());
        let [newtons, direction] = [0, 1].map(|which| force.map(|force| force[which]));
        Ok((ValidationCase { newtons, direction, ..case }, force.is_none().then_some(outcomes)))
    };
    // Collected first, so that the error that is told does not depend on the threads.
    let finished: Vec<Result<_>> =
        jobs.chunks(at_once).flat_map(|chunk| chunk.par_iter().map(run).collect::<Vec<_>>()).collect();
    let (cases, outcomes): (Vec<ValidationCase>, Vec<_>) = finished.into_iter().collect::<Result<_>>()?;
    let sides = |(case, pair): (&ValidationCase, Option<[Outcome; 2]>)| {
        let folders = names::SIDES.map(|side| format!("{}{side}/", subfolder(&case.name, cases.len())));
        folders.into_iter().zip(pair.into_iter().flatten())
    };
    let outcomes = cases.iter().zip(outcomes).flat_map(sides).collect();
    Ok(Validated { outcomes, report: ValidationReport::new(cases, sweep.map(|_| tolerance), most) })
}

impl Sweep {
    /// Each with its force's size and direction.
    fn problems(&self, problem: &Problem, used: Frames) -> Result<Vec<(Problem, [f64; 2])>> {
        let third = (used.last - used.first) / 3;
        let frames = if self.sudden {
            format!("frames = [{}, {}]", used.first + third, used.last - third)
        } else {
            String::new()
        };
        let add = |force @ [newtons, direction]: [f64; 2]| {
            let [forward, left] = [f64::cos, f64::sin].map(|part| rounded(newtons * part(direction.to_radians()), 6));
            let at = toml::Value::from(self.at.as_str());
            let edit = format!(
                "[[edit]]\ntype = \"force\"\nat = {at}\nforce = {{ forward = {forward}, left = {left} }}\n{frames}"
            );
            Ok((problem.with(&edit, "the sweep")?, force))
        };
        self.directions
            .iter()
            .flat_map(|&direction| self.newtons.iter().map(move |&newtons| [newtons, direction]))
            .map(add)
            .collect()
    }
}

/// Where a validation of these problems writes.
pub(crate) fn for_validation(location: Location, problems: &[(String, Problem)], is_sweep: bool) -> Destination {
    let mut names = names::of_reports();
    for (name, _) in problems.iter().filter(|_| !is_sweep) {
        let case = subfolder(name, problems.len());
        names.push(format!("{case}{}", names::GIF));
        for side in names::SIDES {
            names.extend(names::of_edit().iter().map(|name| format!("{case}{side}/{name}")));
        }
    }
    let inputs = problems.iter().flat_map(|(_, problem)| problem.inputs()).collect();
    Destination { location, kind: RunKind::Validate, names, inputs }
}

impl Validated {
    /// Writes the report, and each side's outputs into subfolders. With `gif`, each case that is no part of a sweep also gets
    /// an animation of both.
    pub fn write(&self, destination: &Destination, gif: bool) -> Result<Placed> {
        let cases = &self.report.cases;
        let mut gifs = Vec::new();
        for (case, traces) in cases.iter().filter(|_| gif).filter_map(|case| Some((case, case.traces.as_ref()?))) {
            gifs.push((subfolder(&case.name, cases.len()) + names::GIF, folder::gif(&traces.scene)?));
        }
        let mut claim = destination.claim()?;
        for (subfolder, outcome) in &self.outcomes {
            outcome.add_to(&mut claim, subfolder, &outcome.exports(false)?)?;
        }
        gifs.iter().try_for_each(|(name, bytes)| claim.add(name, bytes))?;
        claim.add(names::PAGE, self.report.to_html())?;
        claim.add(names::REPORT, self.report.to_json())?;
        claim.commit()
    }
}

/// That of the case `name`, among `cases` of them.
fn subfolder(name: &str, cases: usize) -> String {
    if cases == 1 { String::new() } else { format!("{name}/") }
}
