//! A tree of joints, and its forward kinematics.

use std::collections::{HashMap, HashSet};

use super::geometry::{Transform, Vec3};

/// One value that a file stores for a joint in each frame, along or about a coordinate axis (0 to 2).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    Position(usize),
    Rotation(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct SkeletonJoint {
    pub name: String,
    pub parent: Option<usize>,
    pub offset: Vec3,
    /// What the file can store for this joint, and so what an edit may change.
    pub channels: Vec<Channel>,
    /// The tip of a chain. It has no channels, and bears its parent's name with `/end` added.
    pub end_site: bool,
}

impl SkeletonJoint {
    /// The tip of the joint `parent`, which is called `name`.
    pub fn end_site(name: &str, parent: usize, offset: Vec3) -> Self {
        Self { name: format!("{name}/end"), parent: Some(parent), offset, channels: Vec::new(), end_site: true }
    }

    pub fn rotation_axes(&self) -> Vec<usize> {
        self.channels.iter().filter_map(|c| if let Channel::Rotation(axis) = c { Some(*axis) } else { None }).collect()
    }

    /// Its rotation axes, followed by any that it lacks.
    pub fn rotation_order(&self) -> [usize; 3] {
        let mut axes = self.rotation_axes();
        let missing: Vec<usize> = (0..3).filter(|axis| !axes.contains(axis)).collect();
        axes.extend(missing);
        [axes[0], axes[1], axes[2]]
    }

    pub fn turns_freely(&self) -> bool {
        self.rotation_axes().len() == 3
    }

    pub fn moves_freely(&self) -> bool {
        (0..3).all(|axis| self.channels.contains(&Channel::Position(axis)))
    }
}

/// A transform for each joint: relative to its parent in a clip, or to the world after [`Skeleton::world`].
pub type Pose = Vec<Transform>;

/// Joints in depth-first order, so that a parent comes before its children.
#[derive(Debug, Clone, PartialEq)]
pub struct Skeleton {
    pub joints: Vec<SkeletonJoint>,
}

impl Skeleton {
    pub fn world(&self, local: &[Transform]) -> Pose {
        let mut world = Pose::with_capacity(local.len());
        for (joint, local) in self.joints.iter().zip(local) {
            world.push(joint.parent.map_or(*local, |parent| world[parent] * local));
        }
        world
    }

    /// The joints in the world when none is turned.
    pub fn at_rest(&self) -> Pose {
        self.world(&self.joints.iter().map(|joint| joint.offset.into()).collect::<Pose>())
    }

    /// The inverse of [`Self::world`].
    pub fn local(&self, world: &[Transform]) -> Pose {
        let local =
            |(joint, own): (&SkeletonJoint, &Transform)| joint.parent.map_or(*own, |parent| world[parent].inv_mul(own));
        self.joints.iter().zip(world).map(local).collect()
    }

    /// The first joint with several children, or the root. Those above it only place the body.
    pub fn first_fork(&self) -> usize {
        (0..self.joints.len()).find(|&joint| self.children(joint).nth(1).is_some()).unwrap_or(0)
    }

    /// A name for each joint that no other has: the second joint called `Toe` is `Toe#2`.
    pub fn labels(&self) -> Vec<String> {
        let names: Vec<String> = self.joints.iter().map(|joint| joint.name.clone()).collect();
        distinct_names(&names, &[], str::to_owned)
    }

    /// The world's frame for the parent of `joint`.
    pub fn above(&self, local: &[Transform], joint: usize) -> Transform {
        self.lineage(joint).skip(1).fold(Transform::identity(), |below, above| local[above] * below)
    }

    pub fn children(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        (joint + 1..self.joints.len()).filter(move |&child| self.joints[child].parent == Some(joint))
    }

    /// `joint`, its parent, and so on to the root.
    pub fn lineage(&self, joint: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(joint), |&joint| self.joints[joint].parent)
    }

    /// Whether `joint` is `ancestor` or hangs from it.
    pub fn descends(&self, joint: usize, ancestor: usize) -> bool {
        self.lineage(joint).any(|above| above == ancestor)
    }

    pub fn common_ancestor(&self, a: usize, b: usize) -> usize {
        self.lineage(a).find(|&above| self.descends(b, above)).unwrap_or(0)
    }

    /// The joints from `ancestor` down to `joint`, both included.
    pub fn chain(&self, ancestor: usize, joint: usize) -> Vec<usize> {
        let mut chain: Vec<usize> = self.lineage(joint).take_while(|&above| above >= ancestor).collect();
        chain.reverse();
        chain
    }
}

/// `names`, with `#` and a count added to each that is empty, `reserved` or the same as an earlier one. Two names are the
/// same if they have the same `key`.
pub fn distinct_names(names: &[String], reserved: &[String], key: impl Fn(&str) -> String) -> Vec<String> {
    let mut taken: HashSet<String> = names.iter().chain(reserved).map(|name| key(name)).collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut distinct = Vec::with_capacity(names.len());
    for name in names {
        let count = counts.entry(key(name)).or_default();
        *count += 1;
        if *count == 1 && !name.is_empty() && !reserved.contains(name) {
            distinct.push(name.clone());
            continue;
        }
        while !taken.insert(key(&format!("{name}#{count}"))) {
            *count += 1;
        }
        distinct.push(format!("{name}#{count}"));
    }
    distinct
}
