//! Lowering the body, and lifting a heel, so that the legs reach feet that have been moved.

use ballon_core::humanoid::{BodySite, Side};
use ballon_core::motion::geometry::{UP, Vec3, level};

use crate::figure::{Figure, PadSet};
use crate::reference::{FootTarget, Path, spring};

/// A leg reaches this share of its length, or as far as it does in the reference.
const STRAIGHTNESS: f64 = 0.96;
// Shares of stature.
/// A foot this far behind its hip lifts its heel when the leg falls this much short, and then reaches this much further.
const TRAILING: f64 = 0.1;
const HEEL_SHORTFALL: f64 = 0.005;
const HEEL_REACH: f64 = 0.03;
const DEEPEST: f64 = 0.1;
/// The body goes down at this many rad/s, and comes up over this many seconds, so that it stays down from one step to the next.
const FREQUENCY: f64 = 14.0;
const RISING_TIME: f64 = 1.0;

#[derive(Debug, Clone, Default)]
pub(super) struct Crouch {
    /// The mass centre's displacement.
    path: Path,
    /// The greatest depth that the legs have lately needed.
    depth: f64,
}

impl Crouch {
    /// Makes room for the `foot` of `side`, if the mass centre is at `centre`. Gives the pads that must lift for that.
    pub fn admit(
        &mut self,
        figure: &Figure,
        side: Side,
        foot: &FootTarget,
        centre: &Vec3,
        facing: &Vec3,
        down: PadSet,
    ) -> PadSet {
        let (leg, heel) = (&figure.legs[side.index()], figure.pads_at(BodySite::Heel(side)));
        let to_hip = centre + foot.hip - foot.ankle.position;
        let shortfall = |reach: f64| to_hip.y - (reach * reach - level(&to_hip).norm_squared()).max(0.0).sqrt();
        let reach = foot.reach.max(STRAIGHTNESS * leg.length);
        let is_flat = !down.within(heel).is_empty() && down.within(leg.pads) != heel;
        let trails = is_flat && to_hip.dot(facing) > TRAILING * figure.stature;
        let needed = shortfall(if trails { reach + HEEL_REACH * figure.stature } else { reach });
        self.depth = self.depth.max(needed).min(DEEPEST * figure.stature);
        if trails && shortfall(reach) + self.path.position.y > HEEL_SHORTFALL * figure.stature {
            heel
        } else {
            PadSet::NONE
        }
    }

    /// The displacement now. It then moves on by `seconds`.
    pub fn advance(&mut self, seconds: f64) -> Path {
        let acceleration = spring(FREQUENCY, -self.depth * UP - self.path.position, -self.path.velocity);
        let now = Path { acceleration, ..self.path };
        self.path = now.later(seconds);
        self.depth *= 1.0 - seconds / RISING_TIME;
        now
    }
}
