//! The measures of edits to the character: its lengths, its skeleton and its joints.

use super::measure::{Deviation, Measure, Quantity, Sample};
use super::{ANGLE_TOLERANCE_DEGREES, Comparison};
use crate::body::stature;
use crate::motion::filter::rms;
use crate::motion::geometry::Quat;
use crate::physics::Measurement;
use crate::problem::LimbChoice;
use crate::spacetime::Selection;

/// The share by which a limb's length or the body's height may be off.
const SIZE_TOLERANCE: f64 = 0.01;

impl Comparison<'_> {
    /// Each limb's mean length over the clip, as a captured bone's length may vary from frame to frame.
    pub(super) fn limb_length(&self, choice: LimbChoice, scale: f64) -> Measure {
        let rig = &self.after.body.rig;
        let samples = choice.sides().map(|side| {
            let limb = if choice.legs { rig.legs } else { rig.arms }[side.index()];
            let written: f64 = self.after.world.iter().map(|pose| limb.length(pose)).sum();
            let captured: f64 =
                self.all_frames().map(|frame| limb.length(&self.before.world[self.source(frame)])).sum();
            Sample { asked: scale, achieved: written / captured, frames: self.all_frames() }
        });
        Measure {
            asked: Quantity::number(scale, &format!("× for {}", choice.name())),
            ..Measure::worst_of(samples, ["×", "off"], SIZE_TOLERANCE * scale)
        }
    }

    /// The written body's height, less what `limb_length` edits have added to it.
    pub(super) fn retarget(&self, scale: f64) -> Measure {
        let (capture, rig) = (&self.part.capture, &self.after.body.rig);
        let lengthened = stature(rig, &self.plan.reshape(&capture.clip).world()) - stature(rig, &capture.clip.world());
        let height = stature(rig, &self.after.world) - lengthened;
        Measure {
            asked: Quantity::number(scale, "× the skeleton's height"),
            achieved: Quantity::number(height, "m tall"),
            deviation: capture.target_stature.map(|target| Deviation {
                error: (height - target).abs(),
                tolerance: SIZE_TOLERANCE * target,
                unit: "m off",
                frames: self.all_frames(),
            }),
        }
    }

    pub(super) fn lock(&self, joint: usize, angle: Option<f64>) -> Measure {
        let (after, body) = (self.after, self.after.body);
        if let Some((angle, (limb, sign))) = angle.zip(body.hinge(joint)) {
            let bends = self.all_frames().map(|frame| Sample {
                asked: angle.to_degrees(),
                achieved: sign * body.bend(&after.world[frame], limb).to_degrees(),
                frames: frame..frame + 1,
            });
            return Measure::worst_of(bends, ["°", "degrees off"], ANGLE_TOLERANCE_DEGREES);
        }
        let first = self.local_rotation(after, 0, joint);
        let turns = self.all_frames().map(|frame| Sample {
            asked: 0.0,
            achieved: self.local_rotation(after, frame, joint).angle_to(&first).to_degrees(),
            frames: frame..frame + 1,
        });
        Measure::worst_of(turns, ["° of turn", "degrees off"], ANGLE_TOLERANCE_DEGREES)
    }

    pub(super) fn joint_change(&self, selection: &Selection) -> Quantity {
        let angles = selection.joints.iter().flat_map(|&joint| {
            self.all_frames().map(move |frame| {
                let captured = self.local_rotation(self.before, self.source(frame), joint);
                self.local_rotation(self.after, frame, joint).angle_to(&captured)
            })
        });
        Quantity::number(rms(angles).to_degrees(), "° from the capture, as a root mean square")
    }

    fn local_rotation(&self, measurement: &Measurement<'_>, frame: usize, joint: usize) -> Quat {
        let (pose, parent) = (&measurement.world[frame], self.playback.clip.skeleton.joints[joint].parent);
        parent.map_or(pose[joint].rotation, |parent| pose[parent].rotation.inverse() * pose[joint].rotation)
    }
}
