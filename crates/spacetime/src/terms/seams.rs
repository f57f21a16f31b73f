use ballon_core::motion::geometry::{Transform, UP, Vec3};
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::handle_function::HandleFunction;
use crate::knot::Knot;
use crate::transcription::CONTACT_VARIABLES;
use crate::weights::scale;

/// The first two knots or the last two, where a window meets frames that are kept.
pub struct Seam {
    pub knot: Knot,
    pub joints: [Vec<f64>; 2],
    pub centres_of_mass: [Vec3; 2],
}

/// The centre of mass has its captured position and velocity where a window meets the kept frames, and so do the joints.
pub struct WindowEnds {
    pub centre_of_mass: HandleFunction,
    pub seams: Vec<Seam>,
}

impl Term for WindowEnds {
    fn description(&self) -> &'static str {
        "its captured pose and velocity at the window's ends"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for Seam { knot, joints, centres_of_mass } in &self.seams {
            let Some(which) = at.knot.since(*knot).filter(|which| *which < 2) else { continue };
            at.add_handle_rows(
                rows,
                RowKind::Equality,
                scale::SEAM_POSITION,
                &self.centre_of_mass,
                &centres_of_mass[which],
            );
            for (variable, wanted) in at.transcription.layout.joint_range(at.knot).zip(&joints[which]).skip(3) {
                rows.push(
                    RowKind::Equality,
                    scale::SEAM_JOINT * (at.x[variable] - wanted),
                    [(variable, scale::SEAM_JOINT)],
                );
            }
        }
    }
}

/// The last two knots repeat the first two in every unknown, except for the root's position.
///
/// The reference poses are already periodic, so the rows are linear. They are the only rows outside the band.
pub struct Periodicity {
    /// The reference's displacement over one period.
    pub travel: Vec3,
    /// The rigid motion of the footprints over one period.
    pub motion: Transform,
    /// Whether the root must make that motion. Otherwise a footprint that the seam cuts sees to that, or the solver chooses the stride.
    pub holds_stride: bool,
}

impl Term for Periodicity {
    fn description(&self) -> &'static str {
        "its end the same as its start"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let layout = &at.transcription.layout;
        let period = at.transcription.knot_count() - 2;
        let Some(early) = at.knot.since(Knot::FIRST + period).map(Knot::from) else { return };
        let mut add_row = |offset: f64, terms: &mut dyn Iterator<Item = (usize, f64)>| {
            let terms: Vec<(usize, f64)> = terms.filter(|(_, factor)| *factor != 0.0).collect();
            rows.push(
                RowKind::Equality,
                offset + terms.iter().map(|(i, factor)| factor * at.x[*i]).sum::<f64>(),
                terms,
            );
        };
        let tie = |early: usize, late: usize, factor: f64| [(early, -factor), (late, factor)].into_iter();
        // A root's position is its reference's plus its first three unknowns. These are the terms of `direction · position`.
        let reference = |knot: Knot| at.transcription.tracked.reference[knot][0].translation.vector;
        let rotation = self.motion.rotation;
        let along = |knot: Knot, direction: Vec3| [0, 1, 2].map(|axis| (layout.joints(knot) + axis, direction[axis]));
        let moved = |knot: Knot, direction: Vec3| {
            let unknowns =
                along(knot + period, direction).into_iter().chain(along(knot, rotation.inverse() * -direction));
            (direction.dot(&(reference(knot + period) - rotation * reference(knot))), unknowns)
        };
        if early == Knot::FIRST {
            for direction in [Vec3::x(), Vec3::z()].into_iter().filter(|_| self.holds_stride) {
                let (offset, unknowns) = moved(early, scale::POSITION * direction);
                add_row(offset - scale::POSITION * direction.dot(&self.motion.translation.vector), &mut { unknowns });
            }
            // After one period the root is as high above the floor, and the first interval is as long.
            let incline = at.transcription.environment.floor.incline;
            let across = scale::POSITION * (UP - incline);
            let mut heights = along(early + period, across).into_iter().chain(along(early, -across));
            add_row(-scale::POSITION * incline.dot(&self.travel), &mut heights);
            if let Some((a, b)) = layout.stretch(early).zip(layout.stretch(at.knot)) {
                add_row(0.0, &mut tie(a, b, scale::SEAM_JOINT));
            }
        } else {
            // The root's velocity repeats, turned as the loop turns.
            let rate = at.transcription.steps[Knot::FIRST].recip();
            for direction in [0, 1, 2].map(|axis| Vec3::ith(axis, rate)) {
                let [(to, ends), (from, starts)] = [moved(early, direction), moved(Knot::FIRST, -direction)];
                add_row(to + from, &mut starts.chain(ends));
            }
        }
        let joints = layout.joint_range(early).zip(layout.joint_range(at.knot)).skip(3);
        for (a, b) in joints.chain(layout.muscle_range(early).zip(layout.muscle_range(at.knot))) {
            add_row(0.0, &mut tie(a, b, scale::SEAM_JOINT));
        }
        for (contact, late) in at.transcription.contacts(at.knot) {
            for (_, first) in at.transcription.contacts(early).filter(|(other, _)| other.sole == contact.sole) {
                (0..CONTACT_VARIABLES).for_each(|index| add_row(0.0, &mut tie(first + index, late + index, 1.0)));
            }
        }
    }
}
