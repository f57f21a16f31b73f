//! A transcription and its terms as a program for the solver.

use std::ops::RangeInclusive;

use ballon_core::model::LinkId;
use ballon_solver::{Program, RowValues, Rows, Split};

use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::settings::TOLERANCE;
use crate::terms::{KnotState, Term};
use crate::transcription::Transcription;

pub struct SpacetimeProgram<'a> {
    pub transcription: &'a Transcription,
    pub terms: &'a [Box<dyn Term>],
}

impl SpacetimeProgram<'_> {
    /// The knots of one half, from its end of the clip to the middle.
    fn half(&self, half: usize) -> impl Iterator<Item = Knot> + use<> {
        let last = self.transcription.last_knot();
        let middle = self.middle().index();
        let count = if half == 0 { middle } else { self.transcription.knot_count() - middle };
        (0..count).map(move |rank| if half == 0 { Knot::FIRST + rank } else { last - rank })
    }

    /// The first knot of the second half.
    fn middle(&self) -> Knot {
        Knot::from(self.transcription.knot_count() / 2)
    }

    /// The term with the largest violation at `x`, and the span of knots at which its violation is at least half of
    /// that.
    pub(crate) fn worst_violation(&self, x: &[f64]) -> Option<Violation> {
        let mut values = RowValues::default();
        let mut violations = Vec::new();
        let poses = self.transcription.poses(x);
        for at in self.transcription.knots().map(|knot| KnotState::new(self.transcription, x, &poses, knot)) {
            for term in self.terms {
                term.add_rows(&at, &mut Rows::new(&mut values));
                if values.max_violation() > TOLERANCE {
                    violations.push(Violation {
                        term: term.description(),
                        cause: term.cause(),
                        link: term.worst_joint(&at).map(|dof| self.transcription.model().joints[dof].link),
                        size: values.max_violation(),
                        knots: at.knot..=at.knot,
                    });
                }
            }
        }
        // The penalty spreads a motor's shortfall over the dynamics, so a motor that is past its limit is the cause.
        let is_motor = |violation: &Violation| violation.link.is_some() && violation.cause != "reach";
        let worst =
            violations.iter().max_by(|a, b| is_motor(a).cmp(&is_motor(b)).then(a.size.total_cmp(&b.size)))?.clone();
        let is_alike = |other: &Violation| other.term == worst.term && (other.link == worst.link || !is_motor(&worst));
        violations.retain(|other| is_alike(other) && other.size > worst.size / 2.0);
        Some(Violation { knots: *violations.first()?.knots.start()..=*violations.last()?.knots.end(), ..worst })
    }
}

impl Program for SpacetimeProgram<'_> {
    type Point = PerKnot<Kinematics>;

    /// A row spans at most three consecutive knots, so the halves share only the two middle knots. In a loop they also
    /// share the first two, which the last two repeat.
    fn split(&self) -> Split {
        let middle = self.middle();
        let layout = &self.transcription.layout;
        let is_shared =
            |knot: &Knot| (middle - 1..=middle).contains(knot) || self.transcription.loops && knot.index() < 2;
        Split {
            own: [0, 1].map(|half| {
                self.half(half).filter(|knot| !is_shared(knot)).flat_map(|knot| layout.range(knot)).collect()
            }),
            shared: self.transcription.knots().filter(is_shared).flat_map(|knot| layout.range(knot)).collect(),
        }
    }

    fn prepare(&self, x: &[f64], poses: &mut PerKnot<Kinematics>) {
        self.transcription.update_poses(x, poses);
    }

    fn evaluate(&self, x: &[f64], poses: &PerKnot<Kinematics>, half: usize, rows: &mut Rows) {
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
    /// The link of the joint that is at fault, if one is.
    pub link: Option<LinkId>,
    pub(crate) size: f64,
    pub knots: RangeInclusive<Knot>,
}
