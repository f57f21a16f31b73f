//! The state machine of a handspring (Hodgins, Wooten, Brogan and O'Brien 1995). Contacts change its phase.

use std::f64::consts::{PI, TAU};

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, turn, unwrap_near};
use ballon_simulation::Kinematics;
use ballon_simulation::figure::State;
use ballon_simulation::muscles::Setpoint;

use crate::apparatus::{Contacts, HORSE_HEIGHT, horse, take_off_point};
use crate::athletes::athlete::{Anatomy, Athlete, STEP, add_loads};
use crate::landing::{STANDING_HEIGHT, balancing_forces, soles};
use crate::technique::{Posture, Technique};

/// Seconds from the top of the hurdle to the board.
const HURDLE_TIME: f64 = 0.22;
/// Seconds without a load, after which the board or the horse has been left.
const RELEASE_TIME: f64 = 0.02;
/// The time constant in seconds with which the setpoints follow the phase's posture, and the slower one of the landing.
const QUICKNESS: f64 = 0.05;
const CALM: f64 = 0.2;
/// Factors on the servos' gains. A gymnast's body is tight.
const STIFFNESS: f64 = 2.5;
const DAMPING: f64 = 0.35;
/// The same for the ankles in the landing.
const ANKLE_STIFFNESS: f64 = 0.5;
const ANKLE_DAMPING: f64 = 0.12;
/// Seconds after touchdown at which the arms come down.
const SETTLING_TIME: f64 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Hurdle,
    Board,
    FirstFlight,
    Horse,
    SecondFlight,
    Landing,
}

pub struct Gymnast<'a> {
    anatomy: &'a Anatomy,
    technique: &'a Technique,
    pub phase: Phase,
    /// When each phase so far began.
    pub began: Vec<f64>,
    /// The angle of the line from the feet to the mass centre, which goes from 0 to a whole turn.
    pub pitch: f64,
    last_loaded: f64,
    /// The setpoint of each body's joint.
    angles: Vec<f64>,
}

impl<'a> Gymnast<'a> {
    pub fn new(anatomy: &'a Anatomy, technique: &'a Technique) -> Self {
        let angles = technique.hurdle.angles(anatomy);
        Self { anatomy, technique, phase: Phase::Hurdle, began: vec![0.0], pitch: 0.0, last_loaded: 0.0, angles }
    }

    /// At the top of the hurdle, with the run-up's speed and no spin.
    pub fn start(&self) -> State {
        let Self { anatomy, technique, .. } = self;
        let mut state =
            State { rotations: technique.hurdle.rotations(anatomy), ..anatomy.figure.standing(Vec3::zeros()) };
        state.rotations[0] = turn(&LEFT, technique.lean);
        state.velocity[2] = technique.run_up;
        let fall = HURDLE_TIME * (technique.run_up * FORWARD - EARTH_GRAVITY * HURDLE_TIME / 2.0 * UP);
        state.position = take_off_point() - fall - soles(anatomy, &Kinematics::new(&anatomy.figure, &state)).0;
        state
    }

    pub fn sense(&mut self, athlete: &Athlete<'_>, contacts: Contacts) {
        let (line, time) = (athlete.now.centre_of_mass() - soles(self.anatomy, &athlete.now).0, athlete.time());
        self.pitch = unwrap_near(line.z.atan2(line.y), self.pitch);
        if contacts.feet_on_board || contacts.hands_on_horse {
            self.last_loaded = time;
        }
        let is_released = time - self.last_loaded > RELEASE_TIME;
        self.phase = match self.phase {
            Phase::Hurdle if contacts.feet_on_board => Phase::Board,
            Phase::Board if is_released && athlete.now.centre_velocity().y > 0.0 => Phase::FirstFlight,
            Phase::FirstFlight if contacts.hands_on_horse => Phase::Horse,
            Phase::Horse if is_released && self.pitch > 0.9 * PI => Phase::SecondFlight,
            Phase::SecondFlight if contacts.feet_on_floor => Phase::Landing,
            _ => return,
        };
        self.began.push(if is_released && self.phase != Phase::Landing { self.last_loaded } else { time });
    }

    pub fn setpoints(&mut self, athlete: &Athlete<'_>) -> Vec<Setpoint> {
        let Self { anatomy, technique, .. } = *self;
        let posture = match self.phase {
            Phase::Hurdle if athlete.time() < HURDLE_TIME - technique.punch_time => technique.hurdle,
            Phase::Hurdle | Phase::Board => technique.board,
            Phase::FirstFlight => self.reaching_for_the_horse(&athlete.now),
            Phase::Horse => technique.horse,
            Phase::SecondFlight => self.reaching_for_the_floor(&athlete.now),
            Phase::Landing => {
                let is_settled = athlete.time() > self.began[Phase::Landing as usize] + SETTLING_TIME;
                let shoulder = if is_settled { -0.1 } else { technique.landing.shoulder };
                Posture { spine: 0.0, shoulder, hip: 0.0, knee: 0.0, ankle: 0.0 }
            }
        };
        let lag = match self.phase {
            Phase::Horse => technique.horse_lag,
            Phase::Landing => CALM,
            _ => QUICKNESS,
        };
        let follow = |(angle, wanted): (&mut f64, f64)| {
            let rate = (wanted - *angle) / lag;
            *angle += STEP * rate;
            Setpoint {
                velocity: rate * LEFT,
                stiffness: STIFFNESS,
                damping: DAMPING,
                ..Setpoint::holding(turn(&LEFT, *angle))
            }
        };
        let mut setpoints: Vec<Setpoint> = self.angles.iter_mut().zip(posture.angles(anatomy)).map(follow).collect();
        if self.phase == Phase::Landing {
            self.balance(athlete, &mut setpoints);
        }
        setpoints
    }

    /// The straight arms point at the top of the horse.
    fn reaching_for_the_horse(&self, now: &Kinematics<'_>) -> Posture {
        let Self { anatomy, technique, .. } = self;
        let top = Vec3::new(0.0, HORSE_HEIGHT, horse(technique.horse_distance).frame.translation.z);
        let chest = now.bodies[anatomy.spine[anatomy.spine.len() - 1]].frame.rotation;
        let toward = chest.inverse() * (top - now.bodies[anatomy.arms[0].upper].origin());
        let aim = unwrap_near((-toward.z).atan2(-toward.y), -PI / 2.0);
        Posture { shoulder: aim + technique.first_flight.shoulder, ..technique.first_flight }
    }

    /// The seconds to touchdown, and the radians by which the body would then have turned too far to stop over its feet.
    pub fn outlook(&self, now: &Kinematics<'_>) -> (f64, f64) {
        let (figure, centre, velocity) = (&self.anatomy.figure, now.centre_of_mass(), now.centre_velocity());
        let height = STANDING_HEIGHT * figure.stature;
        let descent = (velocity.y.powi(2) + 2.0 * EARTH_GRAVITY * (centre.y - height).max(0.0)).sqrt();
        let seconds = (velocity.y + descent) / EARTH_GRAVITY;
        // With the feet d ahead, the capture point is at −d + (H / m + h v − d × descent) / √(g h).
        let (momentum, scale) = (now.angular_momentum().x, (EARTH_GRAVITY * height).sqrt());
        let ahead =
            (momentum / figure.mass + height * velocity.z - scale * self.technique.capture_lead) / (scale + descent);
        let moments =
            now.inertias().iter().map(|own| own.tensor().m11 + own.mass * (own.centre - centre).yz().norm_squared());
        (seconds, self.pitch + seconds * momentum / moments.sum::<f64>() - (TAU - ahead.atan2(height)))
    }

    fn reaching_for_the_floor(&self, now: &Kinematics<'_>) -> Posture {
        let (technique, (seconds, excess)) = (self.technique, self.outlook(now));
        let mut posture = technique.second_flight;
        if seconds < technique.reach_time {
            let shin = now.bodies[self.anatomy.legs[0].shin].frame.rotation * UP;
            posture = Posture { ankle: technique.reach.ankle - shin.z.atan2(shin.y), ..technique.reach };
        }
        let excess = excess.clamp(-0.5, 0.5);
        posture.hip += technique.hip_gain * excess;
        posture.knee += technique.knee_gain * excess;
        posture.shoulder += technique.shoulder_gain * excess;
        posture
    }

    /// In the plane of the vault the legs give the torques that balance it, and their servos only keep the two alike.
    fn balance(&self, athlete: &Athlete<'_>, setpoints: &mut [Setpoint]) {
        let (figure, state, [left, right]) = (&self.anatomy.figure, &athlete.state, self.anatomy.legs);
        for pair in [[left.thigh, right.thigh], [left.shin, right.shin], [left.foot, right.foot]] {
            let (mut angle, mut rate) = (0.0, 0.0);
            for (body, joint) in figure.joints().filter(|(body, _)| pair.contains(body)) {
                angle += joint.angles(&state.rotations[body]).x / 2.0;
                rate += state.velocity[joint.dofs.start] / 2.0;
            }
            let alike = Setpoint::holding(turn(&LEFT, angle));
            // The floor turns the feet flat within a step or two, which a tight ankle would resist with more than its strength.
            let setpoint = if pair[0] == left.foot {
                Setpoint { stiffness: ANKLE_STIFFNESS, damping: ANKLE_DAMPING, ..alike }
            } else {
                Setpoint { velocity: rate * LEFT, damping: DAMPING, ..alike }
            };
            pair.into_iter().for_each(|body| setpoints[body] = setpoint);
        }
        add_loads(figure, setpoints, &balancing_forces(self.anatomy, &athlete.now, &self.technique.landing));
    }
}
