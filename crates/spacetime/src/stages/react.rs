//! Reaction: the whole-body motion after a force that the body did not see coming.
//!
//! All knots before the hit stay as they were. A [pendulum](super::recovery) drafts the rest, with the trunk and the arms
//! [giving way](super::yielding), and the body is solved near that draft with its later footprints free.

use ballon_core::contact::Footprint;
use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::humanoid::{Extremity, Side};
use ballon_core::model::JointId;
use ballon_core::motion::geometry::{UP, Vec3};

use super::recovery::{Pendulum, Recovery, Stance};
use super::yielding::Yielding;
use super::{StageContext, centre_on, path, pose_weights};
use crate::handle_function::HandleFunction;
use crate::kinematics::Kinematics;
use crate::knot::{Knot, KnotFootprint, PerInterval, PerKnot};
use crate::models::TrackedModel;
use crate::path_warp::PathWarp;
use crate::scenario::{Scenario, Shove};
use crate::solution::{StageSolution, StageSolver};
use crate::terms::{
    ContactEffort, CurveKind, Curves, DisplacedMass, GroundReaction, HandleTrack, Handles, JointRange, Past, Term,
};
use crate::transcription::{Transcription, Unknowns};
use crate::weights::{react as weights, reconstruct, refine};
use crate::{HandleKind, Landmark};

/// Metres by which the draft lifts a foot in an added step.
const STEP_HEIGHT: f64 = 0.07;

/// `before` with the body's answer to `shove`, and the scenario of that motion. `context` has the spine's joints.
pub fn react(
    context: &StageContext<'_>,
    fit: &StageSolution,
    before: &StageSolution,
    shove: &Shove,
    solver: &StageSolver<'_>,
) -> (StageSolution, Scenario) {
    let mut scenario = context.scenario.clone();
    scenario.environment.loads.push(shove.load.clone());
    let tracked = TrackedModel { reference: before.transcription.tracked.reference.clone(), ..context.edited.clone() };
    let joints = joints_on(&tracked, before);
    let body_contacts = context.body_contacts(&tracked.model);
    let environment = scenario.environment.retimed(&context.timeline.frames().raw);
    let forces: PerKnot<Vec3> =
        environment.loads.last().into_iter().flat_map(|load| &load.frames).map(|own| own.force).collect();
    let hit = forces.position(|force| *force != Vec3::zeros()).unwrap_or(before.transcription.last_knot());
    let transcribe = |footprints: Vec<KnotFootprint>, steps: PerInterval<f64>, unknowns: Unknowns| {
        Transcription::new(tracked.clone(), footprints, environment.clone(), steps, unknowns)
    };
    let with_forces = Unknowns { forces: true, ..Unknowns::default() };

    // An earlier shove's steps are out of order among the scenario's footprints, and begin and end between its frames.
    let on_knots = |print: &Footprint| {
        let middle = context.timeline.knot((print.frames.start + print.frames.end - 1) / 2);
        let mut solved = before.transcription.footprints.iter();
        match solved.find(|own| own.footprint.limb == print.limb && own.knots.contains(&middle)) {
            Some(own) => KnotFootprint { footprint: print.clone(), ..own.clone() },
            None => context.timeline.on_knots(std::slice::from_ref(print)).remove(0),
        }
    };
    let unshoved = transcribe(scenario.footprints.iter().map(on_knots).collect(), before.steps(), with_forces)
        .with_body_contacts(body_contacts.clone());
    let poses: PerKnot<Kinematics> = joints.iter_enumerated().map(|(knot, q)| tracked.pose(knot, q)).collect();
    let tensions = scenario.muscles.iter().map(|own| own.tension[shove.frames.start].ln());
    let tension = (tensions.sum::<f64>() / scenario.muscles.len().max(1) as f64).exp();
    let pendulum = Pendulum {
        transcription: &unshoved,
        poses: &poses,
        size: scenario.body.size(),
        tension,
        may_hurry: !scenario.is_timing_fixed,
    };
    let Recovery { mut stances, offsets, pushes, steps, is_complete } = pendulum.recover(&forces, hit);
    for Stance { stance, offset, .. } in &mut stances {
        stance.footprint.position.y += environment.floor.incline.dot(offset);
        stance.footprint.free = *offset != Vec3::zeros();
    }

    let mut order: Vec<&Stance> = stances.iter().collect();
    order.sort_by_key(|own| own.stance.knots.start);
    let footprints: Vec<KnotFootprint> = order.iter().map(|own| own.stance.clone()).collect();
    let unmoved =
        |own: &&Stance| KnotFootprint { footprint: scenario.footprints[own.source].clone(), ..own.stance.clone() };
    let unmoved: Vec<KnotFootprint> = order.iter().map(unmoved).collect();
    let warp = PathWarp::new(&unmoved, &footprints, &steps);
    let draft = Draft { context, poses: &poses, stances: &stances, offsets: &offsets, warp: &warp };
    let mut given_way = joints.clone();
    let yielding = Yielding { body: &scenario.body, transcription: &unshoved, poses: &poses, tension };
    yielding.bend_spine(&mut given_way, shove.load.joint, &forces);
    let accelerations = pushes.iter().zip(&forces).map(|(push, force)| push + force / unshoved.model().mass);
    yielding.swing_arms(&mut given_way, &accelerations.collect());
    let guide = draft.solve(transcribe(footprints.clone(), steps.clone(), Unknowns::default()), given_way, solver);
    let past: PerKnot<Vec<f64>> = joints.iter().take(hit.index() + 1).cloned().collect();
    let guide: PerKnot<Vec<f64>> = past.iter().cloned().chain(guide.into_iter().skip(past.len())).collect();

    let transcription = transcribe(footprints, steps, with_forces).with_body_contacts(body_contacts);
    let weight = transcription.model().weight();
    let reaction = |(knot, force): (Knot, Vec3)| force + pushes[knot] / EARTH_GRAVITY - forces[knot].y / weight * UP;
    let reactions: PerKnot<Vec3> = before.ground_reactions().into_iter_enumerated().map(reaction).collect();
    let start = transcription.start(&guide, |knot| reactions[knot]);
    let mut terms = terms(context, &transcription, fit, &unmoved, guide, reactions);
    terms.extend(context.collision_constraints(&transcription, &poses, &transcription.poses(&start), 0.0));
    terms.push(Box::new(Past { joints: past.clone() }));
    let mut motion = solver.solve(transcription, &terms, start);
    for (knot, q) in past.iter_enumerated() {
        motion.x[motion.transcription.layout.joint_range(knot)].copy_from_slice(q);
    }
    scenario.ends_off_balance = !is_complete;
    record_steps(context, &mut scenario, &stances, &motion);
    (motion, scenario)
}

/// The joint coordinates of `motion` on `tracked`, which has its links and at least its joints.
fn joints_on(tracked: &TrackedModel, motion: &StageSolution) -> PerKnot<Vec<f64>> {
    let links = motion.transcription.model().links.iter().zip(&tracked.model.links);
    let pairs: Vec<(JointId, JointId)> = links.flat_map(|(from, to)| from.joints.iter().zip(to.joints)).collect();
    let convert = |own: Vec<f64>| {
        let mut q = vec![0.0; tracked.model.joints.len()];
        pairs.iter().for_each(|(from, to)| q[to.index()] = own[from.index()]);
        q
    };
    motion.joints().into_iter().map(convert).collect()
}

/// The unshoved `poses`, moved as the recovery says.
struct Draft<'a> {
    context: &'a StageContext<'a>,
    poses: &'a PerKnot<Kinematics>,
    stances: &'a [Stance],
    offsets: &'a PerKnot<Vec3>,
    warp: &'a PathWarp,
}

impl Draft<'_> {
    /// The poses nearest to `joints` that have the draft's feet and centre of mass.
    fn solve(
        &self,
        transcription: Transcription,
        mut joints: PerKnot<Vec<f64>>,
        solver: &StageSolver<'_>,
    ) -> PerKnot<Vec<f64>> {
        /// A draft need not converge.
        const ITERATIONS: u64 = 8;
        let (tracked, model) = (&transcription.tracked, transcription.model());
        let centres: PerKnot<Vec3> =
            transcription.knots().map(|knot| self.centre_of_mass(&transcription, knot)).collect();
        joints.iter_mut_enumerated().for_each(|(knot, q)| centre_on(tracked, knot, q, &centres[knot]));
        let function = |at: Landmark| HandleFunction::new(model, HandleKind::Point(at));
        let mut tracks = vec![HandleTrack {
            function: function(Landmark::CentreOfMass),
            weight: weights::DRAFT_PATH,
            targets: centres,
        }];
        for side in Side::BOTH {
            for (function, weight) in [
                (function(Landmark::Heel(side)), weights::DRAFT_PATH),
                (function(Landmark::Ball(side)), reconstruct::HANDLE),
            ] {
                let target = |(knot, pose): (Knot, &Kinematics)| {
                    self.warp.of(Some(side), knot).apply(&function.value(pose)) + self.lift(side, knot) * UP
                };
                tracks.push(HandleTrack {
                    targets: self.poses.iter_enumerated().map(target).collect(),
                    function,
                    weight,
                });
            }
        }
        let start = transcription.start(&joints, |_| Vec3::zeros());
        let mut stiff = pose_weights(model, reconstruct::POSE);
        stiff[3..6].fill(weights::DRAFT_TRUNK);
        let spine = self.context.scenario.body.rig.spine[1..].iter().flat_map(|&joint| tracked.dofs_of(joint));
        spine.for_each(|dof| stiff[dof.index()] = weights::DRAFT_TRUNK);
        let terms: [Box<dyn Term>; _] = [
            Box::new(Handles { tracks }),
            Box::new(Curves::near(CurveKind::Joints, joints, stiff)),
            Box::new(JointRange),
        ];
        let quiet = StageSolver { max_iterations: ITERATIONS, warm: None, ..*solver };
        quiet.solve(transcription, &terms, start).joints()
    }

    /// It sinks as a leg does that reaches the further foot: by `d² / 2L`.
    fn centre_of_mass(&self, transcription: &Transcription, knot: Knot) -> Vec3 {
        let (centre, offset) = (self.poses[knot].centre_of_mass, self.offsets[knot]);
        let reach = |side: Side| (self.warp.of(Some(side), knot).apply(&centre) - centre - offset).norm_squared();
        let sink = Side::BOTH.map(reach).iter().sum::<f64>() / 2.0 / self.context.scenario.body.stature;
        centre + offset + (transcription.environment.floor.incline.dot(&offset) - sink.min(0.2)) * UP
    }

    fn lift(&self, side: Side, knot: Knot) -> f64 {
        let own = self.stances.iter().filter(|own| own.stance.footprint.limb == Extremity::Foot(side));
        let step = own.filter_map(|own| own.step.as_ref()).find(|step| step.contains(&knot));
        step.map_or(0.0, |step| {
            let share =
                (knot.index() + 1 - step.start.index()) as f64 / (step.end.index() + 1 - step.start.index()) as f64;
            STEP_HEIGHT * self.context.scenario.body.size() * (std::f64::consts::PI * share).sin().powi(2)
        })
    }
}

/// `unmoved` are the transcription's footprints where they were without the shove.
fn terms(
    context: &StageContext<'_>,
    transcription: &Transcription,
    fit: &StageSolution,
    unmoved: &[KnotFootprint],
    guide: PerKnot<Vec<f64>>,
    reactions: PerKnot<Vec3>,
) -> Vec<Box<dyn Term>> {
    let (tracked, model) = (&transcription.tracked, transcription.model());
    let poses: PerKnot<Kinematics> = guide.iter_enumerated().map(|(knot, q)| tracked.pose(knot, q)).collect();
    let mut terms = context.physics_constraints(transcription, unmoved, context.foot_placement(tracked), Some(fit));
    if !context.scenario.looks.is_empty() {
        terms.push(Box::new(context.head(tracked, &poses)));
    }
    terms.extend(context.edit_terms(transcription, &poses, [0.0; 2]));
    terms.extend(context.body_contact_terms(transcription, &poses));
    let centre_of_mass = HandleFunction::new(model, HandleKind::Point(Landmark::CentreOfMass));
    terms.extend::<[Box<dyn Term>; _]>([
        Box::new(context.key_poses(tracked)),
        Box::new(context.pins(tracked, |_, _, _, asked, blend| (blend == 1.0).then_some(asked))),
        Box::new(context.arms_apart(transcription, &poses)),
        Box::new(Handles {
            tracks: vec![HandleTrack { function: centre_of_mass, weight: weights::PATH, targets: path(&poses) }],
        }),
        Box::new(DisplacedMass::new(model, poses, refine::DISPLACED_MASS).ignoring_travel()),
        Box::new(Curves::smooth(
            CurveKind::Joints,
            Some(guide.clone()),
            pose_weights(model, refine::USUAL.joint_acceleration),
        )),
        Box::new(Curves::near(CurveKind::Joints, guide, pose_weights(model, weights::POSE))),
        Box::new(GroundReaction { reference: reactions, weight: weights::FORCE_RATE }),
        Box::new(ContactEffort { reference: None }),
    ]);
    terms
}

/// Writes `stances` into the scenario's footprints, each where `motion` has put it.
fn record_steps(context: &StageContext<'_>, scenario: &mut Scenario, stances: &[Stance], motion: &StageSolution) {
    let transcription = &motion.transcription;
    let known = scenario.footprints.clone();
    scenario.footprints.clear();
    for Stance { stance, source, step, .. } in stances {
        let (was, knots) = (&known[*source], &stance.knots);
        let start = if step.is_some() { context.frame(knots.start) } else { was.frames.start };
        let is_cut = knots.end <= context.timeline.knot(was.frames.end - 1);
        let frames = start..if is_cut { context.frame(knots.end - 1) + 1 } else { was.frames.end };
        let support = |frame: usize| {
            let knot = context.timeline.knot(frame).clamp(knots.start, knots.end - 1);
            stance.supports[knot.index() - knots.start.index()]
        };
        let contact = transcription.active_contacts(knots.start).iter().find(|own| own.sole == was.limb.index());
        let position =
            contact.map_or(was.position, |own| transcription.origin(own, &transcription.pose(&motion.x, knots.start)));
        scenario.footprints.push(Footprint {
            supports: frames.clone().map(support).collect(),
            frames,
            position,
            free: false,
            ..was.clone()
        });
        scenario.added_steps.extend(step.iter().map(|step| (was.limb.side(), context.frame(step.start)..start)));
    }
}
