//! The draft's poses: the sketch's, moved onto their footprints and onto the path of the centre of mass.
//!
//! A sketch seldom draws the trunk's bend, the arms' swing or the heel's roll that go with a jump, so those are added. The
//! constants are for the reference adult.

use std::f64::consts::PI;

use ballon_core::capture::{Capture, Stage};
use ballon_core::contact::DrawnStance;
use ballon_core::humanoid::Side;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::{blur, greatest};
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, level, transform, turn};
use ballon_core::motion::{AnimationClip, Pose};
use ballon_realtime::TwoBoneIk;
use nalgebra::Vector1;

use super::path::{ComPath, LANDING, LIFT_OFF};

/// The trunk's forward bend, in radians per metre of crouch and per m/s of forward speed.
const BEND_PER_CROUCH: f64 = 2.2;
const BEND_PER_SPEED: f64 = 0.1;
/// The arms' forward swing, in radians per m/s of upward speed, and the seconds by which it lags.
const SWING_PER_SPEED: f64 = 0.55;
const SWING_LAG: f64 = 0.06;
/// The width of the blur on the bend and the swing, in seconds.
const BLUR_TIME: f64 = 0.07;
/// The heel's raise at lift-off and at landing, in radians, and the seconds over which it fades from each.
const HEEL_ANGLES: [f64; 2] = [0.7, 0.35];
const HEEL_TIMES: [f64; 2] = [0.14, 0.09];
/// A swinging foot's least height over the line between its footprints, in metres.
const MIN_SWING_HEIGHT: f64 = 0.07;

/// The transform of one ankle over the draft's frames.
struct FootPath<'a> {
    sketch: &'a Capture,
    path: &'a ComPath,
    /// The sketch's world pose at each of the draft's frames.
    world: &'a [Pose],
    side: usize,
    stances: Vec<&'a DrawnStance>,
}

impl FootPath<'_> {
    fn ankle(&self) -> usize {
        self.sketch.body.rig.legs[self.side].end
    }

    /// Radians by which the heel is raised.
    fn pitch(&self, frame: usize) -> f64 {
        let near = |flight: &[usize; 2], end: usize| {
            let is_down = self.stances.iter().any(|stance| stance.frames.contains(&flight[end]));
            let seconds =
                frame.abs_diff(flight[end]) as f64 * self.sketch.clip.frame_time / self.sketch.body.size().sqrt();
            if is_down { HEEL_ANGLES[end] * smoothstep(1.0 - seconds / HEEL_TIMES[end]) } else { 0.0 }
        };
        greatest(self.path.flights.iter().flat_map(|flight| [near(flight, LIFT_OFF), near(flight, LANDING)]))
    }

    /// The ankle when the ball of the foot is on the footprint of `stance`.
    fn planted(&self, stance: &DrawnStance, frame: usize) -> Transform {
        let body = &self.sketch.body;
        let ball = &body.soles[self.side].ball;
        let facing = turn(&UP, stance.yaw);
        let rotation = facing * turn(&LEFT, self.pitch(frame)) * body.axes[self.ankle()].inverse();
        transform(stance.position + facing * ball.flat - rotation * ball.local, rotation)
    }

    /// The ankle as it was drawn, moved with the centre of mass.
    fn sketched(&self, frame: usize) -> Transform {
        let ankle = &self.world[frame][self.ankle()];
        transform(ankle.translation.vector + self.path.centres[frame] - self.path.sketched[frame], ankle.rotation)
    }

    fn at(&self, frame: usize) -> Transform {
        let index = self.stances.partition_point(|stance| stance.frames.end <= frame);
        let previous = index.checked_sub(1).map(|index| self.stances[index]);
        match self.stances.get(index).copied() {
            Some(stance) if stance.frames.contains(&frame) => self.planted(stance, frame),
            next => self.swinging(frame, previous, next),
        }
    }

    /// The ankle between two stances. A swing that reaches an end of the clip ends where the foot was drawn.
    fn swinging(&self, frame: usize, previous: Option<&DrawnStance>, next: Option<&DrawnStance>) -> Transform {
        let first = previous.map_or(0, |stance| stance.frames.end - 1);
        let last = next.map_or(self.world.len() - 1, |stance| stance.frames.start);
        let from = previous.map_or(self.sketched(first), |stance| self.planted(stance, first));
        let to = next.map_or(self.sketched(last), |stance| self.planted(stance, last));
        let progress = (frame - first) as f64 / (last - first) as f64;
        let eased = smoothstep(progress);

        // The foot rises with the centre of mass, and by its drawn height relative to that or else by a least arc.
        let above_chord =
            |height: &dyn Fn(usize) -> f64| height(frame) - height(first) - progress * (height(last) - height(first));
        let drawn = above_chord(&|frame| self.world[frame][self.ankle()].translation.y - self.path.sketched[frame].y);
        let arc = (PI * progress).sin();
        let rise = above_chord(&|frame| self.path.centres[frame].y).max(0.0)
            + drawn.max(MIN_SWING_HEIGHT * self.sketch.body.size() * arc * arc);

        // The drawn rotation is corrected by a blend of its errors at the two ends.
        let first_error = self.sketched(first).rotation.inverse() * from.rotation;
        let last_error = self.sketched(last).rotation.inverse() * to.rotation;
        let rotation =
            self.sketched(frame).rotation * first_error.try_slerp(&last_error, eased, 1e-9).unwrap_or(first_error);

        // While the body turns, the foot goes round with it. A straight line would take it through the other leg.
        let heading = |frame: usize| turn(&UP, Stage::heading(&self.sketch.body.rig, &self.world[frame]));
        let [start, end] = [(first, from), (last, to)]
            .map(|(frame, ankle)| level(&(ankle.translation.vector - self.path.centres[frame])));
        let turned = heading(frame) * (heading(first).inverse() * start).lerp(&(heading(last).inverse() * end), eased);
        let detour = turned - start.lerp(&end, eased);
        transform(from.translation.vector.lerp(&to.translation.vector, eased) + detour + rise * UP, rotation)
    }

    /// Bends the toes back by the heel's raise, so that they stay flat.
    fn flatten_toes(&self, pose: &mut Pose, frame: usize) {
        let body = &self.sketch.body;
        let skeleton = &self.sketch.clip.skeleton;
        let Some(toe) = body.soles[self.side].toe.map(|toe| toe.parent) else { return };
        let in_ankle: Quat = body.axes[self.ankle()] * turn(&LEFT, -self.pitch(frame)) * body.axes[toe].inverse();
        pose[toe].rotation = skeleton.above(pose, toe).rotation.inverse()
            * skeleton.above(pose, self.ankle()).rotation
            * pose[self.ankle()].rotation
            * in_ankle;
    }
}

/// The motion that is added above the legs in one frame, in radians.
struct UpperBodyAngles {
    trunk_bend: f64,
    arm_swing: f64,
}

impl UpperBodyAngles {
    /// The angles for each frame. A sketch with no flight gets none.
    fn plan(sketch: &Capture, path: &ComPath, world: &[Pose]) -> Vec<Self> {
        let body = &sketch.body;
        let frame_time = sketch.clip.frame_time;
        let velocity = |frame: usize| {
            let frame = frame.clamp(1, world.len() - 1);
            (path.centres[frame] - path.centres[frame - 1]) / (frame_time * body.size().sqrt())
        };
        let forward_speed =
            |frame: usize| velocity(frame).xz().dot(&(body.orientation(&world[frame], body.rig.pelvis) * FORWARD).xz());
        let blurred = |angle: &dyn Fn(usize) -> f64| {
            let weight = f64::from(!path.flights.is_empty());
            let angles: Vec<_> = (0..world.len()).map(|frame| Vector1::new(weight * angle(frame))).collect();
            blur(&angles, BLUR_TIME / frame_time)
        };
        let lag = (SWING_LAG / frame_time) as usize;
        let bends = blurred(&|frame| {
            BEND_PER_CROUCH * path.crouch(frame) / body.size() + BEND_PER_SPEED * forward_speed(frame)
        });
        let swings = blurred(&|frame| SWING_PER_SPEED * velocity(frame.saturating_sub(lag)).y);
        bends.iter().zip(&swings).map(|(bend, swing)| Self { trunk_bend: bend.x, arm_swing: swing.x }).collect()
    }

    /// The pelvis and the waist share the bend. The head and the arms undo part of it.
    fn apply(&self, sketch: &Capture, world: &Pose, pose: &mut Pose) {
        let body = &sketch.body;
        let rig = &body.rig;
        // Rotates `joint` about the left axis of the joint `reference`.
        let mut pitch = |joint: usize, reference: usize, angle: f64| {
            let axis: Vec3 = world[joint].rotation.inverse() * (body.orientation(world, reference) * LEFT);
            pose[joint].rotation *= turn(&axis, angle);
        };
        pitch(rig.pelvis, rig.pelvis, 0.7 * self.trunk_bend);
        if let Some(waist) = rig.waist() {
            pitch(waist, rig.pelvis, 0.3 * self.trunk_bend);
        }
        if let Some(head) = rig.head {
            pitch(head, rig.chest(), -0.5 * self.trunk_bend);
        }
        for arm in &rig.arms {
            pitch(arm.root, rig.chest(), -self.arm_swing - 0.7 * self.trunk_bend);
        }
    }
}

/// `start` with its centre of mass at `centre` and its ankles at `ankles`.
fn place_body(sketch: &Capture, start: &Pose, centre: &Vec3, ankles: &[Transform; 2]) -> Pose {
    /// Bending the legs moves the centre of mass, and moving the body bends the legs, so the two alternate.
    const ITERATIONS: usize = 6;
    let body = &sketch.body;
    let skeleton = &sketch.clip.skeleton;
    let mut pose = start.clone();
    for _ in 0..ITERATIONS {
        let error = centre - body.centre_of_mass(&skeleton.world(&pose));
        pose = body.rig.moved(skeleton, &pose, &error.into());
        // Each solve starts from the drawn legs, so that the knees keep their drawn planes.
        for joint in body.rig.legs.iter().flat_map(|leg| [leg.root, leg.middle, leg.end]) {
            pose[joint] = start[joint];
        }
        let world = skeleton.world(&pose);
        for (leg, ankle) in body.rig.legs.iter().zip(ankles) {
            TwoBoneIk::new(leg, &world, &(body.axes[leg.root] * LEFT)).solve(skeleton, &mut pose, ankle);
        }
    }
    pose
}

pub(super) fn pose(sketch: &Capture, path: &ComPath) -> AnimationClip {
    let drawn = sketch.clip.with_poses(sketch.clip.sample(&path.sketch_times));
    let world = drawn.world();
    let feet = Side::BOTH.map(|side| {
        let stances = path.stances.iter().filter(|stance| stance.side == side).collect();
        FootPath { sketch, path, world: &world, side: side.index(), stances }
    });
    let upper_body = UpperBodyAngles::plan(sketch, path, &world);
    let posed = |frame: usize| {
        let mut pose = drawn.poses[frame].clone();
        upper_body[frame].apply(sketch, &world[frame], &mut pose);
        for foot in &feet {
            foot.flatten_toes(&mut pose, frame);
        }
        place_body(sketch, &pose, &path.centres[frame], &feet.each_ref().map(|foot| foot.at(frame)))
    };
    drawn.with_poses((0..world.len()).map(posed).collect())
}
