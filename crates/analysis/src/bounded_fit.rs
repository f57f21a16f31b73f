//! Least squares with bounds, for many unknowns and few equations.

use std::ops::Range;

use nalgebra::{DMatrix, DVector};

const MOST_ROUNDS: usize = 100;

/// One unknown's column of the matrix, and its bounds, which hold 0.
pub(super) struct Column {
    pub entries: DVector<f64>,
    pub bounds: Range<f64>,
}

/// The `x` within its bounds that minimises `|A x − target|² + ε|x|²`.
///
/// At the optimum `x = clamp(Aᵀy / ε)`, where `y` is the residual. So Newton's method needs only the few numbers of `y`.
pub(super) fn bounded_fit(columns: &[Column], target: &DVector<f64>, regularisation: f64) -> Vec<f64> {
    let unclamped = |residual: &DVector<f64>| -> Vec<f64> {
        columns.iter().map(|column| column.entries.dot(residual) / regularisation).collect()
    };
    let clamped = |value: f64, column: &Column| value.clamp(column.bounds.start, column.bounds.end);
    let mut residual = DVector::zeros(target.len());
    for _ in 0..MOST_ROUNDS {
        let values = unclamped(&residual);
        let mut descent = target - &residual;
        let mut matrix = DMatrix::identity(target.len(), target.len());
        for (column, &value) in columns.iter().zip(&values) {
            descent.axpy(-clamped(value, column), &column.entries, 1.0);
            if clamped(value, column) == value {
                matrix.syger(regularisation.recip(), &column.entries, &column.entries, 1.0);
            }
        }
        let Some(step) = matrix.cholesky().filter(|_| descent.amax() > 1e-6).map(|factor| factor.solve(&descent))
        else {
            break;
        };
        // The dual is convex, so its least along the step is where its slope changes sign.
        let rates = unclamped(&step);
        let slope = |length: f64| {
            let each = columns.iter().zip(values.iter().zip(&rates));
            let bounded: f64 = each.map(|(column, (value, rate))| rate * clamped(value + length * rate, column)).sum();
            step.dot(&(&residual - target)) + length * step.norm_squared() + regularisation * bounded
        };
        let mut lengths = 0.0..1.0;
        for _ in 0..if slope(1.0) > 1e-12 { 24 } else { 0 } {
            let middle = (lengths.start + lengths.end) / 2.0;
            *if slope(middle) > 0.0 { &mut lengths.end } else { &mut lengths.start } = middle;
        }
        residual += lengths.end * step;
    }
    unclamped(&residual).into_iter().zip(columns).map(|(value, column)| clamped(value, column)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_unknown_takes_what_the_first_cannot_and_a_pull_is_left() {
        let column =
            |entries: [f64; 2], bounds: Range<f64>| Column { entries: DVector::from_row_slice(&entries), bounds };
        let columns = [column([1.0, 0.0], -1.0..1.0), column([1.0, 1.0], 0.0..f64::INFINITY)];
        for (target, expected) in [([0.5, 0.0], [0.5, 0.0]), ([3.0, 0.0], [1.0, 1.0]), ([-3.0, -1.0], [-1.0, 0.0])] {
            let found = bounded_fit(&columns, &DVector::from_row_slice(&target), 1e-6);
            assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-4), "{found:?}");
        }
    }
}
