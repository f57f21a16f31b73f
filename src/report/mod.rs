//! What a job tells its user: JSON, CSV, and a page to look at.

mod audit;
mod charts;
mod filmstrip;
mod gif;
mod html;
mod inspection;
mod page;
mod plot;
mod scene;
mod strokes;
mod summary;
mod tables;
mod validation;
mod validation_page;
mod view;

pub(crate) use audit::{AuditReport, CriterionSummary, FindingSummary};
pub(crate) use charts::charts;
pub use inspection::Inspection;
pub(crate) use page::{audit_page, motion, page};
pub(crate) use scene::Scene;
pub use summary::Status;
pub(crate) use summary::{
    AdapterSummary, Attainment, EditResult, HandleSummary, LinkMass, Physics, Possible, Report, Simplified,
    StageSummary,
};
pub(crate) use tables::{analysis_csv, findings_csv, forces_csv};
pub(crate) use validation::{Case, Errors, Side, Traces, Validation};
pub(crate) use view::{FileAxes, Ground, Sticks, View};

use plotters::style::RGBColor;

use crate::body::Stage;
use crate::physics::Analysis;

/// The `version` of every JSON output.
pub(crate) const JSON_VERSION: u32 = 1;

const LEFT_COLOUR: RGBColor = RGBColor(0, 114, 178);
const RIGHT_COLOUR: RGBColor = RGBColor(213, 94, 0);
/// Told apart with any colour vision (Okabe and Ito).
const PALETTE: [RGBColor; 7] = [
    LEFT_COLOUR,
    RIGHT_COLOUR,
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    INK,
];
const INK: RGBColor = RGBColor(45, 48, 56);
const FAINT: RGBColor = RGBColor(170, 174, 182);
const FONT: &str = "sans-serif";

/// One motion, as the pictures show it.
pub(crate) struct Take<'a> {
    pub title: &'static str,
    pub analysis: &'a Analysis<'a>,
    /// For each frame, the frame of the cropped capture that it stands for.
    pub source_frames: &'a [f64],
    pub stage: Stage,
}

/// `value` to `decimals` places, so that JSON shows no digits that were never measured.
pub(crate) fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding 0 turns −0 into 0.
    (value * scale).round() / scale + 0.0
}

fn to_json(value: &impl serde::Serialize) -> String {
    // These are plain structures with text keys, which always serialise.
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
