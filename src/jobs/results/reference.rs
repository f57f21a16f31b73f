//! A motion with its body and its surroundings: what a simulator's files are made from.

use std::ops::Range;
use std::path::Path;

use ballon_analysis::{Differences, Measurement, Replay};
use ballon_core::contact::{BodyContact, Footprint};
use ballon_core::environment::Environment;
use ballon_core::error::{Error, Place, Result};
use ballon_core::humanoid::Humanoid;
use ballon_core::motion::geometry::{Transform, UP, Vec3, transform, turn};
use ballon_core::motion::{AnimationClip, Pose};
use ballon_formats::Format;
use ballon_formats::arrays::Arrays;
use ballon_formats::decimal::rounded;
use ballon_formats::robot::RobotMotion;

use crate::output::Content;
use crate::prepare::Source;
use crate::robot::{Robot, root_in_file};
use crate::simulator::{ExportedModel, ExportedRobot, Keyframe, Period, Sampling, Scene};

pub(crate) struct ReferenceMotion<'a> {
    pub source: &'a Source,
    pub body: &'a Humanoid,
    /// In world space, and travelling.
    pub clip: &'a AnimationClip,
    pub footprints: &'a [Footprint],
    pub body_contacts: &'a [BodyContact],
    pub environment: Environment,
    /// The point that becomes the simulator's origin.
    pub origin: Vec3,
    /// The user's number for each frame.
    pub source_frames: Vec<f64>,
    /// If the last frame is the first again, a stride on: the radians by which it has turned to the left.
    pub period_turn: Option<f64>,
}

impl ReferenceMotion<'_> {
    fn pelvis(&self, frame: usize) -> Vec3 {
        self.clip.skeleton.world(&self.clip.poses[frame])[self.body.rig.pelvis].translation.vector
    }

    /// The clip with its contacts. A loop has one more cycle before it, and one after.
    fn cycles(&self) -> (AnimationClip, Vec<Footprint>, Vec<BodyContact>) {
        let Some(yaw) = self.period_turn else {
            return (self.clip.clone(), self.footprints.to_vec(), self.body_contacts.to_vec());
        };
        let last = self.clip.frames() - 1;
        let period = transform(self.pelvis(last), turn(&UP, yaw)) * Transform::from(-self.pelvis(0));
        let motions = [period.inverse(), Transform::identity(), period];
        let pose = |frame: usize| {
            let cycle = (frame / last).min(2);
            self.body.rig.moved(&self.clip.skeleton, &self.clip.poses[frame - cycle * last], &motions[cycle])
        };
        let later = |frames: &Range<usize>, cycle: usize| frames.start + cycle * last..frames.end + cycle * last;
        let prints = motions.iter().enumerate().flat_map(|(cycle, motion)| {
            self.footprints
                .iter()
                .map(move |print| Footprint { frames: later(&print.frames, cycle), ..print.moved(motion) })
        });
        let contacts = motions.iter().enumerate().flat_map(|(cycle, motion)| {
            self.body_contacts.iter().map(move |contact| BodyContact {
                frames: later(&contact.frames, cycle),
                surface: contact.surface.moved(motion),
                ..*contact
            })
        });
        (self.clip.with_poses((0..=3 * last).map(pose).collect()), prints.collect(), contacts.collect())
    }

    /// The file at `path`. An MJCF model is called `name`.
    pub fn content(&self, name: &str, format: Format, fps: Option<f64>, path: &Path) -> Result<Content> {
        if format.is_for_trainers() {
            return self.for_trainer(format, fps, path).map(Content::Bytes);
        } else if format == Format::Mjcf {
            return self.mjcf(name, path).map(Content::Bytes);
        }
        Ok(Content::of_arrays(self.arrays(fps, path)?.into(), format))
    }

    /// The velocities and the forces are measured at `fps`, and so agree with the poses. An error names `path`.
    pub fn arrays(&self, fps: Option<f64>, path: &Path) -> Result<Arrays> {
        let (own_step, last) = (self.clip.frame_time, self.clip.frames() - 1);
        let step = fps.map_or(own_step, f64::recip);
        // A loop is measured between two more of its cycles, with a frame to spare at each end.
        let repeats = self.period_turn.is_some();
        let (whole, prints, contacts) = self.cycles();
        let frames = self.frames(step, usize::from(repeats), path)?;
        let clip = sampled(&whole, &frames, step);
        let in_cycle: Vec<f64> =
            frames.iter().map(|&frame| if repeats { frame % last as f64 } else { frame }).collect();
        let resampled = |own: &Range<usize>| {
            let [start, end] =
                [own.start, own.end].map(|border| frames.partition_point(|frame| frame.round() < border as f64));
            start..end
        };
        let on_frames = |print: &Footprint| {
            let Range { start, end } = resampled(&print.frames);
            let supports =
                frames[start..end].iter().filter_map(|frame| print.support(frame.round() as usize)).collect();
            Footprint { frames: start..end, supports, ..print.clone() }
        };
        let source = |&frame: &f64| {
            let [before, after] = [frame.floor(), frame.ceil()].map(|frame| self.source_frames[frame as usize]);
            before + frame.fract() * (after - before)
        };
        let footprints: Vec<Footprint> = prints.iter().map(on_frames).collect();
        let contacts = contacts.iter().map(|contact| BodyContact { frames: resampled(&contact.frames), ..*contact });
        let contacts: Vec<BodyContact> = contacts.filter(|contact| !contact.frames.is_empty()).collect();
        let environment = self.environment.retimed(&in_cycle);
        let measurement =
            Measurement::by(Differences::JointSpace, self.body, &clip, &footprints, &contacts, environment);
        let replay = Replay::new(&measurement, &clip.skeleton);
        let sources: Vec<f64> = in_cycle.iter().map(source).collect();
        let stride = self.pelvis(last) - self.pelvis(0);
        let cycle = self.period_turn.map(|turn| Period { seconds: last as f64 * own_step, stride, turn });
        let sampling = Sampling { replay: &replay, origin: self.origin, source_frames: &sources, cycle };
        let of_robot = ExportedRobot::of(self.body, &clip.skeleton).and_then(|robot| robot.to_arrays(&sampling));
        // A person's model is made from the clip's own frames, so that one model fits every rate.
        Ok(of_robot.unwrap_or_else(|| ExportedModel::new(self.body, self.clip).to_arrays(&clip, &sampling)))
    }

    /// The frames of [`Self::cycles`] that are `step` seconds apart, with `spare` more at each end. A loop's cover a whole period.
    fn frames(&self, step: f64, spare: usize, path: &Path) -> Result<Vec<f64>> {
        let (own_step, last) = (self.clip.frame_time, (self.clip.frames() - 1) as f64);
        let steps = last * own_step / step;
        if steps < 1.999 {
            return Err(Place::named(path.display())
                .error("the motion has under three frames at this rate", "export at a higher one"));
        }
        let (first, count, end) = match self.period_turn {
            Some(_) => (last, (steps - 1e-3).ceil(), 3.0 * last),
            None => (0.0, (steps + 1e-3).floor(), last),
        };
        let frame = |frame: usize| (first + (frame as f64 - spare as f64) * step / own_step).min(end);
        Ok((0..=count as usize + 2 * spare).map(frame).collect())
    }

    fn mjcf(&self, name: &str, path: &Path) -> Result<Vec<u8>> {
        let measurement =
            Measurement::new(self.body, self.clip, self.footprints, self.body_contacts, self.environment.clone());
        let scene = Scene {
            name,
            environment: &self.environment,
            solids: &measurement.solids(),
            origin: self.origin,
            keyframe: Keyframe::first_of(&self.arrays(None, path)?),
        };
        let mjcf = match ExportedRobot::of(self.body, &self.clip.skeleton) {
            Some(robot) => robot.to_mjcf(&scene),
            None => ExportedModel::new(self.body, self.clip).to_mjcf(&scene),
        };
        mjcf.map_err(|error| Error::output(path, error))
    }

    fn for_trainer(&self, format: Format, fps: Option<f64>, path: &Path) -> Result<Vec<u8>> {
        /// Metres that a loop may climb in a cycle and still be level.
        const LEVEL: f64 = 1e-3;
        let Robot { description, mechanism, .. } = self.source.robot_for(format)?;
        let (fps, period) = (fps.or(format.usual_fps()).unwrap_or(self.clip.frame_time.recip()), self.clip.duration());
        // MimicKit repeats a cycle straight ahead and on the level, and takes its last frame for its first.
        let climb = (self.pelvis(self.clip.frames() - 1) - self.pelvis(0)).y;
        let looping = format == Format::MimicKit && self.period_turn == Some(0.0) && climb.abs() < LEVEL;
        let whole_fps = (period * fps).round().max(1.0) / period;
        let fps = rounded(if looping { whole_fps } else { fps }, 6);

        let clip = sampled(&self.cycles().0, &self.frames(fps.recip(), 0, path)?, fps.recip());
        let root = |pose: &Pose| root_in_file(mechanism, &(Transform::from(-self.origin) * pose[0]));
        let roots: Vec<Transform> = clip.poses.iter().map(root).collect();
        let in_file =
            |angles: Vec<f64>| angles.iter().zip(&mechanism.hinges).map(|(own, hinge)| own + hinge.reference).collect();
        let motion = RobotMotion {
            fps: Some(fps),
            root_position: roots.iter().map(|root| root.translation.vector).collect(),
            root_rotation: roots.iter().map(|root| root.rotation).collect(),
            joint_angles: mechanism.angles(&clip.poses).into_iter().map(in_file).collect(),
            looping,
        };
        Ok(match format {
            Format::BeyondMimic => motion.to_beyondmimic(),
            Format::MimicKit => motion.to_mimickit(description),
            _ => motion.to_gmr(description),
        })
    }
}

/// `clip` at `frames`, which are `step` seconds apart.
fn sampled(clip: &AnimationClip, frames: &[f64], step: f64) -> AnimationClip {
    let times: Vec<f64> = frames.iter().map(|frame| frame * clip.frame_time).collect();
    AnimationClip { frame_time: step, ..clip.with_poses(clip.sample(&times)) }
}
