//! The points at which the ground can push in each frame, and the share of the load that each is expected to carry.

use ballon_core::contact::{Footprint, Support};
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Vec3, localise, place};

use super::Measurement;
use super::ground::Corner;

/// A foot rolls from one part of its sole to the next over about this long.
const ROLLING: f64 = 0.03;
/// A foot is expected to take up its load over this long, and to give it away over that.
const HANDOVER: [f64; 2] = [0.13, 0.17];
/// What the tip of a flat foot is expected to carry, beside its heel.
const TOES_SHARE: f64 = 0.5;

impl Measurement<'_> {
    /// The footprints with their landings, and one more for each slide.
    pub(super) fn contacts(&self) -> Vec<Footprint> {
        self.detector().bearing(self.footprints, |frame| self.is_held_up(frame))
    }

    /// For each frame, the corners of what is down, under where each foot then is.
    pub(super) fn touching(&self, contacts: &[Footprint]) -> Vec<Vec<Corner>> {
        let (mut corners, reach) = (vec![Vec::new(); self.world.len()], (ROLLING / self.frame_time).round() as usize);
        for print in contacts {
            let (sole, placement) = (self.body.sole(print.limb), print.placement());
            for (frame, support) in print.steps() {
                let pivot = support.pivot(sole);
                let drift = localise(&placement, &pivot.position(&self.world[frame])) - pivot.flat;
                let patch = print.patch(sole, frame, reach).unwrap_or(support.patch(sole));
                for (ahead, left) in [patch.start, patch.end]
                    .into_iter()
                    .flat_map(|ahead| [(ahead, sole.half_width), (ahead, -sole.half_width)])
                {
                    let at = place(&placement, &Vec3::new(drift.x + left, 0.0, drift.z + ahead));
                    let share = if support == Support::Flat && ahead == patch.end { TOES_SHARE } else { 1.0 };
                    corners[frame].push(Corner {
                        limb: print.limb,
                        at,
                        tilt: print.tilt,
                        expected: share * self.expected_load(print, frame),
                    });
                }
            }
        }
        for corners in &mut corners {
            let most = greatest(corners.iter().map(|corner| corner.expected));
            corners.iter_mut().for_each(|corner| corner.expected /= most);
        }
        corners
    }

    /// A foot takes up its load after it lands, and gives it away before it lifts.
    fn expected_load(&self, print: &Footprint, frame: usize) -> f64 {
        const LEAST: f64 = 0.01;
        let ease = |frames: usize, is_cut: bool, seconds: f64| {
            if is_cut { 1.0 } else { smoothstep((frames as f64 + 0.5) * self.frame_time / seconds) }
        };
        let taken = ease(frame - print.frames.start, print.frames.start == 0, HANDOVER[0]);
        (taken * ease(print.frames.end - 1 - frame, print.frames.end == self.world.len(), HANDOVER[1])).max(LEAST)
    }
}
