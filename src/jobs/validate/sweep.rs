//! A grid of forces, each of which makes one case of a validation.

use ballon_core::error::{Place, Result};

use crate::edits::{ForceEdit, Frames, Vector};
use crate::problem::Problem;
use crate::report::rounded;

/// A force of each size in each direction, added to each problem in turn.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sweep {
    /// The sizes, in newtons. Default: 50, 100, 150 and 200.
    pub newtons: Vec<f64>,
    /// The directions in which it pushes, in degrees to the left of the stage's forward. Default: 0, 90, 180 and 270.
    pub directions: Vec<f64>,
    /// The joint on which it acts. Default: `chest`.
    pub at: String,
    /// Whether it acts only in the middle third of the frames. Default: in all of them.
    pub sudden: bool,
    /// The mean joint error that bounds the envelope, in metres. Default: 0.03.
    pub tolerance: f64,
}

impl Default for Sweep {
    fn default() -> Self {
        Self {
            newtons: vec![50.0, 100.0, 150.0, 200.0],
            directions: vec![0.0, 90.0, 180.0, 270.0],
            at: "chest".to_owned(),
            sudden: false,
            tolerance: 0.03,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct SweptForce {
    pub newtons: f64,
    pub degrees: f64,
}

impl Sweep {
    /// Direction by direction, in rising size, as the envelope needs them.
    pub(super) fn forces(&self) -> Vec<SweptForce> {
        let rising = |values: &[f64]| {
            let mut values = values.to_vec();
            values.sort_by(f64::total_cmp);
            values.dedup();
            values
        };
        let sizes = rising(&self.newtons);
        let line = |degrees: f64| sizes.iter().map(move |&newtons| SweptForce { newtons, degrees });
        rising(&self.directions).into_iter().flat_map(line).collect()
    }

    /// `problem`, which uses the frames `used`, with `force` added.
    pub(super) fn apply(&self, force: SweptForce, problem: &Problem, used: Frames) -> Result<Problem> {
        let third = (used.count() - 1) / 3;
        let forward = rounded(force.newtons * force.degrees.to_radians().cos(), 6);
        let left = rounded(force.newtons * force.degrees.to_radians().sin(), 6);
        let mut edit = ForceEdit::new(&self.at, Vector::new(forward, left, 0.0));
        edit.frames = self.sudden.then_some(used.number(&(third..used.count() - third)));
        problem.clone().with_edit_at(edit.into(), &Place::named("the sweep"))
    }
}
