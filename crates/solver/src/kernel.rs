//! The arithmetic of tiles. It is inlined into functions that are compiled once for each instruction set. All that have a
//! fused multiply-add give the same results.
//!
//! The vectors are explicit. Left to itself, the compiler may vectorise across the lanes of a sum, with gathers that are ten
//! times slower.

use std::ops::{Deref, DerefMut};

use fearless_simd::f64x8;
use fearless_simd::prelude::*;
use prefetch_index::prefetch_index;

pub(crate) const TILE: usize = 8;

/// A column of a tile: one line of the cache, and one register of the widest vector unit.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Lane(pub [f64; TILE]);

pub(crate) type Tile = [Lane; TILE];

impl Deref for Lane {
    type Target = [f64; TILE];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Lane {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// An instruction set.
pub(crate) struct VectorUnit<S>(pub S);

/// Compiles a function for each instruction set, and chooses among them at run time. The body gets the [`VectorUnit`].
macro_rules! vectorised {
    ($(#[$doc:meta])* $visible:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) $(-> $result:ty)? { |$unit:ident| $body:expr }) => {
        $(#[$doc])*
        $visible fn $name($($argument: $kind),*) $(-> $result)? {
            #[inline(always)]
            fn on<S: fearless_simd::Simd>($unit: super::kernel::VectorUnit<S>, $($argument: $kind),*) $(-> $result)? {
                $body
            }
            fearless_simd::dispatch!(fearless_simd::Level::new(), simd => on(super::kernel::VectorUnit(simd), $($argument),*))
        }
    };
}
pub(crate) use vectorised;

impl<S: Simd> VectorUnit<S> {
    #[inline(always)]
    fn load(&self, lane: &Lane) -> f64x8<S> {
        f64x8::load_array_ref(self.0, &lane.0)
    }

    /// `sum + a · b`, entry by entry.
    #[inline(always)]
    pub fn add_product(&self, sum: Lane, a: &Lane, b: &Lane) -> Lane {
        Lane(self.load(a).mul_add(self.load(b), self.load(&sum)).to_array())
    }

    #[inline(always)]
    pub fn scaled(&self, factor: f64, lane: &Lane) -> Lane {
        Lane((self.load(lane) * factor).to_array())
    }

    /// Zeros above `row`, 1 in it, and the entries of `lane` below it.
    #[inline(always)]
    pub fn below_unit_diagonal(&self, row: usize, lane: &Lane) -> Lane {
        let rows = self.load(&Lane(std::array::from_fn(|own| own as f64 - row as f64)));
        Lane(rows.simd_gt(0.0).select(self.load(lane), (rows + 1.0).max(0.0)).to_array())
    }

    /// `sum + factor · lane`
    #[inline(always)]
    pub fn add_scaled(&self, sum: Lane, factor: f64, lane: &Lane) -> Lane {
        Lane(self.load(lane).mul_add(factor, self.load(&sum)).to_array())
    }

    /// How many tiles' sums fit in the registers. Where that is none, those of half a tile do.
    pub const TILES_IN_REGISTERS: usize = if S::f64s::LEN == TILE { 2 } else { 0 };

    /// `tile + sign · Σ a bᵀ` for each of `N` tiles, which have their own `a` and the same `b`.
    #[inline(always)]
    pub fn add_outer<'a, const N: usize>(
        &self,
        mut tiles: [Tile; N],
        sign: f64,
        factors: impl Iterator<Item = ([&'a Lane; N], &'a Lane)> + Clone,
    ) -> [Tile; N] {
        if N <= Self::TILES_IN_REGISTERS {
            self.add_columns::<N, TILE>(&mut tiles, 0, sign, factors);
        } else {
            self.add_columns::<N, { TILE / 2 }>(&mut tiles, 0, sign, factors.clone());
            self.add_columns::<N, { TILE / 2 }>(&mut tiles, TILE / 2, sign, factors);
        }
        tiles
    }

    #[inline(always)]
    fn add_columns<'a, const N: usize, const COLUMNS: usize>(
        &self,
        tiles: &mut [Tile; N],
        first: usize,
        sign: f64,
        factors: impl Iterator<Item = ([&'a Lane; N], &'a Lane)>,
    ) {
        let mut sums = [[f64x8::splat(self.0, 0.0); COLUMNS]; N];
        for (a, b) in factors {
            for j in 0..COLUMNS {
                for i in 0..N {
                    sums[i][j] = self.load(a[i]).mul_add(b[first + j], sums[i][j]);
                }
            }
        }
        for i in 0..N {
            for j in 0..COLUMNS {
                tiles[i][first + j] = Lane(sums[i][j].mul_add(sign, self.load(&tiles[i][first + j])).to_array());
            }
        }
    }
}

/// Starts to load the tile at `index` into the cache. It need not exist.
#[inline(always)]
pub(crate) fn prefetch(tiles: &[Tile], index: usize) {
    for lane in 0..TILE {
        prefetch_index(tiles.as_flattened(), index * TILE + lane);
    }
}

#[inline(always)]
pub(crate) fn lane_sum(lane: &Lane) -> f64 {
    ((lane[0] + lane[4]) + (lane[2] + lane[6])) + ((lane[1] + lane[5]) + (lane[3] + lane[7]))
}
