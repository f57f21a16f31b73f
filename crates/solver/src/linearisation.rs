//! One half of a program, linearised. Its vectors hold the half's own variables in their order, and then the shared ones.

use super::band::{Band, OuterProducts};
use super::kernel::{Lane, TILE};

/// Rows with no more entries are cheaper to add entry by entry than tile by tile.
const SHORT_ROW: usize = 4;

/// An inequality that depends on the variables. Its numbers are weighted.
#[derive(Debug, Clone)]
pub(super) struct Inequality {
    /// Shifted.
    pub value: f64,
    /// Its part of [`Linearisation::entries`].
    pub entries: std::ops::Range<usize>,
    /// Whether its square is in the matrix.
    is_active: bool,
}

#[derive(Debug, Default)]
pub(super) struct Linearisation {
    /// The place of each of the program's variables, if the half has it.
    places: Vec<u32>,
    /// The strips that its own variables take.
    pub own: usize,
    /// The Gauss–Newton matrix of the costs, the equalities and the limits that are held.
    pub matrix: Band,
    /// Of the costs and the equalities.
    pub gradient: Vec<Lane>,
    pub inequalities: Vec<Inequality>,
    pub entries: Vec<(usize, f64)>,
    products: OuterProducts,
}

#[inline(always)]
pub(super) fn entry(vector: &mut [Lane], place: usize) -> &mut f64 {
    &mut vector[place / TILE][place % TILE]
}

impl Linearisation {
    pub fn new(size: usize, own: &[usize], shared: &[usize]) -> Self {
        let (mut places, own_strips) = (vec![u32::MAX; size], own.len().div_ceil(TILE));
        for (&variable, place) in own.iter().zip(0..).chain(shared.iter().zip(own_strips * TILE..)) {
            places[variable] = place as u32;
        }
        let strips = own_strips + shared.len().div_ceil(TILE);
        let (matrix, products, gradient) =
            (Band::new(strips), OuterProducts::new(strips), vec![Lane::default(); strips]);
        Self { places, own: own_strips, matrix, gradient, products, ..Self::default() }
    }

    /// Each variable that the half has, with its place.
    pub fn variables(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.places
            .iter()
            .enumerate()
            .filter(|(_, place)| **place != u32::MAX)
            .map(|(variable, &place)| (variable, place as usize))
    }

    /// Replaces it by what `fill` adds.
    pub fn rebuild(&mut self, fill: impl FnOnce(&mut Self)) {
        self.matrix.clear();
        self.gradient.fill(Lane::default());
        self.inequalities.clear();
        self.entries.clear();
        fill(self);
        self.products.flush(&mut self.matrix, 1.0);
        self.matrix.open_all(self.own);
    }

    /// Appends to `entries`, and gives where.
    #[inline(always)]
    fn store(&mut self, weight: f64, jacobian: impl Iterator<Item = (usize, f64)>) -> std::ops::Range<usize> {
        let start = self.entries.len();
        jacobian.for_each(|(variable, derivative)| {
            self.entries.push((self.places[variable] as usize, weight * derivative))
        });
        start..self.entries.len()
    }

    #[inline]
    pub fn add_inequality(&mut self, weight: f64, value: f64, jacobian: impl Iterator<Item = (usize, f64)>) {
        let entries = self.store(weight, jacobian);
        if !entries.is_empty() {
            self.inequalities.push(Inequality { value: weight * value, entries, is_active: false });
        }
    }

    #[inline]
    pub fn add_row(&mut self, weight: f64, value: f64, jacobian: impl Iterator<Item = (usize, f64)>) {
        let entries = self.store(weight, jacobian);
        self.absorb(entries.start, weight * value);
    }

    /// Takes the last of `entries`, from `start`, into the gradient and the matrix.
    fn absorb(&mut self, start: usize, value: f64) {
        self.entries[start..]
            .iter()
            .for_each(|&(place, derivative)| *entry(&mut self.gradient, place) += value * derivative);
        self.square(start..self.entries.len(), 1.0);
        self.entries.truncate(start);
    }

    #[inline(always)]
    fn square(&mut self, entries: std::ops::Range<usize>, sign: f64) {
        let entries = &self.entries[entries];
        if entries.len() > SHORT_ROW {
            return self.products.push(
                &mut self.matrix,
                sign,
                entries.iter().map(|&(place, derivative)| (place, [derivative])),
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
            let (place, jacobian) = (self.places[variable] as usize, jacobian.map(|derivative| weight * derivative));
            *entry(&mut self.gradient, place) += weight * jacobian.iter().zip(&values).map(|(a, b)| a * b).sum::<f64>();
            (place, jacobian)
        });
        self.products.push(&mut self.matrix, 1.0, entries);
    }

    #[inline]
    pub fn add_quadratic(
        &mut self,
        gradient: impl Iterator<Item = (usize, f64)>,
        curvatures: impl Iterator<Item = (usize, usize, f64)>,
    ) {
        gradient.for_each(|(variable, derivative)| {
            *entry(&mut self.gradient, self.places[variable] as usize) += derivative
        });
        curvatures.for_each(|(i, j, value)| self.matrix.add(self.places[i] as usize, self.places[j] as usize, value));
    }

    /// Makes the matrix hold the limits that are under 0 in `values`, and no others.
    pub fn set_active(&mut self, values: &[f64]) {
        for (wanted, sign) in [(true, 1.0), (false, -1.0)] {
            for (index, value) in values.iter().enumerate() {
                if (*value < 0.0) == wanted
                    && std::mem::replace(&mut self.inequalities[index].is_active, wanted) != wanted
                {
                    self.square(self.inequalities[index].entries.clone(), sign);
                }
            }
            self.products.flush(&mut self.matrix, sign);
        }
    }

    /// How fast a limit changes along `direction`.
    #[inline]
    pub fn rate(&self, inequality: &Inequality, direction: &[Lane]) -> f64 {
        self.entries[inequality.entries.clone()]
            .iter()
            .map(|(place, derivative)| derivative * direction[place / TILE][place % TILE])
            .sum()
    }

    /// Adds `factor` times a limit's derivative to `sum`.
    pub fn accumulate(&self, inequality: &Inequality, factor: f64, sum: &mut [Lane]) {
        self.entries[inequality.entries.clone()]
            .iter()
            .for_each(|&(place, derivative)| *entry(sum, place) += factor * derivative);
    }
}
