//! A motion as the controller needs it: the targets and the support in each frame. A loop goes on for ever.

use ballon_core::contact::Support;
use ballon_core::environment::{ExternalLoad, LoadSample};
use ballon_core::humanoid::Side;
use ballon_core::model::Inertia;
use ballon_core::momentum::{WrenchVector, segment_wrenches, zero_moment_point};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, Quat, Transform, UP, Vec3, level, transform, turn, unit_or};

use crate::figure::{Figure, PadSet};
use crate::motion::{Motion, MuscleFactors, lasting_mass};
use crate::target::{FootTarget, Path, Target, Turn};

/// A motion that ends with its mass centre slower than this many m/s is taken to stand on after its end.
const STILL_SPEED: f64 = 0.3;

/// How the motion is held up in one frame.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Bearing {
    pub pads: PadSet,
    /// Whether each foot is in a footprint.
    pub feet: [bool; 2],
    /// The vertical force over the mass and over the mass centre's height, in 1/s²: the square of the pendulum's frequency.
    pub load: f64,
    /// The left foot's share of it.
    pub left_share: f64,
    /// The mass centre's velocity and acceleration.
    pub motion: [Vec3; 2],
    /// From the centre of pressure to the back and the front of each foot's patch.
    pub patches: [[Vec3; 2]; 2],
}

#[derive(Debug, Clone)]
pub(crate) struct Reference {
    pub frame_time: f64,
    pub gravity: f64,
    targets: Vec<Target>,
    bearings: Vec<Bearing>,
    /// Each holds only what is not part of the figure.
    loads: Vec<ExternalLoad>,
    muscles: Vec<MuscleFactors>,
    /// In a loop, the rigid motion from one cycle to the next.
    pub period: Option<Transform>,
    /// The pelvis's forward direction in the root's frame.
    forward: Vec3,
}

impl Reference {
    /// `world` has the joints of `motion` in the world.
    pub fn new(motion: &Motion<'_>, world: &[Pose], figure: &Figure) -> Self {
        let (last, pelvis, step) = (world.len() - 1, motion.body.rig.pelvis, motion.clip.frame_time);
        let period = motion.period_turn.map(|yaw| {
            let [from, to] = [0, last].map(|frame| world[frame][pelvis].translation.vector);
            transform(to, turn(&UP, yaw)) * Transform::from(-from)
        });
        let beyond: Option<[Pose; 2]> = period.map(|period| {
            [(period.inverse(), last - 1), (period, 1)]
                .map(|(by, frame)| world[frame].iter().map(|own| by * own).collect())
        });
        let (mut targets, mut wrenches) = (Vec::new(), Vec::<WrenchVector>::new());
        for frame in 0..=last {
            // An open motion's end frames have their neighbours' accelerations.
            let (poses, middle) = match &beyond {
                Some([before, _]) if frame == 0 => ([before, &world[0], &world[1]], frame),
                Some([_, after]) if frame == last => ([&world[last - 1], &world[last], after], frame),
                _ => {
                    (std::array::from_fn(|near| &world[frame.clamp(1, last - 1) + near - 1]), frame.clamp(1, last - 1))
                }
            };
            targets.push(target(motion, figure, poses).later((frame as f64 - middle as f64) * step));
            let segments = segment_wrenches(motion.body, poses, motion.environment, middle, step);
            wrenches.push(segments.iter().map(|own| own.wrench()).sum());
        }
        let supports = supports(motion, |frame| wrenches[frame].y / figure.mass);
        let in_frame =
            |frame: usize| bearing(motion, figure, &world[frame], supports[frame], &targets[frame], &wrenches[frame]);
        let mut bearings: Vec<Bearing> = (0..=last).map(in_frame).collect();
        for (site, frames) in motion.resting() {
            bearings[frames].iter_mut().for_each(|bearing| bearing.pads = bearing.pads | figure.pads_at(site));
        }
        let passing = |load: &ExternalLoad| {
            let (lasting, gravity) = (lasting_mass(load), motion.environment.gravity);
            let force =
                |own: &LoadSample| LoadSample { mass: 0.0, force: own.force - (own.mass - lasting) * gravity * UP };
            ExternalLoad { joint: load.joint, frames: load.frames.iter().map(force).collect() }
        };
        Self {
            frame_time: step,
            gravity: motion.environment.gravity,
            targets,
            bearings,
            loads: motion.environment.loads.iter().map(passing).collect(),
            muscles: motion.muscles.to_vec(),
            period,
            forward: motion.body.axes[pelvis] * FORWARD,
        }
    }

    /// Of a loop, one cycle's.
    pub fn duration(&self) -> f64 {
        (self.targets.len() - 1) as f64 * self.frame_time
    }

    /// The targets of one cycle, or of the whole motion.
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// The cycle that `time` is in, and its fractional frame there. An open motion stays in its last frame.
    pub fn place(&self, time: f64) -> (f64, f64) {
        let (frame, last) = (time / self.frame_time, (self.targets.len() - 1) as f64);
        if self.period.is_some() {
            (frame.div_euclid(last), frame.rem_euclid(last))
        } else {
            (0.0, frame.clamp(0.0, last))
        }
    }

    /// Whether anything can be said at `now` of the later `time`. An open motion that ends on the move has no future.
    pub fn foresees(&self, now: f64, time: f64) -> bool {
        let ends_still = self.targets.last().is_some_and(|last| last.centre.velocity.norm() < STILL_SPEED);
        self.period.is_some() || ends_still || time <= self.duration() || now > self.duration()
    }

    fn has_ended(&self, time: f64) -> bool {
        self.period.is_none() && time > self.duration() + self.frame_time / 2.0
    }

    /// The rotation of cycle number `cycle` from the first.
    pub fn cycle_turn(&self, cycle: f64) -> Quat {
        self.period.map_or(Quat::identity(), |period| period.rotation.powf(cycle))
    }

    pub fn target(&self, time: f64) -> Target {
        let (cycle, frame) = self.place(time);
        let before = (frame as usize).min(self.targets.len() - 2);
        let target = self.targets[before].toward(&self.targets[before + 1], frame - before as f64, self.frame_time);
        match self.period {
            Some(period) => target.moved(&power(period, cycle as u64)),
            None if self.has_ended(time) => target.with_rates(|_, _| (Vec3::zeros(), Vec3::zeros())),
            None => target,
        }
    }

    /// The way that the pelvis of `target` faces, on the level.
    pub fn facing(&self, target: &Target) -> Vec3 {
        unit_or(&level(&(target.turns[0].rotation * self.forward)), FORWARD)
    }

    /// That of the nearest frame, as it is in the first cycle.
    pub fn bearing(&self, time: f64) -> &Bearing {
        &self.bearings[self.place(time).1.round() as usize]
    }

    /// The seconds until `side` next lands or lifts, looking `ahead` or else back, if that is within `most` seconds.
    pub fn next_event(&self, side: Side, time: f64, ahead: bool, most: f64) -> Option<f64> {
        let (step, is_down) =
            (if ahead { self.frame_time } else { -self.frame_time }, self.bearing(time).feet[side.index()]);
        let nearest = (time / self.frame_time).round() * self.frame_time;
        let mut times = (1..=(most / self.frame_time).ceil() as usize).map(|count| nearest + count as f64 * step);
        times
            .find(|&other| self.bearing(other).feet[side.index()] != is_down)
            .map(|other| (other - step / 2.0 - time).abs())
    }

    /// The seconds until the next flight, and how long that lasts, if it starts within `most` seconds.
    pub fn next_flight(&self, time: f64, most: f64) -> Option<(f64, f64)> {
        /// Seconds.
        const LONGEST: f64 = 1.0;
        let is_airborne = |frames: &usize| self.bearing(time + *frames as f64 * self.frame_time).pads.is_empty();
        let start = (0..=(most / self.frame_time) as usize).find(is_airborne)?;
        let length = (start..start + (LONGEST / self.frame_time) as usize).take_while(is_airborne).count();
        Some((start as f64 * self.frame_time, length as f64 * self.frame_time))
    }

    /// Each foreseen force, with its joint of the skeleton.
    pub fn forces(&self, time: f64) -> impl Iterator<Item = (usize, Vec3)> {
        let (cycle, frame) = self.place(time);
        self.loads
            .iter()
            .map(move |load| (load.joint, self.cycle_turn(cycle) * load.frames[frame.round() as usize].force))
    }

    /// The factors on the stiffness and the damping of a joint of the skeleton.
    pub fn gains(&self, joint: usize, time: f64) -> (f64, f64) {
        self.muscles.get(joint).map_or((1.0, 1.0), |muscle| {
            let tension = muscle.tension.get(self.place(time).1.round() as usize).unwrap_or(&1.0);
            (tension * muscle.stiffness, tension * muscle.damping)
        })
    }
}

/// What each foot stands on in each frame. A flight starts only when the `lift` that the motion needs, in m/s², has ended.
fn supports(motion: &Motion<'_>, lift: impl Fn(usize) -> f64) -> Vec<[Option<Support>; 2]> {
    let mut supports = vec![[None; 2]; motion.clip.frames()];
    for print in motion.footprints.iter().filter(|print| !print.limb.is_hand()) {
        print.steps().for_each(|(frame, support)| supports[frame][print.limb.index()] = Some(support));
    }
    let last = supports.len() - 1;
    for _ in 0..(crate::t("extend", 0.03) / motion.clip.frame_time).ceil() as usize {
        if motion.period_turn.is_some() {
            supports[0] = [0, 1].map(|side| supports[0][side].or(supports[last][side]));
            supports[last] = supports[0];
        }
        let before = supports.clone();
        for frame in (0..=last).filter(|&frame| {
            before[frame] == [None; 2] && lift(frame) > crate::t("extendf", 0.15) * motion.environment.gravity
        }) {
            let [earlier, later] = [frame.saturating_sub(1), last.min(frame + 1)].map(|near| before[near]);
            supports[frame] = if earlier == [None; 2] { later } else { earlier };
        }
    }
    supports
}

/// `motion`, `count` times over.
fn power(motion: Transform, count: u64) -> Transform {
    if count == 0 {
        return Transform::identity();
    }
    let half = power(motion, count / 2);
    if count % 2 == 1 { half * half * motion } else { half * half }
}

/// At the middle one of three `poses`.
fn target(motion: &Motion<'_>, figure: &Figure, poses: [&Pose; 3]) -> Target {
    let (body, step) = (motion.body, motion.clip.frame_time);
    let joint_of = |index: usize| figure.bodies[index].skeleton_joint;
    let centre = |pose: &Pose| {
        let carried = motion.carried_masses().map(|(joint, mass)| (mass * pose[joint].translation.vector, mass));
        let own = (body.mass * body.centre_of_mass(pose), body.mass);
        let (moment, mass) = carried.fold(own, |sum, load| (sum.0 + load.0, sum.1 + load.1));
        moment / mass
    };
    let rotation = |index: usize, pose: &Pose| match (&figure.bodies[index].joint, joint_of(index)) {
        (None, _) => pose[body.rig.pelvis].rotation,
        (Some(joint), Some(own)) => {
            joint.fit(&(pose[joint_of(joint.parent).unwrap_or_default()].rotation.inverse() * pose[own].rotation))
        }
        (Some(_), None) => Quat::identity(),
    };
    let centres = poses.map(centre);
    let momentum = |from: usize| {
        let segments = body.segments.iter().map(|segment| (segment.joint, segment.inertia));
        let parts =
            segments.chain(motion.carried_masses().map(|(joint, mass)| (joint, Inertia::point(mass, Vec3::zeros()))));
        let [before, after] = [from, from + 1].map(|near| (poses[near], &centres[near]));
        let sweeps = parts.map(|(joint, own)| own.sweep((&before.0[joint], before.1), (&after.0[joint], after.1)));
        sweeps.sum::<Vec3>() / figure.mass
    };
    let momentum = Path::through([-momentum(0), Vec3::zeros(), momentum(1)], step);
    let centre = Path::through(centres, step);
    let feet = figure.legs.map(|leg| {
        let [hip, foot] = [leg.hip, leg.foot].map(|index| joint_of(index).unwrap_or_default());
        let ankle = Path::through(poses.map(|pose| pose[foot].translation.vector), step);
        let hip = poses[1][hip].translation.vector;
        let turn = Turn::through(poses.map(|pose| pose[foot].rotation), step);
        FootTarget { ankle, turn, hip: hip - centre.position, reach: (hip - ankle.position).norm() }
    });
    let turns = (0..figure.bodies.len()).map(|index| Turn::through(poses.map(|pose| rotation(index, pose)), step));
    Target { turns: turns.collect(), centre, momentum, feet }
}

/// `wrench` is what the motion needs of the ground in `pose`.
fn bearing(
    motion: &Motion<'_>,
    figure: &Figure,
    pose: &Pose,
    supports: [Option<Support>; 2],
    target: &Target,
    wrench: &WrenchVector,
) -> Bearing {
    /// The mass centre is taken to be at least this share of the stature above the ground.
    const LEAST_HEIGHT: f64 = 0.2;
    let down = || Side::BOTH.into_iter().filter_map(|side| Some((side, supports[side.index()]?)));
    let pads = down().fold(PadSet::NONE, |pads, (side, support)| pads | figure.pads_under(side, support));
    let bearing = Bearing {
        pads,
        feet: supports.map(|own| own.is_some()),
        motion: [target.centre.velocity, target.centre.acceleration],
        ..Bearing::default()
    };
    if pads.is_empty() || wrench.y <= 0.0 {
        return bearing;
    }
    let ends = Side::BOTH.map(|side| {
        let sole = &motion.body.soles[side.index()];
        let [heel, ball] = [&sole.heel, &sole.ball].map(|point| point.position(pose) - point.flat.y * UP);
        let ahead = unit_or(&level(&(ball - heel)), FORWARD);
        let tip = sole.toe.map_or(ball + sole.toe_length * ahead, |toe| toe.position(pose) - toe.flat.y * UP);
        match supports[side.index()] {
            Some(Support::Heel) => [heel, heel],
            Some(Support::Ball) => [ball - crate::t("fore", 0.8) * sole.pad.min(sole.toe_length) * ahead, tip],
            Some(Support::Toe) => [tip, tip],
            Some(Support::Flat) | None => [heel, tip],
        }
    });
    let [left, right] = ends.map(|[back, front]| (back + front) / 2.0);
    let ground = down().map(|(side, _)| [left, right][side.index()].y).sum::<f64>() / down().count() as f64;
    let pressure = zero_moment_point(wrench, ground);
    let across = level(&(left - right));
    let left_share = match bearing.feet {
        [true, true] => (across.dot(&(pressure - right)) / across.norm_squared().max(f64::EPSILON)).clamp(0.0, 1.0),
        [left, _] => f64::from(left),
    };
    let height = (target.centre.position.y - ground).max(LEAST_HEIGHT * figure.stature);
    let patches = ends.map(|own| own.map(|end| level(&(end - pressure))));
    Bearing { load: wrench.y / (figure.mass * height), left_share, patches, ..bearing }
}
