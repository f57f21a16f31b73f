//! Edits to the floor, the footprints and what stands among them.

use std::ops::Range;

use super::site::Site;
use super::{Plan, append};
use crate::body::{Footprint, Obstacle, Side};
use crate::error::Result;
use crate::motion::geometry::{Quat, UP, Vec3, level, place, transform, turn};
use crate::problem::Vector;

impl Plan {
    pub(super) fn tilt_floor(&mut self, site: &Site<'_>, forward: f64, left: f64) {
        let (stage, rise) = (&site.capture.stage, |angle: f64| (site.share * angle).tan());
        self.surroundings.floor.origin = stage.origin;
        self.surroundings.floor.incline = turn(&UP, stage.yaw) * Vec3::new(rise(left), 0.0, rise(forward));
    }

    pub(super) fn bend_path(&mut self, site: &Site<'_>, radius: f64) {
        self.curvature = site.share / radius;
        for footprint in &mut self.footprints {
            let (angle, motion) = site.capture.stage.bend(self.curvature, &footprint.position);
            (footprint.position, footprint.yaw) = (place(&motion, &footprint.position), footprint.yaw + angle);
        }
    }

    /// Lifts everything that stands on the floor by its slope. This comes last, as the edits place things on the level.
    pub(super) fn lay_on_floor(&mut self) {
        let floor = self.surroundings.floor;
        let rise = |point: &Vec3| floor.incline.dot(&(point - floor.origin));
        for footprint in &mut self.footprints {
            footprint.position.y += rise(&footprint.position);
            footprint.tilt = floor.tilt();
        }
        for obstacle in &mut self.surroundings.obstacles {
            obstacle.frame.translation.y += rise(&obstacle.frame.translation.vector);
        }
    }

    pub(super) fn add_obstacle(&mut self, site: &Site<'_>, centre: Vector, size: Vector, angle: f64) -> Range<usize> {
        let (rotation, parts) = match size {
            Vector::Clip(parts) => (Quat::identity(), (site.space(size, 0) * parts).abs()),
            _ => (site.space(size, 0), size.parts()),
        };
        let half_size = Vec3::new(parts.x, site.share * parts.y, parts.z) / 2.0;
        let frame = transform(
            level(&site.point(centre, 0)) + (site.capture.floor + half_size.y) * UP,
            turn(&UP, angle) * rotation,
        );
        append(&mut self.surroundings.obstacles, [Obstacle { frame, half_size }])
    }

    pub(super) fn move_footprints(
        &mut self,
        site: &Site<'_>,
        foot: Option<Side>,
        shift: Vector,
        angle: f64,
        free: bool,
    ) -> Result<Vec<(usize, Quat)>> {
        // A footprint that is down as a window opens belongs to the earlier frames, and a loop's repeat follows its twin.
        let mut chosen = site.footprints(foot)?;
        chosen.retain(|(index, frames)| {
            !(site.capture.seams.kept()[0] && frames.start == 0) && site.twin(*index).is_none_or(|twin| twin > *index)
        });
        if chosen.is_empty() {
            return Err(site.error(
                "selects only footprints that are down as the window opens",
                "start the `window` before they land",
            ));
        }
        let pivot =
            chosen.iter().map(|(index, _)| self.footprints[*index].position).sum::<Vec3>() / chosen.len() as f64;
        let (shift_parts, angle) = (site.share * shift.parts(), site.share * angle);
        let move_one = |(index, frames): (usize, Range<usize>)| {
            let footprint = &mut self.footprints[index];
            let turned_so_far =
                if let Vector::Heading(_) = shift { footprint.yaw - site.capture.footprints[index].yaw } else { 0.0 };
            let space = turn(&UP, turned_so_far) * site.space(shift, (frames.start + frames.end) / 2);
            footprint.position = pivot + turn(&UP, angle) * (footprint.position - pivot) + space * shift_parts;
            footprint.yaw += angle;
            footprint.free |= free;
            (index, space)
        };
        Ok(chosen.into_iter().map(move_one).collect())
    }

    /// The plan with each free footprint fixed where `place` says that it came to lie.
    pub fn settled(&self, place: impl Fn(&Footprint) -> Vec3) -> Self {
        let settle = |print: &Footprint| Footprint {
            position: if print.free { place(print) } else { print.position },
            free: false,
            ..print.clone()
        };
        let footprints: Vec<Footprint> = self.footprints.iter().map(settle).collect();
        let free_shifts = footprints.iter().zip(&self.footprints).map(|(is, was)| is.position - was.position).collect();
        Self { footprints, free_shifts, ..self.clone() }
    }

    /// How far a footprint has settled from where the edits put it.
    pub fn free_shift(&self, index: usize) -> Vec3 {
        self.free_shifts.get(index).copied().unwrap_or_default()
    }
}
