//! What can be changed in a motion. Each kind of edit is a struct with the keys of its `[[edit]]` table.
//!
//! ```
//! use ballon::edits::{ForceEdit, GravityEdit, Vector};
//!
//! let mut headwind = ForceEdit::new("chest", Vector::new(-60.0, 0.0, 0.0));
//! headwind.frames = Some((20..=80).into());
//! let problem = ballon::Problem::open("sample:walk")?.with_edit(GravityEdit::new(GravityEdit::MARS))?.with_edit(headwind)?;
//! # Ok::<(), ballon::Error>(())
//! ```
//!
//! Quantities are in metres, kilograms, seconds, newtons and degrees. A joint is named as in the clip, or as a body part.

mod choices;
mod comparison;
mod context;
mod frames;
mod kind;
mod kinds;
mod limb;
mod measure;
mod numbering;
mod origin;
mod values;

pub use choices::{BodyGroup, FootChoice, JointGroup, LimbChoice, SegmentChoice};
pub(crate) use comparison::{Comparison, ResolvedEdit};
pub(crate) use context::EditContext;
pub use frames::{FrameNumber, Frames};
pub(crate) use kind::{AdapterInput, Assembly, DraftRequest, InSections, InWindow, OtherClip, Role, Traits};
pub use kinds::*;
pub use limb::ContactLimb;
pub use measure::{Attainment, EditResult};
pub(crate) use numbering::Numbering;
pub(crate) use origin::EditOrigin;
pub(crate) use values::{NameOrNumber, OneOrMore, part_names};
pub use values::{Vector, VectorSpace};
