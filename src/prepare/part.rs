//! The part of a take that is solved: all of it, a window, one cycle, or a section.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::{Capture, RootFrame, Seams};
use ballon_core::error::{Place, Result};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Transform, level};
use ballon_spacetime::{Neighbour, Neighbours};

use super::Source;
use crate::edits::{Frames, InWindow, Numbering, Role};
use crate::problem::{PlacedEdit, Problem};

/// Seconds. A shorter window or cycle has no frames between the blends at its two ends.
const SHORTEST_PART: f64 = 0.25;

#[derive(Debug, Clone)]
pub(crate) struct SolvedPart {
    /// All the frames that the problem uses.
    pub take: Arc<Capture>,
    /// The take's frames from which the part is made.
    pub range: Range<usize>,
    pub capture: Arc<Capture>,
    /// The user's numbers for `range`.
    pub frames: Numbering,
    /// By the edit's index: the pose that it takes from another clip, and the frames of its transition.
    pub borrowed_poses: BTreeMap<usize, Pose>,
    pub transitions: BTreeMap<usize, Frames>,
    pub warning: Option<String>,
    /// If it is one section of a long take. Its `take` is then only that section.
    pub section: Option<SectionEnds>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct SectionEnds {
    /// Whether the take goes on before the section, and after it.
    pub are_cut: [bool; 2],
    pub neighbours: Neighbours,
}

impl SolvedPart {
    /// Whether its last frame repeats its first, one stride later.
    pub fn is_cycle(&self) -> bool {
        self.capture.seams.cycle().is_some()
    }

    /// Whether it is a section whose first frame, and whose last, is not the take's.
    pub fn cut_ends(&self) -> [bool; 2] {
        self.section.as_ref().map_or([false; 2], |ends| ends.are_cut)
    }

    /// How many frames at each cut end of a section it takes from its neighbour or, at a free end, are thrown away.
    pub fn margins(&self) -> [usize; 2] {
        let Some(SectionEnds { are_cut, neighbours }) = &self.section else { return [0; 2] };
        [0, 1].map(|end| {
            let seconds = if neighbours.0[end].is_some() { Seams::BLEND_TIME } else { Neighbour::REACH };
            usize::from(are_cut[end]) * (seconds / self.capture.clip.frame_time).ceil() as usize
        })
    }

    /// The part as it was captured.
    pub fn original(&self) -> Cow<'_, Capture> {
        if self.is_cycle() { Cow::Owned(self.take.cropped(&self.range)) } else { Cow::Borrowed(&self.capture) }
    }
}

impl Problem {
    pub(crate) fn part(&self, source: &Source, take: &Arc<Capture>) -> Result<SolvedPart> {
        let whole = SolvedPart {
            take: Arc::clone(take),
            range: 0..take.clip.frames(),
            capture: Arc::clone(take),
            frames: source.frames.clone(),
            borrowed_poses: self.borrowed_poses(source, take)?,
            transitions: self.transitions(source),
            warning: None,
            section: None,
        };
        let (part, place) = match (&self.window, self.edits.iter().find(|edit| edit.has_role(Role::ChoosesCycle))) {
            (None, None) => return Ok(whole),
            (Some(window), _) => {
                self.edits.iter().try_for_each(fits_a_window)?;
                let range = whole.chosen(window.value, &window.place)?;
                let capture = Arc::new(take.windowed(&range));
                (SolvedPart { frames: whole.frames.cropped(&range), range, capture, ..whole }, &window.place)
            }
            (None, Some(edit)) => (self.cycle(source, whole, edit)?, &edit.origin.place),
        };
        if !part.capture.has_contact() {
            let message = format!("nothing is planted in frames {}", part.frames);
            return Err(place.error(message, "include a footprint; `ballon inspect` lists them"));
        }
        Ok(part)
    }

    /// With `align`, `part` moved so that it starts above the origin and goes along the world's forward.
    pub(crate) fn aligned(&self, part: SolvedPart) -> SolvedPart {
        if !self.align {
            return part;
        }
        let motion = self.alignment(if part.is_cycle() { &part.capture } else { &part.take });
        let take = Arc::new(part.take.moved(&motion));
        let is_whole = Arc::ptr_eq(&part.take, &part.capture);
        let capture = if is_whole { Arc::clone(&take) } else { Arc::new(part.capture.moved(&motion)) };
        SolvedPart { take, capture, ..part }
    }

    /// The whole clip as a moving humanoid, moved as [`Self::aligned`] moves a part.
    pub(crate) fn aligned_take(&self, source: &mut Source) -> Result<Arc<Capture>> {
        let take = self.person(source)?;
        Ok(if self.align { Arc::new(take.moved(&self.alignment(&take))) } else { take })
    }

    fn alignment(&self, capture: &Capture) -> Transform {
        let pelvis = capture.clip.skeleton.world(&capture.clip.poses[0])[capture.body.rig.pelvis].translation.vector;
        let stage = if self.hints.stage_forward.is_some() { capture.stage } else { capture.path_frame() };
        RootFrame { position: level(&pelvis), yaw: stage.yaw }.transform().inverse()
    }
}

impl SolvedPart {
    /// The indices of `frames`, if they are all in this part and are enough to be solved alone.
    pub(super) fn chosen(&self, frames: Frames, place: &Place) -> Result<Range<usize>> {
        self.long_enough(self.frames.holding(frames, place)?, place)
    }

    pub(super) fn long_enough(&self, range: Range<usize>, place: &Place) -> Result<Range<usize>> {
        let fewest = Capture::FEWEST_FRAMES.max((SHORTEST_PART / self.take.clip.frame_time).ceil() as usize + 1);
        if range.len() < fewest {
            let message = format!("frames {} are too few to solve alone", self.frames.number(&range));
            return Err(place.error(message, format!("use at least {fewest}")));
        }
        Ok(range)
    }
}

/// Refuses an edit that the frames outside a window would contradict.
fn fits_a_window(edit: &PlacedEdit) -> Result<()> {
    let InWindow::Refused(remedy) = edit.traits().in_window else { return Ok(()) };
    Err(edit.origin.place.error(format!("a `{}` edit cannot be limited to a `window`", edit.origin.name), remedy))
}
