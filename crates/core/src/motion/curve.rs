//! Curves through values given at rising times.

use nalgebra::SVector;

use super::filter::median;

/// The interval of `times` that holds `time`, and how far through it `time` is, clamped to the ends.
fn locate(times: &[f64], time: f64) -> (usize, f64) {
    let index = times.partition_point(|&t| t <= time).clamp(1, times.len() - 1) - 1;
    (index, ((time - times[index]) / (times[index + 1] - times[index])).clamp(0.0, 1.0))
}

/// An interpolating cubic spline whose acceleration is continuous, and steady over the first and last interval.
pub struct Spline<'a, const N: usize> {
    times: &'a [f64],
    values: Vec<SVector<f64, N>>,
    accelerations: Vec<SVector<f64, N>>,
}

impl<'a, const N: usize> Spline<'a, N> {
    pub fn new(times: &'a [f64], values: Vec<SVector<f64, N>>) -> Self {
        let count = values.len();
        let mut accelerations = vec![SVector::zeros(); count];
        if count > 2 {
            // The Thomas algorithm; a factor of −1 at the start says that the first two accelerations are equal.
            let mut upper = vec![-1.0; count];
            for k in 1..count - 1 {
                let (before, after) = (times[k] - times[k - 1], times[k + 1] - times[k]);
                let bend = (values[k + 1] - values[k]) / after - (values[k] - values[k - 1]) / before;
                let pivot = 2.0 * (before + after) - before * upper[k - 1];
                upper[k] = after / pivot;
                accelerations[k] = (6.0 * bend - before * accelerations[k - 1]) / pivot;
            }
            accelerations[count - 1] = accelerations[count - 2] / (1.0 + upper[count - 2]);
            for k in (0..count - 1).rev() {
                let next = accelerations[k + 1];
                accelerations[k] -= upper[k] * next;
            }
        }
        Self { times, values, accelerations }
    }

    /// The B-spline that has `values` as its control points, where the knots are even. Its acceleration runs straight from
    /// one second difference to the next, and so does not ring at a jump in them as an interpolating spline's does. In
    /// return it passes each value by a sixth of that difference.
    pub fn near(times: &'a [f64], values: Vec<SVector<f64, N>>) -> Self {
        if values.len() < 3 {
            return Self::new(times, values);
        }
        // One step for all knots, so that a parabola stays one where they are uneven.
        let reach = median(times.windows(2).map(|pair| pair[1] - pair[0])).powi(2) / 6.0;
        let slope = |k: usize| (values[k + 1] - values[k]) / (times[k + 1] - times[k]);
        let acceleration = |k: usize| 2.0 * (slope(k) - slope(k - 1)) / (times[k + 1] - times[k - 1]);
        let passed = (0..values.len()).map(|k| values[k] + reach * acceleration(k.clamp(1, values.len() - 2)));
        Self::new(times, passed.collect())
    }

    pub fn at(&self, time: f64) -> SVector<f64, N> {
        if self.values.len() == 1 {
            return self.values[0];
        }
        let (k, b) = locate(self.times, time);
        let (a, step) = (1.0 - b, self.times[k + 1] - self.times[k]);
        let bend = (a * a * a - a) * self.accelerations[k] + (b * b * b - b) * self.accelerations[k + 1];
        a * self.values[k] + b * self.values[k + 1] + bend * (step * step / 6.0)
    }
}

/// A rising curve through rising values, with a continuous slope: a map from one clock to another.
#[derive(Debug, Clone)]
pub struct TimeWarp {
    times: Vec<f64>,
    values: Vec<f64>,
    slopes: Vec<f64>,
}

impl TimeWarp {
    pub fn new(times: Vec<f64>, values: Vec<f64>) -> Self {
        let last = times.len() - 2;
        let secant = |k: usize| (values[k + 1] - values[k]) / (times[k + 1] - times[k]);
        // The harmonic mean is under twice the lesser secant, which keeps each cubic rising.
        let slopes = (0..times.len())
            .map(|k| 2.0 / (secant(k.saturating_sub(1)).recip() + secant(k.min(last)).recip()))
            .collect();
        Self { times, values, slopes }
    }

    pub fn at(&self, time: f64) -> f64 {
        let (k, b) = locate(&self.times, time);
        let (a, step) = (1.0 - b, self.times[k + 1] - self.times[k]);
        let blend = self.values[k] + smoothstep(b) * (self.values[k + 1] - self.values[k]);
        blend + step * a * b * (a * self.slopes[k] - b * self.slopes[k + 1])
    }
}

/// Rises from 0 to 1 as `x` does, level at both ends.
#[inline]
pub fn smoothstep(x: f64) -> f64 {
    let x = x.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

#[cfg(test)]
mod tests {
    use nalgebra::Vector1;

    use super::*;

    #[test]
    fn a_spline_reproduces_a_parabola_on_uneven_knots() {
        let times = [0.0, 0.1, 0.35, 0.4, 1.0];
        let parabola = |t: f64| 1.0 + 2.0 * t - 4.9 * t * t;
        let spline = Spline::new(&times, times.iter().map(|&t| Vector1::new(parabola(t))).collect());
        for t in [0.0, 0.03, 0.2, 0.39, 0.77, 1.0] {
            assert!((spline.at(t).x - parabola(t)).abs() < 1e-12);
        }
    }

    #[test]
    fn a_near_spline_falls_freely_up_to_the_knot_before_a_push() {
        const STEP: f64 = 0.02;
        let times: Vec<f64> = (0..20).map(|k| STEP * f64::from(k)).collect();
        let landing = times[10];
        let height = |t: f64| -4.9 * t * t + 15.0 * (t - landing).max(0.0).powi(2);
        let values: Vec<_> = times.iter().map(|&t| Vector1::new(height(t))).collect();
        let ringing = |spline: &Spline<'_, 1>| {
            spline.accelerations[..10].iter().map(|own| (own.x + 9.8).abs()).fold(0.0, f64::max)
        };
        let near = Spline::near(&times, values.clone());
        assert!(ringing(&near) < 1e-9);
        assert!(ringing(&Spline::new(&times, values)) > 1.0);
        assert!(times.iter().all(|&t| (near.at(t).x - height(t)).abs() < 0.0015));
    }

    #[test]
    fn a_time_warp_meets_its_knots_and_never_runs_backwards() {
        let warp = TimeWarp::new(vec![0.0, 0.1, 2.0, 2.1], vec![0.0, 1.0, 1.1, 3.0]);
        assert!((warp.at(2.0) - 1.1).abs() < 1e-12);
        assert!((0..210).all(|k| warp.at(0.01 * f64::from(k + 1)) > warp.at(0.01 * f64::from(k))));
    }
}
