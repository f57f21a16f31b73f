//! A simulation that its caller steps.

use ballon_core::environment::Obstacle;
use ballon_core::error::{Place, Result};
use ballon_simulation::{Motion, MuscleFactors};

use crate::jobs::results::{Outcome, OutputMotion};

/// A figure that follows a solved motion under servos, one frame at a time.
pub struct Simulation {
    pub(super) inner: ballon_simulation::Simulation,
    place: Place,
}

impl Simulation {
    /// In the first frame of the motion of `outcome`.
    pub fn new(outcome: &Outcome) -> Self {
        Self::of(&outcome.motion)
    }

    pub(super) fn of(motion: &OutputMotion) -> Self {
        let OutputMotion { problem, part, plan, playback, clip, .. } = motion;
        let is_borne_on =
            |solid: &&ballon_analysis::SupportSolid| solid.surface.plane(&plan.scenario.environment.floor).is_some();
        let supports: Vec<Obstacle> =
            motion.measure(clip).solids().iter().filter(is_borne_on).map(|own| own.shape).collect();
        let mut muscles = vec![MuscleFactors::default(); clip.skeleton.joints.len()];
        for own in &plan.scenario.muscles {
            let at = |frame: &f64| own.tension[(frame.round() as usize).min(own.tension.len() - 1)];
            let tension = playback.source_frames.iter().map(at).collect();
            muscles[own.joint] =
                MuscleFactors { stiffness: own.stiffness, damping: own.damping, strength: own.strength, tension };
        }
        let inner = ballon_simulation::Simulation::new(&Motion {
            body: &plan.scenario.body,
            clip,
            footprints: &playback.footprints,
            body_contacts: &playback.body_contacts,
            environment: &motion.environment(),
            supports: &supports,
            muscles: &muscles,
            period_turn: part.is_cycle().then(|| plan.scenario.period_turn(&part.capture)),
        });
        Self { inner, place: problem.clip.place.clone() }
    }

    /// Moves on by one frame.
    ///
    /// # Errors
    /// When the simulation blows up.
    pub fn step(&mut self) -> Result<()> {
        self.inner.step().map_err(|_| {
            let message = format!("the simulation blew up after {:.2} s", self.inner.time());
            self.place.error(message, "use a smaller force")
        })
    }

    /// The seconds after which the figure fell, if it has.
    pub fn fell_at(&self) -> Option<f64> {
        self.inner.fell_at()
    }

    #[doc(hidden)]
    pub fn inner(&mut self) -> &mut ballon_simulation::Simulation {
        &mut self.inner
    }
}
