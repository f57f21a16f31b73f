//! A BVH clip that a test can bend, rename and break, and then write.

use nalgebra::{Isometry3, UnitQuaternion};

use crate::reader::{Motion, Vec3};
use crate::run::{sample, sample_text};

#[derive(Clone)]
pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    /// Metres.
    pub offset: Vec3,
    /// Whether it has position channels.
    pub slides: bool,
    /// Its transform in its parent, in each frame.
    pub track: Vec<Isometry3<f64>>,
}

#[derive(Clone)]
pub struct Puppet {
    pub bones: Vec<Bone>,
    step: f64,
}

/// A turn of `degrees` about the x, y or z axis.
pub fn about(axis: usize, degrees: f64) -> Isometry3<f64> {
    Isometry3::from_parts(Default::default(), UnitQuaternion::from_scaled_axis(Vec3::ith(axis, degrees.to_radians())))
}

impl Puppet {
    /// A sample. Like a scene's, its last bones have no length.
    pub fn new(name: &str) -> Self {
        let (bvh, motion) = (bvh_anim::from_str(&sample_text(name)).unwrap(), sample(name));
        let bone = |(index, joint): (usize, bvh_anim::Joint<'_>)| {
            let (parent, offset) = (joint.data().parent_index(), joint.data().offset());
            let local =
                |pose: &Vec<Isometry3<f64>>| parent.map_or(pose[index], |parent| pose[parent].inv_mul(&pose[index]));
            Bone {
                name: motion.names[index].clone(),
                parent,
                offset: Vec3::new(offset.x.into(), offset.y.into(), offset.z.into()) / 100.0,
                slides: parent.is_none(),
                track: motion.frames.iter().map(local).collect(),
            }
        };
        Self { bones: bvh.joints().enumerate().map(bone).collect(), step: motion.step }
    }

    /// The samples' figure for a second, with each of `bends` turned by its degrees about x, and its lowest joint 3 cm up.
    /// A name without a side stands for both.
    pub fn posed(bends: &[(&str, f64)]) -> Self {
        let mut puppet = Self::new("walk");
        for bone in &mut puppet.bones {
            let degrees = bends.iter().find(|(name, _)| bone.name.ends_with(name)).map_or(0.0, |bend| bend.1);
            bone.track = vec![Isometry3::from(bone.offset) * about(0, degrees); 60];
        }
        let lowest = puppet.motion().frames[0].iter().map(|joint| joint.translation.y).fold(0.0, f64::min);
        puppet.moved(|_| Vec3::new(0.4, 0.03 - lowest, 0.0).into())
    }

    pub fn index(&self, name: &str) -> usize {
        self.bones.iter().position(|bone| bone.name == name).unwrap()
    }

    pub fn bone(&mut self, name: &str) -> &mut Bone {
        let index = self.index(name);
        &mut self.bones[index]
    }

    /// The whole figure moved by `motion` of each frame.
    pub fn moved(mut self, motion: impl Fn(usize) -> Isometry3<f64>) -> Self {
        self.bones[0].track.iter_mut().enumerate().for_each(|(frame, root)| *root = motion(frame) * *root);
        self
    }

    /// With `bone` turned further by `turn` in `frames`.
    pub fn turned(mut self, bone: &str, frames: std::ops::Range<usize>, turn: Isometry3<f64>) -> Self {
        self.bone(bone).track[frames].iter_mut().for_each(|local| *local *= turn);
        self
    }

    /// With a new offset for each bone whose name ends in `ending`.
    pub fn reshaped(mut self, ending: &str, offset: impl Fn(Vec3) -> Vec3) -> Self {
        for bone in self.bones.iter_mut().filter(|bone| bone.name.ends_with(ending)) {
            bone.offset = offset(bone.offset);
        }
        self
    }

    pub fn renamed(mut self, name: impl Fn(usize, &str) -> String) -> Self {
        self.bones.iter_mut().enumerate().for_each(|(index, bone)| bone.name = name(index, &bone.name));
        self
    }

    pub fn motion(&self) -> Motion {
        Motion::read(&self.text())
    }

    /// In centimetres.
    pub fn text(&self) -> String {
        let (mut text, mut order) = ("HIERARCHY\n".to_owned(), Vec::new());
        self.write_bone(self.bones.iter().position(|bone| bone.parent.is_none()).unwrap(), &mut text, &mut order);
        let frames = self.bones[0].track.len();
        text += &format!("MOTION\nFrames: {frames}\nFrame Time: {}\n", self.step);
        for frame in 0..frames {
            let values = order.iter().flat_map(|&bone| {
                let Bone { slides, track, .. } = &self.bones[bone];
                let (x, y, z) = track[frame].rotation.euler_angles();
                let position: [f64; 3] = (100.0 * track[frame].translation.vector).into();
                position.into_iter().filter(|_| *slides).chain([z, y, x].map(f64::to_degrees))
            });
            text += &(values.map(|value| format!("{value:.5}")).collect::<Vec<String>>().join(" ") + "\n");
        }
        text
    }

    fn write_bone(&self, index: usize, text: &mut String, order: &mut Vec<usize>) {
        let Bone { name, parent, offset, slides, .. } = &self.bones[index];
        let keyword = if parent.is_some() { "JOINT" } else { "ROOT" };
        let positions = if *slides { "6 Xposition Yposition Zposition" } else { "3" };
        let [x, y, z]: [f64; 3] = (100.0 * offset).into();
        *text += &format!(
            "{keyword} {name}\n{{\nOFFSET {x:.4} {y:.4} {z:.4}\nCHANNELS {positions} Zrotation Yrotation Xrotation\n"
        );
        order.push(index);
        let children: Vec<usize> =
            (0..self.bones.len()).filter(|&child| self.bones[child].parent == Some(index)).collect();
        children.iter().for_each(|&child| self.write_bone(child, text, order));
        *text += if children.is_empty() { "End Site\n{\nOFFSET 0 0 0\n}\n}\n" } else { "}\n" };
    }
}
