//! Which takes are solved in sections, and where they are cut.

use std::ops::Range;

use ballon_core::capture::{Capture, Ground};
use ballon_formats::Extent;
use ballon_spacetime::Neighbour;

use crate::edits::{InSections, InWindow, Numbering};
use crate::problem::{PlacedEdit, Problem, RootMotion};

// Seconds of the capture.
/// A take that is longer than this is solved in sections, even if it fits in memory.
pub(super) const LONG_TAKE: f64 = 240.0;
/// About how long a section is.
pub(super) const SECTION_TIME: f64 = 20.0;
/// What is solved beyond a free section's own frames. The last of it is thrown away with the effects of its free end.
const MARGIN: f64 = Neighbour::REACH + 0.6;
/// The most that is solved of a section between two even cuts.
pub(super) const LONGEST_SECTION: f64 = SECTION_TIME + 2.0 * (MARGIN + LONGEST_FRAME_TIME);
/// No cut is this near to the first or the last frame of an edit.
const CLEARANCE: f64 = 3.0;
/// With frames further apart than this, too few lie in an overlap.
const LONGEST_FRAME_TIME: f64 = 0.1;

/// A run of a take's frames that is solved on its own.
#[derive(Debug, Clone)]
pub(crate) struct Section {
    /// The frames for which its motion is the take's.
    pub own: Range<usize>,
    /// Those, and some more to each side.
    pub solved: Range<usize>,
    /// The edit for which the most cuts are left out of it, if any are.
    pub uncut_for: Option<usize>,
}

impl Section {
    /// Every other section is solved first, with free ends. Those between then meet them.
    pub fn is_free(index: usize) -> bool {
        index.is_multiple_of(2)
    }
}

/// `frames`, cut evenly into runs of about a section's length.
pub(crate) fn runs_of_frames(frames: Range<usize>, frame_time: f64) -> Vec<Range<usize>> {
    let count = (frames.len() as f64 * frame_time / SECTION_TIME).ceil() as usize;
    let border = |rank: usize| frames.start + rank * frames.len() / count;
    (0..count).map(|rank| border(rank)..border(rank + 1)).collect()
}

/// Whether a take of this `extent` has the length and the frames to be cut.
pub(super) fn is_long_enough(extent: &Extent) -> bool {
    extent.duration() > 2.0 * SECTION_TIME && extent.frame_time <= LONGEST_FRAME_TIME
}

impl Problem {
    /// What needs the whole take in memory at once, in words, if anything does.
    pub(super) fn needs_whole_take(&self) -> Option<String> {
        let keys = [
            (self.robot_file.is_some(), "a robot"),
            (self.align, "`align`"),
            (self.hints.ground == Ground::Level, "`ground = \"level\"`"),
            (self.root_motion == RootMotion::Bone, "a root bone"),
            (self.window.is_some() && self.root_motion == RootMotion::InPlace, "a window that is written in place"),
        ];
        let edit = self.edits.iter().find(|placed| {
            let traits = placed.traits();
            let is_anywhere = traits.in_sections == InSections::WithinOne && traits.frames.is_none();
            placed.edit.other_clip().is_some()
                || self.window.is_none() && (traits.in_sections == InSections::Never || is_anywhere)
                || self.window.is_some() && !matches!(traits.in_window, InWindow::Allowed)
        });
        let key = keys.into_iter().find_map(|(is_set, words)| is_set.then(|| words.to_owned()));
        key.or_else(|| edit.map(|placed| format!("this `{}` edit", placed.origin.name)))
    }

    /// The same in an audit, whose sections know only the gravity.
    pub(super) fn needs_whole_take_for_audit(&self) -> Option<String> {
        let edit = self.edits.iter().find(|placed| placed.edit.gravity().is_none());
        edit.map(|placed| format!("this `{}` edit", placed.origin.name)).or_else(|| self.needs_whole_take())
    }

    /// Whether a take of this `extent` can be handled in sections.
    pub(super) fn can_be_cut(&self, extent: &Extent) -> bool {
        is_long_enough(extent) && self.needs_whole_take().is_none()
    }

    /// The sections of a take with these `frames`. `whole` has its contacts.
    pub(super) fn sections(&self, frames: &Numbering, whole: &Capture) -> Vec<Section> {
        let (count, frame_time) = (frames.all.count(), whole.clip.frame_time);
        let in_frames = |seconds: f64| (seconds / frame_time).ceil() as usize;
        let clearance = in_frames(CLEARANCE);
        // For each edit, the frames in which no cut may fall.
        let uncut = |placed: &PlacedEdit| {
            let traits = placed.traits();
            let Some(own) = traits.frames.filter(|own| own.overlaps(frames.all)) else { return Vec::new() };
            let Range { start, end } = frames.all.indices(own);
            let spans = [start..if traits.in_sections == InSections::Alike { start } else { end }, end..end];
            // A footprint that lasts beyond the edit's frames is moved there too.
            let stances = whole.footprints.iter().map(|print| print.frames.clone());
            let is_moved =
                |down: &Range<usize>| traits.moves_footprints && (down.contains(&start) || down.contains(&(end - 1)));
            let spans = spans.into_iter().chain(stances.filter(is_moved));
            spans.map(|span| span.start.saturating_sub(clearance)..span.end + clearance).collect()
        };
        let uncut: Vec<Vec<Range<usize>>> = self.edits.iter().map(uncut).collect();
        let forbids = |edit: usize, cut: &usize| uncut[edit].iter().any(|span| span.contains(cut));
        let even = runs_of_frames(0..count, frame_time).into_iter().skip(1).map(|run| run.start);
        let (cuts, left_out): (Vec<usize>, Vec<usize>) =
            even.partition(|cut| (0..uncut.len()).all(|edit| !forbids(edit, cut)));
        let borders: Vec<usize> = [0].into_iter().chain(cuts).chain([count]).collect();
        let section = |(index, ends): (usize, &[usize])| {
            // A cut lies in the middle of the frames that both sections have.
            let more = in_frames(if Section::is_free(index) { MARGIN } else { Neighbour::SHARED / 2.0 });
            let own = ends[0]..ends[1];
            let forbidden =
                |edit: &usize| left_out.iter().filter(|cut| own.contains(cut) && forbids(*edit, cut)).count();
            let uncut_for = (0..uncut.len()).max_by_key(forbidden).filter(|edit| forbidden(edit) > 0);
            Section { solved: own.start.saturating_sub(more)..count.min(own.end + more), own, uncut_for }
        };
        borders.windows(2).enumerate().map(section).collect()
    }
}
