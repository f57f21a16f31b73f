//! The draft's poses: the sketch's, on their footprints and about the mass centre's path.

use std::f64::consts::PI;

use ballon_core::capture::Capture;
use ballon_core::contact::DrawnStance;
use ballon_core::humanoid::Side;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::{blur, greatest};
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, transform, turn};
use ballon_core::motion::{Clip, Pose};
use ballon_realtime::TwoBoneIk;
use nalgebra::Vector1;

use super::path::ComPath;

// A sketch seldom draws what goes with a crouch. These are for the reference adult.
/// Radians by which the trunk bends forward for a metre of crouch, and for 1 m/s of forward speed.
const BEND: [f64; 2] = [2.2, 0.1];
/// Radians by which the arms swing forward for 1 m/s of rise, this many seconds later.
const SWING: (f64, f64) = (0.55, 0.06);
/// Seconds of blur on both.
const EASE: f64 = 0.07;
/// Radians by which the heel is up as a foot leaves and as it lands, and the seconds over which it rolls.
const HEEL: [(f64, f64); 2] = [(0.7, 0.14), (0.35, 0.09)];
/// Metres by which a foot rises at least on its way from one footprint to the next.
const LIFT: f64 = 0.07;

struct FootPath<'a> {
    sketch: &'a Capture,
    path: &'a ComPath,
    /// The sketch at the draft's frames.
    world: &'a [Pose],
    side: usize,
    stances: Vec<&'a DrawnStance>,
}

impl FootPath<'_> {
    fn ankle(&self) -> usize {
        self.sketch.body.rig.legs[self.side].end
    }

    /// How far the heel is raised.
    fn pitch(&self, frame: usize) -> f64 {
        let roll = |(end, &at): (usize, &usize)| {
            let is_own = self.stances.iter().any(|own| own.frames.contains(&at));
            let away = frame.abs_diff(at) as f64 * self.sketch.clip.frame_time / self.sketch.body.size().sqrt();
            f64::from(is_own) * HEEL[end].0 * smoothstep(1.0 - away / HEEL[end].1)
        };
        greatest(self.path.flights.iter().flat_map(|ends| ends.iter().enumerate().map(roll)))
    }

    fn planted(&self, stance: &DrawnStance, frame: usize) -> Transform {
        let (body, facing) = (&self.sketch.body, turn(&UP, stance.yaw));
        let (ball, rotation) =
            (&body.soles[self.side].ball, facing * turn(&LEFT, self.pitch(frame)) * body.axes[self.ankle()].inverse());
        transform(stance.position + facing * ball.flat - rotation * ball.local, rotation)
    }

    fn at(&self, frame: usize) -> Transform {
        let next = self.stances.partition_point(|own| own.frames.end <= frame);
        let sketched = |frame: usize| {
            let own = &self.world[frame][self.ankle()];
            transform(own.translation.vector + self.path.centres[frame] - self.path.sketched[frame], own.rotation)
        };
        let ends = match (next.checked_sub(1).map(|last| self.stances[last]), self.stances.get(next)) {
            (_, Some(stance)) if stance.frames.contains(&frame) => return self.planted(stance, frame),
            (last, next) => [last.map(|own| (own, own.frames.end - 1)), next.map(|own| (*own, own.frames.start))],
        };
        // At the clip's ends a foot in the air is where it was drawn.
        let frames = [ends[0].map_or(0, |(_, at)| at), ends[1].map_or(self.world.len() - 1, |(_, at)| at)];
        let [from, to] =
            [0, 1].map(|end| ends[end].map_or(sketched(frames[end]), |(stance, at)| self.planted(stance, at)));
        let along = (frame - frames[0]) as f64 / (frames[1] - frames[0]) as f64;
        let (eased, arc) = (smoothstep(along), (PI * along).sin());
        let over_chord = |height: &dyn Fn(usize) -> f64| {
            height(frame) - height(frames[0]) - along * (height(frames[1]) - height(frames[0]))
        };
        let drawn = over_chord(&|frame| self.world[frame][self.ankle()].translation.y - self.path.sketched[frame].y);
        let rise = over_chord(&|frame| self.path.centres[frame].y).max(0.0)
            + drawn.max(LIFT * self.sketch.body.size() * arc * arc);
        let [leaving, landing] =
            [(from, frames[0]), (to, frames[1])].map(|(own, at)| sketched(at).rotation.inverse() * own.rotation);
        let rotation = sketched(frame).rotation * leaving.try_slerp(&landing, eased, 1e-9).unwrap_or(leaving);
        transform(from.translation.vector.lerp(&to.translation.vector, eased) + rise * UP, rotation)
    }
}

pub(super) fn pose(sketch: &Capture, path: &ComPath) -> Clip {
    let (body, skeleton, step) = (&sketch.body, &sketch.clip.skeleton, sketch.clip.frame_time);
    let (rig, drawn, size) = (&body.rig, sketch.clip.with_poses(sketch.clip.sample(&path.times)), body.size());
    let (world, count) = (drawn.world(), path.times.len());
    let feet = Side::BOTH.map(|side| {
        let stances = path.stances.iter().filter(|own| own.side == side).collect();
        FootPath { sketch, path, world: &world, side: side.index(), stances }
    });
    let velocity = |frame: usize| {
        let frame = frame.clamp(1, count - 1);
        (path.centres[frame] - path.centres[frame - 1]) / (step * size.sqrt())
    };
    let eased = |each: &dyn Fn(usize) -> f64| {
        let amount = f64::from(!path.flights.is_empty());
        blur(&(0..count).map(|frame| Vector1::new(amount * each(frame))).collect::<Vec<_>>(), EASE / step)
    };
    let ahead = |frame: usize| velocity(frame).xz().dot(&(body.orientation(&world[frame], rig.pelvis) * FORWARD).xz());
    let bends = eased(&|frame| BEND[0] * path.crouch(frame) / size + BEND[1] * ahead(frame));
    let swings = eased(&|frame| SWING.0 * velocity(frame.saturating_sub((SWING.1 / step) as usize)).y);

    let posed = |frame: usize| {
        let (mut pose, bend) = (drawn.poses[frame].clone(), bends[frame].x);
        let mut bow = |joint: usize, about: usize, angle: f64| {
            let axis: Vec3 = world[frame][joint].rotation.inverse() * (body.orientation(&world[frame], about) * LEFT);
            pose[joint].rotation *= turn(&axis, angle);
        };
        bow(rig.pelvis, rig.pelvis, 0.7 * bend);
        rig.waist().into_iter().for_each(|waist| bow(waist, rig.pelvis, 0.3 * bend));
        rig.head.into_iter().for_each(|head| bow(head, rig.chest(), -0.5 * bend));
        rig.arms.iter().for_each(|arm| bow(arm.root, rig.chest(), -swings[frame].x - 0.7 * bend));
        for (foot, toe) in feet.iter().filter_map(|foot| Some((foot, body.soles[foot.side].toe?.parent))) {
            let flat: Quat = body.axes[foot.ankle()] * turn(&LEFT, -foot.pitch(frame)) * body.axes[toe].inverse();
            pose[toe].rotation = skeleton.above(&pose, toe).rotation.inverse()
                * skeleton.above(&pose, foot.ankle()).rotation
                * pose[foot.ankle()].rotation
                * flat;
        }
        // Bending the legs moves the mass centre, and moving the body bends the legs.
        let (targets, straight) = (feet.each_ref().map(|foot| foot.at(frame)), pose.clone());
        for _ in 0..6 {
            let miss = path.centres[frame] - body.centre_of_mass(&skeleton.world(&pose));
            let mut moved = rig.moved(skeleton, &pose, &miss.into());
            rig.legs
                .iter()
                .flat_map(|leg| [leg.root, leg.middle, leg.end])
                .for_each(|joint| moved[joint] = straight[joint]);
            let placed = skeleton.world(&moved);
            for (leg, target) in rig.legs.iter().zip(&targets) {
                TwoBoneIk::new(leg, &placed, &(body.axes[leg.root] * LEFT)).solve(skeleton, &mut moved, target);
            }
            pose = moved;
        }
        pose
    };
    drawn.with_poses((0..count).map(posed).collect())
}
