//! The figure and its terrain in Rapier, as one multibody with a free root.

use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{Quat, Transform, UP, Vec3};
use rapier3d_f64::prelude as rapier;

use crate::dynamics::{Kinematics, Push};
use crate::figure::{Figure, Joint, State};
use crate::terrain::Terrain;

/// Sweeps of the contact solver in a step. A heavy body on light feet needs many, and each costs little beside the mass matrix.
const CONTACT_SWEEPS: usize = 24;
const RELAXING_SWEEPS: usize = 4;
/// A contact's natural frequency as a share of the step rate, so that the ground becomes rigid as the step shrinks. At 240 Hz it is
/// Rapier's default.
const CONTACT_FREQUENCY: f64 = 0.25;
/// The same for a hinge's stop, which acts only while it is passed. A rigid one would put the hinge back at its limit, let go for a
/// step, and chatter.
const STOP_FREQUENCY: f64 = 1.0;
/// No joint of a sound simulation turns at this many rad/s.
const WILD_SPIN: f64 = 300.0;
/// At this many m/s a body moves half a metre in a step, and its contacts mean nothing.
const WILD_SPEED: f64 = 120.0;

pub fn to_vector(vector: &Vec3) -> rapier::Vector {
    rapier::Vector::new(vector.x, vector.y, vector.z)
}

pub fn from_vector(vector: rapier::Vector) -> Vec3 {
    vector.to_array().into()
}

pub fn to_pose(frame: &Transform) -> rapier::Pose {
    let rotation = rapier::Rotation::from_array(frame.rotation.coords.into());
    rapier::Pose::from_parts(to_vector(&frame.translation.vector), rotation)
}

pub fn from_rotation(rotation: rapier::Rotation) -> Quat {
    Quat::new_normalize(rotation.to_array().into())
}

/// What drives one degree of freedom in a step: torque = `torque` − `damping` × its velocity at the step's end.
#[derive(Debug, Clone, Copy, Default)]
pub struct Drive {
    pub torque: f64,
    pub damping: f64,
}

impl Drive {
    /// What it gave in a step that ended at this `velocity`.
    pub fn torque_at(&self, velocity: f64) -> f64 {
        self.torque - self.damping * velocity
    }
}

/// The state is no longer finite, or its speeds are absurd.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BlowUp;

pub struct World {
    pub physics: rapier::PhysicsWorld,
    /// One for each of the figure's bodies.
    pub handles: Vec<rapier::RigidBodyHandle>,
    multibody: rapier::MultibodyIndex,
}

impl World {
    /// Each [step](Self::step) takes `seconds`.
    pub fn new(figure: &Figure, terrain: &Terrain, gravity: f64, state: &State, seconds: f64) -> Self {
        let mut physics = rapier::PhysicsWorld::new();
        physics.gravity = to_vector(&(-gravity * UP));
        physics.integration_parameters = rapier::IntegrationParameters {
            dt: seconds,
            num_solver_iterations: 1,
            num_internal_pgs_iterations: CONTACT_SWEEPS,
            num_internal_stabilization_iterations: RELAXING_SWEEPS,
            static_contact_softness: softness(CONTACT_FREQUENCY, seconds),
            friction_in_bias_pass: true,
            contact_recycling: false,
            max_ccd_substeps: 0,
            ..rapier::IntegrationParameters::default()
        };
        add_terrain(&mut physics, terrain);
        let start = Kinematics::new(figure, state);
        let rigid_body = |(index, body): (usize, &crate::figure::Body)| {
            let placed = rapier::RigidBodyBuilder::dynamic().pose(to_pose(&start.bodies[index].frame));
            physics.insert_body(placed.can_sleep(false).additional_mass_properties(mass_properties(&body.inertia)))
        };
        let handles: Vec<_> = figure.bodies.iter().enumerate().map(rigid_body).collect();
        for shape in figure.solids() {
            let (body, radius) = (shape.parent, shape.radius);
            let solid = match shape.ends().map(|end| to_vector(&end)) {
                [from, to] if from == to => rapier::ColliderBuilder::ball(radius).translation(from),
                [from, to] => rapier::ColliderBuilder::capsule_from_endpoints(from, to, radius),
            };
            let groups = rapier::InteractionGroups::all().with_memberships(FIGURE).with_filter(!FIGURE);
            let solid = solid.density(0.0).friction(terrain.friction).collision_groups(groups);
            physics.insert_collider(solid, Some(handles[body]));
        }
        for (index, joint) in figure.joints() {
            physics.insert_multibody_joint(handles[joint.parent], handles[index], generic_joint(joint, seconds));
        }
        for &handle in &handles {
            physics.bodies[handle].recompute_mass_properties_from_colliders(&physics.colliders);
        }
        let link = physics.multibody_joints.rigid_body_link(handles[0]).expect("a figure has joints");
        let mut world = Self { multibody: link.multibody, physics, handles };
        world.start(figure, state);
        world
    }

    fn multibody_mut(&mut self) -> &mut rapier::Multibody {
        self.physics.multibody_joints.get_multibody_mut(self.multibody).expect("the multibody is never removed")
    }

    /// A joint was added for each body in turn, so Rapier's links and degrees of freedom are in the figure's order.
    fn start(&mut self, figure: &Figure, state: &State) {
        let multibody = self.multibody_mut();
        let mut displacements = vec![0.0; figure.dofs];
        multibody.damping_mut().fill(0.0);
        for (index, joint) in figure.joints() {
            for (dof, angle) in joint.dofs.clone().zip(&joint.angles(&state.rotations[index])) {
                displacements[dof] = *angle;
                multibody.armature_mut()[dof] = joint.servo.armature;
            }
        }
        multibody.apply_displacements(&displacements);
        multibody.generalized_velocity_mut().copy_from_slice(&state.velocity);
    }

    pub fn seconds(&self) -> f64 {
        self.physics.integration_parameters.dt
    }

    /// Takes back the step that went from `before`, in which the figure was as `then` has it, to `after`.
    pub fn rewind(&mut self, then: &Kinematics<'_>, before: &State, after: &State) {
        let mut displacements = vec![0.0; before.velocity.len()];
        for (index, joint) in then.figure.joints() {
            let back = (before.rotations[index] * after.rotations[index].inverse()).scaled_axis();
            displacements[joint.dofs.clone()].copy_from_slice(&back.as_slice()[..joint.dofs.len()]);
        }
        self.multibody_mut().apply_displacements(&displacements);
        self.multibody_mut().generalized_velocity_mut().copy_from_slice(&before.velocity);
        for (&handle, body) in self.handles.iter().zip(&then.bodies) {
            self.physics.bodies[handle].set_position(to_pose(&body.frame), false);
        }
    }

    /// Moves on from `now` under `drives`, one for each degree of freedom. A joint's torque acts on its child and, reversed, on its
    /// parent, and the root's drives are ignored: only `pushes` act from outside.
    pub fn step(&mut self, now: &Kinematics<'_>, drives: &[Drive], pushes: &[Push]) -> Result<State, BlowUp> {
        let mut wrenches = vec![(Vec3::zeros(), Vec3::zeros()); self.handles.len()];
        let damping = self.multibody_mut().damping_mut();
        for (index, joint) in now.figure.joints() {
            for dof in joint.dofs.clone() {
                damping[dof] = drives[dof].damping;
                wrenches[index].1 += drives[dof].torque * now.axis(dof);
                wrenches[joint.parent].1 -= drives[dof].torque * now.axis(dof);
            }
        }
        for &Push { body, point, force } in pushes {
            let centre = now.bodies[body].frame * nalgebra::Point3::from(now.figure.bodies[body].inertia.centre);
            wrenches[body] = (wrenches[body].0 + force, wrenches[body].1 + (point - centre.coords).cross(&force));
        }
        for (&handle, (force, torque)) in self.handles.iter().zip(wrenches) {
            let body = &mut self.physics.bodies[handle];
            body.reset_forces(false);
            body.reset_torques(false);
            body.add_force(to_vector(&force), false);
            body.add_torque(to_vector(&torque), false);
        }
        self.physics.step();

        let multibody = &self.physics.multibody_joints[self.multibody];
        let state = State {
            position: from_vector(multibody.root().local_to_world().translation),
            rotations: multibody.links().map(|link| from_rotation(link.joint().joint_rot())).collect(),
            velocity: multibody.generalized_velocity().iter().copied().collect(),
        };
        // Rapier disables a body whose state is not finite.
        let is_sound = self.handles.iter().all(|&handle| self.physics.bodies[handle].is_enabled())
            && state.position.norm().is_finite()
            && Vec3::from_column_slice(&state.velocity[..3]).norm() < WILD_SPEED
            && state.velocity.iter().all(|speed| speed.abs() < WILD_SPIN);
        if is_sound { Ok(state) } else { Err(BlowUp) }
    }
}

/// The figure's parts pass through each other, as they do in the exported model.
pub const FIGURE: rapier::Group = rapier::Group::GROUP_1;

/// An overdamped spring whose `frequency` is a share of the step rate.
fn softness(frequency: f64, seconds: f64) -> rapier::SpringCoefficients<f64> {
    let natural_frequency = frequency / seconds;
    rapier::SpringCoefficients { natural_frequency, ..rapier::SpringCoefficients::contact_static_defaults() }
}

fn add_terrain(physics: &mut rapier::PhysicsWorld, terrain: &Terrain) {
    let floor = rapier::ColliderBuilder::new(rapier::SharedShape::halfspace(to_vector(&terrain.floor.normal)));
    let blocks = terrain.blocks.iter().map(|block| {
        let half = block.half_size;
        rapier::ColliderBuilder::cuboid(half.x, half.y, half.z).position(to_pose(&block.frame))
    });
    for solid in blocks.chain([floor.translation(to_vector(&terrain.floor.point))]) {
        let groups = rapier::InteractionGroups::all().with_memberships(!FIGURE);
        physics.insert_collider(solid.friction(terrain.friction).collision_groups(groups), None);
    }
}

pub fn mass_properties(inertia: &Inertia) -> rapier::MassProperties {
    let principal = inertia.tensor().symmetric_eigen();
    let axes = principal.eigenvectors * principal.eigenvectors.determinant().signum();
    let frame = Transform::from_parts(
        inertia.centre.into(),
        Quat::from_basis_unchecked(&[0, 1, 2].map(|k| axes.column(k).into())),
    );
    let rapier::Pose { translation, rotation, .. } = to_pose(&frame);
    rapier::MassProperties::with_principal_inertia_frame(
        translation,
        inertia.mass,
        to_vector(&principal.eigenvalues),
        rotation,
    )
}

/// Rapier limits a ball by the integral of its angular velocity, which is no function of its rotation. So only a hinge has its
/// limits there, and a ball has ligaments.
fn generic_joint(joint: &Joint, seconds: f64) -> rapier::GenericJoint {
    let free = if joint.is_hinge() {
        rapier::GenericJointBuilder::new(rapier::JointAxesMask::LOCKED_REVOLUTE_AXES)
            .limits(rapier::JointAxis::AngX, [joint.ranges[0].start, joint.ranges[0].end])
            .softness(softness(STOP_FREQUENCY, seconds))
    } else {
        rapier::GenericJointBuilder::new(rapier::JointAxesMask::LOCKED_SPHERICAL_AXES)
    };
    let in_child = Transform::from_parts(Vec3::zeros().into(), joint.in_child);
    free.local_frame1(to_pose(&joint.in_parent)).local_frame2(to_pose(&in_child)).build()
}

#[cfg(test)]
mod tests;
