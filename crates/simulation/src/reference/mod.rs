//! A motion as the controller needs it: the targets and the support in each frame. A loop goes on for ever.

mod bearing;
mod playhead;
mod runner;
mod soles;
mod target;
mod tracking;

use ballon_core::environment::{ExternalLoad, LoadSample};
use ballon_core::humanoid::Side;
use ballon_core::momentum::{WrenchVector, segment_wrenches};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{FORWARD, Quat, Transform, UP, Vec3, level, transform, turn, unit_or};

use self::bearing::{Bearing, bearing, supports};
pub(crate) use self::playhead::Playhead;
pub(crate) use self::runner::Runner;
pub(crate) use self::soles::level_soles;
pub(crate) use self::target::{FootTarget, Path, Target, reaching, spring};
use self::tracking::target;
use crate::figure::Figure;
use crate::motion::{Motion, MuscleFactors, lasting_mass};

/// A motion that ends with its mass centre slower than this many m/s is taken to stand on after its end.
const STILL_SPEED: f64 = 0.3;

#[derive(Debug, Clone)]
pub(crate) struct Reference {
    pub frame_time: f64,
    pub gravity: f64,
    /// The floor's rise for each metre along x and z.
    pub incline: Vec3,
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
        let supports = supports(motion, world, |frame| wrenches[frame].y / figure.mass);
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
            incline: motion.environment.floor.incline,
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

/// `motion`, `count` times over.
fn power(motion: Transform, count: u64) -> Transform {
    if count == 0 {
        return Transform::identity();
    }
    let half = power(motion, count / 2);
    if count % 2 == 1 { half * half * motion } else { half * half }
}
