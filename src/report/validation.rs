//! What `validate` found: `report.json`, and the same for a terminal.

use std::fmt;

use maud::Markup;
use serde::Serialize;

use super::{JSON_VERSION, PlayerScene, Status};

pub(super) const CAVEAT: &str = "Both sides aim at the captured centre of pressure, so their agreement there is no evidence that the adapter is right.";

pub(super) const LOAD_TITLE: &str = "The error as the change of load that would move the optimiser's result as far";
pub(super) const UNSEEN_NOTE: &str = "In Hoyet's study of lifts of 2 to 10 kg, people did not see a change of 1 kg in 6. The last column is that share of the load.";

/// The distance from the optimiser's motion, as a mean over the frames.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct MeanErrors {
    /// Of the body's joints, in metres.
    pub joints: f64,
    /// The same in the worst frame.
    pub worst_frame_joints: f64,
    /// Of the centre of mass, in metres.
    pub mass_centre: f64,
    /// Of the centre of pressure, in metres.
    pub pressure_centre: f64,
    /// Of the direction from the ankles to the centre of mass.
    pub lean_degrees: f64,
    /// Of the velocity of the two wrists over 0.1 s, in metres per second.
    pub hand_velocity: f64,
    /// Of the velocity of the two elbows over 0.1 s, in metres per second.
    pub elbow_velocity: f64,
}

/// The adapter's errors in kilograms: each is the change of load that would move the optimiser's result as far.
///
/// They are scaled from one more solve, with every load a sixth lighter. One is `None` if that solve finds no motion, or moves
/// nothing.
#[derive(Debug, Clone, Copy, Serialize)]
#[non_exhaustive]
pub struct LoadError {
    /// The sum of the `load` edits' masses.
    pub mass: f64,
    /// A sixth of that. In Hoyet's study of lifts, people did not see a change of 1 kg in 6.
    pub unseen: f64,
    /// For [`MeanErrors::joints`].
    pub joints: Option<f64>,
    /// For [`MeanErrors::hand_velocity`].
    pub hand_velocity: Option<f64>,
    /// For [`MeanErrors::elbow_velocity`].
    pub elbow_velocity: Option<f64>,
}

/// How the adapter or the optimiser did on one case.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SolverRun {
    /// How it ended.
    pub status: Status,
    /// Why it has no result, when it has none.
    pub reason: Option<String>,
    /// The time that it took.
    pub seconds: f64,
}

/// One case frame by frame. Motions are in the order: doing nothing, the adapter, the optimiser.
#[derive(Debug, Clone)]
pub(crate) struct ErrorTraces {
    pub frame_time: f64,
    /// The mean joint error of the first two, in metres.
    pub joints: [Vec<f64>; 2],
    /// The lean of all three, in degrees forward and to the left.
    pub leans: [[Vec<f64>; 3]; 2],
    /// The player and the plots.
    pub pictures: Markup,
    pub scene: PlayerScene,
}

/// One problem, given to the adapter and to the optimiser.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ValidationCase {
    /// The name of its problem, and of its subfolder.
    pub name: String,
    pub(crate) clip: String,
    /// The size of a sweep's force.
    pub newtons: Option<f64>,
    /// The direction of that force, in degrees to the left of forward.
    pub direction: Option<f64>,
    /// The adapter's run.
    pub adapter: SolverRun,
    /// The optimiser's run.
    pub optimiser: SolverRun,
    /// The mean number of the adapter's iterations.
    pub iterations_per_frame: f64,
    /// The adapter's error. It is `None` when the optimiser found no motion to compare with.
    pub adapter_error: Option<MeanErrors>,
    /// The error of the animation when it is not adapted.
    pub nothing_error: Option<MeanErrors>,
    /// The adapter's error as a change of load. It is `None` without a load, or without an `adapter_error`.
    pub load_error: Option<LoadError>,
    /// Warnings about the case.
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub(crate) traces: Option<ErrorTraces>,
}

/// The adapter's envelope in one direction: the greatest force up to which every tried force is within the tolerance.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct EnvelopeBound {
    /// The name of the problem.
    pub name: String,
    /// Degrees to the left of forward.
    pub direction: f64,
    /// The force. It is `None` if the smallest is outside the tolerance.
    pub newtons: Option<f64>,
    /// What stops it there: `error`, `adapter`, `optimiser`, or `sweep` when no greater force was tried.
    pub ended_by: &'static str,
}

/// The values of a validation's `report.json`.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ValidationReport {
    version: u32,
    note: &'static str,
    pub(crate) max_error: Option<f64>,
    /// With a greatest error: whether every case was measured, and is within it.
    pub passed: Option<bool>,
    pub(crate) tolerance: Option<f64>,
    /// For a sweep, a bound for each problem and direction.
    pub envelope: Vec<EnvelopeBound>,
    /// Every case, in order.
    pub cases: Vec<ValidationCase>,
}

impl ValidationCase {
    pub(crate) fn title(&self) -> String {
        match self.newtons.zip(self.direction) {
            Some((newtons, direction)) => format!("{}, {newtons} N toward {direction}°", self.name),
            None => self.name.clone(),
        }
    }

    /// Its title, the adapter's errors each beside that of doing nothing, and both times.
    pub(super) fn row(&self) -> [String; 9] {
        let pair = |figure: fn(&MeanErrors) -> f64| match self.adapter_error.zip(self.nothing_error) {
            Some((adapter, nothing)) => format!("{:.1} ({:.1})", figure(&adapter), figure(&nothing)),
            None => "–".to_owned(),
        };
        let time = |side: &SolverRun| {
            if side.status.is_result() { format!("{:.1}", 1e3 * side.seconds) } else { side.status.to_string() }
        };
        [
            self.title(),
            pair(|errors| 100.0 * errors.joints),
            pair(|errors| 100.0 * errors.mass_centre),
            pair(|errors| 100.0 * errors.pressure_centre),
            pair(|errors| errors.lean_degrees),
            pair(|errors| 100.0 * errors.hand_velocity),
            pair(|errors| 100.0 * errors.elbow_velocity),
            time(&self.adapter),
            time(&self.optimiser),
        ]
    }

    fn load_row(&self) -> Option<[String; 6]> {
        let error = self.load_error?;
        let figures = [Some(error.mass), error.joints, error.hand_velocity, error.elbow_velocity, Some(error.unseen)];
        let [mass, joints, hands, elbows, unseen] =
            figures.map(|kilograms| kilograms.map_or("–".to_owned(), |kilograms| format!("{kilograms:.1}")));
        Some([self.title(), mass, joints, hands, elbows, unseen])
    }
}

impl EnvelopeBound {
    fn new(cases: &[ValidationCase], tolerance: f64) -> Self {
        let obstacle = |case: &ValidationCase| match case.adapter_error {
            None => Some("optimiser"),
            Some(_) if !case.adapter.status.is_result() => Some("adapter"),
            Some(errors) => (errors.joints > tolerance).then_some("error"),
        };
        Self {
            name: cases[0].name.clone(),
            direction: cases[0].direction.unwrap_or(0.0),
            newtons: cases.iter().take_while(|case| obstacle(case).is_none()).last().and_then(|case| case.newtons),
            ended_by: cases.iter().find_map(obstacle).unwrap_or("sweep"),
        }
    }

    pub(super) fn row(&self) -> [String; 4] {
        let beyond = match self.ended_by {
            "error" => "the error is greater",
            "adapter" => "the adapter cannot hold it",
            "optimiser" => "the optimiser finds no motion",
            _ => "not tried",
        };
        [
            self.name.clone(),
            format!("{}°", self.direction),
            self.newtons.map_or("none".to_owned(), |newtons| format!("{newtons} N")),
            beyond.to_owned(),
        ]
    }
}

impl ValidationReport {
    pub(super) const HEADINGS: [&str; 9] = [
        "case",
        "joints, cm",
        "mass centre, cm",
        "pressure, cm",
        "lean, °",
        "hands, cm/s",
        "elbows, cm/s",
        "adapter, ms",
        "optimiser, ms",
    ];
    pub(super) const LOAD_HEADINGS: [&str; 6] =
        ["case", "load, kg", "by joints, kg", "by hands' velocity, kg", "by elbows' velocity, kg", "not seen, kg"];
    pub(super) const BOUND_HEADINGS: [&str; 4] = ["input", "force toward", "within it up to", "beyond that"];

    /// A sweep has a `tolerance`, and its `cases` are in order of rising force for each input and direction.
    pub(crate) fn new(cases: Vec<ValidationCase>, tolerance: Option<f64>, max_error: Option<f64>) -> Self {
        let lines = cases.chunk_by(|a, b| (&a.name, a.direction) == (&b.name, b.direction));
        let envelope = lines.filter_map(|line| Some(EnvelopeBound::new(line, tolerance?))).collect();
        let passed = max_error
            .map(|most| cases.iter().all(|case| case.adapter_error.is_some_and(|errors| errors.joints <= most)));
        Self { version: JSON_VERSION, note: CAVEAT, max_error, passed, tolerance, envelope, cases }
    }

    /// The cases whose error is over `max_error`.
    #[cfg(feature = "editor")]
    pub(crate) fn over(&self) -> impl Iterator<Item = &ValidationCase> {
        self.cases
            .iter()
            .filter(|case| case.adapter_error.zip(self.max_error).is_some_and(|(errors, most)| errors.joints > most))
    }

    /// A row for each case that has a load, or `None` if none has.
    pub(super) fn load_rows(&self) -> Option<impl Iterator<Item = [String; 6]>> {
        let mut rows = self.cases.iter().filter_map(ValidationCase::load_row).peekable();
        rows.peek().is_some().then_some(rows)
    }

    pub(crate) fn to_json(&self) -> String {
        super::to_json(self)
    }
}

fn columns<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> fmt::Result {
    let rows: Vec<[String; N]> = [headings.map(str::to_owned)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    rows.iter().try_for_each(|row| {
        let cells: Vec<String> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        writeln!(f, "  {}", cells.join("  ").trim_end())
    })
}

impl fmt::Display for ValidationReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "The adapter's mean error against the optimiser (and that of doing nothing):")?;
        columns(f, Self::HEADINGS, self.cases.iter().map(ValidationCase::row))?;
        if let Some(rows) = self.load_rows() {
            writeln!(f, "{LOAD_TITLE}:")?;
            columns(f, Self::LOAD_HEADINGS, rows)?;
            writeln!(f, "{UNSEEN_NOTE}")?;
        }
        if let Some(tolerance) = self.tolerance {
            writeln!(f, "Its envelope for a mean joint error of {:.1} cm:", 100.0 * tolerance)?;
            columns(f, Self::BOUND_HEADINGS, self.envelope.iter().map(EnvelopeBound::row))?;
        }
        f.write_str(CAVEAT)
    }
}
