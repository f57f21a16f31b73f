//! The `supports` of a report: all that bears weight but the soles on the floor.

use std::fmt;

use ballon_analysis::{Analysis, LoadedSupport};
use ballon_core::capture::Stage;
use ballon_core::contact::Surface;
use serde::Serialize;

use super::rounded;
use crate::edits::{FrameNumber, Frames};

/// An interval in which one body part bears weight on one surface.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SupportSummary {
    /// The body part, as `[[contact]]` names it.
    pub part: String,
    /// The first and the last frame.
    pub frames: Frames,
    /// `floor`, `given` or `assumed`.
    pub on: &'static str,
    /// Whether the part slides, or its support moves.
    pub slides: bool,
    /// `floor`, `ledge`, `wall`, `grip`, `rope` or `board`.
    pub kind: &'static str,
    /// Where its force acts, in metres forward of the stage's origin.
    pub forward: f64,
    /// The same, to the left.
    pub left: f64,
    /// The same, upward.
    pub up: f64,
    /// The largest force on any one point of it, in newtons.
    pub peak_force: f64,
}

impl SupportSummary {
    /// `first_frame` is the user's number for the first frame that was measured.
    pub(crate) fn list(analysis: &Analysis<'_>, stage: &Stage, first_frame: FrameNumber) -> Vec<Self> {
        analysis.supports().into_iter().map(|support| Self::new(support, stage, first_frame)).collect()
    }

    fn new(support: LoadedSupport, stage: &Stage, first_frame: FrameNumber) -> Self {
        let at = stage.localise(&support.at).map(|metres| rounded(metres, 3));
        Self {
            frames: first_frame.number(&support.frames),
            on: match support.surface {
                Surface::Floor => "floor",
                _ if support.is_given => "given",
                _ => "assumed",
            },
            slides: support.slides,
            kind: support.surface.name(),
            forward: at.z,
            left: at.x,
            up: at.y,
            peak_force: rounded(support.peak_force, 1),
            part: support.part,
        }
    }
}

impl fmt::Display for SupportSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Frames { first, last } = self.frames;
        write!(f, "frames {first}–{last}: the {} bears on ", self.part.replace('_', " "))?;
        match self.on {
            "floor" => f.write_str("the floor"),
            on => write!(f, "the {on} {}, {:.2} m up", self.kind, self.up),
        }
    }
}

/// Writes a line for each of the first few supports that were assumed.
pub(super) fn write_assumed(f: &mut fmt::Formatter<'_>, supports: &[SupportSummary]) -> fmt::Result {
    const MOST_LINES: usize = 6;
    let assumed: Vec<&SupportSummary> = supports.iter().filter(|support| support.on == "assumed").collect();
    if !assumed.is_empty() {
        f.write_str("\nsupports that the motion needs, and that were assumed:")?;
    }
    assumed.iter().take(MOST_LINES).try_for_each(|support| write!(f, "\n  {support}"))?;
    match assumed.len().saturating_sub(MOST_LINES) {
        0 => Ok(()),
        more => write!(f, "\n  and {more} more, which the report lists"),
    }
}
