//! What every part of ballon shares: motions, bodies and errors.

pub mod body;
pub mod error;
pub mod motion;
