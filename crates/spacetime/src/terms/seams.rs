use ballon_core::motion::geometry::{UP, Vec3};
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

/// The last two knots repeat the first two in every unknown, except for the root's travel along the floor.
///
/// The reference poses are already periodic, so the rows are linear. They are the only rows outside the band.
pub struct Periodicity {
    /// The reference's displacement over one period.
    pub travel: Vec3,
}

impl Term for Periodicity {
    fn description(&self) -> &'static str {
        "its end the same as its start"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let layout = &at.transcription.layout;
        let period = at.transcription.knot_count() - 2;
        let Some(early) = at.knot.since(Knot::FIRST + period).map(Knot::from) else { return };
        let mut tie = |offset: f64, pairs: &[(usize, usize, f64)]| {
            let terms = pairs.iter().flat_map(|&(early, late, factor)| [(early, -factor), (late, factor)]);
            rows.push(
                RowKind::Equality,
                offset + terms.clone().map(|(i, factor)| factor * at.x[i]).sum::<f64>(),
                terms,
            );
        };
        let slide = |knot: Knot, axis: usize, factor: f64| {
            (layout.joints(knot) + axis, layout.joints(knot + period) + axis, factor)
        };
        if early == Knot::FIRST {
            // After one period the root is as high above the floor, and the first interval is as long.
            let incline = at.transcription.environment.floor.incline;
            let across = scale::POSITION * (UP - incline);
            tie(-scale::POSITION * incline.dot(&self.travel), &[0, 1, 2].map(|axis| slide(early, axis, across[axis])));
            layout
                .stretch(early)
                .zip(layout.stretch(at.knot))
                .into_iter()
                .for_each(|(a, b)| tie(0.0, &[(a, b, scale::SEAM_JOINT)]));
        } else {
            // The root's velocity repeats.
            let rate = at.transcription.steps[Knot::FIRST].recip();
            (0..3).for_each(|axis| tie(0.0, &[slide(Knot::FIRST, axis, -rate), slide(early, axis, rate)]));
        }
        let joints = layout.joint_range(early).zip(layout.joint_range(at.knot)).skip(3);
        for (a, b) in joints.chain(layout.muscle_range(early).zip(layout.muscle_range(at.knot))) {
            tie(0.0, &[(a, b, scale::SEAM_JOINT)]);
        }
        for (contact, late) in at.transcription.contacts(at.knot) {
            for (_, first) in at.transcription.contacts(early).filter(|(other, _)| other.sole == contact.sole) {
                (0..CONTACT_VARIABLES).for_each(|index| tie(0.0, &[(first + index, late + index, 1.0)]));
            }
        }
    }
}
