//! When an edit cannot be made: which edit, and how much of it can.

use super::attempt::SolveContext;
use crate::edits::Role;
use crate::prepare::Plan;
use crate::report::FeasibleShare;

const HALVINGS: i32 = 4;
/// More edits than this are not tried one by one.
const MOST_SUSPECTS: usize = 4;
/// A share that takes more iterations than this is at the edge of what is possible, and is not offered.
const PROBE_ITERATIONS: u64 = 16;
const PROOF_ITERATIONS: u64 = 30;
/// The whole body may manage less than the simplified one, so these parts of the share that was found are tried in turn.
const RETREATS: [f64; 4] = [1.0, 0.6, 0.3, 0.0];

/// Finds the edits to blame and the share of them that solves. With `None`, the clip fails even without them.
///
/// The search asks the simplified character, and the share that it finds is then solved in full.
pub(crate) fn diagnose(context: &SolveContext<'_>) -> Option<FeasibleShare> {
    // A loop or another clip cannot be made in part, so it is never to blame.
    let suspects: Vec<usize> =
        (0..context.problem.edits.len()).filter(|&edit| context.problem.edits[edit].has_role(Role::Scalable)).collect();
    if suspects.is_empty() {
        return None;
    }
    let plan = |reduced: &[usize], share: f64| {
        if context.is_out_of_time() {
            return None;
        }
        Plan::partial(context.problem, context.part, |edit| if reduced.contains(&edit) { share } else { 1.0 }).ok()
    };
    let probe = SolveContext { max_iterations: PROBE_ITERATIONS, ..*context };
    let is_promising =
        |reduced: &[usize], share: f64| plan(reduced, share).is_some_and(|plan| probe.is_promising(&plan));

    // An edit is to blame when the rest can be made without it. If several are, they contradict each other, and the last
    // gives way. If none is, all give way together.
    let culprits: Vec<usize> = suspects
        .iter()
        .copied()
        .filter(|&edit| (2..=MOST_SUSPECTS).contains(&suspects.len()) && is_promising(&[edit], 0.0))
        .collect();
    let (edits, reduced): (Vec<usize>, Vec<usize>) = match culprits.last() {
        Some(&last) => (culprits, vec![last]),
        None => (suspects.clone(), suspects),
    };
    let mut share = 0.0;
    for step in (1..=HALVINGS).map(|halving| 0.5_f64.powi(halving)) {
        share += if is_promising(&reduced, share + step) { step } else { 0.0 };
    }
    let proof = SolveContext { max_iterations: PROOF_ITERATIONS, ..*context };
    let solves = |share: &f64| {
        plan(&reduced, *share)
            .and_then(|plan| proof.attempt(&plan).ok())
            .is_some_and(|attempt| attempt.verdict.failure.is_none())
    };
    let mut shares = RETREATS.map(|part| (100.0 * part * share).floor() / 100.0).to_vec();
    shares.dedup();
    let share = shares.into_iter().find(solves)?;
    Some(FeasibleShare { edits, reduced, share })
}
