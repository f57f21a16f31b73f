//! The four stages. Each lists its terms, which read as the method does, and solves.

mod captured_force;
pub(super) mod edit;
pub(super) mod fit;
mod reconstruct;
pub(super) mod refine;

pub(crate) use edit::edit;
pub(crate) use fit::fit;
pub(crate) use reconstruct::reconstruct;
pub(crate) use refine::refine;

use super::carry::Carry;
use super::character::{Character, Freedom, ROOT_DOFS};
use super::figure::{Figure, whole_body};
use super::gauge::Gauge;
use super::kinematics::Posed;
use super::plan::Plan;
use super::program::Motion;
use super::scene::Scene;
use super::terms::{
    Clearance, EndVelocity, Footing, Friction, ImpactCap, JointRange, NewtonEuler, Roll, Strength, Term,
};
use super::timeline::Timeline;
use crate::body::{BEARING_HEIGHT, Capture, EARTH_GRAVITY, Footprint, SolePoint, Support};
use crate::motion::Pose;
use crate::motion::filter::rms;
use crate::motion::geometry::{LEFT, Vec3};
use crate::problem::{Handle, Model};

/// What the stages share: the capture and the plan, on one set of knots.
pub(crate) struct Job<'a> {
    pub capture: &'a Capture,
    pub plan: &'a Plan,
    pub(super) timeline: Timeline,
    carry: Carry,
    /// The smoothed capture at the knots, on the edited skeleton.
    reshaped: Vec<Pose>,
    /// The whole body as captured, at the knots.
    original: Figure,
    original_poses: Vec<Posed>,
}

impl<'a> Job<'a> {
    pub fn new(capture: &'a Capture, plan: &'a Plan) -> Self {
        let pace = if plan.free_timing { plan.gravity } else { EARTH_GRAVITY };
        let timeline = Timeline::new(&capture.clip, &capture.footprints, pace);
        let [before, after] = [&capture.footprints, &plan.footprints].map(|footprints| timeline.on_knots(footprints));
        let carry = Carry::new(&before, &after, &timeline.planned_steps);
        let knots = capture.smooth.with_poses(capture.smooth.sample(&timeline.source_times));
        let original = whole_body(&capture.body, &knots.skeleton, &knots.poses);
        let original_poses = original.captured.iter().enumerate().map(|(knot, q)| original.pose(knot, q)).collect();
        Self { capture, plan, timeline, carry, reshaped: plan.reshape(&knots).poses, original, original_poses }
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
        self.plan.handles.iter().map(error).collect()
    }

    /// The handle's value in the capture, at each knot.
    fn captured(&self, handle: &Handle) -> Vec<Vec3> {
        let gauge = Gauge::new(&self.original.character, handle.kind);
        self.original_poses.iter().map(|pose| gauge.value(pose)).collect()
    }

    /// The whole body after the edits, turned as its footprints are.
    fn edited_body(&self) -> Figure {
        whole_body(&self.plan.body, &self.capture.clip.skeleton, &self.reshaped)
            .turned(|knot| self.carry.body[knot].rotation())
    }

    /// The links of [`Self::edited_body`] at the knots, before it is turned.
    pub(super) fn unturned_reference(&self) -> Vec<Pose> {
        whole_body(&self.plan.body, &self.capture.clip.skeleton, &self.reshaped).reference
    }

    /// `footprints` on knots, as the simplified `model` makes them or, with none, the whole body.
    fn footprints(&self, model: Option<Model>, footprints: &[Footprint]) -> Vec<Footprint> {
        self.timeline.on_knots(&Figure::footprints(model.unwrap_or(Model::Biped), footprints))
    }

    /// What makes a motion physical, for any character.
    fn laws(&self, scene: &Scene, model: Option<Model>, footing: Footing) -> Vec<Box<dyn Term>> {
        let soles = &self.original.character.soles;
        let height = |knot: usize, sole: usize| {
            let own = if scene.character().soles.len() == soles.len() { &soles[sole..=sole] } else { soles };
            let heights = own
                .iter()
                .flat_map(|sole| sole.points())
                .map(|point| self.original_poses[knot].sole_point(point).y - point.flat.y);
            heights.fold(f64::INFINITY, f64::min)
        };
        let clearance =
            Clearance::new(scene, self.capture.floor, &self.footprints(model, &self.capture.footprints), height);

        vec![
            Box::new(NewtonEuler),
            Box::new(footing),
            Box::new(Friction),
            Box::new(JointRange),
            Box::new(Strength),
            Box::new(clearance),
        ]
    }

    /// How the captured feet stood at each knot, for a character with two soles or with one for both.
    fn footing(&self, character: &Character) -> Footing {
        let soles = character.soles.len();
        let mut rolls = vec![vec![Roll::default(); soles]; self.original_poses.len()];
        for footprint in self.footprints(None, &self.capture.footprints) {
            let (sole, left) = (&self.original.character.soles[footprint.side.index()], footprint.placement() * LEFT);
            for (knot, support) in footprint.steps() {
                let at = |point: &SolePoint| self.original_poses[knot].sole_point(point) - footprint.target(point);
                let (roll, share) = (&mut rolls[knot][footprint.side.index() % soles], soles as f64 / 2.0);
                roll.heel_aside += share * left.dot(&(at(&sole.heel) - at(support.pivot(sole))));
                if let (Support::Toe, Some(toe)) = (support, &sole.toe) {
                    let rise = (at(&sole.ball).y - at(toe).y - BEARING_HEIGHT * self.capture.body.size())
                        .clamp(0.0, toe.flat.z);
                    roll.ball_lift +=
                        share * Vec3::new(0.0, rise, toe.flat.z - (toe.flat.z.powi(2) - rise * rise).sqrt());
                }
            }
        }
        Footing { rolls }
    }

    fn impact_cap(&self) -> ImpactCap {
        let cap = |knot: usize| {
            // A knot's force reaches to its neighbours, so one just outside a range is capped too.
            let (from, to) = (self.frame(knot.saturating_sub(1)), self.frame((knot + 1).min(self.reshaped.len() - 1)));
            self.plan
                .caps
                .iter()
                .filter(|(frames, _)| frames.start <= to && from < frames.end)
                .map(|(_, cap)| *cap)
                .reduce(f64::min)
        };
        ImpactCap { caps: (0..self.reshaped.len()).map(cap).collect() }
    }

    fn end_velocity(&self, scene: &Scene, path: &[Vec3]) -> EndVelocity {
        EndVelocity::new(scene.character().mass_centre(), path, &self.timeline.source_steps())
    }
}

/// A weight for each degree of freedom after the root's: `per_radian`, with a slide counted as the turn of a knee that
/// would shorten a leg as much.
fn joint_weights(character: &Character, per_radian: f64) -> Vec<f64> {
    const RADIANS_PER_METRE: f64 = 4.0;
    let weight = |freedom: Freedom| per_radian * if freedom == Freedom::Slide { RADIANS_PER_METRE } else { 1.0 };
    character.dofs[ROOT_DOFS..].iter().map(|dof| weight(dof.freedom)).collect()
}

/// The same for the root's turns too, but not for its travel.
fn pose_weights(character: &Character, per_radian: f64) -> Vec<f64> {
    [vec![0.0; 3], vec![per_radian; 3], joint_weights(character, per_radian)].concat()
}

fn path(poses: &[Posed]) -> Vec<Vec3> {
    poses.iter().map(|pose| pose.mass_centre).collect()
}

/// Moves the root so that the mass centre is at `wanted`.
fn centre_on(figure: &Figure, knot: usize, q: &mut [f64], wanted: &Vec3) {
    let shift = wanted - figure.pose(knot, q).mass_centre;
    q.iter_mut().zip(&shift).for_each(|(slide, shift)| *slide += shift);
}
