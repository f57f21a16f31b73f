//! What every part of ballon shares. Each module imports only from those before it: [`motion`], [`environment`], [`model`],
//! [`humanoid`], [`momentum`], [`contact`] and [`capture`].

pub mod capture;
pub mod contact;
pub mod environment;
#[cfg(feature = "error")]
pub mod error;
pub mod humanoid;
pub mod model;
pub mod momentum;
pub mod motion;
