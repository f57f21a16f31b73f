//! The measures of edits to where the feet stand: footprints, the curve and a brace.

use serde_json::{Map, Value, json};

use super::Comparison;
use super::measure::{Deviation, Measure, Quantity};
use crate::body::Footprint;
use crate::motion::filter::greatest;
use crate::motion::geometry::{Transform, Vec3, level, place, unwrap_near};
use crate::pipeline::script::LAST_STEP;
use crate::problem::Vector;
use crate::report::rounded;
use crate::spacetime::Selection;

/// Degrees by which a level foot's turn may be off. A foot on its ball is free to swivel a little.
const TURN_TOLERANCE: f64 = 5.0;
/// The share by which a path's curvature may differ from the curve's, on fixed footprints and on free ones.
const CURVATURE_TOLERANCE: f64 = 0.05;
const FREE_CURVATURE_TOLERANCE: f64 = 0.2;
/// Metres for the reference adult. A curve that moves no footprint this far sideways cannot be told from a straight line.
const LEAST_BEND: f64 = 0.005;

impl Comparison<'_> {
    /// Edits add up, so each is credited with what it asked plus the worst miss among its footprints. A free footprint's
    /// place on the floor is no target, but its height and its turn are.
    pub(super) fn footprints(&self, selection: &Selection, shift: Vector, turn: f64, free: bool) -> Measure {
        let body_turns = if turn == 0.0 { Vec::new() } else { self.body_turns() };
        let mut deviations = Vec::new();
        let (mut worst_offset, mut worst_yaw) = (Vec3::zeros(), 0.0_f64);
        for &(index, space) in &selection.footprints {
            let footprint = &self.after.footprints[index];
            let Some((miss, mut yaw)) = self.after.footprint_miss(footprint) else { continue };
            let deviation =
                |error, tolerance, unit| Deviation { error, tolerance, unit, frames: footprint.frames.clone() };
            let (drift, swivel) = self.captured_miss(index);
            deviations.push(deviation(miss.norm(), self.length_tolerance() + drift.norm(), "m off"));
            if turn != 0.0 {
                let tolerance = TURN_TOLERANCE / self.levelness(footprint) + swivel.abs().to_degrees();
                // A foot looks the same after a whole turn, so those are counted on the body.
                let planned = footprint.yaw - self.part.capture.footprints[index].yaw;
                yaw = unwrap_near(yaw, body_turns[footprint.frames.end - 1] - planned);
                deviations.push(deviation(yaw.abs().to_degrees(), tolerance, "degrees off"));
            }
            let offset = space.inverse() * (miss + self.plan.free_shift(index));
            if offset.norm() > worst_offset.norm() {
                worst_offset = offset;
            }
            if yaw.abs() > worst_yaw.abs() {
                worst_yaw = yaw;
            }
        }
        let deviation = Deviation::worst(deviations);
        if free {
            let moves = selection.footprints.iter().map(|(index, _)| {
                (self.after.footprints[*index].position - self.part.capture.footprints[*index].position).norm()
            });
            return Measure {
                asked: Quantity::new(json!("free"), "free"),
                achieved: Quantity::number(greatest(moves), "m from the captured place at most"),
                deviation: deviation.filter(|_| turn != 0.0 || shift.parts() != Vec3::zeros()),
            };
        }
        let achieved = match deviation {
            Some(_) => placement(shift, &(shift.parts() + worst_offset), turn + worst_yaw),
            None => Quantity::unmeasured("no frame shows these footprints"),
        };
        Measure { asked: placement(shift, &shift.parts(), turn), achieved, deviation }
    }

    /// How far the captured foot is off a footprint that a window cuts. The written one may be too, to meet the kept frames.
    fn captured_miss(&self, index: usize) -> (Vec3, f64) {
        let capture = &self.part.capture;
        let footprint = &capture.footprints[index];
        let [start, end] = capture.seams.kept();
        let is_cut = start && footprint.frames.start == 0 || end && footprint.frames.end == capture.clip.frames();
        if is_cut { self.before.footprint_miss(footprint).unwrap_or_default() } else { Default::default() }
    }

    /// The cosine of a foot's pitch where that is least. Seen from above, a steep foot's turn is that much less certain.
    fn levelness(&self, footprint: &Footprint) -> f64 {
        let sole = self.after.body.sole(footprint.limb);
        greatest(self.after.world[footprint.frames.clone()].iter().map(|pose| {
            let ahead = sole.ball.position(pose) - sole.heel.position(pose);
            level(&ahead).norm() / ahead.norm()
        }))
    }

    /// For each written frame, the radians by which the pelvis is turned to the left of the captured one. The series is
    /// continuous, and starts within half a turn of the first footprint's planned turn.
    fn body_turns(&self) -> Vec<f64> {
        let pelvis = self.after.body.rig.pelvis;
        let first = self.plan.footprints.first().zip(self.part.capture.footprints.first());
        let mut turned = first.map_or(0.0, |(planned, captured)| planned.yaw - captured.yaw);
        let at = |frame: usize| {
            let captured = self.before.world[self.source(frame)][pelvis].rotation;
            let change = self.after.world[frame][pelvis].rotation * captured.inverse();
            // The twist of a rotation about y.
            turned = unwrap_near(2.0 * change.j.atan2(change.w), turned);
            turned
        };
        self.all_frames().map(at).collect()
    }

    /// The curvature that best fits where the feet stand.
    ///
    /// A curvature κ takes a point that is `l` to the left of the stage's forward line onto the circle of radius 1/κ − l about
    /// (1/κ, 0). So the bent point (x, z) has κ·(x² + z² − l²) = 2·(x − l), which is linear in κ and has no angle to wrap.
    pub(super) fn curve(&self) -> Measure {
        let (capture, curvature) = (&self.part.capture, self.plan.curvature);
        let equation = |footprint: &Footprint| {
            let (miss, _) = self.after.footprint_miss(footprint)?;
            let index = self.captured_footprint(footprint)?;
            let captured = capture.footprints[index].position;
            // What `footprint` edits and a brace have added is left out.
            let (_, bend) = capture.stage.bend(curvature, &captured);
            let stands = capture.stage.localise(&(place(&bend, &captured) + self.plan.free_shift(index) + miss));
            let left = capture.stage.localise(&captured).x;
            Some((level(&stands).norm_squared() - left * left, 2.0 * (stands.x - left)))
        };
        let equations: Vec<(f64, f64)> = self.after.footprints.iter().filter_map(equation).collect();
        // A change of δ in the curvature moves the furthest footprint by about δ × lever.
        let lever = greatest(equations.iter().map(|(factor, _)| factor.abs() / 2.0));
        let asked = Quantity::number(curvature.recip(), "m radius");
        if curvature.abs() * lever < LEAST_BEND * self.after.body.size() {
            return Measure::informative(asked, Quantity::unmeasured("the path is too short to show the bend"));
        }
        let found = equations.iter().map(|(factor, value)| factor * value).sum::<f64>()
            / equations.iter().map(|(factor, _)| factor * factor).sum::<f64>();
        let is_free = (0..capture.footprints.len()).any(|index| self.plan.free_shift(index) != Vec3::zeros());
        let share = if is_free { FREE_CURVATURE_TOLERANCE } else { CURVATURE_TOLERANCE };
        let deviation = Deviation {
            error: (found - curvature).abs(),
            tolerance: (share * curvature.abs()).max(self.length_tolerance() / lever),
            unit: "rad/m off",
            frames: self.all_frames(),
        };
        Measure { asked, achieved: Quantity::number(found.recip(), "m radius"), deviation: Some(deviation) }
    }

    /// The index of the capture's footprint that a written one shows. The adapter's steps split one into several.
    fn captured_footprint(&self, written: &Footprint) -> Option<usize> {
        let frame = self.source((written.frames.start + written.frames.end - 1) / 2);
        self.part
            .capture
            .footprints
            .iter()
            .position(|print| print.limb == written.limb && print.frames.contains(&frame))
    }

    /// How much further apart than captured the feet are at the last step before a brace.
    pub(super) fn base_growth(&self, selection: &Selection) -> Quantity {
        let after = self.after;
        let base = |pose: &[Transform]| {
            let [left, right] = after.body.rig.legs.map(|leg| pose[leg.end].translation.vector);
            level(&(left - right)).norm()
        };
        let latest = self.playback.frames_of(&selection.frames).start + (LAST_STEP / after.frame_time) as usize;
        let landings = after.footprints.iter().map(|print| print.frames.start);
        let frame = landings.filter(|landing| *landing <= latest).max().unwrap_or(0).min(after.world.len() - 1);
        let growth = base(&after.world[frame]) - base(&self.before.world[self.source(frame)]);
        Quantity::number(growth, "m more between the feet at the last step")
    }
}

fn placement(space: Vector, shift: &Vec3, turn: f64) -> Quantity {
    let (parts, degrees) = (space.named(shift), turn.to_degrees());
    let shift: Map<String, Value> =
        parts.iter().map(|(key, part)| ((*key).to_owned(), json!(rounded(*part, 4)))).collect();
    let moves =
        parts.iter().filter(|(_, part)| rounded(*part, 2) != 0.0).map(|(key, part)| format!("{part:.2} m {key}"));
    let words: Vec<String> = moves.chain((rounded(degrees, 0) != 0.0).then(|| format!("{degrees:.0}° turn"))).collect();
    Quantity::new(
        json!({ "move": shift, "turn": rounded(degrees, 2) }),
        if words.is_empty() { "no move".to_owned() } else { words.join(", ") },
    )
}
