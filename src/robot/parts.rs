//! Which of a robot's hinges are which body part, from its structure, its names and what the user has said.

use ballon_core::error::{Place, Result};
use ballon_core::humanoid::{Limb, Part, Side};
use ballon_core::model::{JointSet, ROOT_DOFS};
use ballon_core::motion::geometry::{Quat, Vec3, basis};
use ballon_formats::robot::RobotDescription;

use super::legs;
use super::tree::Tree;
use crate::text::suggest;

const ELBOW_WORDS: [&str; 4] = ["elbow", "forearm", "lower_arm", "lowerarm"];
/// In leg lengths: how far to its side the end of an arm is at least.
const LEAST_SPREAD: f64 = 0.08;
/// In upper arms: how far from the elbow a hand is at least.
const SHORTEST_FOREARM: f64 = 0.4;

/// A body part, and the body or hinge that the user has named for it.
pub(crate) struct PartName<'a> {
    pub part: &'static str,
    pub name: &'a str,
    pub place: &'a Place,
}

/// The joints that are given for one limb.
#[derive(Clone, Copy)]
pub(super) struct GivenLimb {
    pub root: Option<usize>,
    pub middle: Option<usize>,
    pub end: Option<usize>,
}

impl GivenLimb {
    /// The one that is furthest out.
    pub fn any(&self) -> Option<usize> {
        self.end.or(self.middle).or(self.root)
    }

    /// The hinges of `chain` from the given root to the given end.
    pub fn within(&self, tree: &Tree, mut chain: Vec<usize>) -> Vec<usize> {
        let skeleton = &tree.skeleton;
        // A body may have several hinges, and is named at its last.
        let is_in =
            |joint: usize, root: usize| skeleton.descends(joint, root) || tree.offset(joint, root).norm() == 0.0;
        chain.retain(|&joint| self.root.is_none_or(|root| is_in(joint, root)));
        chain.retain(|&joint| self.end.is_none_or(|end| skeleton.descends(end, joint)));
        chain
    }

    pub fn middle_in(&self, tree: &Tree, chain: &[usize]) -> Option<usize> {
        chain.iter().position(|&joint| Some(joint) == self.middle.map(|own| tree.mover(own))).filter(|&index| index > 0)
    }
}

/// A limb, with the hinges of its root, its middle and its end.
pub(super) struct LimbChain {
    pub limb: Limb,
    articulations: [Vec<usize>; 3],
}

impl LimbChain {
    pub fn new(chain: &[usize], middle: usize, end: usize) -> Self {
        Self {
            limb: Limb { root: chain[0], middle: chain[middle], end, beyond: [None; 2] },
            articulations: [chain[..middle].to_vec(), vec![chain[middle]], chain[middle + 1..].to_vec()],
        }
    }
}

pub(super) struct Parts {
    pub legs: [Limb; 2],
    pub arms: Option<[Limb; 2]>,
    pub chest: usize,
    /// The neck's last hinge or, without one, the top of the chest.
    pub head: usize,
    /// As [`Mechanism::articulations`](ballon_core::humanoid::Mechanism::articulations). The waist is the first.
    pub articulations: Vec<Vec<usize>>,
}

/// Each rotation that takes a file's axes to the world's, from the usual one: z up and x forward.
fn orientations() -> impl Iterator<Item = Quat> {
    let axes = [Vec3::z(), Vec3::y(), Vec3::x(), -Vec3::z(), -Vec3::y(), -Vec3::x()];
    let lefts = move |up: Vec3| axes.into_iter().filter(move |left| left.dot(&up) == 0.0);
    axes.into_iter().flat_map(move |up| lefts(up).map(move |left| basis(&left, &up).inverse()))
}

impl Parts {
    /// The robot's tree, turned so that it stands upright and faces forward, and its parts.
    pub fn find(
        description: &RobotDescription,
        named: &[PartName<'_>],
        title: &str,
        place: &Place,
    ) -> Result<(Tree, Self)> {
        let mut first_lack = None;
        let mut backward = None;
        for orientation in orientations() {
            let tree = Tree::new(description, &orientation);
            let given = Given::new(&tree, named)?;
            match legs::find(&tree, &given.limbs(["hip", "knee", "ankle"])) {
                Err(lack) => drop(first_lack.get_or_insert(lack)),
                Ok(legs)
                    if legs::are_swapped(&tree, &legs) || tree.offset(legs[1].limb.end, legs[0].limb.end).x <= 0.0 => {}
                // Its knees may be a bird's, if no other way round fits.
                Ok(legs) if legs::folds_forward(&tree, &legs[0]) => drop(backward.get_or_insert((tree, given, legs))),
                Ok(legs) => return Self::with_legs(tree, &given, legs, title, place),
            }
        }
        if let Some((tree, given, legs)) = backward {
            return Self::with_legs(tree, &given, legs, title, place);
        }
        let lack = first_lack.unwrap_or("legs that are named for the wrong sides".to_owned());
        let of_legs = named.iter().find(|own| ["hip", "knee", "ankle"].iter().any(|part| own.part.ends_with(part)));
        Err(match of_legs {
            Some(own) => own.place.error(
                format!("with these `parts`, {title} has {lack}"),
                "check the legs' entries against `ballon inspect` of the robot's file",
            ),
            None => place.error(
                format!("{title} is not a humanoid: it has {lack}"),
                "use a robot with two legs, or name its hips, knees and ankles in `parts`",
            ),
        })
    }

    fn with_legs(
        tree: Tree,
        given: &Given<'_>,
        legs: [LimbChain; 2],
        title: &str,
        place: &Place,
    ) -> Result<(Tree, Self)> {
        let skeleton = &tree.skeleton;
        let is_free = |joint: usize| {
            legs.iter().all(|leg| !skeleton.descends(joint, leg.limb.root) && !skeleton.descends(leg.limb.root, joint))
        };
        let leg_length = tree.offset(legs[0].limb.root, legs[0].limb.end).norm();
        let arms = arms(&tree, &given.limbs(["shoulder", "elbow", "hand"]), &is_free, leg_length);

        let is_central = |joint: &usize| {
            is_free(*joint)
                && arms.iter().flatten().all(|arm| !skeleton.descends(*joint, arm.limb.root))
                && tree.positions[*joint].x.abs() < LEAST_SPREAD * leg_length
        };
        let highest = |from: usize| {
            let above = tree.subtree(from).filter(|&joint| tree.hinge_at(joint).is_some()).filter(is_central);
            above
                .max_by(|a, b| tree.positions[*a].y.total_cmp(&tree.positions[*b].y))
                .filter(|&top| tree.offset(from, top).y >= 0.0)
        };
        let chest = match &arms {
            Some([left, right]) => tree.mover(skeleton.common_ancestor(left.limb.root, right.limb.root)),
            None => given.joint("chest").map(|chest| tree.mover(chest)).or(highest(0)).unwrap_or(0),
        };
        let neck = given.joint("head").map(|head| tree.mover(head)).or(highest(chest)).filter(|&head| head != chest);
        let neck = neck.filter(|&head| skeleton.descends(head, chest) && is_free(head));

        let hips = skeleton.common_ancestor(legs[0].limb.root, legs[1].limb.root);
        let mut articulations = vec![[tree.hinges_between(0, chest), tree.hinges_between(0, hips)].concat()];
        articulations.extend(neck.map(|head| tree.hinges_between(chest, head)));
        articulations.extend(legs.iter().chain(arms.iter().flatten()).flat_map(|own| own.articulations.clone()));
        let (count, most) = (articulations.iter().map(Vec::len).sum::<usize>(), JointSet::CAPACITY - ROOT_DOFS);
        if count > most {
            let message =
                format!("{title} has {count} hinges in its trunk and limbs, and at most {most} can be solved");
            return Err(place.error(message, "make some of them fixed"));
        }
        let top = skeleton.children(chest).find(|&own| skeleton.joints[own].end_site).unwrap_or(tree.tip(chest));
        let parts = Self {
            legs: legs.map(|leg| leg.limb),
            arms: arms.map(|arms| arms.map(|arm| arm.limb)),
            chest,
            head: neck.unwrap_or(top),
            articulations,
        };
        given.check(&tree, &parts)?;
        Ok((tree, parts))
    }

    /// The body part to which `joint` belongs.
    pub fn part_of(&self, tree: &Tree, joint: usize) -> Part {
        let hangs_from = |above: usize| tree.skeleton.descends(joint, above);
        for side in Side::BOTH {
            let leg = (self.legs[side.index()], [Part::Foot(side), Part::Shank(side), Part::Thigh(side)]);
            let arm = self
                .arms
                .map(|arms| (arms[side.index()], [Part::Hand(side), Part::Forearm(side), Part::UpperArm(side)]));
            for (limb, parts) in [leg].into_iter().chain(arm) {
                if let Some(index) = [limb.end, limb.middle, limb.root].into_iter().position(hangs_from) {
                    return parts[index];
                }
            }
        }
        match tree.mover(joint) {
            0 => Part::LowerTrunk,
            mover if mover == self.chest => Part::UpperTrunk,
            _ if self.articulations[0].contains(&tree.mover(joint)) || !hangs_from(self.chest) => Part::MiddleTrunk,
            _ => Part::Head,
        }
    }
}

/// On each side, the longest chain of hinges that is no leg. It ends at the hand, where fingers branch off.
fn arms(
    tree: &Tree,
    given: &[GivenLimb; 2],
    is_free: &dyn Fn(usize) -> bool,
    leg_length: f64,
) -> Option<[LimbChain; 2]> {
    let reach = |joint: usize| -> f64 {
        tree.skeleton.lineage(tree.tip(joint)).map(|own| tree.skeleton.joints[own].offset.norm()).sum()
    };
    let tip = |side: Side| {
        let outward = if side == Side::Left { 1.0 } else { -1.0 };
        let is_on_side = |joint: &usize| match given[side.index()].any() {
            Some(own) => tree.skeleton.descends(*joint, tree.mover(own)),
            None => outward * tree.positions[*joint].x > LEAST_SPREAD * leg_length,
        };
        let joints = tree.hinges.iter().map(|hinge| hinge.joint).filter(|&joint| is_free(joint)).filter(is_on_side);
        joints.max_by(|a, b| reach(*a).total_cmp(&reach(*b)))
    };
    let tips = [tip(Side::Left)?, tip(Side::Right)?];
    let chest = tree.skeleton.common_ancestor(tips[0], tips[1]);
    let arm = |side: usize| {
        let given = &given[side];
        let mut chain = given.within(tree, tree.hinges_between(chest, tips[side]));
        if given.end.is_none() {
            let is_finger =
                |joint: &usize| ["finger", "thumb", "gripper"].iter().any(|word| tree.label(*joint).contains(word));
            let palm = chain.iter().position(|&joint| tree.next_hinges(joint).count() > 1).map(|index| index + 1);
            chain.truncate(palm.into_iter().chain(chain.iter().position(is_finger)).min().unwrap_or(chain.len()));
        }
        let last = *chain.last()?;
        let elbow = given.middle_in(tree, &chain).or_else(|| tree.fold(&chain, tree.tip(last), &ELBOW_WORDS))?;
        // An arm with no elbow cannot follow a person's, and is left at rest.
        let says = |word: &&str| tree.label(chain[elbow]).contains(word);
        if given.middle.is_none() && says(&"shoulder") && !ELBOW_WORDS.iter().any(says) {
            return None;
        }
        let shortest = SHORTEST_FOREARM * tree.offset(chain[0], chain[elbow]).norm();
        let hand = tree.welded_to(last).find(|&own| tree.offset(chain[elbow], own).norm() > shortest);
        // A hand that is named by its forearm is at the end of that.
        let given_hand = given.end.filter(|&own| own != chain[elbow]);
        Some(LimbChain::new(&chain, elbow, given_hand.or(hand).unwrap_or(tree.tip(last))))
    };
    Some([arm(0)?, arm(1)?])
}

/// The user's names, each with its joint.
struct Given<'a>(Vec<(&'a PartName<'a>, usize)>);

impl<'a> Given<'a> {
    fn new(tree: &Tree, named: &'a [PartName<'a>]) -> Result<Self> {
        let joint = |own: &'a PartName<'a>| {
            let names: Vec<&str> = tree.names().into_iter().map(|(name, _)| name).collect();
            let missing =
                || own.place.error(format!("the robot has no body or joint {:?}", own.name), suggest(own.name, &names));
            tree.joint_named(own.name).map(|joint| (own, joint)).ok_or_else(missing)
        };
        named.iter().map(joint).collect::<Result<_>>().map(Self)
    }

    fn joint(&self, part: &str) -> Option<usize> {
        self.0.iter().find(|(own, _)| own.part == part).map(|(_, joint)| *joint)
    }

    fn limbs(&self, joints: [&str; 3]) -> [GivenLimb; 2] {
        Side::BOTH.map(|side| {
            let [root, middle, end] = joints.map(|joint| self.joint(&format!("{}_{joint}", side.name())));
            GivenLimb { root, middle, end }
        })
    }

    /// Refuses a name that could not be given its part.
    fn check(&self, tree: &Tree, parts: &Parts) -> Result<()> {
        let is_with = |joint: usize, found: usize| {
            let [own, found] = [joint, found].map(|joint| tree.mover(joint));
            own == found || parts.articulations.iter().any(|hinges| hinges.contains(&own) && hinges.contains(&found))
        };
        for &(PartName { part, name, place }, joint) in &self.0 {
            let (side, own) =
                part.split_once('_').map_or((0, *part), |(side, own)| (usize::from(side == "right"), own));
            let (leg, arm) = (parts.legs[side], parts.arms.map(|arms| arms[side]));
            let found = match own {
                "pelvis" => Some(0),
                "waist" => parts.articulations[0].first().copied(),
                "chest" => Some(parts.chest),
                "head" => Some(parts.head),
                "hip" => Some(leg.root),
                "knee" => Some(leg.middle),
                "ankle" => Some(leg.end),
                "shoulder" => arm.map(|arm| arm.root),
                "elbow" => arm.map(|arm| arm.middle),
                "hand" => arm.map(|arm| arm.end),
                _ => None,
            };
            if !found.is_some_and(|found| is_with(joint, found)) {
                return Err(place.error(
                    format!("{name:?} cannot be the robot's `{part}`"),
                    "`ballon inspect` shows the parts that are found without it; the pelvis is the root, and toes are not solved",
                ));
            }
        }
        Ok(())
    }
}
