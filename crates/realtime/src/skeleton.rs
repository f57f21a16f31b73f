//! Building an adapter from a caller's skeleton and its rest pose.

use ballon_core::capture::{Capture, Hints, Misfit, UpAxis};
use ballon_core::humanoid::RigFault;
use ballon_core::motion::geometry::{UP, Vec3};
use ballon_core::motion::{self, AnimationClip, Channel, Skeleton};

use super::frame::require;
use super::{Adapter, AdapterError, JointPose};

/// The greatest angle of the rest pose's trunk and legs from the vertical, in radians.
const MAX_TILT: f64 = 0.5;

/// One joint of a skeleton.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Joint<'a> {
    /// It helps to find the body parts, and may be empty.
    pub name: &'a str,
    /// The index of an earlier joint. Only the first has none.
    pub parent: Option<usize>,
    /// Its local transform in a standing pose, such as the bind pose.
    pub rest: JointPose,
}

impl<'a> Joint<'a> {
    /// A joint with this name, parent and rest transform.
    pub fn new(name: &'a str, parent: Option<usize>, rest: JointPose) -> Self {
        Self { name, parent, rest }
    }
}

pub(super) fn build_adapter(joints: &[Joint<'_>], mass: f64) -> Result<Adapter, AdapterError> {
    require(mass > 0.0 && mass.is_finite(), "the mass must be above 0")?;
    let refuse = |message: String| AdapterError::Skeleton(message);
    let order = depth_first(joints).map_err(refuse)?;
    if let Some(joint) = joints.iter().position(|joint| !joint.rest.is_valid()) {
        return Err(AdapterError::Pose(joint));
    }
    let mut ranks = vec![0; order.len()];
    order.iter().enumerate().for_each(|(rank, &joint)| ranks[joint] = rank);
    let convert = |joint: &Joint<'_>| motion::SkeletonJoint {
        name: joint.name.to_owned(),
        parent: joint.parent.map(|parent| ranks[parent]),
        offset: joint.rest.transform().translation.vector,
        channels: (0..3).flat_map(|axis| [Channel::Position(axis), Channel::Rotation(axis)]).collect(),
        end_site: false,
    };
    let skeleton = Skeleton { joints: order.iter().map(|&joint| convert(&joints[joint])).collect() };
    let rest = order.iter().map(|&joint| joints[joint].rest.transform()).collect();
    let clip = AnimationClip { skeleton, frame_time: 1.0, poses: vec![rest; Capture::FEWEST_FRAMES] };

    let hints = Hints { metres_per_unit: Some(1.0), up_axis: Some(UpAxis::Y), mass: Some(mass), ..Hints::default() };
    let capture = Capture::survey(&clip, &hints, &mut Vec::new())
        .and_then(|(rig, space)| Capture::new(&clip, rig, space, &hints, &[]));
    let Capture { body, .. } = capture.map_err(|misfit| {
        refuse(match misfit {
            Misfit::Rig(RigFault::Lack(lack)) => format!("the skeleton is not a humanoid: it has {lack}"),
            Misfit::Rig(RigFault::Part(part, wanted)) => format!("`{part}` must be {wanted}"),
            Misfit::Stature(stature) => format!("the skeleton is {stature:.3} m tall; give it in metres"),
            Misfit::StageForwardIsVertical => "the skeleton faces no way; give it standing".to_owned(),
        })
    })?;
    let world = clip.skeleton.world(&clip.poses[0]);
    let along = UpAxis::nearest(&body.rig.trunk(&world));
    if along != UpAxis::Y {
        return Err(refuse(format!("the skeleton stands along {}; turn its root so that y is up", along.name())));
    }
    let uprights =
        body.rig.legs.iter().map(|leg| -leg.bones(&world).iter().sum::<Vec3>()).chain([body.rig.trunk(&world)]);
    if uprights.into_iter().any(|part| part.angle(&UP) > MAX_TILT) {
        return Err(refuse("the rest pose does not stand upright on both legs; give a standing pose".to_owned()));
    }
    Ok(Adapter::of(&body, &clip, &order))
}

/// The joints' indices in depth-first order.
fn depth_first(joints: &[Joint<'_>]) -> Result<Vec<usize>, String> {
    let mut children = vec![Vec::new(); joints.len()];
    for (index, joint) in joints.iter().enumerate() {
        match joint.parent {
            None if index == 0 => {}
            Some(parent) if parent < index => children[parent].push(index),
            _ => {
                return Err(format!(
                    "joint {index} has no parent before it; put the one root first, and parents before children"
                ));
            }
        }
    }
    let (mut order, mut pending) = (Vec::new(), vec![0]);
    while let Some(joint) = pending.pop() {
        order.push(joint);
        pending.extend(children.get(joint).ok_or("the skeleton has no joints; give a humanoid")?.iter().rev());
    }
    Ok(order)
}
