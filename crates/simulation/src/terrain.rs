//! What a figure stands on and collides with.

use ballon_core::contact::Plane;
use ballon_core::environment::{Environment, Obstacle};
use ballon_core::motion::geometry::{UP, Vec3, level, localise, place, unit_or};

#[derive(Debug, Clone)]
pub struct Terrain {
    pub floor: Plane,
    pub blocks: Vec<Obstacle>,
    pub friction: f64,
}

/// A point's signed distance from a surface, and the direction in which that grows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Clearance {
    pub distance: f64,
    pub normal: Vec3,
}

impl Terrain {
    /// The floor and the obstacles of `environment`, and the steps and seats of `supports`.
    pub(crate) fn new(environment: &Environment, supports: &[Obstacle]) -> Self {
        let floor = Plane { point: environment.floor.origin, normal: environment.floor.tilt() * UP };
        Self { floor, blocks: [&environment.obstacles, supports].concat(), friction: environment.friction }
    }

    /// The height of the highest block that is within `reach` of `point` on the level, and at most `rise` above it.
    pub(crate) fn top_near(&self, point: &Vec3, reach: f64, rise: f64) -> Option<f64> {
        let top = |block: &Obstacle| {
            let local = localise(&block.frame, point);
            let nearest = local.inf(&block.half_size).sup(&-block.half_size);
            let top = place(&block.frame, &Vec3::new(nearest.x, block.half_size.y, nearest.z));
            (level(&(top - point)).norm() < reach && top.y < point.y + rise).then_some(top.y)
        };
        self.blocks.iter().filter_map(top).reduce(f64::max)
    }

    pub(crate) fn nearest(&self, point: &Vec3) -> Clearance {
        let floor = Clearance { distance: self.floor.height(point), normal: self.floor.normal };
        self.blocks.iter().fold(floor, |nearest, block| {
            let distance = block.distance(point);
            if distance >= nearest.distance {
                return nearest;
            }
            let local = localise(&block.frame, point);
            let outside = local.abs() - block.half_size;
            let away = unit_or(&outside.sup(&Vec3::zeros()), Vec3::ith(outside.imax(), 1.0));
            Clearance { distance, normal: block.frame.rotation * away.component_mul(&local.map(f64::signum)) }
        })
    }
}
