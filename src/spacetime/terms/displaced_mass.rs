use nalgebra::SymmetricEigen;

use super::{At, Term};
use crate::motion::geometry::Vec3;
use crate::solver::{Kind, Rows};
use crate::spacetime::character::{Character, members};
use crate::spacetime::kinematics::Posed;

/// The root's slides, which are the first three degrees of freedom.
const SLIDES: u64 = 0b111;

/// How much mass is moved how far from a reference pose: `w² ∫ |p − p*|² dm / M`.
///
/// For a rigid link the integral is exactly `m |Δc|² + Σ λ |Δe|²`, over its centre `c` and the principal axes `e` and
/// values `λ` of its spread.
pub(crate) struct DisplacedMass {
    reference: Vec<Posed>,
    /// For each link with mass: its index, its centre's weight, and its weighted principal axes.
    links: Vec<(usize, f64, [Vec3; 3])>,
    from_root: bool,
}

impl DisplacedMass {
    /// `weight` is for a metre.
    pub fn new(character: &Character, reference: Vec<Posed>, weight: f64) -> Self {
        let weigh = |mass: f64| weight * (mass.max(0.0) / character.mass).sqrt();
        let links =
            character.links.iter().enumerate().filter(|(_, link)| link.block.mass > 0.0).map(|(index, link)| {
                let spread = SymmetricEigen::new(link.block.spread);
                (
                    index,
                    weigh(link.block.mass),
                    [0, 1, 2].map(|axis| weigh(spread.eigenvalues[axis]) * spread.eigenvectors.column(axis)),
                )
            });
        Self { reference, links: links.collect(), from_root: false }
    }

    /// Leaves out the links that any of `dofs` moves.
    pub fn without(mut self, character: &Character, dofs: &[usize]) -> Self {
        self.links.retain(|(link, ..)| !dofs.iter().any(|&dof| character.moves(dof, *link)));
        self
    }

    /// Measures places from the root, so that moving the whole body costs nothing.
    pub fn ignoring_travel(self) -> Self {
        Self { from_root: true, ..self }
    }
}

impl Term for DisplacedMass {
    fn name(&self) -> &'static str {
        "its pose near the captured one"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        let (character, pose, reference) = (at.scene.character(), at.pose(), &self.reference[at.knot]);
        let travel = if self.from_root { pose.frames[0].origin - reference.frames[0].origin } else { Vec3::zeros() };
        let mut slopes: Vec<(usize, Vec3)> = Vec::new();
        for (index, weight, axes) in &self.links {
            let (link, frame, was) = (&character.links[*index], &pose.frames[*index], &reference.frames[*index]);
            let movers = if !rows.wants_slopes() {
                0
            } else if self.from_root {
                link.movers & !SLIDES
            } else {
                link.movers
            };
            let mut push = |error: Vec3, slope: &dyn Fn(usize) -> Vec3| {
                slopes.clear();
                slopes.extend(members(movers).map(|dof| (at.joint(dof), slope(dof))));
                (0..3).for_each(|axis| {
                    rows.push(Kind::Cost, error[axis], slopes.iter().map(|(variable, slope)| (*variable, slope[axis])))
                });
            };
            let centre = frame.place(&link.block.centre);
            push(*weight * (centre - was.place(&link.block.centre) - travel), &|dof| {
                *weight * pose.twists[dof].velocity(&centre)
            });
            for axis in axes {
                let turned = frame.rotation * axis;
                push(turned - was.rotation * axis, &|dof| pose.twists[dof].angular.cross(&turned));
            }
        }
    }
}
