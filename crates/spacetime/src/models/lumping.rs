//! Measurements of a captured humanoid from which the simplified models are built.
//!
//! A link of a simplified model is given by its frame at each knot. What it carries is averaged in that frame.

use ballon_core::humanoid::{Humanoid, Part, Rig};
use ballon_core::model::{Inertia, LinkId, Sole, SolePoint};
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::{Quat, Transform, Vec3, basis, localise, place, transform};

/// The chosen parts as one rigid body: their mean mass distribution in `frames`.
pub fn lump(body: &Humanoid, world: &[Pose], frames: &[Transform], chosen: impl Fn(Part) -> bool) -> Inertia {
    let in_frame = |(pose, frame): (&Pose, &Transform)| {
        let segments = body.segments.iter().filter(|segment| chosen(segment.part));
        let in_world: Inertia = segments.map(|segment| segment.inertia.moved(&pose[segment.joint])).sum();
        in_world.moved(&frame.inverse())
    };
    world.iter().zip(frames).map(in_frame).sum::<Inertia>().scaled(1.0 / world.len() as f64)
}

/// The mean position of a point in `frames`.
pub fn mean_position(world: &[Pose], frames: &[Transform], point: impl Fn(&Pose) -> Vec3) -> Vec3 {
    world.iter().zip(frames).map(|(pose, frame)| localise(frame, &point(pose))).sum::<Vec3>() / world.len() as f64
}

/// A frame at `origin` whose up points to midway between the shoulders, and whose left is nearest to `across`.
pub fn trunk_frame(body: &Humanoid, pose: &Pose, origin: Vec3, across: Vec3) -> Transform {
    transform(origin, basis(&across, &(Rig::midpoint(&body.rig.arms, pose) - origin)))
}

/// The point midway between the hips.
pub fn hips(body: &Humanoid, pose: &Pose) -> Vec3 {
    Rig::midpoint(&body.rig.legs, pose)
}

/// The head's centre of mass.
pub fn head(body: &Humanoid, pose: &Pose) -> Vec3 {
    let head = body.segments.iter().filter(|segment| segment.part == Part::Head);
    head.map(|segment| place(&pose[segment.joint], &segment.inertia.centre)).sum()
}

/// `sole` without its toe joint, on a link whose frame has the sole's own axes.
pub fn rigid_sole(sole: &Sole, link: LinkId) -> Sole<LinkId> {
    let on_link = |point: &SolePoint| SolePoint {
        parent: link,
        local: point.axes.inverse() * point.local,
        axes: Quat::identity(),
        flat: point.flat,
    };
    Sole { toe: None, ..sole.map_points(on_link) }
}

/// The angle in radians by which `foot` points below the forward direction of `leg`.
pub fn pitch(leg: &Quat, foot: &Quat) -> f64 {
    let ahead = leg.inverse() * foot * Vec3::z();
    (-ahead.y).atan2(ahead.z)
}
