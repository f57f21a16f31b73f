//! The arithmetic of tiles. It is inlined into functions that are compiled once for each instruction set. All that have a
//! fused multiply-add give the same results.
//!
//! The vectors are explicit. Left to itself, the compiler may vectorise across the lanes of a sum, with gathers that are ten
//! times slower.

use std::ops::{Deref, DerefMut};

use fearless_simd::f64x8;
use fearless_simd::prelude::*;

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

    /// `sum + factor · lane`
    #[inline(always)]
    pub fn add_scaled(&self, sum: Lane, factor: f64, lane: &Lane) -> Lane {
        Lane(self.load(lane).mul_add(factor, self.load(&sum)).to_array())
    }

    /// `tile + sign · Σ a bᵀ`, in parts whose sums stay in registers. Only the widest unit has enough for a whole tile.
    #[inline(always)]
    pub fn add_outer<'a>(
        &self,
        mut tile: Tile,
        sign: f64,
        pairs: impl Iterator<Item = (&'a Lane, &'a Lane)> + Clone,
    ) -> Tile {
        if S::f64s::LEN == TILE {
            self.add_columns::<TILE>(&mut tile, 0, sign, pairs);
        } else {
            self.add_columns::<{ TILE / 2 }>(&mut tile, 0, sign, pairs.clone());
            self.add_columns::<{ TILE / 2 }>(&mut tile, TILE / 2, sign, pairs);
        }
        tile
    }

    #[inline(always)]
    fn add_columns<'a, const N: usize>(
        &self,
        tile: &mut Tile,
        first: usize,
        sign: f64,
        pairs: impl Iterator<Item = (&'a Lane, &'a Lane)>,
    ) {
        let mut sums = [f64x8::splat(self.0, 0.0); N];
        for (a, b) in pairs {
            let a = self.load(a);
            for j in 0..N {
                sums[j] = a.mul_add(b[first + j], sums[j]);
            }
        }
        for j in 0..N {
            tile[first + j] = Lane(sums[j].mul_add(sign, self.load(&tile[first + j])).to_array());
        }
    }
}

#[inline(always)]
pub(crate) fn lane_sum(lane: &Lane) -> f64 {
    ((lane[0] + lane[4]) + (lane[2] + lane[6])) + ((lane[1] + lane[5]) + (lane[3] + lane[7]))
}
