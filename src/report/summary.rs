//! `report.json`, and the few lines that say the same in a terminal.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::audit::write_findings;
use super::{CriterionSummary, FindingSummary, rounded};
use crate::body::{MassBlock, Space, flights};
use crate::formats::arrays::cell;
use crate::motion::filter::greatest;
use crate::motion::geometry::Vec3;
use crate::physics::Analysis;
use crate::problem::Handle;

/// How a job ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The written motion obeys the physics and the edits.
    Solved,
    /// The edit was made by the adapter, or without the refinement. The report's figures say how physical the motion is.
    Approximate,
    /// No motion was found that meets the constraints.
    Infeasible,
    /// The solver stopped short of a valid motion, without showing that there is none.
    Stalled,
    /// The time limit passed first.
    TimedOut,
}

impl Status {
    /// Whether there is a motion to use.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Solved | Self::Approximate)
    }
}

/// The word that `report.json` uses.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "solved",
            Self::Approximate => "approximate",
            Self::Infeasible => "infeasible",
            Self::Stalled => "stalled",
            Self::TimedOut => "timed_out",
        })
    }
}

impl Serialize for Status {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Report {
    pub version: u32,
    pub status: Status,
    pub reason: Option<String>,
    pub limit: Option<&'static str>,
    pub limit_frames: Option<[i64; 2]>,
    pub possible: Option<Possible>,
    pub warnings: Vec<String>,
    pub clip: String,
    pub stages: Vec<StageSummary>,
    pub edits: Vec<EditResult>,
    pub before: Physics,
    pub after: Physics,
    /// Of the written clip, by its own frames.
    pub findings: Vec<FindingSummary>,
    pub balance: Vec<CriterionSummary>,
    pub handles: Vec<HandleSummary>,
    pub simplified: Option<Simplified>,
    pub adapter: Option<AdapterSummary>,
    /// The first and the last written frame that were solved, when the rest were kept.
    pub window: Option<[usize; 2]>,
    /// The m/s at which the ground moves under a clip that is written in place.
    pub ground_speed: f64,
    pub time_map: Vec<f64>,
}

/// How much of a failed problem solves. Edits are counted from 0 in the file's order.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Possible {
    /// Those to blame.
    pub edits: Vec<usize>,
    /// Those that were taken only `share` of the way from the capture to what they ask.
    pub reduced: Vec<usize>,
    pub share: f64,
}

/// How the adapter's calls went. Each list holds the first and last source frame of each spell.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct AdapterSummary {
    pub iterations_per_frame: f64,
    pub microseconds_per_frame: f64,
    pub unconverged: Vec<[i64; 2]>,
    pub slips: Vec<[i64; 2]>,
    pub topples: Vec<[i64; 2]>,
}

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct StageSummary {
    pub name: &'static str,
    pub dofs: usize,
    pub knots: usize,
    pub iterations: u64,
    pub factorisations: u64,
    pub seconds: f64,
    /// The violation after each iteration or, for the adapter, the iterations in each frame.
    #[serde(skip)]
    pub history: Vec<f64>,
}

/// Whether the written clip has what an edit asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attainment {
    Met,
    Missed,
    /// The edit has no target, or the clip cannot show it.
    Informative,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct EditResult {
    #[serde(rename = "type")]
    pub kind: &'static str,
    pub asked: Value,
    pub achieved: Value,
    pub outcome: Attainment,
    /// How far the clip is from the target, and the most that meets it.
    pub error: Option<f64>,
    pub tolerance: Option<f64>,
    /// What was asked and what was achieved, in words.
    #[serde(skip)]
    pub text: [String; 2],
    /// By how much and where the clip is off, if that is more than a refined one may be.
    #[serde(skip)]
    pub shortfall: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct HandleSummary {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: &'static str,
    #[serde(flatten)]
    pub landmarks: std::collections::BTreeMap<&'static str, &'static str>,
    pub weight: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fit_error: Option<f64>,
}

impl HandleSummary {
    pub fn new(handle: &Handle, fit_error: Option<f64>) -> Self {
        Self {
            name: handle.name.clone(),
            kind: handle.kind.name(),
            landmarks: handle.kind.landmarks().into_iter().map(|(key, at)| (key, at.name())).collect(),
            weight: handle.weight,
            fit_error: fit_error.map(|error| rounded(error, 5)),
        }
    }

    pub fn describe(&self) -> String {
        let landmarks: Vec<String> = self.landmarks.iter().map(|(key, at)| format!("{key} {at}")).collect();
        format!("{} {}", self.kind, landmarks.join(" "))
    }
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Simplified {
    pub model: &'static str,
    pub fit_masses: Vec<LinkMass>,
    pub edit_masses: Vec<LinkMass>,
}

/// The mass that a joint of a simplified character carries, in its own frame.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct LinkMass {
    joint: String,
    mass: f64,
    centre: [f64; 3],
    inertia: [[f64; 3]; 3],
}

impl LinkMass {
    pub fn new((joint, block): (String, MassBlock)) -> Self {
        let inertia = block.inertia().map(|entry| rounded(entry, 8)).into();
        Self { joint, mass: rounded(block.mass, 8), centre: block.centre.map(|part| rounded(part, 8)).into(), inertia }
    }
}

/// A vector of the world along the file's axes, to a tenth of a millimetre.
pub(super) fn in_file(space: Space, vector: &Vec3) -> [f64; 3] {
    space.direction_to_file(vector).map(|part| rounded(part, 4)).into()
}

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Physics {
    frames: usize,
    duration: f64,
    longest_flight: f64,
    residual_force_percent: f64,
    residual_torque_percent: f64,
    peak_force_body_weights: f64,
    foot_slide: f64,
    footprint_error: f64,
    ground_depth: f64,
    pose_change: f64,
}

impl Physics {
    pub fn new(analysis: &Analysis<'_>, pose_change: f64) -> Self {
        let measurement = analysis.measurement;
        let (frames, figures) = (measurement.world.len(), measurement.figures());
        let longest = greatest(flights(&analysis.contacts, frames).iter().map(|air| air.len().min(frames - 1) as f64));
        Self {
            frames,
            duration: rounded((frames - 1) as f64 * measurement.frame_time, 4),
            longest_flight: rounded(longest * measurement.frame_time, 4),
            residual_force_percent: rounded(100.0 * figures.residual_force, 3),
            residual_torque_percent: rounded(100.0 * figures.residual_torque, 3),
            peak_force_body_weights: rounded(figures.peak_force, 3),
            foot_slide: rounded(analysis.longest_slide(), 5),
            footprint_error: rounded(figures.footprint_error, 5),
            ground_depth: rounded(figures.ground_depth, 5),
            pose_change: rounded(pose_change, 5),
        }
    }

    pub(super) const POSE_CHANGE: &str = "change of pose, cm";

    pub(super) fn rows(&self) -> [(&'static str, f64); 8] {
        [
            ("unexplained force, % of weight", self.residual_force_percent),
            ("unexplained torque, % of weight × height", self.residual_torque_percent),
            ("peak force needed, body weights", self.peak_force_body_weights),
            ("foot slide, cm", 100.0 * self.foot_slide),
            ("foot under the ground, cm", 100.0 * self.ground_depth),
            (Self::POSE_CHANGE, 100.0 * self.pose_change),
            ("longest flight, s", self.longest_flight),
            ("duration, s", self.duration),
        ]
    }
}

impl Report {
    pub fn to_json(&self) -> String {
        super::to_json(self)
    }

    /// Its cells in a batch's summary.
    pub fn summary_cells(&self) -> String {
        let Physics {
            frames,
            duration,
            residual_force_percent,
            residual_torque_percent,
            peak_force_body_weights,
            foot_slide,
            pose_change,
            ..
        } = self.after;
        let figures = [
            duration,
            residual_force_percent,
            residual_torque_percent,
            peak_force_body_weights,
            foot_slide,
            pose_change,
        ];
        let texts = [self.findings.first().map(|finding| &finding.text), self.reason.as_ref()]
            .map(|text| text.map_or(String::new(), |text| cell(text)));
        format!(
            "{},{frames},{},{},{}",
            self.status,
            figures.map(|figure| figure.to_string()).join(","),
            self.findings.len(),
            texts.join(",")
        )
    }

    /// Each figure's name, and its value before and after.
    pub(super) fn comparison(&self) -> impl Iterator<Item = [String; 3]> {
        let rows = self.before.rows().into_iter().zip(self.after.rows());
        rows.map(|((name, before), (_, after))| [name.to_owned(), format!("{before:.2}"), format!("{after:.2}")])
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.clip, self.status)?;
        for EditResult { kind, text: [asked, achieved], .. } in &self.edits {
            writeln!(f, "  {kind}: asked {asked}; achieved {achieved}")?;
        }
        if self.ground_speed > 0.0 {
            writeln!(f, "  written in place, over ground that moves at {:.2} m/s", self.ground_speed)?;
        }
        write!(f, "  {:42}{:>8}{:>8}", "", "before", "after")?;
        self.comparison().try_for_each(|[name, before, after]| write!(f, "\n  {name:42}{before:>8}{after:>8}"))?;
        if !self.findings.is_empty() {
            f.write_str("\nfindings in the written clip:")?;
        }
        write_findings(f, &self.findings)
    }
}
