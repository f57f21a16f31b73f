use super::{At, PER_METRE, Term};
use crate::body::{SolePoint, Support};
use crate::motion::geometry::Vec3;
use crate::solver::{Kind, Rows};
use crate::spacetime::kinematics::Posed;
use crate::spacetime::scene::Scene;

/// The cost of a metre by which a raised heel strays sideways.
const HEEL_WEIGHT: f64 = 60.0;

/// How the captured foot stood in its footprint at one knot.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Roll {
    /// Metres by which the heel was to the left of its flat place. A foot on its ball is free to swivel.
    pub heel_aside: f64,
    /// Where the ball was from its flat place, once only the toes were down.
    pub ball_lift: Vec3,
}

/// The part of each foot that is down stays in its footprint, and a raised heel swivels as it was captured.
///
/// All targets come from the one rigid placement, and no direction is pinned twice over: once the ball is held, the
/// heel's distance from it needs no row.
pub(crate) struct Footing {
    /// For each knot and each sole.
    pub rolls: Vec<Vec<Roll>>,
}

impl Footing {
    /// The same, with each heel aside by as much as it is in `poses` of `scene`.
    pub fn swivelling_as(mut self, scene: &Scene, poses: &[Posed]) -> Self {
        for (knot, pose) in poses.iter().enumerate() {
            for contact in scene.feet_down(knot) {
                let heel = &scene.character().soles[contact.sole].heel;
                let place = contact.axes.tr_mul(&(pose.sole_point(heel) - contact.origin));
                self.rolls[knot][contact.sole].heel_aside = place.x - heel.flat.x;
            }
        }
        self
    }
}

impl Term for Footing {
    fn name(&self) -> &'static str {
        "its feet in their footprints"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        const LEFT: usize = 0;
        const UP: usize = 1;
        const FORWARD: usize = 2;
        for contact in at.scene.feet_down(at.knot) {
            let (sole, roll) = (&at.scene.character().soles[contact.sole], &self.rolls[at.knot][contact.sole]);
            let mut hold = |kind: Kind, point: &SolePoint, offset: Vec3, axes: &[usize]| {
                let error = at.pose().sole_point(point) - contact.origin - contact.axes * (point.flat + offset);
                let scale = if kind == Kind::Cost { HEEL_WEIGHT } else { PER_METRE };
                for direction in axes.iter().map(|&axis| scale * contact.axes.column(axis)) {
                    rows.push(kind, direction.dot(&error), at.point_slopes(point, direction));
                }
            };
            // A foot without toes has only its ball to stand on, so that follows the way that toes would lift it.
            let lift = if sole.toe.is_none() { roll.ball_lift } else { Vec3::zeros() };
            hold(Kind::Equality, contact.support.pivot(sole), lift, &[LEFT, UP, FORWARD]);
            match contact.support {
                Support::Heel => {}
                Support::Flat => hold(Kind::Equality, &sole.heel, Vec3::zeros(), &[LEFT, UP]),
                Support::Ball | Support::Toe => hold(Kind::Cost, &sole.heel, roll.heel_aside * Vec3::x(), &[LEFT]),
            }
            if let (Support::Flat | Support::Ball, Some(toe)) = (contact.support, &sole.toe) {
                hold(Kind::Equality, toe, Vec3::zeros(), &[UP]);
            }
        }
    }
}
