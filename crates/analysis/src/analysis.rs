//! Everything that is measured of a clip in each frame.

use std::ops::Range;

use ballon_core::contact::{ContactPoint, Footprint, flights};
use ballon_core::momentum::momenta;
use ballon_core::motion::filter::{blur, greatest};
use ballon_core::motion::geometry::Vec3;
use ballon_core::motion::{Pose, Skeleton};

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
    /// The fastest that a joint with a torque turns in its parent from one frame to the next, in rad/s.
    pub peak_joint_speed: f64,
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
        let forces = measurement.forces_on(&corners);
        let balance = measurement.balance(&corners, &forces, &velocities);
        let mut torques = measurement.torques(skeleton, &forces);
        // A motor's limit holds at every instant.
        for joint in torques.iter_mut().filter(|_| measurement.actuation().is_none()) {
            joint.torques = blur(&joint.torques, BLUR / frame_time);
        }
        let peak_joint_speed = greatest(torques.iter().map(|own| peak_speed(measurement, skeleton, own.joint)));
        Self { measurement, contacts, momenta, forces, torques, balance, peak_joint_speed }
    }

    /// The largest torque of any joint in `frames`, as a share of its strength.
    pub fn peak_torque_share(&self, frames: &Range<usize>) -> f64 {
        let share =
            |joint: &JointTorque| greatest(joint.torques[frames.clone()].iter().map(Vec3::norm)) / joint.strength;
        greatest(self.torques.iter().map(share))
    }

    /// The intervals in which nothing can bear weight.
    pub fn flights(&self) -> Vec<Range<usize>> {
        flights(&self.contacts, self.measurement.body_contacts, self.measurement.world.len())
    }
}

impl Measurement<'_> {
    /// The [`Analysis::forces`] alone.
    pub fn forces(&self) -> Vec<GroundReactions> {
        self.forces_on(&self.contact_points(&self.contacts(), 0))
    }

    fn forces_on(&self, corners: &[Vec<ContactPoint>]) -> Vec<GroundReactions> {
        let mut forces = self.actuation().map_or_else(|| self.estimate(corners), |own| own.forces.clone());
        for (forces, residual) in forces.iter_mut().zip(self.residuals()) {
            [forces.unexplained_force, forces.unexplained_torque] = *residual;
        }
        forces
    }
}

/// In rad/s.
fn peak_speed(measurement: &Measurement<'_>, skeleton: &Skeleton, joint: usize) -> f64 {
    let Some(parent) = skeleton.joints[joint].parent else { return 0.0 };
    let local = |pose: &Pose| pose[parent].rotation.inverse() * pose[joint].rotation;
    greatest(measurement.world.windows(2).map(|pair| local(&pair[0]).angle_to(&local(&pair[1]))))
        / measurement.frame_time
}
