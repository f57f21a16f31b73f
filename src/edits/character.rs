//! Edits to the body: its lengths, masses, joints and muscles.

use ballon_core::error::Result;
use ballon_core::humanoid::Humanoid;
use ballon_core::motion::geometry::{LEFT, Quat, UP, Vec3, turn};
use ballon_spacetime::{BoneScale, JointLock, MuscleScales};

use super::Plan;
use super::site::Site;
use crate::problem::{JointGroup, LimbChoice, Located, SegmentChoice};

impl Plan {
    pub(super) fn scale_limbs(&mut self, site: &Site<'_>, choice: LimbChoice, scale: f64) {
        let Humanoid { rig, segments, axes, palms, .. } = &mut self.scenario.body;
        for side in choice.sides().filter(|_| !choice.legs) {
            let palm = &mut palms[side.index()];
            palm.ball.local *= scale;
            palm.heel = palm.ball;
        }
        for limb in choice.sides().map(|side| if choice.legs { rig.legs } else { rig.arms }[side.index()]) {
            // Twist joints may hang beside the limb's own.
            let skeleton = &site.capture.clip.skeleton;
            let is_along = |&joint: &usize| {
                skeleton.descends(joint, limb.root) && (joint == limb.end || !skeleton.descends(joint, limb.end))
            };
            self.scenario.bone_scales.extend(
                (limb.root + 1..skeleton.joints.len()).filter(is_along).map(|joint| BoneScale { joint, scale }),
            );
            for segment in segments.iter_mut().filter(|segment| [limb.root, limb.middle].contains(&segment.joint)) {
                segment.inertia = segment.inertia.stretched(&(axes[segment.joint] * UP), scale);
            }
        }
    }

    pub(super) fn reweigh(&mut self, choice: SegmentChoice, scale: f64, shift: &Vec3) {
        self.has_mass_edit = true;
        let Humanoid { segments, axes, mass, .. } = &mut self.body;
        for segment in segments.iter_mut().filter(|segment| choice.contains(segment.part)) {
            *mass += (scale - 1.0) * segment.inertia.mass;
            segment.inertia = segment.inertia.scaled(scale);
            segment.inertia.centre += axes[segment.joint] * shift;
        }
    }

    pub(super) fn lock(&mut self, site: &Site<'_>, name: &Located<String>, angle: Option<f64>) -> Result<usize> {
        let (joint, body, clip) = (site.joint(name)?, &self.body, &site.capture.smooth);
        if joint == body.rig.pelvis || clip.skeleton.joints[joint].rotation_axes().is_empty() {
            return Err(
                site.error("names a joint that cannot be locked", "choose one that turns, other than the pelvis")
            );
        } else if self.joint_locks.iter().any(|lock| lock.joint == joint) {
            return Err(site.error("locks a joint that an earlier one has locked", "keep one of the two"));
        }
        let first = clip.poses[0][joint].rotation;
        let turns = clip.poses.iter().map(|pose| (first.inverse() * pose[joint].rotation).scaled_axis());
        let mut rotation = first * Quat::from_scaled_axis(turns.sum::<Vec3>() / clip.frames() as f64);
        if let Some(angle) = angle {
            let Some((limb, sign)) = body.hinge(joint) else {
                return Err(site.error(
                    "gives an `angle` for a joint that is no hinge",
                    "name a knee or an elbow, or leave `angle` out",
                ));
            };
            let mut pose = clip.poses[0].clone();
            pose[joint].rotation = rotation;
            rotation *= turn(&(body.axes[joint] * LEFT), sign * angle - body.bend(&clip.skeleton.world(&pose), limb));
        }
        self.joint_locks.push(JointLock { joint, rotation });
        Ok(joint)
    }

    /// Applies `change` to the tone of each joint of `group`, and gives those joints.
    pub(super) fn tone(
        &mut self,
        site: &Site<'_>,
        group: JointGroup,
        change: impl Fn(&mut MuscleScales),
    ) -> Result<Vec<usize>> {
        let joints = group.joints(&self.body.rig);
        if joints.is_empty() {
            return Err(site.error("selects no joint", "this skeleton has no joint between its pelvis and its chest"));
        }
        for &joint in &joints {
            let index = self.muscles.iter().position(|tone| tone.joint == joint).unwrap_or_else(|| {
                let tension = vec![1.0; site.world.len()];
                self.muscles.push(MuscleScales {
                    joint,
                    stiffness: 1.0,
                    damping: 1.0,
                    strength: 1.0,
                    tension,
                    is_compliant: false,
                });
                self.muscles.len() - 1
            });
            let tone = &mut self.muscles[index];
            change(tone);
            tone.is_compliant |= site.edit.name == "tension" || tone.stiffness != 1.0 || tone.damping != 1.0;
        }
        Ok(joints)
    }
}
