//! When an edit cannot be made: which edit, and how much of it can.

use super::attempt::Setting;
use crate::report::Possible;
use crate::spacetime::Plan;

/// Each halving of the search costs about a third of a solve.
const HALVINGS: i32 = 4;
/// More edits than this are not tried one by one.
const MOST_SUSPECTS: usize = 4;

/// Finds the edits to blame and the share of them that solves. With `None`, the clip fails even without its edits.
///
/// The search asks the simplified character, and the share that it finds is then solved in full.
pub(super) fn diagnose(setting: &Setting<'_>) -> Option<Possible> {
    let count = setting.problem.edits.len();
    let plan = |blamed: &[usize], share: f64| {
        Plan::partial(setting.problem, setting.source, setting.capture, |edit| {
            if blamed.contains(&edit) { share } else { 1.0 }
        })
        .ok()
    };
    let is_promising =
        |blamed: &[usize], share: f64| plan(blamed, share).is_some_and(|plan| setting.is_promising(&plan));

    // An edit is to blame when the rest can be made without it. If several are, they contradict each other.
    let mut blamed: Vec<usize> =
        (0..count).filter(|&edit| (2..=MOST_SUSPECTS).contains(&count) && is_promising(&[edit], 0.0)).collect();
    if blamed.is_empty() {
        blamed = (0..count).collect();
    }
    // Of edits that contradict each other, the last gives way.
    let giving_way = if blamed.len() < count
        || count <= MOST_SUSPECTS && is_promising(&blamed[blamed.len().checked_sub(1)?..], 0.0)
    {
        &blamed[blamed.len() - 1..]
    } else {
        &blamed[..]
    };
    let mut share = 0.0;
    for step in (1..=HALVINGS).map(|halving| 0.5_f64.powi(halving)) {
        share += if is_promising(giving_way, share + step) { step } else { 0.0 };
    }
    let solves = |share: &f64| {
        plan(giving_way, *share)
            .and_then(|plan| setting.attempt(&plan).ok())
            .is_some_and(|attempt| attempt.verdict.failure.is_none())
    };
    let mut shares = vec![share, share / 2.0, 0.0];
    shares.dedup();
    let share = shares.into_iter().find(solves)?;
    Some(Possible { edits: blamed.clone(), reduced: giving_way.to_vec(), share })
}
