//! The springboard and the horse, and what the gymnast touches. The run-up is along +z, and the board's hinge is over the origin.

use ballon_core::environment::Obstacle;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, Transform, UP, Vec3, place, transform, turn};
use ballon_simulation::world::{FIGURE, World, from_rotation, from_vector, to_pose, to_vector};
use rapier3d_f64::prelude as rapier;

use crate::athletes::athlete::Anatomy;

/// Metres. The horse stands across the run-up.
pub const HORSE_HEIGHT: f64 = 1.35;
const HORSE_HALF_SIZE: Vec3 = Vec3::new(0.8, 0.14, 0.175);
const HINGE_HEIGHT: f64 = 0.04;
const BOARD_LENGTH: f64 = 1.2;
const BOARD_THICKNESS: f64 = 0.03;
const BOARD_HALF_SIZE: Vec3 = Vec3::new(0.3, BOARD_THICKNESS / 2.0, BOARD_LENGTH / 2.0);
/// In radians, kilograms, N·m/rad and N·m·s/rad. At 0.9 m from its hinge, the board gives by 1 cm under 800 N.
const BOARD_SLOPE: f64 = 0.17;
const BOARD_MASS: f64 = 14.0;
const BOARD_STIFFNESS: f64 = 64_800.0;
const BOARD_DAMPING: f64 = 40.0;
/// Of its carpet.
const BOARD_FRICTION: f64 = 1.5;

/// Makes the board, the horse and the floor give, as padding does. On a rigid surface, the first of two sliding feet or hands to
/// grip takes the whole load, and the body twists.
pub fn pad(world: &mut World) {
    let parameters = &mut world.physics.integration_parameters;
    parameters.contact_softness = rapier::SpringCoefficients { natural_frequency: 24.0, damping_ratio: 1.0 };
    parameters.static_contact_softness = rapier::SpringCoefficients { natural_frequency: 40.0, damping_ratio: 2.0 };
    // These sweeps treat every contact as rigid.
    parameters.num_internal_stabilization_iterations = 0;
}

/// The frame of the board's hinge, which is in the plane of its top.
fn board_at_rest() -> Transform {
    transform(HINGE_HEIGHT * UP, turn(&LEFT, -BOARD_SLOPE))
}

/// The point of the board's top that the hurdle aims at.
pub fn take_off_point() -> Vec3 {
    place(&board_at_rest(), &(0.9 * FORWARD))
}

/// With its middle `distance` metres past the end of the board.
pub fn horse(distance: f64) -> Obstacle {
    let middle = (HORSE_HEIGHT - HORSE_HALF_SIZE.y) * UP + (BOARD_LENGTH + distance) * FORWARD;
    Obstacle { frame: transform(middle, Quat::identity()), half_size: HORSE_HALF_SIZE }
}

/// A plank on a hinge with a spring and a damper.
pub struct Springboard(rapier::RigidBodyHandle);

impl Springboard {
    const MIDDLE: Vec3 = Vec3::new(0.0, -BOARD_THICKNESS / 2.0, BOARD_LENGTH / 2.0);

    pub fn new(world: &mut World) -> Self {
        /// Metres. It collides as a deep block, so that no toe is pushed through it.
        const DEPTH: f64 = 0.2;
        let rest = to_pose(&board_at_rest());
        let base = world.physics.insert_body(rapier::RigidBodyBuilder::fixed().pose(rest));
        let plank = rapier::ColliderBuilder::cuboid(BOARD_HALF_SIZE.x, DEPTH / 2.0, BOARD_HALF_SIZE.z)
            .translation(to_vector(&Vec3::new(0.0, -DEPTH / 2.0, BOARD_HALF_SIZE.z)))
            .mass(BOARD_MASS)
            .friction(BOARD_FRICTION)
            .friction_combine_rule(rapier::CoefficientCombineRule::Max)
            .collision_groups(rapier::InteractionGroups::all().with_memberships(!FIGURE).with_filter(FIGURE));
        let (board, _) = world.physics.insert(rapier::RigidBodyBuilder::dynamic().pose(rest).can_sleep(false), plank);
        let hinge = rapier::RevoluteJointBuilder::new(rapier::Vector::X)
            .motor_model(rapier::MotorModel::ForceBased)
            .motor_position(0.0, BOARD_STIFFNESS, BOARD_DAMPING)
            .limits([-BOARD_SLOPE, BOARD_SLOPE]);
        world.physics.insert_impulse_joint(base, board, hinge);
        Self(board)
    }

    pub fn plank(&self, world: &World) -> Obstacle {
        let body = &world.physics.bodies[self.0];
        let frame = transform(from_vector(body.translation()), from_rotation(*body.rotation()));
        Obstacle { frame: frame * Transform::from(Self::MIDDLE), half_size: BOARD_HALF_SIZE }
    }
}

/// What bore a load in the last step.
#[derive(Clone, Copy, Default)]
pub struct Contacts {
    pub feet_on_board: bool,
    pub hands_on_horse: bool,
    /// Along the horse's normal, in N·s.
    pub hand_impulse: f64,
    pub feet_on_floor: bool,
    /// Any other part on anything.
    pub foul: bool,
}

impl Contacts {
    pub fn find(anatomy: &Anatomy, world: &World, board: &Springboard) -> Self {
        let (physics, mut contacts) = (&world.physics, Self::default());
        for pair in physics.contact_pairs().filter(|pair| pair.total_impulse_magnitude() > 0.0) {
            let [first, second] = [pair.collider1, pair.collider2].map(|handle| &physics.colliders[handle]);
            for (part, other) in [(first, second), (second, first)] {
                let Some(body) = world.handles.iter().position(|&own| part.parent() == Some(own)) else { continue };
                let is_foot = anatomy.figure.pads.iter().any(|pad| pad.body == body);
                let is_hand = anatomy.arms.iter().any(|arm| arm.forearm == body) && part.shape().as_ball().is_some();
                let (is_board, is_floor) = (other.parent() == Some(board.0), other.shape().as_halfspace().is_some());
                match (is_foot, is_hand, is_board, is_floor) {
                    (true, _, true, _) => contacts.feet_on_board = true,
                    (true, _, _, true) => contacts.feet_on_floor = true,
                    (_, true, false, false) => {
                        contacts.hands_on_horse = true;
                        contacts.hand_impulse += pair.total_impulse_magnitude();
                    }
                    _ => contacts.foul = true,
                }
            }
        }
        contacts
    }
}
