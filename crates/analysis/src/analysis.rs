//! Everything that is measured of a clip in each frame.

use ballon_core::contact::Footprint;
use ballon_core::motion::Skeleton;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::Vec3;

use super::balance::Balance;
use super::measure::BLUR;
use super::momentum::momenta;
use super::torques::JointTorque;
use super::{GroundReactions, Measurement};

pub struct Analysis<'a> {
    pub measurement: &'a Measurement<'a>,
    /// The spells in which a foot or a hand touches the ground, in order.
    pub contacts: Vec<Footprint>,
    /// Linear, and angular about the mass centre.
    pub momenta: Vec<[Vec3; 2]>,
    pub forces: Vec<GroundReactions>,
    pub torques: Vec<JointTorque>,
    pub balance: Vec<Balance>,
}

impl<'a> Analysis<'a> {
    pub fn new(measurement: &'a Measurement<'a>, skeleton: &Skeleton) -> Self {
        let Measurement { body, world, centres_of_mass, frame_time, .. } = measurement;
        let momenta: Vec<[Vec3; 2]> = momenta(body, world, centres_of_mass, *frame_time)
            .iter()
            .map(|both| [both.xyz(), both.fixed_rows::<3>(3).into()])
            .collect();
        let velocities: Vec<Vec3> = momenta.iter().map(|[linear, _]| linear / body.mass).collect();
        let contacts = measurement.contacts();
        let corners = measurement.touching(&contacts);
        let mut forces = measurement.estimate(&corners);
        for (forces, residual) in forces.iter_mut().zip(measurement.residuals()) {
            [forces.unexplained_force, forces.unexplained_torque] = *residual;
        }
        let (mut torques, balance) =
            (measurement.torques(skeleton, &forces), measurement.balance(&corners, &forces, &velocities));
        torques.iter_mut().for_each(|joint| joint.torques = blur(&joint.torques, BLUR / frame_time));
        Self { measurement, contacts, momenta, forces, torques, balance }
    }
}
