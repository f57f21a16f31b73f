//! What a simulated motion bears on. It need not be what the motion that it followed does.

use std::ops::Range;

use ballon_core::contact::{BodyContact, Footprint, Plane, Support, Surface};
use ballon_core::environment::{Floor, Obstacle};
use ballon_core::humanoid::{BodySite, Extremity, Humanoid, Side};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::runs;
use ballon_core::motion::geometry::{UP, Vec3, localise};

use super::rollout::Rollout;
use crate::jobs::results::OutputMotion;

/// Seconds. A foot that is off the ground for no longer has only bounced.
const LONGEST_BOUNCE: f64 = 0.04;
/// In m/s for the reference adult. A foot that touches at a greater speed is still landing, or already lifting.
const SKIMMING_SPEED: f64 = 0.5;

/// The footprints in order of landing, and the body contacts. A ragdoll has only body contacts.
pub(super) fn find(reference: &OutputMotion, rollout: &Rollout) -> (Vec<Footprint>, Vec<BodyContact>) {
    let scenario = &reference.plan.scenario;
    let obstacles = scenario.environment.obstacles.iter().map(|obstacle| (*obstacle, true));
    let scene = Scene {
        body: &scenario.body,
        world: &rollout.clip.world(),
        frame_time: rollout.clip.frame_time,
        floor: scenario.environment.floor,
        blocks: obstacles.chain(rollout.supports.iter().map(|solid| (solid.shape, solid.is_given))).collect(),
    };
    let up = rollout.fall.unwrap_or(rollout.feet.len());
    let of_foot =
        |side: Side| scene.footprints(side, rollout.feet[..up].iter().map(|both| both[side.index()]).collect());
    let mut footprints: Vec<Footprint> = Side::BOTH.into_iter().flat_map(of_foot).collect();
    footprints.sort_by_key(|print| print.frames.start);

    let of_site = |site: BodySite| {
        let planned: Vec<&BodyContact> = reference.body_contacts().iter().filter(|own| own.site == site).collect();
        let is_planned = |frame: usize| planned.iter().any(|own| own.frames.contains(&frame));
        let is_standing = |frame: usize| {
            footprints.iter().any(|print| Some(print.limb) == site.extremity() && print.frames.contains(&frame))
        };
        // On the floor and on a step, an upright figure's foot bears through its footprint. Against a wall it cannot.
        let bears = |contact: &BodyContact, frame: usize| {
            let is_on_block = contact.surface != Surface::Floor;
            let is_beyond_footprint = is_on_block && (is_wall(&contact.surface) || !is_standing(frame));
            !site.is_foot() || frame >= up || is_planned(frame) || is_beyond_footprint
        };
        let contacts = scene.body_contacts(site);
        contacts.iter().flat_map(|own| own.parts(|frame| bears(own, frame))).collect::<Vec<BodyContact>>()
    };
    let mut body_contacts: Vec<BodyContact> = BodySite::ALL.into_iter().flat_map(of_site).collect();
    body_contacts.sort_by_key(|contact| (contact.frames.start, contact.site));
    (footprints, body_contacts)
}

struct Scene<'a> {
    body: &'a Humanoid,
    world: &'a [Pose],
    frame_time: f64,
    floor: Floor,
    /// Each with whether the user gave it.
    blocks: Vec<(Obstacle, bool)>,
}

impl Scene<'_> {
    /// The surface that is nearest to `point`, and whether the user gave it. `face` chooses among a block's.
    fn nearest(&self, point: &Vec3, face: fn(&Obstacle, &Vec3) -> Plane) -> (Surface, bool) {
        let blocks = self.blocks.iter().map(|(block, is_given)| (block.distance(point), block, *is_given));
        match blocks.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, block, is_given)) if distance < self.floor.clearance(point) => {
                (Surface::Face(face(block, point)), is_given)
            }
            _ => (Surface::Floor, false),
        }
    }

    /// `touches` has the part of the foot that is on the ground in each frame.
    fn footprints(&self, side: Side, mut touches: Vec<Option<Support>>) -> Vec<Footprint> {
        let sole = &self.body.soles[side.index()];
        for (touch, pose) in touches.iter_mut().zip(self.world) {
            touch.take_if(|support| is_wall(&self.nearest(&support.pivot(sole).position(pose), nearest_face).0));
        }
        for lift in runs(touches.iter().map(Option::is_none)) {
            if lift.start > 0 && lift.end < touches.len() && lift.len() as f64 * self.frame_time <= LONGEST_BOUNCE {
                let before = touches[lift.start - 1];
                touches[lift].fill(before);
            }
        }
        let is_planted = |&frame: &usize| {
            let Some(pivot) = touches[frame].map(|support| support.pivot(sole)) else { return false };
            let step = |to: usize| (pivot.position(&self.world[to]) - pivot.position(&self.world[frame])).norm();
            let neighbours = [frame.wrapping_sub(1), frame + 1].into_iter().filter(|&near| near < self.world.len());
            neighbours.map(step).any(|step| step < SKIMMING_SPEED * self.body.size().sqrt() * self.frame_time)
        };
        let stances = runs(touches.iter().map(Option::is_some)).into_iter();
        let planted = stances.filter_map(|run| Some(run.clone().find(is_planted)?..run.rev().find(is_planted)? + 1));
        planted.map(|frames| self.footprint(side, frames, &touches)).collect()
    }

    fn footprint(&self, side: Side, frames: Range<usize>, touches: &[Option<Support>]) -> Footprint {
        let sole = &self.body.soles[side.index()];
        let mut print = Footprint {
            limb: Extremity::Foot(side),
            supports: touches[frames.clone()].iter().flatten().copied().collect(),
            frames,
            position: Vec3::zeros(),
            yaw: 0.0,
            tilt: self.floor.tilt(),
            free: false,
            is_given: false,
        };
        let (surface, is_given) = self.nearest(&print.measure(sole, self.world).0, |block, _| face(block, UP));
        let ground = surface.plane(&self.floor).unwrap_or(print.plane());
        print.tilt = ground.tilt();
        let (position, yaw) = print.measure(sole, self.world);
        Footprint { position: ground.under(&position), yaw, is_given, ..print }
    }

    fn body_contacts(&self, site: BodySite) -> Vec<BodyContact> {
        let sphere = self.body.contact_sphere(site);
        let mut nearest: Vec<BodyContact> = Vec::new();
        for (frame, pose) in self.world.iter().enumerate() {
            let (surface, is_given) = self.nearest(&sphere.position(pose), nearest_face);
            match nearest.last_mut().filter(|last| last.surface == surface) {
                Some(last) => last.frames.end += 1,
                None => {
                    nearest.push(BodyContact { is_given, ..BodyContact::inferred(site, frame..frame + 1, surface) })
                }
            }
        }
        nearest.iter().flat_map(|contact| contact.touching(self.body, &self.floor, self.world)).collect()
    }
}

/// Whether it is too steep to stand on.
fn is_wall(surface: &Surface) -> bool {
    matches!(surface, Surface::Face(plane) if plane.normal.y <= 0.5)
}

/// The face of `block` toward one of its own axes.
fn face(block: &Obstacle, axis: Vec3) -> Plane {
    let normal = block.frame.rotation * axis;
    Plane { point: block.frame.translation.vector + axis.abs().dot(&block.half_size) * normal, normal }
}

fn nearest_face(block: &Obstacle, point: &Vec3) -> Plane {
    let local = localise(&block.frame, point);
    let axis = (local.abs() - block.half_size).imax();
    face(block, Vec3::ith(axis, local[axis].signum()))
}
