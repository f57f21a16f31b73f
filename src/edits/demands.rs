//! Edits that demand something of the motion itself: how long, how high, and where a joint is.

use std::ops::Range;

use ballon_core::capture::Seams;
use ballon_core::contact::flights;
use ballon_core::error::Result;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{UP, unit_or};
use ballon_spacetime::{Apex, Pin, PinSample, TimedInterval};

use super::site::Site;
use super::{Plan, append};
use crate::problem::{self, Length, Located, PinTarget};

impl Plan {
    /// The flights that touch the edit's frames, but for any that the clip's ends cut.
    fn flights(site: &Site<'_>) -> Result<Vec<[usize; 2]>> {
        let whole = flights(&site.capture.footprints, site.world.len())
            .into_iter()
            .filter(|air| air.start > 0 && air.end < site.world.len());
        Ok(site
            .touching("flight", whole.map(|air| ([air.start - 1, air.end], air)).collect())?
            .into_iter()
            .map(|(ends, _)| ends)
            .collect())
    }

    pub(super) fn time_spells(&mut self, site: &Site<'_>, of: problem::Spell, length: Length) -> Result<Range<usize>> {
        if !self.free_timing {
            return Err(site.error("needs free timing", "remove `timing = \"fixed\"`"));
        }
        let last = site.capture.last_frame();
        let mut chosen: Vec<[usize; 2]> = match of {
            problem::Spell::Clip => vec![[0, last]],
            problem::Spell::Flight => Self::flights(site)?,
            problem::Spell::Footprint(foot) => {
                let ends =
                    site.footprints(foot)?.into_iter().map(|(_, frames)| [frames.start, last.min(frames.end - 1)]);
                ends.filter(|ends| ends[0] < ends[1]).collect()
            }
        };
        // Footprints that overlap in time are one spell on the ground.
        chosen.dedup_by(|next, last| {
            let overlaps = next[0] < last[1];
            last[1] = if overlaps { last[1].max(next[1]) } else { last[1] };
            overlaps
        });
        // The two halves of a spell that a loop's seam cuts share its length.
        let halves = chosen.first().zip(chosen.last()).filter(|(a, b)| a != b && a[0] == 0 && b[1] == last);
        let halves = halves.filter(|_| site.capture.seams.cycle().is_some()).map(|(a, b)| (a[1] + last - b[0]) as f64);
        let spell = |ends: [usize; 2]| {
            let share = halves
                .filter(|_| ends[0] == 0 || ends[1] == last)
                .map_or(1.0, |both| (ends[1] - ends[0]) as f64 / both);
            let captured = (ends[1] - ends[0]) as f64 * site.capture.clip.frame_time;
            let asked = match length {
                Length::Seconds(seconds) => share * seconds,
                Length::Scale(scale) => scale * captured,
            };
            (
                TimedInterval {
                    ends,
                    seconds: site.toward(captured, asked),
                    is_whole_clip: of == problem::Spell::Clip,
                },
                asked / captured,
            )
        };
        let (spells, scales): (Vec<TimedInterval>, Vec<f64>) = chosen.into_iter().map(spell).unzip();
        let clashes = |a: &TimedInterval, b: &TimedInterval| {
            a.is_whole_clip == b.is_whole_clip && a.ends[0] < b.ends[1] && b.ends[0] < a.ends[1]
        };
        if spells.iter().any(|new| self.durations.iter().any(|old| clashes(old, new))) {
            return Err(site.error(
                "times frames that an earlier one has timed",
                "choose flights and footprints that do not overlap",
            ));
        } else if scales.iter().any(|scale| !(0.099..=10.1).contains(scale)) {
            return Err(site.error("is far from the captured length", "ask for 0.1 to 10 times that"));
        }
        let entries = append(&mut self.durations, spells);
        let parts: f64 = self.durations.iter().filter(|spell| !spell.is_whole_clip).map(|spell| spell.seconds).sum();
        if self.durations.iter().any(|spell| spell.is_whole_clip && spell.seconds <= parts) {
            return Err(site.error(
                "leaves the clip shorter than its timed parts",
                format!("they take {parts:.2} s; allow more than that"),
            ));
        }
        Ok(entries)
    }

    pub(super) fn set_apexes(&mut self, site: &Site<'_>, height: f64) -> Result<Range<usize>> {
        let apex = |ends: [usize; 2]| {
            let height_at = |frame: usize| site.capture.body.centre_of_mass(&site.world[frame]).y;
            let captured = greatest((ends[0]..=ends[1]).map(|frame| height_at(frame) - height_at(ends[0])));
            Apex {
                ends,
                lift_off_height: height_at(ends[0]),
                captured_rise: captured,
                rise: site.toward(captured, height),
            }
        };
        let apexes: Vec<Apex> = Self::flights(site)?.into_iter().map(apex).collect();
        if apexes.iter().any(|new| self.apexes.iter().any(|old| old.ends == new.ends)) {
            return Err(site.error("sets a flight that an earlier one has set", "keep one of the two"));
        }
        Ok(append(&mut self.apexes, apexes))
    }

    pub(super) fn add_pin(
        &mut self,
        site: &Site<'_>,
        name: &Located<String>,
        target: PinTarget,
        ease: f64,
    ) -> Result<Range<usize>> {
        let (joint, frames) = (site.joint(name)?, site.frames.clone());
        let (edge, [start, end]) =
            ((Seams::BLEND_TIME / site.capture.clip.frame_time).ceil() as usize, site.capture.seams.kept());
        if start && frames.start < edge || end && frames.end + edge > site.world.len() {
            return Err(site.error(
                "reaches an end of the window, where the pose is the captured one",
                format!("give it `frames` that keep at least {edge} from both ends, or widen the `window`"),
            ));
        }
        let place = |frame: usize, joint: usize| site.world[frame][joint].translation.vector;
        let toward = match target {
            PinTarget::Direction(_) => {
                let end = site.capture.body.bone_end(&site.capture.clip.skeleton, &site.world[0], joint);
                Some(end.ok_or_else(|| {
                    site.error("gives a `direction` for a joint with no bone", "pin the joint before it")
                })?)
            }
            _ => None,
        };
        let at = |frame: usize| {
            let captured =
                toward.map_or(place(frame, joint), |end| unit_or(&(place(frame, end) - place(frame, joint)), UP));
            let asked = match target {
                PinTarget::Hold => place(frames.start, joint),
                PinTarget::Position(vector) => site.point(vector, frame),
                PinTarget::Shift(vector) => captured + site.space(vector, frame) * vector.parts(),
                PinTarget::Direction(vector) => site.space(vector, frame) * vector.parts().normalize(),
            };
            let partial = captured.lerp(&asked, site.share);
            if toward.is_some() { unit_or(&partial, asked) } else { partial }
        };
        let targets = site
            .eased(ease)
            .enumerate()
            .map(|(frame, on)| PinSample { value: at(frame.clamp(frames.start, frames.end - 1)), blend: on })
            .collect();
        Ok(append(&mut self.pins, [Pin { joint, toward, frames: site.frames.clone(), targets }]))
    }
}
