//! A transcription and its terms as a program for the solver.

use std::ops::RangeInclusive;

use ballon_core::model::LinkId;
use ballon_solver::{Program, ProgramSolution, RowKind, RowValues, Rows, SolverStatus, Split};
use rayon::prelude::*;

use crate::kinematics::Kinematics;
use crate::knot::Knot;
use crate::segment::Segment;
use crate::settings::TOLERANCE;
use crate::terms::{KnotState, Term};
use crate::transcription::Transcription;

/// Per unit of a held unknown's change. No other row comes near it, so the change is lost in rounding.
const HOLDING_WEIGHT: f64 = 1e7;

pub struct SpacetimeProgram<'a> {
    transcription: &'a Transcription,
    terms: &'a [Box<dyn Term>],
    segment: Segment,
    /// The segment's own `x`, from which its held knots take their values.
    held: &'a [f64],
}

impl<'a> SpacetimeProgram<'a> {
    /// For the whole motion.
    pub fn new(transcription: &'a Transcription, terms: &'a [Box<dyn Term>]) -> Self {
        Self::of_segment(transcription, terms, Segment::whole(transcription), &[])
    }

    pub(crate) fn of_segment(
        transcription: &'a Transcription,
        terms: &'a [Box<dyn Term>],
        segment: Segment,
        held: &'a [f64],
    ) -> Self {
        Self { transcription, terms, segment, held }
    }

    /// The ranks of one half's knots, from its end of the segment to the middle.
    fn half(&self, half: usize) -> impl Iterator<Item = usize> + use<> {
        let (middle, count) = (self.middle(), self.segment.count);
        (0..[middle, count - middle][half]).map(move |rank| if half == 0 { rank } else { count - 1 - rank })
    }

    /// The rank of the second half's first knot.
    fn middle(&self) -> usize {
        self.segment.count / 2
    }

    fn state<'b>(&'b self, x: &'b [f64], poses: &'b [Kinematics], rank: usize) -> KnotState<'b> {
        let (x, poses) = self.segment.slices(self.transcription, x, poses);
        KnotState::new(self.transcription, x, poses, self.segment.knot(self.transcription, rank))
    }

    /// What a `solution` that has stalled or is infeasible violates most.
    pub(crate) fn violation_of(&self, solution: &ProgramSolution) -> Option<Violation> {
        let has_failed = matches!(solution.status, SolverStatus::Infeasible | SolverStatus::Stalled);
        has_failed.then(|| self.worst_violation(&solution.x)).flatten()
    }

    /// The term with the largest violation at `x`, and the span of knots at which its violation is at least half of
    /// that.
    fn worst_violation(&self, x: &[f64]) -> Option<Violation> {
        let mut values = RowValues::default();
        let mut violations = Vec::new();
        let mut poses = Vec::new();
        self.prepare(x, &mut poses);
        for at in self.segment.with_rows().map(|rank| self.state(x, &poses, rank)) {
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
        let knots = violations.iter().map(|own| *own.knots.start());
        Some(Violation { knots: knots.clone().min()?..=knots.max()?, ..worst })
    }
}

impl Program for SpacetimeProgram<'_> {
    /// For each of the segment's knots.
    type Point = Vec<Kinematics>;

    /// A row spans at most three consecutive knots, so the halves share only the two middle knots. With both ends of a loop
    /// they also share its first two, which its last two repeat.
    fn split(&self) -> Split {
        let Self { transcription, segment, .. } = *self;
        let (middle, numbering) = (self.middle(), segment.numbering(transcription));
        let closes = transcription.loops && segment.first.index() + segment.count >= transcription.knot_count();
        let is_shared = |rank: &usize| {
            (middle - 1..=middle).contains(rank) || closes && segment.knot(transcription, *rank).index() < 2
        };
        let places = |rank: usize| segment.variables(transcription, rank..rank + 1).map(|index| numbering.place(index));
        Split {
            own: [0, 1].map(|half| self.half(half).filter(|rank| !is_shared(rank)).flat_map(places).collect()),
            shared: (0..segment.count).filter(is_shared).flat_map(places).collect(),
            numbering,
        }
    }

    fn prepare(&self, x: &[f64], poses: &mut Vec<Kinematics>) {
        let Self { transcription, segment, .. } = *self;
        let (x, _) = segment.slices(transcription, x, &[]);
        poses.resize_with(segment.count, Kinematics::default);
        poses.par_iter_mut().enumerate().with_min_len(16).for_each(|(rank, pose)| {
            let knot = segment.knot(transcription, rank);
            let joints = &x[transcription.layout.joint_range(knot)];
            pose.set(transcription.model(), &transcription.tracked.reference[knot], joints);
        });
    }

    fn evaluate(&self, x: &[f64], poses: &Vec<Kinematics>, half: usize, rows: &mut Rows) {
        let Self { transcription, segment, .. } = *self;
        let numbering = segment.numbering(transcription);
        for rank in self.half(half) {
            if !segment.unheld().contains(&rank) {
                for index in segment.variables(transcription, rank..rank + 1) {
                    let change = x[numbering.place(index)] - self.held[numbering.place(index)];
                    rows.push(RowKind::Cost, HOLDING_WEIGHT * change, [(index, HOLDING_WEIGHT)]);
                }
            }
            if segment.with_rows().contains(&rank) {
                let at = self.state(x, poses, rank);
                for term in self.terms {
                    term.add_rows(&at, rows);
                    rows.end_group();
                }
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
