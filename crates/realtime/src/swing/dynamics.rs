//! One substep of a chain, by Featherstone's articulated-body algorithm on velocities.
//!
//! A link's twist `V = (ω, v)` is its angular velocity and its joint's velocity, in the world's axes. The new twists are those
//! that the joints allow and that minimise `Σ ½ VᵀA V − bᵀV`, where `A` is a link's spatial inertia and `b` is its momentum with
//! the substep's impulses. The dampers, the angle limits and the contacts are implicit: each adds to `A` and `b`.

use ballon_core::model::CollisionShape;
use ballon_core::motion::geometry::{Mat3, Quat, Transform, Vec3, place, transform};
use nalgebra::{Matrix6, Matrix6x3, Vector6};

use super::link::{Link, Spring, from_axis};

/// The natural frequency of a limit or a contact under the mass that it stops, in rad/s. Gravity presses it in by 0.1 mm.
const STOP_FREQUENCY: f64 = 300.0;
/// A stop's damping over its stiffness, in seconds. It brakes what would reach it within this time, so nothing bounces off.
const STOP_TIME: f64 = 0.01;

type Twist = Vector6<f64>;

fn twist(angular: Vec3, linear: Vec3) -> Twist {
    Twist::new(angular.x, angular.y, angular.z, linear.x, linear.y, linear.z)
}

fn angular(twist: &Twist) -> Vec3 {
    Vec3::new(twist[0], twist[1], twist[2])
}

/// The velocity of the point that is `lever` from the joint.
fn velocity_at(twist: &Twist, lever: &Vec3) -> Vec3 {
    Vec3::new(twist[3], twist[4], twist[5]) + angular(twist).cross(lever)
}

/// The matrix that refers a twist to the point `lever` further on.
fn shift(lever: &Vec3) -> Matrix6<f64> {
    let mut matrix = Matrix6::identity();
    matrix.fixed_view_mut::<3, 3>(3, 0).copy_from(&-lever.cross_matrix());
    matrix
}

/// A transform that moves at a steady rate from one frame to the next.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Moving {
    pub frame: Transform,
    spin: Vec3,
    velocity: Vec3,
}

impl Moving {
    pub fn between(from: &Transform, to: &Transform, seconds: f64) -> Self {
        Self {
            frame: *from,
            spin: (to.rotation * from.rotation.inverse()).scaled_axis() / seconds,
            velocity: (to.translation.vector - from.translation.vector) / seconds,
        }
    }

    pub fn advance(&mut self, seconds: f64) {
        self.frame.translation.vector += seconds * self.velocity;
        self.frame.rotation = Quat::from_scaled_axis(seconds * self.spin) * self.frame.rotation;
    }

    fn twist(&self) -> Twist {
        twist(self.spin, self.velocity)
    }
}

/// What a link keeps from one substep to the next.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct LinkState {
    /// The turn from the animated rotation, in the parent's frame.
    pub deflection: Quat,
    /// In the world.
    pub spin: Vec3,
    /// That of the centre of mass, in the world.
    pub velocity: Vec3,
}

/// What one substep works out for a link.
#[derive(Debug, Clone, Copy, Default)]
struct Articulated {
    frame: Transform,
    parent_rotation: Quat,
    /// From the parent's joint to this one.
    lever: Vec3,
    /// The twist that the joint's animation adds.
    animated: Twist,
    twist: Twist,
    inertia: Matrix6<f64>,
    momentum: Twist,
    /// The deflection's rate is `free_rate − coupling ᵀ V`, where `V` is the twist without it.
    free_rate: Vec3,
    coupling: Matrix6x3<f64>,
}

/// The animation that drives the chains during one frame, by the skeleton's joints.
pub(super) struct Drive<'a> {
    /// The body's joints, in the world.
    pub world: &'a [Moving],
    /// The chains' joints, in their parents.
    pub local: &'a [Moving],
    pub shapes: &'a [CollisionShape<usize>],
    pub gravity: Vec3,
}

#[derive(Debug, Clone)]
pub(super) struct Chain {
    pub links: Vec<Link>,
    pub states: Vec<LinkState>,
    work: Vec<Articulated>,
}

impl Chain {
    pub fn new(links: Vec<Link>) -> Self {
        Self { states: vec![LinkState::default(); links.len()], work: vec![Articulated::default(); links.len()], links }
    }

    /// Gives each link the velocity that it has if no deflection changes.
    pub fn move_with(&mut self, drive: &Drive<'_>) {
        self.place(drive);
        self.work.iter_mut().for_each(|work| (work.free_rate, work.coupling) = Default::default());
        self.integrate(drive, 0.0);
    }

    pub fn substep(&mut self, drive: &Drive<'_>, seconds: f64) {
        self.place(drive);
        self.load(drive, seconds);
        self.eliminate(drive, seconds);
        self.integrate(drive, seconds);
    }

    fn parent(&self, drive: &Drive<'_>, link: &Link) -> (Transform, Twist) {
        match link.parent {
            Some(parent) => (self.work[parent].frame, self.work[parent].twist),
            None => (drive.world[link.parent_joint].frame, drive.world[link.parent_joint].twist()),
        }
    }

    /// Forward kinematics.
    fn place(&mut self, drive: &Drive<'_>) {
        for (index, (link, state)) in self.links.iter().zip(&self.states).enumerate() {
            let (parent, _) = self.parent(drive, link);
            let local = &drive.local[link.joint];
            let work = &mut self.work[index];
            work.frame = parent * transform(local.frame.translation.vector, state.deflection * local.frame.rotation);
            work.parent_rotation = parent.rotation;
            work.lever = parent.rotation * local.frame.translation.vector;
            work.animated = twist(parent.rotation * state.deflection * local.spin, parent.rotation * local.velocity);
            work.twist = twist(state.spin, state.velocity - state.spin.cross(&(work.frame.rotation * link.centre)));
        }
    }

    /// Each link's own inertia and momentum, with gravity and its contacts.
    fn load(&mut self, drive: &Drive<'_>, seconds: f64) {
        let mut carried_mass = 0.0;
        for ((link, state), work) in self.links.iter().zip(&self.states).zip(&mut self.work) {
            let to_centre = shift(&(work.frame.rotation * link.centre));
            let own = Matrix6::from_diagonal(&twist(Vec3::repeat(link.inertia), Vec3::repeat(link.mass)));
            let velocity = state.velocity + seconds * drive.gravity;
            work.inertia = to_centre.tr_mul(&(own * to_centre));
            work.momentum = to_centre.tr_mul(&twist(link.inertia * state.spin, link.mass * velocity));

            carried_mass = link.spring.map_or(carried_mass, |spring| spring.carried_mass);
            let impulse_per_metre = seconds * carried_mass * STOP_FREQUENCY.powi(2);
            for clearance in &link.clearances {
                let shape = &drive.shapes[clearance.shape];
                let holder = &drive.world[shape.parent];
                let point = place(&work.frame, &clearance.point);
                let away = from_axis(shape, &holder.frame, &point);
                let Some(normal) = away.try_normalize(1e-9) else { continue };
                // The force is k (depth + τ × the rate of the depth), while that pushes.
                let surface = velocity_at(&holder.twist(), &(point - holder.frame.translation.vector));
                let depth = clearance.distance - away.norm() + STOP_TIME * normal.dot(&surface);
                let jacobian = twist((point - work.frame.translation.vector).cross(&normal), normal);
                if depth > STOP_TIME * jacobian.dot(&work.twist) {
                    work.inertia += impulse_per_metre * STOP_TIME * jacobian * jacobian.transpose();
                    work.momentum += impulse_per_metre * depth * jacobian;
                }
            }
        }
    }

    /// From the tips inward, solves for each joint's rate in terms of its parent's twist, and adds the rest to the parent.
    fn eliminate(&mut self, drive: &Drive<'_>, seconds: f64) {
        for (index, link) in self.links.iter().enumerate().rev() {
            let (_, parent_twist) = self.parent(drive, link);
            let work = &mut self.work[index];
            let (mut inertia, mut momentum) = (work.inertia, work.momentum);
            if let Some(spring) = &link.spring {
                let deflection = work.parent_rotation * self.states[index].deflection.scaled_axis();
                let rate = angular(&(work.twist - work.animated - parent_twist));
                let (resistance, impulse) = joint_impulse(spring, &deflection, &rate, seconds);
                let columns = inertia.fixed_columns::<3>(0).into_owned();
                let inverse = (columns.fixed_rows::<3>(0) + resistance).try_inverse().unwrap_or_default();
                work.free_rate = inverse * (impulse + angular(&momentum));
                work.coupling = columns * inverse;
                inertia -= work.coupling * columns.transpose();
                momentum -= columns * work.free_rate;
            }
            if let Some(parent) = link.parent {
                let to_joint = shift(&work.lever);
                momentum -= inertia * work.animated;
                self.work[parent].inertia += to_joint.tr_mul(&(inertia * to_joint));
                self.work[parent].momentum += to_joint.tr_mul(&momentum);
            }
        }
    }

    /// From the body outward, finds each link's new velocity and turns its joint.
    fn integrate(&mut self, drive: &Drive<'_>, seconds: f64) {
        for (index, link) in self.links.iter().enumerate() {
            let (_, parent_twist) = self.parent(drive, link);
            let (work, state) = (&mut self.work[index], &mut self.states[index]);
            let carried = shift(&work.lever) * parent_twist + work.animated;
            let rate = work.free_rate - work.coupling.tr_mul(&carried);
            work.twist = carried + twist(rate, Vec3::zeros());
            state.spin = angular(&work.twist);
            state.velocity = velocity_at(&work.twist, &(work.frame.rotation * link.centre));
            if let Some(spring) = &link.spring {
                let turn = Quat::from_scaled_axis(seconds * (work.parent_rotation.inverse() * rate));
                let deflection = (turn * state.deflection).scaled_axis();
                state.deflection = Quat::from_scaled_axis(deflection.cap_magnitude(spring.max_angle));
            }
        }
    }
}

/// `D` and `p` in the joint's impulse `p − D u`, where `u` is the new rate of its `deflection` and `rate` is the last.
fn joint_impulse(spring: &Spring, deflection: &Vec3, rate: &Vec3, seconds: f64) -> (Mat3, Vec3) {
    // The spring is explicit, which loses no energy. With a damper of at least h k, it is stable however stiff.
    let mut resistance = Mat3::from_diagonal_element(seconds * spring.damping.max(seconds * spring.stiffness));
    let mut impulse = -seconds * spring.stiffness * deflection;
    if let Some(axis) = deflection.try_normalize(1e-9) {
        let excess = deflection.norm() - spring.max_angle;
        if excess + STOP_TIME * axis.dot(rate) > 0.0 {
            let impulse_per_radian = seconds * spring.carried_inertia * STOP_FREQUENCY.powi(2);
            resistance += impulse_per_radian * STOP_TIME * axis * axis.transpose();
            impulse -= impulse_per_radian * excess * axis;
        }
    }
    (resistance, impulse)
}
