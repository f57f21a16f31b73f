//! What the stages share: the capture and the scenario, on one set of knots.

use ballon_core::capture::{Capture, Seams};
use ballon_core::contact::Footprint;
use ballon_core::environment::Environment;
use ballon_core::motion::Clip;
use ballon_core::motion::filter::rms;
use ballon_core::motion::geometry::Vec3;

use super::path;
use crate::carry::Carry;
use crate::gauge::Gauge;
use crate::kinematics::Posed;
use crate::models::{TrackedModel, whole_body};
use crate::program::Motion;
use crate::scenario::Scenario;
use crate::scene::Scene;
use crate::timeline::Timeline;
use crate::{Handle, Model};

pub struct Job<'a> {
    pub capture: &'a Capture,
    pub scenario: &'a Scenario,
    pub timeline: Timeline,
    pub carry: Carry,
    /// The smoothed capture at the knots.
    pub knots: Clip,
    /// The whole body as captured, and its poses.
    pub original: TrackedModel,
    pub original_poses: Vec<Posed>,
    /// The whole body after the edits, not yet turned by them.
    pub edited: TrackedModel,
}

impl<'a> Job<'a> {
    pub fn new(capture: &'a Capture, scenario: &'a Scenario) -> Self {
        Self::on(capture, scenario, Timeline::new(capture, scenario))
    }

    pub fn on(capture: &'a Capture, scenario: &'a Scenario, timeline: Timeline) -> Self {
        let [before, after] =
            [&capture.footprints, &scenario.footprints].map(|footprints| timeline.on_knots(footprints));
        let knots = capture.smooth.with_poses(capture.smooth.sample(&timeline.source_times));
        let (original, edited) = rayon::join(
            || whole_body(&capture.body, &knots),
            || whole_body(&scenario.body, &scenario.reshape(&knots)).edited(scenario),
        );
        let original_poses = original.captured_poses();
        let steps = &timeline.planned_steps;
        let carry = match &capture.seams {
            Seams::Open if scenario.curvature != 0.0 => {
                Carry::curved(&before, &after, steps, &path(&original_poses), |point| {
                    capture.stage.bend(scenario.curvature, point)
                })
            }
            Seams::Open => Carry::new(&before, &after, steps),
            Seams::Window(kept) => Carry::windowed(&before, &after, steps, *kept, &scenario.tail(capture)),
            Seams::Loop(cycle) => Carry::looped(&before, &after, steps, [cycle.travel, scenario.travel(cycle)]),
        };
        Self { capture, scenario, timeline, carry, knots, original, original_poses, edited }
    }

    /// The frame of the capture nearest to `knot`.
    pub fn frame(&self, knot: usize) -> usize {
        self.timeline.frame(knot)
    }

    /// For each handle, its root mean square distance in metres from the capture's.
    pub fn handle_errors(&self, fit: &Motion) -> Vec<f64> {
        let poses = fit.poses();
        let error = |handle: &Handle| {
            let gauge = Gauge::new(fit.scene.character(), handle.kind);
            rms(poses.iter().zip(self.captured(handle)).map(|(pose, wanted)| (gauge.value(pose) - wanted).norm()))
        };
        self.scenario.handles.iter().map(error).collect()
    }

    /// The scenario with its free footprints where `edit` put them.
    pub fn settled(&self, edit: &Motion) -> Scenario {
        self.scenario.settled(|footprint| {
            let knot = self.timeline.knot((footprint.frames.start + footprint.frames.end) / 2);
            let contact = edit.scene.feet_down(knot).iter().find(|contact| contact.sole == footprint.limb.index());
            contact.map_or(footprint.position, |contact| edit.scene.origin(contact, &edit.scene.pose(&edit.x, knot)))
        })
    }

    /// The handle's value in the capture, at each knot.
    pub fn captured(&self, handle: &Handle) -> Vec<Vec3> {
        let gauge = Gauge::new(&self.original.character, handle.kind);
        self.original_poses.iter().map(|pose| gauge.value(pose)).collect()
    }

    /// `footprints` on knots, as the simplified `model` makes them or, with none, the whole body.
    pub fn footprints(&self, model: Option<Model>, footprints: &[Footprint]) -> Vec<Footprint> {
        self.timeline.on_knots(&TrackedModel::footprints(model.unwrap_or(Model::Biped), footprints))
    }

    /// How much higher the body must be for the planted feet of `reshaped` to be as low as those of `captured`.
    pub fn lift(captured: &[Posed], reshaped: &[Posed], scene: &Scene) -> f64 {
        let down = (0..scene.knots()).flat_map(|knot| {
            scene.feet_down(knot).iter().filter(|contact| !contact.is_hand).map(move |contact| (knot, contact.link))
        });
        let drops: Vec<f64> = down
            .map(|(knot, link)| captured[knot].frames[link].origin.y - reshaped[knot].frames[link].origin.y)
            .collect();
        drops.iter().sum::<f64>() / drops.len().max(1) as f64
    }

    /// The edited surroundings, on knots.
    pub fn environment(&self) -> Environment {
        self.scenario.environment.retimed(&self.timeline.frames())
    }
}
