//! A problem's edits resolved on the part of the clip that is solved.

use std::cell::Cell;

use ballon_core::capture::Capture;
use ballon_core::contact::{Footprint, Surface};
use ballon_core::environment::{EARTH_GRAVITY, Environment};
use ballon_core::error::Result;
use ballon_core::motion::geometry::{Transform, UP, Vec3, level, place};
use ballon_spacetime::Scenario;

use super::resting::{require_obstacle, rest_on_obstacles};
use super::{SolvedPart, simplified_model};
use crate::edits::{EditContext, ResolvedEdit, Role};
use crate::problem::{HandleRequest, Problem, RootMotion, Timing};

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub scenario: Scenario,
    /// One for each of the problem's edits.
    pub edits: Vec<ResolvedEdit>,
}

impl Plan {
    pub fn new(problem: &Problem, part: &SolvedPart) -> Result<Self> {
        let plan = Self::partial(problem, part, |_| 1.0)?;
        require_obstacle(&plan.scenario, problem)?;
        Ok(plan)
    }

    /// With each edit taken only `share(index)` of the way from the capture to what it asks.
    pub fn partial(problem: &Problem, part: &SolvedPart, share: impl Fn(usize) -> f64) -> Result<Self> {
        let capture = part.capture.as_ref();
        // With nothing to change, there is no reason to retime.
        let has_change = problem.edits.iter().any(|placed| placed.edit.changes_the_plan());
        let mut scenario = Scenario::unedited(capture, problem.timing == Timing::Free && has_change);
        scenario.is_edited = has_change;
        scenario.is_timing_fixed = problem.timing != Timing::Free;
        let gravity = problem.edits.iter().find_map(|placed| placed.edit.gravity()).unwrap_or(EARTH_GRAVITY);
        let world = if problem.edits.is_empty() { Vec::new() } else { capture.smooth.world() };
        let mut edits = Vec::new();
        for (index, placed) in problem.edits.iter().enumerate() {
            if part.section.is_some() && placed.traits().frames.is_some_and(|own| !own.overlaps(part.frames.all)) {
                edits.push(ResolvedEdit { name: placed.origin.name, frames: 0..0, goal: None });
                continue;
            }
            let mut frames = part.frames.within(placed.traits().frames, &placed.origin.place)?;
            if let Some(&transition) = part.transitions.get(&index) {
                frames = part.frames.within(Some(transition), &placed.origin.place).unwrap_or(frames);
            }
            // A loop's capture runs on a little past its last frame.
            if frames.end == part.range.len() {
                frames.end = capture.clip.frames();
            }
            let context = EditContext {
                origin: &placed.origin,
                used: &part.frames,
                borrowed_pose: part.borrowed_poses.get(&index),
                capture,
                world: &world,
                frames,
                gravity,
                share: share(index),
                selects_nothing: Cell::new(false),
            };
            let goal = match (context.share > 0.0).then(|| placed.edit.resolve(&context, &mut scenario)).transpose() {
                Err(_) if part.section.is_some() && context.selects_nothing.get() => None,
                resolved => resolved?,
            };
            edits.push(ResolvedEdit { name: placed.origin.name, frames: context.frames, goal });
        }
        check_turning_loop(&scenario, capture, problem)?;
        repeat_twins(&mut scenario, capture);
        join_tail(&mut scenario, capture, problem)?;
        lay_on_floor(&mut scenario);
        rest_on_obstacles(&mut scenario, problem, part, &world)?;
        scenario.neighbours = part.section.clone().unwrap_or_default().neighbours;
        scenario.neighbours.place(&mut scenario.footprints);
        scenario.simplified_model = simplified_model::choose(&scenario, problem, capture)?;
        scenario.handles = HandleRequest::resolve(scenario.simplified_model, &problem.handles)?;
        Ok(Self { scenario, edits })
    }
}

/// Refuses a loop that turns, if its next period would not be like its first.
fn check_turning_loop(scenario: &Scenario, capture: &Capture, problem: &Problem) -> Result<()> {
    let Environment { floor, loads, .. } = &scenario.environment;
    let is_in_place = match problem.root_motion {
        RootMotion::Source => capture.travel != Vec3::zeros(),
        wanted => wanted == RootMotion::InPlace,
    };
    let (fault, remedy) = if scenario.period_turn(capture) == 0.0 {
        return Ok(());
    } else if floor.incline != Vec3::zeros() {
        ("would meet the slope from another side in each cycle", "keep the `curve` or the `slope`")
    } else if loads.iter().flat_map(|load| &load.frames).any(|sample| level(&sample.force) != Vec3::zeros()) {
        ("would meet the force from another side in each cycle", "keep the `curve` or the `force`")
    } else if is_in_place {
        ("cannot stay in place", "set `root_motion` to \"bone\" or \"travel\"")
    } else {
        return Ok(());
    };
    let cycle = problem.edits.iter().find(|placed| placed.has_role(Role::ChoosesCycle));
    let place = cycle.map_or(&problem.clip.place, |placed| &placed.origin.place);
    Err(place.error(format!("a loop that turns {fault}"), remedy))
}

/// Places each repeated footprint of a loop one period after the footprint that it repeats.
fn repeat_twins(scenario: &mut Scenario, capture: &Capture) {
    let Some(cycle) = capture.seams.cycle() else { return };
    let (turn, motion) = match scenario.curvature {
        0.0 => (0.0, Transform::from(scenario.stride_scale * cycle.travel)),
        _ => scenario.period_motion(capture, cycle),
    };
    for &[first, second] in &cycle.twins {
        let Footprint { position, yaw, free, .. } = scenario.footprints[first];
        let twin = &mut scenario.footprints[second];
        twin.position = place(&motion, &position);
        twin.yaw = yaw + turn;
        twin.free = free;
    }
}

/// Fixes the footprints that are down as a window closes, and checks that the kept frames can follow them all.
fn join_tail(scenario: &mut Scenario, capture: &Capture, problem: &Problem) -> Result<()> {
    if !capture.seams.kept()[1] {
        return Ok(());
    }
    let tail = scenario.tail(capture).to_homogeneous();
    let mut is_torn = false;
    for (was, is) in capture.footprints.iter().zip(&mut scenario.footprints) {
        if was.frames.end == capture.clip.frames() {
            is.free = false;
            is_torn |=
                !(tail * was.placement().to_homogeneous()).relative_eq(&is.placement().to_homogeneous(), 1e-3, 0.0);
        }
    }
    match problem.edits.iter().rfind(|placed| placed.traits().moves_footprints) {
        Some(placed) if is_torn => Err(placed.origin.place.error(
            "the feet that are down at the window's end are not moved alike, so the later frames cannot follow both",
            "end the `window` later, or move both footprints together",
        )),
        _ => Ok(()),
    }
}

/// Lifts everything that stands on the floor by its slope. This comes last, as the edits place things on the level.
fn lay_on_floor(scenario: &mut Scenario) {
    let floor = scenario.environment.floor;
    for footprint in &mut scenario.footprints {
        footprint.position.y += floor.rise(&footprint.position);
        footprint.tilt = floor.tilt();
    }
    for index in 0..scenario.body_contacts.len() {
        let surface = scenario.body_contacts[index].surface;
        let Some(point) = surface.point() else { continue };
        // A board rolls on the floor, and so tilts with it. Like an obstacle, any other support stays level.
        let motion = if matches!(surface, Surface::Board(_)) {
            floor.tilting()
        } else {
            Transform::from(floor.rise(&point) * UP)
        };
        scenario.move_support(index, &motion);
    }
    for obstacle in &mut scenario.environment.obstacles {
        obstacle.frame.translation.y += floor.rise(&obstacle.frame.translation.vector);
    }
}
