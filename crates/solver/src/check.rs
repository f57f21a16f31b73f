//! Checks a program's Jacobian against finite differences, for tests.

use crate::kernel::TILE;
use crate::penalty::Penalty;
use crate::program::Program;
use crate::rows::Rows;
use crate::step::Step;
use crate::values::{RowKind, RowValues};

/// The values of each half's rows at `x`.
pub fn values<P: Program>(program: &P, x: &[f64]) -> [RowValues; 2] {
    let mut point = P::Point::default();
    program.prepare(x, &mut point);
    [0, 1].map(|half| {
        let mut values = RowValues::default();
        program.evaluate(x, &point, half, &mut Rows::new(&mut values));
        values
    })
}

/// The program linearised at `x`, with a penalty weight of 1 and no shifts.
fn linearised<P: Program>(program: &P, x: &[f64]) -> Step {
    let mut step = Step::new(x.len(), &program.split());
    let mut point = P::Point::default();
    program.prepare(x, &mut point);
    for (half, (part, mut values)) in step.halves.iter_mut().zip(values(program, x)).enumerate() {
        let penalty = Penalty::new(1.0, &values);
        part.linearisation.rebuild(|linearisation| {
            program.evaluate(x, &point, half, &mut Rows::new(&mut values).linearised(linearisation, &penalty))
        });
    }
    step
}

/// Pairs of directional derivatives along `direction`: from the program's Jacobian, and by central differences.
///
/// Each half gives a pair for `½|r|² + ½|c|²`, and one for each inequality. An inequality above `watched` may leave out
/// its Jacobian, and is then skipped.
pub fn rates<P: Program>(program: &P, x: &[f64], direction: &[f64], watched: f64) -> Vec<[f64; 2]> {
    const STEP: f64 = 1e-6;
    let [behind, current, ahead] = [-STEP, 0.0, STEP]
        .map(|step| values(program, &x.iter().zip(direction).map(|(x, d)| x + step * d).collect::<Vec<_>>()));
    let mut rates = Vec::new();
    for (half, part) in linearised(program, x).halves.iter().enumerate() {
        let linearisation = &part.linearisation;
        let mut local = part.linearisation.gradient.clone();
        local.fill(Default::default());
        linearisation
            .variables()
            .for_each(|(variable, column)| local[column / TILE][column % TILE] = direction[variable]);
        let smooth = |values: &RowValues| {
            let equalities = values.constraints.iter().filter(|(kind, _)| *kind == RowKind::Equality);
            (values.squared_costs + equalities.map(|(_, value)| value * value).sum::<f64>()) / 2.0
        };
        let along = local
            .iter()
            .zip(&linearisation.gradient)
            .flat_map(|(a, b)| a.iter().zip(b.iter()).map(|(a, b)| a * b))
            .sum::<f64>();
        let size = 1.0 + 1e-3 * smooth(&current[half]);
        rates.push([along, (smooth(&ahead[half]) - smooth(&behind[half])) / (2.0 * STEP)].map(|rate| rate / size));
        let mut inequalities = linearisation.inequalities.iter().peekable();
        for (row, &(kind, value)) in current[half].constraints.iter().enumerate() {
            let given = inequalities.next_if(|inequality| kind == RowKind::Inequality && inequality.value == value);
            if kind == RowKind::Inequality && (given.is_some() || value <= watched) {
                let numeric = (ahead[half].constraints[row].1 - behind[half].constraints[row].1) / (2.0 * STEP);
                rates.push([given.map_or(0.0, |inequality| linearisation.rate(inequality, &local)), numeric]);
            }
        }
    }
    rates
}

/// The Gauss–Newton step with this `damping`, or `None` if its matrix is not positive definite.
pub fn step<P: Program>(program: &P, x: &[f64], damping: f64) -> Option<Vec<f64>> {
    let mut step = linearised(program, x);
    step.search(damping)?;
    Some(step.change)
}
