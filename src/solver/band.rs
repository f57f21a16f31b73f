//! A symmetric block-banded matrix and its Cholesky factorisation.
//!
//! The matrix is cut into square tiles, and each row of tiles keeps those from its first non-zero to the diagonal.
//! The band may so vary in width, and a few long rows cost only their own length. Forming `JᵀJ` and factoring it
//! both come down to one kernel, a sum of outer products, compiled for the processor's vector unit.

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use super::Rows;

const TILE: usize = 8;
/// A column of a tile.
type Lane = [f64; TILE];
type Tile = [Lane; TILE];

/// Rows with fewer entries are cheaper to add entry by entry than tile by tile.
const DENSE_ROW: usize = 6;
const LARGEST_BATCH: usize = 12;

#[derive(Debug, Default)]
pub(super) struct Band {
    /// For each row of tiles, its first tile.
    first: Vec<usize>,
    /// Where each row of tiles starts in `lanes`.
    starts: Vec<usize>,
    lanes: Vec<Lane>,
}

impl Band {
    /// The length of the vectors that a matrix of `size` rows works with.
    pub fn padded(size: usize) -> usize {
        size.next_multiple_of(TILE)
    }

    /// Makes this the zero matrix of `size` rows, with room for the product of each of `rows` with itself.
    pub fn reset(&mut self, size: usize, rows: &Rows) {
        self.first.clear();
        self.first.extend(0..size.div_ceil(TILE));
        let mut last: &[u32] = &[];
        for columns in (0..rows.len()).map(|row| rows.columns(row)).filter(|columns| columns.len() > 1) {
            if std::mem::replace(&mut last, columns) == columns {
                continue;
            }
            let lowest = columns.iter().min().map_or(0, |&column| column as usize / TILE);
            for &column in columns {
                let first = &mut self.first[column as usize / TILE];
                *first = lowest.min(*first);
            }
        }
        self.starts.clear();
        let mut total = 0;
        for (tile_row, first) in self.first.iter().enumerate() {
            self.starts.push(total);
            total += (tile_row + 1 - first) * TILE;
        }
        self.starts.push(total);
        self.lanes.clear();
        self.lanes.resize(total, [0.0; TILE]);
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.first.clone_from(&other.first);
        self.starts.clone_from(&other.starts);
        self.lanes.clone_from(&other.lanes);
    }

    fn lane(&self, tile_row: usize, column: usize) -> usize {
        self.starts[tile_row] + column - self.first[tile_row] * TILE
    }

    fn add(&mut self, row: usize, column: usize, value: f64) {
        let lane = self.lane(row / TILE, column);
        self.lanes[lane][row % TILE] += value;
    }

    pub fn add_to_diagonal(&mut self, value: f64) {
        (0..self.first.len() * TILE).for_each(|row| self.add(row, row, value));
    }

    /// Adds `(w·a)ᵀ(w·a)` for the derivative `a` of each chosen row and its weight `w`.
    pub fn add_squares(&mut self, rows: &Rows, chosen: impl Iterator<Item = (usize, f64)>) {
        let mut batch = Batch::default();
        for (row, weight) in chosen {
            let columns = rows.columns(row);
            if columns.len() < DENSE_ROW {
                for (i, a) in rows.entries(row) {
                    for (j, b) in rows.entries(row).filter(|&(j, _)| j <= i) {
                        self.add(i, j, weight * weight * a * b);
                    }
                }
                continue;
            }
            if batch.depth == LARGEST_BATCH || batch.columns != columns {
                add_batch(self, &batch);
                batch.restart(columns);
            }
            batch.push(rows.entries(row).map(|(_, slope)| weight * slope));
        }
        add_batch(self, &batch);
    }

    /// Replaces the matrix by its Cholesky factor, and says whether it was positive definite.
    pub fn factor(&mut self) -> bool {
        factor(self)
    }

    /// Solves with the factored matrix, in place. `x` has the [padded](Self::padded) length.
    pub fn solve(&self, x: &mut [f64]) {
        substitute(self, x);
    }

    /// The entries on and above the diagonal as a row, a column and a value, column by column.
    #[cfg(feature = "osqp")]
    pub fn upper_entries(&self) -> impl Iterator<Item = (usize, usize, f64)> + '_ {
        (0..self.first.len() * TILE).flat_map(move |i| {
            (self.first[i / TILE] * TILE..=i).map(move |j| (j, i, self.lanes[self.lane(i / TILE, j)][i % TILE]))
        })
    }
}

/// Consecutive rows with the same columns, spread out over the tiles that they touch.
#[derive(Default)]
struct Batch<'a> {
    columns: &'a [u32],
    /// For each of `columns`, which of `tiles` holds it.
    slots: Vec<usize>,
    tiles: Vec<(usize, [Lane; LARGEST_BATCH])>,
    depth: usize,
}

impl<'a> Batch<'a> {
    fn restart(&mut self, columns: &'a [u32]) {
        (self.columns, self.depth) = (columns, 0);
        self.slots.clear();
        self.tiles.clear();
        for tile in columns.iter().map(|&column| column as usize / TILE) {
            self.slots.push(self.tiles.iter().rposition(|(known, _)| *known == tile).unwrap_or_else(|| {
                self.tiles.push((tile, [[0.0; TILE]; LARGEST_BATCH]));
                self.tiles.len() - 1
            }));
        }
    }

    fn push(&mut self, values: impl Iterator<Item = f64>) {
        for ((&column, &slot), value) in self.columns.iter().zip(&self.slots).zip(values) {
            self.tiles[slot].1[self.depth][column as usize % TILE] += value;
        }
        self.depth += 1;
    }
}

/// `sum + factor · lane`. Without the processor's own instruction, a fused product would be a slow library call.
#[inline(always)]
fn add_scaled<const FUSED: bool>(sum: Lane, factor: f64, lane: &Lane) -> Lane {
    std::array::from_fn(|i| if FUSED { factor.mul_add(lane[i], sum[i]) } else { factor * lane[i] + sum[i] })
}

/// `tile += sign · Σ a bᵀ`, half a tile at a time so that the sums stay in registers.
#[inline(always)]
fn add_products<const FUSED: bool>(tile: &mut [Lane], sign: f64, a: &[Lane], b: &[Lane]) {
    for half in [0, TILE / 2] {
        let mut sums = [[0.0; TILE]; TILE / 2];
        for (a, b) in a.iter().zip(b) {
            for (j, sum) in sums.iter_mut().enumerate() {
                *sum = add_scaled::<FUSED>(*sum, b[half + j], a);
            }
        }
        for (lane, sum) in tile[half..half + TILE / 2].iter_mut().zip(&sums) {
            *lane = add_scaled::<FUSED>(*lane, sign, sum);
        }
    }
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn add_batch(band: &mut Band, batch: &Batch) {
    const FUSED: bool = target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
    for (i, a) in &batch.tiles {
        for (j, b) in batch.tiles.iter().filter(|(j, _)| j <= i) {
            let start = band.lane(*i, j * TILE);
            add_products::<FUSED>(&mut band.lanes[start..start + TILE], 1.0, &a[..batch.depth], &b[..batch.depth]);
        }
    }
}

/// The factor keeps the reciprocals of its diagonal, so that solving needs no division.
#[multiversion(targets("x86_64+avx2+fma"))]
fn factor(band: &mut Band) -> bool {
    const FUSED: bool = target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
    for (i, &first) in band.first.iter().enumerate() {
        let (above, row) = band.lanes[..band.starts[i + 1]].split_at_mut(band.starts[i]);
        for j in first..i {
            let (left, rest) = row.split_at_mut((j - first) * TILE);
            let other = &above[band.starts[j]..band.starts[j + 1]];
            let (other_left, diagonal) = other.split_at(other.len() - TILE);
            let shared = left.len().min(other_left.len());
            let mut tile: Tile = std::array::from_fn(|lane| rest[lane]);
            add_products::<FUSED>(
                &mut tile,
                -1.0,
                &left[left.len() - shared..],
                &other_left[other_left.len() - shared..],
            );
            for lane in 0..TILE {
                let solved = tile[lane].map(|value| value * diagonal[lane][lane]);
                for later in lane + 1..TILE {
                    tile[later] = add_scaled::<FUSED>(tile[later], -diagonal[lane][later], &solved);
                }
                rest[lane] = solved;
            }
        }
        let (left, diagonal) = row.split_at_mut((i - first) * TILE);
        add_products::<FUSED>(diagonal, -1.0, left, left);
        for lane in 0..TILE {
            let pivot = diagonal[lane][lane];
            if !(pivot > 0.0 && pivot.is_finite()) {
                return false;
            }
            let scale = pivot.sqrt().recip();
            let solved: Lane = std::array::from_fn(|row| if row > lane { diagonal[lane][row] * scale } else { 0.0 });
            for later in lane + 1..TILE {
                diagonal[later] = add_scaled::<FUSED>(diagonal[later], -solved[later], &solved);
            }
            diagonal[lane] = solved;
            diagonal[lane][lane] = scale;
        }
    }
    true
}

#[multiversion(targets("x86_64+avx2+fma"))]
fn substitute(band: &Band, x: &mut [f64]) {
    const FUSED: bool = target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
    let split = |i: usize| band.lanes[band.starts[i]..band.starts[i + 1]].split_at((i - band.first[i]) * TILE);
    for (i, &first) in band.first.iter().enumerate() {
        let ((left, diagonal), (known, own)) = (split(i), x[first * TILE..].split_at_mut((i - first) * TILE));
        let mut rest: Lane = std::array::from_fn(|row| own[row]);
        for (lane, value) in left.iter().zip(known) {
            rest = add_scaled::<FUSED>(rest, -*value, lane);
        }
        for (index, lane) in diagonal.iter().enumerate() {
            own[index] = rest[index] * lane[index];
            rest = add_scaled::<FUSED>(rest, -own[index], lane);
        }
    }
    for (i, &first) in band.first.iter().enumerate().rev() {
        let ((left, diagonal), (earlier, own)) = (split(i), x[first * TILE..].split_at_mut((i - first) * TILE));
        let mut solved = [0.0; TILE];
        let dot = |a: &Lane, b: &Lane| {
            let halves: [f64; TILE / 2] = std::array::from_fn(|k| a[k] * b[k] + a[k + TILE / 2] * b[k + TILE / 2]);
            (halves[0] + halves[2]) + (halves[1] + halves[3])
        };
        for (index, lane) in diagonal.iter().enumerate().rev() {
            solved[index] = (own[index] - dot(lane, &solved)) * lane[index];
        }
        own[..TILE].copy_from_slice(&solved);
        for (value, lane) in earlier.iter_mut().zip(left) {
            *value -= dot(lane, &solved);
        }
    }
}
