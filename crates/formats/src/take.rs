//! An animation as it is written into a scene.

use ballon_core::humanoid::Side;
use ballon_core::motion::AnimationClip;

pub struct Take<'a> {
    pub clip: &'a AnimationClip,
    /// Default: that of the animation that was read.
    pub name: Option<&'a str>,
    /// Each frame's time in that animation, at which everything outside the skeleton is sampled.
    pub source_times: &'a [f64],
    /// The second of its first key.
    pub start_time: f64,
    /// Whether the left and the right foot are down in each frame. It is empty if that is not known.
    pub feet_down: &'a [[bool; 2]],
    /// Whether its last frame repeats its first.
    pub loops: bool,
}

/// A foot landing or lifting.
#[derive(Debug, Clone, Copy)]
pub struct FootEvent {
    /// The first frame in which it is down, or up.
    pub frame: usize,
    pub foot: Side,
    pub lands: bool,
}

impl FootEvent {
    /// All those of a motion, in order of time.
    pub fn all(feet_down: &[[bool; 2]]) -> impl Iterator<Item = Self> + '_ {
        (1..feet_down.len()).flat_map(move |frame| {
            let changes = move |foot: &Side| feet_down[frame][foot.index()] != feet_down[frame - 1][foot.index()];
            Side::BOTH.into_iter().filter(changes).map(move |foot| Self {
                frame,
                foot,
                lands: feet_down[frame][foot.index()],
            })
        })
    }

    pub fn name(&self) -> &'static str {
        if self.lands { "footstep" } else { "lift_off" }
    }
}
