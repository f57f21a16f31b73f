use ballon_core::contact::Support;
use ballon_core::model::{LinkId, SolePoint};
use ballon_core::motion::geometry::Vec3;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::transcription::{KnotContact, Transcription};
use crate::weights::{cost, scale};

const LEFT: usize = 0;
const UP: usize = 1;
const FORWARD: usize = 2;

/// How the captured foot stood in its footprint at one knot.
#[derive(Debug, Clone, Copy, Default)]
pub struct FootRoll {
    /// Metres by which the heel was to the left of its position in a flat foot, as the foot swivelled on its ball.
    pub heel_aside: f64,
    /// The ball's offset from its position in a flat foot, while only the toes are down.
    pub ball_lift: Vec3,
    /// The offsets of the heel, the ball and the toe from the footprint near a window's end, so that they meet the kept
    /// frames.
    pub seam_offsets: [Vec3; 3],
}

/// The part of each foot that is down stays in its footprint, and a raised heel swivels as captured. On a free
/// footprint, the foot lands anywhere on the floor and then stays there.
///
/// The rows are independent: all targets come from one rigid placement, and once the pivot is held, the heel's distance
/// from it has no row.
pub struct FootPlacement {
    /// For each knot and each extremity.
    pub rolls: PerKnot<Vec<FootRoll>>,
    /// Per metre that a free footprint moves.
    pub free_weight: f64,
}

/// A point of a foot at one knot.
#[derive(Clone, Copy)]
struct FootPoint<'a> {
    knot: Knot,
    point: &'a SolePoint<LinkId>,
    /// Its target's offset from its position in a flat foot, along the footprint's axes.
    offset: Vec3,
}

impl FootPlacement {
    /// Takes each heel's sideways offset from `poses` of `transcription`, in place of the capture's.
    pub fn with_heel_swivel_of(mut self, transcription: &Transcription, poses: &PerKnot<Kinematics>) -> Self {
        for (knot, pose) in poses.iter_enumerated() {
            for contact in transcription.active_contacts(knot) {
                let sole = transcription.model().sole(contact.sole);
                let aside = |point: &SolePoint<LinkId>| contact.miss(pose, point).x;
                self.rolls[knot][contact.sole].heel_aside = aside(&sole.heel) - aside(contact.support.pivot(sole));
            }
        }
        self
    }

    fn pivot<'a>(&self, transcription: &'a Transcription, contact: &KnotContact, knot: Knot) -> FootPoint<'a> {
        let sole = transcription.model().sole(contact.sole);
        // A foot without toes pivots on its ball, so the ball's target rises as toes would lift it.
        let lift = if sole.toe.is_none() { self.rolls[knot][contact.sole].ball_lift } else { Vec3::zeros() };
        FootPoint { knot, point: contact.support.pivot(sole), offset: lift }
    }
}

impl Term for FootPlacement {
    fn description(&self) -> &'static str {
        "its feet in their footprints"
    }

    fn cause(&self) -> &'static str {
        "reach"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let is_held = |contact: &&KnotContact| at.transcription.tracked.has_arms || !contact.is_hand;
        for contact in at.transcription.active_contacts(at.knot).iter().filter(is_held) {
            let sole = at.transcription.model().sole(contact.sole);
            // Adds rows that hold a point at its target. Given a second point, they hold the difference of the two
            // errors at zero.
            let mut hold =
                |kind: RowKind, scale: f64, first: FootPoint<'_>, other: Option<FootPoint<'_>>, axes: &[usize]| {
                    let points = [(first, scale)].into_iter().chain(other.map(|other| (other, -scale)));
                    let miss = |FootPoint { knot, point, offset }| {
                        let seam_offset = sole
                            .points()
                            .zip(self.rolls[knot][contact.sole].seam_offsets)
                            .find(|(own, _)| std::ptr::eq(*own, point));
                        contact.miss(&at.poses[knot], point)
                            - offset
                            - seam_offset.map_or(Vec3::zeros(), |(_, offset)| offset)
                    };
                    let error: Vec3 = points.clone().map(|(first, scale)| scale * miss(first)).sum();
                    for &axis in axes {
                        let jacobian = points.clone().flat_map(|(FootPoint { knot, point, .. }, scale)| {
                            at.point_jacobian(knot, point.parent, point.local, scale * contact.axes.column(axis))
                        });
                        rows.push(kind, error[axis], jacobian);
                    }
                };
            let pivot = self.pivot(at.transcription, contact, at.knot);
            let flat = |point| FootPoint { knot: at.knot, point, offset: Vec3::zeros() };
            if contact.free {
                hold(RowKind::Equality, scale::POSITION, pivot, None, &[UP]);
                let last = at.knot.previous().and_then(|last| {
                    at.transcription.active_contacts(last).iter().find(|other| other.footprint == contact.footprint)
                });
                match last {
                    Some(last) => hold(
                        RowKind::Equality,
                        scale::POSITION,
                        pivot,
                        Some(self.pivot(at.transcription, last, at.knot - 1)),
                        &[LEFT, FORWARD],
                    ),
                    None => hold(RowKind::Cost, self.free_weight, pivot, None, &[LEFT, FORWARD]),
                }
            } else {
                hold(RowKind::Equality, scale::POSITION, pivot, None, &[LEFT, UP, FORWARD]);
            }
            match contact.support {
                Support::Heel => {}
                Support::Flat => hold(RowKind::Equality, scale::POSITION, flat(&sole.heel), Some(pivot), &[LEFT, UP]),
                Support::Ball | Support::Toe => {
                    let aside = self.rolls[at.knot][contact.sole].heel_aside * Vec3::x();
                    hold(
                        RowKind::Cost,
                        cost::HEEL_SWIVEL,
                        FootPoint { offset: aside, ..flat(&sole.heel) },
                        Some(pivot),
                        &[LEFT],
                    );
                }
            }
            if let (Support::Flat | Support::Ball, Some(toe)) = (contact.support, &sole.toe) {
                hold(RowKind::Equality, scale::POSITION, flat(toe), None, &[UP]);
            }
        }
    }
}
