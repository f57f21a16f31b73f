//! The files to which a glTF file refers.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::files;

pub(super) fn name_of(uri: &str) -> String {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/")
}

/// The file that `uri` names from the glTF file at `beside`, if there is one. It is never on a network.
pub(super) fn path_of(uri: &str, beside: &Path) -> Option<PathBuf> {
    let name = name_of(uri);
    let is_relative = !name.contains(':') && !name.starts_with('/');
    is_relative.then(|| beside.with_file_name("").join(name)).filter(|path| path.is_file())
}

/// The buffers and images that the glTF file at `path` keeps in other files.
pub(crate) fn linked_files(path: &Path) -> Vec<PathBuf> {
    let json: Option<Value> = files::read_text(path).ok().and_then(|text| serde_json::from_str(&text).ok());
    let json = json.unwrap_or_default();
    let items = ["buffers", "images"].into_iter().filter_map(|list| json[list].as_array()).flatten();
    items.filter_map(|item| path_of(item["uri"].as_str()?, path)).collect()
}
