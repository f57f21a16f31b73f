//! Where the ground can push. A foot bears weight not only while it is still, but also as it lands and while it slides.

use std::ops::Range;

use super::terrain::Swing;
use super::{ContactDetector, LOWEST_STEP};
use crate::contact::{BodyContact, Footprint, Support};
use crate::humanoid::{Extremity, Side};
use crate::motion::filter::{greatest, median, runs};
use crate::motion::geometry::Vec3;

/// Seconds for which a landing foot can take weight before it is still.
const LANDING_TIME: f64 = 0.035;
/// Metres. It does so only while it is this near to the ground.
const LANDING_HEIGHT: f64 = 0.03;
/// Metres. A moving foot that never rises this far is on the ground.
const SKIMMING_HEIGHT: f64 = 0.012;
/// Metres. A foot whose ankle rises or falls this far while the other stands is stepping, however low its toes pass.
const STEP_LIFT: f64 = 0.04;
/// Metres. A foot that moves no further than this has no footprint only because the user has lifted it.
const STILL_DISTANCE: f64 = 0.003;
/// Seconds for which a moving foot must alone hold the body up to be sliding.
const SLIDING_TIME: f64 = 0.1;
/// Metres. It must be no higher than this meanwhile.
const SLIDING_HEIGHT: f64 = 0.03;

/// In one frame, whether each extremity has a footprint.
type Down = [bool; Extremity::COUNT];

impl ContactDetector<'_> {
    /// `footprints` and one more for each slide, each begun as early as its landing, in order. `is_held_up` says whether the
    /// ground carries the body in a frame.
    pub fn bearing(
        &self,
        footprints: &[Footprint],
        body_contacts: &[BodyContact],
        is_held_up: impl Fn(usize) -> bool,
    ) -> Vec<Footprint> {
        let mut contacts: Vec<Footprint> =
            footprints.iter().filter(|print| !print.frames.is_empty()).cloned().collect();
        let down = self.down(footprints);
        let mut is_carried = vec![false; self.world.len()];
        body_contacts.iter().for_each(|contact| is_carried[contact.frames.clone()].fill(true));
        for side in Side::BOTH {
            for swing in self.swings(footprints, side) {
                let mut slides = self.slides(side, &swing, &down, |frame| is_held_up(frame) && !is_carried[frame]);
                // A foot that has body contacts bears on those.
                let own =
                    body_contacts.iter().filter(|contact| contact.site.extremity() == Some(Extremity::Foot(side)));
                slides.retain(|slide| {
                    !own.clone().any(|own| own.frames.start < slide.end && slide.start < own.frames.end)
                });
                contacts.extend(slides.into_iter().map(|frames| self.sliding_footprint(side, frames, &swing)));
            }
        }
        let landing_frames = (LANDING_TIME / self.frame_time) as usize;
        for print in &mut contacts {
            let is_landing = |frame: &usize| {
                !down[*frame][print.limb.index()] && self.height_over(print, *frame) < LANDING_HEIGHT * self.body.size()
            };
            let early = (0..print.frames.start).rev().take(landing_frames).take_while(is_landing).count();
            print.frames.start -= early;
            print.supports.splice(..0, vec![print.supports[0]; early]);
        }
        contacts.sort_by_key(|print| print.frames.start);
        contacts
    }

    /// The parts of a swing in which the foot slides.
    fn slides(
        &self,
        side: Side,
        swing: &Swing,
        down: &[Down],
        is_held_up: impl Fn(usize) -> bool,
    ) -> Vec<Range<usize>> {
        let size = self.body.size();
        let frames = &swing.frames;
        let lower_ground = swing.grounds[0].min(swing.grounds[1]);
        let heights = frames.clone().map(|frame| (self.sole_height(side, frame) - lower_ground) / size);
        // A foot that goes far under a step has left it.
        let descends = lower_ground > LOWEST_STEP * size && heights.clone().any(|height| height < -STEP_LIFT);
        if !descends && heights.clone().all(|height| height < SKIMMING_HEIGHT) {
            let ankle = |frame: usize| self.world[frame][self.body.rig.legs[side.index()].end].translation.vector;
            let moves = frames.clone().map(|frame| (ankle(frame) - ankle(frames.start)) / size);
            let is_step = frames.clone().all(|frame| down[frame][side.other().index()])
                && greatest(moves.clone().map(|moved| moved.y.abs())) > STEP_LIFT;
            let is_still = greatest(moves.map(|moved| moved.norm())) < STILL_DISTANCE;
            return if is_step || is_still { Vec::new() } else { vec![frames.clone()] };
        }

        let is_under = |height: f64, frame: usize| {
            let sole = self.sole_height(side, frame);
            sole - swing.ground_near(sole) < height * size
        };
        let carries = |frame: usize| {
            let is_lower =
                self.sole_height(side, frame) < self.sole_height(side.other(), frame) + SKIMMING_HEIGHT * size;
            !down[frame].contains(&true) && is_held_up(frame) && is_under(SLIDING_HEIGHT, frame) && is_lower
        };
        let skims = |frame: &usize| is_under(SKIMMING_HEIGHT, *frame);
        let mut slides: Vec<Range<usize>> = Vec::new();
        for run in runs(frames.clone().map(carries)) {
            if self.seconds(run.len()) < SLIDING_TIME {
                continue;
            }
            // The slide goes on for as long as the foot skims the ground.
            let (start, end) = (frames.start + run.start, frames.start + run.end);
            let start = start - (frames.start..start).rev().take_while(skims).count();
            let end = end + (end..frames.end).take_while(skims).count();
            match slides.last_mut() {
                Some(last) if start <= last.end => last.end = last.end.max(end),
                _ => slides.push(start..end),
            }
        }
        slides
    }

    fn sliding_footprint(&self, side: Side, frames: Range<usize>, swing: &Swing) -> Footprint {
        let sole = &self.body.soles[side.index()];
        let floor = &self.environment.floor;
        let height = median(frames.clone().map(|frame| self.sole_height(side, frame)));
        let ground = swing.ground_near(height);
        let support = |frame: usize| {
            let heel = floor.clearance(&sole.heel.position(&self.world[frame])) - sole.heel.flat.y;
            if heel - ground > SLIDING_HEIGHT * self.body.size() { Support::Ball } else { Support::Flat }
        };
        let mut print = Footprint {
            limb: Extremity::Foot(side),
            supports: frames.clone().map(support).collect(),
            frames,
            position: Vec3::zeros(),
            yaw: 0.0,
            tilt: Default::default(),
            free: false,
            is_given: false,
        };
        (print.position, print.yaw) = print.measure(sole, self.world);
        print.tilt = floor.tilt();
        print.position.y -= floor.clearance(&print.position) - height.min(ground);
        print
    }
}
