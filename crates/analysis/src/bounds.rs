//! How far a motion passes the bounds of the body: the floor, and its joints' ranges.

use ballon_core::humanoid::{HumanoidModel, Part};
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::place;
use ballon_core::motion::{AnimationClip, Pose};

use super::Measurement;

/// One joint's worst excess over its range.
#[derive(Debug, Clone, Copy)]
pub struct RangeExcess {
    /// The joint of the skeleton.
    pub joint: usize,
    pub frame: usize,
    pub radians: f64,
}

impl Measurement<'_> {
    /// For each frame, the part other than a foot that is deepest in the ground, and its depth in metres. The ground is the floor
    /// or, if that is lower, the lowest footprint.
    pub fn body_depths(&self) -> Vec<(Part, f64)> {
        let floor = &self.environment.floor;
        let ground = self.footprints.iter().map(|print| floor.clearance(&print.position)).fold(0.0, f64::min);
        let mut spheres = Vec::new();
        for (part, shape) in self.body.collision_shapes(&self.world[0]) {
            let mut centres = shape.sphere_centres();
            match part {
                Part::Foot(_) => centres.clear(),
                // The last is at the ankle, and is as low as the foot.
                Part::Shank(_) => drop(centres.pop()),
                _ => {}
            }
            spheres.extend(centres.into_iter().map(|centre| (part, shape, centre)));
        }
        let deepest = |pose: &Pose| {
            let depths = spheres.iter().map(|(part, shape, centre)| {
                (*part, ground + shape.radius - floor.clearance(&place(&pose[shape.parent], centre)))
            });
            depths.fold((Part::Head, 0.0), |most, next| if next.1 > most.1 { next } else { most })
        };
        self.world.iter().map(deepest).collect()
    }

    /// The joint that goes furthest past both its range and its extreme in `reference`, which has the same skeleton.
    pub fn range_excess(&self, reference: &AnimationClip) -> Option<RangeExcess> {
        let HumanoidModel { model, skeleton_joints, .. } = self.body.model(reference, &[]);
        let reference = reference.world();
        let mut worst: Option<RangeExcess> = None;
        let mut check = |joint: usize, most: f64, angle: &dyn Fn(&Pose) -> f64| {
            let most = most + greatest(reference.iter().map(|pose| angle(pose) - most));
            for (frame, pose) in self.world.iter().enumerate() {
                let radians = angle(pose) - most;
                if radians > worst.map_or(0.0, |worst| worst.radians) {
                    worst = Some(RangeExcess { joint, frame, radians });
                }
            }
        };
        for limit in &model.swing_limits {
            let [joint, ancestor] = [limit.link, limit.ancestor].map(|link| skeleton_joints[link]);
            // The limit is on a cosine, which is an angle in radians to first order.
            check(joint, limit.max_cosine, &|pose| {
                (pose[joint].rotation * limit.axis).dot(&(pose[ancestor].rotation * limit.toward))
            });
        }
        for hinge in &model.joints {
            let joint = skeleton_joints[hinge.link];
            let Some((range, (limb, _))) = hinge.range.as_ref().zip(self.body.hinge(joint)) else { continue };
            check(joint, range.end, &|pose| self.body.bend(pose, limb));
            check(joint, -range.start, &|pose| -self.body.bend(pose, limb));
        }
        worst
    }
}
