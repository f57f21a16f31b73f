//! One vault, from the hurdle to a stand or a foul, and what is measured of it.

use ballon_core::environment::Obstacle;
use ballon_core::motion::geometry::{UP, Vec3, place};
use serde::Serialize;

use crate::apparatus::{Contacts, Springboard, horse, pad};
use crate::athletes::Result;
use crate::athletes::athlete::{Anatomy, Athlete, STEP, terrain};
use crate::gymnast::{Gymnast, Phase};
use crate::landing::{capture_point, soles};
use crate::technique::Technique;

/// A capture point this many metres from the feet cannot be brought back without a step.
const TOPPLING: f64 = 0.7;

/// In metres, seconds and radians.
#[derive(Default, Serialize)]
pub struct Attempt {
    /// When each phase that it reached began, and when it ended.
    pub began: Vec<f64>,
    pub ended: f64,
    /// The pitch at the start of each phase after the hurdle, and at the end.
    pub pitches: Vec<f64>,
    /// The mass centre's forward and upward velocity at the same times.
    pub velocities: Vec<[f64; 2]>,
    /// Whether it toppled, or touched anything out of turn.
    pub fell: bool,
    /// The least distance from a hand to the middle of the horse's top, and from any part but the arms to the horse.
    pub hand_miss: f64,
    pub clearance: f64,
    /// How long the hands bear a load, their impulse per unit of the body's mass, and the pitch when they last do.
    pub hand_time: f64,
    pub hand_impulse: f64,
    pub release_pitch: f64,
    /// The furthest that one ankle is ahead of the other or above it, before the landing.
    pub skew: f64,
    /// The mass centre's greatest height in the second flight, and its least in the landing.
    pub apex: f64,
    pub crouch: f64,
    /// How much too far the body would have turned at touchdown, as last foreseen.
    pub overturn: f64,
    /// The furthest that the soles get from where they landed, and the integral of the capture point's squared distance.
    pub slide: f64,
    pub wobble: f64,
    /// The deepest that it presses into the horse or the floor.
    pub sinking: f64,
    pub final_speed: f64,
    pub peak_effort: f64,
}

impl Attempt {
    /// It ends `standing` seconds after touchdown. `watch` sees each step, with the springboard's plank.
    pub fn run(
        anatomy: &Anatomy,
        technique: &Technique,
        standing: f64,
        mut watch: impl FnMut(&Athlete<'_>, Phase, &Obstacle),
    ) -> Result<Self> {
        let (mut gymnast, horse) = (Gymnast::new(anatomy, technique), horse(technique.horse_distance));
        let terrain = terrain(vec![horse]);
        let mut athlete = Athlete::new(&anatomy.figure, &terrain, gymnast.start());
        let board = Springboard::new(&mut athlete.world);
        pad(&mut athlete.world);
        let mut attempt = Self { hand_miss: f64::MAX, clearance: f64::MAX, crouch: f64::MAX, ..Self::default() };
        let mut landed: Option<Vec3> = None;
        loop {
            watch(&athlete, gymnast.phase, &board.plank(&athlete.world));
            let setpoints = gymnast.setpoints(&athlete);
            athlete.may_rewind = gymnast.phase > Phase::Board;
            athlete.step(&setpoints)?;
            let (contacts, before) = (Contacts::find(anatomy, &athlete.world, &board), gymnast.phase);
            gymnast.sense(&athlete, contacts);

            let now = &athlete.now;
            if contacts.hands_on_horse || contacts.feet_on_floor {
                attempt.sinking = attempt.sinking.max(-now.clearance(&terrain));
            }
            if contacts.hands_on_horse {
                attempt.hand_time += STEP;
                attempt.hand_impulse += contacts.hand_impulse / anatomy.figure.mass;
                attempt.release_pitch = gymnast.pitch;
            }
            attempt.fell = contacts.foul || (contacts.feet_on_floor && gymnast.phase != Phase::Landing);
            if gymnast.phase == Phase::Landing {
                let (feet, _) = soles(anatomy, now);
                let capture = capture_point(anatomy, now, &feet).norm();
                attempt.slide = attempt.slide.max((feet - *landed.get_or_insert(feet)).norm());
                attempt.wobble += STEP * capture * capture;
                attempt.crouch = attempt.crouch.min(now.centre_of_mass().y);
                attempt.fell |= capture > TOPPLING || contacts.hands_on_horse;
            } else {
                attempt.measure_distances(anatomy, &athlete, &horse);
            }
            if gymnast.phase == Phase::SecondFlight {
                attempt.apex = attempt.apex.max(now.centre_of_mass().y);
                attempt.overturn = gymnast.outlook(now).1;
            }
            let touchdown = gymnast.began.get(Phase::Landing as usize).copied();
            let is_over = attempt.fell || athlete.time() > touchdown.unwrap_or(3.0) + standing;
            if is_over || gymnast.phase != before {
                attempt.pitches.push(gymnast.pitch);
                attempt.velocities.push([now.centre_velocity().z, now.centre_velocity().y]);
            }
            if is_over {
                let (final_speed, peak_effort) = (now.centre_velocity().norm(), athlete.peak_effort);
                return Ok(Self { began: gymnast.began, ended: athlete.time(), final_speed, peak_effort, ..attempt });
            }
        }
    }

    fn measure_distances(&mut self, anatomy: &Anatomy, athlete: &Athlete<'_>, horse: &Obstacle) {
        let (bodies, [arm, _]) = (&athlete.now.bodies, anatomy.arms);
        let [left, right] = anatomy.legs.map(|leg| bodies[leg.foot].origin().yz());
        self.skew = self.skew.max((left - right).norm());
        let top = place(&horse.frame, &(horse.half_size.y * UP));
        self.hand_miss = self.hand_miss.min((place(&bodies[arm.forearm].frame, &arm.hand) - top).yz().norm());
        let is_of_an_arm = |body: usize| anatomy.arms.iter().any(|arm| [arm.upper, arm.forearm].contains(&body));
        for shape in anatomy.figure.solids().filter(|shape| !is_of_an_arm(shape.parent)) {
            let gaps = shape.ends().map(|end| horse.distance(&place(&bodies[shape.parent].frame, &end)) - shape.radius);
            self.clearance = self.clearance.min(gaps[0]).min(gaps[1]);
        }
    }
}
