//! A long motion solved in overlapping segments, so that the band's memory is bounded and every thread has work.
//!
//! The motion is cut into pieces. Each is solved with a margin to both sides, which is then thrown away with the effects of its
//! free end. Neighbouring pieces still disagree a little, so the knots about each cut are solved again between held ends. Every row
//! of the whole program then holds. The cuts do not depend on the threads, so neither does the result.

use std::ops::Range;

use ballon_solver::{IterationObserver, ProgramSolution, SolverSettings, SolverStatus};
use rayon::prelude::*;

use crate::knot::Knot;
use crate::program::{SpacetimeProgram, Violation};
use crate::segment::{End, Segment};
use crate::terms::Term;
use crate::transcription::Transcription;

/// A motion of more knots than this, about 30 s, is solved in segments.
pub const MOST_KNOTS_AT_ONCE: usize = 1800;
/// In knots: about how long a piece is, and its margin. A change of the body's state dies away in about a second.
const PIECE: usize = 600;
const MARGIN: usize = 60;
/// How far a cut may be moved to where the body is best supported.
const LEEWAY: usize = 40;
/// The knots to each side of a cut that are solved again, and those for a second try. With `LEEWAY`, the second is under half a piece.
const SEAM_REACHES: [usize; 2] = [40, 160];
/// Whatever the threads, only one piece in this many is solved at a time, or else this few. So the bands' memory is known beforehand.
const PIECES_PER_BAND: usize = 8;
const FEWEST_AT_ONCE: usize = 3;

pub(crate) struct SegmentedSolve<'a> {
    pub transcription: &'a Transcription,
    pub terms: &'a [Box<dyn Term>],
    pub settings: &'a SolverSettings,
}

struct Solved {
    segment: Segment,
    solution: ProgramSolution,
    /// The largest violation after its last iteration.
    left: f64,
    violation: Option<Violation>,
}

/// The whole motion so far.
struct Progress<'a> {
    observer: IterationObserver<'a>,
    solution: ProgramSolution,
    violation: Option<Violation>,
    segments: u64,
}

impl Progress<'_> {
    fn is_cut_short(&self) -> bool {
        matches!(self.solution.status, SolverStatus::TimedOut | SolverStatus::Stopped)
    }
}

/// Of two statuses, the whole motion has the one for which this is greater.
fn severity(status: SolverStatus) -> u8 {
    match status {
        SolverStatus::Converged => 0,
        SolverStatus::Feasible => 1,
        SolverStatus::Stalled => 2,
        SolverStatus::Infeasible => 3,
        SolverStatus::TimedOut => 4,
        SolverStatus::Stopped => 5,
    }
}

impl SegmentedSolve<'_> {
    /// The solution's iterations and factorisations are the most that any segment took. `observer` is called once for each
    /// segment, in order, with the violation that is left there.
    pub fn run(&self, start: Vec<f64>, observer: IterationObserver<'_>) -> (ProgramSolution, Option<Violation>) {
        let cuts = self.cuts();
        let solution = ProgramSolution {
            x: start.clone(),
            status: SolverStatus::Converged,
            iterations: 0,
            factorisations: 0,
            warm_start: None,
        };
        let mut progress = Progress { observer, solution, violation: None, segments: 0 };
        let pieces: Vec<Range<usize>> = cuts.windows(2).map(|ends| ends[0]..ends[1]).collect();
        self.in_batches(&pieces, &mut progress, |piece, _| {
            let segment = self.with_margins(piece);
            let first = segment.first.index();
            (self.solve(segment, &start), piece.start - first..(piece.end - first).min(segment.count))
        });

        // A loop's ends meet at one more cut. No margin lies beyond them, so they are further apart.
        let seams = &cuts[usize::from(!self.transcription.loops)..cuts.len() - 1];
        if progress.solution.status.is_solution() {
            self.in_batches(seams, &mut progress, |&cut, x| {
                let [near, far] = SEAM_REACHES.map(|reach| self.about(cut, reach));
                let first = (cut > 0).then(|| self.solve(near, x)).filter(|own| own.solution.status.is_solution());
                let solved = first.unwrap_or_else(|| self.solve(far, x));
                let kept = solved.segment.unheld();
                (solved, kept)
            });
        }
        (progress.solution, progress.violation)
    }

    /// The first knot of each piece, and then the number of knots. Between held ends a body in flight cannot be steered, so each
    /// cut is where most bears weight.
    fn cuts(&self) -> Vec<usize> {
        let total = self.transcription.knot_count();
        let count = total.div_ceil(PIECE);
        let support = |cut: usize| -> usize {
            let near = cut - SEAM_REACHES[0]..cut + SEAM_REACHES[0];
            near.filter(|&knot| !self.transcription.is_airborne(Knot::from(knot))).count()
        };
        let inner = (1..count).map(|rank| rank * total / count).map(|even| {
            (even - LEEWAY..even + LEEWAY)
                .max_by_key(|&cut| (support(cut), LEEWAY - cut.abs_diff(even)))
                .unwrap_or(even)
        });
        [0].into_iter().chain(inner).chain([total]).collect()
    }

    fn with_margins(&self, piece: &Range<usize>) -> Segment {
        let total = self.transcription.knot_count();
        // The rows of a loop's last two knots tie them to its first two.
        let last_end = if self.transcription.loops { total - 1 } else { total };
        let (first, end) = (piece.start.saturating_sub(MARGIN), (piece.end + MARGIN).min(last_end));
        let ends = [first == 0, end == total].map(|is_own| if is_own { End::Own } else { End::Free });
        Segment { first: Knot::from(first), count: end - first, ends }
    }

    fn about(&self, cut: usize, reach: usize) -> Segment {
        let total = self.transcription.knot_count();
        Segment { first: Knot::from((cut + total - reach) % total), count: 2 * reach, ends: [End::Held; 2] }
    }

    /// Solves `segment` from its part of `x`.
    fn solve(&self, segment: Segment, x: &[f64]) -> Solved {
        let start: Vec<f64> = segment.variables(self.transcription, 0..segment.count).map(|index| x[index]).collect();
        let program = SpacetimeProgram::of_segment(self.transcription, self.terms, segment, &start);
        let left = std::cell::Cell::new(0.0);
        let observer = |_: u64, violation: f64| {
            left.set(violation);
            std::ops::ControlFlow::Continue(())
        };
        let solution = ballon_solver::solve(&program, start.clone(), None, self.settings, &observer);
        Solved { segment, left: left.get(), violation: program.violation_of(&solution), solution }
    }

    /// Does `work` for each of `jobs`, several at once. It gives a segment and the ranks of the knots to keep.
    fn in_batches<J: Sync>(
        &self,
        jobs: &[J],
        progress: &mut Progress<'_>,
        work: impl Fn(&J, &[f64]) -> (Solved, Range<usize>) + Sync,
    ) {
        let at_once = rayon::current_num_threads().min(FEWEST_AT_ONCE.max(jobs.len() / PIECES_PER_BAND));
        for batch in jobs.chunks(at_once) {
            let results: Vec<_> = batch.par_iter().map(|job| work(job, &progress.solution.x)).collect();
            for (solved, kept) in results {
                self.keep(solved, kept, progress);
                if progress.is_cut_short() {
                    return;
                }
            }
        }
    }

    fn keep(
        &self,
        Solved { segment, solution, left, violation }: Solved,
        kept: Range<usize>,
        progress: &mut Progress<'_>,
    ) {
        let (whole, numbering) = (&mut progress.solution, segment.numbering(self.transcription));
        for index in segment.variables(self.transcription, kept) {
            whole.x[index] = solution.x[numbering.place(index)];
        }
        whole.iterations = whole.iterations.max(solution.iterations);
        whole.factorisations = whole.factorisations.max(solution.factorisations);
        if severity(solution.status) > severity(whole.status) {
            (whole.status, progress.violation) = (solution.status, violation);
        }
        progress.segments += 1;
        if (progress.observer)(progress.segments, left).is_break() {
            whole.status = SolverStatus::Stopped;
        }
    }
}
