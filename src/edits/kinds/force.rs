//! An external force.

use std::ops::Range;

use ballon_core::environment::{ExternalLoad, LoadSample};
use ballon_core::motion::geometry::{Vec3, level, unit_or};

use super::prelude::*;

/// An external force on a joint. The body sees it coming, and leans to keep its centre of pressure.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-group" = "World", "x-problem" = "headwind-walk"))]
#[schemars(extend("examples" = [{ "at": "chest", "force": { "forward": -60 } }]))]
#[non_exhaustive]
pub struct ForceEdit {
    /// The joint on which it acts.
    #[schemars(extend("format" = "joint"))]
    pub at: String,
    /// Its size and direction.
    #[schemars(extend("x-unit" = "N"))]
    pub force: Vector,
    /// The frames in which it acts. Default: all.
    pub frames: Option<Frames>,
    /// The axes of its vectors.
    #[serde(default)]
    pub space: VectorSpace,
}

impl ForceEdit {
    /// With the default for every other key.
    pub fn new(at: impl Into<String>, force: Vector) -> Self {
        Self { at: at.into(), force, frames: None, space: VectorSpace::default() }
    }
}

impl EditKind for ForceEdit {
    fn traits(&self) -> Traits {
        Traits {
            frames: self.frames,
            role: Role::Scalable,
            in_window: InWindow::Allowed,
            in_sections: InSections::Alike,
            in_adapter: true,
            in_audit: true,
            singles_out_a_leg: false,
            moves_footprints: false,
        }
    }

    fn check(&self, origin: &EditOrigin) -> Result<()> {
        origin.check_axes("force", Some(self.force), self.space)
    }

    fn conflicts_with(&self, _: &Self) -> bool {
        false
    }

    fn resolve(&self, context: &EditContext<'_>, scenario: &mut Scenario) -> Result<Goal> {
        // A force along the heading turns with a curved path.
        let curvature = if self.space == VectorSpace::Heading { scenario.curvature } else { 0.0 };
        let force = self.force.parts();
        let in_frame = |(frame, on): (usize, f64)| {
            let pelvis = &context.world[frame][scenario.body.rig.pelvis].translation.vector;
            let (_, bend) = context.capture.stage.bend(curvature, pelvis);
            LoadSample {
                mass: 0.0,
                force: bend.rotation * context.rotation(self.space, frame) * force * on * context.share,
            }
        };
        let joint = context.joint("at", &self.at)?;
        let load = ExternalLoad { joint, frames: context.switched().enumerate().map(in_frame).collect() };
        let index = scenario.environment.loads.len();
        scenario.environment.loads.push(load);
        let frames = context.frames.clone();
        Ok(Goal::new(move |result| {
            Measure::informative(Quantity::number(force.norm(), "N"), resistance(result, index, &frames))
        }))
    }
}

/// The mean horizontal force with which the ground and the other external forces oppose the load `index`, in its `frames`.
fn resistance(result: &Comparison<'_>, index: usize, frames: &Range<usize>) -> Quantity {
    let loads = &result.after.environment.loads;
    let against = |frame: usize| {
        let own = loads[index].frames[frame].force;
        let others = loads.iter().map(|load| load.frames[frame].force).sum::<Vec3>() - own;
        -unit_or(&level(&own), Vec3::zeros()).dot(&(result.after.mean_ground_reaction(frame..frame + 1) + others))
    };
    let frames = result.playback.frames_of(frames);
    let mean = frames.clone().map(against).sum::<f64>() / frames.len().max(1) as f64;
    Quantity::number(mean, "N against it along the ground, on average")
}
