//! The values of one half's rows at one point.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    /// A residual whose square is minimised.
    Cost,
    /// A value that must be zero.
    Equality,
    /// A value that must not be negative.
    Inequality,
}

#[derive(Debug, Default)]
pub struct RowValues {
    /// `|r|²`
    pub squared_costs: f64,
    pub(crate) constraints: Vec<(RowKind, f64)>,
    /// The index in `constraints` at which each group ends.
    pub(crate) groups: Vec<u32>,
}

impl RowValues {
    /// The infinity norm of the constraints' violation.
    pub fn max_violation(&self) -> f64 {
        let violation = |&(kind, value): &(RowKind, f64)| if kind == RowKind::Equality { value.abs() } else { -value };
        self.constraints.iter().map(violation).fold(0.0, f64::max)
    }

    pub(crate) fn are_finite(&self) -> bool {
        self.squared_costs.is_finite() && self.constraints.iter().all(|(_, value)| value.is_finite())
    }
}
