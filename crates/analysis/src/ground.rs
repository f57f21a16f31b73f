//! The ground reaction forces of one frame, by the part of the body that bears them.

use ballon_core::contact::{ContactPoint, FitWeights, WrenchFit};
use ballon_core::humanoid::{Bearer, BodySite, Extremity};
use ballon_core::momentum::WrenchVector;
use ballon_core::motion::geometry::{Transform, UP, Vec3, place};

use super::Measurement;

/// Under this share of body weight the centre of pressure is ill-conditioned, and is left out.
const LEAST_PRESSURE: f64 = 1e-3;

/// The force on one body contact.
#[derive(Debug, Clone, Copy)]
pub struct SiteForce {
    pub site: BodySite,
    pub at: Vec3,
    /// Newtons.
    pub force: Vec3,
}

/// The ground reaction forces in one frame, in world space.
#[derive(Debug, Clone, Default)]
pub struct GroundReactions {
    /// Newtons on each extremity, and their torque about the world's origin. They include the forces on its sites.
    pub limbs: [Vec3; Extremity::COUNT],
    pub torques: [Vec3; Extremity::COUNT],
    /// The centre of pressure in the footprint of each extremity that bears on one.
    pub sole_centres: [Option<Vec3>; Extremity::COUNT],
    /// The forces on body contacts.
    pub sites: Vec<SiteForce>,
    pub pressure_centre: Option<Vec3>,
    /// The residual that no ground reaction explains: newtons, and N·m about the centre of mass.
    pub unexplained_force: Vec3,
    pub unexplained_torque: Vec3,
}

impl GroundReactions {
    pub fn total(&self) -> Vec3 {
        self.limbs.iter().sum::<Vec3>() + self.beyond_limbs().map(|own| own.force).sum::<Vec3>()
    }

    /// The forces that `limbs` leaves out: those on neither a foot nor a hand.
    pub fn beyond_limbs(&self) -> impl Iterator<Item = &SiteForce> {
        self.sites.iter().filter(|own| own.site.extremity().is_none())
    }

    /// The same under a body that has been moved by `motion`.
    pub fn moved(&self, motion: &Transform) -> Self {
        let turn = motion.rotation;
        let limbs = self.limbs.map(|force| turn * force);
        let site = |own: &SiteForce| SiteForce { site: own.site, at: place(motion, &own.at), force: turn * own.force };
        Self {
            limbs,
            torques: std::array::from_fn(|limb| {
                turn * self.torques[limb] + motion.translation.vector.cross(&limbs[limb])
            }),
            sole_centres: self.sole_centres.map(|centre| Some(place(motion, &centre?))),
            sites: self.sites.iter().map(site).collect(),
            pressure_centre: self.pressure_centre.map(|centre| place(motion, &centre)),
            unexplained_force: turn * self.unexplained_force,
            unexplained_torque: turn * self.unexplained_torque,
        }
    }
}

impl Measurement<'_> {
    /// Fits forces at `points` to the wrench that is `required` in `frame`.
    pub(super) fn reactions(
        &self,
        points: &[ContactPoint],
        required: &WrenchVector,
        frame: usize,
        weights: &FitWeights,
    ) -> GroundReactions {
        let WrenchFit { forces, unexplained_force, unexplained_torque } = WrenchFit::new(
            self.body,
            points,
            self.environment.friction,
            required,
            &self.centres_of_mass[frame],
            weights,
        );
        self.gathered(points, forces, [unexplained_force, unexplained_torque])
    }

    /// The `forces` at `points`, by the parts that bear them.
    pub(super) fn gathered(
        &self,
        points: &[ContactPoint],
        forces: Vec<Vec3>,
        [unexplained_force, unexplained_torque]: [Vec3; 2],
    ) -> GroundReactions {
        let mut reactions = GroundReactions { unexplained_force, unexplained_torque, ..GroundReactions::default() };
        let mut moment = Vec3::zeros();
        let mut total = 0.0;
        let mut soles = [(Vec3::zeros(), 0.0); Extremity::COUNT];
        for (&ContactPoint { bearer, at, tilt, .. }, force) in points.iter().zip(forces) {
            if let Some(limb) = bearer.extremity() {
                reactions.limbs[limb.index()] += force;
                reactions.torques[limb.index()] += at.cross(&force);
            }
            match bearer {
                Bearer::Site(site) => reactions.sites.push(SiteForce { site, at, force }),
                Bearer::Sole(limb) => {
                    let push = force.dot(&(tilt.unwrap_or_default() * UP));
                    soles[limb.index()].0 += push * at;
                    soles[limb.index()].1 += push;
                }
            }
            moment += force.y * at;
            total += force.y;
        }
        GroundReactions {
            sole_centres: soles.map(|(moment, push)| (push > 0.0).then(|| moment / push)),
            pressure_centre: (total > LEAST_PRESSURE * self.weight()).then(|| moment / total),
            ..reactions
        }
    }
}
