//! A level floor that seems to tilt or to drift, as it does in a capture from video.
//!
//! The height of a planted foot is taken to be `slope · place + drift(time)`. The two can be told apart because a foot keeps
//! its place while it is planted: a slope shows only from one footprint to the next, and a drift within each. A real slope
//! or stair differs from a tilted world in that the body on it stays upright.

use std::ops::Range;

use nalgebra::{Matrix2, Matrix3, Vector2, Vector3, Vector4};

use super::{Flaw, FlawKind};
use crate::capture::treadmill;
use crate::environment::EARTH_GRAVITY;
use crate::humanoid::Rig;
use crate::motion::filter::{median, quantile, rms};
use crate::motion::geometry::{Quat, Transform, UP, Vec3};
use crate::motion::{AnimationClip, Pose};

/// Seconds between the poses that are measured.
const SAMPLE_TIME: f64 = 1.0 / 30.0;
/// Seconds. Slower changes of height are drift, and faster ones are steps.
const DRIFT_TIME: f64 = 0.4;
/// A planted foot is slower than this, in m/s for the reference adult.
const SLOW: f64 = 0.25;
/// As rise over run: 4°. A lesser slope may be an error of the measurement.
const LEAST_TILT: f64 = 0.07;
/// As rise over run. A steeper slope is a stair, and no camera's tilt.
const STEEPEST_TILT: f64 = 0.4;

/// What is known of the ground under a capture.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Ground {
    /// It is where the feet are.
    #[default]
    Captured,
    /// It is a level floor.
    Level,
}

impl Ground {
    pub const NAMES: [(&'static str, Self); 2] = [("captured", Self::Captured), ("level", Self::Level)];
}

/// A foot that is planted in one pose.
struct Plant {
    time: f64,
    side: usize,
    /// Of its ball.
    place: Vec3,
    /// The m/s at which it rises.
    creep: f64,
}

/// Some of a clip's poses in the world, evenly spaced, with the travel of one that is run in place.
struct FloorSurvey<'a> {
    rig: &'a Rig,
    world: Vec<Pose>,
    /// Seconds from one pose to the next.
    step: f64,
    size: f64,
    is_in_place: bool,
    plants: Vec<Plant>,
}

/// The tilt and the drift of `clip`, where they are plain and are no real slope or stair.
pub(super) fn doubts(clip: &AnimationClip, rig: &Rig, size: f64) -> Vec<Flaw> {
    /// Metres, for the reference adult.
    const LEAST_RISE: f64 = 0.1;
    /// The share of a slope by which the body must lean too, and of a drift by which planted feet must creep.
    const AGREEMENT: f64 = 0.5;
    let survey = FloorSurvey::new(clip, rig, size);
    // A cycle that is keyed in place has no floor but the one that its feet suggest.
    if survey.is_in_place {
        return Vec::new();
    }
    let (plants, slope) = (&survey.plants, survey.slope());
    let trends = survey.trends(|plant| Vector4::x() * plant.place.y);
    let heights = || trends.iter().map(|(height, _)| height.x);
    let range = quantile(heights(), 1.0) - quantile(heights(), 0.0);
    let is_uneven = range > LEAST_RISE * size;
    let rate = rms(trends.iter().map(|(_, rate)| rate.x));
    let creep = plants.iter().zip(&trends).map(|(plant, (_, rate))| plant.creep * rate.x).sum::<f64>();
    let drifts = is_uneven && creep > AGREEMENT * rate * rate * plants.len() as f64;

    // A body that does not travel may simply lean.
    let is_tilted = survey.heading().zip(survey.slope_by_lean()).is_some_and(|(heading, lean)| {
        let leans_along = |direction: Vector2<f64>| {
            let rise = slope.dot(&direction);
            rise.abs() > LEAST_TILT && lean.dot(&direction) / rise > AGREEMENT
        };
        is_uneven && leans_along(heading) || survey.goes_straight() && leans_along(Vector2::new(-heading.y, heading.x))
    });
    let kinds = [(is_tilted, FlawKind::Tilt(slope.norm().atan())), (drifts, FlawKind::Drift(range))];
    kinds.into_iter().filter(|(holds, _)| *holds).map(|(_, kind)| Flaw { kind, frames: 0..clip.frames() }).collect()
}

/// Takes out the tilt, and then the drift. The first planted foot stays where it is, unless the floor is tilted about the
/// origin.
pub(super) fn make_level(clip: &mut AnimationClip, rig: &Rig, size: f64) {
    /// Metres above a floor, for the reference adult, at which a planted foot's ball is found.
    const BALL_HEIGHTS: Range<f64> = -0.05..0.1;
    let survey = FloorSurvey::new(clip, rig, size);
    let Some(first) = survey.plants.first() else { return };
    let slope = survey.slope();
    let upright = Quat::rotation_between(&Vec3::new(-slope.x, 1.0, -slope.y), &UP).unwrap_or_default();
    let passes_the_origin = slope.norm() > LEAST_TILT && BALL_HEIGHTS.contains(&((upright * first.place).y / size));
    let motion =
        Transform::rotation_wrt_point(upright, if passes_the_origin { Vec3::zeros() } else { first.place }.into());
    for pose in &mut clip.poses {
        *pose = rig.moved(&clip.skeleton, pose, &motion);
    }

    let survey = FloorSurvey::new(clip, rig, size);
    let drift = survey.trends(|plant| Vector4::x() * plant.place.y);
    let Some((start, _)) = drift.first() else { return };
    let frame_time = clip.frame_time;
    rig.shift(clip, |frame| {
        let time = frame as f64 * frame_time;
        let after = survey.plants.partition_point(|plant| plant.time < time).min(drift.len() - 1);
        let before = after.saturating_sub(1);
        let [from, to] = [before, after].map(|plant| survey.plants[plant].time);
        let share = ((time - from) / (to - from).max(f64::EPSILON)).clamp(0.0, 1.0);
        (start.x - drift[before].0.lerp(&drift[after].0, share).x) * UP
    });
}

impl<'a> FloorSurvey<'a> {
    fn new(clip: &AnimationClip, rig: &'a Rig, size: f64) -> Self {
        let stride = ((SAMPLE_TIME / clip.frame_time).round() as usize).max(1);
        let step = stride as f64 * clip.frame_time;
        let mut world: Vec<Pose> = clip.poses.iter().step_by(stride).map(|pose| clip.skeleton.world(pose)).collect();
        let travel = treadmill::infer(rig, &world, step, size, None);
        for (index, pose) in world.iter_mut().enumerate() {
            pose.iter_mut().for_each(|joint| joint.translation.vector += index as f64 * step * travel);
        }
        let survey = Self { rig, world, step, size, is_in_place: travel != Vec3::zeros(), plants: Vec::new() };
        Self { plants: survey.find_plants(), ..survey }
    }

    fn at(&self, pose: usize, joint: usize) -> Vec3 {
        self.world[pose][joint].translation.vector
    }

    fn ball(&self, pose: usize, side: usize) -> Vec3 {
        self.at(pose, self.rig.legs[side].beyond[0].unwrap_or(self.rig.legs[side].end))
    }

    /// How far a foot is under its hip, as a share of the leg's length.
    fn extension(&self, pose: usize, side: usize) -> f64 {
        let leg = &self.rig.legs[side];
        (self.at(pose, leg.root) - self.at(pose, leg.end)).y / leg.length(&self.world[pose])
    }

    /// Whether a foot is further above the other than a tilt explains.
    fn is_raised(&self, pose: usize, side: usize) -> bool {
        /// Metres, for the reference adult.
        const DOUBT: f64 = 0.03;
        let gap = self.ball(pose, side) - self.ball(pose, 1 - side);
        gap.y > DOUBT * self.size + STEEPEST_TILT / 2.0 * gap.xz().norm()
    }

    /// The mean velocity along x and z, if the body walks or runs one way.
    fn gait(&self) -> Option<Vector2<f64>> {
        /// In m/s, for the reference adult.
        const SLOWEST_WALK: f64 = 0.4;
        let last = self.world.len() - 1;
        let velocity = (self.at(last, self.rig.pelvis) - self.at(0, self.rig.pelvis)).xz() / (last as f64 * self.step);
        (velocity.norm() > SLOWEST_WALK * self.size.sqrt()).then_some(velocity)
    }

    /// Whether the body walks or runs with no turn, into which it would lean.
    fn goes_straight(&self) -> bool {
        /// Radians between the first half of its path and the second.
        const SLIGHTEST_TURN: f64 = 0.15;
        let [first, middle, last] =
            [0, self.world.len() / 2, self.world.len() - 1].map(|pose| self.at(pose, self.rig.pelvis).xz());
        self.gait().is_some() && (middle - first).angle(&(last - middle)) < SLIGHTEST_TURN
    }

    /// The feet that are slow, low and under the body, in the order of time.
    fn find_plants(&self) -> Vec<Plant> {
        /// In a noisy capture, a planted foot may move at this multiple of the slower foot's usual speed.
        const TIMES_THE_USUAL: f64 = 1.5;
        /// The feet of a body that lies say little of the floor's height.
        const LEAST_EXTENSION: f64 = 0.4;
        let poses = 1..self.world.len().saturating_sub(1);
        let velocity =
            |pose: usize, side: usize| (self.ball(pose + 1, side) - self.ball(pose - 1, side)) / (2.0 * self.step);
        let usual = quantile(poses.clone().map(|pose| velocity(pose, 0).norm().min(velocity(pose, 1).norm())), 0.25);
        let slow = (SLOW * self.size.sqrt()).max(TIMES_THE_USUAL * usual);
        // A drift moves planted feet too.
        let velocities = poses.clone().flat_map(|pose| [velocity(pose, 0), velocity(pose, 1)]);
        let drift = median(velocities.filter(|velocity| velocity.xz().norm() < slow).map(|velocity| velocity.y)) * UP;
        // A foot is slow at the top of a jump too, but there the body falls.
        let falls = |pose: usize| {
            let near = [pose.saturating_sub(2), (pose + 2).min(self.world.len() - 1)];
            let [before, here, after] = [near[0], pose, near[1]].map(|pose| self.rig.rough_centre(&self.world[pose]).y);
            near[1] - near[0] == 4 && before - 2.0 * here + after < -0.7 * EARTH_GRAVITY * (2.0 * self.step).powi(2)
        };
        let is_planted = |&(pose, side): &(usize, usize)| {
            (velocity(pose, side) - drift).norm() < slow
                && !self.is_raised(pose, side)
                && self.extension(pose, side) > LEAST_EXTENSION
                && !falls(pose)
        };
        let plant = |(pose, side): (usize, usize)| Plant {
            time: pose as f64 * self.step,
            side,
            place: self.ball(pose, side),
            creep: velocity(pose, side).y,
        };
        poses.flat_map(|pose| [(pose, 0), (pose, 1)]).filter(is_planted).map(plant).collect()
    }

    /// The plants within `seconds` of `time`.
    fn around(&self, time: f64, seconds: f64) -> Range<usize> {
        let first_after = |time: f64| self.plants.partition_point(|plant| plant.time < time);
        first_after(time - seconds)..first_after(time + seconds)
    }

    /// At each plant, the value and the rate of the line that fits `values` around its time.
    fn trends(&self, values: impl Fn(&Plant) -> Vector4<f64>) -> Vec<(Vector4<f64>, Vector4<f64>)> {
        /// In s². It keeps the rate at 0 where the plants around are too close in time to show one.
        const DAMPING: f64 = 1e-3;
        let trend = |centre: &Plant| {
            let (mut moments, mut sums) = (Vector3::zeros(), [Vector4::zeros(); 2]);
            for plant in &self.plants[self.around(centre.time, 3.5 * DRIFT_TIME)] {
                let lag = plant.time - centre.time;
                let weight = (-0.5 * (lag / DRIFT_TIME).powi(2)).exp();
                moments += weight * Vector3::new(1.0, lag, lag * lag);
                sums = [sums[0] + weight * values(plant), sums[1] + weight * lag * values(plant)];
            }
            let (lag, mean) = (moments.y / moments.x, sums[0] / moments.x);
            let rate = (sums[1] / moments.x - lag * mean) / (moments.z / moments.x - lag * lag + DAMPING);
            (mean - lag * rate, rate)
        };
        self.plants.iter().map(trend).collect()
    }

    /// The direction along x and z from the first plant to the furthest, if the body travels.
    fn heading(&self) -> Option<Vector2<f64>> {
        /// Metres, for the reference adult.
        const LEAST_TRAVEL: f64 = 1.5;
        let first = self.plants.first()?.place;
        let ways = self.plants.iter().map(|plant| (plant.place - first).xz());
        ways.max_by(|a, b| a.norm().total_cmp(&b.norm()))?.try_normalize(LEAST_TRAVEL * self.size)
    }

    /// The floor's rise for each metre along x and z. Where the footprints do not show it, as across a straight walk, it is
    /// the one that makes the body upright.
    fn slope(&self) -> Vector2<f64> {
        // Standard deviations: of a planted foot's height and of the two feet's difference, in metres, and of a lean.
        const HEIGHT_NOISE: f64 = 0.01;
        const UNEVEN_FEET: f64 = 0.01;
        const LEAN_NOISE: f64 = 0.02;
        /// Seconds for which an error in a foot's height lasts.
        const NOISE_TIME: f64 = 0.2;
        const ROUNDS: usize = 20;
        let values = |plant: &Plant| Vector4::new(plant.place.x, plant.place.z, plant.side as f64, plant.place.y);
        let weight = (self.step / NOISE_TIME).min(1.0) / (HEIGHT_NOISE * self.size).powi(2);
        // A gait is symmetric from side to side, but how far it leans forward is its own.
        let heading = self.heading().unwrap_or_default();
        let across = Matrix2::identity() - heading * heading.transpose();
        let lean = across * self.slope_by_lean().unwrap_or_default();
        let mut normal = Matrix3::from_diagonal_element((UNEVEN_FEET * self.size).powi(-2));
        let prior = across / LEAN_NOISE.powi(2) + heading * heading.transpose() / STEEPEST_TILT.powi(2);
        normal.fixed_view_mut::<2, 2>(0, 0).copy_from(&prior);
        // Whatever a drift could explain is first taken out of both sides.
        let trends = self.trends(values);
        let rows: Vec<Vector4<f64>> =
            self.plants.iter().zip(trends).map(|(plant, (trend, _))| values(plant) - trend).collect();
        // Each round gives less weight to the plants that the last one missed, such as a foot on its toes.
        let refit = |last: Vector3<f64>, _| {
            let (mut left, mut right) = (normal, normal * lean.push(0.0));
            for row in &rows {
                let miss = (row.w - last.dot(&row.xyz())) / (HEIGHT_NOISE * self.size);
                let weight = weight / (1.0 + miss * miss);
                left += weight * row.xyz() * row.xyz().transpose();
                right += weight * row.w * row.xyz();
            }
            left.try_inverse().map_or(last, |inverse| inverse * right)
        };
        let slope = (0..ROUNDS).fold(lean.push(0.0), refit).xy();
        if slope.norm() < STEEPEST_TILT { slope } else { Vector2::zeros() }
    }

    /// The slope of the plane that is square to gravity, if the body is on its legs most of the time. A body gains no
    /// lasting spin, so `Σ r × (a + g up) = 0`, where `r` runs from the foot that bears it to its centre of mass, and `a` is
    /// that centre's acceleration. A frame of flight adds nothing to that sum, whichever foot is taken.
    fn slope_by_lean(&self) -> Option<Vector2<f64>> {
        /// With legs that are less extended, the body is crouching, sitting or lying.
        const STRIDING: f64 = 0.7;
        /// Outside a gait, only straight legs and an acceleration under these m/s² show how the body stands.
        const STANDING: f64 = 0.92;
        const CALM: f64 = 3.0;
        /// A faster gait bears more on the balls of the feet, and so seems to lean forward by this much for each m/s.
        const LEAN_BY_SPEED: f64 = 0.03;
        /// The share of the clip in which the body must be on its legs.
        const MOSTLY: f64 = 0.6;
        /// The mean centre of pressure, as a share of the way from the ankle to the ball.
        const PRESSURE: f64 = 0.55;
        /// Bodies differ by this much in how they stand, as rise over run.
        const POSTURE: f64 = 0.07;
        let gait = self.gait();
        let centre = |pose: usize| self.rig.rough_centre(&self.world[pose]);
        let (mut lever, mut moment, mut count) = (Vec3::zeros(), Vec3::zeros(), 0_usize);
        for pose in 1..self.world.len().saturating_sub(1) {
            let sole = |pose: usize, side: usize| {
                self.at(pose, self.rig.legs[side].end).lerp(&self.ball(pose, side), PRESSURE)
            };
            // The slower foot bears the body, and two still ones share it.
            let [left, right] = [0, 1].map(|side| {
                let speed = (sole(pose + 1, side) - sole(pose - 1, side)).norm() / (2.0 * self.step);
                if self.is_raised(pose, side) { 0.0 } else { (speed / self.size.sqrt()).max(SLOW).powi(-2) }
            });
            let share = right / (left + right);
            let extension = self.extension(pose, usize::from(share > 0.5));
            let acceleration = (centre(pose + 1) - 2.0 * centre(pose) + centre(pose - 1)) / self.step.powi(2);
            if gait.is_some() && extension > STRIDING || extension > STANDING && acceleration.norm() < CALM {
                let own = centre(pose) - sole(pose, 0).lerp(&sole(pose, 1), share);
                lever += own;
                moment += own.cross(&acceleration);
                count += 1;
            }
        }
        let up = lever.normalize() + lever.cross(&moment) / (EARTH_GRAVITY * lever.norm_squared());
        let slope = -up.xz() / up.y + LEAN_BY_SPEED * gait.unwrap_or_default();
        let is_known = count as f64 >= MOSTLY * (self.world.len() as f64 - 2.0) && slope.norm() < STEEPEST_TILT;
        is_known.then(|| if slope.norm() > POSTURE { slope } else { Vector2::zeros() })
    }
}
