//! A written motion as the simulator takes it.

use ballon_analysis::SupportSolid;
use ballon_core::environment::Obstacle;
use ballon_simulation::{Motion, MuscleFactors, Simulation};

use crate::jobs::results::OutputMotion;

/// The steps, seats and walls that `motion` bears on.
pub(super) fn supports(motion: &OutputMotion) -> Vec<SupportSolid> {
    let mut solids = motion.measure(&motion.clip).solids();
    solids.retain(|solid| solid.surface.plane(&motion.plan.scenario.environment.floor).is_some());
    solids
}

/// A figure in the first frame of `motion`, among its `supports`.
pub(super) fn figure(motion: &OutputMotion, supports: &[SupportSolid]) -> Simulation {
    let OutputMotion { plan, playback, clip, .. } = motion;
    let mut muscles = vec![MuscleFactors::default(); clip.skeleton.joints.len()];
    for own in &plan.scenario.muscles {
        let at = |frame: &f64| own.tension[(frame.round() as usize).min(own.tension.len() - 1)];
        let tension = playback.source_frames.iter().map(at).collect();
        muscles[own.joint] =
            MuscleFactors { stiffness: own.stiffness, damping: own.damping, strength: own.strength, tension };
    }
    Simulation::new(&Motion {
        body: &plan.scenario.body,
        // The chains swing on the simulated body, so they must not have swung already.
        clip: &motion.unswung_clip(),
        footprints: motion.footprints(),
        body_contacts: motion.body_contacts(),
        environment: &motion.environment(),
        supports: &supports.iter().map(|solid| solid.shape).collect::<Vec<Obstacle>>(),
        muscles: &muscles,
        period_turn: motion.period_turn(),
    })
}
