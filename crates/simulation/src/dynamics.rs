//! The controller's model of the figure: its kinematics, its inverse dynamics and its mass matrix. Rapier, which moves the figure,
//! does not show its own.

use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Mat3, Transform, UP, Vec3, place, transform};
use nalgebra::{DMatrix, DVector};

use crate::figure::{Figure, Pad, ROOT_DOFS, State};
use crate::terrain::{Clearance, Terrain};

/// A body's motion along the world's axes. Its accelerations are those that it has when no degree of freedom accelerates.
#[derive(Debug, Clone, Copy, Default)]
pub struct BodyMotion {
    pub frame: Transform,
    /// Of its origin.
    pub velocity: Vec3,
    pub spin: Vec3,
    pub(crate) acceleration: Vec3,
    pub(crate) spin_rate: Vec3,
}

impl BodyMotion {
    pub fn origin(&self) -> Vec3 {
        self.frame.translation.vector
    }

    /// Of its point that is at `point` in the world.
    pub fn velocity_at(&self, point: &Vec3) -> Vec3 {
        self.velocity + self.spin.cross(&(point - self.origin()))
    }

    pub(crate) fn acceleration_at(&self, point: &Vec3) -> Vec3 {
        let arm = point - self.origin();
        self.acceleration + self.spin_rate.cross(&arm) + self.spin.cross(&self.spin.cross(&arm))
    }
}

/// The point of a pad that is nearest to the terrain.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Touch {
    pub body: usize,
    pub point: Vec3,
    pub normal: Vec3,
    pub gap: f64,
    pub velocity: Vec3,
    pub acceleration: Vec3,
}

/// A force in newtons on a body, at a point in the world.
#[derive(Debug, Clone, Copy)]
pub struct Push {
    pub body: usize,
    pub point: Vec3,
    pub force: Vec3,
}

/// A figure in a state.
#[derive(Debug, Clone)]
pub struct Kinematics<'a> {
    pub(crate) figure: &'a Figure,
    pub bodies: Vec<BodyMotion>,
    /// Each body's inertia in the world.
    inertias: Vec<Inertia>,
    /// For each degree of freedom at unit rate: the angular velocity, and the velocity of the point at the root's origin.
    twists: Vec<(Vec3, Vec3)>,
}

impl<'a> Kinematics<'a> {
    pub fn new(figure: &'a Figure, state: &State) -> Self {
        Self::accelerating(figure, state, |_| Vec3::zeros())
    }

    /// With the angular `acceleration` of the root and of each joint, by the index of its body.
    pub(crate) fn accelerating(figure: &'a Figure, state: &State, acceleration: impl Fn(usize) -> Vec3) -> Self {
        let root = BodyMotion {
            frame: transform(state.position, state.rotations[0]),
            velocity: Vec3::from_column_slice(&state.velocity[..3]),
            spin: Vec3::from_column_slice(&state.velocity[3..ROOT_DOFS]),
            acceleration: Vec3::zeros(),
            spin_rate: acceleration(0),
        };
        let (mut bodies, mut twists) = (Vec::with_capacity(figure.bodies.len()), Vec::with_capacity(figure.dofs));
        bodies.push(root);
        twists.extend((0..3).map(|axis| (Vec3::zeros(), Vec3::ith(axis, 1.0))));
        twists.extend((0..3).map(|axis| (Vec3::ith(axis, 1.0), Vec3::zeros())));
        for (index, joint) in figure.joints() {
            let parent: BodyMotion = bodies[joint.parent];
            let frame = parent.frame * joint.placement(&state.rotations[index]);
            let (origin, axes) = (frame.translation.vector, parent.frame.rotation * joint.in_parent.rotation);
            let mut relative = Vec3::zeros();
            for (axis, dof) in joint.dofs.clone().enumerate() {
                let axis = axes * Vec3::ith(axis, 1.0);
                relative += state.velocity[dof] * axis;
                twists.push((axis, (origin - state.position).cross(&axis)));
            }
            bodies.push(BodyMotion {
                frame,
                velocity: parent.velocity_at(&origin),
                spin: parent.spin + relative,
                acceleration: parent.acceleration_at(&origin),
                spin_rate: parent.spin_rate + parent.spin.cross(&relative) + axes * acceleration(index),
            });
        }
        let inertias = figure.bodies.iter().zip(&bodies).map(|(body, own)| body.inertia.moved(&own.frame)).collect();
        Self { figure, bodies, inertias, twists }
    }

    /// `force` on a joint of the skeleton.
    pub fn push(&self, joint: usize, force: Vec3) -> Push {
        let (body, frame) = self.figure.carriers[joint];
        Push { body, point: place(&self.bodies[body].frame, &frame.translation.vector), force }
    }

    pub fn centre_of_mass(&self) -> Vec3 {
        self.inertias.iter().map(|own| own.mass * own.centre).sum::<Vec3>() / self.figure.mass
    }

    pub fn centre_velocity(&self) -> Vec3 {
        let momenta =
            self.inertias.iter().zip(&self.bodies).map(|(own, body)| own.mass * body.velocity_at(&own.centre));
        momenta.sum::<Vec3>() / self.figure.mass
    }

    /// About the centre of mass.
    pub fn angular_momentum(&self) -> Vec3 {
        let centre = self.centre_of_mass();
        let of_body = |(own, body): (&Inertia, &BodyMotion)| {
            own.tensor() * body.spin + own.mass * (own.centre - centre).cross(&body.velocity_at(&own.centre))
        };
        self.inertias.iter().zip(&self.bodies).map(of_body).sum()
    }

    /// Each body's, in the world.
    pub fn inertias(&self) -> &[Inertia] {
        &self.inertias
    }

    /// The kinetic energy at the figure's `velocity`, with the armature's, plus the potential energy of its weight.
    pub fn energy(&self, velocity: &[f64], gravity: f64) -> f64 {
        let velocity = DVector::from_column_slice(velocity);
        velocity.dot(&(self.mass_matrix() * &velocity)) / 2.0 + self.figure.mass * gravity * self.centre_of_mass().y
    }

    /// From the terrain to the nearest end of a shape or pad. It is negative if that has sunk in.
    pub fn clearance(&self, terrain: &Terrain) -> f64 {
        let gaps = self.figure.solids().flat_map(|shape| {
            let frame = &self.bodies[shape.parent].frame;
            shape.ends().map(|end| terrain.nearest(&place(frame, &end)).distance - shape.radius)
        });
        gaps.fold(f64::INFINITY, f64::min)
    }

    /// The world's direction of a degree of freedom that turns.
    pub(crate) fn axis(&self, dof: usize) -> Vec3 {
        self.twists[dof].0
    }

    /// The generalised force on each degree of freedom that moves `body`, of a `force` at `point` and a `torque` on it. With a unit
    /// force or torque, that is a row of the body's Jacobian.
    pub fn generalised(
        &self,
        body: usize,
        point: &Vec3,
        force: Vec3,
        torque: Vec3,
    ) -> impl Iterator<Item = (usize, f64)> {
        let moment = torque + (point - self.bodies[0].origin()).cross(&force);
        let dofs = self.figure.joints_above(body).flat_map(|joint| joint.dofs.clone()).chain(0..ROOT_DOFS);
        dofs.map(move |dof| (dof, self.twists[dof].0.dot(&moment) + self.twists[dof].1.dot(&force)))
    }

    /// The generalised forces that hold the figure still in a frame that has this `acceleration`. That of gravity is upward.
    pub fn weight(&self, acceleration: &Vec3) -> Vec<f64> {
        self.needed_for(|_, inertia| (inertia.mass * acceleration, Vec3::zeros()))
    }

    /// For each body, the mass of its subtree times the height of that mass above its origin.
    pub(crate) fn top_heaviness(&self) -> Vec<f64> {
        let mut sums: Vec<(f64, f64)> = self.inertias.iter().map(|own| (own.mass, own.mass * own.centre.y)).collect();
        for (index, joint) in self.figure.joints().rev() {
            sums[joint.parent] = (sums[joint.parent].0 + sums[index].0, sums[joint.parent].1 + sums[index].1);
        }
        sums.iter().zip(&self.bodies).map(|((mass, moment), body)| moment - mass * body.origin().y).collect()
    }

    pub(crate) fn touch(&self, pad: &Pad, terrain: &Terrain) -> Touch {
        let body = &self.bodies[pad.body];
        let centre = place(&body.frame, &pad.centre);
        let Clearance { distance, normal } = terrain.nearest(&centre);
        let point = centre - pad.radius * normal;
        // A sphere rolls, so its lowest point has no centripetal acceleration about its centre.
        let acceleration = body.acceleration_at(&centre) + body.spin_rate.cross(&(point - centre));
        Touch {
            body: pad.body,
            point,
            normal,
            gap: distance - pad.radius,
            velocity: body.velocity_at(&point),
            acceleration,
        }
    }

    /// The generalised forces that give the bodies their accelerations, under `gravity`.
    pub(crate) fn bias(&self, gravity: f64) -> Vec<f64> {
        self.needed_for(|body, inertia| {
            let tensor = inertia.tensor();
            let force = inertia.mass * (body.acceleration_at(&inertia.centre) + gravity * UP);
            (force, tensor * body.spin_rate + body.spin.cross(&(tensor * body.spin)))
        })
    }

    /// The generalised forces that give each body a force at its mass centre, and a torque.
    fn needed_for(&self, wrench: impl Fn(&BodyMotion, &Inertia) -> (Vec3, Vec3)) -> Vec<f64> {
        let mut forces = vec![0.0; self.figure.dofs];
        for (index, (body, inertia)) in self.bodies.iter().zip(&self.inertias).enumerate() {
            let (force, torque) = wrench(body, inertia);
            self.generalised(index, &inertia.centre, force, torque).for_each(|(dof, own)| forces[dof] += own);
        }
        forces
    }

    /// By composite bodies, with the armature.
    pub(crate) fn mass_matrix(&self) -> DMatrix<f64> {
        let about_root = |own: &Inertia| {
            let arm = own.centre - self.bodies[0].origin();
            let shift = Mat3::identity() * arm.norm_squared() - arm * arm.transpose();
            (own.mass, own.mass * arm, own.tensor() + own.mass * shift)
        };
        let mut composites: Vec<(f64, Vec3, Mat3)> = self.inertias.iter().map(about_root).collect();
        let mut matrix = DMatrix::zeros(self.figure.dofs, self.figure.dofs);
        for (index, body) in self.figure.bodies.iter().enumerate().rev() {
            let (mass, moment, tensor) = composites[index];
            for dof in body.joint.as_ref().map_or(0..ROOT_DOFS, |joint| joint.dofs.clone()) {
                let (spin, velocity) = self.twists[dof];
                let (linear, angular) =
                    (mass * velocity + spin.cross(&moment), tensor * spin + moment.cross(&velocity));
                for (other, entry) in self.generalised(index, &self.bodies[0].origin(), linear, angular) {
                    (matrix[(dof, other)], matrix[(other, dof)]) = (entry, entry);
                }
            }
            if let Some(joint) = &body.joint {
                joint.dofs.clone().for_each(|dof| matrix[(dof, dof)] += joint.servo.armature);
                let above = &mut composites[joint.parent];
                *above = (above.0 + mass, above.1 + moment, above.2 + tensor);
            }
        }
        matrix
    }
}
