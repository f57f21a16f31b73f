//! Exact landings and lift-offs, in a clip that is clean enough to show them.
//!
//! A captured foot creeps while it is planted, so a footprint is found with a margin of 2 cm of travel at each end. In a solved
//! or keyed clip that margin is already part of the swing, and the lower the gravity, the more frames it takes.

use std::ops::Range;

use super::ContactDetector;
use crate::contact::Footprint;
use crate::humanoid::{Extremity, Side};
use crate::motion::filter::median;

/// Metres. A clip is clean if its planted feet keep their height to this. Captured ones seldom keep it to a millimetre.
const CLEAN_HEIGHT_NOISE: f64 = 0.0005;
/// The m/s on Earth over which a foot in a clean clip has left, or has yet to land.
const SWING_SPEED: f64 = 0.45;
/// Seconds on Earth. A foot that moves for longer at an end of its footprint is sliding.
const MAX_MARGIN: f64 = 0.12;

impl ContactDetector<'_> {
    /// Takes the margins off the feet's `footprints` if the motion is clean. The motion must not have been smoothed.
    pub fn trim_margins(&self, footprints: &mut [Footprint]) {
        let pace = self.pace();
        let levelled = self.environment.floor.levelled(self.world);
        let on_level = ContactDetector { world: &levelled, ..*self };
        let feet = Side::BOTH.map(|side| on_level.track(Extremity::Foot(side)));
        let foot = |print: &Footprint| &feet[print.limb.side().index()];
        let firm: Vec<(&mut Footprint, Range<usize>)> = footprints
            .iter_mut()
            .filter(|print| !print.limb.is_hand())
            .filter_map(|print| foot(print).firm_frames(print, SWING_SPEED * pace).map(|frames| (print, frames)))
            .collect();
        let noise = median(firm.iter().map(|(print, frames)| foot(print).height_noise(frames)));
        if noise > CLEAN_HEIGHT_NOISE * self.body.size() {
            return;
        }
        let margin = |frames: usize| if self.seconds(frames) * pace <= MAX_MARGIN { frames } else { 0 };
        let mut is_carried = vec![false; self.world.len()];
        firm.iter().for_each(|(_, frames)| is_carried[frames.clone()].fill(true));
        for (print, mut frames) in firm {
            // Beside a flight a foot lands and leaves sharply, and is already fast in the frame in which it still bears.
            let bears = |frame: usize, firm: usize| {
                print.frames.contains(&frame) && !is_carried[frame] && foot(print).still_touches(frame, firm)
            };
            frames.start -= usize::from(frames.start > 0 && bears(frames.start - 1, frames.start));
            frames.end += usize::from(bears(frames.end, frames.end - 1));
            let start = print.frames.start + margin(frames.start - print.frames.start);
            let end = print.frames.end - margin(print.frames.end - frames.end);
            print.supports = (start..end).filter_map(|frame| print.support(frame)).collect();
            print.frames = start..end;
        }
    }
}
