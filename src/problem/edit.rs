//! A problem's edits, each with the place where it was written.

use ballon_core::error::Result;

use super::document::Document;
use crate::edits::{Edit, EditOrigin, Role, Traits};

#[derive(Debug, Clone)]
pub(crate) struct PlacedEdit {
    pub edit: Edit,
    pub origin: EditOrigin,
    /// As the user wrote it.
    pub document: Document,
}

impl PlacedEdit {
    /// `edit` was read from `document`. It is refused if its keys are wrong together, or it conflicts with one of `earlier`.
    pub(super) fn new(edit: Edit, document: Document, earlier: &[Self]) -> Result<Self> {
        let mut keys = Vec::new();
        for (key, value) in document.entries() {
            keys.extend(value.entries().map(|(inner, value)| (format!("{key}.{inner}"), value.place)));
            keys.push((key.to_owned(), value.place));
        }
        let origin = EditOrigin { name: edit.name(), place: document.place.clone(), keys };
        edit.check(&origin)?;
        if earlier.iter().any(|earlier| earlier.edit.conflicts_with(&edit)) {
            let remedy = "keep one of the two, or give them parts or frames that do not overlap";
            return Err(origin.error("sets what an earlier one has set", remedy));
        }
        Ok(Self { edit, origin, document })
    }

    pub fn traits(&self) -> Traits {
        self.edit.traits()
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.traits().role == role
    }
}
