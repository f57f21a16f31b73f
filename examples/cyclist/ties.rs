//! The springs and dampers that tie the pelvis to the saddle, the hands to the handlebars and the feet to the pedals.

use ballon_core::motion::geometry::{Transform, Vec3, place};
use ballon_simulation::world::to_pose;
use rapier3d_f64::prelude as rapier;

use crate::athletes::athlete::{Anatomy, Athlete};
use crate::bicycle::{Bicycle, Part, grips, pedals};

/// Stiffness and damping, in N/m and N·s/m, and for the saddle's hold on the pelvis's rotation in N·m/rad and N·m·s/rad.
const SADDLE: (f64, f64) = (60_000.0, 1500.0);
const LIMB: (f64, f64) = (20_000.0, 200.0);
const SADDLE_TURNING: (f64, f64) = (2000.0, 100.0);

struct Tie {
    part: Part,
    /// With the bicycle at the origin.
    on_bicycle: Transform,
    body: usize,
    on_body: Vec3,
}

pub struct Ties(Vec<Tie>);

impl Ties {
    /// The rider and the bicycle are as they start. `cleats` are in the feet's frames.
    pub fn new(anatomy: &Anatomy, athlete: &mut Athlete<'_>, bicycle: &Bicycle, cleats: [Vec3; 2]) -> Self {
        let pelvis = athlete.now.bodies[0].frame;
        let mut ties = vec![Tie { part: Part::Frame, on_bicycle: pelvis, body: 0, on_body: Vec3::zeros() }];
        for (side, (arm, leg)) in anatomy.arms.iter().zip(anatomy.legs).enumerate() {
            ties.push(Tie { part: Part::Fork, on_bicycle: grips()[side].into(), body: arm.forearm, on_body: arm.hand });
            ties.push(Tie {
                part: Part::Crank,
                on_bicycle: pedals()[side].into(),
                body: leg.foot,
                on_body: cleats[side],
            });
        }
        for tie in &ties {
            let mut joint = rapier::GenericJointBuilder::new(rapier::JointAxesMask::empty())
                .local_frame1(to_pose(&(Transform::from(-tie.part.pivot()) * tie.on_bicycle)))
                .local_frame2(to_pose(&tie.on_body.into()));
            let (sliding, turning) = if tie.body == 0 { (SADDLE, Some(SADDLE_TURNING)) } else { (LIMB, None) };
            let along = [rapier::JointAxis::LinX, rapier::JointAxis::LinY, rapier::JointAxis::LinZ];
            let about = [rapier::JointAxis::AngX, rapier::JointAxis::AngY, rapier::JointAxis::AngZ];
            let turning = turning.into_iter().flat_map(|gains| about.map(|axis| (axis, gains)));
            for (axis, (stiffness, damping)) in along.map(|axis| (axis, sliding)).into_iter().chain(turning) {
                joint = joint.motor_model(axis, rapier::MotorModel::ForceBased);
                joint = joint.motor_position(axis, 0.0, stiffness, damping);
            }
            let ends = (bicycle.handles[tie.part as usize], athlete.world.handles[tie.body]);
            athlete.world.physics.insert_impulse_joint(ends.0, ends.1, joint);
        }
        Self(ties)
    }

    /// The longest, in metres.
    pub fn stretch(&self, athlete: &Athlete<'_>, bicycle: &Bicycle) -> f64 {
        let length = |tie: &Tie| {
            let anchor = (bicycle.placement(&athlete.world, tie.part) * tie.on_bicycle).translation.vector;
            (place(&athlete.now.bodies[tie.body].frame, &tie.on_body) - anchor).norm()
        };
        self.0.iter().map(length).fold(0.0, f64::max)
    }
}
