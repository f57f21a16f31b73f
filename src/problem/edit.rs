//! A problem's edits, each with the place where it was written.

use ballon_core::error::Result;

use super::document::{Node, Value};
use crate::edits::{Edit, EditOrigin, Role, Traits};

#[derive(Debug, Clone)]
pub(crate) struct PlacedEdit {
    pub edit: Edit,
    pub origin: EditOrigin,
    /// As the user wrote it.
    pub node: Node,
}

impl PlacedEdit {
    /// `edit` was read from `node`. It is refused if its keys are wrong together, or it conflicts with one of `earlier`.
    pub(super) fn new(edit: Edit, node: &Node, earlier: &[Self]) -> Result<Self> {
        let entries = if let Value::Table(entries) = &node.value { entries.as_slice() } else { &[] };
        let keys = entries.iter().map(|(key, value)| (key.clone(), value.place.clone())).collect();
        let origin = EditOrigin { name: edit.name(), place: node.place.clone(), keys };
        edit.check(&origin)?;
        if earlier.iter().any(|earlier| earlier.edit.conflicts_with(&edit)) {
            let remedy = "keep one of the two, or give them parts or frames that do not overlap";
            return Err(origin.error("sets what an earlier one has set", remedy));
        }
        Ok(Self { edit, origin, node: node.clone() })
    }

    pub fn traits(&self) -> Traits {
        self.edit.traits()
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.traits().role == role
    }
}
