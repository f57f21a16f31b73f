//! A sample's figure under plain servos. Nothing acts on it but gravity, its joints and what it touches.

use ballon::{Clip, Options, Problem};
use ballon_core::contact::Plane;
use ballon_core::environment::{EARTH_GRAVITY, Obstacle};
use ballon_core::motion::geometry::{UP, Vec3};
use ballon_simulation::figure::{Figure, State};
use ballon_simulation::muscles::{Setpoint, servo_drives, step_within_limits, with_ligaments};
use ballon_simulation::world::World;
use ballon_simulation::{Kinematics, Terrain};

use super::Result;

/// Seconds.
pub const STEP: f64 = 1.0 / 240.0;
/// A servo saturates at this share of its limit. The rest is for its damper, when an impact changes its speed within a step.
const EFFORT: f64 = 0.6;
/// A step that is taken again may still pass a limit by 2%, so it is given limits of this share.
const DERATING: f64 = 0.95;
const FRICTION: f64 = 1.0;

/// A figure, with the indices of its bodies. Each pair has the left first.
pub struct Anatomy {
    pub figure: Figure,
    /// Above the pelvis, up to the chest.
    pub spine: Vec<usize>,
    pub head: usize,
    pub arms: [Arm; 2],
    pub legs: [Leg; 2],
}

#[derive(Clone, Copy)]
pub struct Arm {
    pub upper: usize,
    pub forearm: usize,
    /// The middle of the hand, in the forearm's frame.
    pub hand: Vec3,
}

#[derive(Clone, Copy)]
pub struct Leg {
    pub thigh: usize,
    pub shin: usize,
    pub foot: usize,
}

impl Anatomy {
    /// The body of the sample stand.
    pub fn of_sample() -> Result<Self> {
        let clip = Clip::from_bytes("stand.bvh", include_bytes!("../../problems/clips/stand.bvh"))?;
        let mut simulation = ballon::Simulation::new(&ballon::edit(&Problem::new(clip), &Options::default())?)?;
        let simulation = &*simulation.inner();
        let (figure, rig) = (simulation.figure().clone(), simulation.rig());
        let body = |joint: usize| figure.carriers[joint].0;
        let arms = rig.arms.each_ref().map(|arm| {
            let on_forearm = figure.shapes.iter().filter(|shape| shape.parent == body(arm.middle));
            let hand = on_forearm.flat_map(|shape| shape.ends()).max_by(|a, b| a.norm().total_cmp(&b.norm()));
            Arm { upper: body(arm.root), forearm: body(arm.middle), hand: hand.unwrap_or_default() }
        });
        let legs =
            rig.legs.each_ref().map(|leg| Leg { thigh: body(leg.root), shin: body(leg.middle), foot: body(leg.end) });
        let spine = rig.spine[1..].iter().map(|&joint| body(joint)).collect();
        Ok(Self { spine, head: body(rig.head.ok_or("the sample has no head")?), arms, legs, figure })
    }
}

/// A level floor, with these `blocks` on it.
pub fn terrain(blocks: Vec<Obstacle>) -> Terrain {
    Terrain { floor: Plane { point: Vec3::zeros(), normal: UP }, blocks, friction: FRICTION }
}

pub struct Athlete<'a> {
    pub world: World,
    pub state: State,
    pub now: Kinematics<'a>,
    /// The greatest torque that a servo has given, as a share of its limit.
    pub peak_effort: f64,
    /// Whether a step in which a jolt takes a servo past its limit is taken again. Only the figure is rewound, so it must touch
    /// nothing that moves.
    pub may_rewind: bool,
    figure: &'a Figure,
    derated: Figure,
    pub steps: usize,
}

impl<'a> Athlete<'a> {
    pub fn new(figure: &'a Figure, terrain: &Terrain, state: State) -> Self {
        let mut derated = figure.clone();
        for joint in derated.bodies.iter_mut().filter_map(|body| body.joint.as_mut()) {
            joint.servo.effort_limit *= DERATING;
        }
        let world = World::new(figure, terrain, EARTH_GRAVITY, &state, STEP);
        Self {
            world,
            now: Kinematics::new(figure, &state),
            state,
            peak_effort: 0.0,
            may_rewind: false,
            figure,
            derated,
            steps: 0,
        }
    }

    pub fn time(&self) -> f64 {
        self.steps as f64 * STEP
    }

    /// Moves on, with a setpoint for each body.
    pub fn step(&mut self, setpoints: &[Setpoint]) -> Result<()> {
        let mut servos = servo_drives(self.figure, &self.state, setpoints, EFFORT, STEP);
        let next = if self.may_rewind {
            let now = Kinematics::new(&self.derated, &self.state);
            step_within_limits(&mut self.world, &now, &self.state, &mut servos, &[])
        } else {
            self.world.step(&self.now, &with_ligaments(self.figure, &self.state, STEP, servos.clone()), &[])
        };
        self.state = next.map_err(|_| "the simulation blew up")?;
        self.now = Kinematics::new(self.figure, &self.state);
        self.steps += 1;
        for (_, joint) in self.figure.joints() {
            let torques = joint.dofs.clone().map(|dof| servos[dof].torque_at(self.state.velocity[dof]).abs());
            self.peak_effort = self.peak_effort.max(torques.fold(0.0, f64::max) / joint.servo.effort_limit);
        }
        Ok(())
    }
}

/// Feeds forward the generalised `forces`, one for each degree of freedom.
pub fn add_loads(figure: &Figure, setpoints: &mut [Setpoint], forces: &[f64]) {
    for (body, joint) in figure.joints() {
        joint.dofs.clone().enumerate().for_each(|(axis, dof)| setpoints[body].load[axis] += forces[dof]);
    }
}
