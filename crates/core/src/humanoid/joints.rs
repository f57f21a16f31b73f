//! The ranges and torque limits of human joints. `docs/method.md` gives the sources.

use std::ops::Range;

use super::{Humanoid, Side};
use crate::model::{LinkId, SwingLimit};
use crate::motion::geometry::{FORWARD, LEFT, UP, Vec3};

/// Radians. The range excludes a straight knee, at which the leg's length has a zero derivative by the angle.
pub const KNEE_RANGE: Range<f64> = 0.08..130_f64.to_radians();
/// Radians; a bent elbow is negative.
pub(super) const ELBOW_RANGE: Range<f64> = -(160_f64.to_radians())..0.0;

/// A joint whose strength is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Muscle {
    Hip,
    Knee,
    Ankle,
    Waist,
    Shoulder,
    Elbow,
}

impl Humanoid {
    /// A joint's torque limit in N·m: a gymnast's, scaled by mass and by size.
    pub fn strength(&self, muscle: Muscle) -> f64 {
        /// The mass of the gymnast who was measured, who is as tall as the reference adult.
        const GYMNAST_MASS: f64 = 70.0;
        // The stronger direction's isometric torque, and its factor in an eccentric contraction.
        let (isometric, stretched) = match muscle {
            Muscle::Hip => (175.7, 1.1),
            Muscle::Knee => (285.6, 1.13),
            Muscle::Ankle => (127.6, 1.16),
            Muscle::Waist => (687.9, 1.1),
            Muscle::Shoulder => (127.4, 1.1),
            Muscle::Elbow => (101.4, 1.37),
        };
        isometric * stretched * self.mass / GYMNAST_MASS * self.size()
    }

    /// The swing limits of the trunk, the head, the shoulders, the hips, the ankles and the toes. `link_of` gives the link of a
    /// joint of the skeleton.
    pub(super) fn swing_limits(&self, link_of: impl Fn(usize) -> LinkId) -> Vec<SwingLimit> {
        let rig = &self.rig;
        let mut limits = Vec::new();
        // In each row: an axis of the joint, a direction of its ancestor, and the degrees by which the axis may tip toward it.
        let mut add = |joint: usize, ancestor: usize, rows: &[(Vec3, Vec3, f64)]| {
            limits.extend(rows.iter().map(|(axis, toward, degrees)| SwingLimit {
                link: link_of(joint),
                axis: self.axes[joint] * axis,
                ancestor: link_of(ancestor),
                toward: self.axes[ancestor] * toward,
                max_cosine: degrees.to_radians().sin(),
            }));
        };
        if rig.chest() != rig.pelvis {
            let trunk = [(UP, FORWARD, 75.0), (UP, -FORWARD, 30.0), (UP, LEFT, 35.0), (UP, -LEFT, 35.0)];
            add(rig.chest(), rig.pelvis, &trunk);
        }
        if let Some(head) = rig.head.filter(|_| self.upper_joints.spine) {
            let tips = [(UP, FORWARD, 60.0), (UP, -FORWARD, 60.0), (UP, LEFT, 45.0), (UP, -LEFT, 45.0)];
            // The last row keeps the face within 80° of the chest's forward.
            add(head, rig.chest(), &[&tips[..], &[(FORWARD, -FORWARD, -10.0)]].concat());
        }
        for (side, out) in Side::BOTH.into_iter().zip([LEFT, -LEFT]) {
            let leg = &rig.legs[side.index()];
            add(rig.arms[side.index()].root, rig.chest(), &[(-UP, -FORWARD, 60.0)]);
            let hip = [
                (-UP, UP, 35.0),       // flexion, 35° past level
                (-UP, -FORWARD, 30.0), // extension
                (-UP, out, 45.0),      // abduction
                (-UP, -out, 45.0),     // adduction
                (FORWARD, out, 45.0),  // external rotation
                (FORWARD, -out, 45.0), // internal rotation
            ];
            add(leg.root, rig.pelvis, &hip);
            add(leg.end, leg.middle, &[(FORWARD, UP, 38.0), (FORWARD, -UP, 50.0), (UP, out, 35.0), (UP, -out, 25.0)]);
            if let Some(toe) = self.soles[side.index()].toe {
                add(toe.parent, leg.end, &[(FORWARD, UP, 80.0), (FORWARD, -UP, 30.0)]);
            }
        }
        limits
    }
}
