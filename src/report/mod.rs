//! What a job tells its user: JSON, CSV, and a page to look at.

mod audit;
mod charts;
mod filmstrip;
mod gif;
mod hinges;
mod html;
mod inspection;
mod joined;
mod page;
mod plot;
mod robot;
mod scene;
mod simulation;
mod strokes;
mod summary;
mod supports;
mod tables;
mod validation;
mod validation_page;
#[cfg(feature = "editor")]
mod view;

pub(crate) use audit::CriterionSummary;
pub use audit::{AuditReport, FindingSummary};
pub use hinges::HingeUse;
pub use inspection::Inspection;
pub(crate) use page::{audit_page, case_pictures, page, player_page};
pub(crate) use scene::PlayerScene;
pub use simulation::{ServoUse, SimulationSummary};
pub(crate) use summary::{AdapterSummary, HandleSummary, LinkMass, Simplified};
pub use summary::{EditReport, FeasibleShare, PhysicsSummary, StageSummary, Status, Tempering};
pub use supports::SupportSummary;
pub(crate) use tables::{TableFrames, events_csv, findings_csv};
pub(crate) use validation::ErrorTraces;
pub use validation::{EnvelopeBound, LoadError, MeanErrors, SolverRun, ValidationCase, ValidationReport};
#[cfg(feature = "editor")]
pub(crate) use view::{FileAxes, GroundView, ScenePlacement, SkinTracks, Sticks, View, ViewFrame};

use ballon_analysis::Analysis;
use ballon_core::capture::Stage;
use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::Vec3;
pub(crate) use ballon_formats::decimal::rounded;
use plotters::style::RGBColor;

/// The `version` of every JSON output.
pub(crate) const JSON_VERSION: u32 = 1;

const LEFT_COLOUR: RGBColor = RGBColor(0, 114, 178);
const RIGHT_COLOUR: RGBColor = RGBColor(213, 94, 0);
/// Okabe and Ito's palette, whose colours differ for colour-blind readers too.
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
const GIVEN_COLOUR: RGBColor = RGBColor(0, 158, 115);
const ASSUMED_COLOUR: RGBColor = RGBColor(230, 159, 0);
/// A contact force of fewer newtons gets no arrow.
const LEAST_FORCE: f64 = 1.0;
const FONT: &str = "sans-serif";

/// One motion, as the pictures show it.
pub(crate) struct PlottedMotion<'a> {
    pub title: &'static str,
    pub analysis: &'a Analysis<'a>,
    /// For each frame, the corresponding frame of the cropped capture.
    pub source_frames: &'a [f64],
    pub stage: Stage,
}

impl PlottedMotion<'_> {
    /// The first frame that shows `source_frame` or a later one, to within half a frame.
    fn frame_at(&self, source_frame: f64) -> usize {
        self.source_frames.partition_point(|&source| source < source_frame - 0.5)
    }
}

/// A position in millimetres to the stage's left, up and forward.
type Millimetres = [i32; 3];

fn millimetres(stage: &Stage, at: &Vec3) -> Millimetres {
    stage.localise(at).map(|metres| (1e3 * metres).round() as i32).into()
}

fn side_colour(side: Side) -> RGBColor {
    [LEFT_COLOUR, RIGHT_COLOUR][side.index()]
}

fn support_colour(is_assumed: bool) -> RGBColor {
    if is_assumed { ASSUMED_COLOUR } else { GIVEN_COLOUR }
}

/// The pale colour of a solid's faces, where nothing can be translucent.
fn tint(RGBColor(red, green, blue): RGBColor) -> RGBColor {
    let [red, green, blue] = [red, green, blue].map(|part| u8::MAX - (u8::MAX - part) / 4);
    RGBColor(red, green, blue)
}

fn to_json(value: &impl serde::Serialize) -> String {
    // These are plain structures with text keys, which always serialise.
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}
