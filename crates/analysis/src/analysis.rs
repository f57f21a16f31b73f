//! Everything that is measured of a clip in each frame.

use std::ops::Range;

use ballon_core::contact::{Footprint, flights};
use ballon_core::momentum::momenta;
use ballon_core::motion::Skeleton;
use ballon_core::motion::filter::blur;
use ballon_core::motion::geometry::Vec3;

use super::balance::Balance;
use super::measure::BLUR;
use super::torques::JointTorque;
use super::{GroundReactions, Measurement};

pub struct Analysis<'a> {
    pub measurement: &'a Measurement<'a>,
    /// The intervals in which a foot or a hand can bear weight, in order.
    pub contacts: Vec<Footprint>,
    /// In each frame: the linear momentum, and the angular momentum about the centre of mass.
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
        let corners = measurement.contact_points(&contacts, 0);
        let mut forces = measurement.estimate(&corners);
        for (forces, residual) in forces.iter_mut().zip(measurement.residuals()) {
            [forces.unexplained_force, forces.unexplained_torque] = *residual;
        }
        let balance = measurement.balance(&corners, &forces, &velocities);
        let mut torques = measurement.torques(skeleton, &forces);
        for joint in &mut torques {
            joint.torques = blur(&joint.torques, BLUR / frame_time);
        }
        Self { measurement, contacts, momenta, forces, torques, balance }
    }

    /// The intervals in which nothing can bear weight.
    pub fn flights(&self) -> Vec<Range<usize>> {
        flights(&self.contacts, self.measurement.body_contacts, self.measurement.world.len())
    }
}
