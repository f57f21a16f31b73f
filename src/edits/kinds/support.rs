//! A seat, a wall, a rail or a step, moved.

use std::ops::Range;

use ballon_core::contact::{BodyContact, FLESH, Plane, Surface};
use ballon_core::humanoid::{BodySite, Extremity};
use ballon_core::motion::filter::median_point;
use ballon_core::motion::geometry::{Quat, UP, Vec3, level};
use ballon_formats::decimal::rounded;
use serde_json::{Map, Value, json};

use super::prelude::*;
use crate::edits::ContactLimb;
use crate::text::variant_name;

/// Metres. A move that is shorter along some axis is none.
const LEAST_MOVE: f64 = 1e-6;

/// Moves what a body part bears on in the frames: a seat, a wall, a grip or a step. Other parts that share it move too. A part
/// that is raised from the floor gets a ledge under it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "high-seat"))]
#[schemars(extend("examples" = [{ "part": "pelvis", "move": { "up": 0.1 } }]))]
#[non_exhaustive]
pub struct SupportEdit {
    /// The body part, as the report's `supports` name it.
    pub part: ContactLimb,
    /// How far its supports move.
    #[serde(rename = "move")]
    #[schemars(extend("x-unit" = "m"))]
    pub shift: Vector,
    /// The frames that they touch. Default: all.
    pub frames: Option<Frames>,
    /// The axes of its vector.
    #[serde(default)]
    pub space: VectorSpace,
}

impl SupportEdit {
    /// With the default for every other key.
    pub fn new(part: ContactLimb, shift: Vector) -> Self {
        Self { part, shift, frames: None, space: VectorSpace::default() }
    }
}

/// One support of the part, by the scenario's indices.
#[derive(Clone)]
enum ChosenSupport {
    Footprint(usize),
    /// The part's own body contacts on one surface, in one interval.
    Contacts(Vec<usize>),
}

impl EditKind for SupportEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::WithinOne,
            in_adapter: false,
            in_audit: false,
            singles_out_a_leg: false,
            moves_footprints: true,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.check_axes("move", Some(self.shift), self.space)
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        let [keeps_start, keeps_end] = context.capture.seams.kept();
        let mut supports = Vec::new();
        for (support, frames) in self.choose(context)? {
            if (keeps_start && frames.start == 0) || (keeps_end && frames.end == context.world.len()) {
                let fault = "moves a support that is in use at an end of the window";
                return Err(context.origin.error(fault, "make the `window` hold all of its frames"));
            }
            let axes = context.rotation(self.space, (frames.start + frames.end) / 2);
            let shift = axes * (context.share * self.shift.parts());
            match &support {
                ChosenSupport::Footprint(index) => {
                    scenario.footprints[*index].position += shift;
                    scenario.footprints[*index].is_given = true;
                }
                ChosenSupport::Contacts(own) => move_contacts(context, scenario, own, &shift)?,
            }
            supports.push((support, axes));
        }
        let edit = self.clone();
        Ok(Goal::new(move |result| edit.measure(result, &supports)))
    }
}

impl SupportEdit {
    /// The part's supports that touch the edit's frames, each with its own.
    fn choose(&self, context: &EditContext<'_>) -> Result<Vec<(ChosenSupport, Range<usize>)>> {
        let capture = context.capture;
        let sites = self.part.sites();
        // The contacts are in order of their first frames.
        let mut groups: Vec<(Vec<usize>, Range<usize>)> = Vec::new();
        for (index, contact) in capture.body_contacts.iter().enumerate().filter(|(_, own)| sites.contains(&own.site)) {
            let is_shared = |(own, frames): &&mut (Vec<usize>, Range<usize>)| {
                let surface = capture.body_contacts[own[0]].surface;
                surface == contact.surface && (surface.point().is_some() || contact.frames.start <= frames.end)
            };
            match groups.iter_mut().find(is_shared) {
                Some((own, frames)) => {
                    own.push(index);
                    frames.end = frames.end.max(contact.frames.end);
                }
                None => groups.push((vec![index], contact.frames.clone())),
            }
        }
        let prints = capture.footprints.iter().enumerate().filter(|(_, print)| {
            Some(print.limb) == self.part.extremity() && (print.limb.is_hand() || print.position.y != capture.floor)
        });
        let supports: Vec<_> = (groups.into_iter().map(|(own, frames)| (ChosenSupport::Contacts(own), frames)))
            .chain(prints.map(|(index, print)| (ChosenSupport::Footprint(index), print.frames.clone())))
            .collect();
        if supports.is_empty() {
            let fault = format!("finds nothing that `{}` bears on", variant_name(self.part));
            let remedy = "name a part from the report's `supports`, or give it a [[contact]]; a `footprint` edit moves a sole on the floor";
            return Err(context.origin.error(&fault, remedy));
        }
        context.touching("support", supports)
    }

    /// Edits add up, so it is credited with what it asked plus the worst miss among its supports.
    fn measure(&self, result: &Comparison<'_>, supports: &[(ChosenSupport, Quat)]) -> Measure {
        let misses = supports.iter().filter_map(|(support, axes)| {
            let (miss, frames) = match support {
                ChosenSupport::Footprint(index) => {
                    let print = &result.playback.footprints[*index];
                    (result.after.footprint_miss(print)?.0, print.frames.clone())
                }
                // The site that follows best is the one that bears.
                ChosenSupport::Contacts(own) => {
                    let misses = own.iter().filter_map(|index| contact_miss(result, *index));
                    misses.min_by(|a, b| a.0.norm().total_cmp(&b.0.norm()))?
                }
            };
            Some((axes.inverse() * miss, frames))
        });
        let asked = self.quantity(&self.shift.parts());
        let Some((miss, frames)) = misses.max_by(|a, b| a.0.norm().total_cmp(&b.0.norm())) else {
            return Measure::informative(asked, Quantity::unmeasured("no frame shows these supports"));
        };
        let deviation = Deviation { error: miss.norm(), tolerance: result.length_tolerance(), unit: "m off", frames };
        Measure { asked, achieved: self.quantity(&(self.shift.parts() + miss)), deviation: Some(deviation) }
    }

    fn quantity(&self, shift: &Vec3) -> Quantity {
        let parts = self.space.named(shift);
        let value: Map<String, Value> =
            parts.iter().map(|(key, part)| ((*key).into(), json!(rounded(*part, 4)))).collect();
        let moves = parts.iter().filter(|(_, part)| rounded(*part, 2) != 0.0);
        let words: Vec<String> = moves.map(|(key, part)| format!("{part:.2} m {key}")).collect();
        Quantity::new(json!({ "move": value }), if words.is_empty() { "no move".to_owned() } else { words.join(", ") })
    }
}

/// Moves the surface of the body contacts `own` by `shift`, with every other contact on it.
fn move_contacts(context: &EditContext<'_>, scenario: &mut Scenario, own: &[usize], shift: &Vec3) -> Result<()> {
    let capture = context.capture;
    let first = &capture.body_contacts[own[0]];
    if first.surface.moves() && level(shift).norm() > LEAST_MOVE {
        let fault = format!("moves a {} along the floor, but that goes with the body", first.surface.name());
        return Err(context.origin.error(&fault, "give `move` only its upward part"));
    }
    if scenario.body_contacts[own[0]].surface == Surface::Floor {
        if shift.y < LEAST_MOVE {
            let fault = "moves a part that is on the floor, and does not raise it";
            return Err(context
                .origin
                .error(fault, "give `move` an upward part, choose other `frames`, or use a `pin`"));
        }
        let floor = capture.ground();
        let point = median_point(
            first.frames.clone().map(|frame| first.locate(&capture.body, &floor, &context.world[frame]).0),
        );
        for &index in own {
            scenario.body_contacts[index].surface = Surface::Face(Plane { point, normal: UP });
            scenario.move_support(index, &capture.stage.bend(scenario.curvature, &point).1);
        }
    }
    let is_shared = |other: &BodyContact| first.surface.point().is_some() && other.surface == first.surface;
    for (index, contact) in capture.body_contacts.iter().enumerate() {
        if own.contains(&index) || is_shared(contact) {
            scenario.move_support(index, &(*shift).into());
            scenario.body_contacts[index].is_given = true;
            if !own.contains(&index) && leaves_the_seat(context, contact, shift) {
                scenario.body_contacts[index].frames = 0..0;
            }
        }
    }
    Ok(())
}

/// Whether `contact` is a thigh whose foot stays planted while its seat moves by `shift`. The thigh then slopes past the edge of a
/// higher seat, and rises from a lower one.
fn leaves_the_seat(context: &EditContext<'_>, contact: &BodyContact, shift: &Vec3) -> bool {
    let BodySite::Thigh(side) = contact.site else { return false };
    let middle = (contact.frames.start + contact.frames.end) / 2;
    let mut prints = context.capture.footprints.iter();
    shift.y.abs() > FLESH * context.capture.body.size()
        && prints.any(|print| print.limb == Extremity::Foot(side) && print.frames.contains(&middle))
}

/// The median distance of a body contact's site from where the edits put it, and the written frames of that contact. On a support
/// that moves with the body, only the height counts.
fn contact_miss(result: &Comparison<'_>, index: usize) -> Option<(Vec3, Range<usize>)> {
    let contact = &result.scenario.body_contacts[index];
    let frames = Some(&contact.frames).filter(|own| !own.is_empty()).map(|own| result.playback.frames_of(own))?;
    let miss = |frame: usize| {
        let written = result.after.body.contact_sphere(contact.site).position(&result.after.world[frame]);
        let captured =
            result.before.body.contact_sphere(contact.site).position(&result.before.world[result.source(frame)]);
        written - result.scenario.moved_site(result.capture, index, &captured, &(level(&written) + captured.y * UP))
    };
    (!frames.is_empty()).then(|| (median_point(frames.clone().map(miss)), frames))
}
