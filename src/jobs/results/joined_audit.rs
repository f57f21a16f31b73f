//! The audit of a joined motion as it was written, a run of frames at a time.

use std::ops::Range;

use ballon_analysis::{Analysis, Limits, Measurement};
use ballon_core::contact::Contacts;

use super::OutputMotion;
use super::joined::{JoinedMotion, environment_in};
use super::run_audits::{LongMotion, RunAudits};
use crate::edits::{FrameNumber, Frames};
use crate::jobs::workers::each_in_turn;
use crate::prepare::runs_of_frames;
use crate::report::{EditReport, FindingSummary, rounded};

/// Seconds to each side of a run that are measured with it, for the differences, the blur, and a stance that the run cuts.
const CONTEXT: f64 = 1.0;

pub(super) struct JoinedAudit<'a> {
    motion: &'a JoinedMotion,
    pub runs: RunAudits,
}

impl<'a> JoinedAudit<'a> {
    /// `section` is any one of the motion's.
    pub fn new(motion: &'a JoinedMotion, section: &OutputMotion) -> Self {
        let time_map = section.time_map();
        let whole = LongMotion {
            table: section.table_frames(&time_map),
            stage: &section.part.capture.stage,
            first_frame: FrameNumber::ZERO,
        };
        let context = (CONTEXT / motion.clip.frame_time).ceil() as usize;
        let audit = |own: &Range<usize>| {
            let frames = own.start.saturating_sub(context)..motion.clip.frames().min(own.end + context);
            let clip = motion.clip.cropped(&frames);
            let Contacts { footprints, body_contacts } =
                Contacts::within(&motion.contacts.footprints, &motion.contacts.body_contacts, &frames);
            let environment = environment_in(&motion.environment, &frames);
            let measurement =
                Measurement::new(&section.plan.scenario.body, &clip, &footprints, &body_contacts, environment);
            let analysis = Analysis::new(&measurement, &clip.skeleton);
            whole.audit(
                own,
                frames.start,
                &analysis,
                analysis.findings(&clip.skeleton, &measurement.world, &Limits::default()),
            )
        };
        let runs = runs_of_frames(0..motion.clip.frames(), motion.clip.frame_time);
        Self {
            motion,
            runs: RunAudits::new(each_in_turn(runs.len(), motion.at_once, |rank| audit(&runs[rank]), |_| false)),
        }
    }

    /// The `report` of the section that is `pictured`, with the figures of the whole motion.
    pub fn widened(&self, report: EditReport, pictured: Frames) -> EditReport {
        let JoinedMotion { clip, edits, before, pose_change, source_distance, .. } = self.motion;
        let limits = Limits::default();
        let mut findings =
            FindingSummary::list(self.runs.findings(&limits), FrameNumber::ZERO, clip.frame_time, &limits);
        FindingSummary::picture(&mut findings, pictured, clip.frame_time);
        EditReport {
            edits: edits.clone(),
            before: before.clone(),
            after: self.runs.figures(clip.frame_time, *pose_change),
            source_distance: rounded(*source_distance, 5),
            findings,
            supports: self.runs.supports(),
            balance: self.runs.balance(),
            pictured: Some(pictured),
            ..report
        }
    }
}
