//! Spacetime optimisation of a captured motion. Start at [`transform()`], which runs the four stages.
//!
//! Fitting, editing and refining are one formulation, a [`transcription::Transcription`] with a list of [`terms`], on
//! different models. Reconstruction is the same with no dynamics, so its knots are independent. `weights.rs` holds
//! every weight, and `settings.rs` the tolerances.

mod dynamics;
mod handle;
mod handle_function;
mod kinematics;
mod knot;
pub mod models;
mod neighbours;
mod path_warp;
mod performance;
mod playback;
pub mod program;
mod robot;
mod scenario;
mod segment;
mod segmented;
mod settings;
mod solution;
mod splice;
mod stage_log;
pub mod stages;
mod stride;
pub mod terms;
mod timeline;
pub mod transcription;
mod transform;
mod weights;

pub use handle::{Handle, HandleKind, Landmark, SimplifiedModel};
pub use knot::{Knot, PerKnot};
pub use neighbours::{Neighbour, Neighbours};
pub use playback::{Playback, simplified_clip, whole_clip};
pub use robot::{Derating, retarget_to_robot};
pub use scenario::{
    Apex, BoneScale, ForceCap, JointLock, KNOTS_PER_SECOND, KeyPose, Look, MuscleScales, Pin, PinSample, Scenario,
    Shove, SoftImpact, TimedInterval, is_slow,
};
pub use segmented::MOST_KNOTS_AT_ONCE;
pub use settings::{MAX_ITERATIONS, Precision, StageKind, TransformSettings};
pub use solution::{StageSolution, StageSolver};
pub use stage_log::StageStatistics;
pub use stages::{Guide, StageContext, edit, fit, reconstruct, refine};
pub use stride::travel;
pub use timeline::Timeline;
pub use transform::{
    SimplifiedSolutions, SolveStart, StageSolutions, Transformation, is_feasible_when_simplified, transform,
};
