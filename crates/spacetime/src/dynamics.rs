//! Discrete Newton–Euler dynamics at one knot, with exact derivatives.
//!
//! Every particle's acceleration is the second difference `a = α₋(p₋ − p) + α₊(p₊ − p)` of its positions at three
//! knots. The load on a link is the wrench that its joint must apply to the link's subtree:
//!
//! `force = Σ m(a − g) − Σ f`, `torque = Σ p × m(a − g) − Σ (x × f + μ)`
//!
//! Here `f` and `μ` are the contact and external forces and moments, at positions `x`. A carried mass is one more
//! particle.
//!
//! The root is not actuated, so its load must be zero. That conserves the discrete momenta `Σ m(p₊ − p)/h` and
//! `Σ m p × p₊/h` exactly in flight. The sums over particles, and their derivatives, need only each subtree's moments
//! `Σ m p` and `Σ m p± pᵀ`.

use std::ops::{Add, Mul};

use ballon_core::environment::LoadSample;
use ballon_core::model::{Inertia, JointId, JointSet, LinkId, PerLink};
use ballon_core::motion::geometry::{Mat3, UP, Vec3, cross_sum};

use crate::kinematics::{Kinematics, Twist};
use crate::knot::Knot;
use crate::segment::SegmentSlice;
use crate::transcription::{KnotBodyContact, KnotContact, Transcription};

/// A force in newtons, with its torque about the centre of mass.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wrench {
    pub force: Vec3,
    pub torque: Vec3,
}

impl Wrench {
    pub fn power(&self, twist: &Twist) -> f64 {
        self.torque.dot(&twist.angular) + self.force.dot(&twist.linear)
    }
}

impl Add for Wrench {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { force: self.force + other.force, torque: self.torque + other.torque }
    }
}

impl Mul<Wrench> for f64 {
    type Output = Wrench;

    fn mul(self, wrench: Wrench) -> Wrench {
        Wrench { force: self * wrench.force, torque: self * wrench.torque }
    }
}

/// Sums over a subtree's particles, relative to the centre of mass at this knot. Each pair is for the knots before and
/// after.
#[derive(Clone, Copy, Default)]
struct SubtreeMoments {
    mass: f64,
    /// `Σ m p`
    first: Vec3,
    /// `Σ m p±`
    first_near: [Vec3; 2],
    /// `Σ m p± pᵀ`
    second: [Mat3; 2],
    /// `Σ f` over the external forces.
    external_force: Vec3,
    /// `Σ p fᵀ` over the external forces.
    external_moment: Mat3,
}

impl SubtreeMoments {
    fn include(&mut self, other: &Self) {
        self.mass += other.mass;
        self.first += other.first;
        self.external_force += other.external_force;
        self.external_moment += other.external_moment;
        for near in 0..2 {
            self.first_near[near] += other.first_near[near];
            self.second[near] += other.second[near];
        }
    }

    /// `Σ m(p± − p)` and `Σ m p × p±`
    fn difference(&self, near: usize) -> Wrench {
        Wrench { force: self.first_near[near] - self.first, torque: -cross_sum(&self.second[near]) }
    }

    /// The derivative of `difference` as the particles move by `twist` at a neighbouring knot.
    fn neighbour_derivative(&self, near: usize, twist: &Twist) -> Wrench {
        let second = &self.second[near];
        let w = &twist.angular;
        Wrench {
            force: w.cross(&self.first_near[near]) + self.mass * twist.linear,
            torque: second.trace() * w - second * w + self.first.cross(&twist.linear),
        }
    }

    /// The derivative of the load as the particles move by a twist at this knot. `rates` are `α₋` and `α₊`, and `lift`
    /// is `−g`.
    fn own_derivative(&self, rates: [f64; 2], lift: Vec3) -> impl Fn(&Twist) -> Wrench + use<> {
        // The torque is `Σ p × f` over forces that do not change with `p`, for these `Σ f` and `Σ p fᵀ`.
        let pull =
            rates[0] * self.first_near[0] + rates[1] * self.first_near[1] + self.mass * lift - self.external_force;
        let moment = (rates[0] * self.second[0] + rates[1] * self.second[1]).transpose()
            + self.first * lift.transpose()
            - self.external_moment;
        let rate = rates[0] + rates[1];
        let trace = moment.trace();
        let own = *self;
        move |twist| Wrench {
            force: -rate * own.shift(twist),
            torque: moment * twist.angular - trace * twist.angular + twist.linear.cross(&pull),
        }
    }

    /// The derivative of `first` as the particles move by `twist`.
    fn shift(&self, twist: &Twist) -> Vec3 {
        twist.angular.cross(&self.first) + self.mass * twist.linear
    }
}

pub struct Dynamics<'a> {
    transcription: &'a Transcription,
    x: SegmentSlice<'a, f64>,
    knot: Knot,
    here: &'a Kinematics,
    near: [&'a Kinematics; 2],
    /// The centre of mass, including any carried mass.
    origin: Vec3,
    steps: [f64; 2],
    /// `α₋` and `α₊`
    rates: [f64; 2],
    subtrees: PerLink<SubtreeMoments>,
}

impl<'a> Dynamics<'a> {
    /// `knot` must be an interior knot.
    pub fn new(
        transcription: &'a Transcription,
        x: SegmentSlice<'a, f64>,
        kinematics: SegmentSlice<'a, Kinematics>,
        knot: Knot,
    ) -> Self {
        let here = kinematics.at(knot);
        let near = [kinematics.at(knot - 1), kinematics.at(knot + 1)];
        let links = &transcription.model().links;
        let loads = transcription.environment.loads.iter().map(|load| {
            let (link, centre) = transcription.tracked.carry(load.joint, &Vec3::zeros());
            let LoadSample { mass, force } = load.frames[knot.index()];
            (link, Inertia::point(mass, centre), force)
        });
        let blocks = links
            .iter_enumerated()
            .filter(|(_, link)| link.inertia.mass > 0.0)
            .map(|(index, link)| (index, link.inertia, Vec3::zeros()));
        let (mass, moment) = loads.clone().fold(
            (transcription.model().mass, transcription.model().mass * here.centre_of_mass),
            |(mass, moment), (link, block, _)| {
                (mass + block.mass, moment + block.mass * here.frames[link].place(&block.centre))
            },
        );
        let origin = moment / mass;

        let mut subtrees = PerLink::from(vec![SubtreeMoments::default(); links.len()]);
        for (link, block, external_force) in blocks.chain(loads) {
            let centre = |kinematics: &Kinematics| kinematics.frames[link].place(&block.centre) - origin;
            let first = block.mass * centre(here);
            let spread = block.second_moment * here.frames[link].rotation.transpose();
            subtrees[link].include(&SubtreeMoments {
                mass: block.mass,
                first,
                first_near: near.map(|near| block.mass * centre(near)),
                second: near.map(|near| centre(near) * first.transpose() + near.frames[link].rotation * spread),
                external_force,
                external_moment: centre(here) * external_force.transpose(),
            });
        }
        for (index, parent) in links.iter_enumerated().rev().filter_map(|(index, link)| Some((index, link.parent?))) {
            let subtree = subtrees[index];
            subtrees[parent].include(&subtree);
        }
        let steps = [transcription.step(x, knot - 1), transcription.step(x, knot)];
        let rates = steps.map(|step| 2.0 / (step * (steps[0] + steps[1])));
        Self { transcription, x, knot, here, near, origin, steps, rates, subtrees }
    }

    /// The seconds from the knot before to the knot after.
    pub fn span(&self) -> f64 {
        self.steps[0] + self.steps[1]
    }

    /// The contacts on the subtree of `link`, each with the index of its first unknown and its position from the centre
    /// of mass.
    fn contacts(&self, link: LinkId) -> impl Iterator<Item = (&KnotContact, usize, Vec3)> {
        let model = self.transcription.model();
        let contacts =
            self.transcription.contacts(self.knot).filter(move |(contact, _)| model.carries(link, contact.link));
        contacts.map(|(contact, first)| (contact, first, self.transcription.origin(contact, self.here) - self.origin))
    }

    /// The same for the body contacts.
    fn body_contacts(&self, link: LinkId) -> impl Iterator<Item = (&KnotBodyContact, usize, Vec3)> {
        let model = self.transcription.model();
        let contacts = self.transcription.body_contacts(self.knot);
        let contacts = contacts.filter(move |(contact, _)| model.carries(link, contact.sphere.parent));
        contacts.map(|(contact, first)| (contact, first, contact.point(self.here) - self.origin))
    }

    /// A body contact's force in newtons.
    fn body_force(&self, contact: &KnotBodyContact, first: usize) -> Vec3 {
        self.transcription.model().weight() * (contact.axes * Vec3::from_row_slice(&self.x[first..first + 3]))
    }

    /// The wrench that the joint of `link` applies to its subtree: inverse dynamics. The link must have a joint.
    pub fn load(&self, link: LinkId) -> Wrench {
        let subtree = &self.subtrees[link];
        let lift = self.transcription.environment.gravity * UP;
        let weight = Wrench { force: subtree.mass * lift, torque: subtree.first.cross(&lift) };
        let unheld = weight + self.inertia(link) + -1.0 * self.external(link);
        let unheld = self.body_contacts(link).fold(unheld, |load, (contact, first, arm)| {
            let force = -self.body_force(contact, first);
            load + Wrench { force, torque: arm.cross(&force) }
        });
        self.contacts(link).fold(unheld, |load, (contact, first, arm)| {
            let [force, moment] = [first, first + 3].map(|at| contact.axes * Vec3::from_row_slice(&self.x[at..at + 3]));
            load + -self.transcription.model().weight() * Wrench { force, torque: arm.cross(&force) + moment }
        })
    }

    /// The part of the load that accelerates the subtree.
    pub fn inertia(&self, link: LinkId) -> Wrench {
        self.rates[0] * self.subtrees[link].difference(0) + self.rates[1] * self.subtrees[link].difference(1)
    }

    /// The external forces on the subtree, as one wrench.
    pub fn external(&self, link: LinkId) -> Wrench {
        Wrench { force: self.subtrees[link].external_force, torque: cross_sum(&self.subtrees[link].external_moment) }
    }

    /// The derivative of the contacts' torque on the subtree, as one joint moves the feet whose footprints are free.
    fn free_contact_derivative(&self, link: LinkId, dof: JointId) -> Vec3 {
        let model = self.transcription.model();
        let moved = self
            .transcription
            .contacts(self.knot)
            .filter(|(contact, _)| contact.free && model.carries(link, contact.link));
        let change = |(contact, first): (&KnotContact, usize)| {
            let pivot = contact.support.pivot(model.sole(contact.sole));
            let velocity = contact.axes.tr_mul(&self.here.twists[dof].velocity(&self.here.sole_point(pivot)));
            let torque = Vec3::new(velocity.x, 0.0, velocity.z).cross(&Vec3::from_row_slice(&self.x[first..first + 3]));
            f64::from(model.moves(dof, pivot.parent)) * model.weight() * (contact.axes * torque)
        };
        moved.map(change).sum()
    }

    /// The Jacobian of [`Self::load`], with the torque taken about a fixed point.
    pub fn load_jacobian(&self, link: LinkId) -> Vec<(usize, Wrench)> {
        let model = self.transcription.model();
        let layout = &self.transcription.layout;
        let origin = &self.origin;
        let mut jacobian: Vec<(usize, Wrench)> = Vec::with_capacity(3 * model.joints.len() + 16);
        let mut has_free = false;
        for (contact, first, arm) in self.contacts(link) {
            has_free |= contact.free;
            for index in 0..3 {
                let axis = -model.weight() * contact.axes.column(index);
                jacobian.push((first + index, Wrench { force: axis, torque: arm.cross(&axis) }));
                jacobian.push((first + 3 + index, Wrench { force: Vec3::zeros(), torque: axis }));
            }
        }
        // A body contact's point moves with the joints, and so does its torque.
        let mut by_moving_points = [Vec3::zeros(); JointSet::CAPACITY];
        for (contact, first, arm) in self.body_contacts(link) {
            for index in 0..3 {
                let axis = -model.weight() * contact.axes.column(index);
                jacobian.push((first + index, Wrench { force: axis, torque: arm.cross(&axis) }));
            }
            let centre = contact.centre(self.here);
            let force = self.body_force(contact, first);
            for dof in model.links[contact.sphere.parent].movers {
                let velocity = contact.point_velocity(&self.here.twists[dof].velocity(&centre));
                by_moving_points[dof.index()] += velocity.cross(&force);
            }
        }
        let firsts = [self.knot - 1, self.knot + 1, self.knot].map(|knot| layout.joints(knot));
        for (index, other) in model.links.iter_enumerated().filter(|(_, other)| !other.joints.is_empty()) {
            // The part of this subtree that the link's joint moves: all of it, one branch, or nothing.
            let moved = match (model.carries(index, link), model.carries(link, index)) {
                (true, _) => &self.subtrees[link],
                (false, true) => &self.subtrees[index],
                (false, false) => continue,
            };
            let own_derivative = moved.own_derivative(self.rates, self.transcription.environment.gravity * UP);
            for dof in other.joints {
                let mut derivative = own_derivative(&self.here.twists[dof].about(origin));
                derivative.torque -= by_moving_points[dof.index()];
                if has_free {
                    derivative.torque -= self.free_contact_derivative(link, dof);
                }
                let near = |near: usize| {
                    (
                        firsts[near] + dof.index(),
                        self.rates[near] * moved.neighbour_derivative(near, &self.near[near].twists[dof].about(origin)),
                    )
                };
                jacobian.extend([(firsts[2] + dof.index(), derivative), near(0), near(1)]);
            }
        }
        let terms = [0, 1].map(|near| self.rates[near] * self.subtrees[link].difference(near));
        for (near, interval) in [self.knot - 1, self.knot].into_iter().enumerate() {
            let share = self.steps[near] / (self.steps[0] + self.steps[1]);
            jacobian.extend(
                layout
                    .stretch(interval)
                    .map(|variable| (variable, -share * (terms[0] + terms[1]) + -1.0 * terms[near])),
            );
        }
        jacobian
    }

    /// The Jacobian of the root's load, with the torque taken about the moving centre of mass.
    pub fn root_jacobian(&self, load: &Wrench) -> Vec<(usize, Wrench)> {
        let model = self.transcription.model();
        let first = self.transcription.layout.joints(self.knot);
        let mut jacobian = self.load_jacobian(LinkId::ROOT);
        for (variable, derivative) in &mut jacobian {
            if let Some(index) =
                variable.checked_sub(first).filter(|&index| index < model.joints.len()).map(JointId::from)
            {
                let twist = self.here.twists[index].about(&self.origin);
                derivative.torque -= (self.subtrees[model.joints[index].link].shift(&twist)
                    / self.subtrees[LinkId::ROOT].mass)
                    .cross(&load.force);
            }
        }
        jacobian
    }

    /// The generalised force `τ` of one joint, given its link's load.
    pub fn effort(&self, dof: JointId, load: &Wrench) -> f64 {
        load.power(&self.here.twists[dof].about(&self.origin))
    }

    /// The Jacobian of [`Self::effort`]. It has two parts: the load changes, and earlier joints move this joint's axis.
    pub fn effort_jacobian<'b>(
        &'b self,
        dof: JointId,
        load: &'b Wrench,
        load_jacobian: &'b [(usize, Wrench)],
    ) -> impl Iterator<Item = (usize, f64)> + 'b {
        let model = self.transcription.model();
        let origin = &self.origin;
        let axis = self.here.twists[dof].about(origin);
        // Listing every mover of the link, even at zero, gives all of that link's joints the same sparsity pattern.
        let carried = model.links[model.joints[dof].link].movers.iter().map(move |other| {
            let by = self.here.twists[other].about(origin);
            let change = Twist {
                angular: by.angular.cross(&axis.angular),
                linear: by.angular.cross(&axis.linear) + by.linear.cross(&axis.angular),
            };
            (
                self.transcription.layout.joints(self.knot) + other.index(),
                if other < dof { load.power(&change) } else { 0.0 },
            )
        });
        load_jacobian.iter().map(move |(variable, derivative)| (*variable, derivative.power(&axis))).chain(carried)
    }
}
