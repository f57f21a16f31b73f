//! The real-time adapter: Hoyet's static correction, one frame at a time.
//!
//! An [`Adapter`] is built once for a skeleton and shared by any number of characters and threads. Each character has a
//! [`State`]. A call leans the pose until the centre of pressure is back where the animation had it, and keeps the feet in
//! place. It sees no later frame and allocates nothing.
//!
//! A [`Retargeter`] puts one skeleton's pose on another in the same way, and a [`Blender`] plays and blends [`Action`]s of any
//! skeletons.
//!
//! Space is right-handed with +y up, in metres, kilograms, seconds, newtons and radians.
//!
//! ```
//! # #[cfg(feature = "editor")] {
//! use ballon::adapter::{Force, Moment};
//!
//! let walk = ballon::Recording::read(&ballon::Problem::open("sample:walk")?)?;
//! let (adapter, chest) = (walk.adapter(), walk.adapter().joint("chest").unwrap());
//! let (mut state, wind) = (adapter.state(), [Force::push(chest, [0.0, 0.0, -100.0])]);
//! for frame in 0..walk.frames() {
//!     let mut pose = walk.pose(frame).to_vec();
//!     let mut moment = Moment::new(walk.frame_time(), walk.feet_down(frame));
//!     moment.forces = &wind;
//!     let result = adapter.adapt(&mut state, &mut pose, &moment)?;
//!     assert!(result.converged && !result.slips && !result.topples);
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```
//! # #[cfg(feature = "editor")] {
//! use ballon::adapter::{Moment, Retargeter};
//! use ballon::{Problem, Recording};
//!
//! let (run, other) = (Recording::read(&Problem::open("sample:run")?)?, Recording::read(&Problem::open("sample:stand")?)?);
//! let retargeter = Retargeter::new(run.adapter(), other.adapter());
//! let (mut state, mut pose) = (retargeter.state(), other.pose(0).to_vec());
//! for frame in 0..run.frames() {
//!     retargeter.retarget(&mut state, run.pose(frame), &Moment::new(run.frame_time(), run.feet_down(frame)), &mut pose)?;
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```
//! # #[cfg(feature = "editor")] {
//! use ballon::adapter::{Blender, Priorities};
//! use ballon::{Problem, Recording};
//!
//! let (walk, run) = (Recording::read(&Problem::open("sample:walk")?)?, Recording::read(&Problem::open("sample:run")?)?);
//! let blender = Blender::new(walk.adapter(), &[walk.action(), run.action()]);
//! let (mut state, mut pose) = (blender.state(), walk.pose(0).to_vec());
//! blender.start(&mut state, 0, Priorities::all(1.0), 0.0)?;
//! for frame in 0..90 {
//!     if frame == 30 {
//!         blender.start(&mut state, 1, Priorities::all(1.0), 0.5)?;
//!         blender.stop(&mut state, 0, 0.5)?;
//!     }
//!     blender.blend(&mut state, 1.0 / 60.0, &mut pose)?;
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use ballon_realtime::{
    Action, ActionState, Adapted, Adapter, AdapterError, BlendState, Blended, Blender, Ending, Foot, Force, Group,
    Hand, Interaction, Joint, JointPose, Moment, Priorities, RetargetState, Retargeter, Retiming, Settings, State,
};
