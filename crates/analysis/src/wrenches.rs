//! The ground reaction of one frame as a wrench on each sole, palm and site. Together they count every force once.

use ballon_core::humanoid::{Bearer, BodySite, Extremity};
use ballon_core::motion::geometry::Vec3;

use super::GroundReactions;

#[derive(Debug, Clone, Copy)]
pub struct ContactWrench {
    /// A sole's centre of pressure, or the point at which a site touches.
    pub at: Vec3,
    /// Newtons.
    pub force: Vec3,
    /// N·m about `at`.
    pub torque: Vec3,
}

impl GroundReactions {
    /// The wrench on `bearer`, if anything pushes or pulls it.
    pub fn wrench_on(&self, bearer: Bearer) -> Option<ContactWrench> {
        let sum = |is_counted: &dyn Fn(BodySite) -> bool| {
            let own = self.sites.iter().filter(|own| is_counted(own.site));
            own.fold((Vec3::zeros(), Vec3::zeros()), |(force, torque), own| {
                (force + own.force, torque + own.at.cross(&own.force))
            })
        };
        let (at, force, torque) = match bearer {
            Bearer::Sole(limb) => {
                let at = self.sole_centres[limb.index()]?;
                let (force, torque) = sum(&|site| site.extremity() == Some(limb));
                (at, self.limbs[limb.index()] - force, self.torques[limb.index()] - torque)
            }
            Bearer::Site(site) => {
                // A site in a corner touches two surfaces.
                let loaded = self.sites.iter().filter(|own| own.site == site && own.force != Vec3::zeros());
                let at = loaded.max_by(|a, b| a.force.norm().total_cmp(&b.force.norm()))?.at;
                let (force, torque) = sum(&|own| own == site);
                (at, force, torque)
            }
        };
        Some(ContactWrench { at, force, torque: torque - at.cross(&force) })
    }

    /// The wrench on each sole and palm, in the order of [`Extremity::index`].
    pub fn sole_wrenches(&self) -> [Option<ContactWrench>; Extremity::COUNT] {
        Extremity::NAMES.map(|(_, limb)| self.wrench_on(Bearer::Sole(limb)))
    }

    /// The wrench on each site that has one.
    pub fn site_wrenches(&self) -> impl Iterator<Item = ContactWrench> {
        BodySite::ALL.into_iter().filter_map(|site| self.wrench_on(Bearer::Site(site)))
    }
}
