use ballon_solver::Rows;

use super::{KnotState, Term};
use crate::knot::{Knot, PerKnot};

#[derive(Clone, Copy)]
pub enum CurveKind {
    Joints,
    /// The muscles' set points.
    Muscles,
}

/// A cost on how far some unknowns depart from reference curves, or on the velocity or the acceleration of that departure.
pub struct Curves {
    curve: CurveKind,
    /// `u*` at each knot. `None` means zero.
    reference: Option<PerKnot<Vec<f64>>>,
    weights: Vec<f64>,
    order: Order,
}

/// Which derivative of the departure costs.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    Value,
    Velocity,
    Acceleration,
}

impl Curves {
    /// `w (u − u*)`
    pub fn near(curve: CurveKind, reference: PerKnot<Vec<f64>>, weights: Vec<f64>) -> Self {
        Self { curve, reference: Some(reference), weights, order: Order::Value }
    }

    /// `w (u̇ − u̇*)`, for the joints.
    pub fn steady(reference: PerKnot<Vec<f64>>, weights: Vec<f64>) -> Self {
        Self { curve: CurveKind::Joints, reference: Some(reference), weights, order: Order::Velocity }
    }

    /// `w (ü − ü*)`. The derivative is in planned time, so stretching time does not lower this cost.
    pub fn smooth(curve: CurveKind, reference: Option<PerKnot<Vec<f64>>>, weights: Vec<f64>) -> Self {
        Self { curve, reference, weights, order: Order::Acceleration }
    }
}

impl Term for Curves {
    fn description(&self) -> &'static str {
        "its joints near their captured curves"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        let transcription = at.transcription;
        let knot = at.knot;
        let stencil: &[(Knot, f64)] = if self.order == Order::Value {
            &[(knot, 1.0)]
        } else if self.order == Order::Velocity {
            let Some(last) = knot.previous() else { return };
            &[(last, -transcription.steps[last].recip()), (knot, transcription.steps[last].recip())]
        } else if transcription.is_interior(knot) {
            let [before, after] = [knot - 1, knot]
                .map(|k| 2.0 / (transcription.steps[k] * (transcription.steps[knot - 1] + transcription.steps[knot])));
            &[(knot - 1, before), (knot, -before - after), (knot + 1, after)]
        } else if transcription.loops {
            return;
        } else {
            // At an end there is no second difference, which would leave the departure's velocity free. It is taken to
            // start from rest.
            let (inner, rate) = if knot == Knot::FIRST {
                (knot + 1, transcription.steps[knot].recip())
            } else {
                (knot - 1, transcription.steps[knot - 1].recip())
            };
            &[(knot, rate * rate), (inner, -rate * rate)]
        };
        match *stencil {
            [only] => self.add_stencil(at, [only], rows),
            [first, second] => self.add_stencil(at, [first, second], rows),
            _ => self.add_stencil(at, [stencil[0], stencil[1], stencil[2]], rows),
        }
    }
}

impl Curves {
    /// Adds a cost for each curve: the sum of its departures at the knots of `stencil`, each times its factor.
    fn add_stencil<const N: usize>(&self, at: &KnotState<'_>, stencil: [(Knot, f64); N], rows: &mut Rows) {
        let layout = &at.transcription.layout;
        let ranges = stencil.map(|(knot, _)| match self.curve {
            CurveKind::Joints => layout.joint_range(knot),
            CurveKind::Muscles => layout.muscle_range(knot),
        });
        let values = ranges.each_ref().map(|range| &at.x[range.clone()]);
        let references = self.reference.as_ref().map(|reference| stencil.map(|(knot, _)| &reference[knot][..]));
        for (index, &weight) in self.weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
            let departure = |k: usize| values[k][index] - references.map_or(0.0, |references| references[k][index]);
            let value: f64 = (0..N).map(|k| stencil[k].1 * departure(k)).sum();
            let jacobian: [_; N] = std::array::from_fn(|k| (ranges[k].start + index, weight * stencil[k].1));
            rows.push_short_cost(weight * value, jacobian);
        }
    }
}
