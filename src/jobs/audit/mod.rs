//! The audit: what is physically wrong with a clip, which is left as it is.

mod long_take;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ballon_analysis::{Analysis, Fault, Finding, Limits, Measurement};
use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::environment::Environment;
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_formats::Extent;

use crate::edits::{Edit, FrameNumber};
use crate::jobs::results::{InPlaceShifts, folder};
use crate::output::{Content, Destination, Location, Placed, names};
use crate::prepare::{LongTake, Plan, Source, Work};
use crate::problem::{Problem, RootMotion};
use crate::report::{self, AuditReport, FindingSummary, PlayerScene, PlottedMotion, SupportSummary};

/// How many times the unexplained force may grow when glitches are taken out.
const MOST_RESIDUAL_GROWTH: f64 = 1.25;

/// What [`audit`] found. It displays as its worst findings and its figures.
#[derive(Debug, Clone)]
pub struct Audit {
    clip: Arc<AuditedClip>,
    report: OnceLock<AuditReport>,
    /// `forces.csv` and `analysis.csv` of a take that was audited in sections. `clip` is then the section that is pictured.
    whole_tables: Option<Arc<[Content; 2]>>,
}

#[derive(Debug)]
struct AuditedClip {
    title: String,
    inputs: Vec<PathBuf>,
    warnings: Vec<String>,
    /// The user's number for its first frame.
    first_frame: FrameNumber,
    capture: Arc<Capture>,
    footprints: Vec<Footprint>,
    environment: Environment,
    in_place: InPlaceShifts,
    limits: Limits,
}

/// Measures a problem's clip. Its `gravity`, `friction`, `slope`, `force` and `load` edits say what the clip is meant to be
/// moving under. Nothing is written until [`Audit::write`].
///
/// # Errors
/// When the clip cannot be read or is not of a person moving, or the problem has another edit or a window.
pub fn audit(problem: &Problem, limits: &Limits) -> Result<Audit> {
    if let Some(edit) = problem.edits.iter().find(|edit| !edit.traits().in_audit) {
        let kinds = Edit::names_with(|traits| traits.in_audit);
        let remedy = format!("audit the clip that `ballon edit` writes; the edits that describe one are {kinds}");
        return Err(edit
            .origin
            .place
            .error(format!("an audit changes nothing, so it cannot make this `{}` edit", edit.origin.name), remedy));
    } else if let Some(window) = &problem.window {
        return Err(window.place.error("an audit has no `window`", "choose the frames with `frames`"));
    }
    let mut source = problem.read_clip(Work::AuditSections)?;
    if problem.is_audited_in_sections(&Extent::of(&source.file.clip)) {
        return long_take::audit_sections(LongTake::new(&problem.clone().in_its_gravity(), source)?, limits);
    }
    let (capture, environment) = understand(problem, &mut source)?;
    let in_place = InPlaceShifts::of(&capture, RootMotion::Source);
    source.warnings.extend(doubts(problem, &capture, &in_place, limits));
    let clip = AuditedClip {
        warnings: source.warnings,
        in_place,
        ..AuditedClip::new(problem, source.frames.all.first, capture, environment, limits)
    };
    Ok(Audit { clip: Arc::new(clip), report: OnceLock::new(), whole_tables: None })
}

/// Warnings of what has been guessed about `capture`, and of limits that do not apply to it.
fn doubts(problem: &Problem, capture: &Capture, in_place: &InPlaceShifts, limits: &Limits) -> Vec<String> {
    let mut warnings = Vec::new();
    if !capture.has_contact() && problem.hints.floor.is_none() {
        warnings.push("no foot is ever planted, so the floor is a guess; set `floor`".to_owned());
    }
    let idle = Fault::ALL.iter().filter(|(_, fault, _)| limits.is_named(*fault) && !fault.applies_to(&capture.body));
    let other = if capture.body.robot.is_some() { "a person" } else { "a robot" };
    warnings.extend(idle.map(|(name, ..)| format!("the `{name}` limit is for {other}, and is not used")));
    if in_place.ground_speed > 0.0 && problem.hints.ground_speed.is_none() {
        let speed = in_place.ground_speed;
        warnings.push(format!("the clip runs in place, and is measured on ground that moves at {speed:.2} m/s; `ground_speed = 0` stops that"));
    }
    warnings
}

/// The clip as a person, and what the problem's edits say that it moves in.
///
/// The edits name joints and directions of the body, and its contacts depend on the edits. So the clip is understood twice:
/// as if on Earth to resolve them, and then in what they describe.
fn understand(problem: &Problem, source: &mut Source) -> Result<(Arc<Capture>, Environment)> {
    let earlier_warnings = source.warnings.len();
    let mut capture = problem.person(source)?;
    let environment = Plan::new(problem, &problem.part(source, &capture)?)?.scenario.environment;
    if !problem.edits.is_empty() {
        drop(capture);
        source.warnings.truncate(earlier_warnings);
        let mut told = problem.clone();
        told.hints.environment = Some(environment.clone());
        capture = told.person(source)?;
    }
    let floor = capture.ground();
    Ok((capture, Environment { floor, ..environment }))
}

/// A glitch is a finding of its own, and would drown the forces around it, so the clip is measured without its glitches.
/// But a knee that snaps straight looks like one. If taking them out leaves much more force unexplained, they were real.
fn measure<'a>(capture: &'a Capture, footprints: &'a [Footprint], environment: &Environment) -> Measurement<'a> {
    let measure = |clip: &AnimationClip| {
        Measurement::new(&capture.body, clip, footprints, &capture.body_contacts, environment.clone())
    };
    if !Fault::Glitch.applies_to(&capture.body) {
        return measure(&capture.clip);
    }
    let as_it_is = measure(&capture.clip).figures().residual_force;
    let mended = measure(&capture.clip.without_glitches());
    if mended.figures().residual_force <= MOST_RESIDUAL_GROWTH * as_it_is {
        return mended;
    }
    drop(mended);
    measure(&capture.clip)
}

impl AuditedClip {
    /// It has no warnings yet, and no shifts that keep it in place.
    fn new(
        problem: &Problem,
        first_frame: FrameNumber,
        capture: Arc<Capture>,
        environment: Environment,
        limits: &Limits,
    ) -> Self {
        Self {
            title: problem.clip.value.title(),
            inputs: problem.inputs(),
            warnings: Vec::new(),
            first_frame,
            footprints: capture.audited_footprints(&environment, problem.hints.floor.is_some()),
            capture,
            environment,
            in_place: InPlaceShifts::default(),
            limits: *limits,
        }
    }

    /// Analyses the clip, and lends the analysis to `read`. It is too large to keep.
    fn analyse<T>(&self, read: impl FnOnce(&PlottedMotion<'_>) -> T) -> T {
        let Capture { clip, stage, .. } = &*self.capture;
        let measurement = measure(&self.capture, &self.footprints, &self.environment);
        let analysis = Analysis::new(&measurement, &clip.skeleton);
        let frames: Vec<f64> = (0..clip.frames()).map(|frame| frame as f64).collect();
        read(&PlottedMotion { title: "The clip", analysis: &analysis, source_frames: &frames, stage: *stage })
    }

    fn findings(&self, analysis: &Analysis<'_>) -> Vec<Finding> {
        analysis.findings(&self.capture.clip.skeleton, &self.capture.clip.world(), &self.limits)
    }

    fn report(&self, analysis: &Analysis<'_>) -> AuditReport {
        let findings =
            FindingSummary::list(self.findings(analysis), self.first_frame, self.capture.clip.frame_time, &self.limits);
        let supports = SupportSummary::list(analysis, &self.capture.stage, self.first_frame);
        AuditReport::new(self.title.clone(), self.warnings.clone(), analysis, findings, supports, &self.limits)
    }

    /// `forces.csv` and `analysis.csv`
    fn tables(&self, analysis: &Analysis<'_>) -> [Content; 2] {
        let Capture { clip, space, .. } = &*self.capture;
        let numbers: Vec<f64> = (0..clip.frames()).map(|frame| self.first_frame.fractional(frame as f64)).collect();
        let shifts = self.in_place.shifts();
        let frames = report::TableFrames { time_map: &numbers, shifts, frame_time: clip.frame_time, space: *space };
        [frames.forces_csv(&analysis.forces), frames.analysis_csv(analysis, 0)].map(Content::from)
    }
}

impl Audit {
    /// Whether the clip is within every limit that was set.
    pub fn passed(&self) -> bool {
        self.report().passed
    }

    /// Each finding in words, worst first. [`Self::report`] has them as values.
    pub fn findings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.report().findings.iter().map(|finding| finding.text.as_str())
    }

    /// Warnings about the clip.
    pub fn warnings(&self) -> &[String] {
        &self.clip.warnings
    }

    /// The findings and the figures. The first call measures the clip.
    pub fn report(&self) -> &AuditReport {
        self.report.get().unwrap_or_else(|| self.clip.analyse(|motion| self.report_from(motion.analysis)))
    }

    fn report_from(&self, analysis: &Analysis<'_>) -> &AuditReport {
        // It is made outside the cell's lock: a pool thread that waits in a join may start another caller of this.
        self.report.get().unwrap_or_else(|| {
            let report = self.clip.report(analysis);
            self.report.get_or_init(|| report)
        })
    }

    /// The text of `report.json`.
    pub fn report_json(&self) -> String {
        self.report().to_json()
    }

    /// An HTML page that needs no other file, with the verdict and the player of `report.html`.
    pub fn player_html(&self) -> String {
        self.clip.analyse(|motion| {
            let report = self.report_from(motion.analysis);
            let scene = PlayerScene::new(motion, None, self.clip.first_frame);
            report::player_page(&report.clip, &report.verdict(), report.passed, None, &scene)
        })
    }

    pub(crate) fn write_to(&self, destination: &Destination, with_gif: bool) -> Result<Placed> {
        let (tables, page, scene) = self.clip.analyse(|motion| {
            let report = self.report_from(motion.analysis);
            let scene = PlayerScene::new(motion, None, self.clip.first_frame);
            let page = report::audit_page(report, std::array::from_ref(motion), &scene);
            let tables = self.whole_tables.clone().unwrap_or_else(|| Arc::new(self.clip.tables(motion.analysis)));
            (tables, page, scene)
        });
        let findings = report::findings_csv(&self.clip.title, &self.report().findings).into();
        let gif = with_gif.then(|| folder::gif(&scene)).transpose()?;

        let mut claim = destination.claim()?;
        if let Some(gif) = gif {
            claim.add(names::GIF, gif)?;
        }
        for (name, table) in names::TABLES.into_iter().zip(tables.iter().chain([&findings])) {
            claim.add_with(name, |file| table.write_to(file))?;
        }
        claim.add(names::PAGE, page)?;
        claim.add(names::REPORT, self.report_json())?;
        claim.commit()
    }

    fn destination(&self, folder: &Path) -> Destination {
        folder::for_audit(Location::Given(folder.to_owned()), self.clip.inputs.clone())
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
        let scene = self.clip.analyse(|motion| PlayerScene::new(motion, None, self.clip.first_frame));
        folder::add_gif(&self.destination(folder.as_ref()), &scene, &self.report_json())
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
