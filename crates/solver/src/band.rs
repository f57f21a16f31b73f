//! A symmetric banded matrix, and sums of squares added to it.
//!
//! The matrix is cut into square tiles, and each row of tiles keeps those from its first non-zero to the diagonal. The band
//! so varies in width, a few long rows cost only their own length, and a row grows when an entry falls outside it.

use super::kernel::{Lane, TILE, Tile, vectorised};

/// Rows of the Jacobian whose squares are added together.
const BATCH: usize = u32::BITS as usize;

#[derive(Debug, Clone, Default)]
pub(super) struct Strip {
    /// The column of the first of `tiles`.
    pub first: usize,
    pub tiles: Vec<Tile>,
}

#[derive(Debug, Default)]
pub(super) struct Band {
    pub strips: Vec<Strip>,
    /// For each strip, the first tile that can be added to. It is past them all in one that has yet to be cleared, which is
    /// left until the strip is about to be in the cache anyway.
    open_from: Vec<usize>,
    /// The first strip that has changed since the last factorisation.
    pub changed_from: usize,
}

impl Band {
    pub fn new(strips: usize) -> Self {
        let strips: Vec<Strip> = (1..=strips).map(|first| Strip { first, tiles: Vec::new() }).collect();
        Self { open_from: vec![usize::MAX; strips.len()], strips, changed_from: 0 }
    }

    /// Makes it 0, once it has been [opened](Self::open_all).
    pub fn clear(&mut self) {
        self.open_from.fill(usize::MAX);
        self.changed_from = 0;
    }

    /// Makes each strip reach at least to the diagonal, and to the column `dense_from`.
    pub fn open_all(&mut self, dense_from: usize) {
        for strip in 0..self.strips.len() {
            self.tile(strip, strip.min(dense_from));
        }
    }

    #[cold]
    fn open(&mut self, index: usize, column: usize) {
        let strip = &mut self.strips[index];
        if self.open_from[index] == usize::MAX {
            strip.tiles.fill(Tile::default());
        }
        if column < strip.first {
            strip.tiles.reserve_exact(strip.first - column);
            strip.tiles.splice(..0, std::iter::repeat_n(Tile::default(), strip.first - column));
            strip.first = column;
        }
        self.open_from[index] = strip.first;
    }

    #[inline(always)]
    pub fn tile(&mut self, strip: usize, column: usize) -> &mut Tile {
        if column < self.open_from[strip] {
            self.open(strip, column);
        }
        &mut self.strips[strip].tiles[column - self.open_from[strip]]
    }

    /// Adds to an entry and to its mirror image.
    #[inline(always)]
    pub fn add(&mut self, i: usize, j: usize, value: f64) {
        let (row, column) = (i.max(j), i.min(j));
        self.changed_from = self.changed_from.min(row / TILE);
        self.tile(row / TILE, column / TILE)[column % TILE][row % TILE] += value;
    }

    /// The entries on and above the diagonal as a row, a column and a value.
    #[cfg(feature = "osqp")]
    pub fn upper_entries(&self) -> impl Iterator<Item = (usize, usize, f64)> + '_ {
        (0..self.strips.len() * TILE).flat_map(move |i| {
            let Strip { first, tiles } = &self.strips[i / TILE];
            (first * TILE..=i).zip(tiles.as_flattened()).map(move |(j, lane)| (j, i, lane[i % TILE]))
        })
    }
}

/// Sparse rows, spread out over the tiles that they touch, until their squares are added to a band.
#[derive(Debug, Default)]
pub(super) struct OuterProducts {
    /// For each strip of the band, its place in `lanes` counted from 1, or 0.
    slot_of: Vec<u32>,
    /// Each strip that is touched, its place in `lanes`, and by which rows.
    touched: Vec<(usize, usize, u32)>,
    lanes: Vec<[Lane; BATCH]>,
    depth: usize,
}

impl OuterProducts {
    pub fn new(strips: usize) -> Self {
        Self { slot_of: vec![0; strips], ..Self::default() }
    }

    /// Takes `N` rows with the same columns. Repeated columns add up. All rows between two flushes have one `sign`.
    #[inline]
    pub fn push<const N: usize>(
        &mut self,
        band: &mut Band,
        sign: f64,
        entries: impl Iterator<Item = (usize, [f64; N])>,
    ) {
        if self.depth + N > BATCH {
            self.flush(band, sign);
        }
        let (depth, rows) = (self.depth, ((1 << N) - 1) << self.depth);
        entries.for_each(|(column, values)| {
            let slot = match self.slot_of[column / TILE] {
                0 => self.touch(column / TILE),
                slot => slot as usize - 1,
            };
            self.touched[slot].2 |= rows;
            self.lanes[slot][depth..depth + N]
                .iter_mut()
                .zip(values)
                .for_each(|(lane, value)| lane[column % TILE] += value);
        });
        self.depth += N;
    }

    fn touch(&mut self, strip: usize) -> usize {
        let slot = self.touched.len();
        self.touched.push((strip, slot, 0));
        self.slot_of[strip] = slot as u32 + 1;
        if slot == self.lanes.len() {
            self.lanes.push([Lane::default(); BATCH]);
        }
        slot
    }

    /// Adds `sign · aᵀa` to the band for each row `a`, and forgets them.
    pub fn flush(&mut self, band: &mut Band, sign: f64) {
        self.touched.sort_unstable_by_key(|(strip, ..)| *strip);
        band.changed_from = self.touched.first().map_or(band.changed_from, |(strip, ..)| band.changed_from.min(*strip));
        add_outer_products(band, self, sign);
        for (strip, slot, rows) in self.touched.drain(..) {
            self.slot_of[strip] = 0;
            members(rows).for_each(|row| self.lanes[slot][row] = Lane::default());
        }
        self.depth = 0;
    }
}

#[inline(always)]
fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize % BATCH)?;
        set &= set - 1;
        Some(lowest)
    })
}

vectorised! {
    fn add_outer_products(band: &mut Band, products: &OuterProducts, sign: f64) {
        |unit| for (rank, &(strip, slot, rows)) in products.touched.iter().enumerate() {
            for &(column, other, other_rows) in &products.touched[..=rank] {
                if rows & other_rows != 0 {
                    let (tile, a, b) = (band.tile(strip, column), &products.lanes[slot], &products.lanes[other]);
                    *tile = unit.add_outer(*tile, sign, members(rows & other_rows).map(|row| (&a[row], &b[row])));
                }
            }
        }
    }
}
