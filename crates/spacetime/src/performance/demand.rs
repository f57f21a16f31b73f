//! How much more or less the edits ask of the body than the capture did, at each knot.

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::{Vec3, level};

use crate::knot::{Knot, PerInterval, PerKnot};
use crate::path_warp::PathWarp;
use crate::scenario::Scenario;
use crate::timeline::Timeline;

/// Seconds of Gaussian blur that take the rhythm of the steps out of the velocity.
const STEP_TIME: f64 = 0.2;
/// Seconds of Gaussian blur on the energy. It makes a body wind up before a jump, and follow through after it.
const ANTICIPATION_TIME: f64 = 0.45;
/// In m²/s² for the reference adult. It is added to both energies, so that a body that stands is asked for nothing.
const IDLE_ENERGY: f64 = 0.05;
/// The ratio of energies is held within this factor of 1.
const WIDEST_RATIO: f64 = 3.5;
/// In m²/s². Slower than the root of this, a body does not lean into a slope.
const SLOWEST_CLIMB: f64 = 0.05;

pub struct Demand<'a> {
    pub capture: &'a Capture,
    timeline: &'a Timeline,
    /// The scenario's effort. It fades to 0 toward a window's kept end.
    pub effort: PerKnot<f64>,
    /// The logarithm of the edited kinetic energy over the captured one.
    log_ratios: PerKnot<f64>,
    /// The rise that the edits add for each metre of travel.
    pub grades: PerKnot<f64>,
}

impl<'a> Demand<'a> {
    /// `path` is the captured centre of mass at the knots.
    pub fn new(
        capture: &'a Capture,
        scenario: &Scenario,
        timeline: &'a Timeline,
        warp: &PathWarp,
        path: &PerKnot<Vec3>,
    ) -> Self {
        let effort = path.keys().map(|knot| scenario.effort * (1.0 - timeline.seam_blend(capture, knot))).collect();
        let mut demand = Self { capture, timeline, effort, log_ratios: PerKnot::new(), grades: PerKnot::new() };
        let warped: PerKnot<Vec3> = path.iter().zip(&warp.body).map(|(point, shift)| shift.apply(point)).collect();
        let captured = demand.energies(path, &timeline.source_steps(), EARTH_GRAVITY);
        let edited = demand.energies(&warped, &timeline.planned_steps, scenario.environment.gravity);
        let idle = IDLE_ENERGY * capture.body.size();
        let log_ratio =
            |(was, is): (&f64, &f64)| ((is + idle) / (was + idle)).clamp(1.0 / WIDEST_RATIO, WIDEST_RATIO).ln();
        demand.log_ratios = captured.iter().zip(&edited).map(log_ratio).collect();

        let climb: PerKnot<Vec3> =
            path.iter().zip(&warped).map(|(was, is)| Vec3::new(is.x, is.y - was.y, is.z)).collect();
        let climb = demand.blur(&velocities(&climb, &timeline.planned_steps), ANTICIPATION_TIME);
        demand.grades =
            climb.iter().map(|v| v.y * level(v).norm() / (level(v).norm_squared() + SLOWEST_CLIMB)).collect();
        demand
    }

    /// The factor on an excursion that grows as this `power` of the energy.
    pub fn gain(&self, knot: Knot, power: f64) -> f64 {
        (self.effort[knot] * power * self.log_ratios[knot]).exp()
    }

    /// From 0 where the energy is the captured one, to 1 where it is plainly another.
    pub fn exertion(&self, knot: Knot) -> f64 {
        const PLAIN_LOG_RATIO: f64 = 0.4;
        const UNFELT_LOG_RATIO: f64 = 0.02;
        ((self.effort[knot] * self.log_ratios[knot].abs() - UNFELT_LOG_RATIO) / PLAIN_LOG_RATIO).clamp(0.0, 1.0)
    }

    pub fn knots(&self) -> impl Iterator<Item = Knot> + use<> {
        Knot::iter(Knot::FIRST..self.timeline.last_knot() + 1)
    }

    pub fn frame(&self, knot: Knot) -> usize {
        self.timeline.frame(knot).min(self.capture.clip.frames() - 1)
    }

    /// Twice the kinetic energy per kilogram, blurred. A flight has that of its lift-off throughout, which its length and its time
    /// give: `v² = (distance / T)² + (g T / 2)²`.
    fn energies(&self, path: &PerKnot<Vec3>, steps: &PerInterval<f64>, gravity: f64) -> Vec<f64> {
        let travel = self.blur(&velocities(path, steps), STEP_TIME);
        let mut energies: Vec<Vec3> =
            travel.iter().map(|velocity| level(velocity).norm_squared() * Vec3::x()).collect();
        for flight in self.flights() {
            let seconds: f64 = steps[flight.clone()].iter().sum();
            let speed = level(&(path[flight.end] - path[flight.start])).norm() / seconds;
            let energy = speed.powi(2) + (gravity * seconds / 2.0).powi(2);
            energies[flight.start.index()..=flight.end.index()].fill(energy * Vec3::x());
        }
        self.blur(&energies, ANTICIPATION_TIME).iter().map(|energy| energy.x).collect()
    }

    /// The knots of lift-off and landing of each flight.
    fn flights(&self) -> impl Iterator<Item = Range<Knot>> {
        let on_knots = |air: Range<usize>| self.timeline.knot(air.start.saturating_sub(1))..self.timeline.knot(air.end);
        self.capture.flights().into_iter().map(on_knots).filter(|knots| !knots.is_empty())
    }

    /// A Gaussian blur of a value at each knot, over `seconds` of the capture. In a loop it goes round.
    pub fn blur(&self, series: &[Vec3], seconds: f64) -> Vec<Vec3> {
        let sigma = seconds * (series.len() - 1) as f64 / self.capture.clip.duration();
        let Some(period) = self.period() else { return blur(series, sigma) };
        let margin = period * (1 + (4.0 * sigma) as usize / period);
        let repeated: Vec<Vec3> = series[..period].iter().cycle().take(series.len() + 2 * margin).copied().collect();
        blur(&repeated, sigma)[margin..margin + series.len()].to_vec()
    }

    /// What changes faster than `seconds` in the sum of `steps`, of which there is one for each interval.
    pub fn excursions(&self, steps: &[Vec3], seconds: f64) -> Vec<Vec3> {
        // A sum of rotations drifts, even round a loop.
        let whole = &steps[..self.period().unwrap_or(steps.len())];
        let drift = self.period().map_or(Vec3::zeros(), |period| whole.iter().sum::<Vec3>() / period as f64);
        let mut sums = vec![Vec3::zeros()];
        steps.iter().for_each(|step| sums.push(sums[sums.len() - 1] + step - drift));
        sums.iter().zip(self.blur(&sums, seconds)).map(|(sum, slow)| sum - slow).collect()
    }

    /// A loop's last two knots repeat its first two.
    fn period(&self) -> Option<usize> {
        self.capture.seams.cycle().map(|_| self.timeline.last_knot().index() - 1)
    }
}

/// At each knot, the velocity over the interval after it, or before the last.
fn velocities(path: &PerKnot<Vec3>, steps: &PerInterval<f64>) -> Vec<Vec3> {
    let over = |knot: Knot| (path[knot + 1] - path[knot]) / steps[knot];
    path.keys().map(|knot| over(knot.min(steps.next_key() - 1))).collect()
}
