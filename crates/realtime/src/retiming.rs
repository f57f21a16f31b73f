//! An action's timing under a force.

use super::AdapterError;
use super::frame::require;

/// The least share of the action that is left after the peak, whatever the delay.
const MIN_TAIL: f64 = 0.1;

/// A clock for playing an action, such as a lift, that takes a set time and peaks later the harder it is.
///
/// The clock runs fastest at the peak, so that stays the moment of greatest velocity. Its rate at the two ends is not 1, so
/// the action should start and end near rest.
#[derive(Debug, Clone, Copy)]
pub struct Retiming {
    captured: ActionTimes,
    played: ActionTimes,
}

/// Seconds from the action's start.
#[derive(Debug, Clone, Copy)]
struct ActionTimes {
    end: f64,
    /// The moment of peak velocity.
    peak: f64,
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
        Ok(Self {
            captured: ActionTimes { end: captured, peak },
            played: ActionTimes { end: seconds, peak: peak / captured * seconds },
        })
    }

    /// Delays the peak in proportion to `force`, by up to `delay` seconds at the character's `greatest_force`.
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
        let end = self.played.end;
        let unforced = self.captured.peak / self.captured.end * end;
        let delayed = unforced + f64::from(delay * (force / greatest_force).min(1.0));
        let latest = unforced.max((1.0 - MIN_TAIL) * end);
        Ok(Self { played: ActionTimes { end, peak: delayed.min(latest) }, ..self })
    }

    /// When the peak comes, in seconds from the start.
    pub fn peak(&self) -> f32 {
        self.played.peak as f32
    }

    /// The time of the capture to show at `time`. Both count from the action's start, and outside it the rate is 1.
    pub fn source_time(&self, time: f32) -> f32 {
        let Self { captured, played } = *self;
        let time = f64::from(time);
        let within = time.clamp(0.0, played.end);
        let peak_rate = (captured.peak / played.peak).max((captured.end - captured.peak) / (played.end - played.peak));
        // The durations of the half of the action that `time` is in.
        let (played_half, captured_half) = if within > played.peak {
            (played.end - played.peak, captured.end - captured.peak)
        } else {
            (played.peak, captured.peak)
        };
        // With t from the peak, s(t) = r t / √(1 + k t²) has its greatest rate r at t = 0. k makes the halves' ends meet.
        let t = within - played.peak;
        let k = (peak_rate / captured_half).powi(2) - played_half.powi(-2);
        (captured.peak + peak_rate * t / (1.0 + k * t * t).sqrt() + time - within) as f32
    }
}
