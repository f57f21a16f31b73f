//! A solved window put back into a long take, whose kept frames are measured and written a run at a time.

use std::ops::Range;

use ballon_analysis::{GroundReactions, Measurement};
use ballon_core::contact::whole_stances;
use ballon_core::error::Result;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::Transform;

use super::in_place::Passage;
use super::motion::{Solved, WholeTake};
use super::take_writer::TakeWriter;
use super::{InPlaceShifts, OutputMotion};
use crate::jobs::workers::Workers;
use crate::prepare::{LongTake, Survey, runs_of_frames};

/// Some frames as they are kept.
struct KeptRun {
    /// The take's frame at which they start.
    first: usize,
    clip: AnimationClip,
    forces: Vec<GroundReactions>,
    feet_down: Vec<[bool; 2]>,
    survey: Survey,
}

impl KeptRun {
    /// The `frames` of `take`, after a rigid `motion`.
    fn new(take: &LongTake<'_>, frames: &Range<usize>, motion: Option<&Transform>) -> Self {
        let (around, (capture, survey)) = (take.around(frames), take.survey(frames, &(0..0)));
        let own = frames.start - around.start..frames.end - around.start;
        let mut forces: Vec<GroundReactions> = Measurement::of_capture(&capture).forces().drain(own.clone()).collect();
        let feet_down = capture.feet_down()[own.clone()].to_vec();
        let mut clip = capture.clip;
        clip.poses = clip.poses.drain(own).collect();
        if let Some(motion) = motion {
            forces.iter_mut().for_each(|own| *own = own.moved(motion));
            clip.poses.iter_mut().for_each(|pose| *pose = capture.body.rig.moved(&clip.skeleton, pose, motion));
        }
        Self { first: frames.start, clip, forces, feet_down, survey }
    }
}

impl OutputMotion {
    /// This motion, which is of the frames `window` of `take`, among all the others. `survey` is of those frames.
    pub fn among(
        self,
        mut take: LongTake<'_>,
        window: &Range<usize>,
        survey: Survey,
        workers: Workers<'_>,
    ) -> Result<Self> {
        let (file, shared) = (&take.source.file, &take.shared);
        let (head, tail) = (0..window.start, window.end..file.clip.frames());
        let solved = head.len()..head.len() + self.clip.frames();
        let count = solved.end + tail.len();
        let passages = [(&self.part.capture.clip, window.clone()), (&self.clip, solved.clone())]
            .map(|(clip, frames)| Passage::new(shared, [&clip.poses[0], &clip.poses[clip.frames() - 1]], frames));
        let in_place =
            InPlaceShifts::between(shared, take.problem.root_motion, passages, (count, self.clip.frame_time), false);

        let mut writer = TakeWriter::new(shared, &in_place, count);
        let (mut forces, mut feet_down) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut surveys, mut window_survey) = (Vec::new(), Some(survey));
        let tail_motion = self.plan.scenario.tail(&self.part.capture);
        for (kept, motion) in [(head.clone(), None), (tail.clone(), Some(&tail_motion))] {
            if motion.is_some() {
                writer.append(self.clip.clone(), |frame| file.rows.get(0).filter(|_| solved.start + frame == 0));
                surveys.extend(window_survey.take());
                forces.extend(self.measure(&self.clip).forces());
                feet_down.extend_from_slice(&self.feet_down()[self.solved.clone()]);
            }
            // Each batch is written while the next is measured.
            let mut unwritten: Vec<KeptRun> = Vec::new();
            for runs in runs_of_frames(kept, file.clip.frame_time).chunks(workers.at_once).chain([&[][..]]) {
                let write = || {
                    for run in unwritten {
                        writer.append(run.clip, |frame| file.rows.get(run.first + frame));
                        forces.extend(run.forces);
                        feet_down.extend(run.feet_down);
                        surveys.push(run.survey);
                    }
                };
                let measure = || workers.each(runs.len(), |rank| Ok(KeptRun::new(&take, &runs[rank], motion)));
                unwritten = rayon::join(write, measure).1?;
            }
        }
        let [before, after] = [head, tail].map(|kept| kept.map(|frame| take.source.frames.fractional(frame as f64)));
        let whole = WholeTake {
            time_map: before.chain(self.time_map().drain(self.solved.clone())).chain(after).collect(),
            feet_down: whole_stances(feet_down, self.clip.frame_time, false),
            solved: Solved::Window { forces },
        };
        let text = writer.finish();
        take.learn(surveys)?;
        Ok(Self {
            text,
            solved,
            in_place,
            ..self.of_take(take.problem, take.source.frames, take.source.warnings, whole)
        })
    }
}
