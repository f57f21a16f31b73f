//! An action's timing under a force.

use super::AdapterError;
use super::frame::require;

/// The peak stays this share of the action from its end, whatever the delay.
const LEAST_STOP: f64 = 0.1;

/// A clock for playing an action, such as a lift, that takes a set time and peaks later the harder it is.
///
/// The clock runs fastest at the peak, so that no other moment can take its place. Its rate at the two ends is not 1, so
/// the action should start and end near rest.
#[derive(Debug, Clone, Copy)]
pub struct Retiming {
    /// The action's length and the moment of its peak.
    captured: [f64; 2],
    played: [f64; 2],
}

impl Retiming {
    /// For an action captured in `captured` seconds and fastest at `peak`, to be played in `seconds`.
    ///
    /// # Errors
    /// Unless both lengths are finite and above 0, and the peak lies within the action.
    pub fn new(captured: f32, peak: f32, seconds: f32) -> Result<Self, AdapterError> {
        require(
            captured.is_finite() && seconds.is_finite() && seconds > 0.0,
            "an action's length must be finite, and above 0",
        )?;
        require(0.0 < peak && peak < captured, "an action's peak must lie between its start and its end")?;
        let [captured, peak, seconds] = [captured, peak, seconds].map(f64::from);
        Ok(Self { captured: [captured, peak], played: [seconds, peak / captured * seconds] })
    }

    /// The same with its peak later in proportion to `force`, up to `delay` seconds at the character's `greatest_force`.
    /// It is not put past nine tenths of the action.
    ///
    /// # Errors
    /// Unless the force and the delay are finite and 0 or more, and the greatest force is above 0.
    pub fn under(self, force: f32, greatest_force: f32, delay: f32) -> Result<Self, AdapterError> {
        require(
            [force, delay].iter().all(|value| value.is_finite() && *value >= 0.0),
            "the force and the delay must be finite, and 0 or more",
        )?;
        require(greatest_force > 0.0, "the greatest force must be above 0")?;
        let ([seconds, _], [captured, peak]) = (self.played, self.captured);
        let (unforced, later) = (peak / captured * seconds, f64::from(delay * (force / greatest_force).min(1.0)));
        Ok(Self { played: [seconds, (unforced + later).min(unforced.max((1.0 - LEAST_STOP) * seconds))], ..self })
    }

    /// When the peak comes, in seconds from the start.
    pub fn peak(&self) -> f32 {
        self.played[1] as f32
    }

    /// The moment of the capture to show at `time`. Both count from the action's start, and outside it they run together.
    pub fn source_time(&self, time: f32) -> f32 {
        let ([captured, peak], [seconds, played_peak]) = (self.captured, self.played);
        let (time, within) = (f64::from(time), f64::from(time).clamp(0.0, seconds));
        let halves = [(played_peak, peak), (seconds - played_peak, captured - peak)];
        let fastest = (halves[0].1 / halves[0].0).max(halves[1].1 / halves[1].0);
        let (from_peak, (length, covered)) = (within - played_peak, halves[usize::from(within > played_peak)]);
        let slowing = (fastest / covered).powi(2) - length.powi(-2);
        (peak + fastest * from_peak / (1.0 + slowing * from_peak * from_peak).sqrt() + time - within) as f32
    }
}
