//! The settings of a chain of extra joints that swings after the body.

/// A joint and all that hangs from it, on angular springs about their animated rotations.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SpringChain {
    /// The skeleton's index of the first joint.
    pub first: usize,
    /// The natural frequency of the chain's slowest mode without gravity, in Hz.
    pub frequency: f64,
    /// That mode's damping ratio.
    pub damping: f64,
    /// How far each joint may turn from its animated rotation, in radians.
    pub max_angle: f64,
}
