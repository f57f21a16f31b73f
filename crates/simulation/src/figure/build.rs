//! A figure for a motion.

use std::ops::Range;

use ballon_core::humanoid::{Humanoid, Part, Side};
use ballon_core::model::{CollisionShape, Geometry, Inertia};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::median;
use ballon_core::motion::geometry::{FORWARD, Quat, Transform, UP, Vec3, basis, place, transform, unit_or};

use super::articulation::{self, Articulation, mean};
use super::pads::half_width;
use super::{Body, Figure, Joint, Leg, ROOT_DOFS, Role, Servo};
use crate::Motion;
use crate::terrain::Terrain;

/// A person's joint can go this many radians further than the motion takes it.
const RANGE_MARGIN: f64 = 0.1;
/// Rapier needs some mass, in kg, and some second moment, in kg·m², in every body.
const LEAST_MASS: f64 = 1e-4;
const LEAST_MOMENT: f64 = 1e-8;
/// A shape is made thinner until the motion keeps it out of the ground, but keeps this share of its radius.
const LEAST_RADIUS_SHARE: f64 = 0.3;

impl Figure {
    /// `world` has the joints of `motion` in the world.
    pub(crate) fn new(motion: &Motion<'_>, world: &[Pose], terrain: &Terrain) -> Self {
        let Motion { body, clip, .. } = *motion;
        let joints = &clip.skeleton.joints;
        let means: Pose = (0..joints.len()).map(|index| mean(clip.poses.iter().map(|pose| pose[index]))).collect();
        let articulations = articulation::choose(&articulation::model(body, clip), clip, &means);
        let is_weld = |own: &Articulation| *own == Articulation::Welded;
        let root = Body { skeleton_joint: Some(body.rig.pelvis), inertia: Inertia::default(), joint: None };
        let mut figure = Self {
            bodies: vec![root],
            shapes: Vec::new(),
            pads: Vec::new(),
            legs: [Leg::default(); 2],
            dofs: ROOT_DOFS,
            mass: 0.0,
            stature: body.stature,
            carriers: vec![(0, Transform::identity()); joints.len()],
            welds: articulations.iter().zip(&means).map(|(own, mean)| is_weld(own).then_some(*mean)).collect(),
            parents: joints.iter().map(|joint| joint.parent).collect(),
        };
        figure.add_bodies(motion, world, &articulations, &means);
        figure.add_masses(motion);
        for side in Side::BOTH {
            let limb = &body.rig.legs[side.index()];
            let sole = &body.soles[side.index()];
            let (foot, frame) = figure.carriers[sole.ball.parent];
            let pivots = [sole.heel, sole.ball].map(|point| place(&frame, &point.local));
            let hip = figure.carriers[limb.root].0;
            let length = median(world.iter().map(|pose| limb.length(pose)));
            figure.legs[side.index()] =
                Leg { hip, foot, length, half_width: half_width(sole), pivots, pads: figure.add_sole(body, side) };
        }
        figure.add_resting_pads(motion, world, terrain);
        figure.add_shapes(body, world, terrain);
        figure.centre_root();
        figure
    }

    fn add_bodies(&mut self, motion: &Motion<'_>, world: &[Pose], articulations: &[Articulation], means: &[Transform]) {
        let Motion { body, clip, .. } = *motion;
        // Each body's rotation in the world when the figure stands.
        let mut standing = vec![body.axes[body.rig.pelvis].inverse()];
        for index in body.rig.pelvis + 1..means.len() {
            let (parent, above) = self.carriers[self.parents[index].unwrap_or_default()];
            let placement = above * means[index];
            if articulations[index].dofs() == 0 {
                self.carriers[index] = (parent, placement);
                continue;
            }
            let carrier = self.bodies[parent].skeleton_joint.unwrap_or_default();
            let relative = world.iter().map(|pose| pose[carrier].rotation.inverse() * pose[index].rotation);
            let hinge = body.robot.as_ref().and_then(|robot| robot.hinge_at(index));
            let mut neutral = match hinge {
                Some(_) => above.rotation,
                None if body.has_measured_axes(index) => standing[parent].inverse() * body.axes[index].inverse(),
                None => placement.rotation,
            };
            let mut in_child = body.axes[index];
            if let Articulation::Hinge(axis) = articulations[index] {
                let usual = unit_or(&relative.clone().map(|own| own * axis).sum(), neutral * axis);
                neutral = Quat::rotation_between(&(neutral * axis), &usual).unwrap_or_default() * neutral;
                let across = [UP, FORWARD].map(|other| axis.cross(&(in_child * other)));
                in_child = basis(&axis, &unit_or(&across[0], across[1]).cross(&axis));
            }
            let role = Role::of(body, &clip.skeleton, index);
            let mut joint = Joint {
                parent,
                in_parent: transform(placement.translation.vector, neutral * in_child),
                in_child,
                dofs: self.dofs..self.dofs + articulations[index].dofs(),
                ranges: hinge.map_or(role.ranges(), |hinge| [hinge.travel(), 0.0..0.0, 0.0..0.0]),
                servo: hinge.map_or(role.servo(body), |hinge| Servo::of_motor(body, hinge)),
            };
            if hinge.is_none() {
                joint.servo.effort_limit *= motion.muscles.get(index).map_or(1.0, |muscle| muscle.strength);
                joint.ranges = widened(&joint, relative);
            }
            standing.push(standing[parent] * neutral);
            self.carriers[index] = (self.add_body(Some(index), joint), Transform::identity());
        }
    }

    pub(super) fn add_body(&mut self, skeleton_joint: Option<usize>, joint: Joint) -> usize {
        self.dofs = joint.dofs.end;
        let mut inertia = Inertia::point(LEAST_MASS, Vec3::zeros());
        inertia.second_moment.fill_diagonal(LEAST_MOMENT);
        self.bodies.push(Body { skeleton_joint, inertia, joint: Some(joint) });
        self.bodies.len() - 1
    }

    fn add_masses(&mut self, motion: &Motion<'_>) {
        let segments = motion.body.segments.iter().map(|segment| (segment.joint, segment.inertia));
        let carried = motion.carried_masses().map(|(joint, mass)| (joint, Inertia::point(mass, Vec3::zeros())));
        for (joint, inertia) in segments.chain(carried) {
            let (body, frame) = self.carriers[joint];
            let own = &mut self.bodies[body].inertia;
            *own = [*own, inertia.moved(&frame)].into_iter().sum();
        }
    }

    /// The feet have only their pads.
    fn add_shapes(&mut self, body: &Humanoid, world: &[Pose], terrain: &Terrain) {
        for (part, shape) in body.collision_shapes(&world[0]) {
            let (carrier, frame) = self.carriers[shape.parent];
            if matches!(part, Part::Foot(_)) || self.legs.iter().any(|leg| leg.foot == carrier) {
                continue;
            }
            let centres = shape.sphere_centres();
            let gaps = world.iter().flat_map(|pose| {
                centres.iter().map(|centre| terrain.nearest(&place(&pose[shape.parent], centre)).distance)
            });
            let radius = gaps.fold(shape.radius, f64::min).max(LEAST_RADIUS_SHARE * shape.radius);
            let ends = shape.ends().map(|end| place(&frame, &end));
            self.shapes.push(match shape.geometry {
                Geometry::Sphere { .. } => CollisionShape::sphere(carrier, ends[0], radius),
                Geometry::Capsule { .. } => CollisionShape::capsule(carrier, ends, radius),
            });
        }
    }

    /// Rapier takes the origin of a multibody's root for its mass centre.
    fn centre_root(&mut self) {
        self.mass = self.bodies.iter().map(|body| body.inertia.mass).sum();
        let shift = -std::mem::take(&mut self.bodies[0].inertia.centre);
        let joints = self.bodies.iter_mut().filter_map(|body| body.joint.as_mut());
        joints.filter(|joint| joint.parent == 0).for_each(|joint| joint.in_parent.translation.vector += shift);
        self.carriers
            .iter_mut()
            .filter(|(body, _)| *body == 0)
            .for_each(|(_, frame)| frame.translation.vector += shift);
        self.pads.iter_mut().filter(|pad| pad.body == 0).for_each(|pad| pad.centre += shift);
        for shape in self.shapes.iter_mut().filter(|shape| shape.parent == 0) {
            match &mut shape.geometry {
                Geometry::Sphere { centre } => *centre += shift,
                Geometry::Capsule { ends, .. } => *ends = ends.map(|end| end + shift),
            }
        }
    }
}

/// The ranges of `joint`, with room for the `relative` rotations of its child.
fn widened(joint: &Joint, relative: impl Iterator<Item = Quat>) -> [Range<f64>; 3] {
    let mut ranges = joint.ranges.clone();
    for angles in relative.map(|own| joint.angles(&joint.fit(&own))) {
        for (range, angle) in ranges.iter_mut().zip(&angles) {
            *range = range.start.min(angle - RANGE_MARGIN)..range.end.max(angle + RANGE_MARGIN);
        }
    }
    ranges
}
