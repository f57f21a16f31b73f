//! From knots back to frames. The motion is resampled once, after the last stage.

use std::ops::Range;

use ballon_core::contact::{BodyContact, Footprint};
use ballon_core::model::{Inertia, JointKind, LinkId, PerLink};
use ballon_core::motion::curve::TimeWarp;
use ballon_core::motion::geometry::{Vec3, transform};
use ballon_core::motion::{AnimationClip, Channel, Pose, Skeleton, SkeletonJoint, resample, resample_near};

use crate::Landmark;
use crate::knot::PerInterval;
use crate::scenario::Scenario;
use crate::solution::StageSolution;
use crate::splice::splice;
use crate::stages::StageContext;
use crate::timeline::{Timeline, times};

/// A solved motion as frames, in world space.
#[derive(Debug, Clone)]
pub struct Playback {
    pub clip: AnimationClip,
    /// For each frame, the frame of the cropped capture that it stands for.
    pub source_frames: Vec<f64>,
    /// The scenario's footprints in their order, on these frames. One that falls between two frames has an empty range.
    pub footprints: Vec<Footprint>,
    /// The parts of the scenario's body contacts in which their sites touch, on these frames.
    pub body_contacts: Vec<BodyContact>,
    /// Whether the whole body was solved for the physics and the edits.
    pub is_refined: bool,
}

/// The knots' times, the frames' times, and the links' transforms at the knots. The first frame is `lead` seconds after the
/// first knot.
fn sampling(
    motion: &StageSolution,
    steps: &PerInterval<f64>,
    lead: f64,
    frame_time: f64,
) -> (Vec<f64>, Vec<f64>, Vec<Pose>) {
    let knots: Vec<f64> = times(steps).iter().map(|time| time - lead).collect();
    // The clip is not stretched to end on a frame: that would change its gravity.
    let frames =
        (knots[knots.len() - 1 - usize::from(motion.transcription.loops)] / frame_time + 1e-6).floor() as usize + 1;
    let tracked = &motion.transcription.tracked;
    let poses = motion
        .joints()
        .iter()
        .zip(&tracked.reference)
        .map(|(q, reference)| tracked.model.local_pose(reference, q))
        .collect();
    (knots, (0..frames).map(|frame| frame as f64 * frame_time).collect(), poses)
}

/// The whole body's `motion` as frames on the edited skeleton. `scenario` is that of `context`, with any steps that were added.
///
/// The stages saw only the smoothed capture. With `all_detail`, every joint gets back what the smoothing removed.
/// Otherwise only the joints that are too light to affect the dynamics do.
pub fn whole_clip(
    context: &StageContext<'_>,
    scenario: &Scenario,
    motion: &StageSolution,
    all_detail: bool,
) -> Playback {
    let tracked = &motion.transcription.tracked;
    let rig = &scenario.body.rig;
    let raw = scenario.reshape(&context.capture.clip);
    let (mut steps, frame_time) = (motion.steps(), context.capture.written_frame_time);
    let lead = context.meeting().align(&mut steps, frame_time);
    let (knot_times, frame_times, poses) = sampling(motion, &steps, lead, frame_time);
    let warp = TimeWarp::new(knot_times.clone(), context.timeline.source_times.raw.clone());
    let source_times: Vec<f64> = frame_times.iter().map(|&time| warp.at(time)).collect();

    let is_light = tracked.light_links();
    let solved = if all_detail || context.timeline.is_on_frames() { resample } else { resample_near }(
        &knot_times,
        &poses,
        &frame_times,
    );
    let smoothed = resample(&context.timeline.source_times.raw, &context.reshaped_reference.raw, &source_times);
    let captured = raw.sample(&source_times);
    let mut frames: Vec<Pose> = captured.iter().map(|frame| rig.rooted(&raw.skeleton, frame)).collect();
    for ((pose, solved), smoothed) in frames.iter_mut().zip(solved).zip(smoothed) {
        for &(joint, link) in &tracked.skeleton_links {
            let base = solved[link.index()];
            let smooth = smoothed[link.index()];
            let captured = pose[joint];
            pose[joint] = if all_detail || is_light[link] {
                let translation = base.translation.vector + captured.translation.vector - smooth.translation.vector;
                transform(translation, base.rotation * smooth.rotation.inverse() * captured.rotation)
            } else {
                base
            };
        }
    }
    splice(context.capture, scenario, &mut frames);
    let mut frames: Vec<Pose> =
        frames.into_iter().zip(&captured).map(|(pose, frame)| rig.unrooted(&raw.skeleton, pose, frame)).collect();
    let mut source_frames: Vec<f64> = source_times.iter().map(|time| time / raw.frame_time).collect();
    context.meeting().crossfade(&mut frames, &mut source_frames);
    let playback = Playback {
        clip: AnimationClip { frame_time, ..raw.with_poses(frames) },
        source_frames,
        footprints: Vec::new(),
        body_contacts: Vec::new(),
        is_refined: !all_detail,
    };
    Playback {
        footprints: scenario
            .footprints
            .iter()
            .map(|footprint| playback.on_frames(footprint, &context.timeline))
            .collect(),
        body_contacts: playback.touching(scenario),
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
        let from = self.source_frames[after - 1];
        let to = self.source_frames[after];
        ((after - 1) as f64 + (frame as f64 - from) / (to - from)).max(0.0) * self.clip.frame_time
    }

    fn frames_between(&self, first: f64, last: f64) -> Range<usize> {
        const ROUNDING: f64 = 1e-6;
        let before = |limit: f64| self.source_frames.partition_point(|&frame| frame < limit);
        before(first - ROUNDING)..before(last + ROUNDING)
    }

    /// The parts of the scenario's body contacts in which their sites touch in these frames.
    pub fn touching(&self, scenario: &Scenario) -> Vec<BodyContact> {
        if scenario.body_contacts.is_empty() {
            return Vec::new();
        }
        let world = self.clip.world();
        let touching = |contact: &BodyContact| {
            let frames = self.frames_between(contact.frames.start as f64 - 0.5, contact.frames.end as f64 - 0.5);
            BodyContact { frames, ..*contact }.touching(&scenario.body, &scenario.environment.floor, &world)
        };
        scenario.body_contacts.iter().flat_map(touching).collect()
    }

    /// `footprint` over the frames between the knots that held it.
    fn on_frames(&self, footprint: &Footprint, timeline: &Timeline) -> Footprint {
        let first = footprint.frames.start;
        let last = footprint.frames.end - 1;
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
pub fn simplified_clip(motion: &StageSolution, frame_time: f64) -> (AnimationClip, Vec<(String, Inertia)>) {
    let model = motion.transcription.model();
    let (knot_times, frame_times, poses) = sampling(motion, &motion.steps(), 0.0, frame_time);
    let tips: Vec<(LinkId, Vec3)> = (Landmark::Head.on(model).points.iter().map(|point| (point.link, point.local)))
        .chain(model.feet().map(|sole| (sole.ball.parent, sole.ball.local)))
        .collect();
    let mut joints = Vec::new();
    let mut joint_of = PerLink::new();
    for (index, link) in model.links.iter_enumerated() {
        let slides = link.joints.iter().any(|dof| model.joints[dof].kind == JointKind::Prismatic);
        let channels =
            (0..3).filter(|_| slides).map(Channel::Position).chain([1, 0, 2].map(Channel::Rotation)).collect();
        let offset = link.placement.translation.vector;
        joint_of.push(joints.len());
        joints.push(SkeletonJoint {
            name: link.name.clone(),
            parent: link.parent.map(|parent| joint_of[parent]),
            offset,
            channels,
            end_site: false,
        });
        for &(_, offset) in tips.iter().filter(|tip| tip.0 == index) {
            joints.push(SkeletonJoint::end_site(&link.name, joint_of[index], offset));
        }
    }
    let pose = |links: Pose| {
        let mut pose: Pose = joints.iter().map(|joint| joint.offset.into()).collect();
        joint_of.iter().zip(links).for_each(|(&joint, link)| pose[joint] = link);
        pose
    };
    let poses = resample(&knot_times, &poses, &frame_times).into_iter().map(pose).collect();
    let masses = model.links.iter().map(|link| (link.name.clone(), link.inertia)).collect();
    (AnimationClip { skeleton: Skeleton { joints }, frame_time, poses }, masses)
}
