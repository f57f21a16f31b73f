//! The intervals in which one foot or hand is still, and how it stands in each.

use std::ops::Range;

use super::ContactDetector;
use crate::contact::{Footprint, Support};
use crate::humanoid::Extremity;
use crate::model::{Sole, SolePoint};
use crate::motion::Pose;
use crate::motion::filter::{blur, median, runs};
use crate::motion::geometry::{LEFT, Quat, UP, Vec3, unwrap_near, yaw_of};

/// m/s. A stance has a still moment under this speed on Earth.
const STILL_SPEED: f64 = 0.25;
/// This share of the body's own speed is added to that, since planted feet drift more in a run.
const STILL_SHARE_OF_TRAVEL: f64 = 0.1;
/// m/s. Around its still moment, a stance lasts while some low point of the sole is under this speed.
const TOUCH_SPEED: f64 = 1.05;
/// Metres above the ground within which a point is low.
const TOUCH_HEIGHT: f64 = 0.03;
/// Metres. The stance ends once that point has crept this far, or a gentle step would be held back.
const TOUCH_TRAVEL: f64 = 0.02;
/// Metres. A heel or a ball this near to the ground bears weight.
pub const BEARING_HEIGHT: f64 = 0.012;
/// Metres. Two still intervals that follow at once and lie this close are one footprint.
const SAME_PLACE: f64 = 0.05;
/// Seconds.
const SHORTEST_STANCE: f64 = 0.05;
/// Seconds in which a foot can be lifted and put down again.
pub(super) const SHORTEST_SWING: f64 = 0.15;
/// Radians by which a foot can turn in its footprint and still be held by its heel or its toes.
const WIDEST_SWIVEL: f64 = 0.5;
/// Metres. A captured hand that bears weight rises and falls by this much more than a foot.
const PALM_DRIFT: f64 = 0.07;
/// Metres. Where only one foot can be holding the body up, it counts as planted over this much of a skid.
const LONGEST_SKID: f64 = 0.2;
/// Seconds of Gaussian blur on velocities.
const SPEED_BLUR: f64 = 0.014;

/// One point of a sole in one frame.
#[derive(Clone, Copy)]
struct PointSample {
    /// The height of the ground on which it would rest.
    height: f64,
    /// In m/s, scaled to the reference adult.
    speed: f64,
}

/// An interval in which a foot is down.
struct StillInterval {
    /// The frames in which it is still.
    core: Range<usize>,
    /// Those, and the frames around them in which it touches the ground.
    span: Range<usize>,
}

/// One foot or hand through the clip.
pub(super) struct SoleTrack<'a> {
    limb: Extremity,
    sole: &'a Sole,
    world: &'a [Pose],
    frame_time: f64,
    size: f64,
    /// For the heel, the ball and any toe, in each frame.
    points: Vec<Vec<PointSample>>,
}

impl<'a> ContactDetector<'a> {
    /// The track of `limb`. Its heights are along the world's up, so the floor must be level.
    pub(super) fn track(&self, limb: Extremity) -> SoleTrack<'a> {
        let Self { body, world, frame_time, .. } = *self;
        let sole = body.sole(limb);
        let size = body.size();
        let follow = |point: &SolePoint| {
            let path: Vec<Vec3> = world.iter().map(|pose| point.position(pose)).collect();
            let steps: Vec<Vec3> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
            let moves: Vec<f64> = blur(&steps, SPEED_BLUR / frame_time).iter().map(Vec3::norm).collect();
            let sample = |(k, pose): (usize, &Pose)| {
                // The slower of the steps before and after, so that a foot is down as soon as it stops and until it leaves.
                let speed = moves[k.saturating_sub(1)].min(moves[k.min(moves.len() - 1)]) / frame_time;
                // In dynamically similar motions, speeds scale with the square root of size.
                PointSample { height: point.ground(pose), speed: speed / size.sqrt() }
            };
            world.iter().enumerate().map(sample).collect()
        };
        SoleTrack { limb, sole, world, frame_time, size, points: sole.points().map(follow).collect() }
    }
}

impl SoleTrack<'_> {
    /// The fewest frames in a stance, or in a step between two.
    fn shortest(&self) -> usize {
        (SHORTEST_STANCE / self.frame_time).round().max(1.0) as usize
    }

    /// The height of the ground on which its lowest point would rest.
    pub fn lowest(&self, frame: usize) -> f64 {
        self.points.iter().map(|point| point[frame].height).fold(f64::INFINITY, f64::min)
    }

    /// The speed of the slowest point that is near `ground`.
    fn speed_on(&self, frame: usize, ground: f64) -> f64 {
        let low = self
            .points
            .iter()
            .map(|point| point[frame])
            .filter(|point| point.height < ground + TOUCH_HEIGHT * self.size);
        low.map(|point| point.speed).fold(f64::INFINITY, f64::min)
    }

    /// For how many of `frames`, which lead away from a still interval, the foot still touches `ground`.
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

    /// A footprint for each interval in which it is still. `travel` is the body's horizontal speed in each frame, and `pace`
    /// is [the environment's](crate::environment::Environment::pace).
    pub fn footprints(&self, travel: &[f64], pace: f64) -> Vec<Footprint> {
        let count = self.world.len();
        let is_still = |frame: usize| {
            self.speed_on(frame, self.lowest(frame)) < STILL_SPEED * pace + STILL_SHARE_OF_TRAVEL * travel[frame]
        };
        let mut stances: Vec<StillInterval> = Vec::new();
        for core in runs((0..count).map(is_still)).into_iter().flat_map(|run| self.level_intervals(run)) {
            let ground = self.ground(&core);
            let start = core.start - self.lingers((0..core.start).rev(), ground);
            let end = core.end + self.lingers(core.end..count, ground);
            let mut span = start..end;
            // A still moment that is too short to be a stance, as in a glitch, does not part those around it.
            stances.pop_if(|last| last.span.len() < self.shortest() && !self.is_same_place(&last.core, &core));
            let follows = |last: &&mut StillInterval| self.has_not_left(last.span.end..span.start, ground);
            if let Some(last) = stances.last_mut().filter(follows) {
                if self.is_same_place(&last.core, &core) {
                    last.core.end = core.end;
                    last.span.end = span.end.max(last.span.end);
                    continue;
                }
                // A shuffle or a slide: the foot is free while it is not still.
                if last.span.end >= span.start {
                    last.span.end = last.core.end;
                    span.start = core.start;
                }
            }
            stances.push(StillInterval { core, span });
        }
        stances.retain(|stance| stance.span.len() >= self.shortest().min(count));
        stances.iter().map(|stance| self.footprint(&stance.core, &stance.span)).collect()
    }

    /// Whether `gap` is no step: it is too short for any, or for one that keeps this near to `ground`, as a tracker's jitter does.
    fn has_not_left(&self, gap: Range<usize>, ground: f64) -> bool {
        let is_low = |frame: usize| self.lowest(frame) < ground + TOUCH_TRAVEL * self.size;
        gap.len() < self.shortest()
            || gap.len() as f64 * self.frame_time < SHORTEST_SWING && gap.into_iter().all(is_low)
    }

    /// Whether it stands in one place in two still intervals, or has only pivoted between them.
    fn is_same_place(&self, first: &Range<usize>, second: &Range<usize>) -> bool {
        let moved = self.footprint(first, first).position - self.footprint(second, second).position;
        let stayed = |point: &SolePoint| {
            let [from, to] = [first.end - 1, second.start].map(|frame| point.position(&self.world[frame]));
            (to - from).norm() < TOUCH_TRAVEL * self.size
        };
        moved.norm() < SAME_PLACE * self.size || self.sole.points().any(stayed)
    }

    /// The longest interval in `frames` in which it is slow, and about as low as it gets there, if that is under `highest`.
    pub fn lowest_interval(&self, frames: &Range<usize>, highest: f64) -> Option<Footprint> {
        let ground =
            frames.clone().map(|frame| self.lowest(frame)).reduce(f64::min).filter(|ground| *ground < highest)?;
        let touches = frames.clone().map(|frame| self.speed_on(frame, ground + PALM_DRIFT * self.size) < TOUCH_SPEED);
        let interval = runs(touches)
            .into_iter()
            .max_by_key(ExactSizeIterator::len)
            .filter(|interval| interval.len() >= self.shortest())?;
        let span = frames.start + interval.start..frames.start + interval.end;
        Some(self.footprint(&span, &span))
    }

    /// Plants a foot that is never still, as keyframed and badly tracked ones are not. In each interval of `frames` in which it
    /// is under the height `highest(frame)`, it is planted around its slowest moment.
    pub fn plant_skids(&self, footprints: &mut Vec<Footprint>, frames: &Range<usize>, highest: impl Fn(usize) -> f64) {
        let step = |frame: usize| self.speed_on(frame, self.lowest(frame)) * self.frame_time;
        for low in runs(frames.clone().map(|frame| self.lowest(frame) < highest(frame))) {
            let low = frames.start + low.start..frames.start + low.end;
            let Some(slowest) = low.clone().min_by(|&a, &b| step(a).total_cmp(&step(b))) else { continue };
            let mut span = slowest..slowest + 1;
            let mut skid = step(slowest);
            while let Some(next) =
                ([span.start.wrapping_sub(1), span.end].into_iter().filter(|next| low.contains(next)))
                    .min_by(|&a, &b| step(a).total_cmp(&step(b)))
                    .filter(|&next| skid + step(next) < LONGEST_SKID)
            {
                span = span.start.min(next)..span.end.max(next + 1);
                skid += step(next);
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

    /// Shortens two footprints between which the foot slips or swivels too quickly to be lifted and put down again. It is left
    /// down in the frames in which it `is_needed`.
    pub fn leave_time_to_step(&self, footprints: &mut [Footprint], is_needed: impl Fn(usize) -> bool) {
        let mut own: Vec<&mut Footprint> = footprints.iter_mut().filter(|print| print.limb == self.limb).collect();
        own.sort_by_key(|print| print.frames.start);
        let needed = (SHORTEST_SWING / self.frame_time).round() as usize;
        for next in 1..own.len() {
            let [.., last, next] = &mut own[..=next] else { continue };
            let missing = needed.saturating_sub(next.frames.start.saturating_sub(last.frames.end));
            let spare = |frames: &mut dyn Iterator<Item = usize>, count: usize| {
                frames.take(count / 3).take_while(|&frame| !is_needed(frame)).count()
            };
            let before = spare(&mut last.frames.clone().rev(), last.frames.len());
            let after = spare(&mut next.frames.clone(), next.frames.len());
            let early = before.min(missing.div_ceil(2).max(missing.saturating_sub(after)));
            let late = after.min(missing - early);
            last.frames.end -= early;
            last.supports.truncate(last.frames.len());
            next.frames.start += late;
            next.supports.drain(..late);
        }
    }

    /// The frames of a footprint from the first to the last interval in which some low point of the sole is under `speed`.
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

    /// Whether the sole still touches in `frame`, where it was firmly down in the frame `firm`.
    pub fn still_touches(&self, frame: usize, firm: usize) -> bool {
        /// Metres.
        const TOUCHING: f64 = 0.0025;
        self.lowest(frame) - self.lowest(firm) < TOUCHING
    }

    /// The median absolute deviation of the sole's height over `frames`, in metres.
    pub fn height_noise(&self, frames: &Range<usize>) -> f64 {
        let ground = self.ground(frames);
        median(frames.clone().map(|frame| (self.lowest(frame) - ground).abs()))
    }

    /// Applies a correction. If it puts the foot down, it replaces every footprint that it overlaps. Otherwise it trims them.
    pub fn correct(&self, footprints: &mut Vec<Footprint>, frames: &Range<usize>, is_down: bool) {
        let touches = |print: &mut Footprint| {
            print.limb == self.limb && print.frames.start < frames.end && frames.start < print.frames.end
        };
        let touched: Vec<Footprint> = footprints.extract_if(.., touches).collect();
        let rests = touched.iter().flat_map(|print| [print.frames.start..frames.start, frames.end..print.frames.end]);
        let spans: Vec<Range<usize>> =
            if is_down { vec![frames.clone()] } else { rests.filter(|rest| rest.len() > 1).collect() };
        footprints.extend(spans.iter().map(|span| {
            // The ground's height comes from the frames in which the foot was detected, if there are any.
            let found = touched.iter().map(|print| print.frames.start.max(span.start)..print.frames.end.min(span.end));
            let core = found.filter(|shared| !shared.is_empty()).max_by_key(ExactSizeIterator::len);
            Footprint { is_given: is_down, ..self.footprint(core.as_ref().unwrap_or(span), span) }
        }));
    }

    /// The parts of a still interval that stay at one height. A foot can be lifted slowly and held.
    fn level_intervals(&self, run: Range<usize>) -> Vec<Range<usize>> {
        let mut intervals = Vec::new();
        let mut pending = vec![run];
        while let Some(run) = pending.pop() {
            let ground = run.clone().map(|frame| self.lowest(frame)).fold(f64::INFINITY, f64::min);
            let low = |frame: usize| self.lowest(frame) < ground + SAME_PLACE * self.size;
            let shifted = |part: Range<usize>| run.start + part.start..run.start + part.end;
            intervals.extend(runs(run.clone().map(low)).into_iter().map(shifted));
            pending.extend(runs(run.clone().map(|frame| !low(frame))).into_iter().map(shifted));
        }
        intervals.sort_by_key(|interval| interval.start);
        intervals
    }

    fn ground(&self, core: &Range<usize>) -> f64 {
        median(core.clone().map(|frame| self.lowest(frame)))
    }

    /// The footprint over `span`, at the height that the foot has in `core`.
    fn footprint(&self, core: &Range<usize>, span: &Range<usize>) -> Footprint {
        let ground = self.ground(core);

        let mut footprint = Footprint {
            limb: self.limb,
            frames: span.clone(),
            supports: self.supports(span, ground),
            position: Vec3::zeros(),
            yaw: 0.0,
            tilt: Quat::identity(),
            free: false,
            is_given: false,
        };
        (footprint.position, footprint.yaw) = footprint.measure(self.sole, self.world);
        footprint.position.y = ground;
        // A foot that has swivelled far from its print can have only its ball there.
        for (frame, support) in span.clone().zip(&mut footprint.supports) {
            let ball = &self.sole.ball;
            let left = self.world[frame][ball.parent].rotation * ball.axes * LEFT;
            if unwrap_near(yaw_of(&left.cross(&UP)) - footprint.yaw, 0.0).abs() > WIDEST_SWIVEL {
                *support = Support::Ball;
            }
        }
        footprint
    }

    /// Which part of the sole is down in each frame of `span`.
    fn supports(&self, span: &Range<usize>, ground: f64) -> Vec<Support> {
        let bears = |point: usize| {
            let low = |frame: usize| {
                self.points[point][frame].height < ground.max(self.lowest(frame)) + BEARING_HEIGHT * self.size
            };
            let mut flags: Vec<bool> = span.clone().map(low).collect();
            // Changes that last less than the shortest stance are noise.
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
