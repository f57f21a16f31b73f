//! Finding one cycle of a gait, and making it repeat.

use std::ops::Range;

use super::seams::{Cycle, Seams, overlap};
use super::{Capture, NOISE_TIME, Stage};
use crate::contact::{ContactDetector, Correction, Footprint};
use crate::environment::Environment;
use crate::humanoid::{Extremity, Side};
use crate::motion::filter::greatest;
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

    /// The frames from one footprint to the same foot's next whose ends are most alike, or all of them if no foot moves.
    pub fn best_cycle(&self) -> Option<Range<usize>> {
        let count = self.clip.frames();
        if self.footprints.iter().all(|print| print.frames.len() == count) {
            return Some(0..count);
        }
        let mut best: Option<(f64, Range<usize>)> = None;
        for side in Side::BOTH {
            let own: Vec<&Footprint> =
                self.footprints.iter().filter(|print| print.limb == Extremity::Foot(side)).collect();
            for [first, next] in own.windows(2).map(|pair| [pair[0].frames.clone(), pair[1].frames.clone()]) {
                let ends: Vec<_> = next.map(|frame| (frame, self.down(frame), self.shape(frame))).collect();
                // The seam lies in the middle half of the stance, away from the landing and the lift-off.
                let inner = first.start + first.len() / 4..first.end - first.len() / 4;
                for start in inner.clone().step_by(inner.len().div_ceil(STARTS)) {
                    let (feet, (shape, heading)) = (self.down(start), self.shape(start));
                    for (end, _, (other, turned)) in ends.iter().filter(|end| end.1 == feet) {
                        let cost = distance(&shape, other) + TURN_COST * unwrap_near(turned - heading, 0.0).abs();
                        if best.as_ref().is_none_or(|best| cost < best.0) {
                            best = Some((cost, start..end + 1));
                        }
                    }
                }
            }
        }
        best.map(|(_, frames)| frames)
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
        let mut repeated = Vec::new();
        for correction in corrections {
            let Some(own) = overlap(&correction.frames, frames) else { continue };
            let tiles = (0..3).map(|tile| own.start + tile * period..own.end + tile * period);
            repeated.extend(tiles.map(|frames| Correction { frames, ..correction.clone() }));
        }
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

fn distance(a: &[Vec3], b: &[Vec3]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).norm()).sum::<f64>() / a.len() as f64
}
