//! Where the figure is in its reference, and how that is played.

use ballon_core::motion::geometry::{Quat, Vec3};

use super::Reference;
use super::runner::Runner;
use super::target::Target;

#[derive(Debug, Clone)]
pub(crate) struct Playhead {
    pub reference: Reference,
    /// The reference's seconds.
    pub time: f64,
    /// Without one, the reference is played as it is.
    pub runner: Option<Runner>,
    /// A factor on the pace of the limbs, with which a foot comes down in time to stop a fall.
    pub hurry: f64,
}

impl Playhead {
    /// The reference's seconds in one of the simulation's.
    pub fn rate(&self) -> f64 {
        self.hurry * self.cadence()
    }

    /// The same without any hurry.
    pub fn cadence(&self) -> f64 {
        self.runner.map_or(1.0, |runner| runner.cadence())
    }

    pub fn advance(&mut self, seconds: f64) {
        self.time += self.rate() * seconds;
        if let Some(runner) = &mut self.runner {
            runner.advance(seconds, self.reference.gravity);
        }
    }

    pub fn target(&self) -> Target {
        let Self { reference, time, .. } = self;
        let Some(runner) = self.runner else {
            let (target, hurry) = (reference.target(*time), self.hurry);
            let Target { centre, momentum, .. } = target;
            return Target {
                centre,
                momentum,
                ..target.with_rates(|velocity, acceleration| (hurry * velocity, hurry * hurry * acceleration))
            };
        };
        let in_cycle = time.rem_euclid(reference.duration());
        runner.warp(reference.target(in_cycle), in_cycle, reference.gravity)
    }

    /// From the axes of the reference's first cycle to the world's, at its `time`.
    pub fn rotation(&self, time: f64) -> Quat {
        self.runner.map_or_else(|| self.reference.cycle_turn(self.reference.place(time).0), |runner| runner.rotation())
    }

    /// The part of the target's acceleration that the reference's footprints do not provide.
    pub fn manoeuvre(&self) -> Vec3 {
        self.runner.map_or(Vec3::zeros(), |runner| runner.path().acceleration)
    }
}
