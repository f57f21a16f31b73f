//! A motion with its body and its surroundings: what a simulator's files are made from.

use std::ops::Range;
use std::path::Path;

use ballon_analysis::{Differences, Measurement, Replay};
use ballon_core::contact::{BodyContact, Footprint};
use ballon_core::environment::Environment;
use ballon_core::error::{Error, Place, Result};
use ballon_core::humanoid::Humanoid;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{Transform, UP, Vec3, transform, turn};
use ballon_formats::Format;
use ballon_formats::arrays::Arrays;

use crate::output::Content;
use crate::prepare::Source;
use crate::simulator::{ExportedModel, Keyframe, Period};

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
        if format == Format::Mjcf {
            let keyframe = Keyframe::first_of(&self.arrays(None, path)?);
            let measurement =
                Measurement::new(self.body, self.clip, self.footprints, self.body_contacts, self.environment.clone());
            let model = ExportedModel::new(self.body, self.clip);
            let mjcf = model.to_mjcf(name, &self.environment, &measurement.solids(), self.origin, &keyframe);
            return mjcf.map(Content::Bytes).map_err(|error| Error::output(path, error));
        }
        let arrays = self.arrays(fps, path)?;
        Ok(if format == Format::Csv { Content::Csv(arrays) } else { Content::Npz(arrays) })
    }

    /// The velocities and the forces are measured at `fps`, and so agree with the poses. An error names `path`.
    pub fn arrays(&self, fps: Option<f64>, path: &Path) -> Result<Arrays> {
        // The model is made from the clip's own frames, so that one model fits every rate.
        let model = ExportedModel::new(self.body, self.clip);
        let (own_step, last) = (self.clip.frame_time, self.clip.frames() - 1);
        let step = fps.map_or(own_step, f64::recip);
        let steps = last as f64 * own_step / step;
        if steps < 1.999 {
            return Err(Place::named(path.display())
                .error("the motion has under three frames at this rate", "export at a higher one"));
        }
        // A loop is measured between two more of its cycles, with a frame to spare at each end, and its frames cover a whole period.
        let repeats = self.period_turn.is_some();
        let (spare, count) = if repeats { (1, (steps - 1e-3).ceil()) } else { (0, (steps + 1e-3).floor()) };
        let (whole, prints, contacts) = self.cycles();
        let frames: Vec<f64> = (0..=count as usize + 2 * spare)
            .map(|frame| (spare * last) as f64 + (frame as f64 - spare as f64) * step / own_step)
            .map(|frame| frame.min((whole.frames() - 1) as f64))
            .collect();
        let times: Vec<f64> = frames.iter().map(|frame| frame * own_step).collect();
        let clip = AnimationClip { frame_time: step, ..whole.with_poses(whole.sample(&times)) };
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
        let mut arrays = model.to_arrays(&clip, &replay, self.origin, &sources, cycle);
        if let Some(robot) = &self.body.robot {
            // TEMP
            let angles = robot.angles(&clip.poses);
            let q = arrays.series.iter_mut().find(|s| s.key == "qpos").unwrap();
            q.axes = vec![vec![String::new(); 7 + robot.hinges.len()]];
            q.values = (spare..clip.frames() - spare)
                .flat_map(|f| {
                    let r = crate::robot::file_pose(robot, 0, &clip.poses[f][0]);
                    let (t, o) = (r.translation, r.rotation);
                    [t.x, t.y, t.z, o.w, o.i, o.j, o.k].into_iter().chain(angles[f].clone()).collect::<Vec<f64>>()
                })
                .collect();
            arrays.names.push(("joint_names", robot.hinges.iter().map(|h| h.name.clone()).collect()));
        }
        Ok(arrays)
    }
}
