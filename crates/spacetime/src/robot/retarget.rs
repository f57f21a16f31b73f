//! A capture on a robot: each frame's tasks, and the poses that meet them.

use std::ops::Range;

use ballon_core::capture::{Capture, NOISE_TIME, Space, Stage};
use ballon_core::contact::{BodyContact, Footprint, Plane, Surface};
use ballon_core::humanoid::{BodySite, Humanoid, Mechanism, Rig, RobotHinge, Side};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::{blur, greatest, median, quantile};
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, level, place, transform, turn, unit_or};
use ballon_core::motion::{AnimationClip, Pose, Skeleton};

use super::build::Build;
use super::feet::FootMap;
use super::inverse_kinematics::{Configuration, InverseKinematics, Task};
use crate::weights::retarget as weights;

/// Radians by which a knee is bent when the leg reaches furthest. A straight one could not answer the solver.
const LEAST_KNEE_BEND: f64 = 0.3;
/// Seconds for which the hips stay low before and after they must, and the Gaussian blur on that.
const CROUCH_HOLD: f64 = 0.12;
const CROUCH_BLUR: f64 = 0.08;
/// In leg lengths.
const DEEPEST_CROUCH: f64 = 0.25;
/// Seconds of Gaussian blur that take the hips' swing out of the heading.
const HEADING_BLUR: f64 = 0.2;
/// In leg lengths: the least sideways distance between ankles that are passing each other.
const PASSING_WIDTH: f64 = 0.17;
/// In leg lengths: the fore-and-aft distance within which they count as passing.
const PASSING_LENGTH: f64 = 0.5;
/// Seconds for which the feet stay that far apart before and after they must.
const WIDTH_HOLD: f64 = 0.5;
/// Radians. A greater lasting tilt of the pelvis, the chest or the trunk is the actor's, and not the rig's.
const MOST_RIG_TILT: f64 = 0.35;
/// Seconds over which a sole is drawn to the orientation that it has in a footprint, before and after it.
const SOLE_EASE: f64 = 0.1;
/// Seconds over which a hand is drawn to its handprint, before and after it.
const HAND_EASE: f64 = 0.25;

/// `capture` on the robot `body`, whose skeleton is that of `rest`. With `is_similar`, time scales with the square root of the leg
/// length, which keeps the forces in body weights.
pub fn retarget_to_robot(
    capture: &Capture,
    body: &Humanoid,
    robot: &Mechanism,
    rest: &AnimationClip,
    is_similar: bool,
) -> Capture {
    let (person, world) = (&capture.body, capture.smooth.world());
    let build = Build::new(body, robot, &rest.skeleton);
    let person_leg = median(world.iter().map(|pose| person.rig.legs.iter().map(|leg| leg.length(pose)).sum::<f64>()));
    let scale = build.leg_length() / (person_leg / 2.0);
    let pace = if is_similar { scale.sqrt() } else { 1.0 };
    let frame_time = pace * capture.clip.frame_time;

    let widening = widening(capture, &world, &build, scale);
    let map = FootMap { capture, world: &world, robot: body, scale, widening, frame_time };
    let loads = map.loads();
    let prints = capture.footprints.iter().filter(|print| robot.has_arms || !print.limb.is_hand());
    let footprints: Vec<Footprint> = prints.map(|print| map.footprint(print, &loads)).collect();

    let feet = Side::BOTH.map(|side| map.path(side, &footprints));
    let targets = Targets {
        hips: hips_path(&map, &build, &feet),
        chest: carriage(&map, person.rig.chest()),
        map: &map,
        build: &build,
        feet,
        footprints: &footprints,
    };
    // The inverse kinematics has a kink wherever a foot starts to roll, or a hinge meets the end of its range.
    let clip = AnimationClip { frame_time, ..rest.with_poses(targets.poses(robot, rest)) }.smoothed(NOISE_TIME);
    let contacts = capture.body_contacts.iter().filter(|contact| robot.has_arms || !is_in_an_arm(contact.site));
    Capture {
        stage: Stage { origin: map.point(&capture.stage.origin), ..capture.stage },
        travel: scale / pace * capture.travel,
        body_contacts: contacts.map(|contact| scaled(contact, &map)).collect(),
        footprints,
        unsupported: capture.unsupported.clone(),
        is_performed: false,
        ..Capture::without_contacts(clip.clone(), clip, body.clone(), Space::WORLD, 0.0)
    }
}

/// In each frame, how much further to the left the robot's left foot is than the scaled person's: as far as its hip is, and further
/// where its feet would not get past each other.
fn widening(capture: &Capture, world: &[Pose], build: &Build, scale: f64) -> Vec<Vec3> {
    let (legs, step) = (&capture.body.rig.legs, capture.clip.frame_time);
    let across: Vec<Vec3> = world.iter().map(|pose| Rig::across(legs, pose)).collect();
    let hips = (build.hip_centres[0] - build.hip_centres[1]).norm();
    let wider = (hips - scale * median(across.iter().map(Vec3::norm))).max(0.0);
    let lefts: Vec<Vec3> = blur(&across, HEADING_BLUR / step).iter().map(|left| level(&unit_or(left, LEFT))).collect();
    let [least, abreast] = [PASSING_WIDTH, PASSING_LENGTH].map(|share| share * build.leg_length());
    let lack = |(pose, left): (&Pose, &Vec3)| {
        let apart = scale * (pose[legs[0].end].translation.vector - pose[legs[1].end].translation.vector);
        let width = apart.dot(left) + wider;
        // Feet that are well across each other are meant to be.
        if apart.dot(&left.cross(&UP)).abs() < abreast && width > -least { (least - width).max(0.0) } else { 0.0 }
    };
    let lacks = held(&world.iter().zip(&lefts).map(lack).collect::<Vec<f64>>(), WIDTH_HOLD / step, HEADING_BLUR / step);
    lefts.iter().zip(lacks).map(|(left, lack)| (wider + lack) / 2.0 * left).collect()
}

/// The greatest of `values` within `hold` frames of each, blurred over `spread` frames.
fn held(values: &[f64], hold: f64, spread: f64) -> Vec<f64> {
    let hold = hold as usize;
    let most =
        |frame: usize| UP * greatest(values.iter().take(frame + hold + 1).skip(frame.saturating_sub(hold)).copied());
    blur(&(0..values.len()).map(most).collect::<Vec<Vec3>>(), spread).iter().map(|own| own.y).collect()
}

fn is_in_an_arm(site: BodySite) -> bool {
    site.is_hand() || matches!(site, BodySite::Shoulder(_) | BodySite::Elbow(_))
}

fn scaled(contact: &BodyContact, map: &FootMap<'_>) -> BodyContact {
    let plane = |plane: Plane| Plane { point: map.point(&plane.point), ..plane };
    let surface = match contact.surface {
        Surface::Face(own) => Surface::Face(plane(own)),
        Surface::Board(own) => Surface::Board(plane(own)),
        Surface::Grip(point) => Surface::Grip(map.point(&point)),
        own @ (Surface::Floor | Surface::Rope) => own,
    };
    BodyContact { surface, ..contact.clone() }
}

/// In each frame, the orientation of the person's pelvis or chest `joint`, less two pitches that come of how the rig was fitted to
/// the actor: its usual one against the line from the hips to the shoulders, and any lasting backward lean of that line.
fn carriage(map: &FootMap<'_>, joint: usize) -> Vec<Quat> {
    let person = &map.capture.body;
    let pitch = |pose: &Pose| {
        let trunk = person.orientation(pose, joint).inverse() * person.rig.trunk(pose);
        trunk.z.atan2(trunk.y)
    };
    let lean = |pose: &Pose| {
        let (trunk, left) = (person.rig.trunk(pose), Rig::across(&person.rig.legs, pose));
        trunk.dot(&unit_or(&left.cross(&UP), FORWARD)).atan2(trunk.y)
    };
    let backward = Some(-quantile(map.world.iter().map(lean), 0.25)).filter(|own| (0.0..MOST_RIG_TILT).contains(own));
    let against_trunk = median(map.world.iter().map(pitch)).clamp(-MOST_RIG_TILT, MOST_RIG_TILT);
    let upright = turn(&LEFT, against_trunk + backward.unwrap_or_default());
    map.world.iter().map(|pose| person.orientation(pose, joint) * upright).collect()
}

/// In each frame, the frame between the robot's hips. It is lowered smoothly wherever a leg would not reach a planted foot.
fn hips_path(map: &FootMap<'_>, build: &Build, feet: &[Vec<Transform>; 2]) -> Vec<Transform> {
    let person = &map.capture.body;
    let lift = Side::BOTH.map(|side| map.ankle_lift(side)).iter().sum::<f64>() / 2.0;
    let follow = |(pose, pelvis): (&Pose, Quat)| {
        transform(map.point(&Rig::midpoint(&person.rig.legs, pose)) + lift * UP, pelvis)
    };
    let mut path: Vec<Transform> = map.world.iter().zip(carriage(map, person.rig.pelvis)).map(follow).collect();
    let (reach, down) = (build.reach(LEAST_KNEE_BEND), map.capture.feet_down());
    let shortfall = |frame: usize| {
        let each = (0..2).filter(|&side| down[frame][side]).map(|side| {
            let hip = place(&path[frame], &(build.hip_centres[side] - build.hips_middle()));
            let leg = hip - feet[side][frame].translation.vector;
            leg.y - (reach * reach - level(&leg).norm_squared()).max(0.0).sqrt()
        });
        greatest(each).min(DEEPEST_CROUCH * reach)
    };
    let shortfalls: Vec<f64> = (0..path.len()).map(shortfall).collect();
    let drops = held(&shortfalls, CROUCH_HOLD / map.frame_time, CROUCH_BLUR / map.frame_time);
    path.iter_mut().zip(drops).for_each(|(frame, drop)| frame.translation.y -= drop);
    path
}

/// Where the robot's parts should be in each frame.
struct Targets<'a> {
    map: &'a FootMap<'a>,
    build: &'a Build,
    footprints: &'a [Footprint],
    hips: Vec<Transform>,
    chest: Vec<Quat>,
    feet: [Vec<Transform>; 2],
}

/// The tasks that give `joint`, whose left, up and forward are `axes`, those of `target`.
fn orienting(joint: usize, axes: &Quat, target: &Quat, weight: f64) -> [Task; 2] {
    [UP, FORWARD].map(|axis| Task::direction(joint, axes * axis, target * axis, weight))
}

impl Targets<'_> {
    fn poses(&self, robot: &Mechanism, rest: &AnimationClip) -> Vec<Pose> {
        let body = self.map.robot;
        let kinematics = InverseKinematics::new(body, robot, rest);
        let neutral: Vec<f64> = robot.solved_hinges().map(|hinge| hinge.rest()).collect();
        // A straight knee or elbow would not know which way to bend.
        let flexed = robot.solved_hinges().map(|hinge| {
            let flexion = body
                .hinge(hinge.joint)
                .map_or(0.0, |(_, sign)| sign * hinge.axis.dot(&(body.axes[hinge.joint] * LEFT)));
            hinge.rest() + LEAST_KNEE_BEND * flexion
        });
        let root = self.hips[0] * Transform::from(-self.build.hips_middle());
        let start = Configuration { root, angles: flexed.collect() };
        let mut last = kinematics.solve(&self.tasks(0), &[(&neutral, weights::NEUTRAL)], &start);
        let lag = weights::LAG / self.map.frame_time.sqrt();
        let pose = |frame: usize| {
            let priors = [(&neutral[..], weights::NEUTRAL), (&last.angles[..], lag)];
            last = kinematics.solve(&self.tasks(frame), &priors, &last);
            with_level_toes(body, robot, &rest.skeleton, kinematics.pose(&last))
        };
        (0..self.hips.len()).map(pose).collect()
    }

    fn seconds_from(&self, print: &Footprint, frame: usize) -> f64 {
        let Range { start, end } = print.frames;
        start.saturating_sub(frame).max(frame.saturating_sub(end - 1)) as f64 * self.map.frame_time
    }

    fn tasks(&self, frame: usize) -> Vec<Task> {
        let (body, build, hips) = (self.map.robot, self.build, &self.hips[frame]);
        let (person, pose) = (&self.map.capture.body, &self.map.world[frame]);
        let middle = build.on(build.hips, &build.hips_middle());
        let mut tasks = vec![Task::point(build.hips, middle, hips.translation.vector, weights::HIPS)];
        let upright = Quat::identity();
        tasks.extend(orienting(build.hips, &upright, &hips.rotation, weights::PELVIS));
        tasks.extend(orienting(build.chest, &upright, &self.chest[frame], weights::CHEST));
        if let Some((own, head)) = body.rig.head.zip(person.rig.head) {
            tasks.extend(orienting(own, &upright, &person.orientation(pose, head), weights::HEAD));
        }
        for side in 0..2 {
            let (leg, foot) = (&body.rig.legs[side], &self.feet[side][frame]);
            let hip = place(hips, &(build.hip_centres[side] - build.hips_middle()));
            let own = self.footprints.iter().filter(|print| print.limb.index() == side);
            let away = own.map(|print| self.seconds_from(print, frame)).fold(f64::INFINITY, f64::min);
            let reach = if away == 0.0 { f64::INFINITY } else { build.reach(LEAST_KNEE_BEND / 2.0) };
            let planted = smoothstep(1.0 - away / SOLE_EASE).powi(2);
            let sole = weights::SWINGING_SOLE + planted * (weights::SOLE - weights::SWINGING_SOLE);
            let ankle = hip + (foot.translation.vector - hip).cap_magnitude(reach);
            let knee = person.orientation(pose, person.rig.legs[side].middle) * LEFT;
            tasks.extend(foot_tasks(body, build, side, &transform(ankle, foot.rotation), sole));
            tasks.push(Task::direction(leg.middle, body.axes[leg.middle] * LEFT, knee, weights::KNEE_AXIS));
        }
        for (own, arm) in build.arms.iter().zip(&person.rig.arms) {
            for ((joint, local), bone) in own.bones.into_iter().zip(arm.bones(pose)) {
                tasks.push(Task::direction(joint, local, unit_or(&bone, -UP), weights::ARM));
            }
            let elbow = person.orientation(pose, arm.middle) * LEFT;
            tasks.push(Task::direction(own.bones[1].0, own.elbow_axis, elbow, weights::HINGE_AXIS));
        }
        for print in self.footprints.iter().filter(|print| print.limb.is_hand()) {
            let weight = weights::HIPS * smoothstep(1.0 - self.seconds_from(print, frame) / HAND_EASE).powi(2);
            let wrist = &body.sole(print.limb).ball;
            tasks.extend((weight > 0.0).then(|| Task::point(wrist.parent, wrist.local, print.target(wrist), weight)));
        }
        tasks
    }
}

/// `pose` with any hinged toes bent up, a little further than their foot points down, so that they clear the ground.
fn with_level_toes(body: &Humanoid, robot: &Mechanism, skeleton: &Skeleton, mut pose: Pose) -> Pose {
    const OVERBEND: f64 = 1.2;
    let world = skeleton.world(&pose);
    for leg in &body.rig.legs {
        let pitch = (-(body.orientation(&world, leg.end) * FORWARD).y).asin().max(0.0);
        let is_toe = |hinge: &&RobotHinge| !hinge.is_solved && skeleton.joints[hinge.joint].parent == Some(leg.end);
        for hinge in robot.hinges.iter().filter(is_toe) {
            let Range { start, end } = hinge.travel();
            pose[hinge.joint].rotation = hinge.rotation((-OVERBEND * pitch * hinge.axis.x).clamp(start, end));
        }
    }
    pose
}

/// `target` is at the ankle, and has the sole's axes, whose weight is `sole`.
fn foot_tasks(body: &Humanoid, build: &Build, side: usize, target: &Transform, sole: f64) -> [Task; 3] {
    let foot = body.rig.legs[side].end;
    let along = |axis: Vec3, weight: f64| Task::direction(foot, body.axes[foot] * axis, target.rotation * axis, weight);
    [
        Task::point(foot, Vec3::zeros(), target.translation.vector, weights::FOOT),
        along(FORWARD, sole),
        along(LEFT, if build.ankles_roll { sole } else { weights::HINGE_AXIS }),
    ]
}

/// The poses of the robot `body` that are nearest to those of `draft`, which has turned the joints of `clip` about any axes.
pub(crate) fn nearest_on_robot(
    body: &Humanoid,
    robot: &Mechanism,
    clip: &AnimationClip,
    draft: &AnimationClip,
) -> AnimationClip {
    /// Radians or metres by which a joint must have moved for its frame to be solved again.
    const LEAST_CHANGE: f64 = 1e-4;
    let build = Build::new(body, robot, &clip.skeleton);
    let kinematics = InverseKinematics::new(body, robot, clip);
    let pose = |(own, drafted): (&Pose, &Pose)| {
        if own.iter().zip(drafted).all(|(a, b)| (a.to_homogeneous() - b.to_homogeneous()).amax() < LEAST_CHANGE) {
            return own.clone();
        }
        let world = clip.skeleton.world(drafted);
        let upright = Quat::identity();
        let mut tasks =
            vec![Task::point(build.hips, Vec3::zeros(), world[build.hips].translation.vector, weights::HIPS)];
        let head = body.rig.head.map(|head| (head, weights::HEAD));
        let arms = build.arms.iter().flat_map(|arm| arm.bones.map(|(joint, _)| (joint, weights::ARM)));
        for (joint, weight) in
            [(build.hips, weights::PELVIS), (build.chest, weights::CHEST)].into_iter().chain(head).chain(arms)
        {
            tasks.extend(orienting(joint, &upright, &world[joint].rotation, weight));
        }
        for (side, leg) in body.rig.legs.iter().enumerate() {
            let target = transform(world[leg.end].translation.vector, body.orientation(&world, leg.end));
            tasks.extend(foot_tasks(body, &build, side, &target, weights::SOLE));
        }
        let angles: Vec<f64> = robot.solved_hinges().map(|hinge| hinge.angle(&own[hinge.joint].rotation)).collect();
        let start = Configuration { root: drafted[0], angles };
        kinematics.pose(&kinematics.solve(&tasks, &[(&start.angles, weights::HINGE_AXIS)], &start))
    };
    clip.with_poses(clip.poses.iter().zip(&draft.poses).map(pose).collect())
}
