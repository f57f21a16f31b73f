//! A problem's edits, each with the place where it was written.

use std::path::{Path, PathBuf};

use ballon_core::error::Result;

use super::document::Document;
use super::{ClipName, Located, path};
use crate::edits::{Edit, EditOrigin, Role, Traits};
use crate::samples;

#[derive(Debug, Clone)]
pub(crate) struct PlacedEdit {
    pub edit: Edit,
    pub origin: EditOrigin,
    /// As the user wrote it.
    pub document: Document,
    /// The file that it names. It is `None` for a sample, and until the file is found.
    pub file: Option<PathBuf>,
    /// That file, if it was handed over as bytes.
    pub upload: Option<ClipName>,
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
        Ok(Self { edit, origin, document, file: None, upload: None })
    }

    /// The name of its file as the user gave it, unless that is a sample's.
    pub fn file_name(&self) -> Option<Located<&str>> {
        let (key, name) = self.edit.named_file().filter(|(_, name)| !name.starts_with(samples::PREFIX))?;
        Some(Located { value: name, place: self.origin.place_of(key).clone() })
    }

    pub(super) fn find_file(&mut self, folder: &Path) {
        self.file = self.file_name().map(|name| path::find(folder, name.value));
    }

    /// The file or the sample that it names.
    pub fn named_clip(&self) -> Result<Option<Located<ClipName>>> {
        let Some((key, name)) = self.edit.named_file() else { return Ok(None) };
        let place = self.origin.place_of(key).clone();
        let value = match self.upload.clone().or_else(|| self.file.clone().map(ClipName::File)) {
            Some(clip) => clip,
            None if self.file_name().is_none() => ClipName::new(name, Path::new(""), &place)?,
            None => return Err(place.error(format!("{name:?} is not open"), "open the problem from its file")),
        };
        Ok(Some(Located { value, place }))
    }

    /// As the user wrote it, but with `path(file)` for its file's name.
    pub fn with_path(&self, path: impl Fn(&Path) -> String) -> Document {
        let mut document = self.document.clone();
        if let Some(((key, _), file)) = self.edit.named_file().zip(self.file.as_deref()) {
            document.set(&[key], Document::new(path(file).as_str(), self.origin.place_of(key).clone()));
        }
        document
    }

    pub fn traits(&self) -> Traits {
        self.edit.traits()
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.traits().role == role
    }
}
