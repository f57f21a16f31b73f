//! The wrench that a motion demands of its contacts, and how much of it a set of contacts leaves unexplained.

use std::ops::Range;

use super::{ContactDetector, Schedule};
use crate::contact::{BodyContact, ContactGeometry, ContactPoint, FitWeights, Footprint, WrenchFit};
use crate::momentum::{SegmentWrench, WrenchVector, segment_wrenches};
use crate::motion::filter::blur;
use crate::motion::parallel::each_frame;

/// Seconds between samples.
const SAMPLE_TIME: f64 = 0.05;
/// Seconds of Gaussian blur. It is wide, so that neither noise nor an impact counts as a need.
const BLUR: f64 = 0.07;
/// Seconds to each side of a sample in which a contact can supply its blurred wrench.
const REACH: f64 = 2.0 * BLUR;

pub(super) struct Demand<'a> {
    detector: ContactDetector<'a>,
    /// Frames between samples.
    stride: usize,
    wrenches: Vec<WrenchVector>,
}

impl<'a> Demand<'a> {
    pub fn new(detector: ContactDetector<'a>) -> Self {
        let ContactDetector { body, world, environment, .. } = detector;
        let stride = detector.frames(SAMPLE_TIME).clamp(1, (world.len() - 1) / 2);
        let step = detector.seconds(stride);
        let at = |sample: usize| -> WrenchVector {
            let frame = (sample * stride).clamp(stride, world.len() - 1 - stride);
            let poses = [frame - stride, frame, frame + stride].map(|frame| &world[frame]);
            segment_wrenches(body, poses, environment, frame, step).iter().map(SegmentWrench::wrench).sum()
        };
        let wrenches = blur(&each_frame(world.len().div_ceil(stride), at), BLUR / step);
        Self { detector, stride, wrenches }
    }

    /// For each of `frames`, the wrench that `schedule` and `more` leave unexplained. It is a force as a share of the weight, with
    /// a torque counted as a force at a third of the stature.
    pub fn unexplained(&self, schedule: &Schedule, more: &[BodyContact], frames: &Range<usize>) -> Vec<f64> {
        let ContactDetector { body, world, environment, .. } = self.detector;
        let geometry = ContactGeometry { body, world, floor: &environment.floor };
        let reach = self.detector.frames(REACH);
        let is_near = |own: &Range<usize>| own.start < frames.end + reach && frames.start < own.end + reach;
        let footprints: Vec<Footprint> =
            schedule.footprints.iter().filter(|print| is_near(&print.frames)).cloned().collect();
        let contacts: Vec<BodyContact> =
            schedule.body_contacts.iter().chain(more).filter(|contact| is_near(&contact.frames)).cloned().collect();
        let first = frames.start / self.stride;
        let at = |index: usize| {
            let frame = (first + index) * self.stride;
            let points: Vec<ContactPoint> =
                [geometry.corners(&footprints, frame, reach), geometry.body_points(&contacts, frame, reach)].concat();
            let centre = body.centre_of_mass(&world[frame]);
            let weights = FitWeights::STRICT;
            let fit =
                WrenchFit::new(body, &points, environment.friction, &self.wrenches[first + index], &centre, &weights);
            let torque = fit.unexplained_torque.norm() / (weights.moment_arm * body.stature);
            fit.unexplained_force.norm().hypot(torque) / (body.mass * environment.gravity)
        };
        let samples = each_frame(frames.end.div_ceil(self.stride) - first, at);
        frames.clone().map(|frame| samples[frame / self.stride - first]).collect()
    }
}
