//! Other gravity.

use std::ops::Range;

use ballon_core::contact::flights;
use ballon_core::environment::EARTH_GRAVITY;
use schemars::{Schema, SchemaGenerator, json_schema};
use serde::Deserializer;

use super::prelude::*;

const PLANETS: [(&str, f64); 3] = [("moon", GravityEdit::MOON), ("mars", GravityEdit::MARS), ("earth", EARTH_GRAVITY)];
/// The share by which the body's fall may differ from gravity.
const TOLERANCE: f64 = 0.05;
/// Metres for the reference adult. A flight this near to the right parabola meets any gravity, so a short one shows little.
const SAG_TOLERANCE: f64 = 0.002;

/// Sets gravity: 9.81 on Earth, 3.71 on Mars and 1.62 on the Moon.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "moon-run"))]
#[schemars(extend("examples" = [{ "value": 3.71 }]))]
#[non_exhaustive]
pub struct GravityEdit {
    /// The acceleration of a free fall.
    #[serde(deserialize_with = "number_or_planet")]
    #[schemars(schema_with = "value_schema", extend("x-unit" = "m/s²"))]
    pub value: f64,
}

impl GravityEdit {
    /// From its keys.
    pub fn new(value: f64) -> Self {
        Self { value }
    }

    /// m/s².
    pub const MOON: f64 = 1.62;
    /// m/s².
    pub const MARS: f64 = 3.71;
}

impl EditKind for GravityEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: None,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Alike,
            in_adapter: false,
            in_audit: true,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        true
    }

    fn gravity(&self) -> Option<f64> {
        Some(self.value)
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        scenario.environment.gravity = context.toward(scenario.environment.gravity, self.value);
        Ok(Goal::new(measure))
    }
}

fn value_schema(_: &mut SchemaGenerator) -> Schema {
    let planets = PLANETS.map(|(name, _)| name);
    json_schema!({ "anyOf": [{ "type": "number", "minimum": 0.1, "maximum": 100.0 }, { "type": "string", "enum": planets }] })
}

fn number_or_planet<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<f64, D::Error> {
    let value = serde_json::Value::deserialize(deserializer)?;
    let planet = PLANETS.iter().find(|(name, _)| value == *name).map(|(_, gravity)| *gravity);
    value.as_f64().or(planet).ok_or_else(|| serde::de::Error::custom("expected a number or a planet"))
}

/// Every flight is judged. The longest is reported, unless another misses.
fn measure(result: &Comparison<'_>) -> Measure {
    let after = result.after;
    let gravity = after.environment.gravity;
    let inner = result.unblended_frames();
    let measure = |flight: Range<usize>| {
        let found = after.gravity_in(flight.clone());
        // An error of a in the acceleration bows a flight of T seconds by a·T²/8.
        let seconds = (flight.len() - 1) as f64 * after.frame_time;
        let unseen = 8.0 * SAG_TOLERANCE * after.body.size() / seconds.powi(2);
        let tolerance = unseen.max(TOLERANCE.max(inherited_error(result, &flight)) * gravity);
        (found, Deviation { error: (found - gravity).abs(), tolerance, unit: "m/s² off", frames: flight })
    };
    let rank = |deviation: &Deviation| (deviation.severity().max(1.0), deviation.frames.len());
    let chosen = flights(after.footprints, after.body_contacts, after.world.len())
        .into_iter()
        .map(|flight| flight.start.max(inner.start)..flight.end.min(inner.end))
        .filter(|flight| flight.len() >= 3)
        .map(measure)
        .reduce(|best, next| if rank(&next.1) >= rank(&best.1) { next } else { best });
    let asked = Quantity::number(gravity, "m/s²");
    match chosen {
        Some((found, deviation)) => {
            Measure { asked, achieved: Quantity::number(found, "m/s² in flight"), deviation: Some(deviation) }
        }
        None => Measure::informative(asked, Quantity::unmeasured("there is no flight")),
    }
}

/// An approximate clip keeps the capture's faults. This is half the share by which the captured `flight` fell wrongly.
fn inherited_error(result: &Comparison<'_>, flight: &Range<usize>) -> f64 {
    let captured = result.sources(flight);
    if result.playback.is_refined || captured.len() < 3 {
        return 0.0;
    }
    (result.before.gravity_in(captured) / result.before.environment.gravity - 1.0).abs() / 2.0
}
