use super::{At, PER_METRE, Term};
use crate::body::{SolePoint, Support};
use crate::solver::{Kind, Rows};

/// The part of each foot that is down stays in its footprint.
///
/// All targets come from the one rigid placement, and no direction is pinned twice over: once the ball is held, the
/// heel's distance from it needs no row.
pub(crate) struct Footing;

impl Term for Footing {
    fn name(&self) -> &'static str {
        "its feet in their footprints"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        const LEFT: usize = 0;
        const UP: usize = 1;
        const FORWARD: usize = 2;
        for contact in at.scene.feet_down(at.knot) {
            let sole = &at.scene.character().soles[contact.sole];
            let mut pin = |point: &SolePoint, axes: &[usize]| {
                let error = at.pose().sole_point(point) - contact.origin - contact.axes * point.flat;
                for direction in axes.iter().map(|&axis| PER_METRE * contact.axes.column(axis)) {
                    rows.push(Kind::Equality, direction.dot(&error), at.point_slopes(point, direction));
                }
            };
            pin(contact.support.pivot(sole), &[LEFT, UP, FORWARD]);
            if contact.support == Support::Flat {
                pin(&sole.heel, &[LEFT, UP]);
            }
            match (contact.support, &sole.toe) {
                (Support::Flat, Some(toe)) => pin(toe, &[UP]),
                (Support::Ball, Some(toe)) => pin(toe, &[LEFT, UP]),
                _ => {}
            }
        }
    }
}
