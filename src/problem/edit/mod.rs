//! The edits, as checked data.

mod choices;
mod read;
mod values;

pub(crate) use choices::{JointGroup, LimbChoice, SegmentChoice};
pub(super) use read::read_all;
pub(crate) use values::{Frames, Vector};

use ballon_core::error::Place;
use ballon_core::humanoid::Side;
use ballon_core::motion::geometry::Vec3;

use super::Located;
use super::document::Node;

#[derive(Debug, Clone)]
pub(crate) struct Edit {
    /// Its `type`.
    pub name: &'static str,
    pub place: Place,
    /// The frames that it is limited to.
    pub frames: Option<Frames>,
    pub change: Change,
    /// As the user wrote it.
    pub(super) node: Node,
}

/// Angles are in radians here. A joint is a body part's name or the skeleton's own. With no `foot`, both are meant.
#[derive(Debug, Clone)]
pub(crate) enum Change {
    Gravity(f64),
    Friction(f64),
    /// The floor's rise to the stage's forward and to its left.
    Slope {
        forward: f64,
        left: f64,
    },
    /// The radius onto which the stage's forward line is bent, positive to the left.
    Curve(f64),
    Obstacle {
        centre: Vector,
        size: Vector,
        turn: f64,
    },
    Footprint {
        foot: Option<Side>,
        shift: Vector,
        turn: f64,
        free: bool,
    },

    LimbLength {
        limb: LimbChoice,
        scale: f64,
    },
    /// `shift` is to the segment's own left, up and forward.
    SegmentMass {
        segment: SegmentChoice,
        scale: f64,
        shift: Vec3,
    },
    LockJoint {
        joint: Located<String>,
        angle: Option<f64>,
    },
    Muscle {
        group: JointGroup,
        stiffness: f64,
        damping: f64,
        strength: f64,
    },
    Tension {
        group: JointGroup,
        scale: f64,
        ease: f64,
    },
    Load {
        at: Located<String>,
        mass: f64,
    },
    Force {
        at: Located<String>,
        force: Vector,
    },

    Duration {
        of: Spell,
        length: Length,
    },
    /// Its frames are the cycle.
    Loop,
    JumpHeight(f64),
    Pin {
        joint: Located<String>,
        target: PinTarget,
        ease: f64,
    },

    Impact {
        cap: Option<f64>,
        softness: f64,
    },
    Balance(f64),
    Fidelity(f64),

    /// These two make the clip that the others edit. `to` is a file's name as it was given.
    Retarget {
        to: Option<Located<String>>,
        metres_per_unit: Option<f64>,
        scale: f64,
    },
    /// With `times`, each frame of the clip is a key pose.
    Sketch {
        times: Option<Vec<f64>>,
    },

    /// Its frames are the interaction.
    Brace,
    /// With no `joint`, the peak is that of the joint on which something acts.
    Action {
        joint: Option<Located<String>>,
        seconds: Option<f64>,
        delay: f64,
        max_force: Option<f64>,
    },
}

/// What a `duration` edit times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spell {
    Clip,
    Flight,
    Footprint(Option<Side>),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Length {
    Seconds(f64),
    /// Times the captured length.
    Scale(f64),
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum PinTarget {
    /// Where the joint was in the first of the frames.
    Hold,
    Position(Vector),
    /// From where it was in each frame.
    Shift(Vector),
    /// Of the bone that starts at the joint.
    Direction(Vector),
}

/// The names that each key with a choice takes.
pub(crate) fn choices() -> [(&'static str, Vec<&'static str>); 3] {
    fn names<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
        choices.iter().map(|(name, _)| *name).collect()
    }
    [
        ("limbs", names(&LimbChoice::NAMES)),
        ("segments", names(&SegmentChoice::NAMES)),
        ("groups", names(&JointGroup::NAMES)),
    ]
}

impl Edit {
    /// Whether it means something only to the real-time adapter.
    pub fn is_adapters(&self) -> bool {
        matches!(self.change, Change::Brace | Change::Action { .. })
    }

    /// Whether it makes another clip, on which the other edits then work.
    pub fn is_remaking(&self) -> bool {
        matches!(self.change, Change::Retarget { .. } | Change::Sketch { .. })
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.change, Change::Loop)
    }

    /// Whether both set one quantity, which would leave it in doubt. Clashes that only the clip can show are found later.
    fn clashes_with(&self, other: &Self) -> bool {
        use Change::{
            Balance, Duration, Fidelity, Friction, Gravity, Impact, LimbLength, Loop, Muscle, SegmentMass, Slope,
            Tension,
        };
        let at_once = self.frames.zip(other.frames).is_none_or(|(a, b)| a.overlaps(b));
        match (&self.change, &other.change) {
            (Gravity(_) | Friction(_) | Slope { .. } | Balance(_) | Fidelity(_) | Loop | Change::Curve(_), _) => {
                self.name == other.name
            }
            (Change::Retarget { .. } | Change::Sketch { .. }, _) => self.name == other.name,
            (Change::Brace | Change::Action { .. }, _) => self.name == other.name && at_once,
            (LimbLength { limb: a, .. }, LimbLength { limb: b, .. }) => a.overlaps(*b),
            (SegmentMass { segment: a, .. }, SegmentMass { segment: b, .. }) => a.overlaps(*b),
            (Muscle { group: a, .. }, Muscle { group: b, .. }) => a.overlaps(*b),
            (Tension { group: a, .. }, Tension { group: b, .. }) => at_once && a.overlaps(*b),
            (Impact { cap: a, .. }, Impact { cap: b, .. }) => at_once && a.is_some() == b.is_some(),
            (Duration { of: Spell::Clip, .. }, Duration { of: Spell::Clip, .. }) => true,
            _ => false,
        }
    }
}
