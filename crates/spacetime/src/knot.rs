//! The index of a knot. It is a type of its own, so that it cannot be confused with a frame of a clip.
//!
//! [`Timeline`](crate::timeline::Timeline) converts between the two.

use std::ops::{Add, Range, Sub};

use ballon_core::contact::{Footprint, Support};
use ballon_core::motion::parallel::each_frame;
use typed_index_collections::TiVec;

/// A moment at which a stage's unknowns are defined, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Knot(usize);

/// One value for each knot.
pub type PerKnot<T> = TiVec<Knot, T>;
/// One value for each interval between knots, indexed by the knot at its start.
pub type PerInterval<T> = TiVec<Knot, T>;

impl Knot {
    pub const FIRST: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0
    }

    #[inline]
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// The number of intervals from `earlier` to this knot, or `None` if `earlier` is later.
    #[inline]
    pub fn since(self, earlier: Self) -> Option<usize> {
        self.0.checked_sub(earlier.0)
    }

    /// The knots of `range`, in order.
    pub fn iter(range: Range<Self>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (range.start.0..range.end.0).map(Self)
    }
}

impl From<usize> for Knot {
    #[inline]
    fn from(index: usize) -> Self {
        Self(index)
    }
}

impl From<Knot> for usize {
    #[inline]
    fn from(knot: Knot) -> Self {
        knot.0
    }
}

impl Add<usize> for Knot {
    type Output = Self;

    #[inline]
    fn add(self, intervals: usize) -> Self {
        Self(self.0 + intervals)
    }
}

impl Sub<usize> for Knot {
    type Output = Self;

    #[inline]
    fn sub(self, intervals: usize) -> Self {
        Self(self.0 - intervals)
    }
}

/// `value` at each of `count` knots, computed in parallel.
pub(crate) fn par_map_knots<T: Send>(count: usize, value: impl Fn(Knot) -> T + Sync + Send) -> PerKnot<T> {
    each_frame(count, |index| value(Knot(index))).into()
}

/// A footprint, with the knots at which it bears weight.
#[derive(Debug, Clone)]
pub struct KnotFootprint {
    pub footprint: Footprint,
    pub knots: Range<Knot>,
    /// One for each of `knots`.
    pub supports: Vec<Support>,
}

impl KnotFootprint {
    /// Each knot, with the part of the foot that is down there.
    pub fn supports_by_knot(&self) -> impl Iterator<Item = (Knot, Support)> + '_ {
        Knot::iter(self.knots.clone()).zip(self.supports.iter().copied())
    }
}
