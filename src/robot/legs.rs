//! A robot's legs: the two chains of hinges that reach lowest.

use ballon_core::humanoid::{Side, named_side};
use ballon_core::motion::geometry::UP;

use super::parts::{GivenLimb, LimbChain};
use super::tree::Tree;

const KNEE_WORDS: [&str; 4] = ["knee", "shin", "calf", "shank"];
/// The cosine of the furthest that a leg may be from upright at rest. Some robots rest with bent knees.
const LEAST_UPRIGHT: f64 = 0.75;
/// As shares of a leg's length: how much the other may differ, and how far ahead of the last hinge a toe's hinge is.
const MOST_DIFFERENCE: f64 = 0.15;
const TOE_REACH: f64 = 0.08;

/// The left and the right leg, or what the robot has instead.
pub(super) fn find(tree: &Tree, given: &[GivenLimb; 2]) -> Result<[LimbChain; 2], String> {
    let tips: Vec<usize> =
        tree.hinges.iter().map(|hinge| hinge.joint).filter(|&joint| tree.next_hinges(joint).next().is_none()).collect();
    let height = |joint: usize| tree.positions[joint].y;
    let lowest = |side: Side| {
        let is_on_side = |tip: &usize| match given[side.index()].any() {
            Some(joint) => tree.skeleton.descends(*tip, tree.mover(joint)),
            None => (tree.positions[*tip].x > 0.0) == (side == Side::Left),
        };
        tips.iter().copied().filter(is_on_side).min_by(|a, b| height(*a).total_cmp(&height(*b)))
    };
    let [Some(left), Some(right)] = Side::BOTH.map(lowest) else {
        return Err("no limb on each side".to_owned());
    };
    let hips = tree.skeleton.common_ancestor(left, right);
    let [Some(left), Some(right)] = [(left, 0), (right, 1)].map(|(tip, side)| leg(tree, hips, tip, &given[side]))
    else {
        return Err("no two legs with a hip, a knee and an ankle".to_owned());
    };
    let legs = [left, right];
    let spans = legs.each_ref().map(|leg| tree.offset(leg.limb.root, leg.limb.end));
    let length = spans[0].norm();
    let is_upright = spans.iter().all(|span| -span.dot(&UP) > LEAST_UPRIGHT * span.norm());
    if !is_upright || (spans[1].norm() - length).abs() > MOST_DIFFERENCE * length {
        return Err("no two like legs that point down".to_owned());
    }
    let is_in_a_leg = |tip: usize| legs.iter().any(|leg| tree.skeleton.descends(tip, leg.limb.root));
    let floor = height(legs[0].limb.end) + MOST_DIFFERENCE * length;
    let others = tips.iter().filter(|&&tip| !is_in_a_leg(tip) && height(tip) < floor).count();
    if others > 0 && given.iter().all(|own| own.any().is_none()) {
        return Err(format!("{} legs", others + 2));
    }
    Ok(legs)
}

/// Whether the names of the legs say that they are on the other sides.
pub(super) fn are_swapped(tree: &Tree, legs: &[LimbChain; 2]) -> bool {
    let says = |leg: &LimbChain| named_side(&tree.skeleton.joints[leg.limb.middle].name);
    says(&legs[0]) == Some(Side::Right) && says(&legs[1]) == Some(Side::Left)
}

/// Whether a knee's range says that it folds the other way.
pub(super) fn folds_forward(tree: &Tree, leg: &LimbChain) -> bool {
    let range = tree.hinge_at(leg.limb.middle).and_then(|hinge| Some((hinge.axis.x, hinge.range.as_ref()?)));
    range.is_some_and(|(sign, range)| sign * (range.start + range.end) < 0.0)
}

/// The leg from `hips` toward its last hinge, `tip`. Its toes are no part of it.
fn leg(tree: &Tree, hips: usize, tip: usize, given: &GivenLimb) -> Option<LimbChain> {
    let mut chain = given.within(tree, tree.hinges_between(hips, tip));
    let knee = given.middle_in(tree, &chain).or_else(|| tree.fold(&chain, *chain.last()?, &KNEE_WORDS))?;
    if given.end.is_none() {
        let length = tree.offset(chain[0], tip).norm();
        let is_toe = |index: &usize| tree.offset(chain[index - 1], chain[*index]).z > TOE_REACH * length;
        chain.truncate((knee + 2..chain.len()).find(is_toe).unwrap_or(chain.len()));
    }
    let foot = *chain.get(knee + 1..)?.last()?;
    Some(LimbChain::new(&chain, knee, foot))
}
