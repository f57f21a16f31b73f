//! A solved edit whose reports have yet to be made.

use std::sync::Arc;

use ballon_formats::bvh;
use ballon_spacetime::{StageSolutions, simplified_clip};

use crate::jobs::results::Outcome;
use crate::jobs::results::{JobLog, OutputContext, OutputMotion};
use crate::prepare::LoadedClip;
use crate::prepare::OwnedPart;
use crate::problem::Problem;
use crate::report::{LinkMass, Simplified, Status};

/// What [`Session::edit`](crate::Session::edit) found. Its motion has been written as text and measured, as an
/// [`Outcome`]'s has.
#[derive(Debug, Clone)]
pub struct Draft {
    pub(crate) problem: Problem,
    pub(crate) take: Arc<LoadedClip>,
    pub(crate) cut: Arc<OwnedPart>,
    pub(crate) solves: Arc<StageSolutions>,
    pub(crate) made: Arc<OutputMotion>,
    pub(crate) log: JobLog,
}

impl Draft {
    /// How the solve ended.
    pub fn status(&self) -> Status {
        self.log.status
    }

    /// Why there is no result, when there is none.
    pub fn reason(&self) -> Option<&str> {
        self.log.reason.as_deref()
    }

    /// The edited motion as BVH, when there is a result.
    pub fn motion_bvh(&self) -> Option<&str> {
        self.status().is_result().then_some(&self.made.text)
    }

    /// How many iterations all the stages took.
    pub fn iterations(&self) -> u64 {
        self.log.stages.iter().map(|stage| stage.iterations).sum()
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
            let simplified =
                Some(Simplified { model: self.made.plan.simplified_model.name(), fit_masses, edit_masses });
            self.with_written(|written| written.outcome(JobLog { simplified, ..self.log.clone() }, Some([fit, edit])))
        })
    }

    pub(crate) fn with_written<T>(&self, look: impl FnOnce(&OutputContext<'_>) -> T) -> T {
        let LoadedClip { source, capture } = &*self.take;
        look(&OutputContext {
            problem: &self.problem,
            source,
            part: &self.cut.of(capture),
            made: Arc::clone(&self.made),
        })
    }
}
