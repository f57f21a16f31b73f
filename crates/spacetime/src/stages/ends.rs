//! Boundary conditions at the clip's two ends, and the timing that lets them meet other frames.

use ballon_core::motion::geometry::Vec3;

use super::StageContext;
use crate::handle_function::HandleFunction;
use crate::knot::{Knot, PerInterval, PerKnot};
use crate::scenario::Scenario;
use crate::terms::{EndVelocity, Periodicity, Seam, Term, WindowEnds};
use crate::transcription::Transcription;
use crate::{HandleKind, Landmark};

impl StageContext<'_> {
    /// The fraction of its captured error that a foot keeps at `knot`. It is 1 at a window's kept end, and falls to 0
    /// over the blend time.
    pub fn seam_blend(&self, knot: Knot) -> f64 {
        self.timeline.seam_blend(self.capture, knot)
    }

    /// The boundary term under `scenario`: periodicity for a loop, and otherwise `velocity`.
    pub fn ends(&self, scenario: &Scenario, velocity: EndVelocity) -> Box<dyn Term> {
        match self.capture.seams.cycle() {
            Some(cycle) => Box::new(Periodicity {
                travel: cycle.travel,
                motion: scenario.period_motion(self.capture, cycle).1,
                holds_stride: cycle.twins.is_empty()
                    && cycle.travel != Vec3::zeros()
                    && !scenario.has_free_footprints(),
            }),
            None => Box::new(velocity),
        }
    }

    /// The boundary term after the edits. The end velocities are drawn to those of `wanted`. They are bounded about
    /// those of `captured` at the planned timing, so that the slack does not add up from stage to stage.
    pub fn edited_ends(
        &self,
        transcription: &Transcription,
        wanted: &PerKnot<Vec3>,
        captured: &PerKnot<Vec3>,
    ) -> Box<dyn Term> {
        let must_lean = !self.scenario.environment.loads.is_empty() || self.scenario.curvature != 0.0;
        let steps = [&self.timeline.planned_steps, &self.timeline.source_steps()];
        // The whole body takes the velocity of a neighbour that it meets.
        let is_met = self.scenario.neighbours.are_there().map(|is_there| is_there && transcription.tracked.has_arms);
        self.ends(self.scenario, EndVelocity::new(transcription, [wanted, captured], steps, must_lean).except(is_met))
    }

    /// The term that holds a window's kept ends at `joints`, with the centre of mass on `path`.
    pub fn window_ends(
        &self,
        transcription: &Transcription,
        joints: &PerKnot<Vec<f64>>,
        path: &PerKnot<Vec3>,
    ) -> WindowEnds {
        let seam = |(knot, _): (Knot, bool)| Seam {
            knot,
            joints: [joints[knot].clone(), joints[knot + 1].clone()],
            centres_of_mass: [path[knot], path[knot + 1]],
        };
        let ends = [Knot::FIRST, transcription.last_knot() - 1].into_iter().zip(self.capture.seams.kept());
        WindowEnds {
            centre_of_mass: HandleFunction::new(transcription.model(), HandleKind::Point(Landmark::CentreOfMass)),
            seams: ends.filter(|(_, kept)| *kept).map(seam).collect(),
        }
    }

    /// Whether the motion must last a whole number of frames, because other frames follow it.
    pub fn ends_on_a_frame(&self) -> bool {
        self.capture.seams.is_followed()
    }

    /// `steps`, scaled to a whole number of frames if the motion must end on one.
    pub fn framed(&self, steps: PerInterval<f64>) -> PerInterval<f64> {
        if !self.ends_on_a_frame() {
            return steps;
        }
        let mut steps = steps.raw;
        let frame_time = self.capture.written_frame_time;
        let last = steps.len() - 1;
        let [start, end] = self.capture.seams.kept();
        let loops = self.capture.seams.cycle().is_some();
        let total: f64 = steps[..steps.len() - usize::from(loops)].iter().sum();
        // The intervals at a seam keep their length.
        let own = usize::from(start)..steps.len() - usize::from(end || loops);
        let factor = 1.0 + ((total / frame_time).round() * frame_time - total) / steps[own.clone()].iter().sum::<f64>();
        steps[own].iter_mut().for_each(|step| *step *= factor);
        if loops {
            steps[last] = steps[0];
        }
        steps.into()
    }
}
