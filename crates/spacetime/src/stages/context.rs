//! What the stages share: the capture and the scenario, on one set of knots.

use ballon_core::capture::{Capture, Seams};
use ballon_core::contact::Footprint;
use ballon_core::environment::Environment;
use ballon_core::motion::filter::rms;
use ballon_core::motion::geometry::{Transform, Vec3, level};
use ballon_core::motion::{AnimationClip, Pose};

use super::path;
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, KnotFootprint, PerKnot};
use crate::models::{TrackedModel, whole_body};
use crate::path_warp::PathWarp;
use crate::performance::{Demand, ease_in_keys, performed};
use crate::robot::nearest_on_robot;
use crate::scenario::Scenario;
use crate::solution::StageSolution;
use crate::timeline::Timeline;
use crate::transcription::Transcription;
use crate::{Handle, SimplifiedModel};

pub struct StageContext<'a> {
    pub capture: &'a Capture,
    pub scenario: &'a Scenario,
    pub timeline: Timeline,
    pub path_warp: PathWarp,
    /// The smoothed capture at the knots.
    pub knots: AnimationClip,
    /// The whole body as captured.
    pub original: TrackedModel,
    /// Its forward kinematics at each knot.
    pub original_poses: PerKnot<Kinematics>,
    /// `knots` as they would be performed under the edits, if that is otherwise.
    pub draft: Option<AnimationClip>,
    /// At each knot, how far the edits change the energy of the motion, from 0 to 1.
    pub exertion: PerKnot<f64>,
    /// The whole body after the edits, before the path warp's rotation. It tracks the draft.
    pub edited: TrackedModel,
    /// Its poses if it tracked the capture instead.
    pub reshaped_poses: PerKnot<Kinematics>,
    /// Its links in their parents in those poses.
    pub reshaped_reference: PerKnot<Pose>,
}

impl<'a> StageContext<'a> {
    pub fn new(capture: &'a Capture, scenario: &'a Scenario, timeline: Timeline) -> Self {
        let knots = capture.smooth.with_poses(capture.smooth.sample(&timeline.source_times.raw));
        let (original, reshaped) = rayon::join(
            || whole_body(&capture.body, &knots),
            || whole_body(&scenario.body, &scenario.reshape(&knots)).edited(scenario),
        );
        let original_poses = original.captured_poses();
        let path_warp = path_warp(capture, scenario, &timeline, &path(&original_poses));
        let reshaped_poses = reshaped.captured_poses();
        // The draft keeps the feet in place, but not the other parts that bear weight.
        let has_draft = scenario.is_edited && scenario.effort > 0.0 && capture.body_contacts.is_empty();
        let demand = has_draft.then(|| Demand::new(capture, scenario, &timeline, &path_warp, &path(&original_poses)));
        let mut draft = demand.as_ref().map(|demand| performed(&knots, demand, scenario, &path_warp));
        if let Some((robot, drafted)) = capture.body.robot.as_ref().zip(draft.as_mut()) {
            *drafted = nearest_on_robot(&capture.body, robot, &knots, drafted);
        }
        if !scenario.key_poses.is_empty() {
            ease_in_keys(draft.get_or_insert_with(|| knots.clone()), &scenario.key_poses, &timeline);
        }
        let reshaped_reference = reshaped.reference.clone();
        let exertion = |knot: Knot| demand.as_ref().map_or(0.0, |demand| demand.exertion(knot));
        let exertion = original_poses.keys().map(exertion).collect();
        let edited = match &draft {
            // The joints' limits admit the capture, and need not admit the draft.
            Some(draft) => TrackedModel {
                swing_limits: reshaped.swing_limits,
                ..whole_body(&scenario.body, &scenario.reshape(draft)).edited(scenario)
            },
            None => reshaped,
        };
        Self {
            capture,
            scenario,
            timeline,
            path_warp,
            knots,
            draft,
            exertion,
            original,
            original_poses,
            edited,
            reshaped_poses,
            reshaped_reference,
        }
    }

    /// Whether the intervals between knots may stretch.
    pub fn stretches(&self) -> bool {
        self.scenario.free_timing && !self.timeline.is_on_frames()
    }

    /// The frame of the capture nearest to `knot`.
    pub fn frame(&self, knot: Knot) -> usize {
        self.timeline.frame(knot)
    }

    /// For each handle, its root mean square distance in metres from the capture's.
    pub fn handle_errors(&self, fit: &StageSolution) -> Vec<f64> {
        let poses = fit.poses();
        let error = |handle: &Handle| {
            let function = HandleFunction::new(fit.transcription.model(), handle.kind);
            rms(poses.iter().zip(self.captured(handle)).map(|(pose, wanted)| (function.value(pose) - wanted).norm()))
        };
        self.scenario.handles.iter().map(error).collect()
    }

    /// For each frame of the capture, the distance in metres of the centre of mass of `fit` from the captured one.
    pub fn departures(&self, fit: &StageSolution) -> Vec<f64> {
        let poses = fit.poses();
        let at = |knot: Knot| (poses[knot].centre_of_mass - self.original_poses[knot].centre_of_mass).norm();
        (0..self.capture.last_frame() + 1).map(|frame| at(self.timeline.knot(frame))).collect()
    }

    /// The context for `settled`, which is this one's scenario after [`Self::settled`].
    pub fn with_settled(self, settled: &'a Scenario) -> Self {
        if self.scenario.footprints.iter().any(|footprint| footprint.free) {
            Self::new(self.capture, settled, self.timeline)
        } else {
            self
        }
    }

    /// The scenario with each free footprint fixed where `edit` put the foot.
    pub fn settled(&self, edit: &StageSolution) -> Scenario {
        self.scenario.settled(|footprint| {
            let knot = self.timeline.knot((footprint.frames.start + footprint.frames.end) / 2);
            let contact =
                edit.transcription.active_contacts(knot).iter().find(|contact| contact.sole == footprint.limb.index());
            contact.map_or(footprint.position, |contact| {
                edit.transcription.origin(contact, &edit.transcription.pose(&edit.x, knot))
            })
        })
    }

    /// The handle's value in the capture, at each knot.
    pub fn captured(&self, handle: &Handle) -> PerKnot<Vec3> {
        let function = HandleFunction::new(&self.original.model, handle.kind);
        self.original_poses.iter().map(|pose| function.value(pose)).collect()
    }

    /// `footprints` on knots, as the simplified `model` makes them or, with none, the whole body.
    pub fn footprints(&self, model: Option<SimplifiedModel>, footprints: &[Footprint]) -> Vec<KnotFootprint> {
        self.timeline.on_knots(&TrackedModel::footprints(model.unwrap_or(SimplifiedModel::Biped), footprints))
    }

    /// The mean height, in metres, by which the body must rise for the planted feet of `reshaped` to be level with
    /// those of `captured`.
    pub fn lift(captured: &PerKnot<Kinematics>, reshaped: &PerKnot<Kinematics>, transcription: &Transcription) -> f64 {
        let down = transcription.knots().flat_map(|knot| {
            transcription
                .active_contacts(knot)
                .iter()
                .filter(|contact| !contact.is_hand)
                .map(move |contact| (knot, contact.link))
        });
        let drops: Vec<f64> = down
            .map(|(knot, link)| captured[knot].frames[link].origin.y - reshaped[knot].frames[link].origin.y)
            .collect();
        drops.iter().sum::<f64>() / drops.len().max(1) as f64
    }

    /// The edited environment, on knots.
    pub fn environment(&self) -> Environment {
        self.scenario.environment.retimed(&self.timeline.frames().raw)
    }
}

/// `path` is that of the captured centre of mass.
fn path_warp(capture: &Capture, scenario: &Scenario, timeline: &Timeline, path: &PerKnot<Vec3>) -> PathWarp {
    let [before, after] = [&capture.footprints, &scenario.footprints].map(|footprints| timeline.on_knots(footprints));
    let (steps, line) = (&timeline.planned_steps, capture.path_frame());
    let bend = |point: &Vec3| {
        let further = (scenario.stride_scale - 1.0) * level(&(point - capture.stage.origin));
        let (yaw, bend) = line.bend(scenario.curvature, &(point + further));
        (yaw, bend * Transform::from(further))
    };
    match &capture.seams {
        Seams::Open if scenario.curvature != 0.0 || scenario.stride_scale != 1.0 => {
            let on_curve = PathWarp::new(&PathWarp::bent(&before, bend), &after, steps);
            PathWarp::new(&before, &after, steps).curved(on_curve, path, bend)
        }
        Seams::Open => PathWarp::new(&before, &after, steps),
        Seams::Window(kept) => PathWarp::windowed(&before, &after, steps, *kept, &scenario.tail(capture)),
        Seams::Loop(cycle) => {
            let motion = scenario.period_motion(capture, cycle);
            let warp = PathWarp::looped(&before, &after, steps, [(0.0, cycle.travel.into()), motion]);
            if scenario.curvature == 0.0 {
                return warp;
            }
            warp.curved(PathWarp::looped(&PathWarp::bent(&before, bend), &after, steps, [motion; 2]), path, bend)
        }
    }
}
