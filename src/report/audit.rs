//! What an audit found: `report.json`, and the same for a terminal.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use ballon_analysis::{Analysis, Balance, CRITERIA, Fault, Finding, Limits};
use serde::Serialize;

use super::supports::write_assumed;
use super::{JSON_VERSION, PhysicsSummary, SupportSummary, rounded};
use crate::edits::{FrameNumber, Frames};

/// The most findings that are printed to a terminal.
const MAX_SHOWN: usize = 12;

/// One physical fault of a clip.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FindingSummary {
    /// Its kind.
    #[serde(rename = "type", serialize_with = "fault_name")]
    pub fault: Fault,
    /// Its first and its last frame.
    pub frames: Frames,
    /// The skeleton's name for the joint, if it is one joint's fault.
    pub joint: Option<String>,
    /// Its size, in the unit that [`Fault`] gives.
    pub value: f64,
    /// The limit that it passes, in the same unit.
    pub limit: f64,
    /// Whether the user set that limit, so that the finding fails the audit.
    pub fails: bool,
    /// The same in words.
    pub text: String,
    /// Seconds from the first measured frame to the middle of the finding.
    #[serde(skip)]
    pub(crate) time: f64,
    /// The same from the first frame that the pictures show, if they show it.
    #[serde(skip)]
    pub(crate) pictured_time: Option<f64>,
}

fn fault_name<S: serde::Serializer>(fault: &Fault, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(fault.name())
}

/// Seconds from frame 0 to the middle one of `frames`.
fn middle_time(frames: &Range<usize>, frame_time: f64) -> f64 {
    ((frames.start + frames.end - 1) / 2) as f64 * frame_time
}

impl FindingSummary {
    /// The first measured frame has the number `first`.
    pub(crate) fn list(findings: Vec<Finding>, first: FrameNumber, frame_time: f64, limits: &Limits) -> Vec<Self> {
        let summary = |Finding { fault, frames, joint, value, limit, text }: Finding| {
            let numbered @ Frames { first: from, last: to } = first.number(&frames);
            let time = middle_time(&frames, frame_time);
            Self {
                fault,
                frames: numbered,
                joint,
                value: rounded(value, 4),
                limit: rounded(limit, 6),
                fails: limits.is_set(fault),
                text: if from == to {
                    format!("frame {from}: {text}")
                } else {
                    format!("frames {from}–{to}: {text}")
                },
                time,
                pictured_time: Some(time),
            }
        };
        findings.into_iter().map(summary).collect()
    }

    /// For pictures that show only the frames `pictured`.
    pub(crate) fn picture(findings: &mut [Self], pictured: Frames, frame_time: f64) {
        for finding in findings {
            let shown = finding.frames.overlaps(pictured).then(|| pictured.indices(finding.frames));
            finding.pictured_time = shown.map(|frames| middle_time(&frames, frame_time));
        }
    }
}

/// The worst findings, a line each.
pub(super) fn write_findings(f: &mut fmt::Formatter<'_>, findings: &[FindingSummary]) -> fmt::Result {
    for finding in findings.iter().take(MAX_SHOWN) {
        write!(
            f,
            "\n  {}{}",
            finding.text.replace(char::is_control, " "),
            if finding.fails { " (over the limit)" } else { "" }
        )?;
    }
    match findings.len().saturating_sub(MAX_SHOWN) {
        0 => Ok(()),
        more => write!(f, "\n  and {more} more, in findings.csv"),
    }
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct CriterionSummary {
    #[serde(skip)]
    pub name: &'static str,
    pub criterion: &'static str,
    /// The number of frames in which it is defined, and the share of them in which it is outside the base of support.
    pub frames: usize,
    pub outside: f64,
    pub mean_margin: f64,
}

impl CriterionSummary {
    pub fn list(analysis: &Analysis<'_>) -> Vec<Self> {
        Self::of_frames(&analysis.balance)
    }

    pub fn of_frames(balance: &[Balance]) -> Vec<Self> {
        let summary = |(index, (criterion, name)): (usize, (&'static str, &'static str))| {
            let margins: Vec<f64> = balance.iter().filter_map(|frame| Some(frame.points[index]?.1)).collect();
            let mean = |sum: f64| rounded(sum / margins.len().max(1) as f64, 4);
            let outside = mean(margins.iter().filter(|margin| **margin < 0.0).count() as f64);
            Self { name, criterion, frames: margins.len(), outside, mean_margin: mean(margins.iter().sum()) }
        };
        CRITERIA.into_iter().enumerate().map(summary).collect()
    }
}

/// The values of an audit's `report.json`.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct AuditReport {
    version: u32,
    pub(crate) clip: String,
    /// Whether the clip is within every limit that was set.
    pub passed: bool,
    pub(crate) warnings: Vec<String>,
    /// The body's mass, in kg.
    pub mass: f64,
    /// The gravity in which it was measured, in m/s².
    pub gravity: f64,
    limits: BTreeMap<&'static str, f64>,
    /// Its faults: those that fail, and then the worst.
    pub findings: Vec<FindingSummary>,
    /// All that bears weight but the soles on the floor.
    pub supports: Vec<SupportSummary>,
    /// Its figures.
    pub figures: PhysicsSummary,
    balance: Vec<CriterionSummary>,
    /// The frames that the pictures show, when the take was audited in runs.
    #[serde(skip)]
    pub(crate) pictured: Option<Frames>,
}

impl AuditReport {
    pub(crate) fn new(
        clip: String,
        warnings: Vec<String>,
        analysis: &Analysis<'_>,
        findings: Vec<FindingSummary>,
        supports: Vec<SupportSummary>,
        limits: &Limits,
    ) -> Self {
        let measurement = analysis.measurement;
        Self {
            version: JSON_VERSION,
            clip,
            passed: !findings.iter().any(|finding| finding.fails),
            warnings,
            mass: measurement.body.mass,
            gravity: measurement.environment.gravity,
            limits: Fault::ALL
                .iter()
                .filter(|(_, fault, _)| fault.applies_to(measurement.body))
                .map(|&(name, fault, _)| (name, rounded(limits.for_body(fault, measurement.body), 6)))
                .collect(),
            findings,
            supports,
            figures: PhysicsSummary::new(analysis, 0.0),
            balance: CriterionSummary::list(analysis),
            pictured: None,
        }
    }

    /// With the `figures` and the `balance` of a take, of which the analysis was only the frames `pictured`.
    pub(crate) fn of_whole_take(
        self,
        figures: PhysicsSummary,
        balance: Vec<CriterionSummary>,
        pictured: Frames,
    ) -> Self {
        Self { figures, balance, pictured: Some(pictured), ..self }
    }

    pub(crate) fn verdict(&self) -> String {
        let count = match self.findings.len() {
            0 => "no findings".to_owned(),
            1 => "1 finding".to_owned(),
            count => format!("{count} findings"),
        };
        if self.passed { count } else { format!("failed, with {count}") }
    }

    /// The figures that need no second clip to compare with.
    pub(crate) fn rows(&self) -> impl Iterator<Item = [String; 2]> {
        self.figures
            .rows()
            .filter(|(name, _)| *name != PhysicsSummary::POSE_CHANGE)
            .map(|(name, value)| [name.to_owned(), format!("{value:.2}")])
    }

    pub(crate) fn to_json(&self) -> String {
        super::to_json(self)
    }
}

impl fmt::Display for AuditReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.clip, self.verdict())?;
        write_findings(f, &self.findings)?;
        write_assumed(f, &self.supports)?;
        f.write_str("\n")?;
        self.rows().try_for_each(|[name, value]| write!(f, "\n  {name:42}{value:>8}"))
    }
}
