use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::PerKnot;
use crate::weights::scale;

/// What holds for one body contact at one knot.
#[derive(Debug, Clone, Copy)]
pub struct SupportRule {
    /// Whether it must touch, with or without a force.
    pub is_required: bool,
    /// Whether its surface keeps it out. The floor has a term of its own.
    pub is_solid: bool,
    /// The unit direction in which it slides, along its surface's axes.
    pub slip: Option<Vec3>,
}

/// A body contact bears only while it touches: `f_n (skin − gap) ≥ 0`. The solver either brings the sphere to its surface or
/// takes the force off it, so a contact that was offered in error costs nothing.
///
/// Friction on a site that slides never pushes it along: `f · slip ≤ 0`.
pub struct BodySupport {
    /// For each knot and each of its body contacts.
    pub rules: PerKnot<Vec<SupportRule>>,
    /// The largest gap at which a sphere bears, in metres.
    pub skin: f64,
    /// How far a sphere may be inside a surface, in metres.
    pub flesh: f64,
}

impl Term for BodySupport {
    fn description(&self) -> &'static str {
        "the parts that bear its weight on their supports"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for ((contact, first), rule) in at.transcription.body_contacts(at.knot).zip(&self.rules[at.knot]) {
            let Some(plane) = contact.plane else { continue };
            let sphere = &contact.sphere;
            let gap = plane.height(&contact.centre(at.pose())) - sphere.radius;
            let by_gap = |factor: f64| at.point_jacobian(at.knot, sphere.parent, sphere.centre, factor * plane.normal);
            if rule.is_required {
                rows.push(RowKind::Inequality, scale::POSITION * (self.skin - gap), by_gap(-scale::POSITION));
            } else {
                // The friction cone keeps the force from pulling, so a negative one is no concern of this row.
                let push = at.x[first + 1].max(0.0);
                let room = scale::COMPLEMENTARITY * (self.skin - gap);
                let by_push = (first + 1, if push > 0.0 { room } else { 0.0 });
                rows.push(RowKind::Inequality, push * room, by_gap(-scale::COMPLEMENTARITY * push).chain([by_push]));
            }
            if rule.is_solid {
                rows.push(RowKind::Inequality, scale::POSITION * (gap + self.flesh), by_gap(scale::POSITION));
            }
            if let Some(slip) = rule.slip {
                let along = slip.x * at.x[first] + slip.z * at.x[first + 2];
                rows.push(RowKind::Inequality, -along, [(first, -slip.x), (first + 2, -slip.z)]);
            }
        }
    }
}
