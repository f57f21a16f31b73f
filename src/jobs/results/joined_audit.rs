//! The audit of a joined motion as it was written, a run of frames at a time.

use std::ops::Range;

use ballon_analysis::{Analysis, Finding, GroundReactions, Limits, Measurement};
use ballon_core::contact::Contacts;

use super::OutputMotion;
use super::joined::{JoinedMotion, environment_in};
use crate::edits::{FrameNumber, Frames};
use crate::jobs::workers::each_in_turn;
use crate::prepare::runs_of_frames;
use crate::report::{
    CriterionSummary, EditReport, FindingSummary, PhysicsSummary, SupportSummary, TableFrames, rounded,
};

/// Seconds to each side of a run that are measured with it, for the differences, the blur, and a stance that the run cuts.
const CONTEXT: f64 = 1.0;

pub(super) struct JoinedAudit<'a> {
    motion: &'a JoinedMotion,
    runs: Vec<AuditedRun>,
    pub forces: Vec<GroundReactions>,
}

struct AuditedRun {
    figures: PhysicsSummary,
    /// In the frames of the whole motion.
    findings: Vec<Finding>,
    supports: Vec<SupportSummary>,
    balance: Vec<CriterionSummary>,
    forces: Vec<GroundReactions>,
    /// Its rows of `analysis.csv`. The first run's have the headings.
    rows: String,
}

impl AuditedRun {
    /// `section` is any one of the motion's.
    fn new(motion: &JoinedMotion, section: &OutputMotion, table: TableFrames<'_>, own: &Range<usize>) -> Self {
        let context = (CONTEXT / motion.clip.frame_time).ceil() as usize;
        let frames = own.start.saturating_sub(context)..motion.clip.frames().min(own.end + context);
        let (first, clip) = (frames.start, motion.clip.cropped(&frames));
        let Contacts { footprints, body_contacts } =
            Contacts::within(&motion.contacts.footprints, &motion.contacts.body_contacts, &frames);
        let environment = environment_in(&motion.environment, &frames);
        let measurement =
            Measurement::new(&section.plan.scenario.body, &clip, &footprints, &body_contacts, environment);
        let analysis = Analysis::new(&measurement, &clip.skeleton);

        let in_run = |finding: Finding| {
            let frames = (first + finding.frames.start).max(own.start)..(first + finding.frames.end).min(own.end);
            (!frames.is_empty()).then_some(Finding { frames, ..finding })
        };
        let findings = analysis.findings(&clip.skeleton, &measurement.world, &Limits::default());
        let numbers = FrameNumber::ZERO.number(own);
        let within = |support: SupportSummary| {
            let frames = support.frames.overlaps(numbers).then(|| numbers.number(&numbers.indices(support.frames)))?;
            Some(SupportSummary { frames, ..support })
        };
        let supports = SupportSummary::list(&analysis, &section.part.capture.stage, FrameNumber::ZERO.after(first));
        let headings = if own.start == 0 { TableFrames::analysis_headings(&analysis) } else { String::new() };
        let inner = own.start - first..own.end - first;
        Self {
            figures: PhysicsSummary::of_run(&analysis, [frames.start > 0, frames.end < motion.clip.frames()]),
            findings: findings.into_iter().filter_map(in_run).collect(),
            supports: supports.into_iter().filter_map(within).collect(),
            balance: CriterionSummary::of_frames(&analysis.balance[inner.clone()]),
            forces: analysis.forces[inner].to_vec(),
            rows: headings + &table.analysis_rows(&analysis, first, own.clone()),
        }
    }
}

impl<'a> JoinedAudit<'a> {
    pub fn new(motion: &'a JoinedMotion, section: &OutputMotion) -> Self {
        let time_map = section.time_map();
        let frames = runs_of_frames(0..motion.clip.frames(), motion.clip.frame_time);
        let audit = |rank: usize| AuditedRun::new(motion, section, section.table_frames(&time_map), &frames[rank]);
        let mut runs = each_in_turn(frames.len(), motion.at_once, audit, |_| false);
        let mut forces = Vec::with_capacity(time_map.len());
        runs.iter_mut().for_each(|run| forces.extend(std::mem::take(&mut run.forces)));
        Self { motion, runs, forces }
    }

    pub fn analysis_csv(&self) -> String {
        self.runs.iter().map(|run| run.rows.as_str()).collect::<Vec<&str>>().concat()
    }

    /// The `report` of the section that is `pictured`, with the figures of the whole motion.
    pub fn widened(&self, report: EditReport, pictured: Frames) -> EditReport {
        let JoinedMotion { clip, edits, before, pose_change, source_distance, .. } = self.motion;
        let figures: Vec<PhysicsSummary> = self.runs.iter().map(|run| run.figures.clone()).collect();
        let balance: Vec<Vec<CriterionSummary>> = self.runs.iter().map(|run| run.balance.clone()).collect();
        let findings = joined_findings(self.runs.iter().flat_map(|run| run.findings.clone()));
        let mut findings = FindingSummary::list(findings, FrameNumber::ZERO, clip.frame_time, &Limits::default());
        findings.iter_mut().for_each(|finding| finding.time -= pictured.first.fractional(0.0) * clip.frame_time);
        EditReport {
            edits: edits.clone(),
            before: before.clone(),
            after: PhysicsSummary::joined(&figures, clip.frames(), clip.frame_time, *pose_change),
            source_distance: rounded(*source_distance, 5),
            findings,
            supports: SupportSummary::joined(self.runs.iter().flat_map(|run| run.supports.clone())),
            balance: CriterionSummary::joined(&balance),
            pictured: Some(pictured),
            ..report
        }
    }
}

/// `findings`, which are in order of their runs, worst first. One that a cut has split is made one again.
fn joined_findings(findings: impl Iterator<Item = Finding>) -> Vec<Finding> {
    let words = |finding: &Finding| finding.text.replace(|letter: char| letter.is_ascii_digit(), "");
    let mut joined: Vec<Finding> = Vec::new();
    for finding in findings {
        let goes_on = |own: &&mut Finding| own.frames.end == finding.frames.start && words(own) == words(&finding);
        match joined.iter_mut().rfind(goes_on) {
            Some(begun) if begun.value < finding.value => {
                *begun = Finding { frames: begun.frames.start..finding.frames.end, ..finding };
            }
            Some(begun) => begun.frames.end = finding.frames.end,
            None => joined.push(finding),
        }
    }
    joined.sort_by(|a, b| (b.value / b.limit).total_cmp(&(a.value / a.limit)));
    joined
}

#[cfg(test)]
mod tests {
    use ballon_analysis::Fault;

    use super::*;

    #[test]
    fn a_finding_that_lasts_through_cuts_is_one_with_its_worst_value() {
        let slide = |foot: &str, frames: Range<usize>, value: f64| {
            let text = format!("the {foot} foot slides {value:.1} cm");
            Finding { fault: Fault::Slide, frames, joint: None, value, limit: 1.0, text }
        };
        let split = [
            slide("left", 5..10, 2.0),
            slide("right", 10..12, 3.0),
            slide("left", 10..20, 4.0),
            slide("left", 20..22, 1.5),
        ];
        let joined: Vec<_> = joined_findings(split.into_iter()).into_iter().map(|own| (own.frames, own.text)).collect();
        assert_eq!(
            joined,
            [(5..22, "the left foot slides 4.0 cm".into()), (10..12, "the right foot slides 3.0 cm".into())]
        );
    }
}
