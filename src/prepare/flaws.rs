//! A capture's flaws: which frames are mended, and what the user is told.

use std::ops::Range;

use ballon_core::capture::{Capture, Flaw, FlawKind};
use ballon_core::error::Result;

use super::{Source, Work};
use crate::problem::Problem;

/// How many flaws of one kind a warning lists.
const MOST_LISTED: usize = 5;

impl Problem {
    /// The frames that the job may change. An audit and an export measure the clip as it is, and a sketch is no capture.
    pub(super) fn mended_frames(&self, source: &Source) -> Option<Range<usize>> {
        let is_kept =
            matches!(source.work, Work::Audit | Work::AuditSections | Work::Export) || self.sketch().is_some();
        (!is_kept).then(|| self.solved_frames(source))
    }

    fn solved_frames(&self, source: &Source) -> Range<usize> {
        let window =
            self.window.as_ref().and_then(|window| source.frames.within(Some(window.value), &window.place).ok());
        window.unwrap_or(0..source.file.clip.frames())
    }

    /// Refuses to solve across a cut.
    pub(crate) fn refuse_breaks(&self, source: &Source, flaws: &[Flaw]) -> Result<()> {
        let solved = self.solved_frames(source);
        let is_solved = |flaw: &&Flaw| solved.start <= flaw.frames.start && flaw.frames.end <= solved.end;
        let remedy =
            "use the frames on one side of it, with `frames`; poses that are keyed in steps need a `sketch` edit";
        let first = flaws.iter().filter(is_solved).find_map(|flaw| source.break_in_words(flaw));
        first.map_or(Ok(()), |message| Err(self.clip.place.error(message, remedy)))
    }
}

impl Source {
    /// A warning for each kind of flaw in `capture`.
    pub(super) fn flaw_warnings(&self, capture: &Capture) -> Vec<String> {
        const LEVEL: &str = "if the floor was level, set `ground = \"level\"`";
        let labels = capture.clip.skeleton.labels();
        // A flaw as the words of its kind before and after the list of places, and as its own place.
        let words = |flaw: &Flaw| {
            let frames = format!("frames {}", self.frames.number(&flaw.frames));
            let with_joint = |joint: usize| format!("{:?} in {frames}", labels[joint]);
            match flaw.kind {
                FlawKind::Pop(joint) => (["pops are mended: ", ""], with_joint(joint)),
                FlawKind::Flip(joint) => (["flipped wrists are turned back: ", ""], with_joint(joint)),
                FlawKind::Swap => (["the left and right legs are swapped in ", ", and are put back"], frames),
                FlawKind::PinnedRoot => {
                    (["the root has no translation, so the feet rise in ", "; it is moved to keep them down"], frames)
                }
                FlawKind::LastingSwap | FlawKind::Cut(_) => (["", ""], self.break_in_words(flaw).unwrap_or_default()),
                FlawKind::Tilt(angle) => {
                    (["the floor and the body both lean by ", LEVEL], format!("{:.0}°; ", angle.to_degrees()))
                }
                FlawKind::Drift(height) => (["planted feet drift in height by ", LEVEL], format!("{height:.2} m; ")),
            }
        };
        let mut flaws: Vec<_> = capture.flaws.iter().map(|flaw| (words(flaw), flaw.frames.start)).collect();
        flaws.sort_by_key(|((kind, _), start)| (*kind, *start));
        flaws.dedup();
        let warning = |same: &[(([&str; 2], String), usize)]| {
            let [before, after] = same[0].0.0;
            let places: Vec<&str> = same.iter().take(MOST_LISTED).map(|((_, place), _)| place.as_str()).collect();
            let more = same.len() - places.len();
            let more = if more > 0 { format!(" and {more} more") } else { String::new() };
            format!("{before}{}{more}{after}", places.join(", "))
        };
        flaws.chunk_by(|a, b| a.0.0 == b.0.0).map(warning).collect()
    }

    /// What happens at `flaw`, if no one motion can be made of the frames on both sides of it.
    fn break_in_words(&self, flaw: &Flaw) -> Option<String> {
        let frames = self.frames.number(&flaw.frames);
        let what = match flaw.kind {
            FlawKind::Cut(leap) => format!("the take has a cut: the body leaps {leap:.2} m"),
            FlawKind::LastingSwap => "the left and right legs change places".to_owned(),
            _ => return None,
        };
        Some(format!("{what} from frame {} to frame {}", frames.first, frames.last))
    }
}
