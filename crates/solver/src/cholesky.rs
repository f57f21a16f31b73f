//! The Cholesky factorisation of a band's leading strips, which leaves their Schur complement in the rest.

use std::array::from_fn;

use fearless_simd::Simd;

use crate::band::{Band, Strip};
use crate::kernel::{Lane, TILE, Tile, VectorUnit, lane_sum, prefetch, vectorised};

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
    /// `tile − Σ a bᵀ` for each of `tiles` and its own `a`, over the last tiles of `a` and `b`, which end in the same column.
    #[inline(always)]
    fn reduced<const N: usize>(&self, tiles: [Tile; N], a: [&[Tile]; N], b: &[Tile]) -> [Tile; N] {
        let depth = TILE * a[0].len().min(b.len());
        let (a, b) = (a.map(|a| last_lanes(a, depth)), last_lanes(b, depth));
        self.add_outer(tiles, -1.0, (0..depth).map(|k| (from_fn(|i| &a[i][k]), &b[k])))
    }

    /// `tile` times the inverse of the transposed `diagonal`.
    #[inline(always)]
    fn divided(&self, mut tile: Tile, diagonal: &Tile) -> Tile {
        for lane in 0..TILE {
            tile[lane] = self.scaled(diagonal[lane][lane], &tile[lane]);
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
    fn factor_diagonal(&self, stored: &mut Tile, damping: f64) -> bool {
        let mut tile = *stored;
        let mut is_definite = true;
        for lane in 0..TILE {
            let column = tile[lane];
            let pivot = column[lane] + damping;
            is_definite &= (pivot > 0.0) & (pivot < f64::INFINITY);
            // The next pivot waits for this division, and not for the root.
            let inverse = pivot.recip();
            let multipliers = self.scaled(inverse, &column);
            for (later, other) in tile.iter_mut().enumerate() {
                if later > lane {
                    *other = self.add_scaled(*other, -column[later], &multipliers);
                }
            }
            stored[lane] = self.scaled(inverse.sqrt(), &self.below_unit_diagonal(lane, &column));
        }
        is_definite
    }

    /// Extends the first `N` of the factor's `strips`, which have tiles in the same columns so far, under all the eliminated
    /// strips `above`. Each tile of those is loaded once for all `N`. `sources` are the matrix's strips, from the same one on.
    #[inline(always)]
    fn extend<const N: usize>(&self, strips: &mut [Strip], sources: &[Strip], above: &[Strip]) {
        let ((strips, next_strips), (sources, next_sources)) = (strips.split_at_mut(N), sources.split_at(N));
        for (column, other) in above[sources[0].first..].iter().enumerate().skip(strips[0].tiles.len()) {
            for (strip, source) in next_strips.iter().zip(next_sources).take(N) {
                prefetch(&strip.tiles, column);
                prefetch(&source.tiles, column);
            }
            let (left, diagonal) = other.tiles.split_at(other.tiles.len() - 1);
            let tiles =
                self.reduced::<N>(from_fn(|i| sources[i].tiles[column]), from_fn(|i| &strips[i].tiles[..]), left);
            for i in 0..N {
                strips[i].tiles.push(self.divided(tiles[i], &diagonal[0]));
            }
        }
    }

    /// Completes the first of the factor's `strips`, and starts those after it that begin in the same column.
    #[inline(always)]
    fn factor_strip(&self, strips: &mut [Strip], sources: &[Strip], above: &[Strip], own: usize, damping: f64) -> bool {
        let (first, eliminated) = (sources[0].first, &above[..above.len().min(own)]);
        let is_alike = |next: &Strip| next.first == first && next.tiles.len() == strips[0].tiles.len();
        if Self::TILES_IN_REGISTERS >= 2 && strips.get(1).is_some_and(is_alike) {
            self.extend::<2>(strips, sources, eliminated);
        } else {
            self.extend::<1>(strips, sources, eliminated);
        }
        let (strip, width) = (&mut strips[0], eliminated.len() - first);
        for (column, tile) in (first..).zip(&sources[0].tiles).skip(width) {
            let left = &strip.tiles[..width];
            let other = above.get(column).map_or(left, |other| &other.tiles[..own - other.first]);
            let [reduced] = self.reduced([*tile], [left], other);
            strip.tiles.push(reduced);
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
            for (strip, source) in factor.strips.iter_mut().zip(&matrix.strips).skip(kept) {
                strip.first = source.first;
                strip.tiles.clear();
                strip.tiles.reserve_exact(source.tiles.len());
            }
            for index in 0..matrix.strips.len() {
                let (above, rest) = factor.strips.split_at_mut(index);
                if index >= kept && !unit.factor_strip(rest, &matrix.strips[index..], above, factor.own, damping) {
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

#[inline(always)]
fn last_lanes(tiles: &[Tile], count: usize) -> &[Lane] {
    &tiles.as_flattened()[TILE * tiles.len() - count..][..count]
}
