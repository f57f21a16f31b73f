//! Spacetime optimisation: the characters, the terms, and the four stages that use them.
//!
//! Fitting, editing and refining are one formulation, a [`scene::Scene`] with a list of [`terms`], on different
//! characters. Reconstruction is the same with no physics, so that each knot stands alone.

pub mod carry;
pub mod character;
pub mod dynamics;
pub mod gauge;
mod handle;
pub mod kinematics;
pub mod models;
mod playback;
pub mod program;
mod scenario;
pub mod scene;
mod splice;
pub mod stages;
pub mod terms;
pub mod timeline;

pub use handle::{Handle, HandleKind, Landmark, Model};
pub use playback::{Playback, simplified_clip, whole_clip};
pub use program::{Motion, Runner};
pub use scenario::{Apex, KNOTS_PER_SECOND, Pin, Scenario, Spell, Tone};
pub use stages::{Job, edit, fit, reconstruct, refine, unedited};
pub use timeline::Timeline;
