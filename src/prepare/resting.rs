//! Obstacles as supports: which contacts bear on one, and where.

use std::ops::Range;

use ballon_core::capture::Capture;
use ballon_core::contact::{BodyContact, FLESH, Plane, Surface};
use ballon_core::environment::Obstacle;
use ballon_core::error::{Place, Result};
use ballon_core::humanoid::{BodySite, Extremity};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::{greatest, median_point, runs};
use ballon_core::motion::geometry::{UP, Vec3, localise, place};
use ballon_spacetime::Scenario;

use super::SolvedPart;
use crate::problem::{Contact, ContactSurface, Located, Problem};

// Metres for the reference adult.
/// A support this near to an obstacle is on it.
const NEAR: f64 = 0.05;
/// The same for one that an edit has moved.
const ON_FACE: f64 = 0.01;
/// A part that is no deeper than this under an obstacle's top rests on the top, however near a side is.
const DEEPEST_UNDER_TOP: f64 = 0.2;
/// A raised foot that is further above an obstacle stands on a step of its own.
const HIGHEST_STEP_OVER: f64 = 0.3;
/// A part bears at least this far inside the edge of a face.
const EDGE: f64 = 0.04;
/// A site this near to a surface is one of those that bear on it.
const BEARING_GAP: f64 = 0.03;
/// An edit that moves a support less has left it alone.
const LEAST_MOVE: f64 = 1e-3;

/// Moves onto an obstacle each contact that the user has put on one, and each support that one is under or through. A support that
/// an edit has moved stays there. `world` is the smoothed capture.
pub(super) fn rest_on_obstacles(
    scenario: &mut Scenario,
    problem: &Problem,
    part: &SolvedPart,
    world: &[Pose],
) -> Result<()> {
    if scenario.environment.obstacles.is_empty() {
        return Ok(());
    }
    let capture = part.capture.as_ref();
    let placer = Placer { problem, part, capture, world, size: scenario.body.size() };
    for index in 0..capture.footprints.len() {
        placer.rest_footprint(scenario, index)?;
    }
    let contacts = &capture.body_contacts;
    for (index, contact) in contacts.iter().enumerate().filter(|(_, contact)| contact.surface.point().is_some()) {
        let sharing: Vec<usize> =
            (0..contacts.len()).filter(|&other| contacts[other].surface == contact.surface).collect();
        if sharing[0] == index {
            placer.rest_contacts(scenario, &sharing)?;
        }
    }
    Ok(())
}

/// Refuses a contact on an obstacle when the edits make none.
pub(super) fn require_obstacle(scenario: &Scenario, problem: &Problem) -> Result<()> {
    match problem.contacts.iter().find(|contact| contact.value.on == Some(ContactSurface::Obstacle)) {
        Some(contact) if scenario.environment.obstacles.is_empty() => Err(contact
            .place
            .error("this contact is on an obstacle, and there is none", "add an `obstacle` edit, or remove `on`")),
        _ => Ok(()),
    }
}

struct Placer<'a> {
    problem: &'a Problem,
    part: &'a SolvedPart,
    capture: &'a Capture,
    world: &'a [Pose],
    size: f64,
}

impl Placer<'_> {
    /// The user's last word on `site` in the middle of `frames`.
    fn given(&self, site: BodySite, frames: &Range<usize>) -> Option<&Located<Contact>> {
        let middle = ((frames.start + frames.end) / 2).min(self.part.range.len() - 1);
        let middle = self.part.frames.number(&(middle..middle + 1));
        let is_about =
            |given: &&Located<Contact>| given.value.frames.contains(middle) && given.value.limb.sites().contains(&site);
        self.problem.contacts.iter().rfind(is_about)
    }

    /// The median place of a site's centre in the capture.
    fn centre(&self, site: BodySite, frames: &Range<usize>) -> Vec3 {
        let sphere = self.capture.body.contact_sphere(site);
        median_point(self.world[frames.clone()].iter().map(|pose| sphere.position(pose)))
    }

    /// How far edits other than the curve and the slope have moved a point that `was` in one place and `is` in another.
    fn edited(&self, scenario: &Scenario, was: &Vec3, is: &Vec3) -> Vec3 {
        let bent = place(&self.capture.stage.bend(scenario.curvature, was).1, was);
        is - scenario.environment.floor.rise(is) * UP - bent
    }

    /// The face on which a sphere at `centre` rests, through the point that it touches. `chest` is the height of the chest above it.
    fn face(&self, obstacle: &Obstacle, centre: &Vec3, chest: f64) -> Plane {
        let (local, half) = (localise(&obstacle.frame, centre), obstacle.half_size);
        let beyond = local.abs() - half;
        let depth = half.y - local.y;
        let is_under_top = is_over(obstacle, centre) && depth < chest.max(DEEPEST_UNDER_TOP * self.size);
        let axis = if depth < 0.0 || is_under_top {
            1
        } else if beyond.x > beyond.z {
            0
        } else {
            2
        };
        let outward = if axis == 1 { 1.0 } else { local[axis].signum() };
        let inner = half.map(|half| (half - EDGE * self.size).max(0.0));
        let mut point = local.sup(&-inner).inf(&inner);
        point[axis] = outward * half[axis];
        Plane { point: place(&obstacle.frame, &point), normal: obstacle.frame.rotation * Vec3::ith(axis, outward) }
    }

    fn rest_footprint(&self, scenario: &mut Scenario, index: usize) -> Result<()> {
        let (was, is) = (&self.capture.footprints[index], &scenario.footprints[index]);
        let site = match was.limb {
            Extremity::Foot(side) => BodySite::Ball(side),
            Extremity::Hand(side) => BodySite::Hand(side),
        };
        let given = self.given(site, &was.frames);
        let on = given.and_then(|given| given.value.on);
        let edited = self.edited(scenario, &was.position, &is.position);
        let is_edited = edited.norm() > LEAST_MOVE;
        let near = NEAR * self.size;
        let is_on = |obstacle: &Obstacle| match on {
            Some(on) => on == ContactSurface::Obstacle,
            None if is_edited => {
                is_over(obstacle, &is.position) && obstacle.distance(&is.position).abs() < ON_FACE * self.size
            }
            None if was.limb.is_hand() && was.is_given => {
                is_over(obstacle, &is.position) || obstacle.distance(&is.position) < near
            }
            None => {
                was.position.y > self.capture.floor
                    && is_over(obstacle, &is.position)
                    && obstacle.distance(&is.position) < HIGHEST_STEP_OVER * self.size
            }
        };
        let Some((number, obstacle)) = nearest(scenario, &is.position, is_on) else { return Ok(()) };

        let chest = self.centre(BodySite::Chest, &was.frames).y - was.position.y;
        // A sole stands only on a top.
        let probe =
            if was.limb.is_hand() { is.position + near * UP } else { is.position + 2.0 * obstacle.half_size.y * UP };
        let face = self.face(&obstacle, &probe, chest);
        if let Some(given) = given.filter(|_| on.is_some()) {
            refuse_lifted(&given.place, &edited, &face)?;
        }
        // A handprint holds the wrist, which stays far enough from the face for the fingers.
        let (pivot, sphere) = (&self.capture.body.sole(was.limb).ball, self.capture.body.contact_sphere(site));
        let depth = |pose: &Pose| {
            let height = pivot.flat.y + face.normal.dot(&(sphere.position(pose) - pivot.position(pose)));
            sphere.radius - FLESH * self.size / 2.0 - height
        };
        let lift =
            if was.limb.is_hand() { greatest(self.world[was.frames.clone()].iter().map(depth)).max(0.0) } else { 0.0 };
        let print = &mut scenario.footprints[index];
        print.position = face.point + lift * face.normal;
        print.tilt = face.tilt();
        print.free = false;
        print.is_given = true;
        scenario.resting.extend(site.parts().into_iter().map(|part| (number, part)));
        Ok(())
    }

    /// `sharing` are the body contacts on one face or grip.
    fn rest_contacts(&self, scenario: &mut Scenario, sharing: &[usize]) -> Result<()> {
        let Capture { body, body_contacts: captured, .. } = self.capture;
        let motion = scenario.support_motions[sharing[0]];
        let centre = |index: usize| place(&motion, &self.centre(captured[index].site, &captured[index].frames));
        let radius = |index: usize| body.contact_sphere(captured[index].site).radius;
        let surface = scenario.body_contacts[sharing[0]].surface;
        let plane = surface.plane(&scenario.environment.floor);
        let gap = |index: usize| plane.map_or(0.0, |plane| (plane.height(&centre(index)) - radius(index)).abs());
        let (Some(was), Some(point)) = (captured[sharing[0]].surface.point(), surface.point()) else { return Ok(()) };
        let Some(&first) = sharing.iter().min_by(|a, b| gap(**a).total_cmp(&gap(**b))).filter(|_| !surface.moves())
        else {
            return Ok(());
        };

        let BodyContact { site, frames, .. } = &captured[first];
        let given = self.given(*site, frames);
        let is_asked = given.is_some_and(|given| given.value.on == Some(ContactSurface::Obstacle));
        let edited = self.edited(scenario, &was, &point);
        let is_ledge = plane.is_some_and(|plane| plane.normal.y > 0.5);
        let is_on = |obstacle: &Obstacle| {
            if edited.norm() > LEAST_MOVE {
                return is_asked || obstacle.distance(&point).abs() < ON_FACE * self.size;
            }
            let is_near = obstacle.distance(&centre(first)) < radius(first) + NEAR * self.size;
            is_asked || is_near || (is_ledge && is_over(obstacle, &point))
        };
        let Some((number, obstacle)) = nearest(scenario, &centre(first), is_on) else { return Ok(()) };
        let chest = self.centre(BodySite::Chest, frames).y - self.centre(*site, frames).y;
        let face = self.face(&obstacle, &centre(first), chest);
        if let Some(given) = given.filter(|_| is_asked) {
            refuse_lifted(&given.place, &edited, &face)?;
        }

        // Of the sites that bore and are over the face, the one that reaches furthest toward it touches.
        let along = face.point - face.under(&centre(first));
        let is_on_face = |centre: &Vec3| obstacle.distance(&face.under(&(centre + along))) < EDGE * self.size;
        let height = |index: usize| face.height(&centre(index)) - radius(index);
        let bearing =
            sharing.iter().copied().filter(|&index| gap(index) < BEARING_GAP * self.size && is_on_face(&centre(index)));
        let touching = bearing.min_by(|a, b| height(*a).total_cmp(&height(*b))).unwrap_or(first);
        let shift = along - height(touching) * face.normal;
        let rest = centre(touching) + shift;
        let grips = plane.is_none() && given.is_none_or(|given| given.value.grips());
        let surface =
            if grips { Surface::Grip(rest) } else { Surface::Face(Plane { point: face.under(&rest), ..face }) };

        let is_required = sharing.iter().any(|&index| captured[index].is_required);
        let sticks = sharing.iter().any(|&index| !captured[index].may_slide);
        for &index in sharing {
            let BodyContact { site, frames, .. } = &captured[index];
            let sphere = body.contact_sphere(*site);
            // A site bears only while it is over the face.
            let is_over_face = |frame: usize| is_on_face(&place(&motion, &sphere.position(&self.world[frame])));
            let over =
                runs(frames.clone().map(is_over_face)).into_iter().max_by_key(ExactSizeIterator::len).unwrap_or(0..0);
            let touches = *site == captured[touching].site;
            let frames =
                if touches && sticks { frames.clone() } else { frames.start + over.start..frames.start + over.end };
            scenario.move_support(index, &shift.into());
            scenario.resting.extend(site.parts().into_iter().map(|part| (number, part)));
            scenario.body_contacts[index] = BodyContact {
                site: *site,
                frames,
                surface,
                is_given: true,
                is_required: is_required && touches,
                may_slide: !(sticks && touches),
            };
        }
        Ok(())
    }
}

/// Whether `point` is in `obstacle`, or straight above or below it.
fn is_over(obstacle: &Obstacle, point: &Vec3) -> bool {
    let beyond = localise(&obstacle.frame, point).abs() - obstacle.half_size;
    beyond.x <= 0.0 && beyond.z <= 0.0
}

/// The nearest to `point` of the obstacles that are `wanted`, with its index.
fn nearest(scenario: &Scenario, point: &Vec3, wanted: impl Fn(&Obstacle) -> bool) -> Option<(usize, Obstacle)> {
    let obstacles = scenario.environment.obstacles.iter().copied().enumerate().filter(|(_, obstacle)| wanted(obstacle));
    obstacles.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)))
}

/// Refuses a contact on an obstacle's `face` that an edit has `moved` off it.
fn refuse_lifted(contact: &Place, moved: &Vec3, face: &Plane) -> Result<()> {
    if face.normal.dot(moved).abs() < LEAST_MOVE {
        return Ok(());
    }
    Err(contact.error(
        "this contact is on an obstacle, but an edit moves it off",
        "change the obstacle instead, or remove `on`",
    ))
}
