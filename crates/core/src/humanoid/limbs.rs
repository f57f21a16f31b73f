//! The legs and the arms: as the user gives them, or else as their names say, or else as the skeleton's shape does.

use super::given::{GivenParts, LimbPair, RigFault};
use super::rig::{Limb, Rig, between};
use super::tree::LimbSearch;
use super::{Side, names};
use crate::motion::Pose;
use crate::motion::geometry::{Vec3, unit_or};

/// The legs and the arms, each with the left one first.
pub(super) fn find(
    tree: &LimbSearch<'_>,
    given: &GivenParts,
    warnings: &mut Vec<String>,
) -> Result<[[Limb; 2]; 2], RigFault> {
    /// Collar bones start side by side. Upper arms start at least this share of their length apart.
    const SHOULDERS_APART: f64 = 0.4;
    let joints = &tree.skeleton.joints;
    let limbs = tree.limbs();
    let lack = |what: &str| RigFault::Lack(what.to_owned());
    let mut choose =
        |pair: LimbPair, fits: &dyn Fn(&Limb) -> bool, shaped, left: &dyn Fn(&[Limb; 2], &Pose) -> Vec3| {
            let named = named_pair(tree, pair).filter(|named| named.iter().all(fits));
            let mut doubts = Vec::new();
            let found = reconcile(tree, pair, named, shaped, &mut doubts);
            let found = found.map(|found| left_first(tree, pair, found, |pose| left(&found, pose), &mut doubts));
            if given.joints(pair).next().is_none() {
                warnings.append(&mut doubts);
            }
            given.pair(pair, tree, found)
        };

    let may_be_leg = |limb: &Limb| {
        !joints[limb.end].end_site && given.joints(LimbPair::Arms).all(|joint| !tree.in_line(joint, limb.middle))
    };
    let is_leg = |limb: &Limb| may_be_leg(limb) && !names::is_elbow(&joints[limb.middle].name);
    // If the given arm is the only leg, the legs are found all the same, so that the error can name the given part.
    let shaped = (tree.best_pair(&limbs, is_leg, names::is_knee, 0.0))
        .or_else(|| given.joints(LimbPair::Arms).next().and(tree.best_pair(&limbs, |_| true, names::is_knee, 0.0)));
    let legs = choose(LimbPair::Legs, &may_be_leg, shaped, &left_of_legs)?
        .ok_or_else(|| lack("no two legs with knees and ankles"))?;

    let is_arm = |limb: &Limb| legs.iter().all(|leg| !tree.in_line(limb.root, leg.middle));
    let shaped = tree.best_pair(&limbs, is_arm, names::is_elbow, SHOULDERS_APART);
    let arms = choose(LimbPair::Arms, &is_arm, shaped, &|_, pose| Rig::across(&legs, pose))?
        .ok_or_else(|| lack("no two arms with elbows"))?;

    let is_sound = arms.iter().all(is_arm) && legs.iter().all(|leg| !joints[leg.end].end_site);
    match given.any_limb().filter(|_| !is_sound) {
        Some(part) => Err(RigFault::Part(part, "in a limb of its own, and an ankle must be a joint that turns")),
        None => Ok([legs, arms]),
    }
}

/// The body's left, given that knees point forward, and so do feet.
fn left_of_legs(legs: &[Limb; 2], pose: &Pose) -> Vec3 {
    let ahead = |leg: &Limb| {
        let [thigh, shank] = leg.bones(pose);
        thigh - shank + leg.beyond[0].map_or(Vec3::zeros(), |ball| between(pose, leg.end, ball))
    };
    let up: Vec3 = legs.iter().map(|leg| between(pose, leg.end, leg.root)).sum();
    up.cross(&legs.iter().map(ahead).sum::<Vec3>())
}

/// The left and the right limb, if on each side exactly one has names that say so for all its three joints.
fn named_pair(tree: &LimbSearch<'_>, pair: LimbPair) -> Option<[Limb; 2]> {
    let skeleton = tree.skeleton;
    let name = |joint: usize| skeleton.joints[joint].name.as_str();
    let [is_root, is_middle, is_end]: [fn(&str) -> bool; 3] = match pair {
        LimbPair::Arms => [names::is_upper_arm, names::is_elbow, names::is_wrist],
        LimbPair::Legs => [names::is_thigh, names::is_knee, names::is_ankle],
    };
    let around = |middle: usize, side: Side| {
        let is = |joint: usize, part: fn(&str) -> bool| part(name(joint)) && names::side(name(joint)) == Some(side);
        if !is(middle, is_middle) || names::is_twist(name(middle)) {
            return None;
        }
        let above = tree.bone_start(middle).filter(|&above| is(above, is_root))?;
        // A bone may be cut into numbered pieces.
        let root = skeleton.lineage(above).take_while(|&piece| names::are_alike(name(piece), name(above))).last()?;
        let end = tree.main_chain(middle).find(|&end| is(end, is_end) && tree.is_bone(middle, end))?;
        Some(tree.limb([root, tree.last_here(middle), end], None))
    };
    let [left, right] = Side::BOTH.map(|side| {
        let mut limbs = (0..skeleton.joints.len()).filter_map(|middle| around(middle, side));
        limbs.next().filter(|first| limbs.all(|other| other == *first))
    });
    Some([left?, right?]).filter(|[left, right]| !tree.in_line(left.root, right.root))
}

/// The `named` limbs, unless the `shaped` ones are the same.
fn reconcile(
    tree: &LimbSearch<'_>,
    pair: LimbPair,
    named: Option<[Limb; 2]>,
    shaped: Option<[Limb; 2]>,
    doubts: &mut Vec<String>,
) -> Option<[Limb; 2]> {
    let Some(named) = named else { return shaped };
    let are_same = |a: &Limb, b: &Limb| {
        [(a.root, b.root), (a.middle, b.middle), (a.end, b.end)].into_iter().all(|(a, b)| tree.coincide(a, b))
    };
    if shaped.is_some_and(|shaped| named.iter().all(|limb| shaped.iter().any(|other| are_same(limb, other)))) {
        return shaped;
    }
    let list = |limbs: [Limb; 2]| {
        let joints = |limb: Limb| [limb.root, limb.middle, limb.end].map(|joint| &*tree.skeleton.joints[joint].name);
        limbs.map(|limb| format!("{:?}", joints(limb))).join(" and ")
    };
    doubts.push(format!(
        "the {} are taken to be {}, as their names say, but the skeleton's shape suggests {}; set [parts] if the names are wrong",
        pair.name(),
        list(named),
        shaped.map_or("none".to_owned(), list)
    ));
    Some(named)
}

/// Orders two limbs by their names or, failing that, by the direction `left` in each pose.
fn left_first(
    tree: &LimbSearch<'_>,
    pair: LimbPair,
    [a, b]: [Limb; 2],
    left: impl Fn(&Pose) -> Vec3,
    doubts: &mut Vec<String>,
) -> [Limb; 2] {
    /// The mean cosine to `left` from which the shape plainly tells the sides.
    const PLAIN: f64 = 0.5;
    let name = |joint: usize| &tree.skeleton.joints[joint].name;
    let side = |limb: Limb| [limb.root, limb.middle].into_iter().find_map(|joint| names::side(name(joint)));
    let cosine =
        |pose: &Pose| unit_or(&left(pose), Vec3::zeros()).dot(&unit_or(&between(pose, b.root, a.root), Vec3::zeros()));
    let agreement = tree.world.iter().map(cosine).sum::<f64>() / tree.world.len() as f64;
    let in_order = match (side(a), side(b)) {
        (Some(first), Some(second)) if first != second => first == Side::Left,
        _ => agreement > 0.0,
    };
    let ordered = if in_order { [a, b] } else { [b, a] };
    if in_order != (agreement > 0.0) && agreement.abs() > PLAIN {
        doubts.push(format!(
            "of the {}, {:?} is taken to be the left, as its name says, but it is on the body's right; set [parts] if the names are wrong",
            pair.name(),
            name(ordered[0].root)
        ));
    }
    ordered
}
