//! One half of a program, linearised: its normal equations, and the Jacobian of its inequalities.
//!
//! Columns are the half's own variables in elimination order, padded to whole tiles, and then the shared variables.

use crate::band::{Band, OuterProducts};
use crate::kernel::{Lane, TILE};
use crate::program::Renumbering;

/// A row with at most this many entries is cheaper to add entry by entry than tile by tile.
const SHORT_ROW: usize = 4;

/// A linearised inequality. Its value and Jacobian are multiplied by the penalty weight.
#[derive(Debug, Clone)]
pub(crate) struct Inequality {
    /// `w (g + s)`
    pub value: f64,
    /// Its index among the half's constraints, which is the same in every linearisation.
    pub constraint: usize,
    /// Its Jacobian row, as a range of [`Linearisation::entries`].
    pub entries: std::ops::Range<usize>,
    /// Whether its Jacobian row's outer product is in the matrix.
    pub is_active: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Linearisation {
    /// Each variable's column, or `u32::MAX` if this half does not use it.
    columns: Vec<u32>,
    numbering: Renumbering,
    /// The number of strips that the half's own variables fill.
    pub own: usize,
    /// `JᵀJ` of the costs, the equalities and the active inequalities.
    pub matrix: Band,
    /// `Jᵀr` of the costs and the equalities.
    pub gradient: Vec<Lane>,
    pub inequalities: Vec<Inequality>,
    /// The inequalities' Jacobian rows, end to end, as pairs of a column and a derivative.
    pub entries: Vec<(usize, f64)>,
    products: OuterProducts,
}

/// A linearisation's `JᵀJ` and `Jᵀr`, for a run of consecutive variables.
pub struct NormalEquations<'a> {
    columns: &'a [u32],
    matrix: &'a mut Band,
    gradient: &'a mut [Lane],
}

impl NormalEquations<'_> {
    /// Adds to one variable's entry of `Jᵀr`, and to its row in one triangle of `JᵀJ`.
    #[inline(always)]
    pub fn add(&mut self, variable: usize, derivative: f64, curvatures: impl Iterator<Item = (usize, f64)>) {
        let row = self.columns[variable] as usize;
        *entry(self.gradient, row) += derivative;
        curvatures.for_each(|(other, value)| self.matrix.add(row, self.columns[other] as usize, value));
    }
}

#[inline(always)]
pub(crate) fn entry(vector: &mut [Lane], column: usize) -> &mut f64 {
    &mut vector[column / TILE][column % TILE]
}

impl Linearisation {
    pub fn new(size: usize, own: &[usize], shared: &[usize], numbering: Renumbering) -> Self {
        let mut columns = vec![u32::MAX; size];
        let own_strips = own.len().div_ceil(TILE);
        for (&variable, column) in own.iter().zip(0..).chain(shared.iter().zip(own_strips * TILE..)) {
            columns[variable] = column as u32;
        }
        let strips = own_strips + shared.len().div_ceil(TILE);
        Self {
            columns,
            numbering,
            own: own_strips,
            matrix: Band::new(strips),
            gradient: vec![Lane::default(); strips],
            products: OuterProducts::new(strips),
            ..Self::default()
        }
    }

    /// Each variable that the half has, with its column.
    pub fn variables(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.columns
            .iter()
            .enumerate()
            .filter(|(_, column)| **column != u32::MAX)
            .map(|(variable, &column)| (variable, column as usize))
    }

    /// Clears the linearisation, and builds it again from the rows that `fill` adds.
    pub fn rebuild(&mut self, fill: impl FnOnce(&mut Self)) {
        self.matrix.clear();
        self.gradient.fill(Lane::default());
        self.inequalities.clear();
        self.entries.clear();
        fill(self);
        self.products.flush(&mut self.matrix, 1.0);
        self.matrix.open_all(self.own);
    }

    /// Appends a weighted Jacobian row to `entries`, and returns its range there.
    #[inline(always)]
    fn store(&mut self, weight: f64, jacobian: impl Iterator<Item = (usize, f64)>) -> std::ops::Range<usize> {
        let start = self.entries.len();
        jacobian.for_each(|(variable, derivative)| {
            self.entries.push((self.columns[self.numbering.place(variable)] as usize, weight * derivative))
        });
        start..self.entries.len()
    }

    #[inline]
    pub fn add_inequality(
        &mut self,
        constraint: usize,
        weight: f64,
        value: f64,
        jacobian: impl Iterator<Item = (usize, f64)>,
    ) {
        let entries = self.store(weight, jacobian);
        if !entries.is_empty() {
            self.inequalities.push(Inequality { value: weight * value, constraint, entries, is_active: false });
        }
    }

    #[inline]
    pub fn add_row(&mut self, weight: f64, value: f64, jacobian: impl Iterator<Item = (usize, f64)>) {
        let entries = self.store(weight, jacobian);
        self.add_stored_row(entries.start, weight * value);
    }

    #[inline(always)]
    pub fn add_short_row<const N: usize>(&mut self, value: f64, jacobian: [(usize, f64); N]) {
        let entries =
            jacobian.map(|(variable, derivative)| (self.columns[self.numbering.place(variable)] as usize, derivative));
        for (rank, &(i, a)) in entries.iter().enumerate() {
            *entry(&mut self.gradient, i) += value * a;
            entries[..=rank].iter().for_each(|&(j, b)| self.matrix.add(i, j, a * b));
        }
    }

    /// Moves the row in `entries[start..]` into the gradient and the matrix.
    fn add_stored_row(&mut self, start: usize, value: f64) {
        self.entries[start..]
            .iter()
            .for_each(|&(column, derivative)| *entry(&mut self.gradient, column) += value * derivative);
        self.add_outer_product(start..self.entries.len(), 1.0);
        self.entries.truncate(start);
    }

    #[inline(always)]
    fn add_outer_product(&mut self, entries: std::ops::Range<usize>, sign: f64) {
        let entries = &self.entries[entries];
        if entries.len() > SHORT_ROW {
            return self.products.push(
                &mut self.matrix,
                sign,
                entries.iter().map(|&(column, derivative)| (column, [derivative])),
            );
        }
        for (rank, &(i, a)) in entries.iter().enumerate() {
            self.matrix.add(i, i, sign * a * a);
            for &(j, b) in &entries[..rank] {
                self.matrix.add(i, j, if i == j { 2.0 } else { 1.0 } * sign * a * b);
            }
        }
    }

    #[inline]
    pub fn add_block<const N: usize>(
        &mut self,
        weight: f64,
        values: [f64; N],
        jacobian: impl Iterator<Item = (usize, [f64; N])>,
    ) {
        let entries = jacobian.map(|(variable, jacobian)| {
            let column = self.columns[self.numbering.place(variable)] as usize;
            let jacobian = jacobian.map(|derivative| weight * derivative);
            *entry(&mut self.gradient, column) +=
                weight * jacobian.iter().zip(&values).map(|(a, b)| a * b).sum::<f64>();
            (column, jacobian)
        });
        self.products.push(&mut self.matrix, 1.0, entries);
    }

    #[inline]
    pub fn normal_equations(&mut self, first: usize) -> NormalEquations<'_> {
        let columns = &self.columns[self.numbering.place(first)..];
        NormalEquations { columns, matrix: &mut self.matrix, gradient: &mut self.gradient }
    }

    /// Makes the active set the inequalities that are `chosen`, by updating the matrix for those that change.
    pub fn set_active(&mut self, chosen: &[bool]) {
        for (wanted, sign) in [(true, 1.0), (false, -1.0)] {
            for (index, &is_chosen) in chosen.iter().enumerate() {
                if is_chosen == wanted && std::mem::replace(&mut self.inequalities[index].is_active, wanted) != wanted {
                    self.add_outer_product(self.inequalities[index].entries.clone(), sign);
                }
            }
            self.products.flush(&mut self.matrix, sign);
        }
    }

    /// An inequality's derivative along `direction`.
    #[inline]
    pub fn rate(&self, inequality: &Inequality, direction: &[Lane]) -> f64 {
        self.entries[inequality.entries.clone()]
            .iter()
            .map(|(column, derivative)| derivative * direction[column / TILE][column % TILE])
            .sum()
    }

    /// Adds `factor` times an inequality's Jacobian row to `sum`.
    pub fn accumulate(&self, inequality: &Inequality, factor: f64, sum: &mut [Lane]) {
        self.entries[inequality.entries.clone()]
            .iter()
            .for_each(|&(column, derivative)| *entry(sum, column) += factor * derivative);
    }
}
