//! The subject's size, from the feet: a planted foot stays where it is, and lies on the floor.
//!
//! The file has rotations and the pelvis's path, but no bone lengths. A point of a foot is linear in the lengths, so they
//! are a least-squares fit, with a usual adult as the prior. Which feet are planted depends on the fit, so it is repeated.

use ballon_core::motion::filter::{median, quantile};
use ballon_core::motion::geometry::{Quat, Vec3};
use nalgebra::{SMatrix, SVector};

use super::arrays::SmplMotion;
use super::skeleton::{ANKLE_HEIGHT, LEG, LEG_JOINTS, Proportions, STATURE, on_side};

/// The scale, the lift of the whole motion, and a correction to each of the leg's four offsets.
const UNKNOWNS: usize = 14;
const SCALE: usize = 0;
const LIFT: usize = 1;
const CORRECTIONS: usize = 2;
type Unknowns = SVector<f64, UNKNOWNS>;

// Standard deviations: of the prior, and then of the measurements. All but the scale's are in metres.
const SCALE_DEVIATION: f64 = 0.06;
const LIFT_DEVIATION: f64 = 0.025;
const CORRECTION_DEVIATION: f64 = 0.012;
const SLIP_DEVIATION: f64 = 0.004;
const HEIGHT_DEVIATION: f64 = 0.01;
/// The errors of one subject's steps are alike, so many steps count as no more than this many measurements.
const MOST_INDEPENDENT: f64 = 20.0;

/// Seconds. A foot's slip is measured over this time, which is shorter than a running stance.
const INTERVAL: f64 = 0.07;
const MOST_INTERVALS: usize = 3000;
const ROUNDS: usize = 8;

pub struct Fit {
    pub proportions: Proportions,
    /// Metres to add to every height, so that the planted soles are at 0.
    pub lift: f64,
}

/// A point whose position is `pelvis + jacobian × unknowns`.
#[derive(Clone, Copy)]
struct Point {
    pelvis: Vec3,
    jacobian: SMatrix<f64, 3, UNKNOWNS>,
}

impl Point {
    fn at(&self, unknowns: &Unknowns) -> Vec3 {
        self.pelvis + self.jacobian * unknowns
    }
}

/// A heel or a ball of a foot, over one interval.
struct Site {
    /// The sole under it, at the start.
    sole: Point,
    /// Its displacement.
    slip: Point,
    /// Whether the shank is upright enough for the foot to stand.
    is_under_knee: bool,
}

/// A measurement that `jacobian · unknowns + constant` is 0.
struct Row {
    jacobian: Unknowns,
    constant: f64,
    /// From 0 to 1: how sure it is that the foot is planted.
    weight: f64,
}

impl Row {
    fn new(point: &Point, axis: usize, weight: f64) -> Self {
        Self { jacobian: point.jacobian.row(axis).transpose(), constant: point.pelvis[axis], weight }
    }
}

pub fn fit(motion: &SmplMotion, rate: f64, expected_stature: f64) -> Fit {
    let span = ((INTERVAL * rate).round() as usize).max(1).min(motion.frames() - 1);
    let starts = (0..motion.frames() - span).step_by(motion.frames().div_ceil(MOST_INTERVALS));
    let intervals: Vec<Vec<Site>> = starts.map(|frame| sites(motion, frame, frame + span)).collect();
    let seconds = span as f64 / rate;

    let prior = Unknowns::ith(SCALE, expected_stature / STATURE);
    let mut deviations = Unknowns::repeat(CORRECTION_DEVIATION);
    deviations[SCALE] = SCALE_DEVIATION;
    deviations[LIFT] = LIFT_DEVIATION;
    let precision = SMatrix::from_diagonal(&deviations.map(|deviation| deviation.powi(-2)));
    let mut unknowns = prior;
    for _ in 0..ROUNDS {
        let mut normal = precision;
        let mut right = precision * prior;
        let slips = slip_rows(&intervals, &unknowns, seconds);
        let heights = height_rows(&intervals, &unknowns, seconds);
        for (rows, deviation, per_site) in [(slips, SLIP_DEVIATION, 3.0), (heights, HEIGHT_DEVIATION, 1.0)] {
            let count = rows.iter().map(|row| row.weight).sum::<f64>() / per_site;
            let share = (MOST_INDEPENDENT / count).min(1.0) / deviation.powi(2);
            for Row { jacobian, constant, weight } in rows {
                normal += share * weight * jacobian * jacobian.transpose();
                right -= share * weight * constant * jacobian;
            }
        }
        let solved = normal.cholesky().map(|factor| factor.solve(&right));
        // A fit that gives no person's size comes from a path that is not in metres, or not the subject's.
        unknowns = solved.filter(|solved| (0.5..1.5).contains(&solved[SCALE])).unwrap_or(unknowns);
    }
    let scale = unknowns[SCALE];
    let leg = std::array::from_fn(|bone| scale * LEG[bone] + unknowns.fixed_rows::<3>(CORRECTIONS + 3 * bone));
    Fit { proportions: Proportions { scale, leg }, lift: unknowns[LIFT] }
}

/// The heel and the ball of each foot, from the frame `first` to the frame `last`.
fn sites(motion: &SmplMotion, first: usize, last: usize) -> Vec<Site> {
    const LEAST_SHANK_SLOPE: f64 = 0.5;
    let mut sites = Vec::new();
    for side in 0..2 {
        let [before, after] = [first, last].map(|frame| leg_rotations(motion, frame, side));
        let is_under_knee = (before[2] * Vec3::y()).z > LEAST_SHANK_SLOPE;
        let starts = foot_points(motion.translation(first), &before, side);
        let ends = foot_points(motion.translation(last), &after, side);
        for (start, end) in starts.into_iter().zip(ends) {
            let slip = Point { pelvis: end.pelvis - start.pelvis, jacobian: end.jacobian - start.jacobian };
            sites.push(Site { sole: start, slip, is_under_knee });
        }
    }
    sites
}

/// The pelvis, the thigh, the shank and the foot in the world.
fn leg_rotations(motion: &SmplMotion, frame: usize, side: usize) -> [Quat; 4] {
    let mut rotations = [motion.rotation(frame, 0); 4];
    for (index, joint) in LEG_JOINTS.into_iter().enumerate() {
        rotations[index + 1] = rotations[index] * motion.rotation(frame, joint + side);
    }
    rotations
}

/// The sole under the heel, and under the joint at the ball.
fn foot_points(pelvis: Vec3, rotations: &[Quat; 4], side: usize) -> [Point; 2] {
    /// From the ankle to the part of the sole on which the heel lands.
    const HEEL: Vec3 = Vec3::new(0.0, -ANKLE_HEIGHT, -0.04);
    // The point that lies `beyond`, at a scale of 1, the end of the leg's first `bones`.
    let point = |bones: usize, beyond: Vec3| {
        let mut jacobian = SMatrix::<f64, 3, UNKNOWNS>::zeros();
        let mut reach = beyond;
        for (bone, rotation) in rotations.iter().enumerate().take(bones) {
            reach += rotation * on_side(side, LEG[bone]);
            for axis in 0..3 {
                jacobian.set_column(CORRECTIONS + 3 * bone + axis, &(rotation * on_side(side, Vec3::ith(axis, 1.0))));
            }
        }
        jacobian.set_column(SCALE, &reach);
        jacobian.set_column(LIFT, &Vec3::z());
        Point { pelvis, jacobian }
    };
    [point(3, rotations[3] * HEEL), point(4, -(ANKLE_HEIGHT + LEG[3].y) * Vec3::z())]
}

/// A site counts as planted if it moves much less than the pelvis. So a treadmill gives no rows, and nor does a body that
/// stands still, whose noise would be least with the shortest legs.
fn slip_rows(intervals: &[Vec<Site>], unknowns: &Unknowns, seconds: f64) -> Vec<Row> {
    /// Metres a second.
    const LEAST_PELVIS_SPEED: f64 = 0.2;
    const MOST_SLIP_RATIO: f64 = 0.3;
    let ratio = |site: &Site| site.slip.at(unknowns).norm() / site.slip.pelvis.norm();
    let planted: Vec<&Site> = (intervals.iter())
        .filter_map(|sites| sites.iter().min_by(|a, b| ratio(a).total_cmp(&ratio(b))))
        .filter(|site| site.slip.pelvis.norm() > LEAST_PELVIS_SPEED * seconds && ratio(site) < MOST_SLIP_RATIO)
        .collect();
    // Cauchy weights leave out the intervals in which a foot lands or lifts.
    let usual = median(planted.iter().map(|site| ratio(site))).max(0.01);
    let rows =
        |site: &Site| [0, 1, 2].map(|axis| Row::new(&site.slip, axis, 1.0 / (1.0 + (ratio(site) / usual).powi(2))));
    planted.into_iter().flat_map(rows).collect()
}

/// The soles that rest at the lowest level near the height 0. A sole further from 0 is on something else than the floor.
fn height_rows(intervals: &[Vec<Site>], unknowns: &Unknowns, seconds: f64) -> Vec<Row> {
    /// Metres. The legs of the shortest and the tallest adults differ from the mean by less.
    const FURTHEST_FROM_FLOOR: f64 = 0.18;
    const LEVEL_THICKNESS: f64 = 0.025;
    /// Metres a second.
    const MOST_VERTICAL_SPEED: f64 = 0.25;
    let height = |site: &Site| site.sole.at(unknowns).z;
    let resting: Vec<&Site> = (intervals.iter())
        .filter_map(|sites| sites.iter().min_by(|a, b| height(a).total_cmp(&height(b))))
        .filter(|site| site.is_under_knee && site.slip.at(unknowns).z.abs() <= MOST_VERTICAL_SPEED * seconds)
        .filter(|site| height(site).abs() < FURTHEST_FROM_FLOOR)
        .collect();
    let level = quantile(resting.iter().map(|site| height(site)), 0.25);
    let on_floor = resting.into_iter().filter(|site| (height(site) - level).abs() < LEVEL_THICKNESS);
    on_floor.map(|site| Row::new(&site.sole, 2, 1.0)).collect()
}
