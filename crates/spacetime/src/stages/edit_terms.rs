//! The terms for the edits' goals. The edit stage and the refinement both use them.

use std::ops::Range;

use ballon_core::contact::Support;
use ballon_core::model::{JointSet, LinkId, Probe};
use ballon_core::motion::geometry::Vec3;

use super::StageContext;
use crate::handle_function::{HandleFunction, HandleMeasure};
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::models::TrackedModel;
use crate::scenario::{Pin, PinSample};
use crate::solution::StageSolution;
use crate::terms::{
    ApexGoal, Apexes, Curves, Impact, ImpactLimits, Obstacles, PinTrack, Pins, Pressure, Sag, SparedLegs, Term,
    TimeStretch,
};
use crate::transcription::Transcription;
use crate::weights::cost;

impl StageContext<'_> {
    /// Force caps, obstacles, spared legs, jump heights and timing. `start` are the poses of the initial guess, and the weights
    /// are on log-stretch and on its change from one interval to the next.
    pub fn edit_terms(
        &self,
        transcription: &Transcription,
        start: &PerKnot<Kinematics>,
        [stretch, stretch_change]: [f64; 2],
    ) -> [Box<dyn Term>; 5] {
        let limits = |knot: Knot| {
            // A knot's force is interpolated as far as its neighbours, so a knot just outside a range is limited too.
            let from = self.frame(knot.previous().unwrap_or(knot));
            let to = self.frame((knot + 1).min(transcription.last_knot()));
            let overlaps = |frames: &Range<usize>| frames.start <= to && from < frames.end;
            let caps = self.scenario.force_caps.iter().filter(|cap| overlaps(&cap.frames));
            let soft = self.scenario.soft_impacts.iter().filter(|soft| overlaps(&soft.frames));
            ImpactLimits {
                cap: caps.map(|cap| cap.body_weights).reduce(f64::min),
                softness: soft.map(|soft| soft.weight).fold(0.0, f64::max),
            }
        };
        let goals = self.scenario.apexes.iter().map(|apex| ApexGoal {
            lift_off: self.timeline.knot(apex.ends[0]),
            height: apex.lift_off_height + apex.rise,
        });
        [
            Box::new(Impact { limits: transcription.knots().map(limits).collect() }),
            Box::new(Obstacles::new(self.scenario, &transcription.tracked.spheres, start)),
            Box::new(SparedLegs { weights: self.scenario.spared.map(|amount| cost::SPARED_FOOT * amount) }),
            Box::new(Apexes {
                centre_of_mass: transcription.model().centre_of_mass(),
                goals: goals.filter(|goal| goal.lift_off < transcription.last_knot()).collect(),
            }),
            Box::new(TimeStretch {
                weight: stretch,
                change_weight: stretch_change,
                planned: self.timeline.planned_steps.clone(),
                is_fixed: self.timeline.is_fixed.clone(),
            }),
        ]
    }

    /// The costs on what no actor does to meet an edit: rocking the trunk away from `joints`, and sinking under `path`.
    pub fn carriage(
        &self,
        transcription: &Transcription,
        joints: &PerKnot<Vec<f64>>,
        path: &PerKnot<Vec3>,
    ) -> Vec<Box<dyn Term>> {
        if self.draft.is_none() {
            return Vec::new();
        }
        let (scenario, model) = (self.scenario, transcription.model());
        let spine = scenario.firm_spine().iter().map(|&joint| transcription.tracked.dofs_of(joint));
        let trunk =
            spine.fold(model.links[LinkId::ROOT].joints, JointSet::union).difference(JointSet::ROOT_TRANSLATION);
        // A pin on the trunk or a leg may ask for just that.
        let chest = scenario.body.rig.chest();
        let is_above_chest = |pin: &Pin| pin.joint != chest && self.knots.skeleton.descends(pin.joint, chest);
        let rocking = f64::from(scenario.pins.iter().all(is_above_chest))
            * cost::ROCKING
            * scenario.effort.min(1.0)
            * self.timeline.time_scale();
        let weights = model.joints.keys().map(|dof| if trunk.contains(dof) { rocking } else { 0.0 }).collect();
        // A soft landing is made by sinking.
        let may_sink = !scenario.force_caps.is_empty() || !scenario.soft_impacts.is_empty();
        let height = |knot: Knot| (path[knot].y, if may_sink { 0.0 } else { cost::SAG * self.exertion[knot] });
        vec![
            Box::new(Curves::steady(joints.clone(), weights)),
            Box::new(Sag {
                centre_of_mass: model.centre_of_mass(),
                heights: transcription.knots().map(height).collect(),
            }),
        ]
    }

    /// The term for the pins. At each knot where a pin's blend is above 0, `target` is given the pin, its function, the
    /// knot, the value asked for and the blend. It returns the stage's own target, or `None` to leave that knot free.
    pub fn pins(
        &self,
        tracked: &TrackedModel,
        target: impl Fn(&Pin, &HandleFunction, Knot, Vec3, f64) -> Option<Vec3>,
    ) -> Pins {
        let frames = self.timeline.frames();
        let track = |pin: &Pin| {
            let function = pin_function(tracked, pin);
            let held = self.timeline.knot(pin.frames.start)..=self.timeline.knot(pin.frames.end - 1);
            let at = |(knot, &frame): (Knot, &f64)| {
                let [before, after] =
                    [frame.floor(), frame.ceil()].map(|frame| pin.targets[(frame as usize).min(pin.targets.len() - 1)]);
                // Only a held knot may have a blend of exactly 1, which makes its target a constraint.
                let blend = if held.contains(&knot) {
                    1.0
                } else {
                    (before.blend + frame.fract() * (after.blend - before.blend)).min(0.999)
                };
                let asked = function.of_vector(&before.value.lerp(&after.value, frame.fract()));
                if blend <= 0.0 {
                    return None;
                }
                Some(PinSample { value: target(pin, &function, knot, asked, blend)?, blend })
            };
            let targets = frames.iter_enumerated().map(at).collect();
            PinTrack { function, targets }
        };
        Pins { tracks: self.scenario.pins.iter().map(track).collect() }
    }

    /// The centre-of-pressure cost, which is added only when the body must lean. Its target is the centre of pressure
    /// of `reference` within each footprint, moved toward the middle of the support by the fraction `balance`.
    pub fn pressure(
        &self,
        transcription: &Transcription,
        reference: &StageSolution,
        balance: f64,
    ) -> Option<Box<dyn Term>> {
        if !self.scenario.must_lean() {
            return None;
        }
        let x = &reference.x;
        let place_at = |knot: Knot| {
            // The footprints of `transcription` are used when its feet match those of `reference`, as free ones may
            // have moved.
            let same_feet = reference.transcription.model().feet().count() == transcription.model().feet().count();
            let contacts: Vec<_> = reference.transcription.contacts(knot).collect();
            let stands = contacts.iter().all(|(contact, _)| contact.support == Support::Flat);
            let mut kept = Vec3::zeros();
            let mut middle = Vec3::zeros();
            let mut total = 0.0;
            for &(contact, first) in &contacts {
                let own = transcription
                    .active_contacts(knot)
                    .iter()
                    .find(|own| same_feet && own.sole == contact.sole)
                    .unwrap_or(contact);
                let patch = contact.support.patch(reference.transcription.model().sole(contact.sole));
                let push = x[first + 1].max(1e-3);
                let at = |left: f64, ahead: f64| own.origin + own.axes * Vec3::new(left, 0.0, ahead);
                kept += push * at(x[first + 5] / push, (-x[first + 3] / push).clamp(patch.start, patch.end));
                middle +=
                    at(0.0, (patch.start + patch.end) / 2.0) * if stands { 1.0 / contacts.len() as f64 } else { push };
                total += push;
            }
            let total = total.max(1e-3);
            (kept / total).lerp(&(middle / if stands { 1.0 } else { total }), balance)
        };
        Some(Box::new(Pressure { places: transcription.knots().map(place_at).collect() }))
    }
}

pub fn pin_function(tracked: &TrackedModel, pin: &Pin) -> HandleFunction {
    let at = |joint: usize| {
        let (link, local) = tracked.carry(joint, &Vec3::zeros());
        Probe::point(link, local)
    };
    match pin.toward {
        Some(end) => HandleFunction { measure: HandleMeasure::Direction, probe: at(end).minus(&at(pin.joint)) },
        None => {
            let origin = pin.anchor.map(at).unwrap_or_default();
            HandleFunction { measure: HandleMeasure::Point, probe: at(pin.joint).minus(&origin) }
        }
    }
}
