//! A clip to and from plain arrays.

use ballon_core::capture::DeclaredSpace;
use ballon_core::error::{Place, Result};
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3, transform};
use ballon_core::motion::{self, Channel, Pose, Skeleton, SkeletonJoint};
use ballon_formats::{LoadedFile, check_clip};
use nalgebra::Quaternion;

use super::Clip;

/// A quaternion whose norm is further from 1 is a mistake, and not rounding.
const NORM_TOLERANCE: f64 = 0.1;

/// A skeleton, and each joint's transform in its parent's frame in every frame.
///
/// The tip of a chain is a joint with no children, named after its parent with `/end` added, as in `Head/end`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ClipArrays {
    /// Each joint's name.
    pub names: Vec<String>,
    /// Each joint's parent, which comes before it. The first joint is the root, and has none.
    pub parents: Vec<Option<usize>>,
    /// Seconds from one frame to the next.
    pub frame_time: f64,
    /// Frames × joints: that of joint `j` in frame `f` is at `f * names.len() + j`.
    pub translations: Vec<[f64; 3]>,
    /// Unit quaternions as w, x, y and z, in the same order.
    pub rotations: Vec<[f64; 4]>,
    /// With `None`, the unit and the up axis are inferred from the body, as for a BVH file.
    pub space: Option<ClipSpace>,
}

/// A clip's unit and up axis. A body that contradicts them overrules them, with a warning.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ClipSpace {
    /// The length of one unit: 0.01 for centimetres.
    pub metres_per_unit: f64,
    /// The direction that is up: `[0.0, 0.0, 1.0]` for z.
    pub up: [f64; 3],
}

impl ClipArrays {
    /// Arrays with no [`space`](Self::space). [`Clip::from_arrays`] checks them.
    pub fn new(
        names: Vec<String>,
        parents: Vec<Option<usize>>,
        frame_time: f64,
        translations: Vec<[f64; 3]>,
        rotations: Vec<[f64; 4]>,
    ) -> Self {
        Self { names, parents, frame_time, translations, rotations, space: None }
    }

    fn check(&self, place: &Place) -> Result<()> {
        let joints = self.names.len();
        if joints == 0 || self.parents.len() != joints {
            let message = format!("there are {joints} names and {} parents", self.parents.len());
            return Err(place.error(message, "give one of each for every joint"));
        }
        let is_ordered = |joint: usize| self.parents[joint].map_or(joint == 0, |parent| parent < joint);
        if let Some(joint) = (0..joints).find(|&joint| !is_ordered(joint)) {
            let message = format!("the joint {:?} does not come after a parent", self.names[joint]);
            return Err(place.error(message, "list the one root first, and every other joint after its parent"));
        }
        let count = self.translations.len();
        if count == 0 || !count.is_multiple_of(joints) || self.rotations.len() != count {
            let message =
                format!("there are {count} translations and {} rotations for {joints} joints", self.rotations.len());
            return Err(place.error(message, "give one of each for every joint in every frame"));
        }
        let is_unit = |&[w, x, y, z]: &[f64; 4]| (Quaternion::new(w, x, y, z).norm() - 1.0).abs() < NORM_TOLERANCE;
        if let Some(index) = self.rotations.iter().position(|rotation| !is_unit(rotation)) {
            let name = &self.names[index % joints];
            let message = format!("the rotation of {name:?} in frame {} is not a unit quaternion", index / joints);
            return Err(place.error(message, "give w, x, y and z, with a norm of 1"));
        }
        let is_positive = |value: f64| value.is_normal() && value > 0.0;
        if self.space.is_some_and(|own| !is_positive(own.metres_per_unit) || !is_positive(Vec3::from(own.up).norm())) {
            return Err(place.error("its `space` is out of range", "give a unit above 0, and an up that is not zero"));
        }
        Ok(())
    }

    /// The skeleton in depth-first order with a tip on every chain, and each joint's index in the arrays. A tip has none.
    fn skeleton(&self) -> (Skeleton, Vec<Option<usize>>) {
        let count = self.names.len();
        let mut children = vec![Vec::new(); count];
        for (child, parent) in self.parents.iter().enumerate() {
            if let Some(parent) = parent {
                children[*parent].push(child);
            }
        }
        let mut joints: Vec<SkeletonJoint> = Vec::new();
        let mut columns = Vec::new();
        let mut stack = vec![(0, None::<usize>)];
        while let Some((column, parent)) = stack.pop() {
            let name = &self.names[column];
            let first = self.translations[column];
            let slides = parent.is_none() || self.translations[column..].iter().step_by(count).any(|own| *own != first);
            let is_leaf = children[column].is_empty();
            let is_tip_of = |&parent: &usize| name.strip_suffix("/end") == Some(&joints[parent].name);
            if let Some(parent) = parent.filter(|parent| is_leaf && !slides && is_tip_of(parent)) {
                joints.push(SkeletonJoint::end_site(&joints[parent].name, parent, first.into()));
                columns.push(None);
                continue;
            }
            let mut channels = if slides { [0, 1, 2].map(Channel::Position).to_vec() } else { Vec::new() };
            channels.extend([2, 0, 1].map(Channel::Rotation));
            let offset = if parent.is_none() { Vec3::zeros() } else { first.into() };
            let index = joints.len();
            joints.push(SkeletonJoint { name: name.clone(), parent, offset, channels, end_site: false });
            columns.push(Some(column));
            if is_leaf {
                joints.push(SkeletonJoint::end_site(name, index, Vec3::zeros()));
                columns.push(None);
            }
            stack.extend(children[column].iter().rev().map(|&child| (child, Some(index))));
        }
        (Skeleton { joints }, columns)
    }

    fn transform(&self, frame: usize, column: usize) -> Transform {
        let index = frame * self.names.len() + column;
        let [w, x, y, z] = self.rotations[index];
        transform(self.translations[index].into(), Quat::from_quaternion(Quaternion::new(w, x, y, z)))
    }
}

impl Clip {
    /// A clip called `name`. Its joints are put in depth-first order, and a chain with no tip gets one of no length.
    ///
    /// # Errors
    /// When the arrays do not fit each other, the joints are not one tree, or a value is not finite or is out of range.
    pub fn from_arrays(name: &str, arrays: &ClipArrays) -> Result<Self> {
        let place = Place::named(name);
        arrays.check(&place)?;
        let (skeleton, columns) = arrays.skeleton();
        let pose = |frame: usize| -> Pose {
            let local = |(joint, column): (&SkeletonJoint, &Option<usize>)| match *column {
                Some(column) => arrays.transform(frame, column),
                None => joint.offset.into(),
            };
            skeleton.joints.iter().zip(&columns).map(local).collect()
        };
        let poses = (0..arrays.translations.len() / arrays.names.len()).map(pose).collect();
        let clip = motion::AnimationClip { skeleton, frame_time: arrays.frame_time, poses };
        check_clip(&clip, &place)?;
        let declared = arrays.space.map(|space| DeclaredSpace {
            metres_per_unit: space.metres_per_unit,
            up: Some(Vec3::from(space.up).normalize()),
        });
        Ok(Self::new(name, LoadedFile { declared, ..LoadedFile::plain(clip) }, Vec::new()))
    }

    /// Its skeleton and its motion, in its own unit and along its own axes.
    pub fn to_arrays(&self) -> ClipArrays {
        let LoadedFile { clip, declared, .. } = &self.0.file;
        let locals = clip.poses.iter().flatten();
        ClipArrays {
            names: clip.skeleton.joints.iter().map(|joint| joint.name.clone()).collect(),
            parents: clip.skeleton.joints.iter().map(|joint| joint.parent).collect(),
            frame_time: clip.frame_time,
            translations: locals.clone().map(|local| local.translation.vector.into()).collect(),
            rotations: locals.map(|local| local.rotation).map(|turn| [turn.w, turn.i, turn.j, turn.k]).collect(),
            space: declared.map(|DeclaredSpace { metres_per_unit, up }| ClipSpace {
                metres_per_unit,
                up: up.unwrap_or(UP).into(),
            }),
        }
    }
}
