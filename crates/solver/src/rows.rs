//! Where a program puts its rows at one point and, when it is wanted, their sparse Jacobian.

use crate::linearisation::{Linearisation, NormalEquations};
use crate::penalty::Penalty;
use crate::values::{RowKind, RowValues};

/// The Jacobian of the costs and equalities is never stored: each row goes straight into the normal equations.
pub struct Rows<'a> {
    values: &'a mut RowValues,
    linear: Option<(&'a mut Linearisation, &'a Penalty)>,
}

impl<'a> Rows<'a> {
    /// Rows that overwrite `values`, with no Jacobian.
    pub fn new(values: &'a mut RowValues) -> Self {
        values.squared_costs = 0.0;
        values.constraints.clear();
        values.groups.clear();
        Self { values, linear: None }
    }

    pub(crate) fn linearised(self, linearisation: &'a mut Linearisation, penalty: &'a Penalty) -> Self {
        Self { linear: Some((linearisation, penalty)), ..self }
    }

    /// Whether the Jacobian is used. If not, a program can skip computing it.
    pub fn wants_jacobian(&self) -> bool {
        self.linear.is_some()
    }

    /// Records a row's value, and returns its weight `w` and its shifted value `value + s`.
    #[inline(always)]
    fn record(&mut self, kind: RowKind, value: f64) -> (f64, f64) {
        if kind == RowKind::Cost {
            self.values.squared_costs += value * value;
            return (1.0, value);
        }
        self.values.constraints.push((kind, value));
        let shifted = |penalty: &Penalty| (penalty.weight, value + penalty.shift(self.values.constraints.len() - 1));
        self.linear.as_ref().map_or((1.0, value), |(_, penalty)| shifted(penalty))
    }

    /// Adds a row, with its Jacobian as pairs of a variable and a derivative. Repeated variables add up.
    #[inline]
    pub fn push(&mut self, kind: RowKind, value: f64, jacobian: impl IntoIterator<Item = (usize, f64)>) {
        let (weight, value) = self.record(kind, value);
        match &mut self.linear {
            Some((linearisation, _)) if kind == RowKind::Inequality => {
                linearisation.add_inequality(self.values.constraints.len() - 1, weight, value, jacobian.into_iter())
            }
            Some((linearisation, _)) => linearisation.add_row(weight, value, jacobian.into_iter()),
            None => {}
        }
    }

    /// Adds a cost that depends on only `N` variables, which are all different.
    #[inline(always)]
    pub fn push_short_cost<const N: usize>(&mut self, value: f64, jacobian: [(usize, f64); N]) {
        self.values.squared_costs += value * value;
        if let Some((linearisation, _)) = &mut self.linear {
            linearisation.add_short_row(value, jacobian);
        }
    }

    /// Adds `N` costs or equalities that depend on the same variables.
    #[inline]
    pub fn push_block<const N: usize>(
        &mut self,
        kind: RowKind,
        values: [f64; N],
        jacobian: impl Iterator<Item = (usize, [f64; N])>,
    ) {
        assert!(kind != RowKind::Inequality);
        let recorded = values.map(|value| self.record(kind, value));
        if let Some((linearisation, _)) = &mut self.linear {
            linearisation.add_block(recorded[0].0, recorded.map(|(_, value)| value), jacobian);
        }
    }

    /// Adds costs `r` by `|r|²` and, if the Jacobian is wanted, by the normal equations that `fill` gives. Their variables are
    /// counted from the variable `first`.
    #[inline]
    pub fn push_normal_equations(&mut self, squared: f64, first: usize, fill: impl FnOnce(&mut NormalEquations<'_>)) {
        self.values.squared_costs += squared;
        if let Some((linearisation, _)) = &mut self.linear {
            fill(&mut linearisation.normal_equations(first));
        }
    }

    /// Ends a group of constraints. A warm start matches multipliers group by group, so a group whose size has changed does
    /// not disturb the others.
    pub fn end_group(&mut self) {
        self.values.groups.push(self.values.constraints.len() as u32);
    }
}
