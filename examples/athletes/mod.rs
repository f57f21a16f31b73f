//! What the athletes' programs share.

#![allow(dead_code, reason = "each program uses a part of it")]

pub mod athlete;
pub mod goals;
pub mod picture;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
