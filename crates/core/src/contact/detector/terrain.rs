//! The height of the ground under a foot. It is not always the floor's, as a footprint may be on a step or in a pit.

use std::ops::Range;

use super::ContactDetector;
use crate::contact::Footprint;
use crate::humanoid::{Extremity, Side};

/// An interval in which one foot has no footprint. Its heights are in metres above the floor.
pub(super) struct Swing {
    pub frames: Range<usize>,
    /// The ground that the foot leaves, and that on which it lands. Where the clip cuts one off, the other is used for both.
    pub grounds: [f64; 2],
    /// The lowest of the floor and of all footprints that overlap the stride.
    pub lowest: f64,
}

impl Swing {
    /// Whichever of the two grounds and the floor is nearest to `height`. The floor does not count if both are under it.
    pub fn ground_near(&self, height: f64) -> f64 {
        let floor = self.grounds[0].max(self.grounds[1]).min(0.0);
        let nearer = |a: f64, b: f64| if (a - height).abs() <= (b - height).abs() { a } else { b };
        self.grounds.into_iter().fold(floor, nearer)
    }
}

impl ContactDetector<'_> {
    /// One foot's swings between `footprints`, in order.
    pub(super) fn swings(&self, footprints: &[Footprint], side: Side) -> Vec<Swing> {
        let count = self.world.len();
        let height = |print: &Footprint| self.environment.floor.clearance(&print.position);
        let mut own: Vec<&Footprint> =
            footprints.iter().filter(|print| print.limb == Extremity::Foot(side) && !print.frames.is_empty()).collect();
        own.sort_by_key(|print| print.frames.start);
        let swing = |index: usize| {
            let last = index.checked_sub(1).map(|last| own[last]);
            let next = own.get(index).copied();
            let stride = last.map_or(0, |print| print.frames.start)..next.map_or(count, |print| print.frames.end);
            let near =
                footprints.iter().filter(|print| print.frames.start < stride.end && stride.start < print.frames.end);
            Swing {
                frames: last.map_or(0, |print| print.frames.end)..next.map_or(count, |print| print.frames.start),
                grounds: [last.or(next), next.or(last)].map(|print| print.map_or(0.0, height)),
                lowest: near.map(height).fold(0.0, f64::min),
            }
        };
        (0..=own.len()).map(swing).filter(|swing| !swing.frames.is_empty()).collect()
    }

    /// For each frame, the height above the floor of the lower of the grounds under the feet. In a swing, a foot's ground
    /// follows it from the one footprint's height to the other's.
    pub fn ground_heights(&self, footprints: &[Footprint]) -> Vec<f64> {
        let mut heights = vec![f64::INFINITY; self.world.len()];
        for side in Side::BOTH {
            for Swing { frames, grounds: [from, to], .. } in self.swings(footprints, side) {
                for frame in frames {
                    let ground = self.sole_height(side, frame).max(from.min(to)).min(from.max(to));
                    heights[frame] = heights[frame].min(ground);
                }
            }
        }
        for print in footprints.iter().filter(|print| !print.limb.is_hand()) {
            let ground = self.environment.floor.clearance(&print.position);
            for height in &mut heights[print.frames.clone()] {
                *height = height.min(ground);
            }
        }
        heights
    }

    /// For each frame, how far a foot is under the ground: under its footprint, or under the lowest ground about its swing.
    pub fn depths(&self, footprints: &[Footprint], side: Side) -> Vec<f64> {
        let mut depths = vec![0.0; self.world.len()];
        for swing in self.swings(footprints, side) {
            for frame in swing.frames {
                depths[frame] = swing.lowest - self.sole_height(side, frame);
            }
        }
        for print in footprints.iter().filter(|print| print.limb == Extremity::Foot(side)) {
            for frame in print.frames.clone() {
                depths[frame] = -self.height_over(print, frame);
            }
        }
        depths
    }
}
