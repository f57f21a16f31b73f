//! The pose of a robot that best meets some tasks, within its ranges and clear of itself: damped Gauss–Newton on one frame.

use std::ops::Range;

use ballon_core::humanoid::{Humanoid, Mechanism};
use ballon_core::model::{JointId, JointSet, LinkId, Model, ROOT_DOFS};
use ballon_core::motion::geometry::{Transform, Vec3};
use ballon_core::motion::{AnimationClip, Pose};
use nalgebra::{DMatrix, DVector};

use crate::kinematics::Kinematics;
use crate::terms::ShapeGap;
use crate::weights::retarget as weights;

/// Radians that a joint keeps from the ends of its range, so that the solve has room.
const RANGE_MARGIN: f64 = 0.03;
/// Metres that two shapes keep between them.
const SHAPE_MARGIN: f64 = 0.012;
const DAMPING: f64 = 0.05;
/// In radians or metres: the longest step, and one that ends the search.
const LONGEST_STEP: f64 = 0.5;
const LEAST_STEP: f64 = 2e-3;
const MOST_ITERATIONS: usize = 60;

/// A vector fixed in the frame of a joint of the skeleton, and where it should be in the world.
pub(super) struct Task {
    pub joint: usize,
    pub local: Vec3,
    pub target: Vec3,
    /// Whether it is a point, as against a direction.
    pub is_point: bool,
    /// Per metre or per radian.
    pub weight: f64,
}

impl Task {
    pub fn point(joint: usize, local: Vec3, target: Vec3, weight: f64) -> Self {
        Self { joint, local, target, is_point: true, weight }
    }

    pub fn direction(joint: usize, local: Vec3, target: Vec3, weight: f64) -> Self {
        Self { joint, local, target, is_point: false, weight }
    }
}

/// A root's transform, and the angle of each solved hinge.
#[derive(Clone)]
pub(super) struct Configuration {
    pub root: Transform,
    pub angles: Vec<f64>,
}

pub(super) struct InverseKinematics<'a> {
    robot: &'a Mechanism,
    model: Model,
    /// The skeleton's local pose with every solved hinge at 0.
    reference: Pose,
    ranges: Vec<Range<f64>>,
}

/// `|r|²`, `Jᵀr` and the lower triangle of `JᵀJ`.
struct NormalEquations {
    squared: f64,
    gradient: DVector<f64>,
    matrix: DMatrix<f64>,
}

impl NormalEquations {
    fn add(&mut self, value: f64, dofs: JointSet, derivative: impl Fn(JointId) -> f64) {
        let mut row = [0.0; JointSet::CAPACITY];
        self.squared += value * value;
        for dof in dofs {
            row[dof.index()] = derivative(dof);
            self.gradient[dof.index()] += value * row[dof.index()];
            for other in dofs.iter().take_while(|other| *other <= dof) {
                self.matrix[(dof.index(), other.index())] += row[dof.index()] * row[other.index()];
            }
        }
    }
}

impl<'a> InverseKinematics<'a> {
    /// The first pose of `clip` gives the bones, and the angles of the hinges that are not solved.
    pub fn new(body: &Humanoid, robot: &'a Mechanism, clip: &AnimationClip) -> Self {
        let mut reference = clip.poses[0].clone();
        for (joint, local) in reference.iter_mut().enumerate() {
            if robot.hinge_at(joint).is_none_or(|hinge| hinge.is_solved) {
                local.rotation = Default::default();
            }
        }
        let narrowed = |Range { start, end }: Range<f64>| {
            let margin = RANGE_MARGIN.min((end - start) / 4.0);
            start + margin..end - margin
        };
        let ranges = robot.solved_hinges().map(|hinge| narrowed(hinge.travel())).collect();
        Self { robot, model: body.model(clip, &[]).model, reference, ranges }
    }

    pub fn pose(&self, configuration: &Configuration) -> Pose {
        let mut pose = self.reference.clone();
        pose[0] = configuration.root;
        for (hinge, angle) in self.robot.solved_hinges().zip(&configuration.angles) {
            pose[hinge.joint].rotation = hinge.rotation(*angle);
        }
        pose
    }

    /// The configuration for `tasks` that is found from `start`. Each angle is also drawn to each of `priors`, by its weight.
    pub fn solve(&self, tasks: &[Task], priors: &[(&[f64], f64)], start: &Configuration) -> Configuration {
        let mut best = self.moved(start, &DVector::zeros(self.model.joints.len()));
        let mut equations = self.linearised(tasks, priors, &best);
        for _ in 0..MOST_ITERATIONS {
            let Some(step) = self.step(&equations, &best) else { break };
            let better = [1.0, 0.4, 0.1].into_iter().find_map(|length| {
                let trial = self.moved(&best, &(length * &step));
                let own = self.linearised(tasks, priors, &trial);
                (own.squared < equations.squared).then_some((trial, own, length))
            });
            let Some((trial, own, length)) = better else { break };
            (best, equations) = (trial, own);
            if length * step.amax() < LEAST_STEP {
                break;
            }
        }
        best
    }

    /// A joint that is pressed against an end of its range does not move.
    fn step(&self, equations: &NormalEquations, at: &Configuration) -> Option<DVector<f64>> {
        let (mut matrix, mut descent) = (equations.matrix.clone(), -&equations.gradient);
        for (index, (angle, range)) in (ROOT_DOFS..).zip(at.angles.iter().zip(&self.ranges)) {
            if *angle <= range.start && descent[index] < 0.0 || *angle >= range.end && descent[index] > 0.0 {
                matrix.row_mut(index).fill(0.0);
                matrix.column_mut(index).fill(0.0);
                descent[index] = 0.0;
            }
        }
        matrix.set_diagonal(&matrix.diagonal().add_scalar(DAMPING));
        let step = matrix.cholesky()?.solve(&descent);
        Some(&step * (LONGEST_STEP / step.amax()).min(1.0))
    }

    fn moved(&self, from: &Configuration, step: &DVector<f64>) -> Configuration {
        let mut reference = self.reference.clone();
        reference[0] = from.root;
        let angles = from.angles.iter().zip(&step.as_slice()[ROOT_DOFS..]).zip(&self.ranges);
        Configuration {
            root: self.model.local_pose(&reference[..1], step.as_slice())[0],
            angles: angles.map(|((angle, change), range)| (angle + change).clamp(range.start, range.end)).collect(),
        }
    }

    fn linearised(&self, tasks: &[Task], priors: &[(&[f64], f64)], at: &Configuration) -> NormalEquations {
        let count = self.model.joints.len();
        let pose = Kinematics::new(&self.model, &self.pose(at), &[0.0; JointSet::CAPACITY][..count]);
        let mut equations =
            NormalEquations { squared: 0.0, gradient: DVector::zeros(count), matrix: DMatrix::zeros(count, count) };
        for &Task { joint, local, target, is_point, weight } in tasks {
            let link = LinkId::from(joint);
            let frame = &pose.frames[link];
            let value = if is_point { frame.place(&local) } else { frame.rotation * local };
            let velocity = |dof: JointId| {
                let twist = &pose.twists[dof];
                if is_point { twist.velocity(&value) } else { twist.angular.cross(&value) }
            };
            for axis in 0..3 {
                let movers = self.model.links[link].movers;
                equations.add(weight * (value - target)[axis], movers, |dof| weight * velocity(dof)[axis]);
            }
        }
        for (index, angle) in at.angles.iter().enumerate() {
            for (prior, weight) in priors {
                let error = weight * (angle - prior[index]);
                equations.squared += error * error;
                equations.gradient[ROOT_DOFS + index] += weight * error;
                equations.matrix[(ROOT_DOFS + index, ROOT_DOFS + index)] += weight * weight;
            }
        }
        for &pair in &self.robot.collision_pairs {
            let gap = ShapeGap::new(&self.model, &pose, pair);
            if gap.metres < SHAPE_MARGIN {
                let derivative = |dof: JointId| weights::COLLISION * gap.derivative(&self.model, &pose, dof);
                equations.add(weights::COLLISION * (gap.metres - SHAPE_MARGIN), gap.movers(&self.model), derivative);
            }
        }
        equations
    }
}
