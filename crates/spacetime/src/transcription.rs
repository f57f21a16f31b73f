//! The direct transcription of a motion: a model, its contacts and its environment at each knot, and the index of each
//! unknown in the solver's vector `x`.

use std::ops::Range;

use ballon_core::capture::Seams;
use ballon_core::contact::{Plane, Support};
use ballon_core::environment::Environment;
use ballon_core::model::{ContactSphere, LinkId, Model, ROOT_DOFS, SolePoint};
use ballon_core::motion::geometry::{Mat3, Vec3};

use crate::kinematics::Kinematics;
use crate::knot::{Knot, KnotFootprint, PerInterval, PerKnot, par_map_knots};
use crate::models::TrackedModel;
use crate::segment::SegmentSlice;

/// A contact's unknowns: the force to the foot's left, up and forward, in body weights on Earth, and then the moment
/// about those axes at the ball of the foot, in body weights × metres.
pub const CONTACT_VARIABLES: usize = 6;
/// A body contact's unknowns: its force along its surface's three axes, in body weights on Earth. The second is the normal.
pub const BODY_CONTACT_VARIABLES: usize = 3;

/// Which unknowns there are besides the joint values.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Unknowns {
    /// A force and a moment for each contact.
    pub forces: bool,
    /// A set point for each joint but the root's six.
    pub muscles: bool,
    /// For each interval, its log-stretch: the logarithm of its length over its planned length.
    pub stretch: bool,
}

/// One foot or hand on the ground at one knot.
#[derive(Debug, Clone)]
pub struct KnotContact {
    /// The index of the model's contact site.
    pub sole: usize,
    pub is_hand: bool,
    pub link: LinkId,
    /// Its index in [`Transcription::footprints`].
    pub footprint: usize,
    pub support: Support,
    /// Whether the footprint is wherever the foot lands, and not at `origin`.
    pub free: bool,
    /// The footprint's planned position.
    pub origin: Vec3,
    /// The footprint's left, up and forward, as columns.
    pub axes: Mat3,
}

impl KnotContact {
    /// The offset of `point` from its target in the planned footprint, along that footprint's axes.
    pub fn miss(&self, pose: &Kinematics, point: &SolePoint<LinkId>) -> Vec3 {
        self.axes.tr_mul(&(pose.sole_point(point) - self.origin)) - point.flat
    }
}

/// One of the model's contact spheres, at a knot at which it may bear on a surface.
#[derive(Debug, Clone)]
pub struct KnotBodyContact {
    /// Its index in the scenario's body contacts.
    pub contact: usize,
    pub sphere: ContactSphere,
    /// `None` at a grip.
    pub plane: Option<Plane>,
    /// The surface's axes, as columns.
    pub axes: Mat3,
}

impl KnotBodyContact {
    pub fn centre(&self, pose: &Kinematics) -> Vec3 {
        pose.frames[self.sphere.parent].place(&self.sphere.centre)
    }

    /// Where its force acts: on the plane under the sphere, so that it rolls, or at a grip on the sphere's centre.
    pub fn point(&self, pose: &Kinematics) -> Vec3 {
        self.plane.map_or(self.centre(pose), |plane| plane.under(&self.centre(pose)))
    }

    /// The velocity of [`Self::point`], given that of the centre.
    pub fn point_velocity(&self, velocity: &Vec3) -> Vec3 {
        self.plane.map_or(*velocity, |plane| velocity - plane.normal.dot(velocity) * plane.normal)
    }
}

/// The index of each unknown in `x`. The unknowns are ordered knot by knot, which makes the system banded.
///
/// A knot's order is body contacts' forces, soles' forces, muscle set points, joint coordinates, log-stretch. Forces come first because they
/// couple only with the previous knot, which keeps their rows of the Cholesky factor short.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub unknowns: Unknowns,
    /// Where each knot's joint values start.
    joints: PerKnot<usize>,
    dofs: usize,
    size: usize,
}

impl Layout {
    fn new(
        unknowns: Unknowns,
        dofs: usize,
        contacts: &PerKnot<Vec<KnotContact>>,
        body_contacts: &PerKnot<Vec<KnotBodyContact>>,
    ) -> Self {
        let mut layout = Self { unknowns, joints: PerKnot::new(), dofs, size: 0 };
        for (knot, down) in contacts.iter_enumerated() {
            let forces = CONTACT_VARIABLES * down.len() + BODY_CONTACT_VARIABLES * body_contacts[knot].len();
            layout.size += usize::from(unknowns.forces) * forces + layout.muscle_count();
            layout.joints.push(layout.size);
            layout.size += dofs + usize::from(unknowns.stretch && knot.index() + 1 < contacts.len());
        }
        layout
    }

    pub fn size(&self) -> usize {
        self.size
    }

    fn muscle_count(&self) -> usize {
        usize::from(self.unknowns.muscles) * (self.dofs - ROOT_DOFS)
    }

    /// All the unknowns of `knot`.
    pub fn range(&self, knot: Knot) -> Range<usize> {
        let end = |knot: Knot| self.joints[knot] + self.dofs + usize::from(self.stretch(knot).is_some());
        knot.previous().map_or(0, end)..end(knot)
    }

    pub fn joints(&self, knot: Knot) -> usize {
        self.joints[knot]
    }

    pub fn joint_range(&self, knot: Knot) -> Range<usize> {
        self.joints[knot]..self.joints[knot] + self.dofs
    }

    pub fn muscle_range(&self, knot: Knot) -> Range<usize> {
        self.joints[knot] - self.muscle_count()..self.joints[knot]
    }

    /// The stretch of the interval that follows `knot`, if time is free.
    pub fn stretch(&self, knot: Knot) -> Option<usize> {
        (self.unknowns.stretch && knot.index() + 1 < self.joints.len()).then(|| self.joints[knot] + self.dofs)
    }
}

#[derive(Debug, Clone)]
pub struct Transcription {
    pub tracked: TrackedModel,
    pub footprints: Vec<KnotFootprint>,
    /// Its external loads are resampled, and have one value for each knot.
    pub environment: Environment,
    /// Each interval's planned length in seconds.
    pub steps: PerInterval<f64>,
    pub layout: Layout,
    /// Whether the last two knots repeat the first two.
    pub loops: bool,
    contacts: PerKnot<Vec<KnotContact>>,
    body_contacts: PerKnot<Vec<KnotBodyContact>>,
}

impl Transcription {
    pub fn new(
        tracked: TrackedModel,
        footprints: Vec<KnotFootprint>,
        environment: Environment,
        steps: PerInterval<f64>,
        unknowns: Unknowns,
    ) -> Self {
        let mut contacts: PerKnot<Vec<KnotContact>> = vec![Vec::new(); steps.len() + 1].into();
        for (index, stance) in footprints.iter().enumerate() {
            let footprint = &stance.footprint;
            let sole = footprint.limb.index();
            let axes = footprint.placement().rotation.to_rotation_matrix().into_inner();
            for (knot, support) in stance.supports_by_knot() {
                contacts[knot].push(KnotContact {
                    sole,
                    is_hand: footprint.limb.is_hand(),
                    link: tracked.model.sole(sole).ball.parent,
                    footprint: index,
                    free: footprint.free,
                    support,
                    origin: footprint.position,
                    axes,
                });
            }
        }
        let body_contacts = vec![Vec::new(); contacts.len()].into();
        let layout = Layout::new(unknowns, tracked.model.joints.len(), &contacts, &body_contacts);
        Self { tracked, footprints, environment, steps, layout, loops: false, contacts, body_contacts }
    }

    /// With a force unknown for each of `body_contacts` too.
    pub fn with_body_contacts(self, body_contacts: PerKnot<Vec<KnotBodyContact>>) -> Self {
        let layout = Layout::new(self.layout.unknowns, self.layout.dofs, &self.contacts, &body_contacts);
        Self { layout, body_contacts, ..self }
    }

    pub fn with_seams(self, seams: &Seams) -> Self {
        Self { loops: seams.cycle().is_some(), ..self }
    }

    pub fn model(&self) -> &Model {
        &self.tracked.model
    }

    pub fn knot_count(&self) -> usize {
        self.contacts.len()
    }

    pub fn last_knot(&self) -> Knot {
        Knot::from(self.knot_count() - 1)
    }

    pub fn knots(&self) -> impl DoubleEndedIterator<Item = Knot> + Clone + use<> {
        Knot::iter(Knot::FIRST..self.last_knot() + 1)
    }

    /// Whether `knot` has a neighbour on each side, and so an acceleration.
    pub fn is_interior(&self, knot: Knot) -> bool {
        Knot::FIRST < knot && knot < self.last_knot()
    }

    /// The contacts that are on the ground at `knot`.
    pub fn active_contacts(&self, knot: Knot) -> &[KnotContact] {
        &self.contacts[knot]
    }

    /// The contacts that have force unknowns at `knot`, each with the index in `x` of the first of its six.
    pub fn contacts(&self, knot: Knot) -> impl Iterator<Item = (&KnotContact, usize)> + Clone {
        let down = if self.layout.unknowns.forces { self.active_contacts(knot) } else { &[] };
        let first = self.layout.muscle_range(knot).start - CONTACT_VARIABLES * down.len();
        down.iter().zip((first..).step_by(CONTACT_VARIABLES))
    }

    /// The body contacts at `knot`, each with the index in `x` of the first of its three unknowns.
    pub fn body_contacts(&self, knot: Knot) -> impl Iterator<Item = (&KnotBodyContact, usize)> + Clone {
        self.body_contacts[knot].iter().zip((self.layout.range(knot).start..).step_by(BODY_CONTACT_VARIABLES))
    }

    /// Every contact force at `knot`: its axes, and the index in `x` of its first component.
    pub fn forces(&self, knot: Knot) -> impl Iterator<Item = (&Mat3, usize)> + Clone {
        let on_soles = self.contacts(knot).map(|(contact, first)| (&contact.axes, first));
        on_soles.chain(self.body_contacts(knot).map(|(contact, first)| (&contact.axes, first)))
    }

    /// Whether nothing can bear weight at `knot`.
    pub fn is_airborne(&self, knot: Knot) -> bool {
        self.contacts[knot].is_empty() && self.body_contacts[knot].is_empty()
    }

    /// Where the footprint of `contact` is: as planned or, if it is free, under the foot in `pose`.
    pub fn origin(&self, contact: &KnotContact, pose: &Kinematics) -> Vec3 {
        if !contact.free {
            return contact.origin;
        }
        let miss = contact.miss(pose, contact.support.pivot(self.model().sole(contact.sole)));
        contact.origin + contact.axes * Vec3::new(miss.x, 0.0, miss.z)
    }

    /// The total ground reaction at `knot` in body weights on Earth, along the world's axes.
    pub fn ground_reaction<'a>(&self, x: impl Into<SegmentSlice<'a, f64>>, knot: Knot) -> Vec3 {
        let x = x.into();
        self.forces(knot).map(|(axes, first)| axes * Vec3::from_row_slice(&x[first..first + 3])).sum()
    }

    /// Seconds from `knot` to the next.
    pub fn step<'a>(&self, x: impl Into<SegmentSlice<'a, f64>>, knot: Knot) -> f64 {
        let x = x.into();
        self.steps[knot] * self.layout.stretch(knot).map_or(1.0, |variable| x[variable].exp())
    }

    pub fn pose(&self, x: &[f64], knot: Knot) -> Kinematics {
        self.tracked.pose(knot, &x[self.layout.joint_range(knot)])
    }

    pub fn poses(&self, x: &[f64]) -> PerKnot<Kinematics> {
        par_map_knots(self.knot_count(), |knot| self.pose(x, knot))
    }

    /// An initial guess: `joints` at each knot, the set points equal to them, and `force` shared equally between the
    /// contacts, each at the middle of its sole.
    pub fn start(&self, joints: &PerKnot<Vec<f64>>, force: impl Fn(Knot) -> Vec3) -> Vec<f64> {
        let mut x = vec![0.0; self.layout.size()];
        for (knot, q) in joints.iter_enumerated() {
            let muscles = self.layout.muscle_range(knot);
            x[self.layout.joint_range(knot)].copy_from_slice(q);
            x[muscles.clone()].copy_from_slice(&q[q.len() - muscles.len()..]);
            let count = self.forces(knot).count() as f64;
            for (contact, first) in self.body_contacts(knot) {
                x[first..first + 3].copy_from_slice((contact.axes.tr_mul(&force(knot)) / count).as_slice());
            }
            for (contact, first) in self.contacts(knot) {
                let share = contact.axes.tr_mul(&force(knot)) / count;
                let patch = contact.support.patch(self.model().sole(contact.sole));
                x[first..first + 3].copy_from_slice(share.as_slice());
                x[first + 3] = -share.y * (patch.start + patch.end) / 2.0;
            }
        }
        x
    }
}
