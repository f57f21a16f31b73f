//! The cycle that is solved: the one that a `loop` edit asks for, or a whole clip that loops already.

use std::ops::Range;
use std::sync::Arc;

use ballon_core::capture::Capture;
use ballon_core::contact::Correction;
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::Side;

use super::{SolvedPart, Source};
use crate::edits::Frames;
use crate::problem::{PlacedEdit, Problem};

/// Metres for the reference adult. Frames whose ends have a foot further apart are no cycle, and one whose ends have another
/// joint further apart is worth a warning.
pub(super) const MOST_MISMATCH: f64 = 0.25;

impl Problem {
    /// The cycle of `whole` that the `loop` edit asks for.
    pub(super) fn cycle(&self, source: &Source, whole: SolvedPart, edit: &PlacedEdit) -> Result<SolvedPart> {
        let (place, foot) = (&edit.origin.place, edit.edit.starting_foot());
        let range = match (edit.traits().frames, source.period) {
            (Some(frames), _) => whole.chosen(frames, place)?,
            (None, Some(period)) => return self.whole_cycle(source, whole, period, foot, place),
            (None, None) => {
                let best = whole.take.best_cycle(foot).ok_or_else(|| {
                    let which = foot.map_or("one foot".to_owned(), |side| format!("the {} foot", side.name()));
                    place.error(
                        "the clip has no whole cycle to loop",
                        format!("use a clip in which {which} lands twice, or give the cycle as this edit's `frames`"),
                    )
                })?;
                whole.long_enough(best, place)?
            }
        };
        let warning = check_cycle(&whole.take, &range, place, source)?;
        self.looped(source, SolvedPart { warning, ..whole }, range, Vec::new())
    }

    /// `part` as a cycle, if it is a whole clip that loops already and no edit treats its two ends differently.
    pub(crate) fn own_cycle(&self, source: &Source, part: &SolvedPart) -> Option<SolvedPart> {
        let period = source.period.filter(|_| Arc::ptr_eq(&part.take, &part.capture))?;
        let Frames { first, last } = part.frames.all;
        let parts_the_ends = |frames: Frames| (frames.first <= first) != (last <= frames.last);
        // The frame that would close the cycle is not added to a clip that is only made physical.
        let gains_a_frame = period == part.range.len() && self.is_unedited();
        if gains_a_frame || self.edits.iter().filter_map(|placed| placed.traits().frames).any(parts_the_ends) {
            return None;
        }
        self.whole_cycle(source, part.clone(), period, None, &self.clip.place)
            .ok()
            .filter(|own| own.capture.has_contact())
    }

    /// All of a clip that loops, from its first frame or else from the middle of the stance of `foot`.
    fn whole_cycle(
        &self,
        source: &Source,
        mut whole: SolvedPart,
        period: usize,
        foot: Option<Side>,
        place: &Place,
    ) -> Result<SolvedPart> {
        let gains_a_frame = period == whole.range.len();
        if gains_a_frame || foot.is_some() {
            whole.take = Arc::new(whole.take.twice(period));
        }
        if gains_a_frame {
            let text = "the clip loops without repeating its first pose, so that pose is added as its last frame";
            whole.warning = Some(text.to_owned());
        }
        let never_down = |foot: Side| place.error(format!("the {} foot is never down", foot.name()), "take out `foot`");
        let start = foot.map_or(Ok(0), |foot| whole.take.mid_stance(period, foot).ok_or_else(|| never_down(foot)))?;
        let range = whole.long_enough(start..start + period + 1, place)?;
        // What the user gives for the frames before the start applies a period later.
        let later = |own: Correction| Correction { frames: own.frames.start + period..own.frames.end + period, ..own };
        let wrapped = self.corrections(source)?.into_iter().filter(|own| own.frames.start < start).map(later);
        let contacts = whole.take.symmetric_contacts(&range).into_iter().chain(wrapped).collect();
        self.looped(source, whole, range, contacts)
    }

    /// The frames `range` of `whole` as a cycle, with `contacts` and then the user's corrections.
    fn looped(
        &self,
        source: &Source,
        whole: SolvedPart,
        range: Range<usize>,
        contacts: Vec<Correction>,
    ) -> Result<SolvedPart> {
        let capture = Arc::new(whole.take.looped(&range, &[contacts, self.corrections(source)?].concat()));
        Ok(SolvedPart { frames: whole.frames.cropped(&range), range, capture, ..whole })
    }
}

/// Refuses frames that are no cycle, and warns of those that are a poor one.
fn check_cycle(take: &Capture, range: &Range<usize>, place: &Place, source: &Source) -> Result<Option<String>> {
    let (frames, most) = (source.frames.number(range), MOST_MISMATCH * take.body.size());
    let [feet, body] = take.mismatch(range);
    if feet > most || take.changes_feet(range) {
        let remedy = match take.best_cycle(None).filter(|best| take.mismatch(best)[0] <= most) {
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
