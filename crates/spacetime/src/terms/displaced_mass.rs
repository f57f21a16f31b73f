use ballon_core::model::{JointId, JointSet, LinkId, Model, PerLink};
use ballon_core::motion::geometry::{Mat3, Vec3, cross_sum};
use ballon_solver::Rows;
use nalgebra::SymmetricEigen;

use super::{KnotState, Term};
use crate::dynamics::Wrench;
use crate::kinematics::{Kinematics, Twist};
use crate::knot::PerKnot;

/// How much mass is moved how far from a reference pose: `w² ∫ |p − p*|² dm / M`.
///
/// For a rigid link the integral is exactly `m |Δc|² + Σ λ |Δe|²`, over its centre `c` and the principal axes `e` and
/// values `λ` of its spread. The Gauss–Newton matrix of that is the body's mass matrix, so it needs only sums over subtrees.
pub struct DisplacedMass {
    reference: PerKnot<Kinematics>,
    /// For each link with mass: its index, its centre's weight, and its weighted principal axes.
    links: Vec<(LinkId, f64, Mat3)>,
    from_root: bool,
}

impl DisplacedMass {
    /// `weight` is for a metre.
    pub fn new(model: &Model, reference: PerKnot<Kinematics>, weight: f64) -> Self {
        let weigh = |mass: f64| weight * (mass.max(0.0) / model.mass).sqrt();
        let links = model.links.iter_enumerated().filter(|(_, link)| link.inertia.mass > 0.0).map(|(index, link)| {
            let spread = SymmetricEigen::new(link.inertia.second_moment);
            (index, weigh(link.inertia.mass), spread.eigenvectors * Mat3::from_diagonal(&spread.eigenvalues.map(weigh)))
        });
        Self { reference, links: links.collect(), from_root: false }
    }

    /// Leaves out the links that any of `dofs` moves.
    pub fn without(mut self, model: &Model, dofs: &[JointId]) -> Self {
        self.links.retain(|(link, ..)| !dofs.iter().any(|&dof| model.moves(dof, *link)));
        self
    }

    /// Measures positions from the root, so that moving the whole body costs nothing.
    pub fn ignoring_travel(self) -> Self {
        Self { from_root: true, ..self }
    }
}

impl Term for DisplacedMass {
    fn description(&self) -> &'static str {
        "its pose near the captured one"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let model = at.transcription.model();
        let pose = at.pose();
        let reference = &self.reference[at.knot];
        let travel = if self.from_root {
            pose.frames[LinkId::ROOT].origin - reference.frames[LinkId::ROOT].origin
        } else {
            Vec3::zeros()
        };
        let origin = pose.frames[LinkId::ROOT].origin;
        let mut squared = 0.0;
        let mut subtrees = PerLink::from(if rows.wants_jacobian() {
            vec![SubtreeSums::default(); model.links.len()]
        } else {
            Vec::new()
        });
        for (index, weight, axes) in &self.links {
            let frame = &pose.frames[*index];
            let was = &reference.frames[*index];
            let local = &model.links[*index].inertia.centre;
            let centre = frame.place(local);
            let turned = frame.rotation * axes;
            let moved = *weight * (centre - was.place(local) - travel);
            let swung = turned - was.rotation * axes;
            squared += moved.norm_squared() + swung.norm_squared();
            if let Some(sums) = subtrees.get_mut(*index) {
                let arm = *weight * (centre - origin);
                *sums = SubtreeSums {
                    mass: weight * weight,
                    first: *weight * arm,
                    second: arm * arm.transpose() + turned * turned.transpose(),
                    pull: Wrench {
                        force: *weight * moved,
                        torque: arm.cross(&moved) + cross_sum(&(turned * swung.transpose())),
                    },
                };
            }
        }
        for (index, link) in model.links.iter_enumerated().take(subtrees.len()).rev() {
            let own = subtrees[index];
            link.parent.into_iter().for_each(|parent| subtrees[parent].include(&own));
        }
        let ignored = if self.from_root { JointSet::ROOT_TRANSLATION } else { JointSet::EMPTY };
        let dofs = model.joints.keys().filter(|&dof| !ignored.contains(dof)).map(|dof| (dof, model.joints[dof].link));
        let twist = |dof: JointId| pose.twists[dof].about(&origin);
        let gradient = dofs.clone().map(|(dof, link)| (at.joint(dof), subtrees[link].pull.power(&twist(dof))));
        let curvatures = dofs.flat_map(|(dof, link)| {
            let mut momentum = subtrees[link].momentum(&twist(dof));
            momentum.torque += origin.cross(&momentum.force);
            let movers = model.links[link].movers.difference(ignored).iter().take_while(move |other| *other <= dof);
            movers.map(move |other| (at.joint(dof), at.joint(other), momentum.power(&pose.twists[other])))
        });
        rows.push_normal_equations(squared, gradient, curvatures);
    }
}

/// Over a subtree's weighted particles, measured from the root: `Σ m`, `Σ m p`, `Σ m p pᵀ`, and the wrench of the forces
/// `m (p − p*)`.
#[derive(Clone, Copy, Default)]
struct SubtreeSums {
    mass: f64,
    first: Vec3,
    second: Mat3,
    pull: Wrench,
}

impl SubtreeSums {
    fn include(&mut self, other: &Self) {
        self.mass += other.mass;
        self.first += other.first;
        self.second += other.second;
        self.pull = self.pull + other.pull;
    }

    fn momentum(&self, Twist { angular, linear }: &Twist) -> Wrench {
        Wrench {
            force: angular.cross(&self.first) + self.mass * linear,
            torque: self.second.trace() * angular - self.second * angular + self.first.cross(linear),
        }
    }
}
