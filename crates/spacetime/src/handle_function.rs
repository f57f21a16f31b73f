//! A handle as a function `h(q)` of one model's pose.

use ballon_core::model::{Model, Probe};
use ballon_core::motion::geometry::{Mat3, Quat, Vec3};

use crate::kinematics::Kinematics;
use crate::{HandleKind, Landmark};

/// A direction is scaled to this length in metres, so that every handle has the same unit.
const POINTER_LENGTH: f64 = 0.2;

/// How `h` follows from the probe's vector `v`: as `v`, as `v / |v|`, or as `|v|`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HandleMeasure {
    Point,
    Direction,
    Distance,
}

#[derive(Debug, Clone)]
pub struct HandleFunction {
    pub measure: HandleMeasure,
    pub probe: Probe,
}

impl HandleFunction {
    pub fn new(model: &Model, kind: HandleKind) -> Self {
        let between = |from: Landmark, to: Landmark| to.on(model).minus(&from.on(model));
        match kind {
            HandleKind::Point(at) => Self { measure: HandleMeasure::Point, probe: at.on(model) },
            HandleKind::Direction(from, to) => Self { measure: HandleMeasure::Direction, probe: between(from, to) },
            HandleKind::Distance(from, to) => Self { measure: HandleMeasure::Distance, probe: between(from, to) },
        }
    }

    /// As [`Self::new`], but a point is measured from the centre of mass.
    pub fn relative(model: &Model, kind: HandleKind) -> Self {
        match kind {
            HandleKind::Point(at) if at != Landmark::CentreOfMass => {
                Self { measure: HandleMeasure::Point, probe: at.on(model).minus(&model.centre_of_mass()) }
            }
            _ => Self::new(model, kind),
        }
    }

    /// `h(q)`. A distance is in the first coordinate, and the other two are 0.
    pub fn value(&self, kinematics: &Kinematics) -> Vec3 {
        self.of_vector(&kinematics.value(&self.probe))
    }

    /// `h`, given the probe's vector.
    pub fn of_vector(&self, vector: &Vec3) -> Vec3 {
        self.linearised(*vector).0
    }

    /// `h`, and its Jacobian with respect to the probe's vector.
    pub fn linearised(&self, vector: Vec3) -> (Vec3, Mat3) {
        let length = vector.norm().max(1e-9);
        let unit = vector / length;
        match self.measure {
            HandleMeasure::Point => (vector, Mat3::identity()),
            HandleMeasure::Direction => {
                (POINTER_LENGTH * unit, POINTER_LENGTH / length * (Mat3::identity() - unit * unit.transpose()))
            }
            HandleMeasure::Distance => (length * Vec3::x(), Vec3::x() * unit.transpose()),
        }
    }

    /// A value, or a difference of two, after the body has turned by `rotation`.
    pub fn turned(&self, value: &Vec3, rotation: &Quat) -> Vec3 {
        if self.measure == HandleMeasure::Distance { *value } else { rotation * value }
    }
}
