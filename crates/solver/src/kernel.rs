//! The arithmetic of tiles. It is inlined into functions that are compiled once for each instruction set. All that have a
//! fused multiply-add give the same results.

use std::ops::{Deref, DerefMut};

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

/// An instruction set. `FUSED`: it has a fused multiply-add, without which `mul_add` is a slow library call. `WIDE`: its
/// registers hold a whole tile.
pub(crate) struct VectorUnit<const FUSED: bool, const WIDE: bool>;

/// Compiles a function for each instruction set, and chooses among them at run time. The body gets the [`VectorUnit`].
macro_rules! vectorised {
    ($(#[$doc:meta])* $visible:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) $(-> $result:ty)? { |$unit:ident| $body:expr }) => {
        $(#[$doc])*
        #[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
        $visible fn $name($($argument: $kind),*) $(-> $result)? {
            const FUSED: bool = multiversion::target::target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
            const WIDE: bool = multiversion::target::target_cfg_f!(target_feature = "avx512f");
            let $unit = super::kernel::VectorUnit::<FUSED, WIDE>;
            $body
        }
    };
}
pub(crate) use vectorised;

impl<const FUSED: bool, const WIDE: bool> VectorUnit<FUSED, WIDE> {
    /// `sum + a · b`, entry by entry.
    #[inline(always)]
    pub fn add_product(&self, mut sum: Lane, a: &Lane, b: &Lane) -> Lane {
        for i in 0..TILE {
            sum[i] = if FUSED { a[i].mul_add(b[i], sum[i]) } else { a[i] * b[i] + sum[i] };
        }
        sum
    }

    /// `sum + factor · lane`
    #[inline(always)]
    pub fn add_scaled(&self, sum: Lane, factor: f64, lane: &Lane) -> Lane {
        self.add_product(sum, &Lane([factor; TILE]), lane)
    }

    /// `tile + sign · Σ a bᵀ`, in parts whose sums stay in registers.
    #[inline(always)]
    pub fn add_outer<'a>(
        &self,
        mut tile: Tile,
        sign: f64,
        pairs: impl Iterator<Item = (&'a Lane, &'a Lane)> + Clone,
    ) -> Tile {
        if WIDE {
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
        let mut sums = [Lane::default(); N];
        for (a, b) in pairs {
            for j in 0..N {
                sums[j] = self.add_scaled(sums[j], b[first + j], a);
            }
        }
        for j in 0..N {
            tile[first + j] = self.add_scaled(tile[first + j], sign, &sums[j]);
        }
    }
}

#[inline(always)]
pub(crate) fn lane_sum(lane: &Lane) -> f64 {
    ((lane[0] + lane[4]) + (lane[2] + lane[6])) + ((lane[1] + lane[5]) + (lane[3] + lane[7]))
}
