//! A figure that follows its motion, one frame at a time.

use ballon_core::contact::Support;
use ballon_core::humanoid::{BodySite, Rig, Side};
use ballon_core::motion::geometry::{UP, Vec3};
use ballon_core::motion::{AnimationClip, Pose};

use crate::control::{Controller, limp_drives};
use crate::dynamics::Kinematics;
use crate::figure::{Figure, State};
use crate::motion::Motion;
use crate::muscles::step_within_limits;
use crate::reference::{Playhead, Reference, Runner, level_soles};
use crate::terrain::Terrain;
use crate::world::{BlowUp, World};

/// A frame is cut into equal steps, of which there are at least about this many in a second.
const STEP_RATE: f64 = 239.0;
/// The figure has fallen when its mass centre is this share of its stature under the target's, or its pelvis this many radians
/// off the target's upright.
const FALLEN_DEPTH: f64 = 0.2;
const FALLEN_TILT: f64 = 1.1;
/// A pad within this many metres of the ground is on it.
const TOUCHING: f64 = 0.004;

pub struct Simulation {
    figure: Figure,
    terrain: Terrain,
    world: World,
    controller: Controller,
    state: State,
    /// The motion, for the joints that are not simulated.
    clip: AnimationClip,
    rig: Rig,
    steps_per_frame: usize,
    frames: usize,
    /// The forces for the next frame, each with its joint of the skeleton.
    shoves: Vec<(usize, Vec3)>,
    /// Each degree of freedom's mean torque in the last frame.
    torques: Vec<f64>,
    fell_at: Option<f64>,
}

impl Simulation {
    /// In the first frame of `motion`, and moving as that does.
    pub fn new(motion: &Motion<'_>) -> Self {
        let (mut poses, terrain) = (motion.clip.world(), Terrain::new(motion.environment, motion.supports));
        level_soles(motion, &mut poses);
        let figure = Figure::new(motion, &poses, &terrain);
        let steps_per_frame = (motion.clip.frame_time * STEP_RATE).ceil().max(1.0) as usize;
        let seconds = motion.clip.frame_time / steps_per_frame as f64;
        let playhead =
            Playhead { reference: Reference::new(motion, &poses, &figure), time: 0.0, runner: None, hurry: 1.0 };
        let controller = Controller::new(&figure, playhead, seconds);

        let target = controller.target();
        let mut state = target.posture(&figure);
        let still = Kinematics::new(&figure, &state);
        state.position = target.centre.position - still.centre_of_mass();
        state.velocity[..3].copy_from_slice((target.centre.velocity - still.centre_velocity()).as_slice());
        let placed = Kinematics::new(&figure, &state);
        state.position -= figure.pads.iter().map(|pad| placed.touch(pad, &terrain).gap).fold(0.0, f64::min) * UP;
        Self {
            world: World::new(&figure, &terrain, motion.environment.gravity, &state, seconds),
            torques: vec![0.0; figure.dofs],
            clip: motion.clip.clone(),
            rig: motion.body.rig.clone(),
            frames: 0,
            shoves: Vec::new(),
            fell_at: None,
            figure,
            terrain,
            controller,
            state,
            steps_per_frame,
        }
    }

    /// Adds a `force` in newtons on a joint of the skeleton, for the next frame. The controller is not told of it.
    pub fn shove(&mut self, joint: usize, force: Vec3) {
        self.shoves.push((joint, force));
    }

    /// Sets the factor on the tension of `joints` of the skeleton.
    pub fn set_tension(&mut self, joints: &[usize], factor: f64) {
        for (body, tension) in self.figure.bodies.iter().zip(&mut self.controller.tensions) {
            if body.skeleton_joint.is_some_and(|own| joints.contains(&own)) {
                *tension = factor;
            }
        }
    }

    /// Asks for a `speed` in m/s and a `heading` in radians to the left of +z. It is false, and nothing changes, unless the motion
    /// is a loop that travels straight, on the level.
    pub fn steer(&mut self, speed: f64, heading: f64) -> bool {
        let Playhead { reference, time, runner, .. } = &mut self.controller.playhead;
        *runner = runner.or_else(|| Runner::new(reference, *time));
        runner.as_mut().map(|runner| runner.steer(speed, heading)).is_some()
    }

    /// Moves on by one frame.
    pub fn step(&mut self) -> Result<(), BlowUp> {
        let (seconds, shoves) = (self.world.seconds(), std::mem::take(&mut self.shoves));
        self.torques.fill(0.0);
        for _ in 0..self.steps_per_frame {
            let now = Kinematics::new(&self.figure, &self.state);
            let mut muscles = match self.fell_at {
                None => self.controller.drives(&now, &self.state, &self.terrain),
                Some(_) => limp_drives(&self.figure),
            };
            let mut pushes = self.controller.foreseen(&now);
            pushes.extend(shoves.iter().map(|&(joint, force)| now.push(joint, force)));
            self.state = step_within_limits(&mut self.world, &now, &self.state, &mut muscles, &pushes)?;
            for ((torque, drive), velocity) in self.torques.iter_mut().zip(muscles).zip(&self.state.velocity) {
                *torque += drive.torque_at(*velocity) / self.steps_per_frame as f64;
            }
            if self.fell_at.is_none() {
                self.controller.playhead.advance(seconds);
            }
        }
        self.frames += 1;
        if self.fell_at.is_none() && self.has_fallen() {
            self.fell_at = Some(self.time());
        }
        Ok(())
    }

    fn has_fallen(&self) -> bool {
        let target = self.controller.playhead.target();
        let tilt = (self.state.rotations[0] * target.turns[0].rotation.inverse() * UP).angle(&UP);
        let depth = target.centre.position.y - self.kinematics().centre_of_mass().y;
        tilt > FALLEN_TILT || depth > FALLEN_DEPTH * self.figure.stature
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.frames as f64 * self.clip.frame_time
    }

    /// When the figure fell, and went limp.
    pub fn fell_at(&self) -> Option<f64> {
        self.fell_at
    }

    /// The steps that it has taken to keep its balance, and to bring its feet together again.
    pub fn added_steps(&self) -> usize {
        self.controller.added_steps()
    }

    /// How far the mass centre's velocity is from the target's, in m/s.
    pub fn velocity_error(&self) -> f64 {
        (self.kinematics().centre_velocity() - self.controller.target().centre.velocity).norm()
    }

    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    pub fn skeleton(&self) -> &ballon_core::motion::Skeleton {
        &self.clip.skeleton
    }

    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn kinematics(&self) -> Kinematics<'_> {
        Kinematics::new(&self.figure, &self.state)
    }

    /// The local transforms of the motion's skeleton.
    pub fn pose(&self) -> Pose {
        let (Playhead { reference, time, .. }, skeleton) = (&self.controller.playhead, &self.clip.skeleton);
        let original = &self.clip.poses[reference.place(*time).1.round() as usize];
        let mut pose = self.rig.rooted(skeleton, original);
        self.figure.write_pose(&self.state, &mut pose);
        self.rig.unrooted(skeleton, pose, original)
    }

    /// For each simulated joint of the skeleton: its muscles' torque in the last frame on its most loaded axis, and their limit.
    pub fn torques(&self) -> impl Iterator<Item = (usize, f64, f64)> {
        self.figure.joints().filter_map(|(body, joint)| {
            let torque = self.torques[joint.dofs.clone()].iter().map(|own| own.abs()).fold(0.0, f64::max);
            Some((self.figure.bodies[body].skeleton_joint?, torque, joint.servo.effort_limit))
        })
    }

    /// The part of each foot that is on the ground.
    pub fn supports(&self) -> [Option<Support>; 2] {
        let now = self.kinematics();
        let touches = |site: BodySite| {
            self.figure.pads_at(site).iter().any(|pad| now.touch(&self.figure.pads[pad], &self.terrain).gap < TOUCHING)
        };
        Side::BOTH.map(|side| match [BodySite::Heel, BodySite::Ball, BodySite::Toe].map(|site| touches(site(side))) {
            [false, false, false] => None,
            [true, false, false] => Some(Support::Heel),
            [true, _, _] => Some(Support::Flat),
            [false, true, _] => Some(Support::Ball),
            [false, false, true] => Some(Support::Toe),
        })
    }
}
