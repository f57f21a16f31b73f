//! A program's residuals at one point, with their sparse derivatives.

use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Its square is minimised.
    Cost,
    /// It must be zero.
    Equality,
    /// It must not be negative.
    Inequality,
}

impl Kind {
    /// How far `value` is from what a constraint of this kind allows.
    pub fn violation(self, value: f64) -> f64 {
        match self {
            Self::Cost => 0.0,
            Self::Equality => value.abs(),
            Self::Inequality => (-value).max(0.0),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Rows {
    pub kinds: Vec<Kind>,
    pub values: Vec<f64>,
    starts: Vec<usize>,
    columns: Vec<u32>,
    slopes: Vec<f64>,
    wants_slopes: bool,
}

impl Rows {
    pub fn new(wants_slopes: bool) -> Self {
        Self { wants_slopes, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.kinds.clear();
        self.values.clear();
        self.starts.clear();
        self.columns.clear();
        self.slopes.clear();
    }

    /// Whether derivatives are kept. A term need not work them out otherwise.
    pub fn wants_slopes(&self) -> bool {
        self.wants_slopes
    }

    /// Adds a row with its derivative by each variable that it depends on. Repeated variables add up.
    pub fn push(&mut self, kind: Kind, value: f64, slopes: impl IntoIterator<Item = (usize, f64)>) {
        self.kinds.push(kind);
        self.values.push(value);
        self.starts.push(self.columns.len());
        if self.wants_slopes {
            slopes.into_iter().for_each(|(column, slope)| {
                self.columns.push(column as u32);
                self.slopes.push(slope);
            });
        }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    fn span(&self, row: usize) -> Range<usize> {
        self.starts[row]..self.starts.get(row + 1).copied().unwrap_or(self.columns.len())
    }

    pub fn columns(&self, row: usize) -> &[u32] {
        &self.columns[self.span(row)]
    }

    pub fn entries(&self, row: usize) -> impl Iterator<Item = (usize, f64)> + Clone + '_ {
        self.columns(row).iter().zip(&self.slopes[self.span(row)]).map(|(&column, &slope)| (column as usize, slope))
    }

    /// The row's change along `step`, to first order.
    pub fn along(&self, row: usize, step: &[f64]) -> f64 {
        self.entries(row).map(|(column, slope)| slope * step[column]).sum()
    }

    /// Adds `factor` times the row's derivative to `sum`.
    pub fn accumulate(&self, row: usize, factor: f64, sum: &mut [f64]) {
        self.entries(row).for_each(|(column, slope)| sum[column] += factor * slope);
    }

    pub fn worst_violation(&self) -> f64 {
        self.kinds.iter().zip(&self.values).map(|(kind, &value)| kind.violation(value)).fold(0.0, f64::max)
    }
}
