//! A step's objective along a Newton direction. It is piecewise quadratic in the length, so its minimum is found exactly.

use std::ops::Add;

/// A point on the line at which an inequality's value changes sign.
#[derive(Clone, Copy)]
pub(crate) struct Breakpoint {
    /// The fraction of the Newton direction.
    pub length: f64,
    /// The inequality's derivative along that direction.
    pub rate: f64,
}

/// The objective at length 0, and what the round's active set says of it. Each half has its part of every sum.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub slope: f64,
    pub curvature: f64,
    /// The reduction at length 1, were the active set the right one.
    pub promise: f64,
    /// How many inequalities are in the active set and not negative at length 1, or the other way round.
    pub misjudged: usize,
}

impl Add for Line {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            slope: self.slope + other.slope,
            curvature: self.curvature + other.curvature,
            promise: self.promise + other.promise,
            misjudged: self.misjudged + other.misjudged,
        }
    }
}

impl Line {
    pub fn descends(&self) -> bool {
        self.slope < 0.0
    }

    /// The length, up to 1, at which the objective is least, and the reduction there. Each breakpoint adds or removes `rate²`
    /// of curvature.
    pub fn minimum(&self, breakpoints: &mut [Breakpoint]) -> (f64, f64) {
        if !self.descends() {
            return (0.0, 0.0);
        }
        breakpoints.sort_unstable_by(|a, b| a.length.total_cmp(&b.length));
        let Self { mut slope, mut curvature, .. } = *self;
        let mut length = 0.0;
        let mut reduction = 0.0;
        for next in breakpoints.iter().chain(&[Breakpoint { length: 1.0, rate: 0.0 }]) {
            let segment = next.length - length;
            let has_minimum = slope + curvature * segment >= 0.0;
            let run = if has_minimum { (-slope / curvature).max(0.0).min(segment) } else { segment };
            reduction -= run * (slope + curvature * run / 2.0);
            length += run;
            slope += curvature * run;
            if has_minimum {
                break;
            }
            curvature -= next.rate * next.rate.abs();
        }
        (length, reduction)
    }
}
