//! One edit's measure: what was asked, what the written clip shows, and how far that is from the target.

use std::cmp::Ordering;
use std::ops::Range;

use ballon_formats::decimal::rounded;
use serde::Serialize;
use serde_json::{Value, json};

// A refined clip meets its targets at the knots, and its frames fall between them.
/// Metres for the reference adult.
pub(super) const LENGTH_TOLERANCE: f64 = 0.02;
pub(super) const ANGLE_TOLERANCE_DEGREES: f64 = 3.0;
/// The share by which a force may pass its bound.
pub(super) const FORCE_TOLERANCE: f64 = 0.03;
/// The share by which a limb's length or the body's height may be off.
pub(super) const SIZE_TOLERANCE: f64 = 0.01;

/// Whether the written clip has what an edit asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attainment {
    /// It is within the tolerance.
    Met,
    /// It is not.
    Missed,
    /// The edit has no target, or the clip cannot show it.
    Informative,
}

/// What one edit asked for, beside what the written clip shows.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct EditResult {
    /// The edit's `type`.
    #[serde(rename = "type")]
    pub kind: &'static str,
    pub(crate) asked: Value,
    pub(crate) achieved: Value,
    /// Whether the clip meets it.
    pub outcome: Attainment,
    /// The distance from the target, in the unit that the manual gives for the edit.
    pub error: Option<f64>,
    /// The greatest error that meets it.
    pub tolerance: Option<f64>,
    /// What was asked and what was achieved, in words.
    #[serde(skip)]
    pub(crate) text: [String; 2],
    /// By how much and where the clip is off, if that is more than a refined one may be.
    #[serde(skip)]
    pub(crate) shortfall: Option<String>,
}

impl EditResult {
    /// Of one edit's results in several sections, the one that is furthest from its target, or else the first that shows anything.
    pub(crate) fn worst(results: impl DoubleEndedIterator<Item = Self>) -> Option<Self> {
        let rank = |own: &Self| {
            let severity = own.error.zip(own.tolerance).map_or(-1.0, |(error, tolerance)| error / tolerance);
            (own.outcome == Attainment::Missed, severity, !own.achieved.is_null())
        };
        results.rev().max_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal))
    }
}

/// A value for a program, and the same in words.
pub(super) struct Quantity {
    pub value: Value,
    pub text: String,
}

impl Quantity {
    pub fn new(value: Value, text: impl Into<String>) -> Self {
        Self { value, text: text.into() }
    }

    pub fn number(value: f64, unit: &str) -> Self {
        Self::new(json!(rounded(value, 4)), format!("{value:.2} {unit}").trim_end())
    }

    pub fn unmeasured(why: &str) -> Self {
        Self::new(Value::Null, format!("not measured, as {why}"))
    }
}

/// How far the written clip is from a target.
#[derive(Clone)]
pub(super) struct Deviation {
    pub error: f64,
    /// The largest error with which a refined clip meets the target.
    pub tolerance: f64,
    /// Follows a number, as in "0.03 m off".
    pub unit: &'static str,
    /// The written frames in which the error is found.
    pub frames: Range<usize>,
}

impl Deviation {
    /// The error in tolerances. One that is not a number is infinite.
    pub fn severity(&self) -> f64 {
        if self.error.is_nan() { f64::INFINITY } else { self.error / self.tolerance }
    }

    pub fn worst(deviations: impl IntoIterator<Item = Self>) -> Option<Self> {
        deviations.into_iter().max_by(|a, b| a.severity().total_cmp(&b.severity()))
    }
}

pub(super) struct Measure {
    pub asked: Quantity,
    pub achieved: Quantity,
    /// `None` if the edit has no target, or the clip cannot show it.
    pub deviation: Option<Deviation>,
}

/// One value that an edit sets, and what the written `frames` show of it.
pub(super) struct Sample {
    pub asked: f64,
    pub achieved: f64,
    pub frames: Range<usize>,
}

impl Measure {
    pub fn informative(asked: Quantity, achieved: Quantity) -> Self {
        Self { asked, achieved, deviation: None }
    }

    /// The sample that is furthest from what was asked. `units` are those of its values and of its error.
    pub fn worst_of(samples: impl Iterator<Item = Sample>, units: [&'static str; 2], tolerance: f64) -> Self {
        let error = |sample: &Sample| (sample.achieved - sample.asked).abs();
        let Some(sample) = samples.max_by(|a, b| error(a).total_cmp(&error(b))) else {
            return Self::informative(
                Quantity::new(Value::Null, "its target"),
                Quantity::unmeasured("no frame shows it"),
            );
        };
        Self {
            asked: Quantity::number(sample.asked, units[0]),
            achieved: Quantity::number(sample.achieved, units[0]),
            deviation: Some(Deviation { error: error(&sample), tolerance, unit: units[1], frames: sample.frames }),
        }
    }
}
