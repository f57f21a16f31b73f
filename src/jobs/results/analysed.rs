//! The audit of an outcome's capture and of its written clip, from which its report and its pictures are made.

use ballon_analysis::{Analysis, Limits};

use super::joined_audit::JoinedAudit;
use super::{JobLog, Outcome, OutputMotion};
use crate::edits::Comparison;
use crate::report::{
    CriterionSummary, EditReport, FindingSummary, JSON_VERSION, PhysicsSummary, PlayerScene, PlottedMotion,
    SupportSummary, rounded,
};

pub(super) struct Analysed<'a> {
    motion: &'a OutputMotion,
    comparison: &'a Comparison<'a>,
    before: Analysis<'a>,
    pub after: Analysis<'a>,
    /// 0, 1, 2 and so on: the capture's map to its own frames.
    captured_frames: Vec<f64>,
    /// Of all the sections, if the motion is one of a long take's.
    pub joined: Option<JoinedAudit<'a>>,
}

impl Analysed<'_> {
    /// The capture and the written clip.
    pub fn plotted(&self) -> [PlottedMotion<'_>; 2] {
        let stage = self.motion.part.take.stage;
        let source_frames = &self.motion.playback.source_frames;
        [
            PlottedMotion { title: "Before", analysis: &self.before, source_frames: &self.captured_frames, stage },
            PlottedMotion { title: "After", analysis: &self.after, source_frames, stage },
        ]
    }

    pub fn scene(&self) -> PlayerScene {
        let [before, after] = self.plotted();
        PlayerScene::new(&after, Some(&before), self.motion.solved_frames().first)
    }

    fn report(&self, log: &JobLog, warnings: &[String]) -> EditReport {
        let OutputMotion { problem, clip, in_place, .. } = self.motion;
        let solved = self.motion.solved_frames();
        let limits = Limits::default();
        let findings = self.after.findings(&clip.skeleton, &self.comparison.after.world, &limits);
        let departures = self.comparison.departures();
        let report = EditReport {
            version: JSON_VERSION,
            status: log.status,
            reason: log.reason.clone(),
            limit: log.limit.map(|(limit, _)| limit),
            limit_frames: log.limit.map(|(_, frames)| frames),
            possible: log.possible.clone(),
            warnings: warnings.to_vec(),
            clip: problem.clip.value.title(),
            stages: log.stages.clone(),
            edits: self.comparison.results().collect(),
            before: PhysicsSummary::new(&self.before, 0.0),
            after: PhysicsSummary::new(&self.after, self.comparison.pose_change()),
            source_distance: rounded(departures.iter().sum::<f64>() / departures.len() as f64, 5),
            findings: FindingSummary::list(findings, solved.first, clip.frame_time, &limits),
            supports: SupportSummary::list(&self.after, &self.comparison.capture.stage, solved.first),
            balance: CriterionSummary::list(&self.after),
            handles: log.handles.clone(),
            simplified: log.simplified.as_ref().map(|simplified| simplified.summary.clone()),
            adapter: log.adapter.clone(),
            tempering: log.tempering,
            simulation: log.simulation.clone(),
            window: problem.window.as_ref().map(|_| solved),
            pictured: None,
            ground_speed: rounded(in_place.ground_speed, 4),
            time_map: self.motion.time_map(),
        };
        self.joined.iter().fold(report, |report, joined| joined.widened(report, solved))
    }
}

impl Outcome {
    /// Audits the capture and the written clip, and lends both audits to `read`. They are too large to keep.
    pub(super) fn analyse<T: Send>(&self, read: impl FnOnce(&Analysed<'_>) -> T + Send) -> T {
        let motion = &*self.motion;
        let skeleton = &motion.clip.skeleton;
        // On a thread of the pool, a join costs no wait.
        rayon::scope(|_| {
            motion.compare(|comparison| {
                let (before, after) = rayon::join(
                    || Analysis::new(comparison.before, skeleton),
                    || Analysis::new(comparison.after, skeleton),
                );
                let captured_frames = (0..comparison.before.world.len()).map(|frame| frame as f64).collect();
                let joined = motion.all_sections().map(|all| JoinedAudit::new(all, motion));
                read(&Analysed { motion, comparison, before, after, captured_frames, joined })
            })
        })
    }

    /// The report, which is made once.
    pub(super) fn report_from(&self, analysed: &Analysed<'_>) -> &EditReport {
        // It is made outside the cell's lock: a pool thread that waits in a join may start another caller of this.
        self.report.get().unwrap_or_else(|| {
            let report = analysed.report(&self.log, self.warnings());
            self.report.get_or_init(|| report)
        })
    }
}
