//! Filters and statistics for evenly sampled series.

use std::ops::Range;
use std::sync::Arc;

use nalgebra::{Matrix3, SVector, Vector3};

/// How many standard deviations of a Gaussian window are kept.
const WINDOW_SIGMAS: f64 = 3.5;

fn window(centre: usize, sigma: f64, count: usize) -> Range<usize> {
    let radius = (WINDOW_SIGMAS * sigma).ceil().max(2.0) as usize;
    centre.saturating_sub(radius)..count.min(centre.saturating_add(radius).saturating_add(1))
}

/// A Gaussian blur of `sigma` samples.
pub fn blur<const N: usize>(series: &[SVector<f64, N>], sigma: f64) -> Vec<SVector<f64, N>> {
    let weights: Vec<f64> = window(0, sigma, series.len()).map(|k| (-0.5 * (k as f64 / sigma).powi(2)).exp()).collect();
    let at = |centre: usize| {
        let (sum, total) = window(centre, sigma, series.len()).fold((SVector::zeros(), 0.0), |(sum, total), k| {
            let weight = weights[k.abs_diff(centre)];
            (sum + weight * series[k], total + weight)
        });
        sum / total
    };
    (0..series.len()).map(at).collect()
}

/// Smooths by fitting a parabola under a Gaussian window. Unlike a blur, it keeps peaks and the speed at the ends.
pub struct Smoother {
    /// For each sample, the first that it reads, and their weights.
    kernels: Vec<(usize, Arc<[f64]>)>,
}

impl Smoother {
    /// For series of `count` samples; `sigma` is in samples.
    pub fn new(sigma: f64, count: usize) -> Self {
        let kernel = |centre: usize| {
            let span = window(centre, sigma, count);
            let powers = |k: usize| {
                let x = (k as f64 - centre as f64) / sigma;
                (Vector3::new(1.0, x, x * x), (-0.5 * x * x).exp())
            };
            let normal: Matrix3<f64> = span.clone().map(powers).map(|(p, weight)| weight * p * p.transpose()).sum();
            match normal.try_inverse().filter(|_| sigma > 0.5 && span.len() > 3) {
                Some(inverse) => (span.start, span.map(powers).map(|(p, weight)| weight * (inverse * p).x).collect()),
                None => (centre, Arc::from([1.0])),
            }
        };
        // Away from the ends every sample has the same weights.
        let mut kernels: Vec<(usize, Arc<[f64]>)> = Vec::with_capacity(count);
        for centre in 0..count {
            let has_moved_on = |last: usize| {
                window(last, sigma, count).len() == window(centre, sigma, count).len()
                    && window(centre, sigma, count).start > 0
            };
            let last = kernels.last().filter(|_| has_moved_on(centre - 1));
            kernels.push(last.map_or_else(|| kernel(centre), |(start, weights)| (start + 1, Arc::clone(weights))));
        }
        Self { kernels }
    }

    pub fn apply<const N: usize>(&self, series: &[SVector<f64, N>]) -> Vec<SVector<f64, N>> {
        let sum =
            |(start, weights): &(usize, Arc<[f64]>)| weights.iter().zip(&series[*start..]).map(|(w, x)| *w * x).sum();
        self.kernels.iter().map(sum).collect()
    }
}

/// A kink counts as a glitch when it is this many times those around it.
pub const GLITCH_RATIO: f64 = 6.0;

/// How far sample `k` is from midway between its neighbours.
pub fn kink<const N: usize>(series: &[SVector<f64, N>], k: usize) -> f64 {
    (series[k] - (series[k - 1] + series[k + 1]) / 2.0).norm()
}

/// Replaces each sample that leaps out of line and straight back by the mean of its neighbours.
pub fn remove_spikes<const N: usize>(series: &mut [SVector<f64, N>]) {
    /// In metres, or in quaternion length (about 1.1°).
    const SMALLEST_SPIKE: f64 = 0.01;
    for k in 3..series.len().saturating_sub(3) {
        if kink(series, k) > SMALLEST_SPIKE.max(GLITCH_RATIO * kink(series, k - 2).max(kink(series, k + 2))) {
            series[k] = (series[k - 1] + series[k + 1]) / 2.0;
        }
    }
}

/// The speed at each sample of a path, by central differences.
pub fn speeds(path: &[Vector3<f64>], step: f64) -> Vec<f64> {
    let at = |k: usize| {
        let (before, after) = (k.saturating_sub(1), (k + 1).min(path.len() - 1));
        (path[after] - path[before]).norm() / (step * (after - before).max(1) as f64)
    };
    (0..path.len()).map(at).collect()
}

/// The value under which `share` of `values` lie, or 0 when there are none.
pub fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let rank = (share * (values.len() - 1) as f64).round() as usize;
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

/// The median of each coordinate.
pub fn median_point(points: impl IntoIterator<Item = Vector3<f64>>) -> Vector3<f64> {
    let points: Vec<Vector3<f64>> = points.into_iter().collect();
    Vector3::from_fn(|axis, _| median(points.iter().map(|point| point[axis])))
}

/// The root of the mean square, or 0 when there are no values.
pub fn rms(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0_usize), |(sum, count), x| (sum + x * x, count + 1));
    (sum / count.max(1) as f64).sqrt()
}

/// The greatest of `values` and 0.
pub fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

/// The ranges over which `flags` holds.
pub fn runs(flags: impl IntoIterator<Item = bool>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (k, _) in flags.into_iter().enumerate().filter(|(_, on)| *on) {
        match runs.last_mut() {
            Some(run) if run.end == k => run.end += 1,
            _ => runs.push(k..k + 1),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use nalgebra::Vector1;

    use super::*;

    #[test]
    fn smoothing_keeps_a_parabola_to_its_ends_and_drops_a_glitch() {
        let clean: Vec<_> = (0..40).map(|k| Vector1::new(0.1 * f64::from(k) - 0.0004 * f64::from(k * k))).collect();
        let mut glitched = clean.clone();
        glitched[17].x += 0.3;
        remove_spikes(&mut glitched);
        let smooth = Smoother::new(2.0, 40).apply(&glitched);
        assert!(greatest(smooth.iter().zip(&clean).map(|(a, b)| (a - b).norm())) < 1e-3);
    }
}
