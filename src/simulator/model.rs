//! Which joints a simulator gets, and with what freedoms.

use ballon_core::humanoid::Humanoid;
use ballon_core::model::{Inertia, Sole};
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::{Clip, distinct_names};

/// A joint slides if it moves this many metres in its parent, and one with no mass turns if it does by this many radians.
const LEAST_MOTION: f64 = 1e-4;

pub(super) struct Link {
    pub joint: usize,
    pub name: String,
    pub parent: Option<usize>,
    pub offset: Vec3,
    pub inertia: Inertia,
    pub turns: bool,
    pub slides: bool,
}

/// The pelvis, and every joint on the way from there to a mass, a sole or a wrist.
pub(crate) struct Model<'a> {
    pub(super) body: &'a Humanoid,
    /// In world space.
    pub(super) clip: &'a Clip,
    pub(super) links: Vec<Link>,
}

impl<'a> Model<'a> {
    pub fn new(body: &'a Humanoid, clip: &'a Clip) -> Self {
        let (skeleton, rig) = (&clip.skeleton, &body.rig);
        let soles = body.soles.iter().flat_map(Sole::points).map(|point| point.joint);
        let ends: Vec<usize> =
            body.segments.iter().map(|own| own.joint).chain(soles).chain(rig.arms.map(|arm| arm.end)).collect();
        let joints: Vec<usize> = (rig.pelvis..skeleton.joints.len())
            .filter(|&joint| ends.iter().any(|&end| skeleton.descends(end, joint)))
            .collect();
        let link = |&joint: &usize| {
            let block: Inertia = body.segments.iter().filter(|own| own.joint == joint).map(|own| own.inertia).sum();
            let (track, offset) = (clip.poses.iter().map(|pose| &pose[joint]), clip.poses[0][joint].translation.vector);
            Link {
                joint,
                name: String::new(),
                parent: joints.iter().position(|&own| Some(own) == skeleton.joints[joint].parent),
                offset,
                turns: block.mass > 0.0 || track.clone().any(|own| own.rotation.angle() > LEAST_MOTION),
                slides: track.clone().any(|own| (own.translation.vector - offset).norm() > LEAST_MOTION),
                inertia: block,
            }
        };
        let mut model = Self { body, clip, links: joints.iter().map(link).collect() };
        let names = model.joint_names();
        model.links.iter_mut().for_each(|link| link.name.clone_from(&names[link.joint]));
        model
    }

    /// A name that MuJoCo takes for each joint of the skeleton. It keeps `world` for itself, and a link that slides has
    /// joints named after it and their axes.
    pub(super) fn joint_names(&self) -> Vec<String> {
        let labels = self.clip.skeleton.labels();
        let names: Vec<String> = labels.iter().map(|label| label.replace(char::is_control, "_")).collect();
        let mut reserved = vec!["world".to_owned()];
        for link in self.links.iter().filter(|link| link.slides) {
            reserved.extend(["x", "y", "z"].map(|axis| format!("{}.{axis}", names[link.joint])));
        }
        distinct_names(&names, &reserved, str::to_owned)
    }

    /// The same model for other frames of its motion.
    pub fn moving_as(self, clip: &'a Clip) -> Self {
        Self { clip, ..self }
    }
}
