//! Which of a file's axes points up.
//!
//! No one sign is enough. A body that stands still is as flat against a wall as a lying one is against the floor, a rest
//! pose need not stand along the motion's up, and a floor need not be at 0. So each axis is scored on all of them.

use std::f64::consts::FRAC_PI_4;

use super::UpAxis;
use crate::environment::EARTH_GRAVITY;
use crate::humanoid::Rig;
use crate::motion::AnimationClip;
use crate::motion::filter::{greatest, quantile};
use crate::motion::geometry::{Vec3, unit_or};
use crate::motion::parallel::each_frame;

// What each sign adds to an axis's score when it holds in full, roughly as the logarithm of the odds.
const RESTS_ON_A_PLANE: f64 = 1.5;
const PLANE_IS_AT_ZERO: f64 = 3.5;
const IS_BALANCED: f64 = 2.5;
const FALLS: f64 = 2.0;
const STANDS: f64 = 2.7;
const STANDS_AT_REST: f64 = 1.2;
/// In the order of [`UpAxis::NAMES`]. Nearly all files have y up, and nearly all others z.
const IS_CUSTOMARY: [f64; 6] = [0.0, 4.0, 3.0, 0.0, 0.0, 0.0];
/// Scores that differ by less than this do not tell two axes apart.
const DOUBT: f64 = 1.0;

const SAMPLED_FRAMES: usize = 200;

/// The body in one frame, in statures.
struct Sample {
    joints: Vec<Vec3>,
    centre: Vec3,
    /// The direction from the ankles to the shoulders.
    rise: Vec3,
    /// That of `centre`, as a multiple of Earth's gravity.
    acceleration: Vec3,
}

/// The up axis of `clip`: the `given` one, or else the one that its file has `stated`, or else the likeliest.
/// `stature` is in the file's unit.
pub(super) fn choose(
    clip: &AnimationClip,
    rig: &Rig,
    [stature, metres_per_unit]: [f64; 2],
    [given, stated]: [Option<UpAxis>; 2],
    warnings: &mut Vec<String>,
) -> UpAxis {
    let samples = samples(clip, rig, stature, metres_per_unit);
    let at_rest = unit_or(&rig.trunk(&clip.skeleton.at_rest()), Vec3::zeros());
    let scores = UpAxis::NAMES.map(|(_, axis)| score(axis, &samples, &at_rest));
    let mut ranked = UpAxis::NAMES.map(|(_, axis)| axis);
    ranked.sort_by(|a, b| scores[*b as usize].total_cmp(&scores[*a as usize]));
    let [best, second, ..] = ranked;
    let is_worse = |axis: UpAxis| scores[axis as usize] < scores[best as usize] - DOUBT;
    let likeliest = best.name();
    warnings.extend(match (given, stated) {
        (Some(axis), _) => (is_worse(axis) && given != stated)
            .then(|| format!("`up_axis` is {}, but the body moves as if {likeliest} were up", axis.name())),
        (None, Some(axis)) => is_worse(axis).then(|| {
            format!(
                "the file states that {} is up, but the body moves as if {likeliest} were; set `up_axis` if the file is wrong",
                axis.name()
            )
        }),
        (None, None) => (!is_worse(second)).then(|| {
            format!("{likeliest} is taken to be up, but {} fits nearly as well; set `up_axis`", second.name())
        }),
    });
    given.or(stated).unwrap_or(best)
}

fn samples(clip: &AnimationClip, rig: &Rig, stature: f64, metres_per_unit: f64) -> Vec<Sample> {
    /// Seconds to each side of a frame, over which its acceleration is measured.
    const REACH: f64 = 0.07;
    let reach = ((REACH / clip.frame_time).round() as usize).max(1);
    let world = |frame: usize| clip.skeleton.world(&clip.poses[frame]);
    let joints = rig.outline();
    let sample = |frame: usize| {
        let pose = world(frame);
        let at = |joint: usize| pose[joint].translation.vector;
        let centre = rig.rough_centre(&pose);
        let second_difference = if frame >= reach && reach < clip.frames() - frame {
            rig.rough_centre(&world(frame - reach)) + rig.rough_centre(&world(frame + reach)) - 2.0 * centre
        } else {
            Vec3::zeros()
        };
        Sample {
            joints: joints.iter().map(|&joint| at(joint) / stature).collect(),
            centre: centre / stature,
            rise: unit_or(&(0..2).map(|side| at(rig.arms[side].root) - at(rig.legs[side].end)).sum(), Vec3::zeros()),
            acceleration: second_difference * metres_per_unit
                / (reach as f64 * clip.frame_time).powi(2)
                / EARTH_GRAVITY,
        }
    };
    let stride = clip.frames().div_ceil(SAMPLED_FRAMES);
    each_frame(clip.frames().div_ceil(stride), |rank| sample(rank * stride))
}

fn score(axis: UpAxis, samples: &[Sample], at_rest: &Vec3) -> f64 {
    /// Statures above the floor within which the lowest joint rests on it.
    const RESTING: f64 = 0.04;
    /// A flight's acceleration is this near to gravity, as a share of it.
    const FLIGHT_DOUBT: f64 = 0.3;
    /// Flights in this share of the frames count in full.
    const ENOUGH_FLIGHT: f64 = 0.1;
    let up = axis.direction();
    let mean = |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / samples.len() as f64;
    let floor = quantile(samples.iter().map(|sample| sample.lowest(&up)), 0.1);
    // Over a floor at 0, the lowest joint is from 0.02 statures under it to 0.04 above it, and surely within 0.04 more.
    let is_at_zero = ((0.07 - (floor - 0.01).abs()) / 0.04).clamp(0.0, 1.0);
    let flight = mean(&|sample| f64::from((sample.acceleration + up).norm() < FLIGHT_DOUBT));
    RESTS_ON_A_PLANE * mean(&|sample| f64::from(sample.lowest(&up) < floor + RESTING))
        + PLANE_IS_AT_ZERO * is_at_zero
        + IS_BALANCED * mean(&|sample| sample.balance(&up))
        + FALLS * (flight / ENOUGH_FLIGHT).min(1.0)
        + STANDS * mean(&|sample| sample.rise.dot(&up)).max(0.0)
        + STANDS_AT_REST * at_rest.dot(&up).max(0.0)
        + IS_CUSTOMARY[axis as usize]
}

impl Sample {
    fn lowest(&self, up: &Vec3) -> f64 {
        self.joints.iter().map(|joint| joint.dot(up)).fold(f64::INFINITY, f64::min)
    }

    /// 1 when the centre of mass is over the lowest joints, falling to 0 as it leaves them.
    fn balance(&self, up: &Vec3) -> f64 {
        // Statures.
        const LOW: f64 = 0.06;
        const TOPPLING: f64 = 0.2;
        let ceiling = self.lowest(up) + LOW;
        let overhang = |eighth: u8| {
            let (sine, cosine) = (f64::from(eighth) * FRAC_PI_4).sin_cos();
            let outward = cosine * up.yzx() + sine * up.zxy();
            let low = self.joints.iter().filter(|joint| joint.dot(up) < ceiling);
            low.map(|joint| (self.centre - joint).dot(&outward)).fold(f64::INFINITY, f64::min)
        };
        (1.0 - greatest((0..8).map(overhang)) / TOPPLING).max(0.0)
    }
}
