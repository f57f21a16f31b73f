//! The forces that a simulator needs to replay a clip: those of its own differences, with no smoothing.
//!
//! They act at the contacts and within the friction cones, so a clip that is not physical keeps a residual.

use ballon_core::contact::{BodyContact, FitWeights, Footprint};
use ballon_core::motion::Skeleton;
use ballon_core::motion::filter::rms;
use ballon_core::motion::parallel::each_frame;

use super::torques::JointTorque;
use super::{GroundReactions, Measurement};

/// Seconds by which the interpolation between knots spreads a force past its contact. The differences add a frame.
const SPREAD: f64 = 0.01;
/// Within that time of a contact, a foot counts as down if it bears this share of the body's weight.
const LEAST_LOAD: f64 = 0.02;

pub struct Replay<'a> {
    pub measurement: &'a Measurement<'a>,
    /// The intervals in which a ground reaction may act.
    pub contacts: Vec<Footprint>,
    pub body_contacts: Vec<BodyContact>,
    pub forces: Vec<GroundReactions>,
    pub torques: Vec<JointTorque>,
}

/// `print`, begun `before` frames earlier and ended `after` frames later.
fn widened(print: &Footprint, [before, after]: [usize; 2]) -> Footprint {
    let frames = print.frames.start - before..print.frames.end + after;
    let nearest = |frame: usize| print.support(frame.clamp(print.frames.start, print.frames.end - 1));
    Footprint { supports: frames.clone().filter_map(nearest).collect(), frames, ..print.clone() }
}

impl<'a> Replay<'a> {
    pub fn new(measurement: &'a Measurement<'a>, skeleton: &Skeleton) -> Self {
        let Measurement { required, frame_time, .. } = measurement;
        let reach = 1 + (SPREAD / frame_time) as usize;
        let spread = |contact: &BodyContact| BodyContact {
            frames: contact.frames.start.saturating_sub(reach)..required.len().min(contact.frames.end + reach),
            ..*contact
        };
        let fit = |contacts: &[Footprint]| -> Vec<GroundReactions> {
            let points = measurement.contact_points(contacts, reach);
            each_frame(required.len(), |frame| {
                measurement.reactions(&points[frame], &required[frame], frame, &FitWeights::STRICT)
            })
        };
        let body_contacts: Vec<BodyContact> = measurement.body_contacts.iter().map(spread).collect();
        let bearing = measurement.contacts();
        let room =
            |print: &Footprint| [print.frames.start, required.len() - print.frames.end].map(|own| own.min(reach));
        let trial = fit(&bearing.iter().map(|print| widened(print, room(print))).collect::<Vec<Footprint>>());
        let loaded = |print: &Footprint| {
            let bears = |frame: usize| trial[frame].limbs[print.limb.index()].y > LEAST_LOAD * measurement.weight();
            let [before, after] = room(print);
            let before = (1..=before).rfind(|away| bears(print.frames.start - away));
            let after = (1..=after).rfind(|away| bears(print.frames.end - 1 + away));
            widened(print, [before, after].map(Option::unwrap_or_default))
        };
        let contacts: Vec<Footprint> = bearing.iter().map(loaded).collect();
        let forces = measurement.actuation().map_or_else(|| fit(&contacts), |own| own.forces.clone());
        Self { measurement, torques: measurement.torques(skeleton, &forces), contacts, body_contacts, forces }
    }

    /// The root mean square of the force and of the torque that are left at the root, as shares of weight and of weight × stature.
    pub fn residuals(&self) -> [f64; 2] {
        let Measurement { body, world, centres_of_mass, .. } = self.measurement;
        let about_root = |frame: usize| {
            let arm = centres_of_mass[frame] - world[frame][body.rig.pelvis].translation.vector;
            self.forces[frame].unexplained_torque + arm.cross(&self.forces[frame].unexplained_force)
        };
        let (inner, weight) = (1..world.len() - 1, self.measurement.weight());
        [
            rms(inner.clone().map(|frame| self.forces[frame].unexplained_force.norm())) / weight,
            rms(inner.map(|frame| about_root(frame).norm())) / (weight * body.stature),
        ]
    }
}
