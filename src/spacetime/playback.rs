//! From knots back to frames. Time is resampled last, once.

use std::ops::Range;

use super::character::Freedom;
use super::program::Motion;
use super::splice::splice;
use super::stages::Job;
use super::timeline::{Timeline, times};
use crate::body::{Footprint, MassBlock};
use crate::motion::curve::TimeWarp;
use crate::motion::geometry::{Vec3, transform};
use crate::motion::{Channel, Clip, Joint, Pose, Skeleton, resample, resample_near};
use crate::problem::Landmark;

/// A joint outside the solve keeps its captured jitter when it moves less than this share of the body's mass.
const LIGHT_SHARE: f64 = 0.01;

/// A solved motion as frames, in world space.
#[derive(Debug, Clone)]
pub(crate) struct Playback {
    pub clip: Clip,
    /// For each frame, the frame of the cropped capture that it stands for.
    pub source_frames: Vec<f64>,
    /// The plan's footprints in their order, on these frames. One that falls between two frames has none.
    pub footprints: Vec<Footprint>,
    /// Whether the whole body was solved for the physics and the edits.
    pub is_refined: bool,
}

/// The knots' times, the frames' times, and the links' transforms at the knots.
fn sampling(motion: &Motion, frame_time: f64) -> (Vec<f64>, Vec<f64>, Vec<Pose>) {
    let knots = times(&motion.steps());
    // The clip is not stretched to end on a frame: that would change its gravity.
    let frames = (knots[knots.len() - 1 - usize::from(motion.scene.loops)] / frame_time + 1e-6).floor() as usize + 1;
    let figure = &motion.scene.figure;
    let poses = motion
        .joints()
        .iter()
        .zip(&figure.reference)
        .map(|(q, reference)| figure.character.local_pose(reference, q))
        .collect();
    (knots, (0..frames).map(|frame| frame as f64 * frame_time).collect(), poses)
}

/// The whole body's `motion` on the edited skeleton.
///
/// The solve saw only the smoothed capture. With `all_detail`, every joint gets back what the smoothing took out;
/// otherwise only the joints too light to upset the physics do.
pub(crate) fn whole_clip(job: &Job<'_>, motion: &Motion, all_detail: bool) -> Playback {
    let (figure, rig) = (&motion.scene.figure, &job.plan.body.rig);
    let (character, raw) = (&figure.character, job.plan.reshape(&job.capture.clip));
    let (knot_times, frame_times, poses) = sampling(motion, job.capture.written_frame_time);
    let warp = TimeWarp::new(knot_times.clone(), job.timeline.source_times.clone());
    let source_times: Vec<f64> = frame_times.iter().map(|&time| warp.at(time)).collect();

    let mut masses: Vec<f64> = character.links.iter().map(|link| link.block.mass).collect();
    for (index, link) in character.links.iter().enumerate().rev() {
        link.parent.into_iter().for_each(|parent| masses[parent] += masses[index]);
    }
    let is_light = |link: usize| character.links[link].dofs.is_empty() && masses[link] < LIGHT_SHARE * character.mass;

    let solved = if all_detail { resample } else { resample_near }(&knot_times, &poses, &frame_times);
    let smoothed = resample(&job.timeline.source_times, &job.edited.reference, &source_times);
    let captured = raw.sample(&source_times);
    let mut frames: Vec<Pose> = captured.iter().map(|frame| rig.rooted(&raw.skeleton, frame)).collect();
    for ((pose, solved), smoothed) in frames.iter_mut().zip(solved).zip(smoothed) {
        for &(joint, link) in &figure.joints {
            let (base, smooth, captured) = (solved[link], smoothed[link], pose[joint]);
            pose[joint] = if all_detail || is_light(link) {
                let translation = base.translation.vector + captured.translation.vector - smooth.translation.vector;
                transform(translation, base.rotation * smooth.rotation.inverse() * captured.rotation)
            } else {
                base
            };
        }
    }
    splice(job.capture, job.plan, &mut frames);
    let frames =
        frames.into_iter().zip(&captured).map(|(pose, frame)| rig.unrooted(&raw.skeleton, pose, frame)).collect();
    let source_frames: Vec<f64> = source_times.iter().map(|time| time / raw.frame_time).collect();
    let playback = Playback {
        clip: Clip { frame_time: job.capture.written_frame_time, ..raw.with_poses(frames) },
        source_frames,
        footprints: Vec::new(),
        is_refined: !all_detail,
    };
    Playback {
        footprints: job.plan.footprints.iter().map(|footprint| playback.on_frames(footprint, &job.timeline)).collect(),
        ..playback
    }
}

impl Playback {
    /// The frames that stand for `source`, a range of the capture's.
    pub fn frames_of(&self, source: &Range<usize>) -> Range<usize> {
        self.frames_between(source.start as f64, (source.end - 1) as f64)
    }

    /// The moment, in seconds, that stands for the capture's `frame`. The last may lie a little past the last frame.
    pub fn time_of(&self, frame: usize) -> f64 {
        let after =
            self.source_frames.partition_point(|&source| source < frame as f64).clamp(1, self.source_frames.len() - 1);
        let (from, to) = (self.source_frames[after - 1], self.source_frames[after]);
        ((after - 1) as f64 + (frame as f64 - from) / (to - from)).max(0.0) * self.clip.frame_time
    }

    fn frames_between(&self, first: f64, last: f64) -> Range<usize> {
        const ROUNDING: f64 = 1e-6;
        let before = |limit: f64| self.source_frames.partition_point(|&frame| frame < limit);
        before(first - ROUNDING)..before(last + ROUNDING)
    }

    /// `footprint` over the frames between the knots that held it.
    fn on_frames(&self, footprint: &Footprint, timeline: &Timeline) -> Footprint {
        let (first, last) = (footprint.frames.start, footprint.frames.end - 1);
        let frames = self.frames_between(timeline.snap(first), timeline.snap(last));
        let sources =
            self.source_frames[frames.clone()].iter().map(|frame| (frame.round() as usize).clamp(first, last));
        Footprint {
            frames,
            supports: sources.filter_map(|frame| footprint.support(frame)).collect(),
            ..footprint.clone()
        }
    }
}

/// A simplified `motion` on a skeleton of its own, with each joint's name and the mass that it carries.
pub(crate) fn simplified_clip(motion: &Motion, frame_time: f64) -> (Clip, Vec<(String, MassBlock)>) {
    let (character, rest) = (motion.scene.character(), &motion.scene.figure.reference[0]);
    let (knot_times, frame_times, poses) = sampling(motion, frame_time);
    let tips: Vec<(usize, Vec3)> =
        (character.landmark(Landmark::Head).parts.iter().map(|&(link, local, _)| (link, local)))
            .chain(character.soles.iter().map(|sole| (sole.ball.joint, sole.ball.local)))
            .collect();
    let (mut joints, mut joint_of) = (Vec::new(), Vec::new());
    for (index, link) in character.links.iter().enumerate() {
        let slides = character.dofs[link.dofs.clone()].iter().any(|dof| dof.freedom == Freedom::Slide);
        let channels =
            (0..3).filter(|_| slides).map(Channel::Position).chain([1, 0, 2].map(Channel::Rotation)).collect();
        let offset = if index == 0 { Vec3::zeros() } else { rest[index].translation.vector };
        joint_of.push(joints.len());
        joints.push(Joint {
            name: link.name.clone(),
            parent: link.parent.map(|parent| joint_of[parent]),
            offset,
            channels,
            end_site: false,
        });
        for &(_, offset) in tips.iter().filter(|tip| tip.0 == index) {
            joints.push(Joint::end_site(&link.name, joint_of[index], offset));
        }
    }
    let pose = |links: Pose| {
        let mut pose: Pose = joints.iter().map(|joint| joint.offset.into()).collect();
        joint_of.iter().zip(links).for_each(|(&joint, link)| pose[joint] = link);
        pose
    };
    let poses = resample(&knot_times, &poses, &frame_times).into_iter().map(pose).collect();
    let masses = character.links.iter().map(|link| (link.name.clone(), link.block)).collect();
    (Clip { skeleton: Skeleton { joints }, frame_time, poses }, masses)
}
