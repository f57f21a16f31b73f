//! An articulated character as the optimiser sees it: a tree of links with masses and degrees of freedom.

use ballon_core::environment::EARTH_GRAVITY;
use ballon_core::model::{Inertia, Sole};
use ballon_core::motion::geometry::{FORWARD, LEFT, Transform, UP, Vec3, transform, turn};

use crate::Landmark;

/// Sets of degrees of freedom are bit masks.
pub const MOST_DOFS: usize = u64::BITS as usize;
/// The first three slide the root along the world's axes, and the next three turn it.
pub const ROOT_DOFS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JointKind {
    /// Along an axis of the parent link, in metres.
    Prismatic,
    /// About an axis of the link as its earlier turns left it, in radians.
    Revolute,
}

#[derive(Debug, Clone)]
pub struct Dof {
    pub link: usize,
    pub kind: JointKind,
    pub axis: Vec3,
    /// The largest torque or force that its muscles give, where that is limited.
    pub strength: Option<f64>,
    /// Its muscles' stiffness and damping, as multiples of the usual.
    pub gains: (f64, f64),
}

#[derive(Debug, Clone)]
pub struct Link {
    pub name: String,
    pub parent: Option<usize>,
    pub inertia: Inertia,
    pub dofs: std::ops::Range<usize>,
    /// The degrees of freedom that move it: its own and its ancestors'.
    pub movers: u64,
}

/// A quantity that is linear in the links' frames: a point, a mass centre, or the vector between two of those.
#[derive(Debug, Clone, Default)]
pub struct Probe {
    /// A link, a point in its frame, and that point's share in the sum.
    pub parts: Vec<(usize, Vec3, f64)>,
}

impl Probe {
    pub fn point(link: usize, local: Vec3) -> Self {
        Self { parts: vec![(link, local, 1.0)] }
    }

    pub fn centre_of_mass<'a>(blocks: impl Iterator<Item = (usize, &'a Inertia)>) -> Self {
        let mut parts: Vec<_> =
            blocks.filter(|(_, b)| b.mass > 0.0).map(|(link, b)| (link, b.centre, b.mass)).collect();
        let mass: f64 = parts.iter().map(|part| part.2).sum();
        parts.iter_mut().for_each(|part| part.2 /= mass);
        Self { parts }
    }

    pub fn minus(&self, other: &Self) -> Self {
        let negated = other.parts.iter().map(|&(link, local, share)| (link, local, -share));
        Self { parts: self.parts.iter().copied().chain(negated).collect() }
    }
}

/// Links come after their parents. A pose is a reference transform for each link, changed by the degrees of freedom.
#[derive(Debug, Clone, Default)]
pub struct Character {
    pub links: Vec<Link>,
    pub dofs: Vec<Dof>,
    pub mass: f64,
    /// Left and right, or one for both. Their `joint`s are links.
    pub soles: Vec<Sole>,
    /// Left and right, on a character that can stand on its hands. Without `has_arms` they only carry force to the trunk.
    pub palms: Vec<Sole>,
    pub has_arms: bool,
    pub landmarks: Vec<(Landmark, Probe)>,
}

impl Character {
    /// Adds a link. The first is the root, and moves freely.
    pub fn add_link(&mut self, name: &str, parent: Option<usize>, block: Inertia) -> usize {
        let (first, movers) = (self.dofs.len(), parent.map_or(0, |parent| self.links[parent].movers));
        self.links.push(Link { name: name.to_owned(), parent, inertia: block, dofs: first..first, movers });
        self.mass += block.mass;
        if parent.is_none() {
            for (kind, axes) in
                [(JointKind::Prismatic, [LEFT, UP, FORWARD]), (JointKind::Revolute, [LEFT, UP, FORWARD])]
            {
                axes.into_iter().for_each(|axis| self.add_dof(kind, axis, None));
            }
        }
        self.links.len() - 1
    }

    /// Adds a degree of freedom to the newest link. Its slides must come before its turns.
    pub fn add_dof(&mut self, kind: JointKind, axis: Vec3, strength: Option<f64>) {
        let link = self.links.len() - 1;
        self.links[link].movers |= 1 << self.dofs.len();
        self.links[link].dofs.end += 1;
        self.dofs.push(Dof { link, kind, axis, strength, gains: (1.0, 1.0) });
    }

    /// The sole or the palm with an [extremity's index](ballon_core::humanoid::Extremity::index).
    pub fn sole(&self, index: usize) -> &Sole {
        index.checked_sub(2).map_or_else(|| &self.soles[index], |side| &self.palms[side])
    }

    /// Newtons on Earth: the unit of force in every term.
    pub fn weight(&self) -> f64 {
        self.mass * EARTH_GRAVITY
    }

    pub fn centre_of_mass(&self) -> Probe {
        Probe::centre_of_mass(self.links.iter().map(|link| &link.inertia).enumerate())
    }

    /// A landmark that the character lacks, such as a hopper's knee, gives the empty probe.
    pub fn landmark(&self, landmark: Landmark) -> Probe {
        match self.landmarks.iter().find(|(known, _)| *known == landmark) {
            Some((_, probe)) => probe.clone(),
            None if landmark == Landmark::CentreOfMass => self.centre_of_mass(),
            None => Probe::default(),
        }
    }

    /// Whether `dof` moves `link`.
    pub fn moves(&self, dof: usize, link: usize) -> bool {
        self.links[link].movers >> dof & 1 == 1
    }

    /// Each link's transform relative to its parent.
    pub fn local_pose(&self, reference: &[Transform], q: &[f64]) -> Vec<Transform> {
        let local = |(link, reference): (&Link, &Transform)| {
            let (mut translation, mut rotation) = (reference.translation.vector, reference.rotation);
            for (dof, &value) in self.dofs[link.dofs.clone()].iter().zip(&q[link.dofs.clone()]) {
                match dof.kind {
                    JointKind::Prismatic => translation += value * dof.axis,
                    JointKind::Revolute => rotation *= turn(&dof.axis, value),
                }
            }
            transform(translation, rotation)
        };
        self.links.iter().zip(reference).map(local).collect()
    }
}

/// The members of a set of degrees of freedom, in rising order.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
