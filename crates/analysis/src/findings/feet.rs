//! Faults of the feet.

use std::ops::Range;

use ballon_core::humanoid::{Extremity, Side};
use ballon_core::motion::filter::{blur, greatest, runs};
use ballon_core::motion::geometry::{Vec3, level};

use super::{Fault, FaultSearch, Finding, peaks};
use crate::Analysis;

/// Seconds at each end of a contact in which a foot is still landing, or already leaving.
const SETTLING: f64 = 0.05;
/// m/s. A foot that still falls this fast has not settled, and one that rises this fast to its lift-off does not hover.
const LEAVING_SPEED: f64 = 0.1;
/// Metres for the reference adult. A point of a sole this near to the height of its lowest point is on the ground too.
const TOUCHING: f64 = 0.02;

impl Analysis<'_> {
    /// Each interval in which a foot is settled on the ground.
    fn stances(&self, side: Side) -> impl Iterator<Item = Range<usize>> {
        let count = self.measurement.world.len();
        let settling = self.frames(SETTLING);
        let mut down = vec![false; count];
        let own = self.contacts.iter().filter(|print| print.limb == Extremity::Foot(side));
        own.for_each(|print| down[print.frames.clone()].fill(true));
        // A foot with body contacts is meant to roll or slide.
        let sliding =
            self.measurement.body_contacts.iter().filter(|own| own.site.extremity() == Some(Extremity::Foot(side)));
        sliding.for_each(|contact| down[contact.frames.clone()].fill(false));
        runs(down)
            .into_iter()
            .map(move |run| run.start + settling..run.end.saturating_sub(settling))
            .filter(|run| run.len() > 1)
    }

    /// For each stance of a foot, the frames in which it moves most, and how far it gets.
    pub(super) fn slides(&self, side: Side) -> Vec<(Range<usize>, f64)> {
        let measurement = self.measurement;
        let judge = |stance: Range<usize>| {
            let sole = &measurement.body.soles[side.index()];
            // A foot that rolls or swivels keeps one point still.
            let step = |frame: usize| {
                let [pose, next] = [frame, frame + 1].map(|frame| &measurement.world[frame]);
                let lowest = sole.ground(pose);
                let low =
                    sole.points().filter(|point| point.ground(pose) < lowest + TOUCHING * measurement.body.size());
                low.map(|point| level(&(point.position(next) - point.position(pose))))
                    .min_by(|a, b| a.norm().total_cmp(&b.norm()))
                    .unwrap_or_default()
            };
            let steps = blur(
                &(stance.start..stance.end - 1).map(step).collect::<Vec<Vec3>>(),
                SETTLING / 4.0 / measurement.frame_time,
            );
            let (_, distance) = steps
                .iter()
                .fold((Vec3::zeros(), 0.0_f64), |(at, most), step| (at + step, most.max((at + step).norm())));
            let fastest = greatest(steps.iter().map(Vec3::norm));
            let mut fast = (0..steps.len()).filter(|&k| steps[k].norm() > fastest / 4.0);
            let first = fast.next()?;
            let frames = stance.start + first..stance.start + fast.next_back().unwrap_or(first) + 2;
            Some((frames, distance))
        };
        self.stances(side).filter_map(judge).collect()
    }
}

impl FaultSearch<'_> {
    pub(super) fn slides(&self) -> Vec<Finding> {
        let of_foot = |side: Side| {
            let ankle = self.analysis.measurement.body.rig.legs[side.index()].end;
            self.analysis.slides(side).into_iter().filter_map(move |(frames, distance)| {
                let text = format!("the {} foot slides {:.1} cm", side.name(), 100.0 * distance);
                self.finding(Fault::Slide, frames, Some(ankle), distance, text)
            })
        };
        Side::BOTH.into_iter().flat_map(of_foot).collect()
    }

    /// Feet that are under the ground, or planted above it.
    pub(super) fn heights(&self) -> Vec<Finding> {
        let measurement = self.analysis.measurement;
        let detector = measurement.detector();
        let mut findings = Vec::new();
        for side in Side::BOTH {
            let depths = detector.depths(measurement.footprints, side);
            let mut gaps = vec![0.0; depths.len()];
            for print in measurement.footprints.iter().filter(|print| print.limb == Extremity::Foot(side)) {
                let mut settled =
                    print.frames.start + self.frames(SETTLING)..print.frames.end.saturating_sub(self.frames(SETTLING));
                let is_above = |frame: usize, inner: usize| {
                    detector.height_over(print, frame) - detector.height_over(print, inner)
                        > LEAVING_SPEED * measurement.frame_time
                };
                while settled.len() > 1 && is_above(settled.start, settled.start + 1) {
                    settled.start += 1;
                }
                while settled.len() > 1 && is_above(settled.end - 1, settled.end - 2) {
                    settled.end -= 1;
                }
                settled.for_each(|frame| gaps[frame] = -depths[frame]);
            }
            for (fault, values, [verb, place]) in
                [(Fault::Sunk, depths, ["is", "under"]), (Fault::Hover, gaps, ["hovers", "above"])]
            {
                findings.extend(peaks(&values, self.limit(fault)).into_iter().filter_map(|(frames, peak)| {
                    let text = format!("the {} foot {verb} {:.1} cm {place} the ground", side.name(), 100.0 * peak);
                    self.finding(fault, frames, Some(measurement.body.rig.legs[side.index()].end), peak, text)
                }));
            }
        }
        findings
    }
}
