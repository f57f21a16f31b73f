//! A run of consecutive knots that is solved on its own, and its parts of the lists that terms read.

use std::ops::{Index, Range};

use ballon_solver::Renumbering;

use crate::kinematics::Kinematics;
use crate::knot::{Knot, PerKnot};
use crate::transcription::Transcription;

/// How a segment ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    /// As the motion does.
    Own,
    /// The outermost knot has no rows, so the motion may go anywhere from there.
    Free,
    /// The outermost knot has no rows, and it and the next keep their values. Every row outside the segment then does too.
    Held,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Segment {
    pub first: Knot,
    /// In a loop, it may run on from the last knot to the first. Those are then its middle two.
    pub count: usize,
    pub ends: [End; 2],
}

impl Segment {
    pub fn whole(transcription: &Transcription) -> Self {
        Self { first: Knot::FIRST, count: transcription.knot_count(), ends: [End::Own; 2] }
    }

    /// Its knot of this `rank`.
    pub fn knot(&self, transcription: &Transcription, rank: usize) -> Knot {
        Knot::from((self.first.index() + rank) % transcription.knot_count())
    }

    /// The ranks of the knots that have rows.
    pub fn with_rows(&self) -> Range<usize> {
        let [before, after] = self.ends.map(|end| usize::from(end != End::Own));
        before..self.count - after
    }

    /// The ranks of the knots whose values may change.
    pub fn unheld(&self) -> Range<usize> {
        let [before, after] = self.ends.map(|end| if end == End::Held { 2 } else { 0 });
        before..self.count - after
    }

    /// The indices in the whole motion's `x` of the unknowns of the knots `ranks`.
    pub fn variables(self, transcription: &Transcription, ranks: Range<usize>) -> impl Iterator<Item = usize> {
        ranks.flat_map(move |rank| transcription.layout.range(self.knot(transcription, rank)))
    }

    /// From those indices to the segment's own.
    pub fn numbering(&self, transcription: &Transcription) -> Renumbering {
        Renumbering { first: transcription.layout.range(self.first).start, total: transcription.layout.size() }
    }

    /// `x` and `poses` are the segment's own.
    pub fn slices<'a>(
        &self,
        transcription: &Transcription,
        x: &'a [f64],
        poses: &'a [Kinematics],
    ) -> (SegmentSlice<'a, f64>, SegmentSlice<'a, Kinematics>) {
        let knots = Renumbering { first: self.first.index(), total: transcription.knot_count() };
        (
            SegmentSlice { items: x, numbering: self.numbering(transcription) },
            SegmentSlice { items: poses, numbering: knots },
        )
    }
}

/// A segment's part of a list, which is indexed as the whole list is.
pub struct SegmentSlice<'a, T> {
    items: &'a [T],
    numbering: Renumbering,
}

impl<T> Clone for SegmentSlice<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for SegmentSlice<'_, T> {}

impl<'a> From<&'a [f64]> for SegmentSlice<'a, f64> {
    #[inline]
    fn from(items: &'a [f64]) -> Self {
        Self { items, numbering: Renumbering::default() }
    }
}

impl<'a> From<&'a Vec<f64>> for SegmentSlice<'a, f64> {
    #[inline]
    fn from(items: &'a Vec<f64>) -> Self {
        items.as_slice().into()
    }
}

impl<'a> From<&'a PerKnot<Kinematics>> for SegmentSlice<'a, Kinematics> {
    fn from(poses: &'a PerKnot<Kinematics>) -> Self {
        Self { items: &poses.raw, numbering: Renumbering::default() }
    }
}

impl<'a> SegmentSlice<'a, Kinematics> {
    #[inline]
    pub fn at(self, knot: Knot) -> &'a Kinematics {
        &self.items[self.numbering.place(knot.index())]
    }
}

impl Index<Knot> for SegmentSlice<'_, Kinematics> {
    type Output = Kinematics;

    #[inline]
    fn index(&self, knot: Knot) -> &Kinematics {
        self.at(knot)
    }
}

impl Index<usize> for SegmentSlice<'_, f64> {
    type Output = f64;

    #[inline]
    fn index(&self, variable: usize) -> &f64 {
        &self.items[self.numbering.place(variable)]
    }
}

/// The range lies within one knot.
impl Index<Range<usize>> for SegmentSlice<'_, f64> {
    type Output = [f64];

    #[inline]
    fn index(&self, variables: Range<usize>) -> &[f64] {
        let first = self.numbering.place(variables.start);
        &self.items[first..first + variables.len()]
    }
}
