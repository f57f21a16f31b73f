//! Which simplified character can carry the edits.

use ballon_core::capture::Capture;
use ballon_core::error::Result;
use ballon_spacetime::{Scenario, SimplifiedModel, models};

use crate::problem::{HandleRequest, Problem};

/// The hopper has one leg for both, so it needs the feet to land in pairs, and the edits to treat them alike.
pub(super) fn choose(scenario: &Scenario, problem: &Problem, capture: &Capture) -> Result<SimplifiedModel> {
    let in_a_leg =
        |joint: usize| scenario.body.rig.legs.iter().any(|leg| capture.clip.skeleton.descends(joint, leg.root));
    let mut held_joints =
        scenario.joint_locks.iter().map(|lock| lock.joint).chain(scenario.pins.iter().map(|pin| pin.joint));
    let one_sided = problem.edits.iter().any(|edit| edit.traits().singles_out_a_leg) || held_joints.any(in_a_leg);
    let moved_together = |pair: &[usize; 2]| {
        let [was, is] = [&capture.footprints, &scenario.footprints]
            .map(|all| all[pair[0]].placement().inv_mul(&all[pair[1]].placement()));
        (was.to_homogeneous() - is.to_homogeneous()).amax() < 0.01
            && pair.iter().all(|&index| !scenario.footprints[index].free)
    };
    let obstacle = match models::pairs(&capture.footprints) {
        None => Some("the feet do not always land together"),
        Some(pairs) if one_sided || !pairs.iter().all(moved_together) => Some("the edits let the two legs differ"),
        Some(_) => None,
    };
    let jumps = !capture.flights().is_empty();
    let needs_knees = !scenario.environment.obstacles.is_empty()
        || HandleRequest::resolve(SimplifiedModel::Hopper, &problem.handles).is_err();
    match (&problem.model, obstacle) {
        (Some(model), Some(obstacle)) if model.value == SimplifiedModel::Hopper => Err(model.place.error(
            format!("the hopper has one leg for both, and {obstacle}"),
            "use `model = \"biped\"`, or crop `frames` to the two-footed jump",
        )),
        (Some(model), _) => Ok(model.value),
        (None, None) if jumps && !needs_knees => Ok(SimplifiedModel::Hopper),
        (None, _) => Ok(SimplifiedModel::Biped),
    }
}
