//! The user's number for each frame of a clip in memory.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use ballon_core::error::{Place, Result};

use super::{FrameNumber, Frames};

/// Numbers rise by one in each frame, unless the clip has been assembled. They then never fall, but may leap, linger or have fractions.
#[derive(Debug, Clone)]
pub(crate) struct Numbering {
    /// From the first number to the last.
    pub all: Frames,
    /// Each frame's number, if they do not rise by one.
    uneven: Option<Arc<[f64]>>,
}

impl From<Frames> for Numbering {
    fn from(all: Frames) -> Self {
        Self { all, uneven: None }
    }
}

impl Numbering {
    /// For a clip whose frames have `numbers`.
    pub fn uneven(numbers: Vec<f64>) -> Self {
        let [first, last] = [numbers[0], numbers[numbers.len() - 1]].map(nearest);
        Self { all: Frames { first, last }, uneven: Some(numbers.into()) }
    }

    /// The number at `index`, which may lie between frames or after the last.
    pub fn fractional(&self, index: f64) -> f64 {
        let Some(numbers) = &self.uneven else { return self.all.first.fractional(index) };
        let before = (index as usize).min(numbers.len() - 1);
        let step = numbers.get(before + 1).map_or(1.0, |after| after - numbers[before]);
        numbers[before] + step * (index - before as f64)
    }

    /// Each frame's number.
    pub fn time_map(&self) -> impl Iterator<Item = f64> + '_ {
        let count = self.uneven.as_ref().map_or(self.all.count(), |numbers| numbers.len());
        (0..count).map(|index| self.fractional(index as f64))
    }

    pub fn number(&self, indices: &Range<usize>) -> Frames {
        let [first, last] =
            [indices.start as f64, indices.end as f64 - 1.0].map(|index| nearest(self.fractional(index)));
        Frames { first, last }
    }

    /// The numbering of the clip cut to `indices`.
    pub fn cropped(&self, indices: &Range<usize>) -> Self {
        match self.uneven {
            Some(_) => Self::uneven(indices.clone().map(|index| self.fractional(index as f64)).collect()),
            None => self.number(indices).into(),
        }
    }

    /// The indices of `frames`, if the clip has them all.
    pub fn holding(&self, frames: Frames, place: &Place) -> Result<Range<usize>> {
        if !self.all.contains(frames) {
            let message = format!("frames {frames} are not all in the clip");
            return Err(place.error(message, format!("choose frames within {self}")));
        }
        self.within(Some(frames), place)
    }

    /// The indices of those of `frames` that the clip has, which are all by default. Frames that miss the clip are refused.
    pub fn within(&self, frames: Option<Frames>, place: &Place) -> Result<Range<usize>> {
        /// A frame that a time warp has passed over is this near to one that it has not.
        const NEAR: f64 = 1.5;
        let frames = frames.unwrap_or(self.all);
        if !frames.overlaps(self.all) {
            return Err(place
                .error(format!("frames {frames} miss those that are used"), format!("choose frames within {self}")));
        }
        let Some(numbers) = &self.uneven else { return Ok(self.all.indices(frames)) };
        let [first, last] = [frames.first, frames.last].map(|number| number.fractional(0.0));
        let within = |margin: f64| {
            numbers.partition_point(|own| *own < first - margin)..numbers.partition_point(|own| *own < last + margin)
        };
        [within(0.5), within(NEAR)].into_iter().find(|indices| !indices.is_empty()).ok_or_else(|| {
            let next = within(0.5).start.clamp(1, numbers.len() - 1);
            let Frames { first, last } = self.number(&(next - 1..next + 1));
            let remedy = format!("choose frames up to {first}, or from {last} on");
            place.error(format!("frames {frames} are left out where the clips are joined"), remedy)
        })
    }
}

fn nearest(number: f64) -> FrameNumber {
    (number.round() as i64).into()
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all.fmt(f)
    }
}
