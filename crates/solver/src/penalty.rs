//! The weight on one half's constraints, and each one's shift.

use super::{Kind, Values};

#[derive(Debug, Clone)]
pub(super) struct Penalty {
    pub weight: f64,
    shifts: Vec<f64>,
    /// Where each group of constraints ends.
    groups: Vec<u32>,
}

impl Penalty {
    pub fn new(weight: f64, values: &Values) -> Self {
        Self { weight, shifts: vec![0.0; values.constraints.len()], groups: values.groups.clone() }
    }

    /// This penalty for a like program. A group keeps its shifts if it has as many constraints as before.
    pub fn carried_to(&self, values: &Values) -> Option<Self> {
        let mut carried =
            Some(Self::new(self.weight, values)).filter(|carried| carried.groups.len() == self.groups.len())?;
        let mut starts = (0, 0);
        for ends in self.groups.iter().zip(&values.groups).map(|(&from, &to)| (from as usize, to as usize)) {
            if ends.0 - starts.0 == ends.1 - starts.1 {
                carried.shifts[starts.1..ends.1].copy_from_slice(&self.shifts[starts.0..ends.0]);
            }
            starts = ends;
        }
        Some(carried)
    }

    pub fn shift(&self, constraint: usize) -> f64 {
        self.shifts[constraint]
    }

    pub fn merit(&self, values: &Values) -> f64 {
        let squares = values
            .constraints
            .iter()
            .zip(&self.shifts)
            .map(|(&(kind, value), shift)| excess(kind, value + shift).powi(2));
        (values.squared_costs + self.weight.powi(2) * squares.sum::<f64>()) / 2.0
    }

    /// Moves the multipliers by what `values` leave over, and takes a new `weight`.
    pub fn advance(&mut self, values: &Values, weight: f64) {
        for (shift, &(kind, value)) in self.shifts.iter_mut().zip(&values.constraints) {
            *shift = excess(kind, value + *shift);
        }
        self.reweigh(weight);
    }

    /// Takes a new `weight`, and keeps the multipliers.
    pub fn reweigh(&mut self, weight: f64) {
        let rescale = (std::mem::replace(&mut self.weight, weight) / weight).powi(2);
        self.shifts.iter_mut().for_each(|shift| *shift *= rescale);
    }
}

/// What is squared in the merit.
fn excess(kind: Kind, shifted: f64) -> f64 {
    if kind == Kind::Inequality && shifted > 0.0 { 0.0 } else { shifted }
}
