//! Footprints moved, turned or set free.

use ballon_core::contact::Footprint;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Quat, UP, Vec3, level, turn, unwrap_near};
use ballon_formats::decimal::rounded;
use serde_json::{Map, Value, json};

use super::prelude::*;
use crate::edits::FootChoice;

/// Degrees by which a level foot's turn may be off. A foot on its ball is free to swivel a little.
const TURN_TOLERANCE: f64 = 5.0;

/// Turns the footprints that touch the frames about their common centre, and then moves them. Other footprints stay.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "twist-jump"))]
#[schemars(extend("examples" = [{ "foot": "right", "move": { "forward": 0.05 }, "turn": 10 }]))]
#[non_exhaustive]
pub struct FootprintEdit {
    /// Whose footprints are chosen.
    pub foot: FootChoice,
    /// The frames that they touch. Default: all.
    pub frames: Option<Frames>,
    /// How far they move. One that moves up gets a step under it.
    #[serde(rename = "move")]
    #[schemars(extend("x-unit" = "m"))]
    pub shift: Option<Vector>,
    /// Their turn to the left.
    #[schemars(range(min = -720.0, max = 720.0), extend("x-unit" = "°", "default" = 0))]
    pub turn: Option<f64>,
    /// Lets the solver choose their places, so that the stride can change.
    #[schemars(extend("default" = false))]
    pub free: Option<bool>,
    /// The axes of its vectors.
    #[serde(default)]
    pub space: VectorSpace,
}

impl FootprintEdit {
    /// With the default for every other key.
    pub fn new(foot: FootChoice) -> Self {
        Self { foot, frames: None, shift: None, turn: None, free: None, space: VectorSpace::default() }
    }
}

impl EditKind for FootprintEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: if self.turn.is_some() { InSections::WithinOne } else { InSections::Alike },
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: true,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.require_any(&["move", "turn", "free"])?;
        origin.check_axes("move", self.shift, self.space)
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let capture = context.capture;
        // A footprint that is down as a window opens belongs to the earlier frames, and a loop's repeat follows its twin.
        let mut chosen = context.footprints(self.foot)?;
        chosen.retain(|(index, frames)| {
            !(capture.seams.kept()[0] && frames.start == 0) && context.twin(*index).is_none_or(|twin| twin > *index)
        });
        if chosen.is_empty() {
            let fault = "selects only footprints that are down as the window opens";
            return Err(context.origin.error(fault, "start the `window` before they land"));
        }
        let mut asked = FootprintTarget {
            space: self.shift.map_or(VectorSpace::Stage, |_| self.space),
            shift: self.shift.unwrap_or_default().parts(),
            turn: self.turn.unwrap_or(0.0).to_radians(),
            free: self.free.unwrap_or(false),
            footprints: Vec::new(),
        };
        let pivot =
            chosen.iter().map(|(index, _)| scenario.footprints[*index].position).sum::<Vec3>() / chosen.len() as f64;
        let shift = context.share * asked.shift;
        let angle = context.share * asked.turn;
        for (index, frames) in chosen {
            let footprint = &mut scenario.footprints[index];
            let turned_so_far =
                if asked.space == VectorSpace::Heading { footprint.yaw - capture.footprints[index].yaw } else { 0.0 };
            let axes = turn(&UP, turned_so_far) * context.rotation(asked.space, (frames.start + frames.end) / 2);
            footprint.position = pivot + turn(&UP, angle) * (footprint.position - pivot) + axes * shift;
            footprint.yaw += angle;
            footprint.free |= asked.free;
            asked.footprints.push((index, axes));
        }
        Ok(Goal::new(move |result| asked.measure(result)))
    }
}

struct FootprintTarget {
    space: VectorSpace,
    shift: Vec3,
    /// Radians.
    turn: f64,
    free: bool,
    /// Each footprint's index, with the rotation from the edit's space to the world's there.
    footprints: Vec<(usize, Quat)>,
}

impl FootprintTarget {
    /// Edits add up, so each is credited with what it asked plus the worst miss among its footprints. A free footprint's
    /// place on the floor is no target, but its height and its turn are.
    fn measure(&self, result: &Comparison<'_>) -> Measure {
        let body_turns = if self.turn == 0.0 { Vec::new() } else { body_turns(result) };
        let mut deviations = Vec::new();
        let mut worst_offset = Vec3::zeros();
        let mut worst_yaw = 0.0_f64;
        for &(index, axes) in &self.footprints {
            let footprint = &result.playback.footprints[index];
            let Some((miss, mut yaw)) = result.after.footprint_miss(footprint) else { continue };
            let deviation =
                |error, tolerance, unit| Deviation { error, tolerance, unit, frames: footprint.frames.clone() };
            let (drift, swivel) = captured_miss(result, index);
            deviations.push(deviation(miss.norm(), result.length_tolerance() + drift.norm(), "m off"));
            if self.turn != 0.0 {
                // A foot looks the same after a whole turn, so those are counted on the body.
                let planned = footprint.yaw - result.capture.footprints[index].yaw;
                yaw = unwrap_near(yaw, body_turns[footprint.frames.end - 1] - planned);
                let tolerance = TURN_TOLERANCE / levelness(result, footprint) + swivel.abs().to_degrees();
                deviations.push(deviation(yaw.abs().to_degrees(), tolerance, "degrees off"));
            }
            let offset = axes.inverse() * (miss + result.scenario.free_shift(index));
            if offset.norm() > worst_offset.norm() {
                worst_offset = offset;
            }
            if yaw.abs() > worst_yaw.abs() {
                worst_yaw = yaw;
            }
        }
        let deviation = Deviation::worst(deviations);
        if self.free {
            let moves = self.footprints.iter().map(|(index, _)| {
                (result.playback.footprints[*index].position - result.capture.footprints[*index].position).norm()
            });
            return Measure {
                asked: Quantity::new(json!("free"), "free"),
                achieved: Quantity::number(greatest(moves), "m from the captured place at most"),
                deviation: deviation.filter(|_| self.turn != 0.0 || self.shift != Vec3::zeros()),
            };
        }
        let achieved = match deviation {
            Some(_) => placement(self.space, &(self.shift + worst_offset), self.turn + worst_yaw),
            None => Quantity::unmeasured("no frame shows these footprints"),
        };
        Measure { asked: placement(self.space, &self.shift, self.turn), achieved, deviation }
    }
}

/// How far the captured foot is off a footprint that a window cuts. The written one may be too, to meet the kept frames.
fn captured_miss(result: &Comparison<'_>, index: usize) -> (Vec3, f64) {
    let footprint = &result.capture.footprints[index];
    let [start, end] = result.capture.seams.kept();
    let is_cut =
        (start && footprint.frames.start == 0) || (end && footprint.frames.end == result.capture.clip.frames());
    if is_cut { result.before.footprint_miss(footprint).unwrap_or_default() } else { Default::default() }
}

/// The cosine of a foot's pitch where that is least. Seen from above, a steep foot's turn is that much less certain.
fn levelness(result: &Comparison<'_>, footprint: &Footprint) -> f64 {
    let sole = result.after.body.sole(footprint.limb);
    greatest(result.after.world[footprint.frames.clone()].iter().map(|pose| {
        let ahead = sole.ball.position(pose) - sole.heel.position(pose);
        level(&ahead).norm() / ahead.norm()
    }))
}

/// For each written frame, the radians by which the pelvis is turned to the left of the captured one. The series is
/// continuous, and starts within half a turn of the first footprint's planned turn.
fn body_turns(result: &Comparison<'_>) -> Vec<f64> {
    let pelvis = result.after.body.rig.pelvis;
    let first = result.scenario.footprints.first().zip(result.capture.footprints.first());
    let mut turned = first.map_or(0.0, |(planned, captured)| planned.yaw - captured.yaw);
    let at = |frame: usize| {
        let captured = result.before.world[result.source(frame)][pelvis].rotation;
        let change = result.after.world[frame][pelvis].rotation * captured.inverse();
        // The twist of a rotation about y.
        turned = unwrap_near(2.0 * change.j.atan2(change.w), turned);
        turned
    };
    result.all_frames().map(at).collect()
}

fn placement(space: VectorSpace, shift: &Vec3, turn: f64) -> Quantity {
    let parts = space.named(shift);
    let degrees = turn.to_degrees();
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
