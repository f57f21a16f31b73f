//! Where a program puts its residuals at one point and, when they are wanted, their sparse derivatives.

use super::linearisation::Linearisation;
use super::penalty::Penalty;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    /// Its square is minimised.
    Cost,
    /// It must be zero.
    Equality,
    /// It must not be negative.
    Inequality,
}

#[derive(Debug, Default)]
pub struct RowValues {
    pub squared_costs: f64,
    pub constraints: Vec<(RowKind, f64)>,
    pub(super) groups: Vec<u32>,
}

impl RowValues {
    pub fn max_violation(&self) -> f64 {
        let violation = |&(kind, value): &(RowKind, f64)| if kind == RowKind::Equality { value.abs() } else { -value };
        self.constraints.iter().map(violation).fold(0.0, f64::max)
    }

    pub(super) fn are_finite(&self) -> bool {
        self.squared_costs.is_finite() && self.constraints.iter().all(|(_, value)| value.is_finite())
    }
}

/// The derivatives of costs and equalities are never stored: they go straight into the step's matrix.
pub struct Rows<'a> {
    values: &'a mut RowValues,
    linear: Option<(&'a mut Linearisation, &'a Penalty)>,
}

impl<'a> Rows<'a> {
    /// Rows that replace `values`, with no derivatives.
    pub fn new(values: &'a mut RowValues) -> Self {
        values.squared_costs = 0.0;
        values.constraints.clear();
        values.groups.clear();
        Self { values, linear: None }
    }

    pub(super) fn linearised(self, linearisation: &'a mut Linearisation, penalty: &'a Penalty) -> Self {
        Self { linear: Some((linearisation, penalty)), ..self }
    }

    /// Whether derivatives are kept. A term need not work them out otherwise.
    pub fn wants_jacobian(&self) -> bool {
        self.linear.is_some()
    }

    /// Notes a row's value, and gives its weight and its shifted value.
    #[inline(always)]
    fn note(&mut self, kind: RowKind, value: f64) -> (f64, f64) {
        if kind == RowKind::Cost {
            self.values.squared_costs += value * value;
            return (1.0, value);
        }
        self.values.constraints.push((kind, value));
        let shifted = |penalty: &Penalty| (penalty.weight, value + penalty.shift(self.values.constraints.len() - 1));
        self.linear.as_ref().map_or((1.0, value), |(_, penalty)| shifted(penalty))
    }

    /// Adds a row with its derivative by each variable that it depends on. Repeated variables add up.
    #[inline]
    pub fn push(&mut self, kind: RowKind, value: f64, jacobian: impl IntoIterator<Item = (usize, f64)>) {
        let (weight, value) = self.note(kind, value);
        match &mut self.linear {
            Some((linearisation, _)) if kind == RowKind::Inequality => {
                linearisation.add_inequality(weight, value, jacobian.into_iter())
            }
            Some((linearisation, _)) => linearisation.add_row(weight, value, jacobian.into_iter()),
            None => {}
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
        let noted = values.map(|value| self.note(kind, value));
        if let Some((linearisation, _)) = &mut self.linear {
            linearisation.add_block(noted[0].0, noted.map(|(_, value)| value), jacobian);
        }
    }

    /// Adds costs `r` that are known only as `|r|²`, with `Jᵀr` by variable and `JᵀJ` once for each pair.
    #[inline]
    pub fn push_normal_equations(
        &mut self,
        squared: f64,
        gradient: impl Iterator<Item = (usize, f64)>,
        curvatures: impl Iterator<Item = (usize, usize, f64)>,
    ) {
        self.values.squared_costs += squared;
        if let Some((linearisation, _)) = &mut self.linear {
            linearisation.add_quadratic(gradient, curvatures);
        }
    }

    /// Ends a group of constraints. A warm start finds each one's multiplier again by its group.
    pub fn end_group(&mut self) {
        self.values.groups.push(self.values.constraints.len() as u32);
    }
}
