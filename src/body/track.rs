//! The spells in which one foot or hand is still, and how it stands in each.

use std::ops::Range;

use super::footprint::{Extremity, Footprint, Support};
use super::{Body, Sole, SolePoint};
use crate::motion::Pose;
use crate::motion::filter::{blur, median, runs};
use crate::motion::geometry::{Quat, Vec3};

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
/// A captured hand that bears weight rises and falls by this much more than a foot.
const PALM_DRIFT: f64 = 0.07;
/// A foot that alone can be holding the body up is planted though it skids this far.
const LONGEST_SKID: f64 = 0.2;
const SPEED_BLUR: f64 = 0.014;

/// What the user says of one foot over some frames.
#[derive(Debug, Clone)]
pub(crate) struct Correction {
    pub limb: Extremity,
    pub frames: Range<usize>,
    pub is_down: bool,
}

/// One foot or hand through the clip.
pub(super) struct Track<'a> {
    limb: Extremity,
    sole: &'a Sole,
    world: &'a [Pose],
    frame_time: f64,
    size: f64,
    /// For the heel, the ball and any toe, in each frame: the height of the ground it would rest on, and its speed.
    points: Vec<Vec<(f64, f64)>>,
}

impl<'a> Track<'a> {
    pub fn new(body: &'a Body, limb: Extremity, world: &'a [Pose], frame_time: f64) -> Self {
        let (sole, size) = (body.sole(limb), body.size());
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
        Self { limb, sole, world, frame_time, size, points: sole.points().map(follow).collect() }
    }

    /// The fewest frames in a stance, or in a step between two.
    fn shortest(&self) -> usize {
        (SHORTEST_STANCE / self.frame_time).round().max(1.0) as usize
    }

    pub fn lowest(&self, frame: usize) -> f64 {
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

    /// `travel` is the body's level speed in each frame, and `pace` is [that of its surroundings](super::Surroundings::pace).
    pub fn footprints(&self, travel: &[f64], pace: f64) -> Vec<Footprint> {
        let count = self.world.len();
        let still = |frame: usize| {
            self.speed_on(frame, self.lowest(frame)) < STILL_SPEED * pace + STILL_SHARE_OF_TRAVEL * travel[frame]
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

    /// The longest spell in `frames` in which it is slow, and about as low as it gets there, if that is under `highest`.
    pub fn lowest_spell(&self, frames: &Range<usize>, highest: f64) -> Option<Footprint> {
        let ground =
            frames.clone().map(|frame| self.lowest(frame)).reduce(f64::min).filter(|ground| *ground < highest)?;
        let touches = frames.clone().map(|frame| self.speed_on(frame, ground + PALM_DRIFT * self.size) < TOUCH_SPEED);
        let spell = runs(touches)
            .into_iter()
            .max_by_key(ExactSizeIterator::len)
            .filter(|spell| spell.len() >= self.shortest())?;
        let span = frames.start + spell.start..frames.start + spell.end;
        Some(self.footprint(&span, &span))
    }

    /// Plants the foot around its slowest moment in each spell of `frames` in which it is under the `highest` of
    /// that frame.
    /// Keyframed feet, and badly tracked ones, are never still.
    pub fn plant_skids(&self, footprints: &mut Vec<Footprint>, frames: &Range<usize>, highest: impl Fn(usize) -> f64) {
        let step = |frame: usize| self.speed_on(frame, self.lowest(frame)) * self.frame_time;
        for low in runs(frames.clone().map(|frame| self.lowest(frame) < highest(frame))) {
            let low = frames.start + low.start..frames.start + low.end;
            let Some(slowest) = low.clone().min_by(|&a, &b| step(a).total_cmp(&step(b))) else { continue };
            let (mut span, mut skid) = (slowest..slowest + 1, step(slowest));
            while let Some(next) =
                ([span.start.wrapping_sub(1), span.end].into_iter().filter(|next| low.contains(next)))
                    .min_by(|&a, &b| step(a).total_cmp(&step(b)))
                    .filter(|&next| skid + step(next) < LONGEST_SKID)
            {
                (span, skid) = (span.start.min(next)..span.end.max(next + 1), skid + step(next));
            }
            let touches = |print: &mut Footprint| {
                print.limb == self.limb
                    && print.frames.start < span.end + self.shortest()
                    && span.start < print.frames.end + self.shortest()
            };
            let touched: Vec<Footprint> = footprints.extract_if(.., touches).collect();
            let whole = touched
                .iter()
                .fold(span.clone(), |all, print| all.start.min(print.frames.start)..all.end.max(print.frames.end));
            if !touched.is_empty() || whole.len() >= self.shortest().max(2) {
                footprints.push(self.footprint(touched.first().map_or(&span, |print| &print.frames), &whole));
            }
        }
    }

    /// The frames of a footprint from the first to the last spell in which some low point of the sole is under `speed`.
    pub fn firm_frames(&self, footprint: &Footprint, speed: f64) -> Option<Range<usize>> {
        // The blur on speeds spreads a hard landing over the next frames, so a point that has plainly stopped counts too.
        const STOPPED_SHARE: f64 = 0.25;
        let stopped_step = STOPPED_SHARE * speed * self.size.sqrt() * self.frame_time;
        let has_stopped = |frame: usize| {
            let Some([pose, next]) = self.world.get(frame..frame + 2) else { return false };
            self.sole.points().any(|point| (point.position(next) - point.position(pose)).norm() < stopped_step)
        };
        let is_firm = |frame: usize| self.speed_on(frame, self.lowest(frame)) < speed || has_stopped(frame);
        let mut firm = runs(footprint.frames.clone().map(is_firm));
        firm.retain(|run| run.len() >= self.shortest());
        Some(footprint.frames.start + firm.first()?.start..footprint.frames.start + firm.last()?.end)
    }

    /// The median absolute deviation of the sole's height over `frames`, in metres.
    pub fn height_noise(&self, frames: &Range<usize>) -> f64 {
        let ground = self.ground(frames);
        median(frames.clone().map(|frame| (self.lowest(frame) - ground).abs()))
    }

    /// A foot that is down takes the place of every footprint that those frames touch. One that is up trims them.
    pub fn correct(&self, footprints: &mut Vec<Footprint>, Correction { frames, is_down, .. }: &Correction) {
        let touches = |print: &mut Footprint| {
            print.limb == self.limb && print.frames.start < frames.end && frames.start < print.frames.end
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
            limb: self.limb,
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
            _ if self.limb.is_hand() => Support::Ball,
            (true, false, false) => Support::Heel,
            (true, _, _) => Support::Flat,
            (false, false, true) => Support::Toe,
            (false, _, _) => Support::Ball,
        };
        (0..span.len()).map(support).collect()
    }
}
