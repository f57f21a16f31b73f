//! A bicycle as a multibody: a frame, a fork, two wheels that roll by friction, and a crank that is geared to the rear wheel.
//!
//! Its points are in metres, as it stands upright and faces +z with the origin on the ground under its crank.

use ballon_core::model::Inertia;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, place, transform, turn, yaw_of};
use ballon_simulation::world::{FIGURE, World, from_rotation, from_vector, mass_properties, to_vector};
use rapier3d_f64::prelude as rapier;

use crate::athletes::picture::{Paint, Solid};

const WHEEL_RADIUS: f64 = 0.34;
const TYRE_RADIUS: f64 = 0.016;
pub const WHEELBASE: f64 = 1.04;
pub const CRANK_LENGTH: f64 = 0.17;
/// The rear wheel's turns in one of the crank.
const GEAR: f64 = 2.0;
/// The steering axis leans back by this many radians. It meets the ground 6 cm ahead of the front tyre.
pub const RAKE: f64 = 0.314;
const HEADSET: Vec3 = Vec3::new(0.0, 0.95, 0.375);
const REAR_AXLE: Vec3 = Vec3::new(0.0, WHEEL_RADIUS, -0.42);
const FRONT_AXLE: Vec3 = Vec3::new(0.0, WHEEL_RADIUS, WHEELBASE - 0.42);
const BRACKET: Vec3 = Vec3::new(0.0, 0.27, 0.0);
const FRAME_CENTRE: Vec3 = Vec3::new(0.0, 0.55, 0.05);
pub const SADDLE: Vec3 = Vec3::new(0.0, 0.96, -0.2);
/// Resistance = rolling + drag × speed², in N and N·s²/m².
const ROLLING: f64 = 4.0;
const DRAG: f64 = 0.25;
/// Of the headset, in N·m·s/rad.
const STEERING_DAMPING: f64 = 0.5;

/// In the order of the multibody's links. Each but the frame has one degree of freedom, after the frame's six.
#[derive(Clone, Copy)]
pub enum Part {
    Frame,
    Fork,
    FrontWheel,
    RearWheel,
    Crank,
}

impl Part {
    const ALL: [Self; 5] = [Self::Frame, Self::Fork, Self::FrontWheel, Self::RearWheel, Self::Crank];

    /// The origin of its body, on which it turns.
    pub fn pivot(self) -> Vec3 {
        [FRAME_CENTRE, HEADSET, FRONT_AXLE, REAR_AXLE, BRACKET][self as usize]
    }

    fn axis(self) -> Vec3 {
        if matches!(self, Self::Fork) { turn(&LEFT, -RAKE) * UP } else { LEFT }
    }

    fn dof(self) -> usize {
        5 + self as usize
    }

    fn inertia(self) -> Inertia {
        let (mass, centre, radii) = match self {
            Self::Frame => (6.0, Vec3::zeros(), Vec3::new(0.35, 0.28, 0.22)),
            Self::Fork => (1.8, Vec3::new(0.0, -0.12, 0.08), Vec3::new(0.24, 0.13, 0.25)),
            Self::FrontWheel | Self::RearWheel => (1.6, Vec3::zeros(), Vec3::new(0.28, 0.2, 0.2)),
            Self::Crank => (1.2, Vec3::zeros(), Vec3::new(0.12, 0.09, 0.14)),
        };
        Inertia::from_gyration(mass, centre, Quat::identity(), radii)
    }

    /// Where its `point` is when it has turned by `angle`.
    pub fn turned(self, point: &Vec3, angle: f64) -> Vec3 {
        self.pivot() + turn(&self.axis(), angle) * (point - self.pivot())
    }
}

/// The left and the right.
pub fn grips() -> [Vec3; 2] {
    [1.0, -1.0].map(|side| Vec3::new(0.22 * side, 1.0, 0.48))
}

/// The left, which is at the top, and the right.
pub fn pedals() -> [Vec3; 2] {
    [1.0, -1.0].map(|side| BRACKET + side * Vec3::new(0.11, CRANK_LENGTH, 0.0))
}

/// What a rider can feel. Angles are in radians, and positive to the left or, for the crank, forward.
#[derive(Clone, Copy)]
pub struct Reading {
    pub rotation: Quat,
    pub speed: f64,
    pub yaw: f64,
    pub roll: f64,
    pub roll_rate: f64,
    pub crank: f64,
    pub crank_rate: f64,
    /// How fast the rear tyre's tread and the bicycle differ, in m/s.
    pub slip: f64,
}

pub struct Bicycle {
    pub handles: [rapier::RigidBodyHandle; 5],
    multibody: rapier::MultibodyIndex,
}

/// In rad/s.
pub fn crank_rate(speed: f64) -> f64 {
    speed / WHEEL_RADIUS / GEAR
}

impl Bicycle {
    pub fn new(world: &mut World, speed: f64, friction: f64) -> Self {
        let physics = &mut world.physics;
        let handles = Part::ALL.map(|part| {
            let body = rapier::RigidBodyBuilder::dynamic().translation(to_vector(&part.pivot())).can_sleep(false);
            physics.insert_body(body.additional_mass_properties(mass_properties(&part.inertia())))
        });
        for wheel in [Part::FrontWheel, Part::RearWheel] {
            // A flat disc with a round edge meets the ground as a torus does.
            let tyre = rapier::ColliderBuilder::round_cylinder(1e-4, WHEEL_RADIUS - TYRE_RADIUS, TYRE_RADIUS)
                .rotation(to_vector(&(std::f64::consts::FRAC_PI_2 * FORWARD)))
                .collision_groups(rapier::InteractionGroups::all().with_memberships(FIGURE).with_filter(!FIGURE));
            physics.insert_collider(tyre.density(0.0).friction(friction), Some(handles[wheel as usize]));
        }
        for &part in &Part::ALL[1..] {
            let parent = if matches!(part, Part::FrontWheel) { Part::Fork } else { Part::Frame };
            let hinge = rapier::RevoluteJointBuilder::new(to_vector(&part.axis()));
            let hinge = hinge.local_anchor1(to_vector(&(part.pivot() - parent.pivot())));
            physics.insert_multibody_joint(handles[parent as usize], handles[part as usize], hinge);
        }
        for handle in handles {
            physics.bodies[handle].recompute_mass_properties_from_colliders(&physics.colliders);
        }
        let index = physics.multibody_joints.rigid_body_link(handles[0]).expect("the frame has joints").multibody;
        let multibody = physics.multibody_joints.get_multibody_mut(index).expect("it was just made");
        multibody.add_dof_coupling(rapier::MultibodyDofCoupling {
            link1: Part::Crank as usize,
            dof1: 0,
            axis1: rapier::JointAxis::AngX as usize,
            link2: Part::RearWheel as usize,
            dof2: 0,
            axis2: rapier::JointAxis::AngX as usize,
            coeff: GEAR,
            offset: 0.0,
        });
        multibody.damping_mut().fill(0.0);
        multibody.damping_mut()[Part::Fork.dof()] = STEERING_DAMPING;
        let mut velocity = multibody.generalized_velocity_mut();
        velocity[2] = speed;
        velocity[Part::FrontWheel.dof()] = speed / WHEEL_RADIUS;
        velocity[Part::RearWheel.dof()] = speed / WHEEL_RADIUS;
        velocity[Part::Crank.dof()] = crank_rate(speed);
        Self { handles, multibody: index }
    }

    /// What takes the points of `part` into the world.
    pub fn placement(&self, world: &World, part: Part) -> Transform {
        let body = &world.physics.bodies[self.handles[part as usize]];
        transform(from_vector(body.translation()), from_rotation(*body.rotation())) * Transform::from(-part.pivot())
    }

    pub fn read(&self, world: &World) -> Reading {
        let multibody = &world.physics.multibody_joints[self.multibody];
        let angle = |part: Part| multibody.links().nth(part as usize).map_or(0.0, |link| link.joint().coords()[3]);
        let (rotation, velocity) = (self.placement(world, Part::Frame).rotation, multibody.generalized_velocity());
        let (ahead, spin) = (rotation * FORWARD, Vec3::new(velocity[3], velocity[4], velocity[5]));
        let at_the_ground = spin.cross(&(rotation * (-FRAME_CENTRE.y * UP)));
        let speed = (Vec3::new(velocity[0], velocity[1], velocity[2]) + at_the_ground).dot(&ahead);
        Reading {
            rotation,
            speed,
            yaw: yaw_of(&ahead),
            roll: -(rotation * LEFT).y.asin(),
            roll_rate: -spin.dot(&ahead),
            crank: angle(Part::Crank),
            crank_rate: velocity[Part::Crank.dof()],
            slip: WHEEL_RADIUS * velocity[Part::RearWheel.dof()] - speed,
        }
    }

    /// Sets the force with which the air and the road hold it back in the next step.
    pub fn resist(&self, world: &mut World, reading: &Reading) {
        let force = -(ROLLING + DRAG * reading.speed.powi(2)) * (reading.rotation * FORWARD);
        let frame = &mut world.physics.bodies[self.handles[Part::Frame as usize]];
        frame.reset_forces(false);
        frame.add_force(to_vector(&force), false);
    }

    pub fn solids(&self, world: &World) -> Vec<Solid> {
        let (crown, seat_lug) = (HEADSET - 0.2 * Part::Fork.axis(), BRACKET.lerp(&SADDLE, 0.8));
        let ([left_grip, right_grip], pedals) = (grips(), pedals());
        let mut tubes = vec![
            (Part::Frame, [BRACKET, SADDLE]),
            (Part::Frame, [BRACKET, crown]),
            (Part::Frame, [seat_lug, HEADSET.lerp(&crown, 0.4)]),
            (Part::Frame, [REAR_AXLE, BRACKET]),
            (Part::Frame, [REAR_AXLE, seat_lug]),
            (Part::Frame, [SADDLE - 0.1 * FORWARD, SADDLE + 0.14 * FORWARD]),
            (Part::Fork, [HEADSET, crown]),
            (Part::Fork, [crown, FRONT_AXLE]),
            (Part::Fork, [HEADSET, left_grip.lerp(&right_grip, 0.5)]),
            (Part::Fork, [left_grip, right_grip]),
        ];
        tubes.extend(pedals.map(|pedal| (Part::Crank, [BRACKET, pedal])));
        let tube = |(part, ends): (Part, [Vec3; 2])| {
            Solid::new(ends.map(|end| place(&self.placement(world, part), &end)), 0.014, Paint::Support)
        };
        let tyre = |wheel: Part| {
            let hub = self.placement(world, wheel) * Transform::from(wheel.pivot());
            Solid::hoop(&hub, WHEEL_RADIUS - TYRE_RADIUS, TYRE_RADIUS, Paint::Metal)
        };
        tubes.into_iter().map(tube).chain([Part::FrontWheel, Part::RearWheel].into_iter().flat_map(tyre)).collect()
    }
}
