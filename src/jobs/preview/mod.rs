//! What the browser editor shows of a capture, of the optimiser's motion and of the adapter's.

mod live;
mod reach;

use std::ops::Range;
use std::sync::Arc;

use ballon_analysis::{Analysis, Limits, Measurement};
use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_formats::gltf::GltfAsset;
use ballon_formats::{Extent, LoadedFile};
use serde::Serialize;

pub(crate) use self::live::{LiveFrames, LiveSimulation};
pub(crate) use self::reach::Reach;
use super::Session;
use super::adapt::adapt_loaded;
use crate::edits::{AdapterInput, Edit, Frames, Numbering, Role};
use crate::jobs::results::{Outcome, OutputMotion, source_times};
use crate::prepare::{LoadedClip, Plan, Source, Work};
use crate::problem::{PlacedEdit, Problem};
use crate::report::{self, FileAxes, FindingSummary, GroundView, ScenePlacement, SkinTracks, Status, Sticks, View};

#[derive(Debug, Serialize)]
pub(crate) struct Captured {
    /// The take's first and last source frame. With a window, `motion` has only some of them.
    frames: Frames,
    motion: View,
    ground: GroundView,
    axes: FileAxes,
    /// Where the source's own mesh stands, if it has one.
    character: Option<ScenePlacement>,
    mass: f64,
    /// The body parts that an edit can name.
    joints: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Preview {
    status: Status,
    reason: Option<String>,
    limit_frames: Option<Frames>,
    /// The edits that are to blame.
    culprits: Vec<usize>,
    /// Each edit's index, and what it achieved in words.
    achieved: Vec<(usize, String)>,
    warnings: Vec<String>,
    iterations: u64,
    ground: GroundView,
    motion: View,
    simplified: Option<Sticks>,
}

/// The scene of `source`, if it has a mesh to show.
fn character(source: &Source) -> Option<&GltfAsset> {
    source.file.asset.as_deref().filter(|asset| asset.has_mesh())
}

/// `clip` on the mesh of `source`. The user's `numbers` are those of its source frames.
fn skin(problem: &Problem, source: &Source, take: &Capture, clip: &AnimationClip, numbers: &[f64]) -> SkinTracks {
    let tracks = |asset| SkinTracks::new(asset, take, clip, &source_times(problem, source, numbers));
    character(source).map(tracks).unwrap_or_default()
}

impl OutputMotion {
    /// The user's number for the source of each solved frame.
    fn solved_time_map(&self) -> Vec<f64> {
        self.playback.source_frames.iter().map(|&frame| self.part.frames.fractional(frame)).collect()
    }

    /// For each of the plan's footprints, whether it ends a step that keeps the body up, or lies in an added stride.
    fn added_footprints(&self) -> impl Iterator<Item = bool> + '_ {
        let scenario = &self.plan.scenario;
        let number = |frame: usize| self.part.frames.fractional(frame as f64);
        scenario.footprints.iter().map(move |print| {
            let landing = print.frames.start;
            let mut steps = scenario.added_steps.iter();
            steps.any(|(side, swing)| *side == print.limb.side() && swing.end == landing)
                || (landing > 0 && number(landing) == number(landing - 1))
        })
    }
}

fn view(
    measurement: &Measurement<'_>,
    capture: &Capture,
    numbering: &Numbering,
    source_frames: &[f64],
    pose_change: f64,
    skin: SkinTracks,
) -> View {
    let (skeleton, limits) = (&capture.clip.skeleton, Limits::default());
    let analysis = Analysis::new(measurement, skeleton);
    let first = numbering.all.first;
    let from_first = |&frame: &f64| numbering.fractional(frame) - first.fractional(0.0);
    let source_frames: &[f64] = &source_frames.iter().map(from_first).collect::<Vec<f64>>();
    // The page's fields take source frames, so its findings are given in those.
    let mut findings = analysis.findings(skeleton, &measurement.world, &limits);
    let source = |frame: usize| source_frames[frame].round() as usize;
    for finding in &mut findings {
        finding.frames = source(finding.frames.start)..source(finding.frames.end - 1) + 1;
    }
    let findings = FindingSummary::list(findings, first, measurement.frame_time, &limits);
    View::new(
        &report::PlottedMotion { title: "", analysis: &analysis, source_frames, stage: capture.stage },
        first,
        findings,
        pose_change,
        skin,
    )
}

impl Preview {
    /// `indices` are the numbers by which the page knows the problem's edits.
    pub fn new(outcome: &Outcome, indices: &[usize]) -> Self {
        let Outcome { motion: written, log, .. } = outcome;
        let OutputMotion { problem, source, plan, part, playback, clip, .. } = &**written;
        written.compare(|comparison| Self {
            status: log.status,
            reason: log.reason.clone(),
            limit_frames: log.limit.map(|(_, frames)| frames),
            culprits: log.possible.iter().flat_map(|possible| &possible.edits).map(|&edit| indices[edit]).collect(),
            achieved: indices
                .iter()
                .copied()
                .zip(comparison.results())
                .map(|(index, edit)| (index, edit.text[1].clone()))
                .collect(),
            warnings: part.warning.iter().chain(&log.warnings).cloned().collect(),
            iterations: outcome.iterations(),
            ground: GroundView::new(
                &plan.scenario.body,
                &plan.scenario.footprints,
                &plan.scenario.body_contacts,
                &plan.scenario.environment,
                &part.take.stage,
                &part.frames,
            )
            .with_solved(playback.footprints.iter().zip(written.added_footprints())),
            motion: view(
                comparison.after,
                &part.take,
                &part.frames,
                &playback.source_frames,
                comparison.pose_change(),
                skin(problem, source, &part.take, clip, &written.solved_time_map()),
            ),
            simplified: log.simplified.as_ref().map(|motions| Sticks::new(&motions.edit, &part.take.stage)),
        })
    }
}

/// `problem` with only the edits that are `wanted`, and their `indices`.
fn only(problem: &Problem, indices: &[usize], wanted: impl Fn(&PlacedEdit) -> bool) -> (Problem, Vec<usize>) {
    let mut kept = problem.clone();
    kept.edits.retain(&wanted);
    (kept, indices.iter().zip(&problem.edits).filter(|(_, edit)| wanted(edit)).map(|(index, _)| *index).collect())
}

/// The part of a problem that the optimiser takes.
pub(crate) fn for_optimiser(problem: &Problem, indices: &[usize]) -> (Problem, Vec<usize>) {
    only(problem, indices, |edit| !edit.has_role(Role::AdapterOnly))
}

/// The part of a problem whose motion a simulation follows.
pub(crate) fn for_following(problem: &Problem, indices: &[usize]) -> (Problem, Vec<usize>) {
    only(problem, indices, |placed| !placed.has_role(Role::AdapterOnly) && !matches!(placed.edit, Edit::Shove(_)))
}

/// The frames of the take that the page shows: those of the window or else all, and no more than it could solve.
fn shown_range(problem: &Problem, source: &Source) -> Range<usize> {
    let window =
        problem.window.as_ref().and_then(|window| source.frames.within(Some(window.value), &window.place).ok());
    let range = window.filter(|range| range.len() >= Capture::FEWEST_FRAMES).unwrap_or(0..source.file.clip.frames());
    let most = problem.most_in_editor(Work::Edit, &Extent::of(&source.file.clip)).max(Capture::FEWEST_FRAMES);
    range.start..range.end.min(range.start + most)
}

impl LoadedClip {
    fn cropped(&self, range: &Range<usize>) -> Self {
        let file = &self.source.file;
        let clip = file.clip.with_poses(file.clip.poses[range.clone()].to_vec());
        let source = Source {
            file: LoadedFile {
                declared: file.declared,
                start_time: file.start_time,
                asset: file.asset.clone(),
                ..LoadedFile::plain(clip)
            },
            frames: self.source.frames.cropped(range),
            transitions: self.source.transitions.clone(),
            period: None,
            frames_in_file: self.source.frames_in_file,
            work: self.source.work,
            robot: self.source.robot.clone(),
            warnings: Vec::new(),
        };
        Self { source: Arc::new(source), capture: Arc::new(self.capture.cropped(range)) }
    }
}

impl Session {
    /// A clip in which no foot is planted cannot be solved, but it can be shown.
    fn load_to_show(&mut self, problem: &Problem) -> Result<LoadedClip> {
        self.load(problem, Work::Keep).or_else(|_| {
            let mut source = problem.read_clip(Work::Keep)?;
            problem.person(&mut source).map(|capture| LoadedClip { capture, source: Arc::new(source) })
        })
    }

    /// The scene of the problem's clip as GLB, with no animation.
    pub(crate) fn character(&mut self, problem: &Problem) -> Result<Vec<u8>> {
        let take = self.load_to_show(problem)?;
        let lack = || problem.clip.place.error("it has no mesh to show", "open a glTF or FBX file that has one");
        character(&take.source).and_then(GltfAsset::still_glb).ok_or_else(lack)
    }

    /// The problem's clip before any edit.
    pub(crate) fn captured(&mut self, problem: &Problem) -> Result<Captured> {
        let take = self.load_to_show(problem)?;
        let range = shown_range(problem, &take.source);
        let shown = take.capture.cropped(&range);
        let Capture { body, stage, space, .. } = &shown;
        let measurement = Measurement::of_capture(&shown);
        let source_frames: Vec<f64> = range.clone().map(|frame| frame as f64).collect();
        // A footprint that the window cuts keeps all its frames, so that correcting one end leaves the other alone.
        let mut footprints = take.capture.footprints.clone();
        footprints.retain(|print| print.frames.start < range.end && range.start < print.frames.end);
        let frames = &take.source.frames;
        let numbers: Vec<f64> = source_frames.iter().map(|&frame| frames.fractional(frame)).collect();
        let skin = skin(problem, &take.source, &shown, &shown.clip, &numbers);
        Ok(Captured {
            frames: frames.all,
            motion: view(&measurement, &shown, frames, &source_frames, 0.0, skin),
            ground: GroundView::new(
                body,
                &footprints,
                &take.capture.body_contacts,
                &measurement.environment,
                stage,
                frames,
            ),
            axes: FileAxes::new(*space, stage),
            character: character(&take.source).map(|asset| ScenePlacement::new(asset, &shown)),
            mass: body.mass,
            joints: body.parts().into_iter().map(|(part, _)| part).collect(),
            warnings: take.source.warnings.clone(),
        })
    }

    /// Where the problem's edits put the footprints and the obstacles.
    pub(crate) fn planned(&mut self, problem: &Problem) -> Result<GroundView> {
        let take = self.load(problem, Work::Keep)?;
        let part = problem.part(&take.source, &take.capture)?;
        let plan = Plan::new(problem, &part)?;
        Ok(GroundView::new(
            &plan.scenario.body,
            &plan.scenario.footprints,
            &plan.scenario.body_contacts,
            &plan.scenario.environment,
            &take.capture.stage,
            &part.frames,
        ))
    }

    /// The adapter's answer to those of the problem's edits that it can do, over the frames that are shown.
    pub(crate) fn adapted(&mut self, problem: &Problem, indices: &[usize]) -> Result<Preview> {
        let take = self.load(problem, Work::Keep)?;
        let shown = take.cropped(&shown_range(problem, &take.source));
        let (mut problem, indices) = only(problem, indices, |edit| {
            edit.traits().in_adapter && !matches!(edit.edit.adapter_input(), AdapterInput::HandTarget(_))
        });
        problem.window = None;
        let (outcome, _) = adapt_loaded(&problem, &shown)?;
        Ok(Preview::new(&outcome, &indices))
    }
}
