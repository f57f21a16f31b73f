//! The physics and collision constraints, for any model.

use ballon_core::contact::{BEARING_HEIGHT, FLESH, Footprint, Support};
use ballon_core::environment::Floor;
use ballon_core::humanoid::Extremity;
use ballon_core::model::{JointId, LinkId, SolePoint};
use ballon_core::motion::geometry::{LEFT, Quat, Vec3};

use super::StageContext;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, KnotFootprint, PerKnot};
use crate::models::TrackedModel;
use crate::robot::{Derating, ankles_roll, derating};
use crate::solution::StageSolution;
use crate::terms::{
    AboveFloor, Clearance, FootPlacement, FootRoll, Friction, JointRange, LegsApart, MotorSpeeds, MotorTorques,
    NewtonEuler, SelfCollision, SoleRoll, Strength, Term, TorqueAndPower,
};
use crate::transcription::Transcription;
use crate::weights::cost;

impl StageContext<'_> {
    /// Dynamics, foot placement, friction, joint limits, torque limits and foot clearance. `captured` are the
    /// transcription's footprints before the edits. `fit` is `None` in the fit itself.
    pub fn physics_constraints(
        &self,
        transcription: &Transcription,
        captured: &[KnotFootprint],
        foot_placement: FootPlacement,
        fit: Option<&StageSolution>,
    ) -> Vec<Box<dyn Term>> {
        let soles: Vec<_> = self.original.model.feet().collect();
        let height = |knot: Knot, sole: usize| {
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
        let mut terms: Vec<Box<dyn Term>> =
            vec![Box::new(NewtonEuler), Box::new(foot_placement), Box::new(Friction), Box::new(JointRange)];
        let (body, tracked) = (&self.scenario.body, &transcription.tracked);
        let Some(robot) = &body.robot else {
            terms.push(Box::new(strength(transcription, fit, self.scenario.trusts_fitted_strength)));
            terms.push(Box::new(clearance));
            return terms;
        };
        let ankles = body.rig.legs.map(|leg| tracked.articulation_dofs(body, leg.end));
        let derated =
            |factor: fn(&Derating) -> f64| derating::factors(&self.scenario.deratings, tracked, &self.timeline, factor);
        terms.extend::<[Box<dyn Term>; _]>([
            Box::new(MotorTorques::new(tracked, robot, ankles, derated(|own| own.torque))),
            Box::new(MotorSpeeds::new(tracked, robot, derated(|own| own.speed))),
            Box::new(SoleRoll { weight: if ankles_roll(body) { cost::SOLE_ROLL } else { 0.0 } }),
            Box::new(clearance.with_edges()),
        ]);
        terms
    }

    /// The body goes no further into the floor, or one leg into the other, than in `reference`: the same model's poses
    /// before the path warp, which `lift` would raise onto the floor. A robot's shapes are held apart where they are near in those
    /// poses, or in the `start` of the solve.
    pub fn collision_constraints(
        &self,
        transcription: &Transcription,
        reference: &PerKnot<Kinematics>,
        start: &PerKnot<Kinematics>,
        lift: f64,
    ) -> [Box<dyn Term>; 2] {
        let spheres = &transcription.tracked.spheres;
        let floor = Floor::level(self.capture.floor - lift);
        let depth = |footprints: &[Footprint], clearance: &dyn Fn(&Vec3) -> f64| {
            -footprints.iter().map(|print| clearance(&print.position)).fold(0.0, f64::min)
        };
        let sunk = depth(&self.scenario.footprints, &|at| transcription.environment.floor.clearance(at))
            - depth(&self.capture.footprints, &|at| at.y - self.capture.floor);
        let turn = |knot: Knot| -> Quat { self.path_warp.body[knot].rotation() };
        let flesh = FLESH * self.scenario.body.size();
        let kept = transcription.knots().map(|knot| self.seam_blend(knot)).collect();
        let apart: Box<dyn Term> = match &self.scenario.body.robot {
            Some(robot) => Box::new(SelfCollision::new(
                transcription.model(),
                &robot.collision_pairs,
                &[reference, start],
                self.scenario.watches_every_pair,
            )),
            None => Box::new(LegsApart::new(transcription, reference, turn)),
        };
        [Box::new(AboveFloor::new(spheres, reference, &floor, sunk.max(0.0), flesh, kept)), apart]
    }

    /// The foot placement term, with the captured roll of each foot. A model with one sole for both feet gets their
    /// mean.
    pub fn foot_placement(&self, tracked: &TrackedModel) -> FootPlacement {
        let soles = tracked.model.feet().count();
        let mut rolls: PerKnot<_> = vec![vec![FootRoll::default(); Extremity::COUNT]; self.original_poses.len()].into();
        for stance in self.footprints(None, &self.capture.footprints) {
            let footprint = &stance.footprint;
            if footprint.limb.is_hand() {
                continue;
            }
            let sole = self.original.model.sole(footprint.limb.index());
            let left = footprint.placement() * LEFT;
            for (knot, support) in stance.supports_by_knot() {
                let at =
                    |point: &SolePoint<LinkId>| self.original_poses[knot].sole_point(point) - footprint.target(point);
                let roll = &mut rolls[knot][footprint.limb.index() % soles];
                let share = soles as f64 / 2.0;
                let kept = if tracked.has_arms { self.seam_blend(knot) } else { 0.0 };
                for (offset, point) in roll.seam_offsets.iter_mut().zip(sole.points()) {
                    *offset = kept * (footprint.placement().rotation.inverse() * at(point));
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
        FootPlacement { rolls, free_weight: self.scenario.free_footprint_weight }
    }
}

/// Torque and power limit = nominal × max(1, 1.25 × the fit's peak utilisation), so the capture stays feasible.
fn strength(transcription: &Transcription, fit: Option<&StageSolution>, trusts_fit: bool) -> Strength {
    /// The largest factor on torque when the fit is not trusted, as that of a sketch is not: no actor has shown it to be possible.
    const MAX_SYNTHETIC_FACTOR: f64 = 1.5;
    /// The factor in the fit itself. It is high enough that the limits seldom bind.
    const FIT_FACTOR: f64 = 4.0;
    /// The same for the legs in a fit of the whole body, which may be the result. Running takes more than a dynamometer measures.
    const WHOLE_FIT_LEG_FACTOR: f64 = 1.7;
    const MARGIN: f64 = 1.25;
    let Some(fit) = fit else {
        if !transcription.tracked.has_arms {
            return Strength::uniform(&transcription.tracked, FIT_FACTOR);
        }
        let model = transcription.model();
        let mut strength = Strength::uniform(&transcription.tracked, 1.0);
        for dof in model.feet().flat_map(|sole| model.links[sole.ball.parent].movers) {
            strength.limit_factors[dof] = TorqueAndPower { torque: WHOLE_FIT_LEG_FACTOR, power: WHOLE_FIT_LEG_FACTOR };
        }
        return strength;
    };
    let peaks = fit.peak_utilisation();
    let mut strength = Strength::uniform(&transcription.tracked, 1.0);
    for &(joint, _) in &fit.transcription.tracked.skeleton_links {
        // All axes of a skeleton's joint get the factor of the most used one.
        let factor = |peak: &dyn Fn(JointId) -> f64| {
            fit.transcription.tracked.dofs_of(joint).iter().map(|dof| MARGIN * peak(dof)).fold(1.0, f64::max)
        };
        let torque = factor(&|dof| peaks[dof].torque);
        let factors = TorqueAndPower {
            torque: if trusts_fit { torque } else { torque.min(MAX_SYNTHETIC_FACTOR) },
            power: factor(&|dof| peaks[dof].power),
        };
        for dof in transcription.tracked.dofs_of(joint) {
            strength.limit_factors[dof] = factors;
        }
    }
    strength
}
