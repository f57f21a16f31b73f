//! A handle bound to one character, so that it can be measured there.

use ballon_core::model::{Model, Probe};
use ballon_core::motion::geometry::{Mat3, Quat, Vec3};

use super::kinematics::Kinematics;
use crate::{HandleKind, Landmark};

/// A direction is measured as the tip of a pointer this many metres long, so that every handle is a length.
const POINTER_LENGTH: f64 = 0.2;

/// What is taken from a probe's vector.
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

    /// As [`Self::new`], but a point is measured from the mass centre.
    pub fn relative(model: &Model, kind: HandleKind) -> Self {
        match kind {
            HandleKind::Point(at) if at != Landmark::CentreOfMass => {
                Self { measure: HandleMeasure::Point, probe: at.on(model).minus(&model.centre_of_mass()) }
            }
            _ => Self::new(model, kind),
        }
    }

    /// A distance is the first coordinate, with the others 0.
    pub fn value(&self, kinematics: &Kinematics) -> Vec3 {
        self.of_vector(&kinematics.value(&self.probe))
    }

    /// The value when the probe's is `vector`.
    pub fn of_vector(&self, vector: &Vec3) -> Vec3 {
        self.linearised(*vector).0
    }

    /// The value, and its derivative by the probe's.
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
