//! The footprints at the seams of a window or a loop.

use ballon_core::capture::Capture;
use ballon_core::contact::Footprint;
use ballon_core::error::Result;

use super::Plan;
use crate::problem::{Change, Problem};

impl Plan {
    /// Puts each footprint that a loop repeats one period on, and checks that the kept frames can follow a window.
    pub(super) fn join_seams(&mut self, problem: &Problem, capture: &Capture) -> Result<()> {
        for cycle in capture.seams.cycle().iter() {
            for &[first, second] in &cycle.twins {
                let Footprint { position, yaw, free, .. } = self.footprints[first];
                let twin = &mut self.footprints[second];
                (twin.position, twin.yaw, twin.free) = (position + cycle.travel, yaw, free);
            }
        }
        if !capture.seams.kept()[1] {
            return Ok(());
        }
        let (tail, mut torn) = (self.tail(capture).to_homogeneous(), false);
        for (was, is) in capture.footprints.iter().zip(&mut self.footprints) {
            if was.frames.end == capture.clip.frames() {
                is.free = false;
                torn |=
                    !(tail * was.placement().to_homogeneous()).relative_eq(&is.placement().to_homogeneous(), 1e-3, 0.0);
            }
        }
        match problem.edits.iter().rfind(|edit| matches!(edit.change, Change::Footprint { .. })).filter(|_| torn) {
            Some(edit) => Err(edit.place.error(
                "the feet that are down at the window's end are not moved alike, so the later frames cannot follow both",
                "end the `window` later, or move both footprints together",
            )),
            None => Ok(()),
        }
    }
}
