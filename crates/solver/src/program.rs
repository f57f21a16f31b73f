//! What a problem must provide to be solved.

use crate::rows::Rows;

/// Which variables the rows of each half may depend on.
pub struct Split {
    /// The variables that only that half uses, in elimination order. The band is narrow when each row's variables are close
    /// together in this order.
    pub own: [Vec<usize>; 2],
    /// The variables that both halves may use. They are eliminated last, as one dense block.
    pub shared: Vec<usize>,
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
