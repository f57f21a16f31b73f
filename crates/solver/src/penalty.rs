//! One half's part of the augmented Lagrangian: the penalty weight `w`, and each constraint's shift `s`, which is its
//! multiplier over `w²`.

use crate::values::{RowKind, RowValues};

#[derive(Debug, Clone)]
pub(crate) struct Penalty {
    pub weight: f64,
    shifts: Vec<f64>,
    /// Where each group of constraints ends.
    groups: Vec<u32>,
}

impl Penalty {
    pub fn new(weight: f64, values: &RowValues) -> Self {
        Self { weight, shifts: vec![0.0; values.constraints.len()], groups: values.groups.clone() }
    }

    /// This penalty for a program with the same number of groups. A group keeps its shifts if its size is unchanged.
    pub fn transferred_to(&self, values: &RowValues) -> Option<Self> {
        if values.groups.len() != self.groups.len() {
            return None;
        }
        let mut transferred = Self::new(self.weight, values);
        let mut old = 0..0;
        let mut new = 0..0;
        for (&old_end, &new_end) in self.groups.iter().zip(&values.groups) {
            old = old.end..old_end as usize;
            new = new.end..new_end as usize;
            if old.len() == new.len() {
                transferred.shifts[new.clone()].copy_from_slice(&self.shifts[old.clone()]);
            }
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

    /// The first-order update, `s ← c + s` or `s ← min(0, g + s)`, followed by a change of `weight`.
    pub fn update_multipliers(&mut self, values: &RowValues, weight: f64) {
        for (shift, &(kind, value)) in self.shifts.iter_mut().zip(&values.constraints) {
            *shift = excess(kind, value + *shift);
        }
        self.set_weight(weight);
    }

    /// Changes the weight, and rescales the shifts so that the multipliers `w² s` stay the same.
    pub fn set_weight(&mut self, weight: f64) {
        let rescale = (std::mem::replace(&mut self.weight, weight) / weight).powi(2);
        self.shifts.iter_mut().for_each(|shift| *shift *= rescale);
    }
}

/// The part of a shifted constraint that is penalised: all of an equality, and the negative part of an inequality.
fn excess(kind: RowKind, shifted: f64) -> f64 {
    if kind == RowKind::Inequality && shifted > 0.0 { 0.0 } else { shifted }
}
