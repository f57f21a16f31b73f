//! The points at which the ground can push in each frame, and the share of the load that each is expected to carry.

use ballon_core::contact::{BodyContact, ContactPoint, Footprint, Support};
use ballon_core::humanoid::Bearer;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Vec3, localise, place};

use super::Measurement;

/// Seconds over which a foot rolls from one part of its sole to the next.
const ROLLING: f64 = 0.03;
/// Seconds over which a foot is expected to take up its load after it lands.
const LOADING_TIME: f64 = 0.13;
/// Seconds over which it is expected to shed its load before it lifts.
const UNLOADING_TIME: f64 = 0.17;
/// The expected load on the tip of a flat foot, as a share of that on its heel.
const TOES_SHARE: f64 = 0.5;

impl Measurement<'_> {
    /// The footprints with their landings, and one more for each slide.
    pub(super) fn contacts(&self) -> Vec<Footprint> {
        self.detector().bearing(self.footprints, self.body_contacts, |frame| self.is_held_up(frame))
    }

    /// For each frame, the points of `body_contacts` and the corners of the patches that are down. Those follow a foot that drifts
    /// along the ground.
    pub(super) fn contact_points(
        &self,
        contacts: &[Footprint],
        body_contacts: &[BodyContact],
    ) -> Vec<Vec<ContactPoint>> {
        let mut corners: Vec<Vec<ContactPoint>> =
            (0..self.world.len()).map(|frame| self.geometry().body_points(body_contacts, frame, 0)).collect();
        let reach = (ROLLING / self.frame_time).round() as usize;
        for print in contacts {
            let sole = self.body.sole(print.limb);
            let placement = print.placement();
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
                    corners[frame].push(ContactPoint {
                        bearer: Bearer::Sole(print.limb),
                        at,
                        tilt: Some(print.tilt),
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

    /// From 0 to 1: it rises after the landing and falls before the lift-off, unless the clip cuts those off.
    fn expected_load(&self, print: &Footprint, frame: usize) -> f64 {
        const LEAST: f64 = 0.01;
        let ease = |frames: usize, is_cut: bool, seconds: f64| {
            if is_cut { 1.0 } else { smoothstep((frames as f64 + 0.5) * self.frame_time / seconds) }
        };
        let taken = ease(frame - print.frames.start, print.frames.start == 0, LOADING_TIME);
        (taken * ease(print.frames.end - 1 - frame, print.frames.end == self.world.len(), UNLOADING_TIME)).max(LEAST)
    }
}
