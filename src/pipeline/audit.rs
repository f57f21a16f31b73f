//! The audit: what is physically wrong with a clip, which is left as it is.

use std::fmt;
use std::path::{Path, PathBuf};

use super::folder;
use super::travel::Travel;
use crate::body::{Capture, Footprint, Surroundings};
use crate::error::Result;
use crate::motion::Clip;
use crate::output::{Destination, Location, Placed, names};
use crate::physics::{Analysis, Limits, Measurement};
use crate::problem::{Change, Problem, RootMotion, Source, Work};
use crate::report::{self, AuditReport, FindingSummary, Scene, Take};
use crate::spacetime::Plan;

/// How many times the unexplained force may grow when glitches are taken out.
const MOST_RESIDUAL_GROWTH: f64 = 1.25;

/// What [`audit`] found. It displays as its worst findings and its figures.
#[derive(Debug, Clone)]
pub struct Audit {
    report: AuditReport,
    files: Vec<(&'static str, String)>,
    scene: Scene,
    inputs: Vec<PathBuf>,
}

/// Measures a problem's clip. Its `gravity`, `friction`, `slope`, `force` and `load` edits say what the clip is meant to be
/// moving under. Nothing is written until [`Audit::write`].
///
/// # Errors
/// When the clip cannot be read or is not of a person moving, or the problem has another edit or a window.
pub fn audit(problem: &Problem, limits: &Limits) -> Result<Audit> {
    const REMEDY: &str = "audit the clip that `ballon edit` writes; only `gravity`, `friction`, `slope`, `force` and `load` describe one";
    let describes = |change: &Change| {
        matches!(
            change,
            Change::Gravity(_)
                | Change::Friction(_)
                | Change::Slope { .. }
                | Change::Force { .. }
                | Change::Load { .. }
        )
    };
    if let Some(edit) = problem.edits.iter().find(|edit| !describes(&edit.change)) {
        return Err(edit
            .place
            .error(format!("an audit changes nothing, so it cannot make this `{}` edit", edit.name), REMEDY));
    } else if let Some(window) = &problem.window {
        return Err(window.place.error("an audit has no `window`", "choose the frames with `frames`"));
    }
    let mut source = problem.read_clip(Work::Audit)?;
    let (capture, surroundings) = understand(problem, &mut source)?;
    if capture.footprints.is_empty() && problem.hints.floor.is_none() {
        source.warnings.push("no foot is ever planted, so the floor is a guess; set `floor`".to_owned());
    }
    let travel = Travel::of(&capture, RootMotion::Source);
    if travel.ground_speed > 0.0 && problem.hints.ground_speed.is_none() {
        let speed = travel.ground_speed;
        source.warnings.push(format!("the clip runs in place, and is measured on ground that moves at {speed:.2} m/s; `ground_speed = 0` stops that"));
    }
    let (clip, first) = (&capture.clip, source.frames.first);
    let footprints = capture.audited_footprints(&surroundings, problem.hints.floor.is_some());
    let measurement = measure(&capture, &footprints, &surroundings);
    let analysis = Analysis::new(&measurement, &clip.skeleton);
    let findings =
        FindingSummary::list(analysis.findings(&clip.skeleton, &clip.world(), limits), first, clip.frame_time, limits);
    let report = AuditReport::new(problem.clip.value.title(), source.warnings, &analysis, findings, limits);

    let frames: Vec<f64> = (0..clip.frames()).map(|frame| frame as f64).collect();
    let numbers: Vec<f64> = frames.iter().map(|frame| first as f64 + frame).collect();
    let takes = [Take { title: "The clip", analysis: &analysis, source_frames: &frames, stage: capture.stage }];
    let scene = Scene::new(&takes[0], None, first);
    let files = vec![
        ("forces.csv", report::forces_csv(&analysis.forces, &numbers, clip.frame_time, capture.space, travel.shifts())),
        ("analysis.csv", report::analysis_csv(&analysis, 0, &numbers, capture.space, travel.shifts())),
        ("findings.csv", report::findings_csv(&report.clip, &report.findings)),
        ("report.html", report::audit_page(&report, &takes, &scene)),
        ("report.json", report.to_json()),
    ];
    Ok(Audit { report, files, scene, inputs: problem.inputs() })
}

/// The clip as a person, and what the problem's edits say that it moves in.
///
/// The edits name joints and directions of the body, and its contacts depend on the edits. So the clip is understood twice:
/// as if on Earth to resolve them, and then in what they describe.
fn understand(problem: &Problem, source: &mut Source) -> Result<(Capture, Surroundings)> {
    let earlier_warnings = source.warnings.len();
    let mut capture = problem.person(source)?;
    let surroundings = Plan::new(problem, &problem.part(source, &capture)?)?.surroundings;
    if !problem.edits.is_empty() {
        drop(capture);
        source.warnings.truncate(earlier_warnings);
        let mut told = problem.clone();
        told.hints.surroundings = Some(surroundings.clone());
        capture = told.person(source)?;
    }
    let floor = capture.ground();
    Ok((capture, Surroundings { floor, ..surroundings }))
}

/// A glitch is a finding of its own, and would drown the forces around it, so the clip is measured without its glitches.
/// But a knee that snaps straight looks like one. If taking them out leaves much more force unexplained, they were real.
fn measure<'a>(capture: &'a Capture, footprints: &'a [Footprint], surroundings: &Surroundings) -> Measurement<'a> {
    let measure = |clip: &Clip| Measurement::new(&capture.body, clip, footprints, surroundings.clone());
    let as_it_is = measure(&capture.clip).figures().residual_force;
    let mended = measure(&capture.clip.without_glitches());
    if mended.figures().residual_force <= MOST_RESIDUAL_GROWTH * as_it_is {
        return mended;
    }
    drop(mended);
    measure(&capture.clip)
}

impl Audit {
    /// Whether no limit that was set has been passed.
    pub fn passed(&self) -> bool {
        self.report.passed
    }

    /// Each finding in words, worst first.
    pub fn findings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.report.findings.iter().map(|finding| finding.text.as_str())
    }

    /// What the user should know about the clip.
    pub fn warnings(&self) -> &[String] {
        &self.report.warnings
    }

    /// The text of `report.json`.
    pub fn report_json(&self) -> String {
        self.report.to_json()
    }

    pub(crate) fn write_to(&self, destination: &Destination, with_gif: bool) -> Result<Placed> {
        let gif = with_gif.then(|| folder::gif(&self.scene)).transpose()?;
        let mut claim = destination.claim()?;
        gif.iter().try_for_each(|gif| claim.add(names::GIF, gif))?;
        self.files.iter().try_for_each(|(name, text)| claim.add(name, text))?;
        claim.commit()
    }

    fn destination(&self, folder: &Path) -> Destination {
        folder::for_audit(Location::Given(folder.to_owned()), self.inputs.clone())
    }

    /// Writes the reports and the tables into `folder`. No file is replaced until all the new ones are complete.
    ///
    /// # Errors
    /// When a file cannot be written, or would replace an input, a file that ballon did not write, or a result of another
    /// kind of job.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        self.write_to(&self.destination(folder.as_ref()), false).map(drop)
    }

    /// Writes an animation of the clip into `folder`, and gives its path. Call it after [`Self::write`].
    ///
    /// # Errors
    /// When the file cannot be written, or the folder holds another run.
    pub fn write_gif(&self, folder: impl AsRef<Path>) -> Result<PathBuf> {
        folder::add_gif(&self.destination(folder.as_ref()), &self.scene, &self.report.to_json())
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report.fmt(f)
    }
}
