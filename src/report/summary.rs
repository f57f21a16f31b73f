//! `report.json`, and the few lines that say the same in a terminal.

use std::fmt;
use std::ops::Range;

use ballon_analysis::Analysis;
use ballon_core::capture::Space;
use ballon_core::model::Inertia;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::Vec3;
use ballon_formats::table::text_cell;
use ballon_spacetime::Handle;
use serde::Serialize;

use super::audit::write_findings;
use super::supports::write_assumed;
use super::{CriterionSummary, FindingSummary, HingeUse, SimulationSummary, SupportSummary, rounded};
use crate::edits::{EditResult, Frames};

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
    /// To obey the physics, the motion must go so far from its source that it is no longer the same movement.
    Unfaithful,
    /// The figure followed the solved motion under servos, and stayed up.
    Simulated,
    /// The figure fell while it followed the solved motion under servos.
    Fell,
}

impl Status {
    /// Whether there is a motion to use.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Solved | Self::Approximate | Self::Simulated)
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
            Self::Unfaithful => "unfaithful",
            Self::Simulated => "simulated",
            Self::Fell => "fell",
        })
    }
}

impl Serialize for Status {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The values of an edit's, an adaptation's or a simulation's `report.json`.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct EditReport {
    pub(crate) version: u32,
    /// How the job ended.
    pub status: Status,
    /// Why there is no result, when there is none.
    pub reason: Option<String>,
    /// The physical limit that stopped the job, in a word.
    pub limit: Option<&'static str>,
    /// The first and the last source frame in which that limit is passed.
    pub limit_frames: Option<Frames>,
    /// How much of a failed problem solves.
    pub possible: Option<FeasibleShare>,
    pub(crate) warnings: Vec<String>,
    pub(crate) clip: String,
    /// The work of each stage.
    pub stages: Vec<StageSummary>,
    /// What each edit asked for and achieved, in the problem's order.
    pub edits: Vec<EditResult>,
    /// The figures of the capture.
    pub before: PhysicsSummary,
    /// The figures of the written clip.
    pub after: PhysicsSummary,
    /// The mean distance of the written clip's body parts from the source's at the same moment of the motion, in metres.
    pub source_distance: f64,
    /// The faults of the written clip, worst first, in its own frames.
    pub findings: Vec<FindingSummary>,
    /// All that bears weight in the written clip but the soles on the floor, in its own frames.
    pub supports: Vec<SupportSummary>,
    pub(crate) balance: Vec<CriterionSummary>,
    pub(crate) handles: Vec<HandleSummary>,
    pub(crate) simplified: Option<Simplified>,
    pub(crate) adapter: Option<AdapterSummary>,
    /// For a robot, how far its limits have slowed and shortened the motion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tempering: Option<Tempering>,
    /// From [`simulate`](crate::simulate), how well the figure followed its motion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simulation: Option<SimulationSummary>,
    /// The first and the last written frame that were solved, when the rest were kept.
    pub window: Option<Frames>,
    /// The written frames that the pictures show, when the take was solved in sections.
    #[serde(skip)]
    pub(crate) pictured: Option<Frames>,
    /// The speed of the ground under a clip that is written in place, in m/s.
    pub ground_speed: f64,
    /// For each written frame, the source frame that it shows, with its fraction.
    pub time_map: Vec<f64>,
}

/// How much of a failed problem solves. Edits are counted from 0 in the file's order.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FeasibleShare {
    /// The edits that are to blame.
    pub edits: Vec<usize>,
    /// The edits that were taken only `share` of the way from the capture to what they ask.
    pub reduced: Vec<usize>,
    /// From 0 to 1.
    pub share: f64,
}

/// A robot's motion over the one that was asked for. Each is 1 if the robot can do that.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct Tempering {
    /// The factor on the duration.
    pub duration: f64,
    /// The factor on the strides.
    pub stride: f64,
    /// The factor on the time of the longest flight.
    pub flight: f64,
}

impl Tempering {
    pub(crate) fn new(duration: f64, stride: f64, flight: f64) -> Self {
        Self { duration: rounded(duration, 3), stride: rounded(stride, 3), flight: rounded(flight, 3) }
    }
}

/// A summary of the adapter's calls. Each list holds the first and last source frame of each interval.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct AdapterSummary {
    pub iterations_per_frame: f64,
    pub microseconds_per_frame: f64,
    pub unconverged: Vec<Frames>,
    pub slips: Vec<Frames>,
    pub topples: Vec<Frames>,
}

/// The work of one stage.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct StageSummary {
    /// `fit`, `edit`, `reconstruct`, `refine`, `react`, `adapt` or `simulate`.
    pub name: &'static str,
    /// How its solver ended: `converged`; `feasible`, if it met the constraints and then stalled or ran out of iterations; or
    /// `infeasible`, `stalled` or `timed_out`. It is empty for the adapter and the simulation.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub status: &'static str,
    /// The degrees of freedom of its model.
    pub dofs: usize,
    /// The number of knots or, for the adapter and the simulation, of frames.
    pub knots: usize,
    /// The number of solver iterations.
    pub iterations: u64,
    /// The number of matrix factorisations.
    pub factorisations: u64,
    /// The time that it took.
    pub seconds: f64,
    /// The violation after each iteration or, for the adapter, the iterations in each frame.
    #[serde(skip)]
    pub(crate) history: Vec<f64>,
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

/// The inertia of a simplified model's link, in the link's frame.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct LinkMass {
    joint: String,
    mass: f64,
    centre: [f64; 3],
    inertia: [[f64; 3]; 3],
}

impl LinkMass {
    pub fn new((joint, block): (String, Inertia)) -> Self {
        let inertia = block.tensor().map(|entry| rounded(entry, 8)).into();
        Self { joint, mass: rounded(block.mass, 8), centre: block.centre.map(|part| rounded(part, 8)).into(), inertia }
    }
}

/// A world vector in the file's axes, rounded to four decimals.
pub(super) fn in_file(space: Space, vector: &Vec3) -> [f64; 3] {
    space.direction_to_file(vector).map(|part| rounded(part, 4)).into()
}

/// How physical a clip is. Weights are those on Earth.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PhysicsSummary {
    /// The number of frames.
    pub frames: usize,
    /// Seconds.
    pub duration: f64,
    /// Seconds.
    pub longest_flight: f64,
    /// The root mean square of the force that no contact explains, as a percentage of the weight.
    pub residual_force_percent: f64,
    /// The same for torque, as a percentage of weight × height.
    pub residual_torque_percent: f64,
    /// The largest vertical ground reaction force.
    pub peak_force_body_weights: f64,
    /// The furthest that a foot slides in one stance, in metres.
    pub foot_slide: f64,
    /// The furthest that a planted foot gets from its footprint, in metres.
    pub footprint_error: f64,
    /// The furthest that a foot sinks under the ground, in metres.
    pub ground_depth: f64,
    /// The furthest that any other part sinks under the ground, in metres.
    pub body_depth: f64,
    /// The furthest that a limb is inside another part, in metres.
    pub self_collision: f64,
    /// The fastest that a joint turns, in rad/s.
    pub peak_joint_speed: f64,
    /// The largest torque of any joint, as a share of its limit. A human joint's limit is its strength.
    pub peak_torque_share: f64,
    /// The mean distance of the joints from the captured pose, in metres.
    pub pose_change: f64,
    /// For a robot, what the motion asks of each hinge, in the order of its file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hinges: Vec<HingeUse>,
}

impl PhysicsSummary {
    pub(crate) fn new(analysis: &Analysis<'_>, pose_change: f64) -> Self {
        Self::of_frames(analysis, &(0..analysis.measurement.world.len()), pose_change)
    }

    /// The forces, the torques and the feet's faults are those of the frames `own`. The other figures are of all the analysis.
    pub(crate) fn of_frames(analysis: &Analysis<'_>, own: &Range<usize>, pose_change: f64) -> Self {
        let measurement = analysis.measurement;
        let (frames, figures) = (measurement.world.len(), measurement.figures_in(own));
        let longest = greatest(analysis.flights().iter().map(|air| air.len().min(frames - 1) as f64));
        Self {
            frames: own.len(),
            duration: rounded((own.len() - 1) as f64 * measurement.frame_time, 4),
            longest_flight: rounded(longest * measurement.frame_time, 4),
            residual_force_percent: rounded(100.0 * figures.residual_force, 3),
            residual_torque_percent: rounded(100.0 * figures.residual_torque, 3),
            peak_force_body_weights: rounded(figures.peak_force, 3),
            foot_slide: rounded(analysis.longest_slide(own), 5),
            footprint_error: rounded(figures.footprint_error, 5),
            ground_depth: rounded(figures.ground_depth, 5),
            body_depth: rounded(greatest(measurement.body_depths().into_iter().map(|(_, depth)| depth)), 5),
            self_collision: rounded(measurement.self_collision(), 5),
            peak_joint_speed: rounded(analysis.peak_joint_speed, 3),
            peak_torque_share: rounded(analysis.peak_torque_share(own), 3),
            pose_change: rounded(pose_change, 5),
            hinges: HingeUse::list(measurement),
        }
    }

    pub(super) const POSE_CHANGE: &str = "change of pose, cm";

    pub(super) fn rows(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let of_any_body = [
            ("unexplained force, % of weight", self.residual_force_percent),
            ("unexplained torque, % of weight × height", self.residual_torque_percent),
            ("peak force needed, body weights", self.peak_force_body_weights),
            ("foot slide, cm", 100.0 * self.foot_slide),
            ("foot under the ground, cm", 100.0 * self.ground_depth),
            (Self::POSE_CHANGE, 100.0 * self.pose_change),
            ("longest flight, s", self.longest_flight),
            ("duration, s", self.duration),
        ];
        of_any_body.into_iter().chain(HingeUse::rows(&self.hinges))
    }
}

impl EditReport {
    pub(crate) fn to_json(&self) -> String {
        super::to_json(self)
    }

    /// The headings of [`Self::summary_cells`]. A new one goes just before `reason`, where the rows of earlier releases are padded.
    pub(crate) const SUMMARY_HEADINGS: [&str; 19] = [
        "status",
        "frames",
        "duration",
        "residual_force_percent",
        "residual_torque_percent",
        "peak_force_body_weights",
        "foot_slide",
        "pose_change",
        "findings",
        "worst_finding",
        "ground_depth",
        "body_depth",
        "self_collision",
        "peak_joint_speed",
        "peak_torque_share",
        "source_distance",
        "supports",
        "assumed_supports",
        "reason",
    ];

    /// The report's cells in a batch's summary.
    pub(crate) fn summary_cells(&self) -> Vec<String> {
        let after = &self.after;
        vec![
            self.status.to_string(),
            after.frames.to_string(),
            after.duration.to_string(),
            after.residual_force_percent.to_string(),
            after.residual_torque_percent.to_string(),
            after.peak_force_body_weights.to_string(),
            after.foot_slide.to_string(),
            after.pose_change.to_string(),
            self.findings.len().to_string(),
            text_cell(self.findings.first().map_or("", |finding| &finding.text)),
            after.ground_depth.to_string(),
            after.body_depth.to_string(),
            after.self_collision.to_string(),
            after.peak_joint_speed.to_string(),
            after.peak_torque_share.to_string(),
            self.source_distance.to_string(),
            self.supports.len().to_string(),
            self.supports.iter().filter(|support| support.on == "assumed").count().to_string(),
            text_cell(self.reason.as_deref().unwrap_or_default()),
        ]
    }

    /// Each figure's name, and its value before and after.
    pub(super) fn comparison(&self) -> impl Iterator<Item = [String; 3]> {
        let rows = self.before.rows().zip(self.after.rows());
        rows.map(|((name, before), (_, after))| [name.to_owned(), format!("{before:.2}"), format!("{after:.2}")])
    }
}

impl fmt::Display for EditReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.clip, self.status)?;
        for EditResult { kind, text: [asked, achieved], .. } in &self.edits {
            writeln!(f, "  {kind}: asked {asked}; achieved {achieved}")?;
        }
        self.simulation.iter().try_for_each(|simulation| simulation.write(f))?;
        if self.ground_speed > 0.0 {
            writeln!(f, "  written in place, over ground that moves at {:.2} m/s", self.ground_speed)?;
        }
        write!(f, "  {:42}{:>8}{:>8}", "", "before", "after")?;
        self.comparison().try_for_each(|[name, before, after]| write!(f, "\n  {name:42}{before:>8}{after:>8}"))?;
        write_assumed(f, &self.supports)?;
        if !self.findings.is_empty() {
            f.write_str("\nfindings in the written clip:")?;
        }
        write_findings(f, &self.findings)
    }
}
