//! A transcription and its terms as a program for the solver.

use std::ops::RangeInclusive;

use ballon_solver::{Program, RowValues, Rows, Split};

use crate::kinematics::Kinematics;
use crate::settings::TOLERANCE;
use crate::terms::{KnotState, Term};
use crate::transcription::Transcription;

pub struct SpacetimeProgram<'a> {
    pub transcription: &'a Transcription,
    pub terms: &'a [Box<dyn Term>],
}

impl SpacetimeProgram<'_> {
    /// The knots of one half, from its end of the clip to the middle.
    fn half(&self, half: usize) -> impl Iterator<Item = usize> + use<> {
        let (count, middle) = (self.transcription.knots(), self.transcription.knots() / 2);
        (0..[middle, count - middle][half]).map(move |rank| if half == 0 { rank } else { count - 1 - rank })
    }

    /// The term with the largest violation at `x`, and the span of knots at which its violation is at least half of
    /// that.
    pub(crate) fn worst_violation(&self, x: &[f64]) -> Option<Violation> {
        let (mut values, mut violations, poses) = (RowValues::default(), Vec::new(), self.transcription.poses(x));
        for at in (0..self.transcription.knots()).map(|knot| KnotState::new(self.transcription, x, &poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, &mut Rows::new(&mut values));
                if values.max_violation() > TOLERANCE {
                    violations.push((values.max_violation(), (term.description(), term.cause()), at.knot));
                }
            }
        }
        let &(worst, term, _) = violations.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        violations.retain(|&(violation, name, _)| name == term && violation > worst / 2.0);
        Some(Violation {
            size: worst,
            term: term.0,
            cause: term.1,
            knots: violations.first()?.2..=violations.last()?.2,
        })
    }
}

impl Program for SpacetimeProgram<'_> {
    type Point = Vec<Kinematics>;

    /// A row spans at most three consecutive knots, so the halves share only the two middle knots. In a loop they also
    /// share the first two, which the last two repeat.
    fn split(&self) -> Split {
        let (middle, layout) = (self.transcription.knots() / 2, &self.transcription.layout);
        let is_shared = |knot: &usize| (middle - 1..=middle).contains(knot) || self.transcription.loops && *knot < 2;
        Split {
            own: [0, 1].map(|half| {
                self.half(half).filter(|knot| !is_shared(knot)).flat_map(|knot| layout.range(knot)).collect()
            }),
            shared: (0..=middle.max(1)).filter(is_shared).flat_map(|knot| layout.range(knot)).collect(),
        }
    }

    fn prepare(&self, x: &[f64], poses: &mut Vec<Kinematics>) {
        self.transcription.update_poses(x, poses);
    }

    fn evaluate(&self, x: &[f64], poses: &Vec<Kinematics>, half: usize, rows: &mut Rows) {
        for at in self.half(half).map(|knot| KnotState::new(self.transcription, x, poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, rows);
                rows.end_group();
            }
        }
    }
}

/// A constraint that a motion violates.
#[derive(Debug, Clone)]
pub struct Violation {
    /// The term's [`description`](Term::description).
    pub term: &'static str,
    /// The term's [`cause`](Term::cause).
    pub cause: &'static str,
    pub(crate) size: f64,
    pub knots: RangeInclusive<usize>,
}
