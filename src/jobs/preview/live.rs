//! A simulation that the page plays as it is stepped, and whose shoves may change on the way.

use ballon_core::error::Result;
use ballon_core::motion::Pose;
use ballon_core::motion::geometry::Vec3;
use serde::Serialize;

use super::skin;
use crate::jobs::results::{Outcome, OutputMotion};
use crate::jobs::simulate::{Shoves, Simulation, refuse_window};
use crate::problem::Problem;
use crate::report::{SkinTracks, ViewFrame};

/// The force on each shoved joint in one step.
type Forces = Vec<(usize, Vec3)>;

pub(crate) struct LiveSimulation {
    /// The motion that is followed.
    reference: Outcome,
    figure: Simulation,
    shoves: Shoves,
    /// Those of each step so far.
    applied: Vec<Forces>,
}

#[derive(Serialize)]
pub(crate) struct LiveFrames {
    frames: Vec<ViewFrame>,
    skin: SkinTracks,
    /// The frame in which the figure fell, if it has by the last of these.
    fall: Option<usize>,
}

impl LiveSimulation {
    /// `reference` is the result of `problem` without its shoves.
    pub fn new(reference: Outcome, problem: &Problem) -> Result<Self> {
        refuse_window(problem)?;
        let (figure, shoves) = (Simulation::new(&reference)?, Shoves::new(problem, &reference.motion.part)?);
        Ok(Self { reference, figure, shoves, applied: Vec::new() })
    }

    /// Takes the shoves of `problem` in place of its own. It starts again only if they change a step that it has made.
    pub fn set_shoves(&mut self, problem: &Problem) -> Result<()> {
        self.shoves = Shoves::new(problem, &self.reference.motion.part)?;
        if self.applied.iter().enumerate().any(|(frame, forces)| *forces != self.forces(frame)) {
            self.restart()?;
        }
        Ok(())
    }

    fn restart(&mut self) -> Result<()> {
        self.figure = Simulation::new(&self.reference)?;
        self.applied.clear();
        Ok(())
    }

    fn forces(&self, frame: usize) -> Forces {
        let source_frames = &self.reference.motion.playback.source_frames;
        let all = self.shoves.iter().map(|shove| (shove.joint, shove.force(source_frames, frame)));
        all.filter(|(_, force)| *force != Vec3::zeros()).collect()
    }

    fn pose_in(&mut self, frame: usize) -> Result<Pose> {
        if frame < self.applied.len() {
            self.restart()?;
        }
        while self.applied.len() < frame {
            let forces = self.forces(self.applied.len());
            forces.iter().try_for_each(|&(joint, force)| self.figure.shove(joint, force.into()))?;
            self.applied.push(forces);
            self.figure.step()?;
        }
        Ok(self.figure.local_pose())
    }

    /// The frames from `first` to `last`, as far as the motion has them.
    pub fn frames(&mut self, first: usize, last: usize) -> Result<LiveFrames> {
        let last = last.min(self.reference.motion.clip.frames() - 1);
        let first = first.min(last);
        let poses = (first..=last).map(|frame| self.pose_in(frame)).collect::<Result<Vec<Pose>>>()?;
        let motion @ OutputMotion { problem, source, part, plan, clip, .. } = &*self.reference.motion;
        let (clip, numbers) = (clip.with_poses(poses), &motion.solved_time_map()[first..=last]);
        let frame =
            |(world, number): (&Pose, &f64)| ViewFrame::posed(&plan.scenario.body, world, &part.take.stage, *number);
        Ok(LiveFrames {
            frames: clip.world().iter().zip(numbers).map(frame).collect(),
            skin: skin(problem, source, &part.take, &clip, numbers),
            fall: self.figure.fell_at().map(|seconds| (seconds / clip.frame_time).round() as usize),
        })
    }
}
