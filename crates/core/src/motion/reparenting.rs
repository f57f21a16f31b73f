//! The same motion on a tree in which some joints have other parents.

use super::{AnimationClip, Pose, Skeleton, SkeletonJoint};

/// A change of parents that can be undone. Each joint that it moves must have all six channels.
#[derive(Debug, Clone)]
pub struct Reparenting {
    original: Skeleton,
    changed: Skeleton,
    /// For each joint of `changed`, its index in `original`.
    sources: Vec<usize>,
    /// The inverse of `sources`.
    places: Vec<usize>,
}

impl Reparenting {
    /// `moves` has each joint with its new parent, which must not then hang from it.
    pub(crate) fn new(original: &Skeleton, moves: &[(usize, usize)]) -> Self {
        let mut moved = original.clone();
        let rest = original.at_rest();
        for &(joint, parent) in moves {
            moved.joints[joint].parent = Some(parent);
            moved.joints[joint].offset = rest[joint].translation.vector - rest[parent].translation.vector;
        }
        let count = moved.joints.len();
        let mut sources = Vec::with_capacity(count);
        let mut pending = vec![0];
        while let Some(joint) = pending.pop() {
            sources.push(joint);
            pending.extend((0..count).rev().filter(|&child| moved.joints[child].parent == Some(joint)));
        }
        let mut places = vec![0; count];
        sources.iter().enumerate().for_each(|(place, &source)| places[source] = place);
        let renumbered = |&source: &usize| {
            let joint = &moved.joints[source];
            SkeletonJoint { parent: joint.parent.map(|parent| places[parent]), ..joint.clone() }
        };
        let changed = Skeleton { joints: sources.iter().map(renumbered).collect() };
        Self { original: original.clone(), changed, sources, places }
    }

    /// The index in the changed tree of a joint of the original one.
    pub(crate) fn place_of(&self, joint: usize) -> usize {
        self.places[joint]
    }

    pub(crate) fn apply(&self, clip: &AnimationClip) -> AnimationClip {
        rearranged(clip, &self.changed, &self.sources)
    }

    pub(crate) fn undo(&self, clip: &AnimationClip) -> AnimationClip {
        rearranged(clip, &self.original, &self.places)
    }
}

/// `clip` on `tree`, whose joints are the clip's `sources`. A joint that keeps its parent keeps its bone, which an edit may
/// have scaled.
fn rearranged(clip: &AnimationClip, tree: &Skeleton, sources: &[usize]) -> AnimationClip {
    let parent_of = |joint: usize| tree.joints[joint].parent.map(|parent| sources[parent]);
    let is_moved = |joint: usize| parent_of(joint) != clip.skeleton.joints[sources[joint]].parent;
    let mut skeleton = tree.clone();
    for (index, joint) in skeleton.joints.iter_mut().enumerate().filter(|(index, _)| !is_moved(*index)) {
        joint.offset = clip.skeleton.joints[sources[index]].offset;
    }
    let pose = |local: &Pose| {
        let world = clip.skeleton.world(local);
        let own = |joint: usize| match parent_of(joint).filter(|_| is_moved(joint)) {
            Some(parent) => world[parent].inv_mul(&world[sources[joint]]),
            None => local[sources[joint]],
        };
        (0..sources.len()).map(own).collect()
    };
    AnimationClip { skeleton, frame_time: clip.frame_time, poses: clip.poses.iter().map(pose).collect() }
}
