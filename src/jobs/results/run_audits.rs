//! The audit of a long motion, from those of runs of its frames.

use std::ops::Range;
use std::sync::Arc;

use ballon_analysis::{Analysis, Finding, GroundReactions, Limits};
use ballon_core::capture::Stage;
use ballon_core::contact::overlap;

use crate::edits::FrameNumber;
use crate::output::Content;
use crate::report::{CriterionSummary, PhysicsSummary, SupportSummary, TableFrames};

/// A motion that is audited a run at a time.
#[derive(Clone, Copy)]
pub(crate) struct LongMotion<'a> {
    pub table: TableFrames<'a>,
    pub stage: &'a Stage,
    /// The number that reports give its first frame.
    pub first_frame: FrameNumber,
}

pub(crate) struct RunAudit {
    figures: PhysicsSummary,
    /// In the frames of the whole motion.
    findings: Vec<Finding>,
    supports: Vec<SupportSummary>,
    balance: Vec<CriterionSummary>,
    forces: Vec<GroundReactions>,
    /// Its rows of `analysis.csv`. The first run's have the headings.
    rows: String,
}

impl LongMotion<'_> {
    /// The audit of the frames `own`. The `analysis` and its `findings` start at the frame `first`, and reach beyond those.
    pub fn audit(self, own: &Range<usize>, first: usize, analysis: &Analysis<'_>, findings: Vec<Finding>) -> RunAudit {
        let in_run = |finding: Finding| {
            let frames = first + finding.frames.start..first + finding.frames.end;
            overlap(&frames, own).map(|_| Finding { frames, ..finding })
        };
        let numbers = self.first_frame.number(own);
        let within = |support: SupportSummary| {
            let frames = support.frames.overlaps(numbers).then(|| numbers.number(&numbers.indices(support.frames)))?;
            Some(SupportSummary { frames, ..support })
        };
        let supports = SupportSummary::list(analysis, self.stage, self.first_frame.after(first));
        let headings = if own.start == 0 { TableFrames::analysis_headings(analysis) } else { String::new() };
        let inner = own.start - first..own.end - first;
        RunAudit {
            figures: PhysicsSummary::of_frames(analysis, &inner, 0.0),
            findings: findings.into_iter().filter_map(in_run).collect(),
            supports: supports.into_iter().filter_map(within).collect(),
            balance: CriterionSummary::of_frames(&analysis.balance[inner.clone()]),
            forces: analysis.forces[inner].to_vec(),
            rows: headings + &self.table.analysis_rows(analysis, first, own.clone()),
        }
    }
}

pub(crate) struct RunAudits {
    runs: Vec<RunAudit>,
    /// The rows of `analysis.csv`, in one piece for each run.
    rows: Arc<[String]>,
}

impl RunAudits {
    /// `runs` cover the motion, in order.
    pub fn new(mut runs: Vec<RunAudit>) -> Self {
        let rows = runs.iter_mut().map(|run| std::mem::take(&mut run.rows)).collect();
        Self { runs, rows }
    }

    /// `forces.csv` and `analysis.csv`.
    pub fn tables(&self, frames: TableFrames<'_>) -> [Content; 2] {
        let forces = self.runs.iter().flat_map(|run| &run.forces);
        [frames.forces_csv(forces).into(), Content::Pieces(Arc::clone(&self.rows))]
    }

    pub fn figures(&self, frame_time: f64, pose_change: f64) -> PhysicsSummary {
        let figures: Vec<PhysicsSummary> = self.runs.iter().map(|run| run.figures.clone()).collect();
        PhysicsSummary::joined(&figures, figures.iter().map(|run| run.frames).sum(), frame_time, pose_change)
    }

    pub fn findings(&self, limits: &Limits) -> Vec<Finding> {
        joined_findings(self.runs.iter().flat_map(|run| run.findings.clone()), limits)
    }

    pub fn supports(&self) -> Vec<SupportSummary> {
        SupportSummary::joined(self.runs.iter().flat_map(|run| run.supports.clone()))
    }

    pub fn balance(&self) -> Vec<CriterionSummary> {
        CriterionSummary::joined(&self.runs.iter().map(|run| run.balance.clone()).collect::<Vec<_>>())
    }
}

/// `findings`, which are in order of their runs, worst first. One that several runs have found is made one.
fn joined_findings(findings: impl Iterator<Item = Finding>, limits: &Limits) -> Vec<Finding> {
    let words = |finding: &Finding| finding.text.replace(|letter: char| letter.is_ascii_digit(), "");
    let mut joined: Vec<Finding> = Vec::new();
    for finding in findings {
        let meets = |own: &Finding| finding.frames.start <= own.frames.end && own.frames.start <= finding.frames.end;
        match joined.iter_mut().rfind(|own| meets(own) && words(own) == words(&finding)) {
            Some(begun) => {
                let frames = begun.frames.start.min(finding.frames.start)..begun.frames.end.max(finding.frames.end);
                *begun = Finding { frames, ..if begun.value < finding.value { finding } else { begun.clone() } };
            }
            None => joined.push(finding),
        }
    }
    limits.rank(&mut joined);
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
            slide("left", 7..20, 4.0),
            slide("left", 20..22, 1.5),
        ];
        let joined: Vec<_> = joined_findings(split.into_iter(), &Limits::default())
            .into_iter()
            .map(|own| (own.frames, own.text))
            .collect();
        assert_eq!(
            joined,
            [(5..22, "the left foot slides 4.0 cm".into()), (10..12, "the right foot slides 3.0 cm".into())]
        );
    }
}
