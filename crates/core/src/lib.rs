//! What every part of ballon shares: motions, bodies and errors.

pub mod capture;
pub mod contact;
pub mod environment;
pub mod error;
pub mod humanoid;
pub mod model;
pub mod motion;
