//! The space that a body takes up in the course of a clip, as spheres.

use ballon_core::environment::Obstacle;
use ballon_core::humanoid::Part;
use ballon_core::model::{ContactSphere, Sole, SolePoint};
use ballon_core::motion::geometry::Vec3;

use crate::Measurement;

/// Of the poses that are near a box, no more than this many are looked at.
const MOST_POSES: usize = 4000;
/// The intervals between the spheres along a sole, from its back edge to its ball.
const SOLE_INTERVALS: u32 = 4;

pub(super) struct BodySweep<'a> {
    measurement: &'a Measurement<'a>,
    spheres: Vec<ContactSphere<usize>>,
}

impl<'a> BodySweep<'a> {
    pub fn new(measurement: &'a Measurement<'a>) -> Self {
        let mut spheres: Vec<ContactSphere<usize>> = measurement.body.soles.iter().flat_map(sole_spheres).collect();
        // A foot meets the ground with its sole, under which its capsule reaches.
        for (_, shape) in (measurement.body.collision_shapes(&measurement.world[0]).into_iter())
            .filter(|(part, _)| !matches!(part, Part::Foot(_)))
        {
            let sphere = |centre| ContactSphere { parent: shape.parent, centre, radius: shape.radius };
            spheres.extend(shape.sphere_centres().into_iter().map(sphere));
        }
        Self { measurement, spheres }
    }

    /// The centre and the radius of each sphere that reaches into `space`, in each frame in which it does.
    pub fn within(&self, space: &Obstacle) -> Vec<(Vec3, f64)> {
        let Measurement { body, world, centres_of_mass, .. } = self.measurement;
        let near: Vec<usize> =
            (0..world.len()).filter(|&frame| space.distance(&centres_of_mass[frame]) < body.stature).collect();
        let poses = near.iter().step_by(near.len().div_ceil(MOST_POSES).max(1)).map(|&frame| &world[frame]);
        let spheres = poses.flat_map(|pose| self.spheres.iter().map(|sphere| (sphere.position(pose), sphere.radius)));
        spheres.filter(|(centre, radius)| space.distance(centre) < *radius).collect()
    }
}

/// Two rows of spheres that stand on `sole`, inside its edges.
fn sole_spheres(sole: &Sole) -> Vec<ContactSphere<usize>> {
    let radius = sole.pad / 2.0;
    let pair = |on: &SolePoint, ahead: f64| {
        [-1.0, 1.0].map(|sign| {
            let flat = Vec3::new(sign * (sole.half_width - radius), radius, ahead);
            ContactSphere { parent: on.parent, centre: on.local + on.axes * (flat - on.flat), radius }
        })
    };
    let behind = (0..=SOLE_INTERVALS).map(|k| (sole.back_edge() + radius) * f64::from(k) / f64::from(SOLE_INTERVALS));
    let tip = pair(sole.toe.as_ref().unwrap_or(&sole.ball), sole.toe_length - radius);
    behind.flat_map(|ahead| pair(&sole.ball, ahead)).chain(tip).collect()
}
