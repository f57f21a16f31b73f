//! Ways to change without a jolt.

use std::ops::{Add, Mul, Sub};

use ballon_core::motion::curve::smoothstep;

/// Multon's continuous constraint: it comes on between the first two of four instants, and goes off between the last two.
#[derive(Debug, Clone, Copy)]
pub struct Activation(pub [f64; 4]);

impl Activation {
    pub const ALWAYS: Self = Self([f64::NEG_INFINITY, f64::NEG_INFINITY, f64::INFINITY, f64::INFINITY]);

    pub fn weight(&self, time: f64) -> f64 {
        let passed = |from: f64, to: f64| {
            if from < time && time < to { smoothstep((time - from) / (to - from)) } else { f64::from(time >= to) }
        };
        passed(self.0[0], self.0[1]) * (1.0 - passed(self.0[2], self.0[3]))
    }
}

/// One time step of a critically damped spring.
#[derive(Debug, Clone, Copy)]
pub(super) struct SpringStep {
    /// The step in the spring's own time, the spring's rate, and what is left of an error after the step.
    step: f64,
    rate: f64,
    left: f64,
}

impl SpringStep {
    /// Arrives at once.
    pub const INSTANT: Self = Self { step: 0.0, rate: 1.0, left: 0.0 };

    /// For a spring that lags a steady change by `lag` seconds.
    pub fn new(seconds: f64, lag: f64) -> Self {
        if lag < 1e-6 {
            return Self::INSTANT;
        }
        let step = 2.0 * seconds / lag;
        Self { step, rate: 2.0 / lag, left: (-step).exp() }
    }
}

/// A value that follows its target with no jump in its speed, and no overshoot.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SpringFilter<T> {
    pub value: T,
    speed: T,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>> SpringFilter<T> {
    pub fn follow(&mut self, target: T, SpringStep { step, rate, left }: SpringStep) -> T {
        let error = self.value - target;
        let drift = (error + self.speed * rate.recip()) * step;
        (self.value, self.speed) = (target + (error + drift) * left, (self.speed - drift * rate) * left);
        self.value
    }
}

/// `value` up to `start`, and from there ever nearer to `limit`.
pub(super) fn soft_limit(value: f64, start: f64, limit: f64) -> f64 {
    if value <= start {
        return value;
    }
    let (past, room) = (value - start, limit - start);
    start + past * room / (past * past + room * room).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fade_rises_holds_and_falls_at_its_four_instants() {
        let weights = [0.9, 1.5, 2.0, 3.0, 5.0, 6.0].map(|time| Activation([1.0, 2.0, 4.0, 6.0]).weight(time));
        assert_eq!(weights, [0.0, 0.5, 1.0, 1.0, 0.5, 0.0]);
        assert_eq!(Activation::ALWAYS.weight(7.0), 1.0);
    }

    #[test]
    fn a_follower_is_the_same_at_any_frame_rate() {
        let after = |frames: u32| {
            let mut follower = SpringFilter::<f64>::default();
            (0..frames).for_each(|_| _ = follower.follow(1.0, SpringStep::new(0.5 / f64::from(frames), 0.25)));
            follower.value
        };
        assert!([1, 7, 120].iter().all(|&frames| (after(frames) - (1.0 - 5.0 * (-4.0_f64).exp())).abs() < 1e-12));
    }
}
