//! The forces that a simulator needs to replay a clip: those of its own differences, with no smoothing.
//!
//! They are pushes under the soles and within friction, so they leave a faulty clip unexplained.

use ballon_core::contact::Footprint;
use ballon_core::motion::Skeleton;
use ballon_core::motion::parallel::each_frame;

use super::Measurement;
use super::ground::{GroundReactions, Weighing, explain};
use super::torques::JointTorque;

/// Seconds by which the interpolation between knots spreads a force past its contact. The differences add a frame.
const SPREAD: f64 = 0.01;
/// A foot that is that near to a contact is down if it bears this share of the body's weight.
const LEAST_LOAD: f64 = 0.02;

pub struct Replay<'a> {
    pub measurement: &'a Measurement<'a>,
    /// No force acts outside them.
    pub contacts: Vec<Footprint>,
    pub forces: Vec<GroundReactions>,
    pub torques: Vec<JointTorque>,
}

fn widened(print: &Footprint, [before, after]: [usize; 2]) -> Footprint {
    let frames = print.frames.start - before..print.frames.end + after;
    let nearest = |frame: usize| print.support(frame.clamp(print.frames.start, print.frames.end - 1));
    Footprint { supports: frames.clone().filter_map(nearest).collect(), frames, ..print.clone() }
}

impl<'a> Replay<'a> {
    pub fn new(measurement: &'a Measurement<'a>, skeleton: &Skeleton) -> Self {
        let Measurement { body, needed, centres_of_mass, environment, frame_time, .. } = measurement;
        let fit = |contacts: &[Footprint]| -> Vec<GroundReactions> {
            let corners = measurement.touching(contacts);
            each_frame(needed.len(), |frame| {
                let (needed, centre) = (&needed[frame], &centres_of_mass[frame]);
                explain(body, &corners[frame], environment.friction, needed, centre, &Weighing::STRICT)
            })
        };
        let reach = 1 + (SPREAD / frame_time) as usize;
        let touching = measurement.contacts();
        let room = |print: &Footprint| [print.frames.start, needed.len() - print.frames.end].map(|own| own.min(reach));
        let trial = fit(&touching.iter().map(|print| widened(print, room(print))).collect::<Vec<Footprint>>());
        let loaded = |print: &Footprint| {
            let bears = |frame: usize| trial[frame].limbs[print.limb.index()].y > LEAST_LOAD * measurement.weight();
            let [before, after] = room(print);
            let before = (1..=before).rfind(|away| bears(print.frames.start - away));
            let after = (1..=after).rfind(|away| bears(print.frames.end - 1 + away));
            widened(print, [before, after].map(Option::unwrap_or_default))
        };
        let contacts: Vec<Footprint> = touching.iter().map(loaded).collect();
        let forces = fit(&contacts);
        Self { measurement, torques: measurement.torques(skeleton, &forces), contacts, forces }
    }
}
