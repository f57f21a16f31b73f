//! Which intervals of stillness are contacts.
//!
//! Height alone fails on stairs, and speed alone takes a foot held in the air for a contact. So a stance is an interval of
//! stillness that is either on the floor, or carries the body when nothing else does.
//!
//! A *hang* is an interval with nothing down in which the body does not fall.

use std::ops::Range;

use super::ContactDetector;
use super::track::SoleTrack;
use crate::contact::{BodyContact, Correction, Footprint, flights};
use crate::humanoid::feet::DEEPEST_SINKING;
use crate::humanoid::{Extremity, Side};
use crate::motion::filter::{runs, speeds};
use crate::motion::geometry::{Vec3, level, place};

/// Metres. Two footprints whose heights differ by less are on one surface.
const FLOOR_NOISE: f64 = 0.04;
/// Metres. A captured foot hovers by up to this much, so a lower footprint is on a step only as a part of a climb.
pub const LOWEST_STEP: f64 = 0.11;
/// Metres. Above this height a still foot is a contact only if it carries the body.
const RAISED: f64 = 0.07;
/// Seconds for which a body must be held up to show that something carries it.
const MIN_SUPPORT_TIME: f64 = 0.15;
/// Metres. A captured hand that bears on the floor can be this far above it.
pub(super) const MAX_PALM_HEIGHT: f64 = 0.2;
/// Seconds. A body that stays up for longer stands on something, and is not a keyframed pause in the air.
pub(super) const MAX_HANG_TIME: f64 = 1.0;
/// Metres by which the floor of an inertial suit's capture can drift up.
const MAX_FLOOR_DRIFT: f64 = 0.3;

impl ContactDetector<'_> {
    /// Every footprint of the motion, in order of landing. The user's `corrections` override what is found.
    pub(super) fn footprints(&self, corrections: &[Correction]) -> Vec<Footprint> {
        let floor = &self.environment.floor;
        let levelled = floor.levelled(self.world);
        let mut footprints = ContactDetector { world: &levelled, ..*self }.on_level(&self.falling(), corrections);
        if floor.incline != Vec3::zeros() {
            for footprint in &mut footprints {
                footprint.position = place(&floor.tilting(), &footprint.position);
                footprint.tilt = floor.tilt();
            }
        }
        footprints
    }

    /// The intervals in which no contact is down and yet the body does not fall.
    pub fn unsupported(&self, footprints: &[Footprint], body_contacts: &[BodyContact]) -> Vec<Range<usize>> {
        self.hangs(&self.falling(), footprints, body_contacts)
    }

    fn hangs(&self, falling: &[bool], footprints: &[Footprint], body_contacts: &[BodyContact]) -> Vec<Range<usize>> {
        let is_held_up = |flight: &Range<usize>| {
            self.seconds(flight.clone().filter(|&frame| !falling[frame]).count()) >= MIN_SUPPORT_TIME
        };
        flights(footprints, body_contacts, falling.len()).into_iter().filter(is_held_up).collect()
    }

    /// The footprints of a motion that has been turned to make its floor level.
    fn on_level(&self, falling: &[bool], corrections: &[Correction]) -> Vec<Footprint> {
        let floor = self.environment.floor.origin.y;
        let size = self.body.size();
        let centres = self.centres_of_mass();
        let travel = speeds(&centres.iter().map(level).collect::<Vec<_>>(), self.frame_time);
        let feet = Side::BOTH.map(|side| self.track(Extremity::Foot(side)));
        let still = feet.iter().flat_map(|foot| foot.footprints(&travel, self.pace())).collect();

        let mut footprints = self.weight_bearing(still, falling);
        self.remove_pauses_in_the_air(&mut footprints, &centres);
        self.remove_pauses_while_hanging(&mut footprints, falling);
        // Hands are often still and low without bearing weight, so they are looked for only where no foot holds the body.
        for hang in self.hangs(falling, &footprints, &[]) {
            for hand in Side::BOTH.map(Extremity::Hand) {
                footprints.extend(self.track(hand).lowest_interval(&hang, floor + MAX_PALM_HEIGHT * size));
            }
        }
        for hang in self.hangs(falling, &footprints, &[]) {
            let ground = self.ground_under(&hang, &feet, &footprints);
            for foot in &feet {
                foot.plant_skids(&mut footprints, &hang, |frame| ground[frame - hang.start] + RAISED * size);
            }
        }
        for (foot, other) in feet.iter().zip([Side::Right, Side::Left]) {
            let down = self.down(&footprints);
            foot.leave_time_to_step(&mut footprints, |frame| !down[frame][other.index()] && !falling[frame]);
        }
        for correction in corrections {
            // A foot or a hand that the user has put on one of its sites, or has lifted, has no footprint then.
            let Some(limb) = correction.extremity() else { continue };
            self.track(limb).correct(&mut footprints, &correction.frames, correction.is_planted());
        }
        footprints.sort_by_key(|footprint| (footprint.frames.start, footprint.limb.index()));
        self.put_on_floor(&mut footprints);
        footprints
    }

    /// Puts on the floor those `footprints`, which are in order, that only hover over it or sink into it.
    fn put_on_floor(&self, footprints: &mut [Footprint]) {
        let floor = self.environment.floor.origin.y;
        let heights: Vec<f64> = footprints.iter().map(|print| (print.position.y - floor) / self.body.size()).collect();
        for (index, print) in footprints.iter_mut().enumerate() {
            let neighbours = &heights[index.saturating_sub(1)..heights.len().min(index + 2)];
            let highest = match neighbours.iter().any(|height| *height >= LOWEST_STEP) {
                _ if print.limb.is_hand() => LOWEST_STEP,
                true => FLOOR_NOISE,
                false => LOWEST_STEP,
            };
            if (-DEEPEST_SINKING..highest).contains(&heights[index]) {
                print.position.y = floor;
            }
        }
    }

    /// Those of the `still` feet that are on the floor, that alone carry the body, or that share a step with one that does.
    fn weight_bearing(&self, mut still: Vec<Footprint>, falling: &[bool]) -> Vec<Footprint> {
        // From the lowest up, so that each raised foot is judged by what already carries the body.
        still.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let mut carried = vec![false; self.world.len()];
        let mut planted = Vec::new();
        let mut raised = Vec::new();
        for footprint in still {
            let height = (footprint.position.y - self.environment.floor.origin.y) / self.body.size();
            let alone = footprint.frames.clone().filter(|&frame| !carried[frame] && !falling[frame]).count();
            // An end of the clip can cut a stance short.
            let is_cut = footprint.frames.start == 0 || footprint.frames.end == self.world.len();
            if height < RAISED || self.seconds(alone) >= MIN_SUPPORT_TIME / if is_cut { 3.0 } else { 1.0 } {
                carried[footprint.frames.clone()].fill(true);
                planted.push(footprint);
            } else {
                raised.push(footprint);
            }
        }
        raised.retain(|own| planted.iter().any(|other| self.share_a_step(own, other)));
        planted.extend(raised);
        planted
    }

    /// Whether two feet stand at one height at the same time.
    fn share_a_step(&self, a: &Footprint, b: &Footprint) -> bool {
        let shared = a.frames.start.max(b.frames.start)..a.frames.end.min(b.frames.end);
        (a.position.y - b.position.y).abs() < FLOOR_NOISE * self.body.size()
            && self.seconds(shared.len()) >= MIN_SUPPORT_TIME
    }

    /// The height of the ground in each frame of a hang. In a short one it is that of the footprints on both sides, and in a
    /// long one the lowest that the feet come at about that time.
    fn ground_under(&self, hang: &Range<usize>, feet: &[SoleTrack<'_>; 2], footprints: &[Footprint]) -> Vec<f64> {
        let floor = self.environment.floor.origin.y;
        let window = (MAX_HANG_TIME / self.frame_time) as usize;
        let lowest_print = |is_adjacent: &dyn Fn(&Footprint) -> bool| {
            let adjacent = footprints.iter().filter(|print| is_adjacent(print));
            adjacent.map(|print| print.position.y).reduce(f64::min).unwrap_or(floor)
        };
        let before = lowest_print(&|print| print.frames.end == hang.start);
        let after = lowest_print(&|print| print.frames.start == hang.end);
        let lowest_foot_near = |frame: usize| {
            let near = frame.saturating_sub(window / 2).max(hang.start)..(frame + window / 2 + 1).min(hang.end);
            near.flat_map(|near| feet.iter().map(move |foot| foot.lowest(near))).fold(f64::INFINITY, f64::min)
        };
        let ground = |frame: usize| {
            let height = if hang.len() > window { lowest_foot_near(frame) } else { before.min(after) };
            height.clamp(floor, floor + MAX_FLOOR_DRIFT * self.body.size())
        };
        hang.clone().map(ground).collect()
    }

    /// Removes the raised footprints of a body that hangs by its hands, and is still at the end of a swing or the top of a pull.
    /// It reaches up, takes no step, and does not fall before or after.
    fn remove_pauses_while_hanging(&self, footprints: &mut Vec<Footprint>, falling: &[bool]) {
        let raised = self.environment.floor.origin.y + RAISED * self.body.size();
        let hangs = self.hangs(falling, footprints, &[]);
        let hangs_at = |frame: usize| frame >= self.world.len() || hangs.iter().any(|hang| hang.contains(&frame));
        for pause in runs(self.down(footprints).iter().map(|down| down.contains(&true))) {
            let mut own = footprints.iter().filter(|print| pause.contains(&print.frames.start));
            if pause.start.checked_sub(1).is_none_or(hangs_at)
                && hangs_at(pause.end)
                && self.world[pause.clone()].iter().all(|pose| self.body.rig.reaches_up(pose))
                && own.clone().count() <= 2
                && own.all(|print| print.position.y > raised)
            {
                footprints.retain(|print| !pause.contains(&print.frames.start));
            }
        }
    }

    /// Removes the raised footprints of a body that has only paused between two flights: briefly, with no step, and with no
    /// bend of its legs to land or to jump.
    fn remove_pauses_in_the_air(&self, footprints: &mut Vec<Footprint>, centres: &[Vec3]) {
        /// Metres by which the centre of mass dips in any real landing or push-off.
        const MIN_DIP: f64 = 0.03;
        let raised = self.environment.floor.origin.y + RAISED * self.body.size();
        for pair in flights(footprints, &[], centres.len()).windows(2) {
            let pause = pair[0].end..pair[1].start;
            let heights = centres[pause.clone()].iter().map(|centre| centre.y);
            let dip = heights.clone().fold(f64::NEG_INFINITY, f64::max) - heights.fold(f64::INFINITY, f64::min);
            let mut own = footprints.iter().filter(|print| pause.contains(&print.frames.start));
            if self.seconds(pause.len()) < MAX_HANG_TIME
                && dip < MIN_DIP
                && own.clone().count() <= 2
                && own.all(|print| print.position.y > raised)
            {
                footprints.retain(|print| !pause.contains(&print.frames.start));
            }
        }
    }
}
