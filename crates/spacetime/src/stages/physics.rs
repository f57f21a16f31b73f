//! The physics and collision constraints, for any model.

use ballon_core::contact::{BEARING_HEIGHT, Footprint, Support};
use ballon_core::environment::Floor;
use ballon_core::humanoid::Extremity;
use ballon_core::model::{LinkId, SolePoint};
use ballon_core::motion::geometry::{LEFT, Quat, Vec3};

use super::StageContext;
use crate::kinematics::Kinematics;
use crate::models::TrackedModel;
use crate::solution::StageSolution;
use crate::terms::{
    AboveFloor, Clearance, FootPlacement, FootRoll, Friction, JointRange, LegsApart, NewtonEuler, Strength, Term,
};
use crate::transcription::Transcription;

impl StageContext<'_> {
    /// Dynamics, foot placement, friction, joint limits, torque limits and foot clearance. `captured` are the
    /// transcription's footprints before the edits. `fit` is `None` in the fit itself.
    pub fn physics_constraints(
        &self,
        transcription: &Transcription,
        captured: &[Footprint],
        foot_placement: FootPlacement,
        fit: Option<&StageSolution>,
    ) -> Vec<Box<dyn Term>> {
        let soles: Vec<_> = self.original.model.feet().collect();
        let height = |knot: usize, sole: usize| {
            let own = if transcription.model().feet().count() == soles.len() { &soles[sole..=sole] } else { &soles };
            let points = own.iter().flat_map(|sole| sole.points());
            points
                .map(|point| self.original_poses[knot].sole_point(point).y - point.flat.y)
                .fold(f64::INFINITY, f64::min)
                - self.capture.floor
        };
        let clearance = Clearance::new(transcription, &Floor::level(self.capture.floor), captured, height, |knot| {
            self.seam_blend(knot)
        });
        vec![
            Box::new(NewtonEuler),
            Box::new(foot_placement),
            Box::new(Friction),
            Box::new(JointRange),
            Box::new(strength(transcription, fit, self.capture.is_performed)),
            Box::new(clearance),
        ]
    }

    /// The body goes no further into the floor, or one leg into the other, than in `reference`: the same model's poses
    /// before the path warp, which `lift` would raise onto the floor.
    pub fn collision_constraints(
        &self,
        transcription: &Transcription,
        reference: &[Kinematics],
        lift: f64,
    ) -> [Box<dyn Term>; 2] {
        let (spheres, floor) = (&transcription.tracked.spheres, Floor::level(self.capture.floor - lift));
        let depth = |footprints: &[Footprint], clearance: &dyn Fn(&Vec3) -> f64| {
            -footprints.iter().map(|print| clearance(&print.position)).fold(0.0, f64::min)
        };
        let sunk = depth(&self.scenario.footprints, &|at| transcription.environment.floor.clearance(at))
            - depth(&self.capture.footprints, &|at| at.y - self.capture.floor);
        let turn = |knot: usize| -> Quat { self.path_warp.body[knot].rotation() };
        [
            Box::new(AboveFloor::new(spheres, reference, &floor, sunk.max(0.0))),
            Box::new(LegsApart::new(transcription, reference, turn)),
        ]
    }

    /// The foot placement term, with the captured roll of each foot. A model with one sole for both feet gets their
    /// mean.
    pub fn foot_placement(&self, tracked: &TrackedModel) -> FootPlacement {
        let soles = tracked.model.feet().count();
        let mut rolls = vec![vec![FootRoll::default(); Extremity::COUNT]; self.original_poses.len()];
        for footprint in self.footprints(None, &self.capture.footprints).iter().filter(|print| !print.limb.is_hand()) {
            let (sole, left) = (self.original.model.sole(footprint.limb.index()), footprint.placement() * LEFT);
            for (knot, support) in footprint.steps() {
                let at =
                    |point: &SolePoint<LinkId>| self.original_poses[knot].sole_point(point) - footprint.target(point);
                let (roll, share) = (&mut rolls[knot][footprint.limb.index() % soles], soles as f64 / 2.0);
                let kept = if tracked.has_arms { self.seam_blend(knot) } else { 0.0 };
                for (seam_offsets, point) in roll.seam_offsets.iter_mut().zip(sole.points()) {
                    *seam_offsets = kept * (footprint.placement().rotation.inverse() * at(point));
                }
                roll.heel_aside += (1.0 - kept) * share * left.dot(&(at(&sole.heel) - at(support.pivot(sole))));
                if let (Support::Toe, Some(toe)) = (support, &sole.toe) {
                    let rise = (at(&sole.ball).y - at(toe).y - BEARING_HEIGHT * self.capture.body.size())
                        .clamp(0.0, toe.flat.z);
                    roll.ball_lift += (1.0 - kept)
                        * share
                        * Vec3::new(0.0, rise, toe.flat.z - (toe.flat.z.powi(2) - rise * rise).sqrt());
                }
            }
        }
        FootPlacement { rolls }
    }
}

/// Torque and power limit = nominal × max(1, 1.25 × the fit's peak utilisation), so the capture stays feasible.
fn strength(transcription: &Transcription, fit: Option<&StageSolution>, is_performed: bool) -> Strength {
    /// The largest factor on torque for a sketched or retargeted clip, which no actor has shown to be possible.
    const MAX_SYNTHETIC_FACTOR: f64 = 1.5;
    /// The factor in the fit itself. It is high enough that the limits seldom bind.
    const FIT_FACTOR: f64 = 4.0;
    const MARGIN: f64 = 1.25;
    let dofs = transcription.model().joints.len();
    let Some(fit) = fit else { return Strength::new(&transcription.tracked, vec![[FIT_FACTOR; 2]; dofs]) };
    let used = fit.peak_utilisation();
    let mut limit_factors = vec![[1.0; 2]; dofs];
    for &(joint, _) in &fit.transcription.tracked.skeleton_links {
        let factor = [0, 1].map(|limit| {
            fit.transcription
                .tracked
                .dofs_of(joint)
                .iter()
                .map(|dof| MARGIN * used[dof.index()][limit])
                .fold(1.0, f64::max)
        });
        let torque = if is_performed { factor[0] } else { factor[0].min(MAX_SYNTHETIC_FACTOR) };
        for dof in transcription.tracked.dofs_of(joint) {
            limit_factors[dof.index()] = [torque, factor[1]];
        }
    }
    Strength::new(&transcription.tracked, limit_factors)
}
