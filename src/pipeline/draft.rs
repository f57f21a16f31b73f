//! A solved edit whose reports have yet to be made.

use std::sync::Arc;

use ballon_core::body::Capture;
use ballon_formats::bvh;
use ballon_spacetime::simplified_clip;

use super::Outcome;
use super::attempt::Solves;
use super::written::{Account, Made, Written};
use crate::problem::{Cut, Problem, Source};
use crate::report::{LinkMass, Simplified, Status};

/// A problem's clip, read and understood.
#[derive(Debug)]
pub(super) struct Take {
    pub source: Source,
    pub capture: Capture,
}

/// What [`Session::edit`](crate::Session::edit) found. Its motion has been written as text and measured, as an
/// [`Outcome`]'s has.
#[derive(Debug, Clone)]
pub struct Draft {
    pub(super) problem: Problem,
    pub(super) take: Arc<Take>,
    pub(super) cut: Arc<Cut>,
    pub(super) solves: Arc<Solves>,
    pub(super) made: Arc<Made>,
    pub(super) account: Account,
}

impl Draft {
    /// How the solve ended.
    pub fn status(&self) -> Status {
        self.account.status
    }

    /// Why there is no result, when there is none.
    pub fn reason(&self) -> Option<&str> {
        self.account.reason.as_deref()
    }

    /// The edited motion as BVH, when there is a result.
    pub fn motion_bvh(&self) -> Option<&str> {
        self.status().is_result().then_some(&self.made.text)
    }

    /// How many iterations all the stages took.
    pub fn iterations(&self) -> u64 {
        self.account.stages.iter().map(|stage| stage.iterations).sum()
    }

    /// Audits the motion and makes its reports.
    pub fn outcome(&self) -> Outcome {
        let capture = &self.take.capture;
        rayon::scope(|_| {
            let simplified = |motion| {
                let (clip, masses) = simplified_clip(motion, capture.written_frame_time);
                (bvh::write(&capture.space.clip_to_file(&clip)), masses.into_iter().map(LinkMass::new).collect())
            };
            let ((fit, fit_masses), (edit, edit_masses)) =
                rayon::join(|| simplified(&self.solves.fit), || simplified(&self.solves.edit));
            let simplified = Some(Simplified { model: self.made.plan.model.name(), fit_masses, edit_masses });
            self.with_written(|written| {
                written.outcome(Account { simplified, ..self.account.clone() }, Some([fit, edit]))
            })
        })
    }

    pub(super) fn with_written<T>(&self, look: impl FnOnce(&Written<'_>) -> T) -> T {
        let Take { source, capture } = &*self.take;
        look(&Written { problem: &self.problem, source, part: &self.cut.of(capture), made: Arc::clone(&self.made) })
    }
}
