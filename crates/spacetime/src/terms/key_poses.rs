use ballon_core::model::JointSet;
use ballon_solver::{RowKind, Rows};

use super::{KnotState, Term};
use crate::knot::Knot;
use crate::weights::cost;

/// At a key pose's knot, its joints keep to the draft, which has that pose. It is a stiff cost, as planted feet may forbid it.
pub struct KeyPoses {
    pub keys: Vec<(Knot, JointSet)>,
}

impl Term for KeyPoses {
    fn description(&self) -> &'static str {
        "its key poses"
    }

    fn add_rows(&self, at: &KnotState<'_>, rows: &mut Rows) {
        for dof in self.keys.iter().filter(|(knot, _)| *knot == at.knot).flat_map(|(_, dofs)| dofs.iter()) {
            rows.push(RowKind::Cost, cost::KEY_POSE * at.x[at.joint(dof)], [(at.joint(dof), cost::KEY_POSE)]);
        }
    }
}
