//! The adapter's error against the optimiser, on given problems or on a sweep of forces.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::trial::{Trial, trial};
use super::{Outcome, check_folder, folder};
use crate::error::Result;
use crate::formats::Extent;
use crate::problem::{Frames, Problem, Work};
use crate::report::{Case, Validation, rounded};

const SIDES: [&str; 2] = ["adapter", "optimiser"];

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
    pub report: Validation,
    /// Each with its folder. A sweep keeps none.
    outcomes: Vec<(PathBuf, Outcome)>,
    inputs: Vec<PathBuf>,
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
        let Trial { case, outcomes } = trial(problem, (*name).clone(), force.is_none())?;
        progress(jobs.len());
        let [newtons, direction] = [0, 1].map(|which| force.map(|force| force[which]));
        Ok((Case { newtons, direction, ..case }, force.is_none().then_some(outcomes)))
    };
    // Collected first, so that the error that is told does not depend on the threads.
    let finished: Vec<Result<_>> =
        jobs.chunks(at_once).flat_map(|chunk| chunk.par_iter().map(run).collect::<Vec<_>>()).collect();
    let (cases, outcomes): (Vec<Case>, Vec<_>) = finished.into_iter().collect::<Result<_>>()?;
    let folders = cases.iter().map(|case| own_folder(case, &cases));
    let outcomes = folders
        .zip(outcomes)
        .flat_map(|(folder, pair)| SIDES.map(|side| folder.join(side)).into_iter().zip(pair.into_iter().flatten()));
    Ok(Validated {
        outcomes: outcomes.collect(),
        report: Validation::new(cases, sweep.map(|_| tolerance), most),
        inputs: problems.iter().flat_map(|(_, problem)| problem.inputs()).collect(),
    })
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

impl Validated {
    /// Writes the report into `folder`, and each side's outputs into folders within it. With `gif`, each case that is no part
    /// of a sweep also gets an animation of both.
    pub fn write(&self, folder: &Path, gif: bool) -> Result<()> {
        let folders = self.outcomes.iter().map(|(own, _)| folder.join(own));
        folders.chain([folder.to_owned()]).try_for_each(|folder| check_folder(&folder, &self.inputs))?;
        self.outcomes.iter().try_for_each(|(own, outcome)| outcome.write(folder.join(own)).map(drop))?;
        let (page, report) = (self.report.to_html(), self.report.to_json());
        folder::write(folder, [("report.html", page.as_str()), ("report.json", report.as_str())], &[folder::GIF])?;
        for (case, traces) in
            self.report.cases.iter().filter(|_| gif).filter_map(|case| Some((case, case.traces.as_ref()?)))
        {
            folder::write_gif(&traces.scene, &folder.join(own_folder(case, &self.report.cases)))?;
        }
        Ok(())
    }
}

fn own_folder(case: &Case, cases: &[Case]) -> PathBuf {
    PathBuf::from(if cases.len() == 1 { "" } else { &case.name })
}
