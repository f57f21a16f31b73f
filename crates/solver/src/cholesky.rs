//! The Cholesky factorisation of a band's leading strips, which leaves their Schur complement in the rest.

use fearless_simd::Simd;

use crate::band::{Band, Strip};
use crate::kernel::{Lane, TILE, Tile, VectorUnit, lane_sum, vectorised};

/// The lower factor `L`. Its diagonal is stored as reciprocals, so that substitution needs no division.
#[derive(Debug, Default)]
pub(crate) struct Factor {
    strips: Vec<Strip>,
    /// How many strips are eliminated.
    own: usize,
    /// The damping of the last factorisation, or NaN if that failed.
    damping: f64,
    /// In back substitution: for each column, its products with the solution so far, not yet summed across the lane.
    sums: Vec<Tile>,
}

impl Factor {
    pub fn new(strips: usize, own: usize) -> Self {
        Self { strips: vec![Strip::default(); strips], own, damping: f64::NAN, sums: vec![Tile::default(); own] }
    }

    /// Factors `matrix + damping · I`, and returns whether it is positive definite. `x` is substituted forward while each strip
    /// is in the cache. Strips before the first that has changed are kept from the last factorisation.
    pub fn eliminate(&mut self, matrix: &mut Band, damping: f64, x: &mut [Lane]) -> bool {
        let kept = if damping == self.damping { matrix.changed_from.min(self.own) } else { 0 };
        let is_definite = eliminate(self, matrix, kept, damping, x);
        (matrix.changed_from, self.damping) = (usize::MAX, if is_definite { damping } else { f64::NAN });
        is_definite
    }

    /// Adds the Schur complement to `sum`.
    pub fn add_schur_complement(&self, sum: &mut Band) {
        for (index, strip) in self.strips[self.own..].iter().enumerate() {
            for (column, tile) in strip.tiles[self.own - strip.first..].iter().enumerate() {
                let entries = sum.tile(index, column).iter_mut().flat_map(|lane| &mut lane.0);
                entries.zip(tile.iter().flat_map(|lane| &lane.0)).for_each(|(sum, value)| *sum += value);
            }
        }
    }

    /// Back substitution. `x` must already hold the solution in the strips that were not eliminated.
    pub fn substitute_back(&mut self, x: &mut [Lane]) {
        substitute_back(self, x);
    }
}

impl<S: Simd> VectorUnit<S> {
    /// `tile − Σ a bᵀ` over the last tiles of `a` and `b`, which end in the same column.
    #[inline(always)]
    fn reduced(&self, tile: &Tile, a: &[Tile], b: &[Tile]) -> Tile {
        let shared = a.len().min(b.len());
        let (a, b) = (a[a.len() - shared..].as_flattened(), b[b.len() - shared..].as_flattened());
        self.add_outer(*tile, -1.0, a.iter().zip(b))
    }

    /// `tile` times the inverse of the transposed `diagonal`.
    #[inline(always)]
    fn divided(&self, mut tile: Tile, diagonal: &Tile) -> Tile {
        for lane in 0..TILE {
            tile[lane] = self.add_scaled(Lane([-0.0; TILE]), diagonal[lane][lane], &tile[lane]);
            for later in 0..TILE {
                if later > lane {
                    tile[later] = self.add_scaled(tile[later], -diagonal[lane][later], &tile[lane]);
                }
            }
        }
        tile
    }

    /// The Cholesky factor of a diagonal tile, in place. Returns whether every pivot is positive.
    #[inline(always)]
    fn factor_diagonal(&self, tile: &mut Tile, damping: f64) -> bool {
        for lane in 0..TILE {
            let pivot = tile[lane][lane] + damping;
            if !(pivot > 0.0 && pivot.is_finite()) {
                return false;
            }
            let scale = pivot.sqrt().recip();
            let mut solved = Lane::default();
            for row in 0..TILE {
                solved[row] = if row > lane { tile[lane][row] * scale } else { 0.0 };
            }
            for later in lane + 1..TILE {
                tile[later] = self.add_scaled(tile[later], -solved[later], &solved);
            }
            tile[lane] = solved;
            tile[lane][lane] = scale;
        }
        true
    }

    /// Computes one `strip` of the factor from the matrix's `source` strip and the factor's strips `above` it.
    #[inline(always)]
    fn factor_strip(&self, strip: &mut Strip, source: &Strip, above: &[Strip], own: usize, damping: f64) -> bool {
        let (first, width) = (source.first, above.len().min(own) - source.first);
        strip.first = first;
        strip.tiles.clear();
        strip.tiles.reserve_exact(source.tiles.len());
        for (tile, other) in source.tiles[..width].iter().zip(&above[first..]) {
            let (left, diagonal) = other.tiles.split_at(other.tiles.len() - 1);
            strip.tiles.push(self.divided(self.reduced(tile, &strip.tiles, left), &diagonal[0]));
        }
        for (column, tile) in (first..).zip(&source.tiles).skip(width) {
            let left = &strip.tiles[..width];
            let other = above.get(column).map_or(left, |other| &other.tiles[..own - other.first]);
            strip.tiles.push(self.reduced(tile, left, other));
        }
        above.len() >= own || self.factor_diagonal(&mut strip.tiles[width], damping)
    }

    #[inline(always)]
    fn substitute_forward(&self, strip: &Strip, index: usize, own: usize, x: &mut [Lane]) {
        let (known, mut sums) = (&x[strip.first..index.min(own)], Tile::default());
        for (tile, values) in strip.tiles.iter().zip(known) {
            for lane in 0..TILE {
                sums[lane] = self.add_scaled(sums[lane], values[lane], &tile[lane]);
            }
        }
        let (diagonal, mut rest) = (&strip.tiles[known.len()], x[index]);
        for sum in &sums {
            rest = self.add_scaled(rest, -1.0, sum);
        }
        x[index] = rest;
        if index >= own {
            return;
        }
        for lane in 0..TILE {
            x[index][lane] = rest[lane] * diagonal[lane][lane];
            rest = self.add_scaled(rest, -x[index][lane], &diagonal[lane]);
        }
    }
}

vectorised! {
    fn eliminate(factor: &mut Factor, matrix: &Band, kept: usize, damping: f64, x: &mut [Lane]) -> bool {
        |unit| {
            for (index, source) in matrix.strips.iter().enumerate() {
                let (above, rest) = factor.strips.split_at_mut(index);
                if index >= kept && !unit.factor_strip(&mut rest[0], source, above, factor.own, damping) {
                    return false;
                }
                unit.substitute_forward(&rest[0], index, factor.own, x);
            }
            true
        }
    }
}

vectorised! {
    fn substitute_back(factor: &mut Factor, x: &mut [Lane]) {
        |unit| for (index, strip) in factor.strips.iter().enumerate().rev() {
            if index < factor.own {
                let (diagonal, sums) = (&strip.tiles[index - strip.first], std::mem::take(&mut factor.sums[index]));
                let mut solved = Lane::default();
                for lane in (0..TILE).rev() {
                    let mut rest = x[index][lane] - lane_sum(&sums[lane]);
                    for later in (lane + 1..TILE).rev() {
                        rest -= diagonal[lane][later] * solved[later];
                    }
                    solved[lane] = rest * diagonal[lane][lane];
                }
                x[index] = solved;
            }
            let (solved, columns) = (x[index], strip.first..index.min(factor.own));
            for (sums, tile) in factor.sums[columns].iter_mut().zip(&strip.tiles).rev() {
                for lane in (0..TILE).rev() {
                    sums[lane] = unit.add_product(sums[lane], &tile[lane], &solved);
                }
            }
        }
    }
}
