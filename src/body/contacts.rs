//! Which spells of stillness are contacts.
//!
//! Height alone fails on stairs, and speed alone takes a foot held in the air for a contact. So a stance is a spell
//! of stillness that is either on the floor or carries the body when nothing else does.

use std::ops::Range;

use super::footprint::{Extremity, Footprint, flights};
use super::track::{Correction, Track};
use super::{Body, Side, Surroundings};
use crate::motion::Pose;
use crate::motion::filter::{blur, speeds};
use crate::motion::geometry::{Vec3, level, place};

// Metres and seconds, for the reference adult.
/// A footprint this near to the floor's height is on it.
const FLOOR_NOISE: f64 = 0.04;
/// Above this height, stillness alone is no proof of contact.
const RAISED: f64 = 0.07;
const SHORTEST_PROOF: f64 = 0.15;
/// Captured hands stop this far short of the floor that they stand on.
const HIGHEST_PALM: f64 = 0.2;

/// A body that stays up for longer has not been stopped in the air by mistake: it stands on something.
const LONGEST_HANG: f64 = 1.0;
/// An inertial suit's floor drifts up by as much as this.
const MOST_DRIFT: f64 = 0.3;

/// Every footprint of a clip that moves in `surroundings`, in order of landing.
pub(super) fn infer(
    body: &Body,
    world: &[Pose],
    frame_time: f64,
    surroundings: &Surroundings,
    corrections: &[Correction],
) -> Vec<Footprint> {
    let floor = &surroundings.floor;
    let falling = falling(body, world, frame_time, surroundings);
    let pace = surroundings.pace(body.mass, world.len());
    let mut footprints =
        on_level(body, &floor.levelled(world), frame_time, floor.origin.y, &falling, pace, corrections);
    if floor.incline != Vec3::zeros() {
        for footprint in &mut footprints {
            footprint.position = place(&floor.tilting(), &footprint.position);
            footprint.tilt = floor.tilt();
        }
    }
    footprints
}

/// [`infer`] over a level floor at the height `floor`, given the frames in which the body is `falling`.
fn on_level(
    body: &Body,
    world: &[Pose],
    frame_time: f64,
    floor: f64,
    falling: &[bool],
    pace: f64,
    corrections: &[Correction],
) -> Vec<Footprint> {
    let centre: Vec<Vec3> = world.iter().map(|pose| body.mass_centre(pose)).collect();
    let travel = speeds(&centre.iter().map(level).collect::<Vec<_>>(), frame_time);
    let track = |limb: Extremity| Track::new(body, limb, world, frame_time);
    let feet = Side::BOTH.map(|side| track(Extremity::Foot(side)));
    let mut candidates: Vec<Footprint> = feet.iter().flat_map(|foot| foot.footprints(&travel, pace)).collect();
    candidates.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));

    // From the lowest up, so that each raised foot is judged by what already carries the body.
    let mut carried = vec![false; world.len()];
    let mut unproven = Vec::new();
    candidates.retain(|footprint| {
        let height = (footprint.position.y - floor) / body.size();
        let alone = footprint.frames.clone().filter(|&frame| !carried[frame] && !falling[frame]).count();
        let is_contact = height < RAISED || alone as f64 * frame_time >= SHORTEST_PROOF;
        if is_contact {
            carried[footprint.frames.clone()].fill(true);
        } else {
            unproven.push(footprint.clone());
        }
        is_contact
    });
    unproven.retain(|still| candidates.iter().any(|planted| share_a_step(still, planted, frame_time, body.size())));
    candidates.extend(unproven);
    drop_hangs(&mut candidates, &centre, frame_time, floor + RAISED * body.size());
    // Hands are often still and often low, and captured ones drift. So they are looked for only where nothing else
    // holds the body up.
    for hang in hangs(falling, frame_time, &candidates) {
        let highest = floor + HIGHEST_PALM * body.size();
        candidates.extend(
            Side::BOTH.into_iter().filter_map(|side| track(Extremity::Hand(side)).lowest_spell(&hang, highest)),
        );
    }
    for hang in hangs(falling, frame_time, &candidates) {
        let ground = ground_under(&hang, &feet, &candidates, frame_time, floor..floor + MOST_DRIFT * body.size());
        for foot in &feet {
            foot.plant_skids(&mut candidates, &hang, |frame| ground[frame - hang.start] + RAISED * body.size());
        }
    }
    for correction in corrections {
        track(correction.limb).correct(&mut candidates, correction);
    }
    for footprint in candidates
        .iter_mut()
        .filter(|print| !print.limb.is_hand() && (print.position.y - floor).abs() < FLOOR_NOISE * body.size())
    {
        footprint.position.y = floor;
    }
    candidates.sort_by_key(|footprint| (footprint.frames.start, footprint.limb.index()));
    candidates
}

/// Whether two feet stand at one height at the same time, so that what carries one is under both.
fn share_a_step(a: &Footprint, b: &Footprint, frame_time: f64, size: f64) -> bool {
    let shared = a.frames.start.max(b.frames.start)..a.frames.end.min(b.frames.end);
    (a.position.y - b.position.y).abs() < FLOOR_NOISE * size && shared.len() as f64 * frame_time >= SHORTEST_PROOF
}

/// The height within `heights` of the ground in each frame of a `hang`: that of the footprints on both sides of it or, in a
/// long one, the lowest that the feet come at about that time.
fn ground_under(
    hang: &Range<usize>,
    feet: &[Track<'_>; 2],
    footprints: &[Footprint],
    frame_time: f64,
    heights: Range<f64>,
) -> Vec<f64> {
    let reach = (LONGEST_HANG / frame_time) as usize;
    let beside = |is_next_to: &dyn Fn(&Footprint) -> bool| {
        footprints
            .iter()
            .filter(|print| is_next_to(print))
            .map(|print| print.position.y)
            .reduce(f64::min)
            .unwrap_or(heights.start)
    };
    let level = beside(&|print| print.frames.end == hang.start).min(beside(&|print| print.frames.start == hang.end));
    let at = |frame: usize| {
        let near = frame.saturating_sub(reach / 2).max(hang.start)..(frame + reach / 2 + 1).min(hang.end);
        let lowest =
            || near.flat_map(|near| feet.iter().map(move |foot| foot.lowest(near))).fold(f64::INFINITY, f64::min);
        if hang.len() > reach { lowest() } else { level }.clamp(heights.start, heights.end)
    };
    hang.clone().map(at).collect()
}

/// Takes out the footprints above `raised` of a body that has only stopped in the air: it comes from a flight without
/// landing, and goes into another without a step or a jump.
fn drop_hangs(footprints: &mut Vec<Footprint>, centre: &[Vec3], frame_time: f64, raised: f64) {
    /// Metres by which legs give in any real landing or push.
    const LEAST_GIVE: f64 = 0.03;
    for pair in flights(footprints, centre.len()).windows(2) {
        let stay = pair[0].end..pair[1].start;
        let heights = centre[stay.clone()].iter().map(|centre| centre.y);
        let give = heights.clone().fold(f64::NEG_INFINITY, f64::max) - heights.fold(f64::INFINITY, f64::min);
        let mut own = footprints.iter().filter(|print| stay.contains(&print.frames.start));
        if stay.len() as f64 * frame_time < LONGEST_HANG
            && give < LEAST_GIVE
            && own.clone().count() <= 2
            && own.all(|print| print.position.y > raised)
        {
            footprints.retain(|print| !stay.contains(&print.frames.start));
        }
    }
}

/// The spells in which no foot is down and yet the body does not fall, so that something unseen must hold it.
pub(super) fn unsupported(
    body: &Body,
    world: &[Pose],
    frame_time: f64,
    surroundings: &Surroundings,
    footprints: &[Footprint],
) -> Vec<Range<usize>> {
    hangs(&falling(body, world, frame_time, surroundings), frame_time, footprints)
}

/// [`unsupported`], given the frames in which the body is `falling`.
fn hangs(falling: &[bool], frame_time: f64, footprints: &[Footprint]) -> Vec<Range<usize>> {
    let is_held_up = |flight: &Range<usize>| {
        flight.clone().filter(|&frame| !falling[frame]).count() as f64 * frame_time >= SHORTEST_PROOF
    };
    flights(footprints, falling.len()).into_iter().filter(is_held_up).collect()
}

/// The frames in which the ground carries under half of what it would under a body at rest.
fn falling(body: &Body, world: &[Pose], frame_time: f64, surroundings: &Surroundings) -> Vec<bool> {
    const BLUR: f64 = 0.04;
    let centre: Vec<Vec3> = world.iter().map(|pose| body.mass_centre(pose)).collect();
    let drop = |frame: usize| {
        let k = frame.clamp(1, centre.len() - 2);
        (centre[k - 1] - 2.0 * centre[k] + centre[k + 1]) / frame_time.powi(2)
    };
    let acceleration = blur(&(0..centre.len()).map(drop).collect::<Vec<_>>(), BLUR / frame_time);
    let is_falling = |frame: usize| {
        let free_fall = surroundings.free_fall(body.mass, frame);
        acceleration[frame].y < free_fall.abs() / 2.0 - free_fall
    };
    (0..centre.len()).map(is_falling).collect()
}
