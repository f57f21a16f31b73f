//! A simulation that its caller steps.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ballon_core::error::{Error, Place, Result};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Quat, Vec3};
use ballon_formats::bvh;
use ballon_realtime::{AdapterError, JointPose, Swing};

use super::setup;
use crate::edits::JointGroup;
use crate::jobs::results::{Outcome, OutputMotion};

/// Newtons.
const MOST_FORCE: f64 = 1e6;
/// Those of the `tension` edit.
const TENSIONS: RangeInclusive<f64> = 0.05..=20.0;
/// In m/s and radians.
const SPEEDS: RangeInclusive<f64> = 0.0..=100.0;
const HEADINGS: RangeInclusive<f64> = -1e6..=1e6;

/// A figure that follows a solved motion under servos, one frame at a time.
///
/// A loop goes on for ever. After the end of any other motion, the figure tries to stand in its last pose. One that falls goes
/// limp, and can still be stepped.
///
/// As in [`adapter`](crate::adapter), space is right-handed with +y up, in metres, kilograms, seconds, newtons and radians. The
/// figure travels, whatever the problem's `root_motion`.
///
/// ```
/// use ballon::edits::JointGroup;
/// use ballon::{Options, Problem, Simulation};
///
/// let solved = ballon::edit(&Problem::open("sample:stand")?, &Options::default())?;
/// let mut figure = Simulation::new(&solved)?;
/// let (chest, start) = (figure.joint("chest").unwrap(), figure.centre_of_mass());
/// figure.set_tension(JointGroup::Arms, 0.3)?;
/// let mut poses = vec![figure.pose()];
/// while figure.time() < 0.5 {
///     if figure.time() < 0.1 {
///         figure.shove(chest, [0.0, 0.0, 100.0])?;
///     }
///     figure.step()?;
///     poses.push(figure.pose());
/// }
/// assert!(figure.fell_at().is_none() && figure.centre_of_mass()[2] > start[2]);
/// assert!(figure.to_bvh(&poses)?.starts_with("HIERARCHY"));
/// # Ok::<(), ballon::Error>(())
/// ```
pub struct Simulation {
    inner: ballon_simulation::Simulation,
    motion: Arc<OutputMotion>,
    names: Vec<String>,
    swing: Option<Swing>,
    /// Each joint that swings, with its local rotation now.
    swung: Vec<(usize, Quat)>,
    has_blown_up: bool,
}

impl Simulation {
    /// In the first frame of the motion of `outcome`, and moving as that does. A shove that the motion was solved with is part of it,
    /// and is foreseen.
    ///
    /// # Errors
    /// When `outcome` is no result, or is a long take that was solved in sections.
    pub fn new(outcome: &Outcome) -> Result<Self> {
        let motion = Arc::clone(&outcome.motion);
        let OutputMotion { problem, plan, playback, clip, .. } = &*motion;
        if let Some(reason) = outcome.reason() {
            let message = format!("there is no motion to follow, as its status is `{}`: {reason}", outcome.status());
            return Err(problem.clip.place.error(message, "simulate an outcome whose status is a result"));
        }
        if motion.is_one_of_sections() {
            let message = "the take was solved in sections, and is too long to follow";
            return Err(problem.clip.place.error(message, "choose fewer `frames`"));
        }
        let (chains, body) = (&plan.scenario.spring_chains, &plan.scenario.body);
        let swing = (!chains.is_empty()).then(|| Swing::new(&clip.skeleton, &playback.clip.poses[0], chains, body));
        let mut simulation = Self {
            inner: setup::figure(&motion, &setup::supports(&motion)),
            names: clip.skeleton.labels(),
            swing: swing.transpose().map_err(|error| cannot_swing(&motion, &error))?,
            swung: Vec::new(),
            has_blown_up: false,
            motion,
        };
        simulation.swing_chains(0.0).map(|()| simulation)
    }

    /// Moves on by one frame.
    ///
    /// # Errors
    /// When the simulation blows up, or has done. The readers then give the last sound state.
    pub fn step(&mut self) -> Result<()> {
        self.has_blown_up = self.has_blown_up || self.inner.step().is_err();
        if self.has_blown_up {
            let message = format!("the simulation blew up after {:.2} s", self.time());
            return Err(self.motion.problem.clip.place.error(message, "start a new one, and use smaller forces"));
        }
        self.swing_chains(self.frame_time())
    }

    fn swing_chains(&mut self, seconds: f64) -> Result<()> {
        let Some(swing) = &mut self.swing else { return Ok(()) };
        let (mut pose, gravity) = (self.inner.pose(), self.motion.plan.scenario.environment.gravity);
        swing.step(&mut pose, seconds, gravity).map_err(|error| cannot_swing(&self.motion, &error))?;
        self.swung = swing.joints().map(|joint| (joint, pose[joint].rotation)).collect();
        Ok(())
    }

    /// Adds a `force` along the world's axes on a [`joint`](Self::joint), for the next frame only. The figure does not foresee it.
    ///
    /// # Errors
    /// When there is no such joint, or the force is not finite or is over a million newtons.
    pub fn shove(&mut self, joint: usize, force: [f64; 3]) -> Result<()> {
        require("shove", "the force", Vec3::from(force).norm(), 0.0..=MOST_FORCE)?;
        if joint >= self.names.len() {
            let remedy = format!("give an index under {}, as `joint` does", self.names.len());
            return Err(argument("shove").error(format!("there is no joint {joint}"), remedy));
        }
        self.inner.shove(joint, force.into());
        Ok(())
    }

    /// From now on, gives `joints` this `factor` on the tension that the problem gives them. Under 1 they lag, overshoot and give way.
    ///
    /// # Errors
    /// When the factor is not from 0.05 to 20.
    pub fn set_tension(&mut self, joints: JointGroup, factor: f64) -> Result<()> {
        require("set_tension", "the factor", factor, TENSIONS)?;
        self.inner.set_tension(&joints.joints(&self.motion.plan.scenario.body), factor);
        Ok(())
    }

    /// From now on, asks for a `speed`, and a `heading` to the left of +z. The figure changes to them gradually, and keeps
    /// to the speeds that its loop can be stretched to.
    ///
    /// # Errors
    /// Unless the motion is a loop that travels straight and on the level, the speed is from 0 to 100 m/s, and the heading is finite.
    pub fn steer(&mut self, speed: f64, heading: f64) -> Result<()> {
        require("steer", "the speed", speed, SPEEDS)?;
        require("steer", "the heading", heading, HEADINGS)?;
        if self.inner.steer(speed, heading) {
            return Ok(());
        }
        Err(argument("steer").error(
            "only a loop that travels straight and on the level can be steered",
            "solve a walk or a run with a `loop` edit, and with no `curve`, `slope` or `stairs`",
        ))
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.inner.time()
    }

    /// The seconds of one [`step`](Self::step), which are those of the motion's frames.
    pub fn frame_time(&self) -> f64 {
        self.motion.clip.frame_time
    }

    /// The [`time`](Self::time) at which the figure fell, if it has.
    pub fn fell_at(&self) -> Option<f64> {
        self.inner.fell_at()
    }

    /// The name of each joint of the skeleton, the tips of its chains included. A parent comes before its children.
    pub fn joint_names(&self) -> &[String] {
        &self.names
    }

    /// The index of the joint that plays this body part, such as `pelvis`, `chest` or `left_hand`, or that has this name.
    pub fn joint(&self, name: &str) -> Option<usize> {
        let part = self.motion.plan.scenario.body.parts().into_iter().find(|(part, _)| part == name);
        part.map(|(_, joint)| joint).or_else(|| self.names.iter().position(|own| own == name))
    }

    pub(in crate::jobs) fn local_pose(&self) -> Pose {
        let mut pose = self.inner.pose();
        self.swung.iter().for_each(|&(joint, rotation)| pose[joint].rotation = rotation);
        pose
    }

    /// Each joint in its parent, and the root in the world. The chains of any `swing` edit swing.
    pub fn pose(&self) -> Vec<JointPose> {
        self.local_pose().iter().map(JointPose::of).collect()
    }

    /// Where each joint is in the world.
    pub fn joint_positions(&self) -> Vec<[f64; 3]> {
        let world = self.motion.clip.skeleton.world(&self.local_pose());
        world.iter().map(|joint| joint.translation.vector.into()).collect()
    }

    /// That of the body with any load that it always carries.
    pub fn centre_of_mass(&self) -> [f64; 3] {
        self.inner.kinematics().centre_of_mass().into()
    }

    /// The velocity of the centre of mass.
    pub fn velocity(&self) -> [f64; 3] {
        self.inner.kinematics().centre_velocity().into()
    }

    /// About the centre of mass, in kg·m²/s.
    pub fn angular_momentum(&self) -> [f64; 3] {
        self.inner.kinematics().angular_momentum().into()
    }

    /// Recorded [`pose`](Self::pose)s, one for each frame, as BVH with the source's hierarchy, units and axes.
    ///
    /// # Errors
    /// When there are none, or one is not a pose of this skeleton.
    pub fn to_bvh(&self, poses: &[Vec<JointPose>]) -> Result<String> {
        let refuse = |message: String| argument("to_bvh").error(message, "give what `pose` returned in each frame");
        let is_sound = |pose: &Vec<JointPose>| pose.len() == self.names.len() && pose.iter().all(JointPose::is_valid);
        if poses.is_empty() {
            return Err(refuse("there are no poses".to_owned()));
        } else if let Some(frame) = poses.iter().position(|pose| !is_sound(pose)) {
            return Err(refuse(format!("pose {frame} is not one of this skeleton")));
        }
        let poses = poses.iter().map(|pose| pose.iter().map(JointPose::transform).collect()).collect();
        Ok(bvh::write(&self.motion.part.take.to_file(&self.motion.clip.with_poses(poses))))
    }

    #[doc(hidden)]
    pub fn inner(&mut self) -> &mut ballon_simulation::Simulation {
        &mut self.inner
    }
}

impl fmt::Debug for Simulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("time", &self.time())
            .field("fell_at", &self.fell_at())
            .finish_non_exhaustive()
    }
}

fn argument(method: &str) -> Place {
    Place::named(format_args!("Simulation::{method}"))
}

fn require(method: &str, what: &str, value: f64, range: RangeInclusive<f64>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let remedy = format!("give one from {} to {}", range.start(), range.end());
    Err(argument(method).error(format!("{what} cannot be {value}"), remedy))
}

fn cannot_swing(motion: &OutputMotion, error: &AdapterError) -> Error {
    motion.problem.clip.place.error(format!("the chains cannot swing: {error}"), "take out the `swing` edit")
}
