//! The length of the clip, a flight or a footprint.

use ballon_spacetime::TimedInterval;

use super::prelude::*;
use crate::edits::FootChoice;

/// Frames, at no more than 60 a second, by which a length of time may be off.
const FRAMES_TOLERANCE: f64 = 2.0;

/// What a [`DurationEdit`] times.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TimedPhase {
    /// All of the clip.
    Clip,
    /// Each flight that touches the frames.
    Flight,
    /// Each footprint that touches the frames.
    Footprint,
}

/// Sets how long the clip lasts, or each flight or footprint that touches the frames. Give `seconds` or `scale`.
/// Footprints that overlap are timed as one. It needs free timing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "retimed-jump"))]
#[schemars(extend("examples" = [{ "of": "clip", "scale": 1.1 }]))]
#[non_exhaustive]
pub struct DurationEdit {
    /// What is timed.
    pub of: TimedPhase,
    /// The new length.
    #[schemars(range(min = 0.03, max = 3600.0), extend("x-unit" = "s"))]
    pub seconds: Option<f64>,
    /// Times the captured length.
    #[schemars(range(min = 0.1, max = 10.0), extend("x-unit" = "×"))]
    pub scale: Option<f64>,
    /// Whose footprints are timed.
    #[schemars(extend("default" = "both"))]
    pub foot: Option<FootChoice>,
    /// The frames that they touch. Default: all.
    pub frames: Option<Frames>,
}

impl DurationEdit {
    /// With the default for every other key.
    pub fn new(of: TimedPhase) -> Self {
        Self { of, seconds: None, scale: None, foot: None, frames: None }
    }

    /// The first and last frame of each interval that it times.
    fn intervals(&self, context: &EditContext<'_>) -> Result<Vec<[usize; 2]>> {
        let last = context.capture.last_frame();
        let mut chosen: Vec<[usize; 2]> = match self.of {
            TimedPhase::Clip => vec![[0, last]],
            TimedPhase::Flight => context.flights()?,
            TimedPhase::Footprint => {
                let footprints = context.footprints(self.foot.unwrap_or(FootChoice::Both))?;
                let ends = footprints.into_iter().map(|(_, frames)| [frames.start, last.min(frames.end - 1)]);
                ends.filter(|ends| ends[0] < ends[1]).collect()
            }
        };
        // Footprints that overlap in time are one interval on the ground.
        chosen.dedup_by(|next, earlier| {
            let overlaps = next[0] < earlier[1];
            if overlaps {
                earlier[1] = earlier[1].max(next[1]);
            }
            overlaps
        });
        Ok(chosen)
    }
}

impl EditKind for DurationEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: if self.of == TimedPhase::Clip { InSections::Never } else { InSections::WithinOne },
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if (self.of == TimedPhase::Clip && self.frames.is_some())
            || (self.of != TimedPhase::Footprint && self.foot.is_some())
        {
            let remedy = "`frames` picks flights or footprints, and `foot` only footprints";
            return Err(origin.error("has a key that its `of` does not take", remedy));
        } else if self.seconds.is_some() == self.scale.is_some() {
            return Err(origin.error("needs one length", "give either `seconds` or `scale`"));
        }
        Ok(())
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        self.of == TimedPhase::Clip && other.of == TimedPhase::Clip
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let refuse = |fault: &str, remedy: &str| Err(context.origin.error(fault, remedy));
        if !scenario.free_timing {
            return refuse("needs free timing", "remove `timing = \"fixed\"`");
        }
        let last = context.capture.last_frame();
        let chosen = self.intervals(context)?;
        // The two halves of an interval that a loop's seam cuts share its length.
        let halves = chosen.first().zip(chosen.last()).filter(|(a, b)| a != b && a[0] == 0 && b[1] == last);
        let both_halves = halves.filter(|_| context.capture.seams.cycle().is_some()).map(|(a, b)| a[1] + last - b[0]);
        let mut timed = Vec::new();
        for ends in chosen {
            let frames = (ends[1] - ends[0]) as f64;
            let share =
                both_halves.filter(|_| ends[0] == 0 || ends[1] == last).map_or(1.0, |both| frames / both as f64);
            let captured = frames * context.capture.clip.frame_time;
            let asked = self.seconds.map_or(self.scale.unwrap_or(1.0) * captured, |seconds| share * seconds);
            let is_whole_clip = self.of == TimedPhase::Clip;
            let overlaps = |old: &TimedInterval| {
                old.is_whole_clip == is_whole_clip && old.ends[0] < ends[1] && ends[0] < old.ends[1]
            };
            if scenario.durations.iter().any(overlaps) {
                let remedy = if is_whole_clip {
                    "remove it, or the `speed` edit"
                } else {
                    "choose flights and footprints that do not overlap"
                };
                return refuse("times frames that an earlier one has timed", remedy);
            } else if !(0.099..=10.1).contains(&(asked / captured)) {
                return refuse("is far from the captured length", "ask for 0.1 to 10 times that");
            }
            timed.push(TimedInterval { ends, seconds: context.toward(captured, asked), is_whole_clip });
        }
        scenario.durations.extend(timed.iter().cloned());
        let parts: f64 = scenario.durations.iter().filter(|part| !part.is_whole_clip).map(|part| part.seconds).sum();
        if scenario.durations.iter().any(|whole| whole.is_whole_clip && whole.seconds <= parts) {
            let remedy = format!("they take {parts:.2} s; allow more than that");
            return refuse("leaves the clip shorter than its timed parts", &remedy);
        }
        Ok(Goal::new(move |result| measure_lengths(result, &timed)))
    }
}

/// The seconds that pass in the written clip between the two ends of each interval.
pub(super) fn measure_lengths(result: &Comparison<'_>, intervals: &[TimedInterval]) -> Measure {
    let samples = intervals.iter().map(|&TimedInterval { ends, seconds, .. }| Sample {
        asked: seconds,
        achieved: result.playback.time_of(ends[1]) - result.playback.time_of(ends[0]),
        frames: result.frames_between(ends),
    });
    Measure::worst_of(samples, ["s", "s off"], FRAMES_TOLERANCE * result.after.frame_time.max(1.0 / 60.0))
}
