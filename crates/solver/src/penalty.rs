//! The weight on one half's constraints, and each one's shift.

use super::{RowKind, RowValues};

#[derive(Debug, Clone)]
pub(super) struct Penalty {
    pub weight: f64,
    shifts: Vec<f64>,
    /// Where each group of constraints ends.
    groups: Vec<u32>,
}

impl Penalty {
    pub fn new(weight: f64, values: &RowValues) -> Self {
        Self { weight, shifts: vec![0.0; values.constraints.len()], groups: values.groups.clone() }
    }

    /// This penalty for a like program. A group keeps its shifts if it has as many constraints as before.
    pub fn transferred_to(&self, values: &RowValues) -> Option<Self> {
        let mut transferred =
            Some(Self::new(self.weight, values)).filter(|transferred| transferred.groups.len() == self.groups.len())?;
        let mut starts = (0, 0);
        for ends in self.groups.iter().zip(&values.groups).map(|(&from, &to)| (from as usize, to as usize)) {
            if ends.0 - starts.0 == ends.1 - starts.1 {
                transferred.shifts[starts.1..ends.1].copy_from_slice(&self.shifts[starts.0..ends.0]);
            }
            starts = ends;
        }
        Some(transferred)
    }

    pub fn shift(&self, constraint: usize) -> f64 {
        self.shifts[constraint]
    }

    pub fn merit(&self, values: &RowValues) -> f64 {
        let squares = values
            .constraints
            .iter()
            .zip(&self.shifts)
            .map(|(&(kind, value), shift)| excess(kind, value + shift).powi(2));
        (values.squared_costs + self.weight.powi(2) * squares.sum::<f64>()) / 2.0
    }

    /// Moves the multipliers by what `values` leave over, and takes a new `weight`.
    pub fn update_multipliers(&mut self, values: &RowValues, weight: f64) {
        for (shift, &(kind, value)) in self.shifts.iter_mut().zip(&values.constraints) {
            *shift = excess(kind, value + *shift);
        }
        self.set_weight(weight);
    }

    /// Takes a new `weight`, and keeps the multipliers.
    pub fn set_weight(&mut self, weight: f64) {
        let rescale = (std::mem::replace(&mut self.weight, weight) / weight).powi(2);
        self.shifts.iter_mut().for_each(|shift| *shift *= rescale);
    }
}

/// What is squared in the merit.
fn excess(kind: RowKind, shifted: f64) -> f64 {
    if kind == RowKind::Inequality && shifted > 0.0 { 0.0 } else { shifted }
}
