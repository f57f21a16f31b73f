//! Floor work: kneeling, crawling, sitting, lying and rolling, and feet that glide.
//!
//! A capture's heights are wrong by several centimetres, so every site that is near the floor is offered. The physics later
//! decides which of them touch.

use std::ops::Range;

use super::demand::Demand;
use super::given::allowed;
use super::stances::{MAX_HANG_TIME, MAX_PALM_HEIGHT};
use super::track::SHORTEST_SWING;
use super::{ContactDetector, Schedule};
use crate::contact::{BodyContact, Correction, Footprint, Plane, Surface};
use crate::humanoid::{BodySite, Extremity, Side};
use crate::motion::filter::{greatest, median, runs};
use crate::motion::geometry::{UP, level};

/// Metres. A site this near to a surface may be on it.
pub(super) const NEAR: f64 = 0.1;
/// Metres. A trunk this near to the floor is on it, whatever the forces say.
const LYING: f64 = 0.04;
/// Floor work is kept if the contacts without it leave this share of the weight unexplained.
const LEAST_NEED: f64 = 0.1;
/// The cosine of the steepest tilt of a sole that stands.
const STANDING_TILT: f64 = 0.7;
/// A footprint is kept in floor work if its sole stands for this share of the frames.
const STANDING_SHARE: f64 = 0.8;
/// Seconds. The rest of a footprint that floor work has cut is dropped if it is shorter.
const SHORTEST_REST: f64 = 0.05;
/// Metres. A foot that carries the body this far without rising glides. A shorter skid is a fault of the capture, and is planted.
const SHORTEST_GLIDE: f64 = 0.8;
/// Metres by which a gliding foot's height varies.
const GLIDE_UNEVENNESS: f64 = 0.03;
/// Metres. A foot that glides higher than this is on a board.
const LOWEST_BOARD: f64 = 0.06;
/// Metres. Nothing glides higher than this.
const HIGHEST_BOARD: f64 = 0.3;

impl ContactDetector<'_> {
    /// Adds floor contacts in each interval in which more than the feet is near the floor, and the footprints are not enough.
    pub(super) fn add_floor_work(&self, schedule: &mut Schedule, demand: &Demand<'_>, corrections: &[Correction]) {
        let gaps = BodySite::ALL.map(|site| self.gaps(site, Surface::Floor));
        let is_near = |site: BodySite, frame: usize| {
            gaps[site.index()][frame] < if site.is_hand() { MAX_PALM_HEIGHT - NEAR / 2.0 } else { NEAR }
        };
        let is_low = |frame: usize| BodySite::ALL.into_iter().any(|site| !site.is_foot() && is_near(site, frame));
        for episode in runs((0..self.world.len()).map(is_low)) {
            let mut trunk = BodySite::ALL.into_iter().filter(|site| site.is_trunk());
            let lies = trunk.any(|site| gaps[site.index()][episode.clone()].iter().any(|gap| *gap < LYING));
            let standing = Schedule {
                footprints: self.standing(&schedule.footprints, &episode),
                body_contacts: schedule.body_contacts.clone(),
            };
            let handprints = schedule.footprints.iter().filter(|print| print.limb.is_hand()).cloned();
            let planted = Schedule {
                footprints: standing.footprints.iter().cloned().chain(handprints).collect(),
                body_contacts: schedule.body_contacts.clone(),
            };
            if !lies && greatest(demand.unexplained(&planted, &[], &episode)) < LEAST_NEED {
                continue;
            }
            // A foot that has lost a footprint which reached out of the episode bears on its sites there too.
            let was_down = self.down(&schedule.footprints);
            *schedule = standing;
            let is_down = self.down(&schedule.footprints);
            for site in BodySite::ALL {
                let limb = site.extremity().map(Extremity::index);
                let is_offered = |frame: usize| {
                    (episode.contains(&frame) || limb.is_some_and(|limb| was_down[frame][limb]))
                        && !limb.is_some_and(|limb| is_down[frame][limb])
                        && is_near(site, frame)
                };
                for frames in runs((0..self.world.len()).map(is_offered)) {
                    schedule.add(allowed(BodyContact::inferred(site, frames, Surface::Floor), corrections));
                }
            }
        }
    }

    /// For each frame, which extremities have a footprint.
    pub(super) fn down(&self, footprints: &[Footprint]) -> Vec<[bool; Extremity::COUNT]> {
        let mut down = vec![[false; Extremity::COUNT]; self.world.len()];
        for print in footprints {
            for frame in print.frames.clone() {
                down[frame][print.limb.index()] = true;
            }
        }
        down
    }

    /// `footprints`, less the parts in `episode` of those that are not a sole standing on the floor. The user's are all kept.
    fn standing(&self, footprints: &[Footprint], episode: &Range<usize>) -> Vec<Footprint> {
        let stands = |print: &Footprint| {
            let ball = &self.body.sole(print.limb).ball;
            let shared = print.frames.start.max(episode.start)..print.frames.end.min(episode.end);
            let is_upright =
                |frame: &usize| (self.world[*frame][ball.parent].rotation * ball.axes * UP).y > STANDING_TILT;
            !print.limb.is_hand()
                && self.environment.floor.clearance(&print.position).abs() < 1e-6
                && shared.clone().filter(is_upright).count() as f64 >= STANDING_SHARE * shared.len() as f64
        };
        self.cut(footprints, episode, stands)
    }

    /// `footprints` without `frames`, but for those that the user gave and those that `is_kept`.
    fn cut(
        &self,
        footprints: &[Footprint],
        frames: &Range<usize>,
        is_kept: impl Fn(&Footprint) -> bool,
    ) -> Vec<Footprint> {
        let mut kept = Vec::new();
        for print in footprints {
            if print.frames.end <= frames.start || frames.end <= print.frames.start || print.is_given || is_kept(print)
            {
                kept.push(print.clone());
                continue;
            }
            for rest in [print.frames.start..frames.start, frames.end..print.frames.end] {
                if rest.len() > self.frames(SHORTEST_REST).max(1) {
                    let supports = rest.clone().filter_map(|frame| print.support(frame)).collect();
                    kept.push(Footprint { frames: rest, supports, ..print.clone() });
                }
            }
        }
        kept.sort_by_key(|print| (print.frames.start, print.limb.index()));
        kept
    }

    /// Lets a foot slide from one footprint to its next, where it stays on the floor and alone carries the body, as in a pivot.
    pub(super) fn add_pivots(&self, schedule: &mut Schedule, corrections: &[Correction]) {
        /// Metres. A foot that rises this far has hopped.
        const HOP: f64 = 0.03;
        /// Metres. A foot that goes less far than this has not moved.
        const LEAST_SLIP: f64 = 0.03;
        let size = self.body.size();
        let down = self.down(&schedule.footprints);
        let falling = self.falling();
        for side in Side::BOTH {
            for swing in self.swings(&schedule.footprints, side) {
                let Range { start, end } = swing.frames;
                if start == 0 || end == self.world.len() || self.seconds(end - start) >= SHORTEST_SWING {
                    continue;
                }
                let frames = start - 1..end + 1;
                let sites = [BodySite::Heel(side), BodySite::Ball(side), BodySite::Toe(side)];
                let moved = greatest(sites.map(|site| (self.centre(site, end) - self.centre(site, start - 1)).norm()));
                let carries = frames.clone().any(|frame| !down[frame][side.other().index()] && !falling[frame]);
                if carries
                    && moved > LEAST_SLIP * size
                    && swing.frames.clone().all(|frame| self.sole_height(side, frame) < HOP * size)
                {
                    for site in sites {
                        schedule.add(allowed(
                            BodyContact::inferred(site, swing.frames.clone(), Surface::Floor),
                            corrections,
                        ));
                    }
                }
            }
        }
    }

    /// Where a foot goes far at one height while the body hangs, lets it glide there: on the floor, or on a board.
    pub(super) fn add_glides(&self, schedule: &mut Schedule, corrections: &[Correction]) {
        let size = self.body.size();
        let hangs = self.unsupported(&schedule.footprints, &schedule.body_contacts);
        for side in Side::BOTH {
            let heights: Vec<f64> = (0..self.world.len()).map(|frame| self.sole_height(side, frame) / size).collect();
            for hang in &hangs {
                let height = median(heights[hang.clone()].iter().copied());
                let is_level = heights.iter().map(|own| (own - height).abs() < GLIDE_UNEVENNESS);
                let middle = (hang.start + hang.end) / 2;
                let Some(glide) = runs(is_level).into_iter().find(|run| run.contains(&middle)) else { continue };
                let [from, to] = [glide.start, glide.end - 1].map(|frame| self.centre(BodySite::Ball(side), frame));
                let is_known =
                    |contact: &BodyContact| contact.site == BodySite::Ball(side) && contact.frames.contains(&middle);
                if height > HIGHEST_BOARD
                    || level(&(to - from)).norm() < SHORTEST_GLIDE * size
                    || self.seconds(glide.len()) < MAX_HANG_TIME * 0.75
                    || schedule.body_contacts.iter().any(is_known)
                {
                    continue;
                }
                let floor = &self.environment.floor;
                let point = from + (height * size - floor.clearance(&from)) * UP;
                let board = Surface::Board(Plane { point, normal: floor.tilt() * UP });
                let surface = if height < LOWEST_BOARD { Surface::Floor } else { board };
                schedule.footprints =
                    self.cut(&schedule.footprints, &glide, |print| print.limb != Extremity::Foot(side));
                for site in [BodySite::Heel(side), BodySite::Ball(side), BodySite::Toe(side)] {
                    schedule.add(allowed(BodyContact::inferred(site, glide.clone(), surface), corrections));
                }
            }
        }
    }
}
