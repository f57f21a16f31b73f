//! Balance on both feet: the ground force that brings the body to rest, and the torques that make it.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::BodySite;
use ballon_core::motion::geometry::{UP, Vec3, level, place};
use ballon_simulation::Kinematics;

use crate::athletes::athlete::Anatomy;
use crate::technique::LandingGains;

/// The height at which the mass centre comes to rest, as a share of the stature. The knees stay a little bent.
pub const STANDING_HEIGHT: f64 = 0.545;
/// The centre of pressure is this many times as far from the middle of the soles as the capture point.
const CAPTURE_GAIN: f64 = 2.5;
/// The level force is at most this share of the upward one.
const GRIP: f64 = 0.6;
/// Of the ground force, on either foot.
const LEAST_SHARE: f64 = 0.1;

/// The middle between the heels and the balls, on the floor, and the distance from there to each.
pub fn soles(anatomy: &Anatomy, now: &Kinematics<'_>) -> (Vec3, f64) {
    let mean = |is_wanted: fn(BodySite) -> bool| {
        let pads = anatomy.figure.pads.iter().filter(|pad| is_wanted(pad.site));
        let lowest = pads.clone().map(|pad| place(&now.bodies[pad.body].frame, &pad.centre) - pad.radius * UP);
        lowest.sum::<Vec3>() / pads.count() as f64
    };
    let heel = mean(|site| matches!(site, BodySite::Heel(_)));
    let ball = mean(|site| matches!(site, BodySite::Ball(_)));
    ((heel + ball) / 2.0, (ball - heel).norm() / 2.0)
}

/// How far from `feet` the pressure must be for the body to stop over it: ξ = x + L / (m h ω), with L the angular momentum
/// about the feet and ω² = g / h.
pub fn capture_point(anatomy: &Anatomy, now: &Kinematics<'_>, feet: &Vec3) -> Vec3 {
    let (arm, height) = (now.centre_of_mass() - feet, STANDING_HEIGHT * anatomy.figure.stature);
    let momentum = now.angular_momentum() / anatomy.figure.mass + arm.cross(&now.centre_velocity());
    level(&arm) + momentum.cross(&UP) / (height * EARTH_GRAVITY).sqrt()
}

/// The generalised forces that balance the figure, if every body has the acceleration of the mass centre.
pub fn balancing_forces(anatomy: &Anatomy, now: &Kinematics<'_>, gains: &LandingGains) -> Vec<f64> {
    let (figure, centre) = (&anatomy.figure, now.centre_of_mass());
    let (feet, half_length) = soles(anatomy, now);
    let capture = capture_point(anatomy, now, &feet);
    let pressure = feet.z + (CAPTURE_GAIN * capture.z).clamp(-half_length, half_length);

    let crouch = STANDING_HEIGHT * figure.stature - centre.y;
    let rising = gains.stiffness * crouch - gains.damping * now.centre_velocity().y;
    let upward = figure.mass * (EARTH_GRAVITY + rising).max(0.3 * EARTH_GRAVITY);
    let trunk = now.bodies[0].frame.rotation * UP;
    let pitch_error = gains.lean * (0.04 + crouch.max(0.0)) - trunk.z.atan2(trunk.y);
    let torque = gains.pitch_stiffness * pitch_error - gains.spin_damping * now.angular_momentum().x;
    // About the mass centre, torque = (its distance ahead of the pressure) × upward − its height × forward.
    let forward = (((centre.z - pressure) * upward - torque) / centre.y).clamp(-GRIP * upward, GRIP * upward);

    // Sideways, the force points at the mass centre, and the legs share it so that the pressure is where it should be.
    let ankles = anatomy.legs.map(|leg| now.bodies[leg.foot].origin().x);
    let share = (0.5 + CAPTURE_GAIN * capture.x / (ankles[0] - ankles[1])).clamp(LEAST_SHARE, 1.0 - LEAST_SHARE);
    let sideways = (centre.x - share * ankles[0] - (1.0 - share) * ankles[1]) / centre.y * upward;

    let force = Vec3::new(sideways, upward, forward);
    let mut forces = now.weight(&(force / figure.mass));
    for ((leg, ankle), share) in anatomy.legs.iter().zip(ankles).zip([share, 1.0 - share]) {
        let point = Vec3::new(ankle, feet.y, pressure);
        now.generalised(leg.foot, &point, share * force, Vec3::zeros()).for_each(|(dof, own)| forces[dof] -= own);
    }
    forces
}
