//! Spacetime optimisation of a captured motion. Start at [`transform()`], which runs the four stages.
//!
//! Fitting, editing and refining are one formulation, a [`transcription::Transcription`] with a list of [`terms`], on
//! different models. Reconstruction is the same with no dynamics, so its knots are independent. `weights.rs` holds
//! every weight, and `settings.rs` the tolerances.

pub mod dynamics;
mod handle;
pub mod handle_function;
pub mod kinematics;
pub mod models;
pub mod path_warp;
mod playback;
pub mod program;
mod scenario;
mod settings;
mod solution;
mod splice;
mod stage_log;
pub mod stages;
pub mod terms;
pub mod timeline;
pub mod transcription;
mod transform;
mod weights;

pub use handle::{Handle, HandleKind, Landmark, SimplifiedModel};
pub use playback::{Playback, simplified_clip, whole_clip};
pub use scenario::{
    Apex, BoneScale, ForceCap, JointLock, KNOTS_PER_SECOND, MuscleScales, Pin, PinSample, Scenario, SoftImpact,
    TimedInterval,
};
pub use settings::{MAX_ITERATIONS, StageKind, TransformSettings};
pub use solution::{StageSolution, StageSolver};
pub use stage_log::StageStatistics;
pub use stages::{StageContext, edit, fit, reconstruct, refine, unedited};
pub use timeline::Timeline;
pub use transform::{SolveStart, StageSolutions, Transformation, is_feasible_when_simplified, transform};
