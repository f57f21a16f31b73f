//! A key pose.

use std::collections::BTreeMap;

use ballon_core::humanoid::RobotHinge;
use ballon_core::motion::geometry::{Quat, Vec3, turn};
use ballon_spacetime::KeyPose;

use super::prelude::*;
use crate::edits::{FrameNumber, JointGroup, OneOrMore};

/// Seconds.
const KEY_EASE: f64 = 0.4;
/// Degrees by which a joint may be off.
const KEY_TOLERANCE: f64 = 6.0;
/// Degrees from its captured rotation.
const MOST_SPINAL_TURN: f64 = 80.0;

/// Sets a key pose in one frame: the `rotations` of some joints, or the pose of the frame `from`, or that with those. The
/// motion eases through it. The pelvis goes where the feet and the physics put it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "Motion", "x-problem" = "waving-walk"))]
#[schemars(extend("examples" = [{ "frame": 20, "from": 30, "parts": "arms" }]))]
#[non_exhaustive]
pub struct PoseEdit {
    /// The frame that has the pose.
    pub frame: FrameNumber,
    /// Tables of a `joint` and its `degrees`: an angle for each of its rotation channels, as a row of the clip's BVH has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rotations: Vec<JointRotation>,
    /// The frame whose pose is taken.
    pub from: Option<FrameNumber>,
    /// The file that has that frame, relative to the problem, or a sample. It may have any rig. Default: the clip itself.
    #[schemars(extend("format" = "path"))]
    pub clip: Option<String>,
    /// The name of that file's animation. Default: the first.
    pub animation: Option<String>,
    /// The joints that take that pose. Default: all.
    #[serde(default, deserialize_with = "OneOrMore::list", skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "OneOrMore<JointGroup>")]
    pub parts: Vec<JointGroup>,
    /// How long the change takes to come on before the frame, and to go off after it.
    #[schemars(range(min = 0.05, max = 10.0), extend("x-unit" = "s", "default" = KEY_EASE))]
    pub ease: Option<f64>,
}

/// One joint's rotation in a [`PoseEdit`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct JointRotation {
    /// Its name, or that of its body part.
    #[schemars(extend("format" = "joint"))]
    pub joint: String,
    /// An angle for each of its rotation channels, in their order.
    pub degrees: Vec<f64>,
}

impl JointRotation {
    /// From its keys.
    pub fn new(joint: impl Into<String>, degrees: impl Into<Vec<f64>>) -> Self {
        Self { joint: joint.into(), degrees: degrees.into() }
    }
}

impl PoseEdit {
    /// With the default for every other key.
    pub fn new(frame: FrameNumber) -> Self {
        Self { frame, rotations: Vec::new(), from: None, clip: None, animation: None, parts: Vec::new(), ease: None }
    }

    /// Each joint that it sets, with its rotation in its parent.
    fn asked(&self, context: &EditContext<'_>) -> Result<BTreeMap<usize, Quat>> {
        let (capture, origin) = (context.capture, context.origin);
        let (rig, skeleton) = (&capture.body.rig, &capture.clip.skeleton);
        let mut asked = BTreeMap::new();
        if let Some(from) = self.from {
            let own = || context.used.within(Some(Frames { first: from, last: from }), origin.place_of("from"));
            let pose = match context.borrowed_pose {
                Some(pose) => pose,
                None => &capture.smooth.poses[own()?.start],
            };
            for parts in if self.parts.is_empty() { &[JointGroup::All] } else { &self.parts[..] } {
                let mut joints = parts.joints(&capture.body);
                if parts.overlaps(JointGroup::Waist) {
                    joints.extend(skeleton.chain(rig.pelvis, rig.head.unwrap_or(rig.chest())).into_iter().skip(1));
                }
                asked.extend(joints.into_iter().map(|joint| (joint, pose[joint].rotation)));
            }
        }
        for JointRotation { joint: name, degrees } in &self.rotations {
            let joint = context.joint("rotations", name)?;
            if let Some(robot) = &capture.body.robot {
                asked.insert(joint, hinge_rotation(origin, robot.hinge_at(joint), name, degrees)?);
                continue;
            }
            let axes = skeleton.joints[joint].rotation_axes();
            let moves_mass = capture.body.segments.iter().any(|segment| skeleton.descends(segment.joint, joint));
            if !moves_mass || skeleton.descends(rig.pelvis, joint) {
                let remedy = "name a joint of the spine, the neck or a limb, as far as the wrist or the ankle";
                return Err(origin.error(&format!("cannot turn {name:?}"), remedy));
            } else if degrees.len() != axes.len() || degrees.iter().any(|angle| !angle.is_finite()) {
                let remedy = format!("give it {} angles, one for each of its rotation channels", axes.len());
                return Err(origin.error(&format!("has the wrong angles for {name:?}"), remedy));
            }
            let turns = axes.iter().zip(degrees).map(|(axis, angle)| turn(&Vec3::ith(*axis, 1.0), angle.to_radians()));
            let rotation = turns.fold(Quat::identity(), |all, next| all * next);
            // The joints of the neck could otherwise hide it from the head's limit, by twisting against each other.
            let degrees = rotation.angle_to(&capture.smooth.poses[context.frames.start][joint].rotation).to_degrees();
            if skeleton.descends(rig.head.unwrap_or(rig.chest()), joint) && degrees > MOST_SPINAL_TURN {
                let remedy = format!("turn no joint of the spine or the neck more than {MOST_SPINAL_TURN}°");
                return Err(origin.error(&format!("turns {name:?} by {degrees:.0}°"), remedy));
            }
            asked.insert(joint, rotation);
        }
        Ok(asked)
    }
}

/// The rotation of a robot's `hinge` at its one angle, as the robot's file counts it.
fn hinge_rotation(origin: &EditOrigin, hinge: Option<&RobotHinge>, name: &str, degrees: &[f64]) -> Result<Quat> {
    let Some(hinge) = hinge.filter(|hinge| hinge.is_solved) else {
        return Err(origin.error(&format!("cannot turn {name:?}"), "name a hinge of the robot's trunk or limbs"));
    };
    let [lower, upper] = [hinge.travel().start, hinge.travel().end].map(|end| (end + hinge.reference).to_degrees());
    match degrees {
        [angle] if (lower..=upper).contains(angle) => Ok(hinge.rotation(angle.to_radians() - hinge.reference)),
        _ => {
            let remedy = format!("give {} one angle, from {lower:.0} to {upper:.0}", hinge.name);
            Err(origin.error(&format!("has the wrong angles for {name:?}"), remedy))
        }
    }
}

impl EditKind for PoseEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: Some(Frames { first: self.frame, last: self.frame }),
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: if self.from.is_some() { InSections::Never } else { InSections::WithinOne },
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: true,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        if (!self.parts.is_empty() || self.clip.is_some()) && self.from.is_none() {
            return Err(origin.error("has `parts` or a `clip`, and no `from`", "give the frame whose pose is taken"));
        } else if self.animation.is_some() && self.clip.is_none() {
            return Err(origin.error("has an `animation` and no `clip`", "name the file that has that animation"));
        }
        origin.require_any(&["rotations", "from"])
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn other_clip(&self) -> Option<OtherClip<'_>> {
        let frames = self.from.map(|from| ("from", Frames { first: from, last: from }));
        Some(OtherClip { name: self.clip.as_ref()?, animation: self.animation.as_deref(), frames })
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let frame = context.frames.start;
        let blends: Vec<f64> = context.eased(self.ease.or(Some(KEY_EASE))).collect();
        let ends = [blends[0], blends[blends.len() - 1]];
        if ends.into_iter().zip(context.capture.seams.kept()).any(|(blend, is_kept)| is_kept && blend > 0.0) {
            let fault = "eases as far as an end of the window, where the pose is the captured one";
            return Err(context.origin.error(fault, "widen the `window`, or shorten its `ease`"));
        }
        let partial = |(joint, rotation): (usize, Quat)| {
            let captured = context.capture.smooth.poses[frame][joint].rotation;
            (joint, captured * (captured.inverse() * rotation).powf(context.share))
        };
        let rotations: Vec<(usize, Quat)> = self.asked(context)?.into_iter().map(partial).collect();
        scenario.key_poses.push(KeyPose { frame, rotations: rotations.clone(), blends });
        Ok(Goal::new(move |result| {
            // The key's moment may lie between two written frames.
            let moment =
                (result.playback.time_of(frame) / result.after.frame_time).min((result.all_frames().end - 1) as f64);
            let near = [moment.floor(), moment.ceil()].map(|frame| frame as usize);
            let samples = rotations.iter().map(|(joint, asked)| {
                let [before, after] = near.map(|frame| result.local_rotation(result.after, frame, *joint));
                let achieved = (before * (before.inverse() * after).powf(moment.fract())).angle_to(asked).to_degrees();
                Sample { asked: 0.0, achieved, frames: near[0]..near[1] + 1 }
            });
            Measure::worst_of(samples, ["° off", "degrees off"], KEY_TOLERANCE)
        }))
    }
}
