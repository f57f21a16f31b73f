//! The part of a take that is solved: all of it, a window, or one cycle.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::error::{Place, Result};

use super::Source;
use crate::edits::{Frames, InWindow, Role};
use crate::problem::{PlacedEdit, Problem};

/// Seconds. A shorter window or cycle has no frames between the blends at its two ends.
const SHORTEST_PART: f64 = 0.25;
/// Metres for the reference adult. Frames whose ends have a foot further apart are no cycle, and one whose ends have another
/// joint further apart is worth a warning.
const MOST_MISMATCH: f64 = 0.25;

#[derive(Debug, Clone)]
pub(crate) struct SolvedPart {
    /// All the frames that the problem uses.
    pub take: Arc<Capture>,
    /// The take's frames from which the part is made.
    pub range: Range<usize>,
    pub capture: Arc<Capture>,
    /// The user's numbers for `range`.
    pub frames: Frames,
    pub warning: Option<String>,
}

impl SolvedPart {
    /// Whether its last frame repeats its first, one stride later.
    pub fn is_cycle(&self) -> bool {
        self.capture.seams.cycle().is_some()
    }

    /// The part as it was captured.
    pub fn original(&self) -> Cow<'_, Capture> {
        if self.is_cycle() { Cow::Owned(self.take.cropped(&self.range)) } else { Cow::Borrowed(&self.capture) }
    }
}

impl Problem {
    pub(crate) fn part(&self, source: &Source, take: &Arc<Capture>) -> Result<SolvedPart> {
        let (used, mut warning) = (source.frames, None);
        let chosen = |frames: Frames, place: &Place| {
            let fewest = Capture::FEWEST_FRAMES.max((SHORTEST_PART / take.clip.frame_time).ceil() as usize + 1);
            if !used.contains(frames) {
                Err(place
                    .error(format!("frames {frames} are not all in the clip"), format!("choose frames within {used}")))
            } else if frames.count() < fewest {
                Err(place
                    .error(format!("frames {frames} are too few to solve alone"), format!("use at least {fewest}")))
            } else {
                used.within(Some(frames), place)
            }
        };
        let (range, capture, place) =
            match (&self.window, self.edits.iter().find(|edit| edit.has_role(Role::ChoosesCycle))) {
                (None, None) => {
                    return Ok(SolvedPart {
                        take: Arc::clone(take),
                        range: 0..take.clip.frames(),
                        capture: Arc::clone(take),
                        frames: used,
                        warning,
                    });
                }
                (Some(window), _) => {
                    self.edits.iter().try_for_each(fits_a_window)?;
                    let range = chosen(window.value, &window.place)?;
                    (range.clone(), take.windowed(&range), &window.place)
                }
                (None, Some(edit)) => {
                    if let Some(bend) = self.edits.iter().find(|edit| edit.traits().bends_the_path) {
                        let message = format!("a loop runs straight, so it cannot take a `{}`", bend.origin.name);
                        return Err(bend.origin.place.error(message, "keep one of the two"));
                    }
                    let frames = edit
                        .traits()
                        .frames
                        .or_else(|| take.best_cycle().map(|range| used.number(&range)))
                        .ok_or_else(|| {
                            edit.origin.place.error(
                                "the clip has no whole cycle to loop",
                                "use a clip in which one foot lands twice, or give the cycle as this edit's `frames`",
                            )
                        })?;
                    let range = chosen(frames, &edit.origin.place)?;
                    warning = check_cycle(take, &range, &edit.origin.place, source)?;
                    (range.clone(), take.looped(&range, &self.corrections(source)?), &edit.origin.place)
                }
            };
        if !capture.has_contact() {
            let message = format!("nothing is planted in frames {}", used.number(&range));
            return Err(place.error(message, "include a footprint; `ballon inspect` lists them"));
        }
        Ok(SolvedPart {
            take: Arc::clone(take),
            frames: used.number(&range),
            range,
            capture: Arc::new(capture),
            warning,
        })
    }
}

/// Refuses an edit that the frames outside a window would contradict.
fn fits_a_window(edit: &PlacedEdit) -> Result<()> {
    let InWindow::Refused(remedy) = edit.traits().in_window else { return Ok(()) };
    Err(edit.origin.place.error(format!("a `{}` edit cannot be limited to a `window`", edit.origin.name), remedy))
}

/// Refuses frames that are no cycle, and warns of those that are a poor one.
fn check_cycle(take: &Capture, range: &Range<usize>, place: &Place, source: &Source) -> Result<Option<String>> {
    let (frames, most) = (source.frames.number(range), MOST_MISMATCH * take.body.size());
    let [feet, body] = take.mismatch(range);
    if feet > most || take.changes_feet(range) {
        let remedy = match take.best_cycle().filter(|best| take.mismatch(best)[0] <= most) {
            Some(best) => format!("a cycle needs a step of each foot; try `frames = {}`", source.frames.number(&best)),
            None => "use a clip in which a gait repeats".to_owned(),
        };
        let fault = match feet > most {
            true => format!("a foot ends {:.0} cm from how it starts", 100.0 * feet),
            false => "they start on one foot and end on the other".to_owned(),
        };
        return Err(place.error(format!("frames {frames} are no cycle: {fault}"), remedy));
    }
    Ok((body > most).then(|| {
        format!(
            "the ends of the cycle {frames} are up to {:.0} cm apart in pose, so the loop differs from the capture",
            100.0 * body
        )
    }))
}
