//! What a problem must provide to be solved.

use crate::rows::Rows;

/// Which variables the rows of each half may depend on.
pub struct Split {
    /// The variables that only that half uses, in elimination order. The band is narrow when each row's variables are close
    /// together in this order.
    pub own: [Vec<usize>; 2],
    /// The variables that both halves may use. They are eliminated last, as one dense block.
    pub shared: Vec<usize>,
    /// From the numbers that the rows give the variables to their places in `x`, which the lists above hold.
    pub numbering: Renumbering,
}

/// The places in a part of a ring of `total` things, which starts with the thing `first`. By default the part starts at 0.
#[derive(Debug, Clone, Copy, Default)]
pub struct Renumbering {
    pub first: usize,
    pub total: usize,
}

impl Renumbering {
    #[inline(always)]
    pub fn place(self, number: usize) -> usize {
        if number < self.first { number + self.total - self.first } else { number - self.first }
    }
}

pub trait Program: Sync {
    /// Data that is computed once for each `x` and read by both halves, such as forward kinematics.
    type Point: Default + Sync;

    fn split(&self) -> Split;

    /// Updates `point` for `x`.
    fn prepare(&self, _x: &[f64], _point: &mut Self::Point) {}

    /// Adds one half's rows at `x`. It must add the same constraints, in the same order, at every `x`.
    fn evaluate(&self, x: &[f64], point: &Self::Point, half: usize, rows: &mut Rows<'_>);
}

/// Calls `work` with each half's index and data, in parallel when there is a thread for each.
pub(crate) fn both<T: Send, R: Send>([a, b]: &mut [T; 2], work: impl Fn(usize, &mut T) -> R + Sync) -> [R; 2] {
    rayon::join(|| work(0, a), || work(1, b)).into()
}
