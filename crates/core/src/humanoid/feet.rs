//! The floor, and the heel, ball and toe tip of each foot, measured in the frames where it stands flat.

use super::axes::mean_direction;
use super::rig::{Limb, Rig, between};
use crate::model::{Sole, SolePoint};
use crate::motion::filter::{median, median_point, quantile, speeds};
use crate::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, basis, localise, transform, turn, unit_or};
use crate::motion::{AnimationClip, Pose, Skeleton};

// Metres, for the reference adult.
const ANKLE_HEIGHT: f64 = 0.068;
const HEEL_BEHIND_ANKLE: f64 = 0.05;
/// The heel's point lies inside the foot, at about the height of the ball's joint, where the round heel has its centre.
const HEEL_BELOW_ANKLE: f64 = 0.03;
const BALL_AHEAD_OF_ANKLE: f64 = 0.135;
const TIP_AHEAD_OF_ANKLE: f64 = 0.195;
const HALF_WIDTH: f64 = 0.04;
const PAD: f64 = 0.04;
/// Captured feet hover and sink by this much, so a floor found this near to 0 is taken to be at 0.
const FLOOR_DOUBT: f64 = 0.05;
/// A foot that stands further under the floor than this is on lower ground.
pub(crate) const DEEPEST_SINKING: f64 = 0.15;
/// One ankle may stand this much higher than the other. Any excess is taken for hovering.
const UNEVEN_ANKLES: f64 = 0.012;
/// A knee is at least this far above a foot that stands. In a kneel or a plank it is not.
const LEAST_KNEE_RISE: f64 = 0.2;
/// The height of the lowest joint of a body that rests on the floor.
const RESTING_JOINT_HEIGHT: f64 = 0.04;

// Radians of slope from ankle to ball in a flat foot: the range among rigs, and how far a capture strays from its own.
const SHALLOWEST_INSTEP: f64 = 0.25;
const STEEPEST_INSTEP: f64 = 0.65;
const INSTEP_DOUBT: f64 = 0.17;

pub(crate) struct Feet {
    pub soles: [Sole; 2],
    pub floor: f64,
}

/// Measures both feet, and records the axes of their joints in `axes`.
pub(crate) fn infer(
    clip: &AnimationClip,
    world: &[Pose],
    rig: &Rig,
    size: f64,
    floor: Option<f64>,
    axes: &mut [Quat],
) -> Feet {
    let seen = [0, 1].map(|side| flat_poses(world, clip.frame_time, rig, side, size));
    let floor = floor.or_else(|| hangs_throughout(world, rig, size).then_some(0.0));
    let floor = floor.or_else(|| seen.iter().all(Vec::is_empty).then(|| floor_under_joints(world, rig, size)));
    // A foot that never stands is measured as if it stood beside the other or, failing that, on the floor.
    let ankles = (0..2).flat_map(|side| seen[side].iter().map(move |pose| pose[rig.legs[side].end].translation.y));
    let ankle_level = ankles.reduce(f64::min).unwrap_or(floor.unwrap_or_default() + ANKLE_HEIGHT * size);
    let stand = |leg: &Limb| stood(&clip.skeleton, world, leg, axes, ankle_level);
    let posed = [0, 1].map(|side| seen[side].is_empty().then(|| stand(&rig.legs[side])));
    let flat = [0, 1].map(|side| posed[side].as_ref().map_or(seen[side].clone(), |pose| vec![pose]));
    let heights = [0, 1].map(|side| {
        let leg = &rig.legs[side];
        let seen = foot_axes(&flat[side], leg, axes[leg.middle], size);
        // A foot that is steeper than its rig allows was never flat, so it is rotated down about its ball.
        let ball = instep(&flat[side], leg).map_or(FORWARD, |ball| seen.inverse() * ball);
        let excess = ((-ball.y).atan2(ball.z) - steepest_instep(clip, leg)).max(0.0) * f64::from(is_drawn(&ball, size));
        axes[leg.end] = seen * turn(&LEFT, excess);
        let lowered = (turn(&LEFT, -excess) * ball).y - ball.y;
        flat[side].iter().map(|pose| pose[leg.end].translation.y - lowered).collect::<Vec<f64>>()
    });
    // If half of the flat poses put the floor at 0, those that are a little under it are ignored.
    let at_zero = |height: &f64| (height / size - ANKLE_HEIGHT).abs() < FLOOR_DOUBT / 2.0;
    let is_sunk = |height: &f64| (FLOOR_DOUBT / 2.0..DEEPEST_SINKING).contains(&(ANKLE_HEIGHT - height / size));
    let trusts_zero =
        2 * heights.iter().flatten().filter(|height| at_zero(height)).count() >= heights[0].len() + heights[1].len();
    let heights =
        heights.map(|own| own.into_iter().filter(|height| !(trusts_zero && is_sunk(height))).collect::<Vec<f64>>());
    let lowest = quantile(heights.concat(), 0.1);
    let on_floor = |heights: &[f64]| -> Vec<f64> {
        heights.iter().copied().filter(|height| *height < lowest + FLOOR_DOUBT * size).collect()
    };
    let ankle_level = median(on_floor(&heights.concat()));
    let floor = floor.unwrap_or_else(|| {
        let found = ankle_level - ANKLE_HEIGHT * size;
        if found.abs() < FLOOR_DOUBT * size { 0.0 } else { found }
    });
    let levels = heights.map(|own| Some(on_floor(&own)).filter(|own| !own.is_empty()).map_or(ankle_level, median));
    let soles = [0, 1].map(|side| {
        let found = levels[side].min(levels[1 - side] + UNEVEN_ANKLES * size) - floor;
        // If the user's floor is far from the feet, the ankle gets the standard height.
        let believable = (found - ANKLE_HEIGHT * size).abs() < 2.0 * FLOOR_DOUBT * size;
        sole(clip, &flat[side], &rig.legs[side], if believable { found } else { ANKLE_HEIGHT * size }, size, axes)
    });
    Feet { soles, floor }
}

/// Whether a joint at `ball`, in the foot's axes, is far enough ahead of the ankle to be the ball of the foot.
fn is_drawn(ball: &Vec3, size: f64) -> bool {
    ball.z > 0.3 * BALL_AHEAD_OF_ANKLE * size
}

/// The most that a flat foot can slope from ankle to ball. Most rigs rest with flat feet under straight legs.
fn steepest_instep(clip: &AnimationClip, leg: &Limb) -> f64 {
    let bone = |from: usize, to: usize| {
        let chain = clip.skeleton.chain(from, to);
        unit_or(&chain[1..].iter().map(|&joint| clip.skeleton.joints[joint].offset).sum(), UP)
    };
    let at_rest = leg.beyond[0].map(|ball| bone(leg.middle, leg.end).dot(&bone(leg.end, ball)).clamp(0.0, 1.0).asin());
    at_rest.map_or(STEEPEST_INSTEP, |slope| (slope.max(SHALLOWEST_INSTEP) + INSTEP_DOUBT).min(STEEPEST_INSTEP))
}

/// The poses in which an ankle is at its stillest while under its knee and no higher than the other: the middle of its stances.
fn flat_poses<'a>(world: &'a [Pose], frame_time: f64, rig: &Rig, side: usize, size: f64) -> Vec<&'a Pose> {
    const STILLEST_SHARE: f64 = 0.15;
    const SPEED_NOISE: f64 = 0.04;
    let (ankle, other) = (rig.legs[side].end, rig.legs[1 - side].end);
    let speed = speeds(&world.iter().map(|pose| pose[ankle].translation.vector).collect::<Vec<_>>(), frame_time);
    let above = |frame: usize| between(&world[frame], other, ankle).y;
    let low_enough = quantile((0..world.len()).map(above), 0.0).max(0.0) + FLOOR_DOUBT * size;
    let is_under_knee = |frame: usize| between(&world[frame], ankle, rig.legs[side].middle).y > LEAST_KNEE_RISE * size;
    let low: Vec<usize> =
        (0..world.len()).filter(|&frame| above(frame) <= low_enough && is_under_knee(frame)).collect();
    let slow = quantile(low.iter().map(|&frame| speed[frame]), STILLEST_SHARE) + SPEED_NOISE;
    low.into_iter().filter(|&frame| speed[frame] <= slow).map(|frame| &world[frame]).collect()
}

/// Whether the arms always reach up, and the feet are well above the height 0. Such feet say nothing of the floor.
fn hangs_throughout(world: &[Pose], rig: &Rig, size: f64) -> bool {
    let is_raised = |pose: &Pose, leg: &Limb| pose[leg.end].translation.y > (ANKLE_HEIGHT + DEEPEST_SINKING) * size;
    world.iter().all(|pose| rig.reaches_up(pose) && rig.legs.iter().all(|leg| is_raised(pose, leg)))
}

/// The floor under a body that never stands.
fn floor_under_joints(world: &[Pose], rig: &Rig, size: f64) -> f64 {
    let limbs = rig.legs.iter().chain(&rig.arms);
    let joints: Vec<usize> = limbs.flat_map(|limb| [limb.root, limb.middle, limb.end]).collect();
    let lowest = |pose: &Pose| joints.iter().map(|&joint| pose[joint].translation.y).fold(f64::INFINITY, f64::min);
    let found = median(world.iter().map(lowest)) - RESTING_JOINT_HEIGHT * size;
    if found.abs() < 2.0 * FLOOR_DOUBT * size { 0.0 } else { found }
}

/// The first pose with straight toes, moved as one piece so that the foot of `leg` lies flat with its ankle at the height `ankle_level`. The foot's
/// left is the knee's hinge. Its instep is given the usual slope or, if the rig has none, its ankle the mean angle.
fn stood(skeleton: &Skeleton, world: &[Pose], leg: &Limb, axes: &[Quat], ankle_level: f64) -> Pose {
    const USUAL_INSTEP: f64 = 0.4;
    let of_shank = |direction: Vec3| {
        mean_direction(world, leg.end, |pose| pose[leg.middle].rotation * axes[leg.middle] * direction)
    };
    let left = unit_or(&of_shank(LEFT), LEFT);
    let instep = leg.beyond[0].map(|ball| mean_direction(world, leg.end, |pose| between(pose, leg.end, ball)));
    let up = instep
        .and_then(|instep| instep.cross(&left).try_normalize(1e-6))
        .map_or(of_shank(UP), |square| turn(&left, -USUAL_INSTEP) * square);
    let flat = transform(ankle_level * UP, basis(&left, &up).inverse());
    let motion = flat * world[0][leg.end].inverse();
    let mut local = skeleton.local(&world[0]);
    leg.beyond[0].into_iter().for_each(|toes| local[toes].rotation = Quat::identity());
    skeleton.world(&local).iter().map(|joint| motion * joint).collect()
}

/// From the ankle to the ball in the ankle's frame, if the rig has a joint there.
fn instep(flat: &[&Pose], leg: &Limb) -> Option<Vec3> {
    leg.beyond[0]
        .map(|ball| median_point(flat.iter().map(|pose| localise(&pose[leg.end], &pose[ball].translation.vector))))
}

fn foot_axes(flat: &[&Pose], leg: &Limb, shank_axes: Quat, size: f64) -> Quat {
    let seen = |direction: &dyn Fn(&Pose) -> Vec3| {
        median_point(flat.iter().map(|pose| pose[leg.end].rotation.inverse() * direction(pose)))
    };
    let up = unit_or(&seen(&|_| UP), UP);
    match instep(flat, leg).filter(|ball| is_drawn(&(up.cross(ball).norm() * FORWARD), size)) {
        Some(ball) => basis(&up.cross(&ball), &up),
        None => basis(&seen(&|pose| pose[leg.middle].rotation * shank_axes * LEFT), &up),
    }
}

fn sole(clip: &AnimationClip, flat: &[&Pose], leg: &Limb, ankle_height: f64, size: f64, axes: &mut [Quat]) -> Sole {
    let foot = axes[leg.end];
    let drawn = instep(flat, leg).map(|ball| foot.inverse() * ball).filter(|ball| is_drawn(ball, size));
    let depth = ankle_height.clamp(0.0, ANKLE_HEIGHT * size);
    let ball = drawn.unwrap_or(Vec3::new(0.0, -depth, BALL_AHEAD_OF_ANKLE * size));
    let ankle = Vec3::new(-ball.x, ankle_height, -ball.z);
    let on_foot = |offset: Vec3| SolePoint { parent: leg.end, local: foot * offset, axes: foot, flat: ankle + offset };

    let toe = match leg.beyond {
        [Some(joint), tip] if drawn.is_some() && !clip.skeleton.joints[joint].rotation_axes().is_empty() => {
            let drawn_tip = tip
                .map(|tip| median_point(flat.iter().map(|pose| localise(&pose[joint], &pose[tip].translation.vector))));
            let in_toe = |direction: &Vec3| {
                median_point(
                    flat.iter().map(|pose| pose[joint].rotation.inverse() * pose[leg.end].rotation * foot * direction),
                )
            };
            axes[joint] = basis(&in_toe(&LEFT), &in_toe(&UP));
            // A scene's last bone has no length, and some end sites point anywhere. Such toes get the usual tip.
            let usual = (TIP_AHEAD_OF_ANKLE - BALL_AHEAD_OF_ANKLE) * size * FORWARD;
            let points_ahead = |tip: &Vec3| tip.dot(&(axes[joint] * FORWARD)) > 0.5 * tip.norm();
            let local = drawn_tip.filter(points_ahead).unwrap_or(axes[joint] * usual);
            let reach = axes[joint].inverse() * local;
            Some(SolePoint { parent: joint, local, axes: axes[joint], flat: ankle + ball + reach })
        }
        _ => None,
    };
    Sole {
        heel: on_foot(Vec3::new(0.0, -depth.min(HEEL_BELOW_ANKLE * size), -HEEL_BEHIND_ANKLE * size)),
        ball: on_foot(ball),
        toe,
        toe_length: toe.map_or((TIP_AHEAD_OF_ANKLE * size - ball.z).max(0.0), |toe| toe.flat.z),
        half_width: HALF_WIDTH * size,
        pad: PAD * size,
    }
}

/// A hand on the ground, as a square pad under the wrist. Rigs differ too much for a hand's shape to be measured.
pub fn palm(arm: &Limb, world: &[Transform], size: f64) -> Sole {
    const WRIST_HEIGHT: f64 = 0.05;
    const HALF_PALM: f64 = 0.06;
    let local = localise(&world[arm.middle], &world[arm.end].translation.vector);
    let wrist = SolePoint { parent: arm.middle, local, axes: Quat::identity(), flat: WRIST_HEIGHT * size * UP };
    let half = HALF_PALM * size;
    Sole { heel: wrist, ball: wrist, toe: None, toe_length: half, half_width: half, pad: half }
}
