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
    reference: PerKnot<ReferencePose>,
    /// For each link with mass: its index, its centre's weight, and its weighted principal axes.
    links: Vec<(LinkId, f64, Mat3)>,
    from_root: bool,
}

struct ReferencePose {
    root: Vec3,
    /// For each link: its centre, and its weighted principal axes.
    links: PerLink<(Vec3, Mat3)>,
}

impl DisplacedMass {
    /// `weight` is for a metre.
    pub fn new(model: &Model, reference: PerKnot<Kinematics>, weight: f64) -> Self {
        let weigh = |mass: f64| weight * (mass.max(0.0) / model.mass).sqrt();
        let links = model.links.iter_enumerated().filter(|(_, link)| link.inertia.mass > 0.0).map(|(index, link)| {
            let spread = SymmetricEigen::new(link.inertia.second_moment);
            (index, weigh(link.inertia.mass), spread.eigenvectors * Mat3::from_diagonal(&spread.eigenvalues.map(weigh)))
        });
        let links: Vec<(LinkId, f64, Mat3)> = links.collect();
        let placed = |pose: Kinematics| {
            let mut placed = PerLink::from(vec![Default::default(); model.links.len()]);
            for (index, _, axes) in &links {
                let frame = &pose.frames[*index];
                placed[*index] = (frame.place(&model.links[*index].inertia.centre), frame.rotation * axes);
            }
            ReferencePose { root: pose.frames[LinkId::ROOT].origin, links: placed }
        };
        Self { reference: reference.into_iter().map(placed).collect(), links, from_root: false }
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
        let travel = if self.from_root { pose.frames[LinkId::ROOT].origin - reference.root } else { Vec3::zeros() };
        let origin = pose.frames[LinkId::ROOT].origin;
        let mut squared = 0.0;
        let mut subtrees = PerLink::from(if rows.wants_jacobian() {
            vec![SubtreeSums::default(); model.links.len()]
        } else {
            Vec::new()
        });
        for (index, weight, axes) in &self.links {
            let frame = &pose.frames[*index];
            let (was_centre, was_turned) = &reference.links[*index];
            let local = &model.links[*index].inertia.centre;
            let centre = frame.place(local);
            let turned = frame.rotation * axes;
            let moved = *weight * (centre - was_centre - travel);
            let swung = turned - was_turned;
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
        rows.push_normal_equations(squared, at.joint(JointId::from(0)), |equations| {
            for dof in model.joints.keys().filter(|&dof| !ignored.contains(dof)) {
                let (link, twist) = (model.joints[dof].link, pose.twists[dof].about(&origin));
                let mut momentum = subtrees[link].momentum(&twist);
                momentum.torque += origin.cross(&momentum.force);
                let movers = model.links[link].movers.difference(ignored).iter().take_while(|other| *other <= dof);
                let curvatures = movers.map(|other| (other.index(), momentum.power(&pose.twists[other])));
                equations.add(dof.index(), subtrees[link].pull.power(&twist), curvatures);
            }
        });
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
