//! Supports that the motion needs and the file does not hold: a seat, a rail, a wall, a rope.
//!
//! One is assumed only where the unexplained wrench is large and lasts, under a part that is still, and only if it explains much
//! of that wrench. A body in the air is never still for long, so a floaty jump gets none.

use std::ops::Range;

use super::demand::Demand;
use super::floor_work::NEAR;
use super::given::allowed;
use super::stances::MAX_HANG_TIME;
use super::{ContactDetector, Schedule};
use crate::contact::body_contact::GRIP_REACH;
use crate::contact::{BodyContact, Correction, FLESH, Plane, Surface};
use crate::environment::Environment;
use crate::humanoid::{BodySite, Rig, Side};
use crate::motion::filter::{blur, median, median_point, runs, speeds};
use crate::motion::geometry::{FORWARD, UP, Vec3, level, unit_or};

/// A need is an interval in which this share of the weight is unexplained.
const LEAST_NEED: f64 = 0.08;
/// The same for a support under an elbow, a knee or a foot, which people seldom use and keyed poses often suggest.
const UNUSUAL_NEED: f64 = 0.25;
/// Seconds for which a need must last.
const SHORTEST_NEED: f64 = 0.35;
/// A support must explain this share of what is left of a need in the frames that it covers.
const LEAST_RELIEF: f64 = 0.4;
/// m/s. A part that rests on something moves slower.
const STILL_SPEED: f64 = 0.2;
/// Seconds for which it must be that slow.
const SHORTEST_REST: f64 = 0.25;
/// The same where nothing else is down. A keyed jump can pause in the air for less.
const SHORTEST_LONE_REST: f64 = MAX_HANG_TIME;
/// Seconds of Gaussian blur on a part's path.
const PATH_BLUR: f64 = 0.04;
/// Metres. A part bears on a face only this near to its middle.
const FACE_RADIUS: f64 = 0.2;
/// Metres. A hand this near to the trunk's or a thigh's shape hangs beside it or rests on it.
const OWN_BODY: f64 = 0.1;
/// Metres under the shoulder from which a hand is likelier to be on a ledge than on a wall. As far above it, it is on no ledge.
const LEDGE_DROP: f64 = 0.2;
/// Metres along the floor from the feet to a hand that leans on a wall.
const LEAST_LEAN: f64 = 0.3;
/// The cosine of the angle from the vertical past which thighs can be on a seat, and within which a trunk is upright.
const UPRIGHT: f64 = 0.8;
/// A hand pushes on a face, and does not grip, if that leaves at most this much more of the weight unexplained.
const PUSH_MARGIN: f64 = 0.02;

/// A support that might be there.
struct Candidate {
    /// The frames in which its part rests on it.
    frames: Range<usize>,
    /// Its contacts in each of the ways that it might bear, the likeliest first.
    ways: Vec<Vec<BodyContact>>,
    /// The mean share of the weight that must be unexplained without it.
    least_need: f64,
}

impl Candidate {
    /// It lasts as long as the first contact of the last of the `ways`, and is `None` if that has none.
    fn new(mut ways: Vec<Vec<BodyContact>>, least_need: f64) -> Option<Self> {
        ways.retain(|way| !way.is_empty());
        Some(Self { frames: ways.last()?[0].frames.clone(), ways, least_need })
    }
}

impl ContactDetector<'_> {
    pub(super) fn add_assumed(&self, schedule: &mut Schedule, demand: &Demand<'_>, corrections: &[Correction]) {
        let all = 0..self.world.len();
        let mut left = demand.unexplained(schedule, &[], &all);
        // A force that the user has stated does not call up a support to resist it.
        let unloaded = Environment { loads: Vec::new(), ..self.environment.clone() };
        let without_loads = match self.environment.loads.is_empty() {
            true => left.clone(),
            false => Demand::new(ContactDetector { environment: &unloaded, ..*self }).unexplained(schedule, &[], &all),
        };
        let mut needed = vec![false; left.len()];
        for need in runs(left.iter().zip(without_loads).map(|(with, without)| with.min(without) > LEAST_NEED)) {
            if self.seconds(need.len()) >= SHORTEST_NEED {
                needed[need].fill(true);
            }
        }
        if !needed.contains(&true) {
            return;
        }
        let hangs = self.unsupported(&schedule.footprints, &schedule.body_contacts);
        let still = self.still_supports().into_iter().filter(|candidate| {
            let rest = &candidate.frames;
            let alone = rest.clone().filter(|frame| hangs.iter().any(|hang| hang.contains(frame))).count();
            2 * alone < rest.len() || self.seconds(rest.len()) >= SHORTEST_LONE_REST
        });
        for Candidate { frames, ways, least_need } in still.chain(hangs.iter().filter_map(|hang| self.rope(hang))) {
            let total = |shares: &[f64]| -> f64 {
                frames.clone().zip(shares).filter(|(frame, _)| needed[*frame]).map(|(_, share)| share).sum()
            };
            let count = frames.clone().filter(|&frame| needed[frame]).count() as f64;
            let before = total(&left[frames.clone()]);
            if count * self.frame_time < SHORTEST_REST || before < least_need * count {
                continue;
            }
            let ways: Vec<(Vec<BodyContact>, Vec<f64>)> = (ways.into_iter())
                .map(|way| way.into_iter().flat_map(|contact| allowed(contact, corrections)).collect::<Vec<_>>())
                .map(|way| (way.clone(), demand.unexplained(schedule, &way, &frames)))
                .collect();
            let least = ways.iter().map(|(_, shares)| total(shares)).fold(f64::INFINITY, f64::min);
            let chosen = ways.into_iter().find(|(_, shares)| total(shares) <= least + PUSH_MARGIN * count);
            if let Some((way, shares)) = chosen.filter(|_| least < (1.0 - LEAST_RELIEF) * before) {
                schedule.add(way);
                left[frames].copy_from_slice(&shares);
            }
        }
    }

    /// A support for each part that is still above the floor, the likeliest first.
    fn still_supports(&self) -> Vec<Candidate> {
        use BodySite::*;
        let both = |site: fn(Side) -> BodySite| Side::BOTH.map(site);
        let mut candidates = Vec::new();
        let is_seated = |frame: usize| {
            let thighs = self.body.rig.legs.iter().map(|leg| unit_or(&leg.bones(&self.world[frame])[0], -UP));
            thighs.map(|thigh| -thigh.y).sum::<f64>() / 2.0 < UPRIGHT
        };
        let seat = [&[Pelvis][..], &both(Hip), &both(Thigh), &[Belly, Chest, Head], &both(Shoulder)].concat();
        for rest in self.rests(Pelvis, is_seated) {
            candidates.extend(Candidate::new(vec![self.on_face(&seat, &rest, UP)], LEAST_NEED));
        }
        for rest in self.rests(Chest, |frame| !self.is_upright(frame) && self.is_on_its_back(frame)) {
            candidates.extend(Candidate::new(vec![self.on_face(&[Chest, Belly, Head], &rest, UP)], LEAST_NEED));
        }
        let mut hands: Vec<(Side, Range<usize>)> = Vec::new();
        for side in Side::BOTH {
            hands.extend(
                self.rests(Hand(side), |frame| self.reaches(Hand(side), frame)).into_iter().map(|rest| (side, rest)),
            );
        }
        // Two hands that rest together are one support, or the first alone would be made to carry all.
        hands.sort_by_key(|(_, rest)| std::cmp::Reverse(rest.len()));
        for (hand, rest) in &hands {
            let shares = |other: &Range<usize>| {
                self.seconds((other.start.max(rest.start)..other.end.min(rest.end)).len()) >= SHORTEST_REST
            };
            let others = hands.iter().filter(|(other, frames)| other != hand && shares(frames));
            let mut ways = self.hand_ways(*hand, rest);
            for (other, frames) in others {
                ways.iter_mut().zip(self.hand_ways(*other, frames)).for_each(|(way, more)| way.extend(more));
            }
            candidates.extend(Candidate::new(ways, LEAST_NEED));
        }
        for rest in self.rests(Chest, |frame| self.is_upright(frame)) {
            let normal = self.toward_feet(Chest, &rest);
            let mut back = [&[Chest, Belly, Pelvis][..], &both(Shoulder)].concat();
            let depth = |site: &BodySite| normal.dot(&self.face(*site, &rest, normal).point);
            back.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
            candidates.extend(Candidate::new(vec![self.on_face(&back, &rest, normal)], LEAST_NEED));
        }
        for site in [both(Elbow), both(Knee), both(Ball)].concat() {
            let rests = self.rests(site, |_| true);
            candidates.extend(
                rests.iter().filter_map(|rest| Candidate::new(vec![self.on_face(&[site], rest, UP)], UNUSUAL_NEED)),
            );
        }
        candidates
    }

    /// A hand on a level face, on a wall, and on a grip.
    fn hand_ways(&self, side: Side, rest: &Range<usize>) -> Vec<Vec<BodyContact>> {
        let hand = BodySite::Hand(side);
        let point = median_point(rest.clone().map(|frame| self.centre(hand, frame)));
        let holds = |frame: usize| (self.centre(hand, frame) - point).norm() < GRIP_REACH * self.body.size();
        let grip = self.around(rest, holds).map(|frames| BodyContact::inferred(hand, frames, Surface::Grip(point)));
        let [top, wall] = [UP, self.toward_feet(hand, rest)].map(|normal| self.on_face(&[hand], rest, normal));
        // A person who leans on a ledge has the hands well under the shoulders.
        let drop = |frame: usize| (self.centre(BodySite::Shoulder(side), frame) - self.centre(hand, frame)).y;
        let drop = median(rest.clone().map(drop)) / self.body.size();
        let wall =
            if self.offset_of_feet(hand, rest).norm() > LEAST_LEAN * self.body.size() { wall } else { Vec::new() };
        let top = if drop > -LEDGE_DROP { top } else { Vec::new() };
        let faces = if drop < LEDGE_DROP { [wall, top] } else { [top, wall] };
        faces.into_iter().chain([grip.into_iter().collect()]).collect()
    }

    /// The intervals in which `site` is still, clear of the floor, and `is_possible`.
    fn rests(&self, site: BodySite, is_possible: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let path: Vec<Vec3> = (0..self.world.len()).map(|frame| self.centre(site, frame)).collect();
        let speeds = speeds(&blur(&path, PATH_BLUR / self.frame_time), self.frame_time);
        let heights = self.gaps(site, Surface::Floor);
        let limit = STILL_SPEED * self.body.size().sqrt() * self.pace();
        let is_still = |frame: usize| speeds[frame] < limit && heights[frame] > NEAR && is_possible(frame);
        let mut rests: Vec<Range<usize>> = Vec::new();
        for run in runs((0..path.len()).map(is_still)) {
            // A slow part can creep from one place to another.
            let mut start = run.start;
            for frame in run.start..=run.end {
                if frame == run.end || (path[frame] - path[start]).norm() > FACE_RADIUS * self.body.size() {
                    rests.push(start..frame);
                    start = frame;
                }
            }
        }
        rests.retain(|rest| self.seconds(rest.len()) >= SHORTEST_REST);
        rests
    }

    /// The plane with this `normal` that `site` touches in `frames`.
    pub(super) fn face(&self, site: BodySite, frames: &Range<usize>, normal: Vec3) -> Plane {
        let centre = median_point(frames.clone().map(|frame| self.centre(site, frame)));
        Plane { point: centre - self.body.contact_sphere(site).radius * normal, normal }
    }

    /// Contacts with the face that the first of `sites` touches in `rest`, for each of `sites` that is near it then. Each lasts for
    /// as long as its site stays near.
    fn on_face(&self, sites: &[BodySite], rest: &Range<usize>, normal: Vec3) -> Vec<BodyContact> {
        let surface = Surface::Face(self.face(sites[0], rest, normal));
        let contact = |&site: &BodySite| {
            let gaps = self.gaps(site, surface);
            let usual = median(gaps[rest.clone()].iter().copied());
            let home = self.face(site, rest, normal);
            let is_near = |frame: usize| {
                let aside = (home.under(&self.centre(site, frame)) - home.point).norm();
                (-2.0 * FLESH..NEAR / 2.0).contains(&gaps[frame]) && aside < FACE_RADIUS * self.body.size()
            };
            let frames = self.around(rest, is_near).filter(|_| (-2.0 * FLESH..NEAR / 2.0).contains(&usual))?;
            Some(BodyContact::inferred(site, frames, surface))
        };
        sites.iter().filter_map(contact).collect()
    }

    /// The interval about the middle of `rest` in which `holds`.
    fn around(&self, rest: &Range<usize>, holds: impl Fn(usize) -> bool) -> Option<Range<usize>> {
        let middle = (rest.start + rest.end) / 2;
        let before = (0..middle).rev().take_while(|&frame| holds(frame)).count();
        let after = (middle..self.world.len()).take_while(|&frame| holds(frame)).count();
        (after > 0).then(|| middle - before..middle + after)
    }

    /// The level direction from `site` to the feet. A person who leans on a wall stands away from it.
    pub(super) fn toward_feet(&self, site: BodySite, frames: &Range<usize>) -> Vec3 {
        unit_or(&self.offset_of_feet(site, frames), FORWARD)
    }

    /// The median level displacement from `site` to the feet.
    fn offset_of_feet(&self, site: BodySite, frames: &Range<usize>) -> Vec3 {
        let toward = |frame: usize| {
            let [left, right] = Side::BOTH.map(|side| self.centre(BodySite::Ball(side), frame));
            (left + right) / 2.0 - self.centre(site, frame)
        };
        level(&median_point(frames.clone().map(toward)))
    }

    pub(super) fn is_upright(&self, frame: usize) -> bool {
        unit_or(&self.body.rig.trunk(&self.world[frame]), UP).y > UPRIGHT
    }

    fn is_on_its_back(&self, frame: usize) -> bool {
        (self.body.orientation(&self.world[frame], self.body.rig.chest()) * FORWARD).y > 0.0
    }

    /// Whether a hand is away from the trunk and the thighs.
    fn reaches(&self, hand: BodySite, frame: usize) -> bool {
        let is_body = |site: &BodySite| site.is_trunk() || matches!(site, BodySite::Thigh(_) | BodySite::Knee(_));
        BodySite::ALL.into_iter().filter(is_body).all(|site| {
            let apart = (self.centre(site, frame) - self.centre(hand, frame)).norm();
            apart > self.body.contact_sphere(site).radius + OWN_BODY * self.body.size()
        })
    }

    /// A rope for the hands that are above the chest throughout a long `hang`, unless that is a flight under a lower gravity.
    fn rope(&self, hang: &Range<usize>) -> Option<Candidate> {
        let middle = hang.start + hang.len() / 10..hang.end - hang.len() / 10;
        let is_overhead = |hand: &BodySite| {
            middle
                .clone()
                .all(|frame| self.centre(*hand, frame).y > Rig::midpoint(&self.body.rig.arms, &self.world[frame]).y)
        };
        let hands = Side::BOTH.map(BodySite::Hand).into_iter().filter(is_overhead);
        let rope: Vec<BodyContact> =
            hands.map(|hand| BodyContact::inferred(hand, hang.clone(), Surface::Rope)).collect();
        Candidate::new(vec![rope], LEAST_NEED)
            .filter(|_| self.seconds(hang.len()) >= MAX_HANG_TIME && self.swings_in(&middle))
    }

    /// Whether the centre of mass is at some time accelerated upward, as at the bottom of a swing. In no flight is it.
    fn swings_in(&self, frames: &Range<usize>) -> bool {
        /// Metres by which the path must sag under a chord of it.
        const LEAST_SAG: f64 = 0.02;
        let heights: Vec<f64> = frames.clone().map(|frame| self.body.centre_of_mass(&self.world[frame]).y).collect();
        let half = self.frames(MAX_HANG_TIME / 3.0).max(1);
        let sags = |chord: &[f64]| (chord[0] + chord[2 * half]) / 2.0 - chord[half] > LEAST_SAG * self.body.size();
        heights.windows(2 * half + 1).any(sags)
    }
}
