//! Finding one cycle of a gait, and making it repeat.

use std::ops::Range;

use super::seams::{Cycle, Seams};
use super::{Capture, NOISE_TIME, Stage};
use crate::contact::{ContactDetector, Correction, Footprint, Manner, overlap};
use crate::environment::Environment;
use crate::humanoid::{Extremity, Side};
use crate::motion::filter::{greatest, rms, runs};
use crate::motion::geometry::{Quat, Transform, UP, Vec3, level, turn, unwrap_near};
use crate::motion::{AnimationClip, Gap, Pose};

/// Seconds by which a difference in velocity is multiplied, to compare it with one in position.
const LOOK_AHEAD: f64 = 0.08;
/// The cost of turning over the cycle, in metres for each radian. A straight cycle needs less correction.
const TURN_COST: f64 = 0.1;
/// How many starts are tried in each footprint.
const STARTS: usize = 16;
/// Seconds to each side of the seam over which a jump in velocity is spread.
const STEER_TIME: f64 = 0.15;
/// Metres added to the cost of a cycle that may start at another moment of its stance than was asked for.
const CUT_STANCE_COST: f64 = 0.1;
/// The last frame repeats the first if no part is further from its first place than this share of a frame's movement, or than
/// `REPEATED_GAP` metres.
const REPEATED_SHARE: f64 = 0.3;
const REPEATED_GAP: f64 = 0.005;
/// The first frame follows the last if it is within this share of a frame's movement of where that is heading.
const FOLLOWING_SHARE: f64 = 0.75;
/// Metres for the reference adult, as a root mean square over the body's parts, between a symmetric cycle and its mirror image.
const MOST_ASYMMETRY: f64 = 0.08;
/// Metres for the reference adult. A cycle that travels less is made on the spot.
const STAYING_DISTANCE: f64 = 0.05;

/// Frames that can be [repeated](Capture::with_repeat).
#[derive(Debug, Clone)]
pub struct Stride {
    pub frames: Range<usize>,
    /// How far a foot goes in them.
    pub travel: Vec3,
    /// The mean distance in metres between the poses at their two ends, and between where those are heading.
    pub mismatch: f64,
}

impl Capture {
    /// Each body part's position relative to the pelvis and its velocity × [`LOOK_AHEAD`], in the heading's frame; and the heading.
    fn shape(&self, frame: usize) -> (Vec<Vec3>, f64) {
        let clip = &self.smooth;
        let rig = &self.body.rig;
        let (before, after) = (frame.saturating_sub(1), (frame + 1).min(clip.frames() - 1));
        let [early, pose, late] = [before, frame, after].map(|frame| clip.skeleton.world(&clip.poses[frame]));
        let heading = Stage::heading(rig, &pose);
        let ahead = LOOK_AHEAD / ((after - before) as f64 * clip.frame_time);
        let at = |pose: &Pose, joint: usize| pose[joint].translation.vector;
        let points = self.body.parts().into_iter().flat_map(|(_, joint)| {
            [at(&pose, joint) - at(&pose, rig.pelvis), ahead * (at(&late, joint) - at(&early, joint))]
        });
        (points.map(|point| turn(&UP, -heading) * point).collect(), heading)
    }

    /// The largest distance in metres between the first and the last of `frames`, relative to the pelvis: of a foot, and of any part.
    pub fn mismatch(&self, frames: &Range<usize>) -> [f64; 2] {
        let [first, last] = [frames.start, frames.end - 1].map(|frame| self.shape(frame).0);
        let parts = self.body.parts();
        let gaps = first.iter().zip(&last).step_by(2).zip(&parts).map(|((a, b), (_, joint))| (*joint, (a - b).norm()));
        let feet = gaps.clone().filter(|(joint, _)| self.body.rig.legs.iter().any(|leg| leg.end == *joint));
        [greatest(feet.map(|(_, gap)| gap)), greatest(gaps.map(|(_, gap)| gap))]
    }

    /// Whether the first and the last of `frames` both have contacts, and none in common.
    pub fn changes_feet(&self, frames: &Range<usize>) -> bool {
        let [first, last] = [frames.start, frames.end - 1].map(|frame| self.down(frame));
        first != 0 && last != 0 && first & last == 0
    }

    /// A bit for each foot or hand that is down in `frame`.
    fn down(&self, frame: usize) -> u8 {
        let near = self.footprints.iter().filter(|print| print.frames.contains(&frame));
        near.fold(0, |set, print| set | 1 << print.limb.index())
    }

    /// If the whole clip is one cycle, as a game's is: its period in frames. Its last frame repeats its first, or is the one before that.
    pub fn own_period(&self) -> Option<usize> {
        let (clip, size) = (&self.clip, self.body.size());
        let (pelvis, last) = (self.body.rig.pelvis, clip.frames() - 1);
        let parts = self.body.parts();
        // Each part's position relative to the pelvis, and then the pelvis's own.
        let points = |frame: usize| -> (Vec<Vec3>, Vec3) {
            let world = clip.skeleton.world(&clip.poses[frame]);
            let origin = world[pelvis].translation.vector;
            (parts.iter().map(|(_, joint)| world[*joint].translation.vector - origin).collect(), origin)
        };
        let [first, second, late, end] = [0, 1, last - 1, last].map(points);
        let furthest = |a: &[Vec3], b: &[Vec3]| greatest(a.iter().zip(b).map(|(a, b)| (a - b).norm()));
        let step = furthest(&first.0, &second.0).midpoint(furthest(&late.0, &end.0));
        let next: Vec<Vec3> = end.0.iter().zip(&late.0).map(|(end, late)| 2.0 * end - late).collect();
        let period = if furthest(&first.0, &end.0) < (REPEATED_SHARE * step).max(REPEATED_GAP * size) {
            last
        } else if furthest(&first.0, &next) < FOLLOWING_SHARE * step {
            last + 1
        } else {
            return None;
        };
        // A jump that starts and ends in one standing pose does not go on.
        let speed = level(&(second.1 - first.1)).norm().min(level(&(end.1 - late.1)).norm()) / clip.frame_time;
        let distance = (end.1 - first.1).norm();
        (distance < STAYING_DISTANCE * size || speed > distance / clip.duration() / 4.0).then_some(period)
    }

    /// The middle of the longest stance of `foot`, in a clip that is played [twice](Self::twice).
    pub fn mid_stance(&self, period: usize, foot: Side) -> Option<usize> {
        let down = self.looped(&(0..period + 1), &[]).feet_down();
        let stances = runs((0..2 * period).map(|frame| down[frame % period][foot.index()]));
        let longest = stances.into_iter().max_by_key(ExactSizeIterator::len)?;
        Some(if longest.len() > period { 0 } else { longest.start.midpoint(longest.end) % period })
    }

    /// If the second half of the cycle `frames` mirrors its first: contacts that do so too. A foot is down only where the other is, half a
    /// period later. Keyed feet skim the floor, and the least difference would otherwise give one a longer stance, and so a limp.
    pub fn symmetric_contacts(&self, frames: &Range<usize>) -> Vec<Correction> {
        let period = frames.len() - 1;
        let later = |frame: usize| (frame + period / 2) % period;
        let looped = self.looped(frames, &[]);
        let names: Vec<String> = self.body.parts().into_iter().map(|(name, _)| name).collect();
        let partner = |name: &String| {
            let (side, part) = name.split_once('_').unwrap_or_default();
            let other = Side::BOTH
                .into_iter()
                .find(|own| own.name() == side)
                .map(|own| format!("{}_{part}", own.other().name()));
            names.iter().position(|own| own == other.as_ref().unwrap_or(name))
        };
        let Some(partners) = names.iter().map(partner).collect::<Option<Vec<usize>>>() else { return Vec::new() };
        let shapes: Vec<Vec<Vec3>> = (0..period).map(|frame| looped.shape(frame).0).collect();
        // A shape has each part's position and then its velocity.
        let gap = |frame: usize, part: usize| {
            let image = shapes[later(frame)][2 * partners[part]].component_mul(&Vec3::new(-1.0, 1.0, 1.0));
            (shapes[frame][2 * part] - image).norm()
        };
        let asymmetry = rms((0..period).flat_map(|frame| (0..names.len()).map(move |part| gap(frame, part))));

        let down = looped.feet_down();
        let is_left_down = |frame: usize| down[frame % period][0] && down[later(frame)][1];
        let is_right_down = |frame: usize| is_left_down(frame + period - period / 2);
        let shared = (0..period).filter(|&frame| is_left_down(frame)).count();
        if asymmetry > MOST_ASYMMETRY * self.body.size() || !(2..period).contains(&shared) {
            return Vec::new();
        }
        let of_foot = |side: Side| {
            let foot = Extremity::Foot(side);
            let stances = runs(
                (0..=period).map(|frame| if side == Side::Left { is_left_down(frame) } else { is_right_down(frame) }),
            );
            let up = Correction { manner: Manner::Up, ..Correction::planted(foot, frames.clone()) };
            let planted =
                move |own: Range<usize>| Correction::planted(foot, frames.start + own.start..frames.start + own.end);
            [up].into_iter().chain(stances.into_iter().map(planted))
        };
        Side::BOTH.into_iter().flat_map(of_foot).collect()
    }

    /// A clip that has this [period](Self::own_period), played twice.
    pub fn twice(&self, period: usize) -> Self {
        let pelvis = |frame: usize| self.clip.skeleton.world(&self.clip.poses[frame])[self.body.rig.pelvis].translation;
        let last = self.clip.frames() - 1;
        let beyond = (period - last) as f64 * (pelvis(last).vector - pelvis(last - 1).vector);
        self.with_repeat(&(0..period), &(pelvis(last).vector + beyond - pelvis(0).vector))
    }

    /// The frames from one footprint to the same foot's next whose ends are most alike, or all of them if no foot moves. They start in
    /// the middle of a stance of `foot`, if that is given.
    pub fn best_cycle(&self, foot: Option<Side>) -> Option<Range<usize>> {
        let count = self.clip.frames();
        if self.footprints.iter().all(|print| print.frames.len() == count) {
            return Some(0..count);
        }
        let mut best: Option<(f64, Range<usize>)> = None;
        for side in Side::BOTH.into_iter().filter(|side| foot.is_none_or(|foot| foot == *side)) {
            let own: Vec<&Footprint> =
                self.footprints.iter().filter(|print| print.limb == Extremity::Foot(side)).collect();
            for [first, next] in own.windows(2).map(|pair| [pair[0].frames.clone(), pair[1].frames.clone()]) {
                // The seam lies in the middle half of the stance, away from the landing and the lift-off.
                let inner = first.start + first.len() / 4..first.end - first.len() / 4;
                let middle = (first.start + first.end) / 2;
                let starts = if foot.is_some() { middle..middle + 1 } else { inner };
                // The middle of a stance that the clip's start cuts is not known.
                let doubt = if foot.is_some() && first.start == 0 { CUT_STANCE_COST } else { 0.0 };
                let ends: Vec<Sample> = next.map(|frame| self.sample(frame)).collect();
                for start in starts.clone().step_by(starts.len().div_ceil(STARTS)) {
                    if let Some((cost, end)) = self.sample(start).nearest(&ends)
                        && best.as_ref().is_none_or(|best| cost + doubt < best.0)
                    {
                        best = Some((cost + doubt, start..end + 1));
                    }
                }
            }
        }
        best.map(|(_, frames)| frames)
    }

    /// The best stride that starts or ends at `frame`, in which `foot` is down.
    pub fn stride_at(&self, foot: Extremity, frame: usize) -> Option<Stride> {
        let own: Vec<&Footprint> = self.footprints.iter().filter(|print| print.limb == foot).collect();
        let rank = own.iter().position(|print| print.frames.contains(&frame))?;
        let neighbours = [rank.checked_sub(1), Some(rank + 1)].into_iter().filter_map(|rank| own.get(rank?));
        let samples: Vec<Sample> =
            neighbours.flat_map(|print| print.frames.clone()).map(|frame| self.sample(frame)).collect();
        let (mismatch, other) = self.sample(frame).nearest(&samples)?;
        let stride = frame.min(other)..frame.max(other);
        let place = |frame: usize| own.iter().find(|print| print.frames.contains(&frame)).map(|print| print.position);
        Some(Stride { travel: place(stride.end)? - place(stride.start)?, frames: stride, mismatch })
    }

    fn sample(&self, frame: usize) -> Sample {
        let (shape, heading) = self.shape(frame);
        Sample { frame, down: self.down(frame), shape, heading }
    }

    /// `frames` as a motion that repeats: straightened, and blended so that the last pose is the first one, displaced.
    /// The contacts are found in three periods of that, so that the seam cuts none short.
    pub fn looped(&self, frames: &Range<usize>, corrections: &[Correction]) -> Self {
        let period = frames.len() - 1;
        let rig = &self.body.rig;
        let skeleton = &self.clip.skeleton;
        let (cycle, travel) = self.closed(frames);
        let tiled = (0..=3 * period).map(|frame| {
            let mut pose = cycle[frame % period].clone();
            pose[rig.pelvis].translation.vector += ((frame / period) as f64 - 1.0) * travel;
            rig.unrooted(skeleton, pose, &self.clip.poses[frames.start + frame % period])
        });
        let clip = self.clip.with_poses(tiled.collect());
        let smooth = clip.smoothed(NOISE_TIME);
        let repeated = tiled_corrections(corrections, frames);
        let detector = ContactDetector {
            body: &self.body,
            world: &smooth.world(),
            frame_time: clip.frame_time,
            environment: &Environment { gravity: self.gravity, ..Environment::earth(self.floor) },
        };
        let (footprints, body_contacts) = detector.contacts(&repeated);
        let tiles = Self {
            flaws: Vec::new(),
            clip,
            smooth,
            footprints,
            body_contacts,
            body: self.body.clone(),
            unsupported: Vec::new(),
            seams: Seams::Open,
            ..*self
        };

        let seam = self.seam_frames();
        let mut looped = tiles.cropped(&(period..2 * period + seam + 1));
        let prints = &mut looped.footprints;
        let twin = |(first, print): (usize, &Footprint)| {
            let repeats =
                |other: &Footprint| other.limb == print.limb && other.frames.contains(&(print.frames.start + period));
            Some([first, prints.iter().position(repeats).filter(|second| *second != first)?])
        };
        let twins: Vec<[usize; 2]> = prints.iter().enumerate().filter_map(twin).collect();
        for &[first, second] in &twins {
            prints[second].position = prints[first].position + travel;
            prints[second].yaw = prints[first].yaw;
        }
        Self { seams: Seams::Loop(Cycle { period, travel, twins }), ..looped }
    }

    /// The rooted poses of `frames`, blended to repeat, and how far they travel.
    fn closed(&self, frames: &Range<usize>) -> (Vec<Pose>, Vec3) {
        let period = frames.len() - 1;
        let rig = &self.body.rig;
        let turned = unwrap_near(self.shape(frames.end - 1).1 - self.shape(frames.start).1, 0.0);
        let stays =
            self.footprints.iter().any(|print| print.frames.start <= frames.start && frames.end <= print.frames.end);
        let straightened = |clip: &AnimationClip| {
            let mut poses: Vec<Pose> =
                clip.poses[frames.clone()].iter().map(|pose| rig.rooted(&clip.skeleton, pose)).collect();
            let (mut was, mut is) = (poses[0][rig.pelvis].translation.vector, poses[0][rig.pelvis].translation.vector);
            for (frame, pelvis) in poses.iter_mut().map(|pose| &mut pose[rig.pelvis]).enumerate() {
                let back: Quat = turn(&UP, -turned * frame as f64 / period as f64);
                is += back * (pelvis.translation.vector - std::mem::replace(&mut was, pelvis.translation.vector));
                *pelvis = Transform::from_parts(is.into(), back * pelvis.rotation);
            }
            poses
        };
        let (mut poses, smooth) = (straightened(&self.clip), straightened(&self.smooth));
        let ground = |frame: usize| {
            self.footprints.iter().rfind(|print| print.frames.start <= frame).map(|print| print.position.y)
        };
        let rise = ground(frames.end - 1).zip(ground(frames.start)).map_or(0.0, |(end, start)| end - start);
        let moved = poses[period][rig.pelvis].translation.vector - poses[0][rig.pelvis].translation.vector;
        let travel = if stays { Vec3::zeros() } else { level(&moved) + rise * UP };

        let gap = Gap::between(&poses[period], &poses[0]).keeping(rig.pelvis, &travel);
        poses.iter_mut().enumerate().for_each(|(frame, pose)| gap.close(pose, frame as f64 / period as f64));
        let jump = Gap::between(&smooth[period - 1], &smooth[period]).minus(&Gap::between(&smooth[0], &smooth[1]));
        let reach = ((STEER_TIME / self.clip.frame_time) as usize).min(period / 2);
        jump.steer(poses.iter_mut(), reach, 0.5);
        jump.steer(poses.iter_mut().rev(), reach, 0.5);
        (poses, travel)
    }
}

/// The part of `corrections` in the cycle `frames`, in each of three periods. One that the seam cuts is joined up again.
fn tiled_corrections(corrections: &[Correction], frames: &Range<usize>) -> Vec<Correction> {
    let period = frames.len() - 1;
    let mut tiled: Vec<Correction> = Vec::new();
    for correction in corrections {
        let Some(own) = overlap(&correction.frames, frames) else { continue };
        for tile in (0..3).map(|tile| own.start + tile * period..own.end + tile * period) {
            let meets = |other: &&mut Correction| {
                let shares_the_seam = other.frames.start + 1 == tile.end || tile.start + 1 == other.frames.end;
                shares_the_seam && other.sites == correction.sites && other.manner == correction.manner
            };
            match tiled.iter_mut().find(meets) {
                Some(other) => other.frames = other.frames.start.min(tile.start)..other.frames.end.max(tile.end),
                None => tiled.push(Correction { frames: tile, ..correction.clone() }),
            }
        }
    }
    tiled
}

/// A frame, as it is compared with others.
struct Sample {
    frame: usize,
    down: u8,
    shape: Vec<Vec3>,
    heading: f64,
}

impl Sample {
    /// The cost in metres of a seam with the most alike of `others` that has the same contacts, and that one's frame.
    fn nearest(&self, others: &[Self]) -> Option<(f64, usize)> {
        let cost = |other: &Self| {
            let distances = self.shape.iter().zip(&other.shape).map(|(a, b)| (a - b).norm());
            distances.sum::<f64>() / self.shape.len() as f64
                + TURN_COST * unwrap_near(other.heading - self.heading, 0.0).abs()
        };
        let alike = others.iter().filter(|other| other.down == self.down);
        alike.map(|other| (cost(other), other.frame)).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
