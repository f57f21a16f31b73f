//! MJCF's `<include>`: the children of the named file's root take its place.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ballon_core::error::Result;

use crate::robot::xml::{self, Element};

/// Expands every include under `root`, and returns the folders of the files that were read, the main file's first.
/// A main file that has no `folder` can include none.
pub fn expand(root: &mut Element, path: &Path, folder: Option<&Path>) -> Result<Vec<PathBuf>> {
    let files = folder.and_then(|_| path.canonicalize().ok()).into_iter().collect();
    let mut includes = Includes { folders: folder.map(Path::to_owned).into_iter().collect(), files, elements: 0 };
    includes.expand(root, folder.unwrap_or(path), 0)?;
    Ok(includes.folders)
}

struct Includes {
    folders: Vec<PathBuf>,
    files: HashSet<PathBuf>,
    elements: usize,
}

impl Includes {
    fn expand(&mut self, parent: &mut Element, folder: &Path, depth: usize) -> Result<()> {
        self.elements += 1;
        if depth > xml::MAX_DEPTH || self.elements > xml::MAX_ELEMENTS {
            return Err(xml::too_complex(&parent.place));
        }
        for mut child in std::mem::take(&mut parent.children) {
            if child.tag == "include" {
                let (mut included, folder) = self.open(&child, folder)?;
                self.expand(&mut included, &folder, depth + 1)?;
                parent.children.append(&mut included.children);
            } else {
                self.expand(&mut child, folder, depth + 1)?;
                parent.children.push(child);
            }
        }
        Ok(())
    }

    /// The included file's root and folder. MuJoCo looks beside the main file first, and then beside the including one.
    fn open(&mut self, include: &Element, folder: &Path) -> Result<(Element, PathBuf)> {
        let name = include.required_text("file")?;
        let unreadable = |cause: &dyn std::fmt::Display| {
            include
                .place
                .error(format!("cannot include {name:?}: {cause}"), "keep the model's files together, as published")
        };
        let Some(main_folder) = self.folders.first() else {
            let message = format!("it includes {name:?}, and was given without its folder");
            return Err(include.place.error(message, "name the file by its path, as `--retarget`"));
        };
        let path = [main_folder, folder].map(|folder| folder.join(name)).into_iter().find(|path| path.is_file());
        let path = path.ok_or_else(|| unreadable(&"there is no such file"))?;
        if !self.files.insert(path.canonicalize().map_err(|error| unreadable(&error))?) {
            return Err(include.place.error(format!("{name:?} is included twice, or in itself"), "include it once"));
        }
        let root = xml::parse(&path, &xml::read_text(&path).map_err(|error| unreadable(&error))?)?;
        let folder = path.parent().unwrap_or(&path).to_owned();
        if !self.folders.contains(&folder) {
            self.folders.push(folder.clone());
        }
        Ok((root, folder))
    }
}
