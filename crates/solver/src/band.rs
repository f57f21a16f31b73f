//! A symmetric banded matrix, and the accumulation of `JᵀJ` into it.
//!
//! The matrix is stored in square tiles. A strip, or row of tiles, keeps those from its first non-zero to the diagonal: a
//! skyline format. So a few long rows do not widen the whole band, and a strip grows when an entry falls outside it.

use crate::kernel::{Lane, TILE, Tile, vectorised};

/// The number of Jacobian rows whose outer products are added in one pass. A set of them is a `u32` mask.
const BATCH: usize = u32::BITS as usize;

#[derive(Debug, Clone, Default)]
pub(crate) struct Strip {
    /// The column of the first of `tiles`.
    pub first: usize,
    pub tiles: Vec<Tile>,
}

#[derive(Debug, Default)]
pub(crate) struct Band {
    pub strips: Vec<Strip>,
    /// For each strip, its first column of tiles, or `usize::MAX` if it is still to be zeroed. Zeroing waits for the strip's
    /// first use, when it has to be loaded into the cache anyway.
    open_from: Vec<usize>,
    /// The first strip that has changed since the last factorisation.
    pub changed_from: usize,
}

impl Band {
    pub fn new(strips: usize) -> Self {
        let strips: Vec<Strip> = (1..=strips).map(|first| Strip { first, tiles: Vec::new() }).collect();
        Self { open_from: vec![usize::MAX; strips.len()], strips, changed_from: 0 }
    }

    /// Marks every strip to be zeroed at its next use. Call [`Self::open_all`] before reading `strips`.
    pub fn clear(&mut self) {
        self.open_from.fill(usize::MAX);
        self.changed_from = 0;
    }

    /// Zeroes the unused strips, and extends each strip to the diagonal. Strips after `dense_from` extend back to that column.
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
        let row = i.max(j);
        let column = i.min(j);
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

/// A batch of sparse Jacobian rows, scattered into dense lanes, whose outer products are still to be added to a band.
#[derive(Debug, Default)]
pub(crate) struct OuterProducts {
    /// For each strip of the band, its index in `lanes` plus 1, or 0 if no row touches it.
    slot_of: Vec<u32>,
    touched: Vec<TouchedStrip>,
    lanes: Vec<[Lane; BATCH]>,
    /// The number of rows in the batch.
    depth: usize,
}

#[derive(Debug, Clone, Copy)]
struct TouchedStrip {
    strip: usize,
    /// Its index in `lanes`.
    slot: usize,
    /// The set of rows that have an entry in it.
    rows: u32,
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
        let depth = self.depth;
        let rows = ((1 << N) - 1) << self.depth;
        entries.for_each(|(column, values)| {
            let slot = match self.slot_of[column / TILE] {
                0 => self.touch(column / TILE),
                slot => slot as usize - 1,
            };
            self.touched[slot].rows |= rows;
            self.lanes[slot][depth..depth + N]
                .iter_mut()
                .zip(values)
                .for_each(|(lane, value)| lane[column % TILE] += value);
        });
        self.depth += N;
    }

    fn touch(&mut self, strip: usize) -> usize {
        let slot = self.touched.len();
        self.touched.push(TouchedStrip { strip, slot, rows: 0 });
        self.slot_of[strip] = slot as u32 + 1;
        if slot == self.lanes.len() {
            self.lanes.push([Lane::default(); BATCH]);
        }
        slot
    }

    /// Adds `sign · aᵀa` to the band for each row `a`, and empties the batch.
    pub fn flush(&mut self, band: &mut Band, sign: f64) {
        self.touched.sort_unstable_by_key(|touched| touched.strip);
        band.changed_from = self.touched.first().map_or(band.changed_from, |first| band.changed_from.min(first.strip));
        add_outer_products(band, self, sign);
        for TouchedStrip { strip, slot, rows } in self.touched.drain(..) {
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
        |unit| for (rank, &TouchedStrip { strip, slot, rows }) in products.touched.iter().enumerate() {
            for &TouchedStrip { strip: column, slot: other, rows: other_rows } in &products.touched[..=rank] {
                if rows & other_rows != 0 {
                    let tile = band.tile(strip, column);
                    let (a, b) = (&products.lanes[slot], &products.lanes[other]);
                    [*tile] = unit.add_outer([*tile], sign, members(rows & other_rows).map(|row| ([&a[row]], &b[row])));
                }
            }
        }
    }
}
