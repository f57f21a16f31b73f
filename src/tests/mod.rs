//! Tests of the numerical crates on the scenarios that problems make.

mod analysis;
mod measures;
mod simulator;
mod spacetime;
