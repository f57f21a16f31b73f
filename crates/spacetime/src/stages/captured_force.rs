//! The ground reaction that the capture implies.
//!
//! How hard an actor lands is part of the style, but poses alone would lose it: a sharp peak and a blunt one are only
//! millimetres apart. So every stage has a cost on the force, as it has on a handle.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::{UP, Vec3};

use super::{StageContext, path};
use crate::knot::{Knot, PerKnot};
use crate::transcription::Transcription;

/// The width of the blur on the force, in knots.
const FORCE_BLUR: f64 = 1.7;
/// The number of knots over which the force rises from zero beside a flight.
const FORCE_RISE: usize = 3;

/// `m(a − g)` of the captured centre of mass at each knot, in body weights. It is smoothed, and fades to zero where
/// `transcription` has no contact.
pub fn captured_force(context: &StageContext<'_>, transcription: &Transcription) -> PerKnot<Vec3> {
    let path = path(&context.original_poses);
    let steps = context.timeline.source_steps();
    let needed = transcription.knots().map(|knot| {
        let k = knot.clamp(Knot::FIRST + 1, transcription.last_knot() - 1);
        let change = (path[k + 1] - path[k]) / steps[k] - (path[k] - path[k - 1]) / steps[k - 1];
        UP + 2.0 * change / ((steps[k - 1] + steps[k]) * EARTH_GRAVITY)
    });
    let fade = |(knot, force): (Knot, Vec3)| {
        let first = Knot::from(knot.index().saturating_sub(FORCE_RISE));
        let last = transcription.last_knot().min(knot + FORCE_RISE);
        let in_flight = Knot::iter(first..last + 1).filter(|&other| transcription.is_airborne(other));
        let to_flight = in_flight.map(|other| other.index().abs_diff(knot.index())).min();
        force * to_flight.map_or(1.0, |knots| smoothstep(knots as f64 / FORCE_RISE as f64))
    };
    transcription.knots().zip(blur(&needed.collect::<Vec<Vec3>>(), FORCE_BLUR)).map(fade).collect()
}
