//! The solved model, with joints that can replay a clip.
//!
//! The optimiser's joint coordinates are rotations away from the capture, which a simulator does not have. So an exported link
//! gets a ball joint wherever the clip turns it, and slides wherever the clip moves it.

use ballon_core::humanoid::{Humanoid, HumanoidModel};
use ballon_core::model::{LinkId, Model, PerLink};
use ballon_core::motion::geometry::Transform;
use ballon_core::motion::{AnimationClip, distinct_names};

/// A link slides if it moves this many metres in its parent. A massless one turns if it does so by this many radians.
const MIN_MOTION: f64 = 1e-4;

/// The joints that a link has in the simulator.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mobility {
    pub slides: bool,
    pub turns: bool,
}

pub(crate) struct ExportedModel {
    pub(super) model: Model,
    /// The joint of the skeleton that each link stands for.
    pub(super) skeleton_joints: PerLink<usize>,
    pub(super) mobility: PerLink<Mobility>,
    /// The root in the clip's first frame, in world space.
    pub(super) first_root: Transform,
    /// For each joint of the skeleton, a name that MuJoCo accepts.
    pub(super) names: Vec<String>,
}

impl ExportedModel {
    /// `clip` is in world space.
    pub fn new(body: &Humanoid, clip: &AnimationClip) -> Self {
        // The arrays always list the wrists, even on a rig whose hands' mass is on the forearms.
        let HumanoidModel { model, skeleton_joints, .. } = body.model(clip, &body.rig.arms.map(|arm| arm.end));
        let mobility_of = |id: LinkId| {
            if id == LinkId::ROOT {
                return Mobility { slides: true, turns: true };
            }
            let link = &model.links[id];
            let mut poses = clip.poses.iter().map(|pose| &pose[skeleton_joints[id]]);
            let rest = link.placement.translation.vector;
            Mobility {
                slides: poses.clone().any(|pose| (pose.translation.vector - rest).norm() > MIN_MOTION),
                turns: link.inertia.mass > 0.0 || poses.any(|pose| pose.rotation.angle() > MIN_MOTION),
            }
        };
        let mobility: PerLink<Mobility> = model.links.keys().map(mobility_of).collect();

        // MuJoCo keeps `world` for itself, and a sliding link's joints are named after it and their axes.
        let labels: Vec<String> =
            clip.skeleton.labels().iter().map(|label| label.replace(char::is_control, "_")).collect();
        let mut reserved = vec!["world".to_owned()];
        for id in model.links.keys().skip(1).filter(|&id| mobility[id].slides) {
            reserved.extend(["x", "y", "z"].map(|axis| format!("{}.{axis}", labels[skeleton_joints[id]])));
        }
        Self {
            names: distinct_names(&labels, &reserved, str::to_owned),
            first_root: clip.skeleton.world(&clip.poses[0])[body.rig.pelvis],
            model,
            skeleton_joints,
            mobility,
        }
    }

    pub(super) fn name(&self, link: LinkId) -> &str {
        &self.names[self.skeleton_joints[link]]
    }
}
