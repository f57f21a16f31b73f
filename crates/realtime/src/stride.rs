//! The speed of the gait, and the part of a load that a fast one bears by moving the centre of pressure along the feet.
//!
//! In a fast stride the legs are near their full length, so a lean must drop the hips a long way.

use super::bracing::FootState;
use super::single::{Vec3, smoothstep};
use super::smoothing::{SpringFilter, SpringStep, soft_limit};

// Speeds and lengths are for the reference adult. The speeds and the shares were fitted to the optimiser's motions.
/// In m/s. Between these two, the legs go from slack to fully extended in each step.
const STROLLING_SPEED: f32 = 0.5;
const FULL_SPEED: f32 = 1.1;
/// Up to this speed the lean bears everything.
const EASY_SPEED: f32 = 1.0;
/// From this speed the feet bear their greatest share.
const BRISK_SPEED: f32 = 1.5;
/// For a load toward the front, and toward the back.
const GREATEST_SHARES: [f32; 2] = [0.22, 0.13];
/// In metres. It is well within a foot's length.
const GREATEST_SHIFT: f32 = 0.08;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Stride {
    /// From each ankle to the hips in the last frame, if its foot was down.
    legs: [Option<Vec3>; 2],
    /// The hips' forward speed over the planted foot, which a clip that plays in place has too. `None` until it is measured.
    speed: Option<SpringFilter<f32>>,
    /// From 0 at a full walking speed to 1 in a stroll, whose short steps leave the legs slack.
    strolling: SpringFilter<f32>,
}

impl Stride {
    pub fn track(&mut self, hips: Vec3, feet: &FootState, time_step: f32, gait_step: SpringStep) {
        let legs = [0, 1].map(|leg| feet.down[leg].then(|| hips - feet.ankles[leg]));
        let travels = legs.iter().zip(self.legs).filter_map(|(&is, was)| Some((is? - was?).dot(feet.forward).abs()));
        // An ankle moves with the hips as its heel lifts, so the greater travel is the true one.
        if let Some(travel) = travels.reduce(f32::max).filter(|_| time_step > 0.0) {
            // Gaits are alike at equal Froude numbers. The cap keeps a jump in the animation out of the filter.
            let speed = (travel / time_step / feet.size.sqrt()).min(2.0 * BRISK_SPEED);
            let step = if self.speed.is_some() { gait_step } else { SpringStep::INSTANT };
            self.speed.get_or_insert_default().follow(speed, step);
        }
        self.legs = legs;
        let strolling =
            |speed: SpringFilter<f32>| smoothstep((FULL_SPEED - speed.value) / (FULL_SPEED - STROLLING_SPEED));
        self.strolling.follow(self.speed.map_or(0.0, strolling), gait_step);
    }

    /// From 0 in a stroll to 1 at a full walking speed, and before the speed is known.
    pub fn extension(&self) -> f32 {
        1.0 - self.strolling.value
    }

    /// Metres forward by which the centre of pressure may move, of the `unleaned` metres that it would move with no lean.
    pub fn pressure_shift(&self, unleaned: f32, size: f32) -> f32 {
        let speed = self.speed.map_or(0.0, |speed| speed.value);
        let briskness = smoothstep((speed - EASY_SPEED) / (BRISK_SPEED - EASY_SPEED));
        let share = briskness * GREATEST_SHARES[usize::from(unleaned < 0.0)];
        let most = GREATEST_SHIFT * size;
        unleaned.signum() * soft_limit(share * unleaned.abs(), most / 2.0, most)
    }
}
