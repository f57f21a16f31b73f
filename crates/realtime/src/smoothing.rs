//! Smooth transitions: activation ramps, a spring filter and a soft limit.

use std::ops::{Add, Mul, Sub};

use ballon_core::motion::curve::smoothstep;
use nalgebra::RealField;

/// The weight of one of Multon's continuous constraints. It rises from 0 to 1 between the first two of four times, and falls to 0
/// between the last two.
#[derive(Debug, Clone, Copy)]
pub struct Activation(pub [f64; 4]);

impl Activation {
    pub(super) const ALWAYS: Self = Self([f64::NEG_INFINITY, f64::NEG_INFINITY, f64::INFINITY, f64::INFINITY]);

    pub fn weight(&self, time: f64) -> f64 {
        let ramp = |from: f64, to: f64| {
            if from < time && time < to { smoothstep((time - from) / (to - from)) } else { f64::from(time >= to) }
        };
        let [rise_start, rise_end, fall_start, fall_end] = self.0;
        ramp(rise_start, rise_end) * (1.0 - ramp(fall_start, fall_end))
    }
}

/// The coefficients of one exact time step `Δt` of a critically damped spring.
#[derive(Debug, Clone, Copy)]
pub(super) struct SpringStep {
    /// The natural frequency `ω`, in rad/s.
    frequency: f32,
    /// `ω Δt`.
    phase: f32,
    /// `exp(−ω Δt)`.
    decay: f32,
}

impl SpringStep {
    /// Jumps to the target.
    pub const INSTANT: Self = Self { frequency: 1.0, phase: 0.0, decay: 0.0 };

    /// For a spring that follows a ramp `lag` seconds late, which has `ω = 2 / lag`.
    pub fn new(time_step: f32, lag: f32) -> Self {
        if lag < 1e-6 {
            return Self::INSTANT;
        }
        let phase = 2.0 * time_step / lag;
        Self { frequency: 2.0 / lag, phase, decay: (-phase).exp() }
    }
}

/// A value that follows its target through a critically damped spring, so with continuous velocity and no overshoot.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SpringFilter<T> {
    pub value: T,
    velocity: T,
}

impl<T> SpringFilter<T>
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Add<f32, Output = T> + Sub<f32, Output = T> + Mul<f32, Output = T>,
{
    /// Advances the error by `e(t) = (e₀ + (e₀ + v₀ / ω) ω t) exp(−ω t)`, and returns the new value.
    pub fn follow(&mut self, target: T, SpringStep { frequency, phase, decay }: SpringStep) -> T {
        let error = self.value - target;
        let drift = (error + self.velocity * frequency.recip()) * phase;
        self.value = target + flushed((error + drift) * decay);
        self.velocity = flushed((self.velocity - drift * frequency) * decay);
        self.value
    }
}

/// `value`, or 0 if it has all but decayed. It would otherwise stay among the subnormal numbers, on which arithmetic is slow.
pub(super) fn flushed<T: Add<f32, Output = T> + Sub<f32, Output = T>>(value: T) -> T {
    const TINY: f32 = 1e-10;
    value + TINY - TINY
}

/// `value` up to `start`. Above it the result approaches `limit`, with a continuous derivative.
pub(super) fn soft_limit<T: RealField + Copy>(value: T, start: T, limit: T) -> T {
    if value <= start {
        return value;
    }
    let excess = value - start;
    let room = limit - start;
    start + excess * room / (excess * excess + room * room).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_activation_rises_holds_and_falls_at_its_four_instants() {
        let weights = [0.9, 1.5, 2.0, 3.0, 5.0, 6.0].map(|time| Activation([1.0, 2.0, 4.0, 6.0]).weight(time));
        assert_eq!(weights, [0.0, 0.5, 1.0, 1.0, 0.5, 0.0]);
        assert_eq!(Activation::ALWAYS.weight(7.0), 1.0);
    }

    #[test]
    fn a_spring_filter_is_the_same_at_any_frame_rate() {
        let after = |frames: u16| {
            let mut filter = SpringFilter::<f32>::default();
            (0..frames).for_each(|_| _ = filter.follow(1.0, SpringStep::new(0.5 / f32::from(frames), 0.25)));
            filter.value
        };
        assert!([1, 7, 120].iter().all(|&frames| (after(frames) - (1.0 - 5.0 * (-4.0_f32).exp())).abs() < 1e-5));
    }
}
