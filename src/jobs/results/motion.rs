//! A motion as the user gets it, and the outputs that describe it.

use std::ops::Deref;
use std::sync::Arc;

use ballon_analysis::{Analysis, Limits, Measurement};
use ballon_core::capture::Capture;
use ballon_core::environment::Environment;
use ballon_core::error::{Place, Result};
use ballon_core::motion::Clip;
use ballon_formats::{Format, bvh};
use ballon_spacetime::Playback;

use super::Outcome;
use super::gltf::GltfExport;
use super::in_place::InPlaceShifts;
use super::kept_frames::KeptFrames;
use crate::edits::Plan;
use crate::edits::achieved::Comparison;
use crate::prepare::{Part, Source};
use crate::problem::{Frames, Problem};
use crate::report::{
    self, AdapterSummary, CriterionSummary, EditReport, EditResult, FeasibleShare, FindingSummary, HandleSummary,
    JSON_VERSION, PhysicsSummary, PlayerScene, PlottedMotion, Simplified, StageSummary, Status, rounded,
};

pub(crate) struct OutputContext<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub part: &'a Part<'a>,
    pub made: Arc<OutputMotion>,
}

impl Deref for OutputContext<'_> {
    type Target = OutputMotion;

    fn deref(&self) -> &OutputMotion {
        &self.made
    }
}

#[derive(Debug)]
pub(crate) struct OutputMotion {
    pub plan: Plan,
    pub playback: Playback,
    /// The motion as BVH, and the solved frames of that text read back. Every figure comes from those.
    pub text: String,
    pub clip: Clip,
    pub repeats: bool,
    travel: InPlaceShifts,
}

/// What a job says of its own work.
#[derive(Debug, Clone)]
pub(crate) struct JobLog {
    pub status: Status,
    pub reason: Option<String>,
    pub limit: Option<(&'static str, Frames)>,
    pub possible: Option<FeasibleShare>,
    pub warnings: Vec<String>,
    pub stages: Vec<StageSummary>,
    pub handles: Vec<HandleSummary>,
    pub simplified: Option<Simplified>,
    pub adapter: Option<AdapterSummary>,
}

impl JobLog {
    pub fn new(status: Status) -> Self {
        let (warnings, stages, handles) = Default::default();
        Self {
            status,
            reason: None,
            limit: None,
            possible: None,
            warnings,
            stages,
            handles,
            simplified: None,
            adapter: None,
        }
    }
}

impl<'a> OutputContext<'a> {
    pub fn new(
        problem: &'a Problem,
        source: &'a Source,
        part: &'a Part<'a>,
        plan: Plan,
        playback: Playback,
    ) -> Result<Self> {
        let kept = KeptFrames::new(part, &plan);
        let (mut whole, solved) =
            (kept.around(&playback.clip), kept.head.len()..kept.head.len() + playback.clip.frames());
        let repeats = part.capture.seams.cycle().is_some();
        let travel =
            InPlaceShifts::new(part.take, problem.root_motion, &whole, [part.range.clone(), solved.clone()], repeats);
        travel.remove(part.take, &mut whole);
        let text = kept.write(source, &whole);
        let clip = bvh::read(&text, "the result", &mut Vec::new()).map(|mut clip| {
            clip.poses = clip.poses.into_iter().skip(solved.start).take(solved.len()).collect();
            let mut clip = part.take.space.clip_to_world(&clip);
            travel.restore(part.take, &mut clip, solved.start);
            clip
        });
        let clip = clip.ok().filter(|clip| clip.frames() >= 3).ok_or_else(|| {
            Place::named(problem.clip.value.title())
                .error("the edit leaves no motion to write", "use more frames, or a milder edit")
        })?;
        Ok(Self { problem, source, part, made: Arc::new(OutputMotion { plan, playback, text, clip, repeats, travel }) })
    }

    /// `clip`, which has the written frames, on the written footprints and in the edited surroundings.
    pub fn measure(&self, clip: &Clip) -> Measurement<'_> {
        Measurement::new(
            &self.plan.body,
            clip,
            &self.playback.footprints,
            self.plan.environment.retimed(&self.playback.source_frames),
        )
    }

    /// What `look` makes of the capture beside the written clip.
    pub fn compare<T>(&self, look: impl FnOnce(&Comparison<'_>) -> T) -> T {
        let original = self.part.original();
        let Capture { body, clip, footprints, floor, .. } = original.as_ref();
        let (before, after) = rayon::join(
            || Measurement::new(body, clip, footprints, Environment::earth(*floor)),
            || self.measure(&self.clip),
        );
        look(&Comparison {
            part: self.part,
            plan: &self.plan,
            playback: &self.playback,
            before: &before,
            after: &after,
        })
    }

    pub fn results(&self) -> Vec<EditResult> {
        self.compare(|comparison| comparison.results(self.problem))
    }

    /// `simplified` is the simplified character before and after the edit, as BVH.
    pub fn outcome(&self, log: JobLog, simplified: Option<[String; 2]>) -> Outcome {
        let (Self { problem, source, part, .. }, OutputMotion { plan, playback, .. }) = (self, &*self.made);
        let (kept, Capture { space, stage, .. }, clip) = (KeptFrames::new(part, plan), part.take, &self.clip);
        let solved_frames = playback.source_frames.iter().map(|frame| part.range.start as f64 + frame);
        self.compare(|comparison @ &Comparison { before, after, .. }| {
            let (analysis_before, analysis) =
                rayon::join(|| Analysis::new(before, &clip.skeleton), || Analysis::new(after, &clip.skeleton));
            let (limits, first) = (Limits::default(), kept.head.len());
            let findings = analysis.findings(&clip.skeleton, &after.world, &limits);
            let report = EditReport {
                version: JSON_VERSION,
                status: log.status,
                reason: log.reason,
                limit: log.limit.map(|(limit, _)| limit),
                limit_frames: log.limit.map(|(_, frames)| [frames.first, frames.last]),
                possible: log.possible,
                warnings: [&source.warnings[..], part.warning.as_slice(), &log.warnings].concat(),
                clip: problem.clip.value.title(),
                stages: log.stages,
                edits: comparison.results(problem),
                before: PhysicsSummary::new(&analysis_before, 0.0),
                after: PhysicsSummary::new(&analysis, comparison.pose_change()),
                findings: FindingSummary::list(findings, first as i64, clip.frame_time, &limits),
                balance: CriterionSummary::list(&analysis),
                handles: log.handles,
                simplified: log.simplified,
                adapter: log.adapter,
                window: problem
                    .window
                    .as_ref()
                    .map(|_| [kept.head.len(), kept.head.len() + playback.clip.frames() - 1]),
                ground_speed: rounded(self.travel.ground_speed, 4),
                time_map: kept
                    .around_frames(solved_frames)
                    .map(|frame| rounded(source.frames.first as f64 + frame, 4))
                    .collect(),
            };
            let captured_frames: Vec<f64> = (0..before.world.len()).map(|frame| frame as f64).collect();
            let takes = [
                PlottedMotion {
                    title: "Before",
                    analysis: &analysis_before,
                    source_frames: &captured_frames,
                    stage: *stage,
                },
                PlottedMotion {
                    title: "After",
                    analysis: &analysis,
                    source_frames: &playback.source_frames,
                    stage: *stage,
                },
            ];
            let (scene, map) = (PlayerScene::new(&takes[1], Some(&takes[0]), first as i64), &report.time_map);
            let tables = || {
                let (forces, shifts) = (kept.around_forces(&analysis.forces), self.travel.shifts());
                vec![
                    ("forces.csv", report::forces_csv(&forces, map, clip.frame_time, *space, shifts)),
                    (
                        "analysis.csv",
                        report::analysis_csv(&analysis, first, &map[first..first + after.world.len()], *space, shifts),
                    ),
                    ("findings.csv", report::findings_csv(&report.clip, &report.findings)),
                ]
            };
            let (page, mut files) = rayon::join(|| report::page(&report, &takes, &scene), tables);
            files.push(("report.html", page));
            Outcome {
                motion: self.text.clone(),
                formats: source.asset.iter().map(|_| Format::Glb).collect(),
                export: GltfExport::new(problem, source, *space, map.iter().copied()),
                made: (Arc::clone(&self.made), part.take.floor),
                export_fps: None,
                capacity: problem.capacity(),
                simplified,
                files,
                scene,
                problem: problem.completed(part, source, plan.simplified_model, &plan.handles),
                inputs: problem.inputs(),
                report,
            }
        })
    }
}
