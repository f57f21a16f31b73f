//! Six simulated runners who flock by Reynolds's rules, part around a pillar and close up again.
//!
//! Each is told only a speed and a heading, and keeps its own balance. They have a world each, so nothing but the rules keeps them
//! apart. `cargo run --release --example flock -- [PICTURE.json]`

mod athletes;

use std::f64::consts::FRAC_PI_2;

use ballon::edits::LoopEdit;
use ballon::{Options, Problem, Simulation};
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, level, transform, turn, yaw_of};
use ballon_simulation::Kinematics;

use self::athletes::Result;
use self::athletes::goals::{Goal, report};
use self::athletes::picture::{Moment, Paint, Picture, Solid};

/// Metres to the left of the pillar's line, and ahead of the start.
const STARTS: [(f64, f64); 6] = [(-2.2, 0.5), (-0.6, 1.5), (0.5, 0.0), (2.0, 1.0), (-1.0, -1.5), (1.3, -2.0)];
const PILLAR: Vec3 = Vec3::new(0.0, 0.0, 14.0);
const PILLAR_RADIUS: f64 = 0.8;
const PILLAR_HEIGHT: f64 = 2.0;
const SECONDS: f64 = 12.0;
/// The flock's velocity when nothing is in its way, in m/s.
const CRUISE: Vec3 = Vec3::new(0.0, 0.0, 3.2);

/// Metres that a runner wants between itself and another, and itself and the pillar's side.
const PERSONAL_SPACE: f64 = 1.5;
const BERTH: f64 = 1.1;
/// Metres before the pillar at which a runner starts to turn aside.
const FORESIGHT: f64 = 10.0;
// In m/s for each metre, or for each m/s.
const SEPARATION: f64 = 1.2;
const COHESION: f64 = 0.25;
const ALIGNMENT: f64 = 0.3;
const AVOIDANCE: f64 = 1.0;
/// Seconds ahead at which the others are expected, since a runner takes that long to turn.
const ANTICIPATION: f64 = 0.7;

struct Runner {
    simulation: Simulation,
    /// From its own world to the flock's.
    shift: Vec3,
}

#[derive(Clone, Copy)]
struct Boid {
    position: Vec3,
    velocity: Vec3,
}

impl Runner {
    fn boid(&self) -> Boid {
        let position = level(&self.simulation.centre_of_mass().into()) + self.shift;
        Boid { position, velocity: level(&self.simulation.velocity().into()) }
    }

    fn solids(&mut self) -> Vec<Solid> {
        let simulation = self.simulation.inner();
        let mut state = simulation.state().clone();
        state.position += self.shift;
        Solid::figure(simulation.figure(), &Kinematics::new(simulation.figure(), &state))
    }
}

fn mean(vectors: impl ExactSizeIterator<Item = Vec3>) -> Vec3 {
    let count = vectors.len() as f64;
    vectors.sum::<Vec3>() / count
}

/// The velocity that `own` wants, among the whole `flock`.
fn wanted_velocity(own: &Boid, flock: &[Boid]) -> Vec3 {
    let away = flock.iter().map(|other| own.position - other.position + ANTICIPATION * (own.velocity - other.velocity));
    let separation: Vec3 =
        away.filter_map(|own| Some(own.try_normalize(1e-9)? * (PERSONAL_SPACE - own.norm()).max(0.0))).sum();
    let cohesion = mean(flock.iter().map(|other| other.position)) - own.position;
    let alignment = mean(flock.iter().map(|other| other.velocity)) - own.velocity;

    let from_pillar = own.position - PILLAR;
    let (aside, nearness) = (from_pillar.x, (1.0 + from_pillar.z / FORESIGHT).clamp(0.0, 1.0));
    let intrusion = (PILLAR_RADIUS + 2.0 * BERTH - aside.abs()).max(0.0);
    let avoidance = if from_pillar.z < 0.0 { nearness * intrusion * aside.signum() * LEFT } else { Vec3::zeros() };
    CRUISE + SEPARATION * separation + COHESION * cohesion + ALIGNMENT * alignment + AVOIDANCE * avoidance
}

fn main() -> Result<()> {
    let solved = ballon::edit(&Problem::open("sample:run")?.with_edit(LoopEdit::default())?, &Options::default())?;
    let mut runners = Vec::new();
    for (index, (left, ahead)) in STARTS.into_iter().enumerate() {
        let mut simulation = Simulation::new(&solved)?;
        // Each starts at another moment of its stride.
        (0..7 * index).try_for_each(|_| simulation.step())?;
        let shift = left * LEFT + ahead * FORWARD - level(&simulation.centre_of_mass().into());
        runners.push(Runner { simulation, shift });
    }
    let upright = transform(PILLAR + PILLAR_HEIGHT / 2.0 * UP, turn(&FORWARD, FRAC_PI_2));
    let scenery = vec![Solid::cylinder(&upright, PILLAR_RADIUS, PILLAR_HEIGHT / 2.0, Paint::Support)];
    let mut picture = Picture { scenery, paths: vec![Vec::new(); runners.len()], ..Picture::default() };
    let (mut nearest_runner, mut nearest_pillar) = (f64::INFINITY, f64::INFINITY);
    let frames_a_second = runners[0].simulation.frame_time().recip().round() as usize;
    let mut flock: Vec<Boid> = runners.iter().map(Runner::boid).collect();
    for frame in 0..SECONDS as usize * frames_a_second {
        if frame % (frames_a_second / 2) == 0 {
            let solids = runners.iter_mut().flat_map(Runner::solids).collect();
            let (label, focus) =
                (format!("{} s", frame as f64 / frames_a_second as f64), mean(flock.iter().map(|own| own.position)));
            picture.moments.push(Moment { label, focus: focus.into(), heading: 0.0, solids });
        }
        for (runner, own) in runners.iter_mut().zip(&flock) {
            let wanted = wanted_velocity(own, &flock);
            runner.simulation.steer(wanted.norm(), yaw_of(&wanted))?;
            runner.simulation.step()?;
        }
        flock = runners.iter().map(Runner::boid).collect();
        for (index, own) in flock.iter().enumerate() {
            picture.paths[index].push(own.position.into());
            nearest_pillar = nearest_pillar.min((own.position - PILLAR).norm() - PILLAR_RADIUS);
            nearest_runner = flock[..index]
                .iter()
                .map(|other| (other.position - own.position).norm())
                .fold(nearest_runner, f64::min);
        }
    }
    picture.write_if_asked()?;
    let middle = mean(flock.iter().map(|own| own.position));
    let falls = runners.iter().filter(|own| own.simulation.fell_at().is_some()).count();
    report(&[
        Goal::new("runners who fell", falls as f64, 0.0..=0.0),
        Goal::new("least distance between two runners, m", nearest_runner, 0.8..=2.0),
        Goal::new("least distance from the pillar, m", nearest_pillar, 0.5..=2.0),
        Goal::new(
            "furthest from the flock's middle at the end, m",
            flock.iter().map(|own| (own.position - middle).norm()).fold(0.0, f64::max),
            0.0..=2.0,
        ),
        Goal::new("the flock's mean speed, m/s", middle.z / SECONDS, 0.9 * CRUISE.z..=1.1 * CRUISE.z),
    ])
}
