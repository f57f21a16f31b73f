//! A motion with its body and its surroundings: what a simulator's files are made from.

use std::ops::Range;
use std::path::Path;

use ballon_analysis::{Differences, Measurement, Replay};
use ballon_core::contact::{BodyContact, Footprint};
use ballon_core::environment::Environment;
use ballon_core::error::{Error, Place, Result};
use ballon_core::humanoid::Humanoid;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Vec3;
use ballon_formats::Format;
use ballon_formats::arrays::Arrays;

use crate::output::Content;
use crate::simulator::ExportedModel;

pub(crate) struct ReferenceMotion<'a> {
    pub body: &'a Humanoid,
    /// In world space, and travelling.
    pub clip: &'a AnimationClip,
    pub footprints: &'a [Footprint],
    pub body_contacts: &'a [BodyContact],
    pub environment: Environment,
    pub floor: f64,
    /// The user's number for each frame.
    pub source_frames: Vec<f64>,
    /// Whether the last frame is the first again, a stride on.
    pub repeats: bool,
}

impl ReferenceMotion<'_> {
    fn stride(&self) -> Vec3 {
        let pelvis =
            |frame: usize| self.clip.skeleton.world(&self.clip.poses[frame])[self.body.rig.pelvis].translation.vector;
        pelvis(self.clip.frames() - 1) - pelvis(0)
    }

    /// An odd `count` of the clip in a row, with the middle one in its own place, and their contacts.
    fn cycles(&self, count: usize) -> (AnimationClip, Vec<Footprint>, Vec<BodyContact>) {
        let (last, stride) = (self.clip.frames() - 1, self.stride());
        let shift = |cycle: usize| (cycle as f64 - (count / 2) as f64) * stride;
        let cycle_of = |frame: usize| (frame / last).min(count - 1);
        let poses = (0..=count * last).map(|frame| self.clip.poses[frame - cycle_of(frame) * last].clone());
        let mut clip = self.clip.with_poses(poses.collect());
        self.body.rig.shift(&mut clip, |frame| shift(cycle_of(frame)));
        let prints = (0..count).flat_map(|cycle| {
            self.footprints.iter().map(move |print| Footprint {
                frames: print.frames.start + cycle * last..print.frames.end + cycle * last,
                position: print.position + shift(cycle),
                ..print.clone()
            })
        });
        let contacts = (0..count).flat_map(|cycle| {
            self.body_contacts.iter().map(move |contact| {
                let frames = contact.frames.start + cycle * last..contact.frames.end + cycle * last;
                BodyContact { frames, surface: contact.surface.moved(&shift(cycle).into()), ..*contact }
            })
        });
        (clip, prints.collect(), contacts.collect())
    }

    /// The file at `path`. An MJCF model is called `name`.
    pub fn content(&self, name: &str, format: Format, fps: Option<f64>, path: &Path) -> Result<Content> {
        if format == Format::Mjcf {
            let measurement =
                Measurement::new(self.body, self.clip, self.footprints, self.body_contacts, self.environment.clone());
            let model = ExportedModel::new(self.body, self.clip);
            let mjcf = model.to_mjcf(name, &self.environment, &measurement.solids(), self.floor);
            return mjcf.map(Content::Bytes).map_err(|error| Error::output(path, error));
        }
        let arrays = self.arrays(fps, path)?;
        Ok(if format == Format::Csv { Content::Csv(arrays) } else { Content::Npz(arrays) })
    }

    /// The velocities and the forces are measured at `fps`, and so agree with the poses. An error names `path`.
    pub fn arrays(&self, fps: Option<f64>, path: &Path) -> Result<Arrays> {
        // Which joints move is told from the clip's own frames, so that one model fits every rate.
        let model = ExportedModel::new(self.body, self.clip);
        let (own_step, last) = (self.clip.frame_time, self.clip.frames() - 1);
        let step = fps.map_or(own_step, f64::recip);
        let steps = last as f64 * own_step / step;
        if steps < 1.999 {
            return Err(Place::named(path.display())
                .error("the motion has under three frames at this rate", "export at a higher one"));
        }
        // A loop is measured between two more of its cycles, with a frame to spare at each end, and its frames cover a whole period.
        let (spare, count) = if self.repeats { (1, (steps - 1e-3).ceil()) } else { (0, (steps + 1e-3).floor()) };
        let (whole, prints, contacts) = self.cycles(1 + 2 * spare);
        let frames: Vec<f64> = (0..=count as usize + 2 * spare)
            .map(|frame| (spare * last) as f64 + (frame as f64 - spare as f64) * step / own_step)
            .map(|frame| frame.min((whole.frames() - 1) as f64))
            .collect();
        let times: Vec<f64> = frames.iter().map(|frame| frame * own_step).collect();
        let clip = AnimationClip { frame_time: step, ..whole.with_poses(whole.sample(&times)) };
        let in_cycle: Vec<f64> =
            frames.iter().map(|&frame| if self.repeats { frame % last as f64 } else { frame }).collect();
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
        let cycle = self.repeats.then(|| (last as f64 * own_step, self.stride()));
        Ok(model.to_arrays(&clip, &replay, self.floor, &sources, cycle))
    }
}
