//! The height of the ground under a foot. The floor says too little of it, as a footprint may be on a step or in a pit.

use std::ops::Range;

use super::Measurement;
use crate::body::{Extremity, Footprint, Side};
use crate::motion::geometry::localise;

/// The frames in which one foot has no footprint. Its heights are in metres above the floor.
pub(super) struct Swing {
    pub frames: Range<usize>,
    /// The ground that the foot leaves, and that on which it lands. Where the clip cuts one off, the other stands for it.
    pub grounds: [f64; 2],
    /// The lowest ground of which the floor, or any footprint from the one to the other, is evidence.
    pub lowest: f64,
}

impl Swing {
    /// Whichever of the two grounds and the floor is nearest to `height`. The floor is none when both are under it.
    pub fn ground_near(&self, height: f64) -> f64 {
        let floor = self.grounds[0].max(self.grounds[1]).min(0.0);
        let nearer = |a: f64, b: f64| if (a - height).abs() <= (b - height).abs() { a } else { b };
        self.grounds.into_iter().fold(floor, nearer)
    }
}

impl Measurement<'_> {
    /// The height of the lowest point of a foot's sole above the floor.
    pub(super) fn sole_height(&self, side: Side, frame: usize) -> f64 {
        let heights = self.body.soles[side.index()]
            .points()
            .map(|point| self.surroundings.floor.clearance(&point.position(&self.world[frame])) - point.flat.y);
        heights.fold(f64::INFINITY, f64::min)
    }

    /// The same above the plane of `footprint`.
    pub(super) fn height_over(&self, footprint: &Footprint, frame: usize) -> f64 {
        let (placement, points) = (footprint.placement(), self.body.sole(footprint.limb).points());
        points
            .map(|point| localise(&placement, &point.position(&self.world[frame])).y - point.flat.y)
            .fold(f64::INFINITY, f64::min)
    }

    /// One foot's swings, in order.
    pub(super) fn swings(&self, side: Side) -> Vec<Swing> {
        let height = |print: &Footprint| self.surroundings.floor.clearance(&print.position);
        let mut own: Vec<&Footprint> =
            self.footprints.iter().filter(|print| print.limb == Extremity::Foot(side)).collect();
        own.retain(|print| !print.frames.is_empty());
        own.sort_by_key(|print| print.frames.start);
        let swing = |index: usize| {
            let last = index.checked_sub(1).map(|last| own[last]);
            let next = own.get(index).copied();
            let count = self.world.len();
            let stride = last.map_or(0, |print| print.frames.start)..next.map_or(count, |print| print.frames.end);
            let near = self
                .footprints
                .iter()
                .filter(|print| print.frames.start < stride.end && stride.start < print.frames.end);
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
    pub fn ground_heights(&self) -> Vec<f64> {
        let mut heights = vec![f64::INFINITY; self.world.len()];
        for side in Side::BOTH {
            for Swing { frames, grounds: [from, to], .. } in self.swings(side) {
                for frame in frames {
                    heights[frame] =
                        heights[frame].min(self.sole_height(side, frame).max(from.min(to)).min(from.max(to)));
                }
            }
        }
        for print in self.footprints.iter().filter(|print| !print.limb.is_hand()) {
            let height = self.surroundings.floor.clearance(&print.position);
            heights[print.frames.clone()].iter_mut().for_each(|lowest| *lowest = lowest.min(height));
        }
        heights
    }

    /// For each frame, how far a foot is under the ground: under its footprint, or the lowest ground about its swing.
    pub(super) fn depths(&self, side: Side) -> Vec<f64> {
        let mut depths = vec![0.0; self.world.len()];
        for swing in self.swings(side) {
            swing.frames.for_each(|frame| depths[frame] = swing.lowest - self.sole_height(side, frame));
        }
        for print in self.footprints.iter().filter(|print| print.limb == Extremity::Foot(side)) {
            print.frames.clone().for_each(|frame| depths[frame] = -self.height_over(print, frame));
        }
        depths
    }
}
