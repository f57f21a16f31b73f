//! The adapter's error under a load, as the change of mass that would move the optimiser's result as far.

use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;

use super::errors::MeasuredCase;
use crate::edits::Edit;
use crate::jobs::edit::{Options, edit};
use crate::problem::Problem;
use crate::report::{LoadError, MeanErrors, rounded};

/// In Hoyet's study, viewers did not tell a lift of 6 kg from one of 5 kg or 7 kg.
const UNSEEN_SHARE: f64 = 1.0 / 6.0;

/// The optimiser's result with every load lighter by the share that people do not see.
pub(super) struct LighterLoads {
    /// The sum of the problem's own loads, in kilograms.
    mass: f64,
    /// `None` if the optimiser found no motion.
    clip: Option<AnimationClip>,
}

impl LighterLoads {
    /// `None` if `problem` carries nothing. The loads are made lighter because heavier ones might have no solution.
    pub fn solve(problem: &Problem, options: &Options<'_>) -> Result<Option<Self>> {
        let mut lighter = problem.clone();
        let mut mass = 0.0;
        for placed in &mut lighter.edits {
            if let Edit::Load(load) = &mut placed.edit {
                mass += load.mass;
                load.mass *= 1.0 - UNSEEN_SHARE;
            }
        }
        if mass == 0.0 {
            return Ok(None);
        }
        let outcome = edit(&lighter, &options.at_once())?;
        Ok(Some(Self { mass, clip: outcome.status().is_result().then(|| outcome.motion.clip.clone()) }))
    }

    /// `errors` in kilograms, on the assumption that the optimiser's result moves in proportion to the change of mass.
    pub fn error(&self, case: &MeasuredCase<'_>, errors: &MeanErrors) -> LoadError {
        let unseen = UNSEEN_SHARE * self.mass;
        let moved = self.clip.as_ref().map(|clip| case.mean_errors_of(clip));
        let kilograms = |figure: fn(&MeanErrors) -> f64| {
            let distance = moved.as_ref().map(figure).filter(|distance| *distance > 0.0)?;
            Some(rounded(unseen * figure(errors) / distance, 3))
        };
        LoadError {
            mass: self.mass,
            unseen: rounded(unseen, 3),
            joints: kilograms(|errors| errors.joints),
            hand_velocity: kilograms(|errors| errors.hand_velocity),
            elbow_velocity: kilograms(|errors| errors.elbow_velocity),
        }
    }
}
