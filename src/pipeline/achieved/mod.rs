//! What each edit asked for, beside what the written clip shows, and whether that meets it.

mod character;
mod footprints;
mod measure;
mod motion;
#[cfg(test)]
mod tests;
mod world;

use std::ops::Range;

use serde_json::{Value, json};

use self::measure::{Deviation, Measure, Quantity};
use crate::body::{Rig, Seams, flights};
use crate::motion::geometry::{Transform, UP, Vec3, turn, yaw_of};
use crate::physics::Measurement;
use crate::problem::{Change, Edit, Part, Problem};
use crate::report::{Attainment, EditResult, rounded};
use crate::spacetime::{Plan, Playback, Selection};

// A refined clip meets its targets at the knots, and its frames fall between them.
/// Metres for the reference adult.
const LENGTH_TOLERANCE: f64 = 0.02;
const ANGLE_TOLERANCE_DEGREES: f64 = 3.0;
/// The share by which a force may pass its bound.
const FORCE_TOLERANCE: f64 = 0.03;
/// An unrefined or adapted clip may miss a target by this many tolerances.
const APPROXIMATE_TOLERANCES: f64 = 5.0;

/// The capture and the written clip, side by side.
pub(super) struct Comparison<'a> {
    pub part: &'a Part<'a>,
    pub plan: &'a Plan,
    pub playback: &'a Playback,
    pub before: &'a Measurement<'a>,
    pub after: &'a Measurement<'a>,
}

impl Comparison<'_> {
    pub fn results(&self, problem: &Problem) -> Vec<EditResult> {
        problem.edits.iter().zip(&self.plan.selections).map(|(edit, selection)| self.result(edit, selection)).collect()
    }

    /// The first edit that the written clip misses, in a sentence.
    pub fn first_miss(&self, problem: &Problem) -> Option<String> {
        let mut made = problem.edits.iter().zip(&self.plan.selections).filter(|(_, selection)| selection.share > 0.0);
        made.find_map(|(edit, selection)| {
            let result = self.result(edit, selection);
            result.shortfall.filter(|_| result.outcome == Attainment::Missed)
        })
    }

    fn result(&self, edit: &Edit, selection: &Selection) -> EditResult {
        let Measure { asked, achieved, deviation } = self.measure(&edit.change, selection);
        let looseness = self.looseness();
        let outcome = match &deviation {
            None => Attainment::Informative,
            Some(deviation) if self.misses(deviation) => Attainment::Missed,
            Some(_) => Attainment::Met,
        };
        let describe = |Deviation { error, tolerance, unit, frames }: &Deviation| {
            let allowed = if outcome == Attainment::Missed { looseness * tolerance } else { *tolerance };
            let source = self.source(frames.start)..self.source(frames.end.max(frames.start + 1) - 1) + 1;
            format!(
                "the `{}` edit asked for {}, and the written clip has {}: {} {unit} in frames {}, \
                 where the tolerance is {}",
                edit.name,
                asked.text,
                achieved.text,
                rounded(*error, 3),
                self.part.frames.number(&source),
                rounded(allowed, 4),
            )
        };
        EditResult {
            kind: edit.name,
            outcome,
            error: deviation.as_ref().map(|deviation| rounded(deviation.error, 4)),
            tolerance: deviation.as_ref().map(|deviation| rounded(looseness * deviation.tolerance, 4)),
            shortfall: deviation.as_ref().filter(|deviation| deviation.severity() > 1.0).map(describe),
            asked: asked.value,
            achieved: achieved.value,
            text: [asked.text, achieved.text + if outcome == Attainment::Missed { " (missed)" } else { "" }],
        }
    }

    /// How many tolerances this clip is allowed.
    fn looseness(&self) -> f64 {
        if self.playback.is_refined { 1.0 } else { APPROXIMATE_TOLERANCES }
    }

    fn misses(&self, deviation: &Deviation) -> bool {
        deviation.severity() > self.looseness()
    }

    /// Targets are taken from the plan, which may make only a share of an edit.
    fn measure(&self, change: &Change, selection: &Selection) -> Measure {
        let after = self.after;
        let frames = self.playback.frames_of(&selection.frames);
        let informative =
            |asked: f64, unit: &str, achieved| Measure::informative(Quantity::number(asked, unit), achieved);
        match change {
            Change::Gravity(_) => self.gravity(),
            Change::Friction(_) => self.friction(),
            Change::Slope { forward, left } => self.slope(*forward, *left),
            Change::Obstacle { .. } => self.obstacle(selection),
            Change::Curve(_) => self.curve(),
            Change::Footprint { shift, turn, free, .. } => self.footprints(selection, *shift, *turn, *free),
            Change::LimbLength { limb, scale } => self.limb_length(*limb, 1.0 + selection.share * (scale - 1.0)),
            Change::Retarget { scale, .. } => self.retarget(*scale),
            Change::LockJoint { angle, .. } => self.lock(selection.joints[0], *angle),
            Change::Duration { .. } => self.duration(selection),
            Change::Action { seconds, .. } => self.action(selection, *seconds),
            Change::Loop => self.seam(),
            Change::JumpHeight(_) => self.jump_height(selection),
            Change::Pin { .. } => self.pin(selection),
            Change::Impact { cap: Some(_), .. } => self.force_cap(selection),

            // These set the body, its loads or the objective, so no one motion is their target.
            Change::Impact { cap: None, softness } => {
                informative(*softness, "softness", Quantity::number(after.peak_force(frames), "body weights"))
            }
            Change::SegmentMass { scale, .. } => {
                informative(*scale, "×", Quantity::number(after.body.mass, "kg in all"))
            }
            Change::Muscle { stiffness, damping, strength, .. } => Measure::informative(
                Quantity::new(
                    json!({ "stiffness": stiffness, "damping": damping, "strength": strength }),
                    format!("{stiffness} × stiffness, {damping} × damping, {strength} × strength"),
                ),
                self.joint_change(selection),
            ),
            Change::Tension { scale, .. } => informative(*scale, "×", self.joint_change(selection)),
            Change::Load { mass, .. } => {
                let carried = after.mean_ground_force(frames).y;
                informative(*mass, "kg", Quantity::number(carried, "N from the ground on average"))
            }
            Change::Force { force, .. } => informative(force.parts().norm(), "N", self.resistance(selection)),
            Change::Brace => {
                Measure::informative(Quantity::new(Value::Null, "a wider base"), self.base_growth(selection))
            }
            Change::Sketch { .. } => {
                let flights = flights(after.footprints, after.world.len()).len();
                Measure::informative(
                    Quantity::new(Value::Null, "a physical motion"),
                    Quantity::new(
                        json!(flights),
                        format!("{} footprints and {flights} flights", after.footprints.len()),
                    ),
                )
            }
            Change::Balance(amount) => {
                informative(*amount, "", Quantity::number(after.pressure_offset(), "m from the middle of the support"))
            }
            Change::Fidelity(weight) => {
                informative(*weight, "×", Quantity::number(self.pose_change(), "m from the captured pose"))
            }
        }
    }

    /// The mean distance in metres between matching joints, with travel, heading and timing taken out.
    pub fn pose_change(&self) -> f64 {
        let (rig, parts) = (&self.after.body.rig, self.after.body.parts());
        let shape = |pose: &[Transform]| -> Vec<Vec3> {
            let unturn = turn(&UP, -yaw_of(&Rig::across(&rig.legs, pose)));
            parts
                .iter()
                .map(|(_, joint)| unturn * (pose[*joint].translation.vector - pose[rig.pelvis].translation.vector))
                .collect()
        };
        let distances = self.after.world.iter().enumerate().flat_map(|(frame, pose)| {
            shape(pose).into_iter().zip(shape(&self.before.world[self.source(frame)])).map(|(a, b)| (a - b).norm())
        });
        let distances: Vec<f64> = distances.collect();
        distances.iter().sum::<f64>() / distances.len() as f64
    }

    /// The capture's frame nearest to the written `frame`, or to the last if that is past the end.
    pub fn source(&self, frame: usize) -> usize {
        let frames = &self.playback.source_frames;
        (frames[frame.min(frames.len() - 1)].round() as usize).min(self.before.world.len() - 1)
    }

    /// The written frames, less those in which a window blends into the kept frames and so has their faults.
    pub fn unblended_frames(&self) -> Range<usize> {
        let count = self.after.world.len();
        let blend = ((Seams::BLEND_TIME / self.after.frame_time).ceil() as usize).min(count / 2);
        let [start, end] = self.part.capture.seams.kept().map(|kept| if kept { blend } else { 0 });
        start..count - end
    }

    fn all_frames(&self) -> Range<usize> {
        0..self.after.world.len()
    }

    /// Metres.
    fn length_tolerance(&self) -> f64 {
        LENGTH_TOLERANCE * self.after.body.size()
    }
}
