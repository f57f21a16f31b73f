//! The points and directions of a robot that stand for a person's, measured in its rest pose.

use ballon_core::humanoid::{Humanoid, Limb, Mechanism};
use ballon_core::motion::geometry::{LEFT, Mat3, Vec3, unit_or};
use ballon_core::motion::{Pose, Skeleton};

/// Positions are in the rest pose, in which every joint has the world's axes.
pub(super) struct Build {
    pub rest: Pose,
    /// The joint from which both legs hang, and that from which both arms do.
    pub hips: usize,
    pub chest: usize,
    /// The centre of each hip, in the plane of its knee.
    pub hip_centres: [Vec3; 2],
    /// The mean lengths of the thighs and of the shanks.
    pub bones: [f64; 2],
    /// Empty for a robot without arms.
    pub arms: Vec<ArmBuild>,
    /// Whether a foot can stay flat while its leg leans to the side.
    pub ankles_roll: bool,
}

pub(super) struct ArmBuild {
    /// The joints that carry the upper arm and the forearm, each with that bone's direction.
    pub bones: [(usize, Vec3); 2],
    pub elbow_axis: Vec3,
}

/// Whether the legs have the six hinges with which a foot can take any pose.
pub(crate) fn ankles_roll(body: &Humanoid) -> bool {
    let hinges = |leg: &Limb| [leg.root, leg.middle, leg.end].map(|joint| body.articulation_of(joint).len());
    body.rig.legs.iter().all(|leg| hinges(leg).iter().sum::<usize>() >= 6)
}

impl Build {
    pub fn new(body: &Humanoid, robot: &Mechanism, skeleton: &Skeleton) -> Self {
        let (rig, rest) = (&body.rig, skeleton.at_rest());
        let at = |joint: usize| rest[joint].translation.vector;
        let centre = |limb: &Limb| centre_of_rotation(robot, &rest, &body.articulation_of(limb.root));
        let hip_centres = rig.legs.map(|leg| Vec3::new(at(leg.middle).x, centre(&leg).y, centre(&leg).z));
        let mean = |length: &dyn Fn(usize) -> f64| (length(0) + length(1)) / 2.0;
        let thigh = mean(&|side| (at(rig.legs[side].middle) - hip_centres[side]).norm());
        let shank = mean(&|side| rig.legs[side].bones(&rest)[1].norm());
        let arm = |arm: &Limb| {
            let upper = skeleton.joints[arm.middle].parent.unwrap_or(arm.root);
            let along = |from: Vec3, to: usize| unit_or(&(at(to) - from), LEFT);
            ArmBuild {
                bones: [(upper, along(centre(arm), arm.middle)), (arm.middle, along(at(arm.middle), arm.end))],
                elbow_axis: body.axes[arm.middle] * LEFT,
            }
        };
        Self {
            hips: skeleton.common_ancestor(rig.legs[0].root, rig.legs[1].root),
            chest: rig.chest(),
            hip_centres,
            bones: [thigh, shank],
            arms: rig.arms.iter().filter(|_| robot.has_arms).map(arm).collect(),
            ankles_roll: ankles_roll(body),
            rest,
        }
    }

    pub fn leg_length(&self) -> f64 {
        self.bones[0] + self.bones[1]
    }

    /// The distance from the hip to the ankle when the knee is bent by `radians`.
    pub fn reach(&self, radians: f64) -> f64 {
        let [thigh, shank] = self.bones;
        (thigh * thigh + shank * shank + 2.0 * thigh * shank * radians.cos()).sqrt()
    }

    pub fn hips_middle(&self) -> Vec3 {
        (self.hip_centres[0] + self.hip_centres[1]) / 2.0
    }

    /// A point of the rest pose, in the frame of `joint`.
    pub fn on(&self, joint: usize, point: &Vec3) -> Vec3 {
        point - self.rest[joint].translation.vector
    }
}

/// The point nearest to the axes of the hinges at `joints`, by least squares.
fn centre_of_rotation(robot: &Mechanism, rest: &Pose, joints: &[usize]) -> Vec3 {
    /// The weight on the distance along each axis from its joint. It places the point where the axes are parallel.
    const ALONG: f64 = 0.02;
    let (mut matrix, mut sum) = (Mat3::zeros(), Vec3::zeros());
    for hinge in joints.iter().filter_map(|&joint| robot.hinge_at(joint)) {
        let weights = Mat3::identity() - (1.0 - ALONG) * hinge.axis * hinge.axis.transpose();
        matrix += weights;
        sum += weights * rest[hinge.joint].translation.vector;
    }
    matrix.try_inverse().map_or(sum, |inverse| inverse * sum)
}
