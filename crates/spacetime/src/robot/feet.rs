//! A robot's footprints, and the path of each foot through them.

use ballon_core::capture::Capture;
use ballon_core::contact::{Footprint, Support};
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Extremity, Humanoid, Side};
use ballon_core::model::Sole;
use ballon_core::motion::Pose;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::{blur, runs};
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, level, place, transform, turn, yaw_of};

/// A foot stands on an edge only while that is expected to take under this share of its ankle's torque limit.
const LOADED_ANKLE_SHARE: f64 = 1.2;
/// Seconds of Gaussian blur on the ground reaction that the capture implies.
const FORCE_BLUR: f64 = 0.03;
/// The least height of a swinging sole, in metres for the reference adult, and the seconds in which it gets there.
const SWING_HEIGHT: f64 = 0.04;
const RISE_TIME: f64 = 0.1;
/// A swing that is shorter than this, in the same metres, is lower in proportion.
const FULL_STEP: f64 = 0.08;

/// How the person's feet are carried over to the robot's.
pub(super) struct FootMap<'a> {
    pub capture: &'a Capture,
    /// The smoothed capture.
    pub world: &'a [Pose],
    pub robot: &'a Humanoid,
    /// The robot's leg length over the person's.
    pub scale: f64,
    /// In each frame, the left foot's further offset to the left. The right's is the opposite.
    pub widening: Vec<Vec3>,
    /// Seconds between frames, on the robot.
    pub frame_time: f64,
}

/// The ankle of a flat foot, in its footprint's frame.
pub(super) fn flat_ankle(sole: &Sole) -> Vec3 {
    sole.ball.flat - sole.ball.axes.inverse() * sole.ball.local
}

/// How far a robot's foot turns on its front edge when the person's turns by `yaw`. An edge that turns scrapes the floor, so the
/// hip takes a small turn over. The cosine keeps the result continuous where `yaw` wraps.
fn swivel(yaw: f64) -> f64 {
    /// The most radians that the hip takes over.
    const HIP_YAW: f64 = 0.5;
    yaw - HIP_YAW * (yaw / HIP_YAW).tanh() * (yaw / 2.0).cos().powi(2)
}

impl FootMap<'_> {
    /// A point of the person's world in the robot's, whose floor is at 0.
    pub fn point(&self, point: &Vec3) -> Vec3 {
        self.scale * (point - self.capture.floor * UP)
    }

    /// How much higher the robot's ankle stands than the scaled person's.
    pub fn ankle_lift(&self, side: Side) -> f64 {
        let [own, person] = [self.robot, &self.capture.body].map(|body| flat_ankle(&body.soles[side.index()]).y);
        own - self.scale * person
    }

    fn aside(&self, side: Side, frame: usize) -> Vec3 {
        if side == Side::Left { self.widening[frame] } else { -self.widening[frame] }
    }

    /// The robot's footprint for the person's `print`, with its ankle over the person's.
    pub fn footprint(&self, print: &Footprint, loads: &[f64]) -> Footprint {
        if print.limb.is_hand() {
            return Footprint { position: self.point(&print.position), ..print.clone() };
        }
        let middle = (print.frames.start + print.frames.end) / 2;
        let [own, person] = [self.robot, &self.capture.body]
            .map(|body| print.placement().rotation * level(&flat_ankle(body.sole(print.limb))));
        let position = self.point(&(print.position + person)) + self.aside(print.limb.side(), middle) - own;
        Footprint { position, supports: self.supports(print, loads), ..print.clone() }
    }

    /// In each frame, the vertical ground reaction that the capture implies, in body weights.
    pub fn loads(&self) -> Vec<f64> {
        let step = self.capture.clip.frame_time;
        let centres: Vec<Vec3> = self.world.iter().map(|pose| self.capture.body.centre_of_mass(pose)).collect();
        let acceleration = |frame: usize| {
            let k = frame.clamp(1, centres.len() - 2);
            (centres[k - 1] - 2.0 * centres[k] + centres[k + 1]) / (step * step)
        };
        let accelerations: Vec<Vec3> = (0..centres.len()).map(acceleration).collect();
        blur(&accelerations, FORCE_BLUR / step).iter().map(|own| 1.0 + own.y / EARTH_GRAVITY).collect()
    }

    /// The share of the load that `print` is expected to bear. A foot takes it up and sheds it evenly while the other is down.
    fn share(&self, print: &Footprint, frame: usize) -> f64 {
        let is_other = |other: &&Footprint| {
            other.limb == Extremity::Foot(print.limb.side().other()) && other.frames.contains(&frame)
        };
        let Some(other) = self.capture.footprints.iter().find(is_other) else { return 1.0 };
        let (start, end) = (print.frames.start.max(other.frames.start), print.frames.end.min(other.frames.end));
        let share_at =
            |is_alone: bool, is_other_alone: bool| (1.0 + f64::from(is_alone) - f64::from(is_other_alone)) / 2.0;
        let first = share_at(print.frames.start < start, other.frames.start < start);
        let last = share_at(print.frames.end > end, other.frames.end > end);
        first + (last - first) * (frame - start) as f64 / (end - start) as f64
    }

    /// The person's supports, but flat wherever the robot's ankle could not hold its weight on the edge of its sole.
    fn supports(&self, print: &Footprint, loads: &[f64]) -> Vec<Support> {
        let side = print.limb.side().index();
        let (sole, mechanism) = (&self.robot.soles[side], self.robot.robot.as_deref());
        let ankle = self.robot.articulation_of(self.robot.rig.legs[side].end);
        let hinges = ankle.iter().filter_map(|&joint| mechanism?.hinge_at(joint));
        let pitch = hinges.max_by(|a, b| a.axis.x.abs().total_cmp(&b.axis.x.abs()));
        let limit = pitch.and_then(|hinge| hinge.torque_limit).unwrap_or(f64::INFINITY);
        let mut supports: Vec<Support> =
            print.supports.iter().map(|&own| if own == Support::Toe { Support::Ball } else { own }).collect();
        let holds = |index: usize, support: Support| {
            let frame = print.frames.start + index;
            let lever = (support.pivot(sole).flat.z - flat_ankle(sole).z).abs();
            let force = self.share(print, frame) * loads[frame] * self.robot.mass * EARTH_GRAVITY;
            force * lever < LOADED_ANKLE_SHARE * limit
        };
        let count = supports.len();
        for run in runs(supports.iter().map(|own| *own != Support::Flat)) {
            let can_hold = |index: &usize| holds(*index, supports[*index]);
            let Some(first) = run.clone().find(|index| !can_hold(index)) else { continue };
            let last = run.clone().rfind(|index| !can_hold(index)).unwrap_or(first);
            // A foot may still land on an edge, and leave by one.
            let start = if run.start == 0 { first } else { run.start };
            let end = if run.end == count { last + 1 } else { run.end };
            supports[start..end].fill(Support::Flat);
        }
        supports
    }

    /// The frame at the robot's ankle, with the sole's axes, that follows the person's foot.
    fn followed(&self, side: Side, frame: usize) -> Transform {
        let (person, pose) = (&self.capture.body, &self.world[frame]);
        let ankle = person.rig.legs[side.index()].end;
        let position = self.point(&pose[ankle].translation.vector) + self.ankle_lift(side) * UP;
        transform(position + self.aside(side, frame), person.orientation(pose, ankle))
    }

    /// The same in the robot's own `print`. The foot rolls about an edge as the person's has since it was last flat.
    fn planted(&self, print: &Footprint) -> Vec<Transform> {
        let (side, sole) = (print.limb.side(), self.robot.sole(print.limb));
        let angles = |frame: usize| {
            let ahead = print.placement().rotation.inverse() * self.followed(side, frame).rotation * FORWARD;
            [(-ahead.y).asin(), yaw_of(&ahead) * smoothstep(2.0 * level(&ahead).norm())]
        };
        let flat: Vec<usize> = print.steps().filter(|(_, own)| *own == Support::Flat).map(|(frame, _)| frame).collect();
        let pose = |(frame, support): (usize, Support)| {
            let after = flat.partition_point(|&own| own < frame);
            let near = flat[after.saturating_sub(1)..].iter().take(2).min_by_key(|own| own.abs_diff(frame));
            let ([pitch, yaw], [flat_pitch, flat_yaw]) = (angles(frame), near.map_or([0.0; 2], |&own| angles(own)));
            let roll = match support {
                Support::Flat => Quat::identity(),
                Support::Heel => turn(&LEFT, (pitch - flat_pitch).min(0.0)),
                _ => turn(&UP, swivel(yaw - flat_yaw)) * turn(&LEFT, (pitch - flat_pitch).max(0.0)),
            };
            let rolled = Transform::rotation_wrt_point(roll, support.pivot(sole).flat.into());
            print.placement() * rolled * Transform::from(flat_ankle(sole))
        };
        print.steps().map(pose).collect()
    }

    /// In each frame, the frame at the ankle that has the sole's axes. `footprints` are the robot's.
    pub fn path(&self, side: Side, footprints: &[Footprint]) -> Vec<Transform> {
        let count = self.world.len();
        let mut path: Vec<Transform> = (0..count).map(|frame| self.followed(side, frame)).collect();
        let own: Vec<&Footprint> = footprints.iter().filter(|print| print.limb == Extremity::Foot(side)).collect();
        for print in &own {
            path.splice(print.frames.clone(), self.planted(print));
        }
        for next in 0..=own.len() {
            let ends = [next.checked_sub(1).map(|last| own[last]), own.get(next).copied()];
            self.swing(side, ends, &mut path);
        }
        path
    }

    /// Blends the corrections of the footprints at the `ends` of a swing through it, and keeps the sole clear of the ground.
    fn swing(&self, side: Side, ends: [Option<&Footprint>; 2], path: &mut [Transform]) {
        let borders = [ends[0].map(|print| print.frames.end - 1), ends[1].map(|print| print.frames.start)];
        let (start, end) = (borders[0].map_or(0, |last| last + 1), borders[1].unwrap_or(path.len()));
        let [from, to] = borders.map(|border| {
            border.map_or(Transform::identity(), |frame| {
                let (is, was) = (path[frame], self.followed(side, frame));
                transform(is.translation.vector - was.translation.vector, is.rotation * was.rotation.inverse())
            })
        });
        let (sole, size) = (&self.robot.soles[side.index()], self.robot.size());
        let ground = ends.iter().flatten().map(|print| print.position.y).reduce(f64::min).unwrap_or_default();
        let [first, last] = [start.saturating_sub(1), end.min(path.len() - 1)].map(|frame| path[frame]);
        let step = (last.translation.vector - first.translation.vector).norm();
        let height = SWING_HEIGHT * size * (step / (FULL_STEP * size)).min(1.0);
        // A swing that the clip's end cuts short would have gone on for about this long.
        let frames =
            if borders.contains(&None) { (end - start).max((0.4 / self.frame_time) as usize) } else { end - start };
        for (frame, pose) in path.iter_mut().enumerate().take(end).skip(start) {
            let since = if borders[0].is_some() { frame + 1 - start } else { frames + frame + 1 - end };
            let correction = from.lerp_slerp(&to, smoothstep(since as f64 / (frames + 1) as f64));
            pose.rotation = correction.rotation * pose.rotation;
            pose.translation.vector += correction.translation.vector;

            let away = borders.iter().flatten().map(|border| border.abs_diff(frame)).min().unwrap_or(usize::MAX);
            let least = ground + height * (away as f64 * self.frame_time / RISE_TIME).min(1.0);
            let heights = sole.points().map(|point| place(pose, &(point.flat - flat_ankle(sole))).y - point.flat.y);
            pose.translation.y += (least - heights.fold(f64::INFINITY, f64::min)).max(0.0);
        }
    }
}
