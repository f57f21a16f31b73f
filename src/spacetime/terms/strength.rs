use super::{At, Term};
use crate::solver::{Kind, Rows};

/// Under this share of its strength a joint is taken to be out of reach of its limit in one step, and its costly
/// derivatives are left out.
const WATCHED_SHARE: f64 = 0.6;

/// No joint gives more than its strength: `1 − |τ| / τ_max ≥ 0`.
pub(crate) struct Strength;

impl Term for Strength {
    fn name(&self) -> &'static str {
        "its joints within their strength"
    }

    fn limit(&self) -> &'static str {
        "strength"
    }

    fn add_rows(&self, at: &At<'_>, rows: &mut Rows) {
        let Some(dynamics) = at.dynamics() else { return };
        let character = at.scene.character();
        for (index, link) in character.links.iter().enumerate() {
            let (mut load, mut load_slopes) = (None, None);
            for (dof, strength) in link.dofs.clone().filter_map(|dof| Some((dof, character.dofs[dof].strength?))) {
                let load = load.get_or_insert_with(|| dynamics.load(index));
                let share = dynamics.effort(dof, load) / strength;
                if share.abs() < WATCHED_SHARE || !rows.wants_slopes() {
                    rows.push(Kind::Inequality, 1.0 - share.abs(), []);
                    continue;
                }
                let slopes =
                    dynamics.effort_slopes(dof, load, load_slopes.get_or_insert_with(|| dynamics.load_slopes(index)));
                rows.push(
                    Kind::Inequality,
                    1.0 - share.abs(),
                    slopes.map(|(i, s)| (i, -share.signum() * s / strength)),
                );
            }
        }
    }
}
