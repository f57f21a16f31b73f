//! The adapter's error against the optimiser, beside the error of doing nothing.

use ballon_analysis::{Analysis, Measurement};
use ballon_core::humanoid::Rig;
use ballon_core::motion::AnimationClip;
use ballon_core::motion::geometry::{FORWARD, LEFT, UP, Vec3, level, turn};

use crate::edits::FrameNumber;
use crate::jobs::results::OutputMotion;
use crate::report::{self, ErrorTraces, MeanErrors, PlayerScene, PlottedMotion, rounded};

/// Seconds over which a velocity is taken. From one frame to the next, it would measure the capture's noise.
const VELOCITY_SPAN: f64 = 0.1;

/// Three motions, measured on the adapter's footprints and in its environment.
pub(super) struct MeasuredCase<'a> {
    adapted: &'a OutputMotion,
    pub unadapted: Measurement<'a>,
    pub adapter: Measurement<'a>,
    optimiser: Measurement<'a>,
}

impl<'a> MeasuredCase<'a> {
    pub fn new(animation: &AnimationClip, adapted: &'a OutputMotion, optimised: &AnimationClip) -> Self {
        Self {
            adapted,
            unadapted: adapted.measure(animation),
            adapter: adapted.measure(&adapted.clip),
            optimiser: adapted.measure(optimised),
        }
    }

    fn frames(&self) -> std::ops::Range<usize> {
        0..self.optimiser.world.len().min(self.unadapted.world.len())
    }

    /// In each frame, the mean distance in metres of the body's joints from the optimiser's.
    fn joint_errors(&self, motion: &Measurement<'_>) -> Vec<f64> {
        let parts = self.optimiser.body.parts();
        let error = |frame: usize| {
            let own = &motion.world[frame];
            let truth = &self.optimiser.world[frame];
            mean(
                parts
                    .iter()
                    .map(|(_, joint)| (own[*joint].translation.vector - truth[*joint].translation.vector).norm()),
            )
        };
        self.frames().map(error).collect()
    }

    /// The mean length of the difference between the velocities of `joints` and the optimiser's, in metres per second.
    fn velocity_error(&self, motion: &Measurement<'_>, joints: [usize; 2]) -> f64 {
        let truth = &self.optimiser;
        let offset = |frame: usize, joint: usize| {
            motion.world[frame][joint].translation.vector - truth.world[frame][joint].translation.vector
        };
        let span = ((VELOCITY_SPAN / truth.frame_time).round() as usize).min(self.frames().len() - 1).max(1);
        let steps = self
            .frames()
            .skip(span)
            .flat_map(|frame| joints.map(|joint| offset(frame, joint) - offset(frame - span, joint)));
        mean(steps.map(|step| step.norm())) / (span as f64 * truth.frame_time)
    }

    pub fn mean_errors_of(&self, clip: &AnimationClip) -> MeanErrors {
        self.mean_errors(&self.adapted.measure(clip))
    }

    pub fn mean_errors(&self, motion: &Measurement<'_>) -> MeanErrors {
        let truth = &self.optimiser;
        let joints = self.joint_errors(motion);
        let centres = self.frames().map(|frame| (motion.centres_of_mass[frame] - truth.centres_of_mass[frame]).norm());
        let pressures = self
            .frames()
            .filter_map(|frame| Some(level(&(motion.needed_pressure(frame)? - truth.needed_pressure(frame)?)).norm()));
        let leans = self.frames().map(|frame| lean(motion, frame).angle(&lean(truth, frame)).to_degrees());
        let arms = truth.body.rig.arms;
        MeanErrors {
            joints: rounded(mean(joints.iter().copied()), 5),
            worst_frame_joints: rounded(joints.iter().copied().fold(0.0, f64::max), 5),
            mass_centre: rounded(mean(centres), 5),
            pressure_centre: rounded(mean(pressures), 5),
            lean_degrees: rounded(mean(leans), 3),
            hand_velocity: rounded(self.velocity_error(motion, arms.map(|arm| arm.end)), 5),
            elbow_velocity: rounded(self.velocity_error(motion, arms.map(|arm| arm.middle)), 5),
        }
    }

    /// The errors frame by frame, and the pictures.
    pub fn traces(&self) -> ErrorTraces {
        let OutputMotion { part, plan, playback, clip, .. } = self.adapted;
        let stage = part.take.stage;
        let captured = part.take.smooth.world();
        let heading = |frame: usize| {
            let (bend, _) =
                stage.bend(plan.scenario.curvature, &Rig::midpoint(&plan.scenario.body.rig.legs, &captured[frame]));
            turn(&UP, stage.yaw + bend)
        };
        let motions = [&self.unadapted, &self.adapter, &self.optimiser];
        let degrees_toward = |axis: Vec3| {
            motions.map(|motion| {
                let angle = |frame: usize| {
                    let lean = lean(motion, frame);
                    lean.dot(&(heading(frame) * axis)).atan2(lean.y).to_degrees()
                };
                self.frames().map(angle).collect()
            })
        };
        let analyses = motions.map(|motion| Analysis::new(motion, &clip.skeleton));
        let plotted = [("Doing nothing", 0), ("Adapter", 1), ("Optimiser", 2)].map(|(title, index)| PlottedMotion {
            title,
            analysis: &analyses[index],
            source_frames: &playback.source_frames,
            stage,
        });
        let scene = PlayerScene::new(&plotted[1], Some(&plotted[2]), FrameNumber::ZERO);
        let pictures = report::case_pictures(&plotted, &scene);
        ErrorTraces {
            frame_time: self.optimiser.frame_time,
            leans: [FORWARD, LEFT].map(degrees_toward),
            joints: [self.joint_errors(&self.unadapted), self.joint_errors(&self.adapter)],
            pictures,
            scene,
        }
    }
}

/// From the midpoint of the ankles to the centre of mass.
fn lean(motion: &Measurement<'_>, frame: usize) -> Vec3 {
    let ankles = motion.body.rig.legs.iter().map(|leg| motion.world[frame][leg.end].translation.vector);
    motion.centres_of_mass[frame] - ankles.sum::<Vec3>() / 2.0
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count.max(1))
}
