//! The ground reaction force as a force plate would have measured it, from a motion that is known only roughly.
//!
//! Mass × acceleration multiplies a millimetre of error into a tenth of the body's weight. So the centre of mass's path is
//! corrected by as little as makes the force vanish in flight and change smoothly. The horizontal force is smoothed as its
//! ratio to the vertical one, since a leg pushes along its own length. The cleaner the clip, the less is smoothed.

use std::ops::{ControlFlow, Range};

use ballon_core::contact::{ContactPoint, FitWeights};
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::momentum::{WrenchVector, wrench};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::{blur, median, rms, runs};
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::parallel::each_frame;
use ballon_solver::{Program, QpSolver, Renumbering, RowKind, Rows, SolverSettings, Split};

use super::{GroundReactions, Measurement};

// Seconds over which a noisy clip's force is smoothed.
const VERTICAL_TIME: f64 = 0.024;
const LEVEL_TIME: f64 = 0.03;
const TORQUE_TIME: f64 = 0.025;
/// It replaces `VERTICAL_TIME` near a hard landing, and near the clip's ends.
const IMPACT_TIME: f64 = 0.011;
/// The downward speed in m/s at which a landing is hard.
const HARD_LANDING: f64 = 1.8;
/// Seconds from a landing over which the shorter smoothing fades out.
const IMPACT_REACH: f64 = 0.1;
/// Noise of this share of the body's weight gets all of the smoothing.
const FULL_NOISE: f64 = 0.01;
/// Body weights added to the vertical force before dividing by it.
const LEAST_FORCE: f64 = 0.05;
/// A body weight in flight costs as much as this many metres of correction.
const FLIGHT_WEIGHT: f64 = 1.0;
/// The weights for a clip with full noise. A cleaner one lies between these and [`FitWeights::STRICT`].
const NOISY: FitWeights = FitWeights { moment_arm: 2.5, regularisation: 0.025 };

/// One axis of the force, in body weights, as a program whose unknowns are the path's corrections in millimetres.
struct ForceSmoothing<'a> {
    raw: &'a [f64],
    /// The force that a millimetre of second difference makes.
    gain: f64,
    flying: &'a [bool],
    /// The force is divided by this before it is smoothed.
    scales: &'a [f64],
    /// For each interval, the weight on the change of that ratio, in millimetres of correction for a change of 1.
    stiffness: Vec<f64>,
}

impl ForceSmoothing<'_> {
    fn force(&self, x: &[f64], frame: usize) -> f64 {
        let k = frame.clamp(1, x.len() - 2);
        self.raw[k] + self.gain * (x[k - 1] - 2.0 * x[k] + x[k + 1])
    }

    fn solve(&self) -> Vec<f64> {
        let settings = SolverSettings {
            qp: QpSolver::Banded,
            tolerance: 1.0,
            min_relative_reduction: 1e-6,
            max_iterations: 3,
            deadline: None,
        };
        let x =
            ballon_solver::solve(self, vec![0.0; self.raw.len()], None, &settings, &|_, _| ControlFlow::Continue(())).x;
        (0..x.len()).map(|frame| self.force(&x, frame)).collect()
    }
}

impl Program for ForceSmoothing<'_> {
    type Point = ();

    /// All unknowns are in the first half, as the program is too small to gain from a second thread.
    fn split(&self) -> Split {
        Split {
            own: [(0..self.raw.len()).collect(), Vec::new()],
            shared: Vec::new(),
            numbering: Renumbering::default(),
        }
    }

    fn evaluate(&self, x: &[f64], (): &(), half: usize, rows: &mut Rows) {
        let jacobian = |k: usize, factor: f64| {
            [(k - 1, 1.0), (k, -2.0), (k + 1, 1.0)].map(|(k, stencil)| (k, factor * self.gain * stencil))
        };
        if half != 0 {
            return;
        }
        for k in 0..x.len() {
            rows.push(RowKind::Cost, x[k], [(k, 1.0)]);
            if k == 0 || k + 1 == x.len() {
                continue;
            }
            if self.flying[k] {
                rows.push(RowKind::Cost, 1e3 * FLIGHT_WEIGHT * self.force(x, k), jacobian(k, 1e3 * FLIGHT_WEIGHT));
            }
            if k + 2 < x.len() {
                let [here, next] = [k, k + 1].map(|near| self.stiffness[k] / self.scales[near]);
                rows.push(
                    RowKind::Cost,
                    next * self.force(x, k + 1) - here * self.force(x, k),
                    jacobian(k, -here).into_iter().chain(jacobian(k + 1, next)),
                );
            }
        }
    }
}

impl Measurement<'_> {
    /// The estimate in each frame, on the `corners` that touch in it.
    pub(super) fn estimate(&self, corners: &[Vec<ContactPoint>]) -> Vec<GroundReactions> {
        let raw: Vec<Vec3> = self.required.iter().map(|required| required.xyz() / self.weight()).collect();
        // An airborne interval in which the body does not fall is not a flight. Forcing it to be one would distort the whole path.
        let is_flight = |air: &Range<usize>| {
            let held = |frames: Range<usize>| frames.filter(|&frame| self.is_held_up(frame)).count();
            let inner = air.start + self.margin()..air.end.saturating_sub(self.margin());
            2 * held(air.clone()) <= air.len() && held(inner) <= self.margin()
        };
        let flights: Vec<Range<usize>> =
            runs(corners.iter().map(Vec::is_empty)).into_iter().filter(is_flight).collect();
        let noise = (noise(&raw, &flights) / FULL_NOISE).min(1.0);
        let totals = self.totals(&raw, &flights, noise);

        let about_centre =
            |(required, centre): (&WrenchVector, &Vec3)| required.fixed_rows::<3>(3) - centre.cross(&required.xyz());
        let torques: Vec<Vec3> = self.required.iter().zip(&self.centres_of_mass).map(about_centre).collect();
        let torques = blur(&torques, (noise.cbrt() * TORQUE_TIME / self.frame_time).max(0.1));
        let strict = FitWeights::STRICT;
        let at = |frame: usize| {
            let force = self.weight() * totals[frame];
            let centre = &self.centres_of_mass[frame];
            let weights = FitWeights {
                moment_arm: strict.moment_arm + noise * (NOISY.moment_arm - strict.moment_arm),
                regularisation: strict.regularisation + noise * (NOISY.regularisation - strict.regularisation),
            };
            self.reactions(&corners[frame], &wrench(&force, &(torques[frame] + centre.cross(&force))), frame, &weights)
        };
        each_frame(self.world.len(), at)
    }

    /// The smoothed total force in body weights. `noise` is from 0 to 1.
    fn totals(&self, raw: &[Vec3], flights: &[Range<usize>], noise: f64) -> Vec<Vec3> {
        let count = raw.len();
        let step = self.frame_time;
        let mut flying = vec![false; count];
        let mut sharpness = vec![0.0_f64; count];
        let falls = flights.iter().filter(|air| air.end < count).map(|air| {
            (air.end, (self.centres_of_mass[air.end - 1].y - self.centres_of_mass[air.end].y) / step / HARD_LANDING)
        });
        for (frame, hardness) in falls.chain([(0, 1.0), (count - 1, 1.0)]) {
            let reach = (2.0 * IMPACT_REACH / step) as usize;
            for (near, sharpness) in
                sharpness.iter_mut().enumerate().take(frame + reach + 1).skip(frame.saturating_sub(reach))
            {
                let nearness = (-(near.abs_diff(frame) as f64 * step / IMPACT_REACH).powi(2)).exp();
                *sharpness = sharpness.max(nearness * smoothstep(2.0 * hardness - 1.0));
            }
        }
        flights.iter().for_each(|air| flying[air.clone()].fill(true));
        let stiffness = |seconds: f64| noise * 1e3 * EARTH_GRAVITY * seconds.powi(3) / step;
        let smooth = |axis: usize, scales: &[f64], stiffness: Vec<f64>| {
            let raw: Vec<f64> = raw.iter().map(|force| force[axis]).collect();
            ForceSmoothing { raw: &raw, gain: 1e-3 / (EARTH_GRAVITY * step * step), flying: &flying, scales, stiffness }
                .solve()
        };
        let times = sharpness.iter().map(|sharpness| VERTICAL_TIME + sharpness * (IMPACT_TIME - VERTICAL_TIME));
        let up = smooth(1, &vec![1.0; count], times.map(stiffness).collect());
        let scales: Vec<f64> = up.iter().map(|force| force.max(0.0) + LEAST_FORCE).collect();
        let level: Vec<f64> =
            scales.windows(2).map(|pair| stiffness(LEVEL_TIME) * (pair[0] * pair[1]).powf(0.25)).collect();
        let [left, forward] = [0, 2].map(|axis| smooth(axis, &scales, level.clone()));
        (0..count).map(|frame| Vec3::new(left[frame], up[frame].max(0.0), forward[frame])).collect()
    }
}

/// In body weights: the jitter from frame to frame, or the RMS force in flight if that is more.
fn noise(raw: &[Vec3], flights: &[Range<usize>]) -> f64 {
    let jitter = median(raw.windows(5).map(|f| (f[0] - 4.0 * f[1] + 6.0 * f[2] - 4.0 * f[3] + f[4]).norm() / 8.0));
    jitter.max(rms(flights
        .iter()
        .flat_map(|air| air.start + 2..air.end.saturating_sub(2))
        .map(|frame| raw[frame].norm())))
}
