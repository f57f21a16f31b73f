//! A validation's output folder.

use std::path::PathBuf;

use ballon_core::error::Result;

use super::Validation;
use crate::jobs::results::{Extras, folder};
use crate::output::{Destination, Location, Placed, RunKind, names};

/// The subfolder of each case, ending in `/`. A lone case is written at the top.
fn subfolders(names: &[String]) -> Vec<String> {
    names.iter().map(|name| if names.len() == 1 { String::new() } else { format!("{name}/") }).collect()
}

pub(super) fn destination(location: Location, subfolders: &[String], inputs: Vec<PathBuf>) -> Destination {
    let mut names = names::of_reports();
    for case in subfolders {
        names.push(format!("{case}{}", names::GIF));
        for side in names::SIDES {
            names.extend(names::of_edit().iter().map(|name| format!("{case}{side}/{name}")));
        }
    }
    Destination { location, kind: RunKind::Validate, names, inputs }
}

/// Where a validation of `problems` will write, so that it can be checked before the solves.
#[cfg(feature = "editor")]
pub(crate) fn for_validation(location: Location, problems: &[crate::Problem], is_sweep: bool) -> Destination {
    let subfolders = if is_sweep { Vec::new() } else { subfolders(&super::case_names(problems)) };
    destination(location, &subfolders, problems.iter().flat_map(crate::Problem::inputs).collect())
}

impl Validation {
    /// The subfolders of the cases whose motions are kept.
    pub(super) fn subfolders(&self) -> Vec<String> {
        let kept = &self.report.cases[..self.motions.len()];
        subfolders(&kept.iter().map(|case| case.name.clone()).collect::<Vec<_>>())
    }

    /// With `with_gif`, each case whose motions are kept also gets an animation of both.
    pub(crate) fn write_to(&self, destination: &Destination, with_gif: bool) -> Result<Placed> {
        let mut report = self.report.clone();
        let mut sides = Vec::new();
        let mut gifs = Vec::new();
        for ((case, motions), subfolder) in report.cases.iter_mut().zip(&self.motions).zip(self.subfolders()) {
            case.traces = motions.measure().map(|measured| measured.traces());
            if with_gif && let Some(traces) = &case.traces {
                gifs.push((format!("{subfolder}{}", names::GIF), folder::gif(&traces.scene)?));
            }
            for (side, outcome) in names::SIDES.into_iter().zip([&motions.adapted, &motions.optimised]) {
                sides.push((format!("{subfolder}{side}/"), outcome.files(Extras::USUAL)?));
            }
        }
        let page = report.to_html();

        let mut claim = destination.claim()?;
        for (subfolder, files) in &sides {
            files.add_to(&mut claim, subfolder)?;
        }
        for (name, bytes) in &gifs {
            claim.add(name, bytes)?;
        }
        claim.add(names::PAGE, page)?;
        claim.add(names::REPORT, report.to_json())?;
        claim.commit()
    }
}
