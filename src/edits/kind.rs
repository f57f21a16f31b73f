//! What each kind of edit must say of itself.

use std::fmt;
use std::sync::Arc;

use ballon_core::error::Result;
use ballon_core::humanoid::Side;
use ballon_spacetime::Scenario;
use serde::Serialize;

use super::measure::Measure;
use super::{ActionEdit, Comparison, EditContext, EditOrigin, Frames, LayerEdit, RetargetEdit};

/// One kind of edit. Its keys are its fields, whose ranges are in its schema and are checked when it is read.
pub(super) trait EditKind {
    fn traits(&self) -> Traits;

    /// Refuses keys that are each in range, but wrong together.
    fn check(&self, _origin: &EditOrigin) -> Result<()> {
        Ok(())
    }

    /// Whether both set one quantity, which would leave it in doubt. Conflicts that only the clip can show are found by
    /// [`Self::resolve`].
    fn conflicts_with(&self, other: &Self) -> bool;

    /// Makes the context's share of the edit in `scenario`, and says how to measure it on the written clip.
    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal>;

    /// Whether the body plans its motion otherwise for it. If no edit does, the motion is the unedited one, until any shove.
    fn changes_the_plan(&self) -> bool {
        self.traits().role != Role::ChoosesCycle
    }

    /// The draft that replaces the clip, before any edit is resolved.
    fn draft(&self) -> Option<DraftRequest<'_>> {
        None
    }

    /// How it puts the clip together, after any draft.
    fn assembly(&self) -> Option<Assembly<'_>> {
        None
    }

    /// The clip from which it takes motion.
    fn other_clip(&self) -> Option<OtherClip<'_>> {
        None
    }

    /// The skeleton that the clip is put on, once it is assembled.
    fn target_rig(&self) -> Option<&RetargetEdit> {
        None
    }

    /// The foot on which its cycle starts.
    fn starting_foot(&self) -> Option<Side> {
        None
    }

    /// The gravity that it sets, in m/s².
    fn gravity(&self) -> Option<f64> {
        None
    }

    /// How it reaches the adapter, if its traits allow it there.
    fn adapter_input(&self) -> AdapterInput<'_> {
        AdapterInput::Scenario
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct DraftRequest<'a> {
    /// The second of each frame, if the frames are key poses.
    pub key_times: Option<&'a [f64]>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Assembly<'a> {
    Mirror,
    Join,
    Layer(&'a LayerEdit),
}

/// A clip that an edit names with its key `clip`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct OtherClip<'a> {
    pub name: &'a str,
    pub animation: Option<&'a str>,
    /// The key that chooses its frames, and that key's value.
    pub frames: Option<(&'static str, Frames)>,
}

/// The adapter's input that an edit sets.
#[derive(Debug, Clone, Copy)]
pub(crate) enum AdapterInput<'a> {
    /// Only those that are read from the scenario.
    Scenario,
    /// The target of this joint, which must be a hand.
    HandTarget(&'a str),
    /// Notice of the forces in the edit's frames.
    Interaction,
    /// The clock of the edit's frames.
    Retiming(&'a ActionEdit),
}

/// Where an edit can be used. There are no defaults, so that a new kind must decide each.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Traits {
    /// The frames that it is limited to.
    pub frames: Option<Frames>,
    pub role: Role,
    pub in_window: InWindow,
    pub in_sections: InSections,
    pub in_adapter: bool,
    /// Whether it can describe what a clip already moves in, for an audit.
    pub in_audit: bool,
    /// Whether it treats one leg differently from the other, which the hopper cannot.
    pub singles_out_a_leg: bool,
    /// Whether it moves single footprints, which the frames after a window must follow.
    pub moves_footprints: bool,
}

impl Traits {
    /// Those of every edit that makes the clip on which the others work.
    pub const REMAKES_CLIP: Self = Self {
        frames: None,
        role: Role::RemakesClip,
        in_window: InWindow::CROP_INSTEAD,
        in_sections: InSections::Never,
        in_adapter: false,
        in_audit: false,
        singles_out_a_leg: false,
        moves_footprints: false,
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// The optimiser makes it, and can make a share of it to find how much is possible.
    Scalable,
    /// It chooses the frames that are solved.
    ChoosesCycle,
    /// It makes the clip on which the other edits work.
    RemakesClip,
    AdapterOnly,
    /// It adds to the finished motion, which is solved and judged as it would be without it.
    Secondary,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum InWindow {
    Allowed,
    /// The frames outside the window would contradict it. This says what to do instead.
    Refused(&'static str),
}

impl InWindow {
    pub(super) const CROP_INSTEAD: Self = Self::Refused("remove `window`, and crop with `frames`");
}

/// Whether a long take that has the edit can be solved in sections.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum InSections {
    /// Resolved on each section that it touches, it asks the same of each frame as it does on the whole take.
    Alike,
    /// All of its frames must be in one section.
    WithinOne,
    /// What it asks of a frame depends on the whole take.
    Never,
}

/// How a resolved edit is measured on a written clip.
#[derive(Clone)]
pub(crate) struct Goal(Arc<dyn Fn(&Comparison<'_>) -> Measure + Send + Sync>);

impl Goal {
    pub(super) fn new(measure: impl Fn(&Comparison<'_>) -> Measure + Send + Sync + 'static) -> Self {
        Self(Arc::new(measure))
    }

    pub(super) fn measure(&self, result: &Comparison<'_>) -> Measure {
        self.0(result)
    }
}

impl fmt::Debug for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Goal")
    }
}
