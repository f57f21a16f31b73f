//! Limbs that pass through the body or through each other.

use std::ops::Range;

use ballon_core::humanoid::{Mechanism, Part, Side};
use ballon_core::model::{CollisionShape, nearest_points};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::greatest;
use ballon_core::motion::geometry::{Vec3, place};
use ballon_core::motion::parallel::each_frame;

use super::{Fault, FaultSearch, Finding, peaks};
use crate::Measurement;

/// Whether `part` is the lower half of a limb that can meet `other`. Parts that are joined overlap by design.
fn can_meet(part: Part, other: Part) -> bool {
    let lower_arm = |side: Side| [Part::Forearm(side), Part::Hand(side)];
    let lower_leg = |side: Side| [Part::Shank(side), Part::Foot(side)];
    Side::BOTH.into_iter().any(|side| {
        lower_arm(side).contains(&part) && !lower_arm(side).contains(&other) && other != Part::UpperArm(side)
            || lower_leg(side).contains(&part) && !lower_leg(side).contains(&other) && other != Part::Thigh(side)
    })
}

/// The two collision shapes that are deepest in each other in one frame.
struct Overlap {
    /// Metres. It is 0 if no two touch.
    depth: f64,
    shapes: [usize; 2],
}

/// The centre and the radius of a sphere that holds those of `radius` at `centres`.
fn bound(centres: &[Vec3], radius: f64) -> (Vec3, f64) {
    let middle = centres.iter().sum::<Vec3>() / centres.len() as f64;
    (middle, greatest(centres.iter().map(|centre| (centre - middle).norm_squared())).sqrt() + radius)
}

fn deepest_of_robot(robot: &Mechanism, pose: &Pose) -> Overlap {
    let overlap = |&shapes: &[usize; 2]| {
        let [a, b] = shapes.map(|index| &robot.shapes[index].1);
        let [own, other] = [a, b].map(|shape| shape.ends().map(|end| place(&pose[shape.parent], &end)));
        let [from, to] = nearest_points(own, other);
        Overlap { depth: a.radius + b.radius - (to - from).norm(), shapes }
    };
    let overlaps = robot.collision_pairs.iter().map(overlap);
    overlaps
        .fold(Overlap { depth: 0.0, shapes: [0, 0] }, |most, next| if next.depth > most.depth { next } else { most })
}

impl Measurement<'_> {
    /// The greatest depth of a forearm, hand, shank or foot in another part, in metres. Of a robot, any two limbs count.
    pub fn self_collision(&self) -> f64 {
        greatest(self.overlaps(&self.body.collision_shapes(&self.world[0])).iter().map(|overlap| overlap.depth))
    }

    fn overlaps(&self, shapes: &[(Part, CollisionShape<usize>)]) -> Vec<Overlap> {
        if let Some(robot) = &self.body.robot {
            return each_frame(self.world.len(), |frame| deepest_of_robot(robot, &self.world[frame]));
        }
        let all = (0..shapes.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let pairs: Vec<[usize; 2]> =
            all.filter(|&[a, b]| can_meet(shapes[a].0, shapes[b].0) || can_meet(shapes[b].0, shapes[a].0)).collect();
        let locals: Vec<Vec<Vec3>> = shapes.iter().map(|(_, shape)| shape.sphere_centres()).collect();
        let deepest = |pose: &Pose| {
            let in_world = |((_, shape), own): (&(Part, CollisionShape<usize>), &Vec<Vec3>)| -> Vec<Vec3> {
                own.iter().map(|centre| place(&pose[shape.parent], centre)).collect()
            };
            let centres: Vec<Vec<Vec3>> = shapes.iter().zip(&locals).map(in_world).collect();
            let overlap = |&[a, b]: &[usize; 2]| {
                let squares =
                    centres[a].iter().flat_map(|own| centres[b].iter().map(move |other| (own - other).norm_squared()));
                (shapes[a].1.radius + shapes[b].1.radius - squares.fold(f64::INFINITY, f64::min).sqrt(), [a, b])
            };
            let bounds: Vec<(Vec3, f64)> =
                centres.iter().zip(shapes).map(|(own, (_, shape))| bound(own, shape.radius)).collect();
            let are_near = |&&[a, b]: &&[usize; 2]| {
                (bounds[a].0 - bounds[b].0).norm_squared() < (bounds[a].1 + bounds[b].1).powi(2)
            };
            let (depth, shapes) = pairs
                .iter()
                .filter(are_near)
                .map(overlap)
                .fold((0.0, [0, 0]), |most, next| if next.0 > most.0 { next } else { most });
            Overlap { depth, shapes }
        };
        each_frame(self.world.len(), |frame| deepest(&self.world[frame]))
    }
}

impl FaultSearch<'_> {
    pub(super) fn collisions(&self) -> Vec<Finding> {
        let measurement = self.analysis.measurement;
        let shapes = measurement.body.collision_shapes(&measurement.world[0]);
        let overlaps = measurement.overlaps(&shapes);
        let depths: Vec<f64> = overlaps.iter().map(|overlap| overlap.depth).collect();
        let describe = |(frames, peak): (Range<usize>, f64)| {
            let [a, b] = overlaps[frames.clone().find(|&frame| depths[frame] == peak)?].shapes;
            let [limb, other] =
                if can_meet(shapes[a].0, shapes[b].0) { [a, b] } else { [b, a] }.map(|index| shapes[index]);
            let text = format!("the {} is {:.1} cm inside the {}", limb.0.name(), 100.0 * peak, other.0.name());
            self.finding(Fault::Collision, frames, Some(limb.1.parent), peak, text)
        };
        peaks(&depths, self.limit(Fault::Collision)).into_iter().filter_map(describe).collect()
    }
}
