//! What a session gives.

use std::ops::Deref;

use crate::jobs::results::Outcome;
use crate::report::Status;

/// What [`Session::edit`](crate::Session::edit) found. It dereferences to its [`Outcome`].
#[derive(Debug, Clone)]
pub struct Draft(pub(super) Outcome);

impl Draft {
    /// How the solve ended.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// Why there is no result, when there is none.
    pub fn reason(&self) -> Option<&str> {
        self.0.reason()
    }

    /// The edited motion as BVH, when there is a result.
    pub fn motion_bvh(&self) -> Option<&str> {
        self.0.motion_bvh()
    }

    /// The number of solver iterations, over all stages.
    pub fn iterations(&self) -> u64 {
        self.0.iterations()
    }

    /// The outcome by value. It shares the motion, and copies nothing large.
    pub fn outcome(&self) -> Outcome {
        self.0.clone()
    }
}

impl Deref for Draft {
    type Target = Outcome;

    fn deref(&self) -> &Outcome {
        &self.0
    }
}
