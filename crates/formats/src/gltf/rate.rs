//! The frame rate of an animation. glTF states none, and holds the keys' times in single precision.

use ballon_core::motion::filter::median;

use super::track::{Interpolation, KeyframeTrack};

/// The sampling rate when the keys are not evenly spaced frames.
const DEFAULT_RATE: f64 = 60.0;
/// Keys that are sparser or denser than this are not frames.
const FRAME_RATES: std::ops::RangeInclusive<f64> = 10.0..=1000.0;
/// The share of a frame by which a key may miss it, beyond rounding. Some exporters write whole milliseconds.
const JITTER: f64 = 0.1;

/// The rounding error of a difference of two single-precision times up to `time`.
pub(super) fn rounding(time: f64) -> f64 {
    let time = time.abs() as f32;
    f64::from(time.next_up() - time)
}

/// Evenly spaced frames.
struct Grid {
    start: f64,
    step: f64,
    /// `1 / step`, rounded to an integer if it is within rounding error of one.
    rate: f64,
}

impl Grid {
    /// The frames that `times` lie on, if they do. Most are neighbours, but some frames may have no key.
    fn fit(times: &[f64]) -> Option<Self> {
        let (start, end) = (*times.first()?, *times.last()?);
        let gaps = || times.windows(2).map(|pair| pair[1] - pair[0]);
        let usual = median(gaps());
        let frames_if_none_is_missing = (times.len() - 1) as f64;
        let frames_by_gaps = gaps().map(|gap| (gap / usual).round()).sum();
        [frames_if_none_is_missing, frames_by_gaps].into_iter().find_map(|frames: f64| {
            let rate = frames / (end - start);
            // Exporters also round the frame time, as to 0.0083333.
            let is_whole = (rate - rate.round()).abs() < 1e-3 + rate * rounding(end) / (end - start);
            let grid = Self { start, step: rate.recip(), rate: if is_whole { rate.round() } else { rate } };
            (FRAME_RATES.contains(&grid.rate) && grid.holds(times)).then_some(grid)
        })
    }

    fn frame(&self, time: f64) -> f64 {
        ((time - self.start) / self.step).round()
    }

    fn holds(&self, times: &[f64]) -> bool {
        let miss = |time: f64| (self.start + self.frame(time) * self.step - time).abs();
        times.iter().all(|&time| miss(time) <= JITTER * self.step + rounding(time))
    }
}

/// Returns the rate at which to sample `tracks`. If their keys lie on frames, it also snaps their times to those frames.
pub(super) fn snap_to_frames(tracks: &mut [KeyframeTrack], moves_bone: impl Fn(&KeyframeTrack) -> bool) -> f64 {
    let Some(densest) = tracks.iter().map(|track| track.times.as_slice()).max_by_key(|times| times.len()) else {
        return DEFAULT_RATE;
    };
    let Some(grid) = Grid::fit(densest) else {
        let density = ((densest.len() - 1) as f64 / (densest[densest.len() - 1] - densest[0])).round();
        return if FRAME_RATES.contains(&density) { density.max(DEFAULT_RATE) } else { DEFAULT_RATE };
    };
    // A track of two keys is usually that of a joint that does not move.
    let moves_between_frames = tracks
        .iter()
        .filter(|track| track.times.len() > 2 && moves_bone(track))
        .any(|track| track.interpolation == Interpolation::CubicSpline || !grid.holds(&track.times));
    for track in tracks.iter_mut().filter(|track| grid.holds(&track.times)) {
        track.times.iter_mut().for_each(|time| *time = grid.start + grid.frame(*time) / grid.rate);
    }
    if moves_between_frames { grid.rate.max(DEFAULT_RATE) } else { grid.rate }
}
