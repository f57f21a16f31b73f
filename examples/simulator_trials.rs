//! Runs a pendulum, a stand and a ragdoll on a problem's figure in Rapier, for `tools/simulator/trials.py` to repeat in MuJoCo.
//!
//!     cargo run --example simulator_trials -- PROBLEM FOLDER
//!
//! It writes the problem's `motion.xml` and `trials.json` into the folder. Its vectors have ballon's axes, with y up.

use ballon::{Format, Options, Problem};
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, UP, Vec3, place, turn};
use ballon_simulation::figure::{Figure, Joint, State};
use ballon_simulation::muscles::{Setpoint, servo_drives, with_ligaments};
use ballon_simulation::world::World;
use ballon_simulation::{Kinematics, Push, Simulation, Terrain, limp_drives};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Steps in a second: the simulation's own, and a finer one. A run is sampled at the first.
const RATES: [usize; 2] = [240, 960];

struct Trial {
    name: &'static str,
    seconds: usize,
    start: State,
    /// For each body.
    setpoints: Vec<Setpoint>,
    is_held: bool,
    has_ligaments: bool,
    /// A force on the root's mass centre, which lasts from the first of `push_times` to the second.
    push: Vec3,
    push_times: [f64; 2],
}

impl Trial {
    /// Servos hold the standing pose, with the soles at `height`.
    fn standing(name: &'static str, figure: &Figure, terrain: &Terrain, height: f64) -> Self {
        let clearance = Kinematics::new(figure, &figure.standing(Vec3::zeros())).clearance(terrain);
        Self {
            name,
            seconds: 3,
            start: figure.standing((height - clearance) * UP),
            setpoints: vec![Setpoint::holding(Quat::identity()); figure.bodies.len()],
            is_held: false,
            has_ligaments: false,
            push: Vec3::zeros(),
            push_times: [0.0; 2],
        }
    }

    /// The pelvis is held, and the left leg swings from its first joint with no damping.
    fn pendulum(figure: &Figure, terrain: &Terrain) -> Self {
        let mut trial = Self { is_held: true, ..Self::standing("pendulum", figure, terrain, 1.0) };
        let is_of_the_leg = |joint: &Joint| figure.joints_above(figure.legs[0].foot).any(|own| own.dofs == joint.dofs);
        let (hip, joint) = figure.joints().find(|(_, joint)| is_of_the_leg(joint)).expect("a leg has joints");
        let axis = if joint.is_hinge() { LEFT } else { (LEFT - 0.4 * FORWARD).normalize() };
        trial.start.rotations[hip] = turn(&axis, -0.6);
        (trial.setpoints[hip].stiffness, trial.setpoints[hip].damping) = (0.0, 0.0);
        trial
    }

    /// The push would give a free figure 4 cm/s, forward and to the left.
    fn stand(figure: &Figure, terrain: &Terrain) -> Self {
        let push = figure.mass * 0.4 * (FORWARD + LEFT).normalize();
        Self { push, push_times: [1.0, 1.1], ..Self::standing("stand", figure, terrain, 0.0) }
    }

    /// It tumbles from a metre up, with every joint turning toward the middle of its range.
    fn ragdoll(figure: &Figure, terrain: &Terrain) -> Self {
        let mut trial = Self { seconds: 4, has_ligaments: true, ..Self::standing("ragdoll", figure, terrain, 1.0) };
        trial.start.velocity[..6].copy_from_slice(&[0.3, 1.0, 0.5, -2.0, 1.0, 0.5]);
        let limp = limp_drives(figure);
        for (body, joint) in figure.joints() {
            let middle = joint.ranges[0].start.midpoint(joint.ranges[0].end);
            trial.start.rotations[body] = turn(&LEFT, middle / 2.0);
            trial.start.velocity[joint.dofs.start] = middle;
            trial.setpoints[body].stiffness = 0.0;
            trial.setpoints[body].damping = limp[joint.dofs.start].damping / joint.servo.damping;
        }
        trial
    }

    fn run(&self, figure: &Figure, terrain: &Terrain, rate: usize) -> Result<Value> {
        /// A held pelvis is this many times as heavy, and its weight is borne, so that the world has its usual free root.
        const HELD: f64 = 1e6;
        let (mut loaded, mut borne) = (figure.clone(), Vec3::zeros());
        if self.is_held {
            loaded.bodies[0].inertia = figure.bodies[0].inertia.scaled(HELD);
            borne = loaded.bodies.iter().map(|body| body.inertia.mass * EARTH_GRAVITY * UP).sum();
        }
        let (seconds, mut state) = (1.0 / rate as f64, self.start.clone());
        let mut world = World::new(&loaded, terrain, EARTH_GRAVITY, &state, seconds);
        let (mut centres, mut energies, mut clearances) = (Vec::new(), Vec::new(), Vec::new());
        for step in 0..=self.seconds * rate {
            let now = Kinematics::new(figure, &state);
            if step % (rate / RATES[0]) == 0 {
                centres.push(now.inertias().iter().map(|own| own.centre.data.0[0]).collect::<Vec<_>>());
                energies.push(now.energy(&state.velocity, EARTH_GRAVITY));
                clearances.push(now.clearance(terrain));
            }
            let mut drives = servo_drives(figure, &state, &self.setpoints, 1.0, seconds);
            if self.has_ligaments {
                drives = with_ligaments(figure, &state, seconds, drives);
            }
            let is_pushed = (self.push_times[0]..self.push_times[1]).contains(&((step as f64 + 0.5) * seconds));
            let push = Push { body: 0, point: state.position, force: borne + f64::from(is_pushed) * self.push };
            state = world.step(&now, &drives, &[push]).map_err(|_| format!("the {} blew up", self.name))?;
        }
        Ok(json!({ "rate": rate, "centres": centres, "energies": energies, "clearances": clearances }))
    }

    fn to_json(&self, figure: &Figure, terrain: &Terrain) -> Result<Value> {
        let joints = figure.joints().map(|(body, joint)| {
            json!({
                "angles": joint.angles(&self.start.rotations[body]).as_slice(),
                "velocity": self.start.velocity[joint.dofs.clone()],
                "stiffness": self.setpoints[body].stiffness * joint.servo.stiffness,
                "damping": self.setpoints[body].damping * joint.servo.damping,
            })
        });
        Ok(json!({
            "position": self.start.position.as_slice(),
            "velocity": self.start.velocity[..6],
            "joints": joints.collect::<Vec<_>>(),
            "is_held": self.is_held,
            "has_ligaments": self.has_ligaments,
            "push": self.push.as_slice(),
            "push_times": self.push_times,
            "runs": RATES.iter().map(|&rate| self.run(figure, terrain, rate)).collect::<Result<Vec<_>>>()?,
        }))
    }
}

/// What the figure has and the exported model lacks, as it stands with its root's mass centre at the origin. MuJoCo must take the
/// masses, the inertias and the links' lengths from the export.
fn mechanism(simulation: &Simulation) -> Value {
    let (figure, names) = (simulation.figure(), &simulation.skeleton().joints);
    let bodies = Kinematics::new(figure, &figure.standing(Vec3::zeros())).bodies;
    let xyzw = |rotation: Quat| rotation.coords.data.0[0];
    let links = names.iter().zip(&figure.carriers);
    let links =
        links.map(|(own, (body, frame))| (own.name.clone(), json!(xyzw((bodies[*body].frame * frame).rotation))));
    let joints = figure.joints().map(|(body, joint)| {
        json!({
            "name": figure.bodies[body].skeleton_joint.map(|own| &names[own].name),
            "axes": xyzw(bodies[body].frame.rotation * joint.in_child),
            "ranges": joint.ranges[..joint.dofs.len()].iter().map(|own| [own.start, own.end]).collect::<Vec<_>>(),
            "ligament": [joint.servo.stiffness, joint.servo.damping],
        })
    });
    let pads = figure.pads.iter().map(|pad| {
        json!({ "body": pad.body, "centre": place(&bodies[pad.body].frame, &pad.centre).as_slice(), "radius": pad.radius })
    });
    json!({
        "links": links.collect::<serde_json::Map<_, _>>(),
        "joints": joints.collect::<Vec<_>>(),
        "pads": pads.collect::<Vec<_>>(),
    })
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [problem, folder] = &arguments[..] else { return Err("give a problem and a folder".into()) };
    let outcome = ballon::edit(&Problem::open(problem)?, &Options::default())?.with_format(Format::Mjcf);
    outcome.write(folder)?;
    let mut simulation = ballon::Simulation::new(&outcome)?;
    let simulation = &*simulation.inner();
    let (figure, terrain) = (simulation.figure(), simulation.terrain());
    let mut dump = json!({ "mechanism": mechanism(simulation) });
    for trial in [Trial::pendulum, Trial::stand, Trial::ragdoll].map(|trial| trial(figure, terrain)) {
        dump[trial.name] = trial.to_json(figure, terrain)?;
    }
    Ok(std::fs::write(format!("{folder}/trials.json"), dump.to_string())?)
}
