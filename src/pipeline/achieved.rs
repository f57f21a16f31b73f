//! What each edit asked for, beside what the written clip shows.

use serde_json::{Map, Value, json};

use crate::motion::geometry::Vec3;
use crate::physics::Measurement;
use crate::problem::{Change, Vector};
use crate::report::{EditResult, rounded};
use crate::spacetime::{Playback, Selection};

pub(super) fn measure(
    change: &Change,
    selection: &Selection,
    playback: &Playback,
    before: &Measurement<'_>,
    after: &Measurement<'_>,
) -> EditResult {
    let number = |value: f64, unit: &str| (json!(rounded(value, 4)), format!("{value:.2} {unit}"));
    let unmeasured = |why: &str| (Value::Null, format!("not measured, as {why}"));
    let (asked, achieved) = match *change {
        Change::Gravity(value) => (
            number(value, "m/s²"),
            after
                .flight_gravity()
                .map_or_else(|| unmeasured("there is no flight"), |found| number(found, "m/s² in flight")),
        ),
        Change::LimbLength { limb, scale } => {
            let length = |measurement: &Measurement<'_>| {
                let limbs = if limb.legs { &measurement.body.rig.legs } else { &measurement.body.rig.arms };
                limb.sides().map(|side| limbs[side.index()].length(&measurement.world[0])).sum::<f64>()
            };
            (number(scale, &format!("× for {}", limb.name())), number(length(after) / length(before), "×"))
        }
        Change::Impact { max_body_weights, .. } => (
            number(max_body_weights, "body weights at most"),
            number(after.peak_force(playback.frames_of(&selection.frames)), "body weights"),
        ),
        Change::Footprint { shift, turn_degrees, .. } => {
            let misses = selection.footprints.iter().filter_map(|(index, space)| {
                after.footprint_miss(*index).map(|(position, yaw)| (space.inverse() * position, yaw.to_degrees()))
            });
            // Edits add up, so each is credited with what it asked plus the worst miss among its footprints.
            let position = misses.clone().map(|miss| miss.0).max_by(|a, b| a.norm().total_cmp(&b.norm()));
            let turn = misses.map(|miss| miss.1).max_by(|a, b| a.abs().total_cmp(&b.abs()));
            let achieved = position
                .zip(turn)
                .map(|(position, turn)| placement(shift, &(shift.parts() + position), turn_degrees + turn));
            (
                placement(shift, &shift.parts(), turn_degrees),
                achieved.unwrap_or_else(|| unmeasured("no frame shows these footprints")),
            )
        }
    };
    EditResult { kind: change.name(), asked: asked.0, achieved: achieved.0, text: [asked.1, achieved.1] }
}

fn placement(space: Vector, shift: &Vec3, turn_degrees: f64) -> (Value, String) {
    let parts = space.named(shift);
    let shift: Map<String, Value> =
        parts.iter().map(|(key, part)| ((*key).to_owned(), json!(rounded(*part, 4)))).collect();
    let moves =
        parts.iter().filter(|(_, part)| rounded(*part, 2) != 0.0).map(|(key, part)| format!("{part:.2} m {key}"));
    let words: Vec<String> =
        moves.chain((rounded(turn_degrees, 0) != 0.0).then(|| format!("{turn_degrees:.0}° turn"))).collect();
    (
        json!({ "move": shift, "turn": rounded(turn_degrees, 2) }),
        if words.is_empty() { "no move".to_owned() } else { words.join(", ") },
    )
}
