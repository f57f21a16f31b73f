//! The points at which the ground can push in each frame, and the share of the load that each is expected to carry.

use std::ops::Range;
use std::slice;

use ballon_core::contact::{BEARING_HEIGHT, ContactPoint, Footprint, Support};
use ballon_core::humanoid::Bearer;
use ballon_core::motion::curve::smoothstep;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{LEFT, UP, Vec3, level, localise, place, turn, yaw_of};

use super::Measurement;

/// Seconds over which a foot rolls from one part of its sole to the next.
const ROLLING: f64 = 0.033;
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

    /// For each frame, the corners of the patches of `contacts` that are down, and the points of the body contacts. Corners follow a
    /// foot that drifts or swivels. A body contact bears for `spread` frames more at each end. Either bears where it last touched.
    pub(super) fn contact_points(&self, contacts: &[Footprint], spread: usize) -> Vec<Vec<ContactPoint>> {
        let mut corners: Vec<Vec<ContactPoint>> = vec![Vec::new(); self.world.len()];
        for contact in self.body_contacts.iter().filter(|contact| !contact.frames.is_empty()) {
            let Range { start, end } = contact.frames;
            for (frame, corners) in corners.iter_mut().enumerate().take(end + spread).skip(start.saturating_sub(spread))
            {
                corners.extend(self.geometry().body_points(slice::from_ref(contact), frame.clamp(start, end - 1), 0));
            }
        }
        let reach = (ROLLING / self.frame_time) as usize;
        for print in contacts {
            let sole = self.body.sole(print.limb);
            let placement = print.placement();
            for (frame, support) in print.steps() {
                let pivot = support.pivot(sole);
                let pose = &self.world[self.nearest_touch(print, frame, spread)];
                let at_pivot = level(&localise(&placement, &pivot.position(pose)));
                let across = placement.rotation.inverse() * pose[sole.ball.parent].rotation * sole.ball.axes * LEFT;
                // A hand's axes are not measured.
                let swivel = turn(&UP, if print.limb.is_hand() { 0.0 } else { yaw_of(&across.cross(&UP)) });
                let patch = print.patch(sole, frame, reach).unwrap_or(support.patch(sole));
                for (ahead, left) in [patch.start, patch.end]
                    .into_iter()
                    .flat_map(|ahead| [(ahead, sole.half_width), (ahead, -sole.half_width)])
                {
                    let at =
                        place(&placement, &(at_pivot + swivel * level(&(Vec3::new(left, 0.0, ahead) - pivot.flat))));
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

    /// Of the frames within `spread` of `frame`, the nearest in which the foot of `print` touches, or else that in which it is lowest.
    fn nearest_touch(&self, print: &Footprint, frame: usize, spread: usize) -> usize {
        let height = |near: usize| self.detector().height_over(print, near).max(BEARING_HEIGHT * self.body.size());
        let near = frame.saturating_sub(spread)..self.world.len().min(frame + spread + 1);
        near.min_by(|&a, &b| height(a).total_cmp(&height(b)).then(a.abs_diff(frame).cmp(&b.abs_diff(frame))))
            .unwrap_or(frame)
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
