//! A handle bound to one character, so that it can be measured there.

use super::character::{Character, Probe};
use super::kinematics::Posed;
use crate::motion::geometry::{Mat3, Quat, Vec3};
use crate::problem::{HandleKind, Landmark};

/// A direction is measured as the tip of a pointer this many metres long, so that every handle is a length.
const POINTER_LENGTH: f64 = 0.2;

#[derive(Debug, Clone)]
pub(crate) struct Gauge {
    pub kind: HandleKind,
    pub probe: Probe,
}

impl Gauge {
    pub fn new(character: &Character, kind: HandleKind) -> Self {
        let probe = match kind {
            HandleKind::Point(at) => character.landmark(at),
            HandleKind::Direction(from, to) | HandleKind::Distance(from, to) => {
                character.landmark(to).minus(&character.landmark(from))
            }
        };
        Self { kind, probe }
    }

    /// As [`Self::new`], but a point is measured from the mass centre.
    pub fn relative(character: &Character, kind: HandleKind) -> Self {
        match kind {
            HandleKind::Point(at) if at != Landmark::MassCentre => {
                Self { kind, probe: character.landmark(at).minus(&character.mass_centre()) }
            }
            _ => Self::new(character, kind),
        }
    }

    /// A distance is the first coordinate, with the others 0.
    pub fn value(&self, posed: &Posed) -> Vec3 {
        self.measure(posed).0
    }

    /// The value, and its derivative by the probe's.
    pub fn measure(&self, posed: &Posed) -> (Vec3, Mat3) {
        let vector = posed.value(&self.probe);
        let length = vector.norm().max(1e-9);
        let unit = vector / length;
        match self.kind {
            HandleKind::Point(_) => (vector, Mat3::identity()),
            HandleKind::Direction(..) => {
                (POINTER_LENGTH * unit, POINTER_LENGTH / length * (Mat3::identity() - unit * unit.transpose()))
            }
            HandleKind::Distance(..) => (length * Vec3::x(), Vec3::x() * unit.transpose()),
        }
    }

    /// A value, or a difference of two, after the body has turned by `rotation`.
    pub fn turned(&self, value: &Vec3, rotation: &Quat) -> Vec3 {
        if matches!(self.kind, HandleKind::Distance(..)) { *value } else { rotation * value }
    }
}
