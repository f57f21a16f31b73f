//! The spheres that bear weight: a pair across each heel, ball and toe, and one for each other part that the motion rests on.

use std::ops::BitOr;

use ballon_core::contact::Support;
use ballon_core::humanoid::{BodySite, Humanoid, Side};
use ballon_core::model::{Sole, SolePoint};
use ballon_core::motion::Pose;
use ballon_core::motion::filter::median;
use ballon_core::motion::geometry::{FORWARD, LEFT, Quat, UP, Vec3, place, transform};

use super::{Figure, Joint, Pad, Role};
use crate::Motion;
use crate::terrain::Terrain;

/// Metres.
const LEAST_RADIUS: f64 = 0.003;

/// Some of a figure's pads, of which there are at most 12 in the soles and 18 elsewhere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct PadSet(u32);

impl PadSet {
    pub const NONE: Self = Self(0);

    pub fn contains(self, pad: usize) -> bool {
        self.0 >> pad & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..(u32::BITS - self.0.leading_zeros()) as usize).filter(move |&pad| self.contains(pad))
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

impl BitOr for PadSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<usize> for PadSet {
    fn from_iter<I: IntoIterator<Item = usize>>(pads: I) -> Self {
        Self(pads.into_iter().fold(0, |set, pad| set | 1 << pad))
    }
}

/// The centre of pressure reaches the sole's own half width along the ground, and a controller needs some room beyond that.
pub(super) fn half_width(sole: &Sole) -> f64 {
    sole.half_width + sole.pad / 4.0
}

/// Metres. The toes lie flat while the heel is up, and bear weight from this far behind the ball, as the optimiser's do.
pub(crate) fn behind_ball(sole: &Sole) -> f64 {
    0.8 * sole.pad.min(sole.toe_length)
}

impl Figure {
    pub(crate) fn pads_at(&self, site: BodySite) -> PadSet {
        (0..self.pads.len()).filter(|&pad| self.pads[pad].site == site).collect()
    }

    /// The pads of a foot that are down in `support`.
    pub(crate) fn pads_under(&self, side: Side, support: Support) -> PadSet {
        let [heel, ball, toe] = [BodySite::Heel, BodySite::Ball, BodySite::Toe].map(|site| self.pads_at(site(side)));
        // Toes that the rig lacks stay flat until the foot has left the ground.
        let has_own_toes = toe.iter().any(|pad| self.bodies[self.pads[pad].body].skeleton_joint.is_some());
        match support {
            Support::Heel => heel,
            Support::Flat => heel | ball | toe,
            Support::Toe if has_own_toes => toe,
            Support::Ball | Support::Toe => ball | toe,
        }
    }

    /// Adds the pads of a foot, and hinged toes if its sole reaches ahead of its ball and it has none.
    pub(super) fn add_sole(&mut self, body: &Humanoid, side: Side) -> PadSet {
        let (sole, first) = (&body.soles[side.index()], self.pads.len());
        let on_body = |figure: &Self, point: &SolePoint| {
            let (parent, frame) = figure.carriers[point.parent];
            SolePoint {
                parent,
                local: place(&frame, &point.local),
                axes: frame.rotation * point.axes,
                flat: point.flat,
            }
        };
        let [heel, ball] = [&sole.heel, &sole.ball].map(|point| on_body(self, point));
        let toe = sole.toe.map(|toe| on_body(self, &toe)).or_else(|| {
            (sole.toe_length > 0.0).then(|| {
                let joint = Joint {
                    parent: ball.parent,
                    in_parent: transform(ball.local, ball.axes),
                    in_child: Quat::identity(),
                    dofs: self.dofs..self.dofs + 1,
                    ranges: Role::Toes.ranges(),
                    servo: Role::Toes.servo(body),
                };
                let local = sole.toe_length * FORWARD;
                SolePoint { parent: self.add_body(None, joint), local, axes: Quat::identity(), flat: ball.flat + local }
            })
        });
        let forefoot = toe.map(|toe| {
            let flat = ball.flat - behind_ball(sole) * FORWARD;
            SolePoint { local: toe.local + toe.axes * (flat - toe.flat), flat, ..toe }
        });
        for (site, point) in
            [BodySite::Heel, BodySite::Ball, BodySite::Toe].into_iter().zip([Some(heel), forefoot.or(Some(ball)), toe])
        {
            let Some(SolePoint { parent, local, axes, flat }) = point else { continue };
            let radius = flat.y.max(LEAST_RADIUS);
            for across in [half_width(sole), -half_width(sole)] {
                let centre = local + axes * (across * LEFT + (radius - flat.y) * UP);
                self.pads.push(Pad { body: parent, centre, radius, site: site(side) });
            }
        }
        (first..self.pads.len()).collect()
    }

    /// Each has the radius at which it usually touches, since flesh gives and a rigid sphere does not.
    pub(super) fn add_resting_pads(&mut self, motion: &Motion<'_>, world: &[Pose], terrain: &Terrain) {
        for site in BodySite::ALL.into_iter().filter(|site| !site.is_foot()) {
            let sphere = motion.body.contact_sphere(site);
            let frames = motion.resting().filter(|(own, _)| *own == site).flat_map(|(_, frames)| frames);
            let gaps: Vec<f64> =
                frames.map(|frame| terrain.nearest(&sphere.position(&world[frame])).distance).collect();
            if !gaps.is_empty() {
                let (body, frame) = self.carriers[sphere.parent];
                let centre: Vec3 = place(&frame, &sphere.centre);
                let radius = median(gaps).clamp(LEAST_RADIUS, 1.5 * sphere.radius.max(LEAST_RADIUS));
                self.pads.push(Pad { body, centre, radius, site });
            }
        }
    }
}
