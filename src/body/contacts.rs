//! Footprints: when each foot is down, on which part, and where.
//!
//! Height alone fails on stairs, and speed alone takes a foot held in the air for a contact. So a stance is a spell
//! of stillness that is either on the floor or carries the body when nothing else does.

use std::ops::Range;

use super::{Body, EARTH_GRAVITY, Side, Sole, SolePoint};
use crate::motion::Pose;
use crate::motion::filter::{blur, median, median_point, runs, speeds};
use crate::motion::geometry::{Quat, Transform, UP, Vec3, level, place, transform, turn, yaw_of};

// Metres, seconds and m/s, for the reference adult.
/// A stance has a moment under this speed, plus a share of the body's own: planted feet drift more in a run.
const STILL_SPEED: f64 = 0.25;
const STILL_SHARE_OF_TRAVEL: f64 = 0.1;
/// Around that moment, it lasts while some point of the sole is low and under this speed.
const TOUCH_SPEED: f64 = 1.05;
const TOUCH_HEIGHT: f64 = 0.03;
/// But not for longer than it takes that point to creep this far: a gentle step would be held back.
const TOUCH_TRAVEL: f64 = 0.02;
/// A heel or a ball this near to the ground bears weight.
pub(crate) const BEARING_HEIGHT: f64 = 0.012;
/// Two spells of stillness that follow at once and lie this close are one footprint.
const SAME_PLACE: f64 = 0.05;
const SHORTEST_STANCE: f64 = 0.05;
/// A footprint this near to the floor's height is on it.
const FLOOR_NOISE: f64 = 0.04;
/// Above this height, stillness alone is no proof of contact.
const RAISED: f64 = 0.07;
const SHORTEST_PROOF: f64 = 0.15;
const SPEED_BLUR: f64 = 0.014;

/// The part of a foot that is on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Support {
    Heel,
    Flat,
    /// The ball and the toes, with the heel raised.
    Ball,
    Toe,
}

impl Support {
    pub fn name(self) -> &'static str {
        ["heel", "flat", "ball", "toe"][self as usize]
    }

    /// Where the centre of pressure can lie, in metres ahead of the ball.
    pub fn patch(self, sole: &Sole) -> Range<f64> {
        let (heel, pad) = (sole.heel.flat.z, sole.pad);
        match self {
            Self::Heel => heel - pad / 4.0..heel + pad,
            Self::Flat => heel - pad / 4.0..sole.toe_length,
            Self::Ball => -pad..sole.toe_length,
            Self::Toe => sole.toe_length - pad..sole.toe_length + pad / 4.0,
        }
    }

    /// The point that stays put for as long as this support lasts.
    pub fn pivot(self, sole: &Sole) -> &SolePoint {
        match self {
            Self::Heel => &sole.heel,
            Self::Flat | Self::Ball => &sole.ball,
            Self::Toe => sole.toe.as_ref().unwrap_or(&sole.ball),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Footprint {
    pub side: Side,
    pub frames: Range<usize>,
    /// One for each of the frames.
    pub supports: Vec<Support>,
    /// The ground under the ball of the foot.
    pub position: Vec3,
    /// The way the foot points, in radians to the left.
    pub yaw: f64,
    /// The turn that then lays it on a slope.
    pub tilt: Quat,
    /// Whether the solver may put it elsewhere on the floor.
    pub free: bool,
}

impl Footprint {
    /// The frame in which [`SolePoint::flat`] is given.
    pub fn placement(&self) -> Transform {
        transform(self.position, self.tilt * turn(&UP, self.yaw))
    }

    pub fn target(&self, point: &SolePoint) -> Vec3 {
        place(&self.placement(), &point.flat)
    }

    /// Each frame with its support.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Support)> + Clone + '_ {
        self.frames.clone().zip(self.supports.iter().copied())
    }

    /// The position and the yaw that best say where the foot stands in `world` during these frames.
    pub fn measure(&self, sole: &Sole, world: &[Pose]) -> (Vec3, f64) {
        let is_firm = |support: Support| matches!(support, Support::Flat | Support::Ball);
        let any_firm = self.supports.iter().copied().any(is_firm);
        let firm = self.steps().filter(|(_, support)| is_firm(*support) || !any_firm);
        let ahead = |pose: &Pose| self.tilt.inverse() * (sole.ball.position(pose) - sole.heel.position(pose));
        let yaw = yaw_of(&firm.clone().map(|(frame, _)| ahead(&world[frame])).sum());
        let position = median_point(firm.map(|(frame, support)| {
            let pivot = support.pivot(sole);
            pivot.position(&world[frame]) - self.tilt * turn(&UP, yaw) * pivot.flat
        }));
        (position, yaw)
    }

    pub fn support(&self, frame: usize) -> Option<Support> {
        self.supports.get(frame.checked_sub(self.frames.start)?).copied()
    }
}

/// The spells, in a clip of `frames`, with no foot down.
pub(crate) fn flights(footprints: &[Footprint], frames: usize) -> Vec<Range<usize>> {
    let mut airborne = vec![true; frames];
    for footprint in footprints {
        airborne[footprint.frames.clone()].fill(false);
    }
    runs(airborne)
}

/// What the user says of one foot over some frames.
#[derive(Debug, Clone)]
pub(crate) struct Correction {
    pub side: Side,
    pub frames: Range<usize>,
    pub is_down: bool,
}

/// Every footprint, in order of landing.
pub(super) fn infer(
    body: &Body,
    world: &[Pose],
    frame_time: f64,
    floor: f64,
    corrections: &[Correction],
) -> Vec<Footprint> {
    let centre: Vec<Vec3> = world.iter().map(|pose| body.mass_centre(pose)).collect();
    let travel = speeds(&centre.iter().map(level).collect::<Vec<_>>(), frame_time);
    let mut candidates: Vec<Footprint> =
        Side::BOTH.into_iter().flat_map(|side| Track::new(body, side, world, frame_time).footprints(&travel)).collect();
    candidates.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));

    // From the lowest up, so that each raised foot is judged by what already carries the body.
    let falling = falling(&centre, frame_time);
    let mut carried = vec![false; world.len()];
    candidates.retain(|footprint| {
        let height = (footprint.position.y - floor) / body.size();
        let alone = footprint.frames.clone().filter(|&frame| !carried[frame] && !falling[frame]).count();
        let is_contact = height < RAISED || alone as f64 * frame_time >= SHORTEST_PROOF;
        if is_contact {
            carried[footprint.frames.clone()].fill(true);
        }
        is_contact
    });
    for correction in corrections {
        Track::new(body, correction.side, world, frame_time).correct(&mut candidates, correction);
    }
    for footprint in candidates.iter_mut().filter(|print| (print.position.y - floor).abs() < FLOOR_NOISE * body.size())
    {
        footprint.position.y = floor;
    }
    candidates.sort_by_key(|footprint| (footprint.frames.start, footprint.side));
    candidates
}

/// The spells in which no foot is down and yet the body does not fall, so that something unseen must hold it.
pub(super) fn unsupported(body: &Body, world: &[Pose], frame_time: f64, footprints: &[Footprint]) -> Vec<Range<usize>> {
    let falling = falling(&world.iter().map(|pose| body.mass_centre(pose)).collect::<Vec<Vec3>>(), frame_time);
    let hangs = |flight: &Range<usize>| {
        flight.clone().filter(|&frame| !falling[frame]).count() as f64 * frame_time >= SHORTEST_PROOF
    };
    flights(footprints, world.len()).into_iter().filter(hangs).collect()
}

/// The frames in which the mass centre drops at more than half of gravity.
fn falling(centre: &[Vec3], frame_time: f64) -> Vec<bool> {
    const BLUR: f64 = 0.04;
    let drop = |frame: usize| {
        let k = frame.clamp(1, centre.len() - 2);
        (centre[k - 1] - 2.0 * centre[k] + centre[k + 1]) / frame_time.powi(2)
    };
    let acceleration = blur(&(0..centre.len()).map(drop).collect::<Vec<_>>(), BLUR / frame_time);
    acceleration.iter().map(|a| a.y < -EARTH_GRAVITY / 2.0).collect()
}

/// One foot through the clip.
struct Track<'a> {
    side: Side,
    sole: &'a Sole,
    world: &'a [Pose],
    frame_time: f64,
    size: f64,
    /// For the heel, the ball and any toe, in each frame: the height of the ground it would rest on, and its speed.
    points: Vec<Vec<(f64, f64)>>,
}

impl<'a> Track<'a> {
    fn new(body: &'a Body, side: Side, world: &'a [Pose], frame_time: f64) -> Self {
        let (sole, size) = (&body.soles[side.index()], body.size());
        let follow = |point: &SolePoint| {
            let path: Vec<Vec3> = world.iter().map(|pose| point.position(pose)).collect();
            let steps: Vec<Vec3> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
            let moves: Vec<f64> = blur(&steps, SPEED_BLUR / frame_time).iter().map(Vec3::norm).collect();
            // A foot is down in the frame in which it has just stopped, and in the one from which it leaves.
            let speed =
                (0..path.len()).map(|k| moves[k.saturating_sub(1)].min(moves[k.min(moves.len() - 1)]) / frame_time);
            // Speeds scale with the root of size in motions that look alike.
            world.iter().zip(speed).map(|(pose, speed)| (point.ground(pose), speed / size.sqrt())).collect()
        };
        Self { side, sole, world, frame_time, size, points: sole.points().map(follow).collect() }
    }

    /// The fewest frames in a stance, or in a step between two.
    fn shortest(&self) -> usize {
        (SHORTEST_STANCE / self.frame_time).round().max(1.0) as usize
    }

    fn lowest(&self, frame: usize) -> f64 {
        self.points.iter().map(|point| point[frame].0).fold(f64::INFINITY, f64::min)
    }

    /// The speed of the slowest point that is near `ground`.
    fn speed_on(&self, frame: usize, ground: f64) -> f64 {
        let low =
            self.points.iter().map(|point| point[frame]).filter(|point| point.0 < ground + TOUCH_HEIGHT * self.size);
        low.map(|point| point.1).fold(f64::INFINITY, f64::min)
    }

    /// For how many of `frames`, which lead away from a spell of stillness, the foot still touches `ground`.
    fn lingers(&self, frames: impl ExactSizeIterator<Item = usize>, ground: f64) -> usize {
        let to_clip_end = frames.len();
        let speeds = frames.map(|frame| self.speed_on(frame, ground)).take_while(|speed| *speed < TOUCH_SPEED);
        let travels: Vec<f64> = speeds
            .scan(0.0, |travel, speed| {
                *travel += speed * self.frame_time;
                Some(*travel)
            })
            .collect();
        let touching = travels.partition_point(|travel| *travel < TOUCH_TRAVEL);
        // A foot that is still down when the clip ends has not left.
        if travels.len() == to_clip_end && to_clip_end <= touching + self.shortest() { to_clip_end } else { touching }
    }

    fn footprints(&self, travel: &[f64]) -> Vec<Footprint> {
        let count = self.world.len();
        let still = |frame: usize| {
            self.speed_on(frame, self.lowest(frame)) < STILL_SPEED + STILL_SHARE_OF_TRAVEL * travel[frame]
        };
        let mut stances: Vec<(Range<usize>, Range<usize>)> = Vec::new();
        for core in runs((0..count).map(still)).into_iter().flat_map(|run| self.level_spells(run)) {
            let ground = self.ground(&core);
            let mut span = core.start - self.lingers((0..core.start).rev(), ground)
                ..core.end + self.lingers(core.end..count, ground);
            if let Some((last_core, last)) =
                stances.last_mut().filter(|(_, last)| last.end + self.shortest() > span.start)
            {
                let moved = self.footprint(last_core, last_core).position - self.footprint(&core, &core).position;
                let stayed = |point: &SolePoint| {
                    let [from, to] = [last_core.end - 1, core.start].map(|frame| point.position(&self.world[frame]));
                    (to - from).norm() < TOUCH_TRAVEL * self.size
                };
                if moved.norm() < SAME_PLACE * self.size || self.sole.points().any(stayed) {
                    (last_core.end, last.end) = (core.end, span.end.max(last.end));
                    continue;
                }
                // A shuffle or a slide: the foot is free while it is not still.
                if last.end >= span.start {
                    (last.end, span.start) = (last_core.end, core.start);
                }
            }
            stances.push((core, span));
        }

        stances
            .iter()
            .filter(|(_, span)| span.len() >= self.shortest().min(count))
            .map(|(core, span)| self.footprint(core, span))
            .collect()
    }

    /// A foot that is down takes the place of every footprint that those frames touch. One that is up trims them.
    fn correct(&self, footprints: &mut Vec<Footprint>, Correction { frames, is_down, .. }: &Correction) {
        let touches = |print: &mut Footprint| {
            print.side == self.side && print.frames.start < frames.end && frames.start < print.frames.end
        };
        let touched: Vec<Footprint> = footprints.extract_if(.., touches).collect();
        let rests = touched.iter().flat_map(|print| [print.frames.start..frames.start, frames.end..print.frames.end]);
        let spans: Vec<Range<usize>> =
            if *is_down { vec![frames.clone()] } else { rests.filter(|rest| rest.len() > 1).collect() };
        footprints.extend(spans.iter().map(|span| {
            // Where the foot was found standing says more of the ground than frames in which it is forced down.
            let found = touched.iter().map(|print| print.frames.start.max(span.start)..print.frames.end.min(span.end));
            self.footprint(
                &found.filter(|shared| !shared.is_empty()).max_by_key(ExactSizeIterator::len).unwrap_or(span.clone()),
                span,
            )
        }));
    }

    /// The parts of a spell of stillness that stay at one height. A foot can be lifted slowly and held.
    fn level_spells(&self, run: Range<usize>) -> Vec<Range<usize>> {
        let mut spells = Vec::new();
        let mut pending = vec![run];
        while let Some(run) = pending.pop() {
            let ground = run.clone().map(|frame| self.lowest(frame)).fold(f64::INFINITY, f64::min);
            let low = |frame: usize| self.lowest(frame) < ground + SAME_PLACE * self.size;
            let shifted = |part: Range<usize>| run.start + part.start..run.start + part.end;
            spells.extend(runs(run.clone().map(low)).into_iter().map(shifted));
            pending.extend(runs(run.clone().map(|frame| !low(frame))).into_iter().map(shifted));
        }
        spells.sort_by_key(|spell| spell.start);
        spells
    }

    fn ground(&self, core: &Range<usize>) -> f64 {
        median(core.clone().map(|frame| self.lowest(frame)))
    }

    fn footprint(&self, core: &Range<usize>, span: &Range<usize>) -> Footprint {
        let ground = self.ground(core);
        let (frames, supports) = (span.clone(), self.supports(span, ground));
        let mut footprint = Footprint {
            side: self.side,
            frames,
            supports,
            position: Vec3::zeros(),
            yaw: 0.0,
            tilt: Quat::identity(),
            free: false,
        };
        (footprint.position, footprint.yaw) = footprint.measure(self.sole, self.world);
        footprint.position.y = ground;
        footprint
    }

    fn supports(&self, span: &Range<usize>, ground: f64) -> Vec<Support> {
        let bears = |point: usize| {
            let low = |frame: usize| {
                self.points[point][frame].0 < ground.max(self.lowest(frame)) + BEARING_HEIGHT * self.size
            };
            let mut flags: Vec<bool> = span.clone().map(low).collect();
            // A foot rolls; it does not chatter.

            for state in [false, true] {
                for run in runs(flags.clone().into_iter().map(|flag| flag == state)) {
                    if run.len() < self.shortest() && run.start > 0 && run.end < flags.len() {
                        flags[run].fill(!state);
                    }
                }
            }
            flags
        };
        let (heel, ball) = (bears(0), bears(1));
        let toe = if self.sole.toe.is_some() { bears(2) } else { vec![false; span.len()] };
        let support = |index: usize| match (heel[index], ball[index], toe[index]) {
            (true, false, false) => Support::Heel,
            (true, _, _) => Support::Flat,
            (false, false, true) => Support::Toe,
            (false, _, _) => Support::Ball,
        };
        (0..span.len()).map(support).collect()
    }
}
