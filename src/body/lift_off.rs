//! Exact landings and lift-offs, in a clip that is clean enough to show them.
//!
//! A captured foot creeps while it is planted, so a footprint is found with a margin of 2 cm of travel at each end. In a solved
//! or keyed clip that margin is already part of the swing, and the lower the gravity, the more frames it takes.

use std::ops::Range;

use super::track::Track;
use super::{Body, Extremity, Footprint, Side, Surroundings};
use crate::motion::Clip;
use crate::motion::filter::median;

// For the reference adult on Earth.
/// Metres. A clip is clean if its planted feet keep their height to this. Captured ones seldom keep it to a millimetre.
const CLEAN_HEIGHT_NOISE: f64 = 0.0005;
/// The m/s over which a foot in a clean clip has left, or has yet to land.
const SWING_SPEED: f64 = 0.45;
/// Seconds. A foot that moves for longer at an end of its footprint is sliding.
const LONGEST_MARGIN: f64 = 0.12;

/// Takes the margins off the feet's `footprints` if `clip`, which has not been smoothed, is clean.
pub(super) fn trim(body: &Body, clip: &Clip, surroundings: &Surroundings, footprints: &mut [Footprint]) {
    let pace = surroundings.pace(body.mass, clip.frames());
    let world = clip.world();
    let world = surroundings.floor.levelled(&world);
    let feet = Side::BOTH.map(|side| Track::new(body, Extremity::Foot(side), &world, clip.frame_time));
    let foot = |print: &Footprint| &feet[print.limb.side().index()];
    let firm: Vec<(&mut Footprint, Range<usize>)> = footprints
        .iter_mut()
        .filter(|print| !print.limb.is_hand())
        .filter_map(|print| foot(print).firm_frames(print, SWING_SPEED * pace).map(|frames| (print, frames)))
        .collect();
    if median(firm.iter().map(|(print, frames)| foot(print).height_noise(frames))) > CLEAN_HEIGHT_NOISE * body.size() {
        return;
    }
    let margin = |frames: usize| if frames as f64 * clip.frame_time * pace <= LONGEST_MARGIN { frames } else { 0 };
    for (print, frames) in firm {
        let start = print.frames.start + margin(frames.start - print.frames.start);
        let end = print.frames.end - margin(print.frames.end - frames.end);
        print.supports = (start..end).filter_map(|frame| print.support(frame)).collect();
        print.frames = start..end;
    }
}
