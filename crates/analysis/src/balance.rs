//! The seven balance criteria of Hoyet's talk. Each is a point on the ground, to be compared with the base of support.

use ballon_core::contact::ContactPoint;
use ballon_core::humanoid::{Bearer, Extremity, Part};
use ballon_core::momentum::{SegmentWrench, WrenchVector, wrench, zero_moment_point};
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::{UP, Vec3, level};
use ballon_core::motion::parallel::each_frame;

use super::base::SupportPolygon;
use super::measure::BLUR;
use super::{GroundReactions, Measurement};

/// Each criterion's key in reports, and its title.
pub const CRITERIA: [(&str, &str); 7] = [
    ("gcom", "GCOM"),
    ("xcom", "XcoM"),
    ("zmp_pendulum", "ZMP, pendulum"),
    ("zmp_particles", "ZMP, particles"),
    ("zmp_rigid", "ZMP, rigid bodies"),
    ("fri", "FRI"),
    ("zram", "ZRAM"),
];

/// Under this share of the body's weight, the zero moment point is ill-conditioned and is left out.
const LEAST_LOAD: f64 = 0.1;

#[derive(Debug, Clone, Default)]
pub struct Balance {
    /// Empty in flight.
    pub base: SupportPolygon,
    /// Each criterion's point, and its margin to the base, in the frames in which it is defined.
    pub points: [Option<(Vec3, f64)>; CRITERIA.len()],
}

impl Measurement<'_> {
    /// `velocities` are the centre of mass's.
    pub(super) fn balance(
        &self,
        corners: &[Vec<ContactPoint>],
        forces: &[GroundReactions],
        velocities: &[Vec3],
    ) -> Vec<Balance> {
        let frames = 0..self.world.len();
        let gravity = self.environment.gravity;
        let blurred = |each: &dyn Fn(usize) -> WrenchVector| {
            blur(&frames.clone().map(each).collect::<Vec<WrenchVector>>(), BLUR / self.frame_time)
        };
        let through = |point: &Vec3, force: &Vec3| wrench(force, &point.cross(force));
        let pendulum = blurred(&|frame| {
            through(&self.centres_of_mass[frame.clamp(1, frames.end - 2)], &self.required[frame].xyz())
        });
        let particles =
            blurred(&|frame| self.segment_wrenches[frame].iter().map(|own| through(&own.centre, &own.force)).sum());
        // The wrench that accelerates each foot, without its weight. The FRI leaves it out.
        let feet = [0, 1].map(|side| {
            blurred(&|frame| {
                let own = self
                    .body
                    .segments
                    .iter()
                    .zip(&self.segment_wrenches[frame])
                    .filter(|(s, _)| matches!(s.part, Part::Foot(own) if own.index() == side));
                own.map(|(segment, required)| {
                    SegmentWrench { force: required.force - segment.inertia.mass * gravity * UP, ..*required }.wrench()
                })
                .sum()
            })
        });
        let velocities = blur(velocities, BLUR / self.frame_time);
        let at = |frame: usize| {
            let base = SupportPolygon::around(corners[frame].iter().map(|corner| corner.at));
            let Some(ground) = base.ground() else { return Balance::default() };
            let centre = self.centres_of_mass[frame];
            let bearer = corners[frame][0].bearer;
            let under = level(&centre) + ground * UP;
            let zmp = |wrench: WrenchVector| {
                (wrench.y > LEAST_LOAD * self.body.mass * gravity).then(|| zero_moment_point(&wrench, ground))
            };
            let only_foot = match bearer {
                Bearer::Sole(Extremity::Foot(side)) if corners[frame].iter().all(|own| own.bearer == bearer) => {
                    Some(side)
                }
                _ => None,
            };
            let points = [
                Some(under),
                Some(under + level(&velocities[frame]) * ((centre.y - ground).max(0.0) / gravity).sqrt()),
                zmp(pendulum[frame]),
                zmp(particles[frame]),
                zmp(self.blurred[frame]),
                only_foot.and_then(|side| zmp(self.blurred[frame] - feet[side.index()][frame])),
                zmp(through(&centre, &forces[frame].total())),
            ];
            Balance { points: points.map(|point| point.map(|point| (point, base.margin(&point)))), base }
        };
        each_frame(frames.end, at)
    }
}
