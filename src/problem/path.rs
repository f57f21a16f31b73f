//! Paths in a problem file, which may have been typed on another system.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

/// The file that `text` names from `folder`. If there is none, backslashes count as slashes, and each name may differ from
/// the only one like it in letter case and in how its accents are encoded, as it may on Windows or macOS.
pub(super) fn find(folder: &Path, text: &str) -> PathBuf {
    let folded = |name: &std::ffi::OsStr| name.to_string_lossy().nfc().collect::<String>().to_lowercase();
    let step = |parent: PathBuf, name: &std::ffi::OsStr| {
        if parent.join(name).exists() {
            return Some(parent.join(name));
        }
        let entries = std::fs::read_dir(if parent.as_os_str().is_empty() { Path::new(".") } else { &parent }).ok()?;
        let mut alike =
            entries.filter_map(|entry| Some(entry.ok()?.file_name())).filter(|entry| folded(entry) == folded(name));
        alike.next().filter(|_| alike.next().is_none()).map(|entry| parent.join(entry))
    };
    let exact = folder.join(text);
    if exact.exists() {
        return exact;
    }
    Path::new(&text.replace('\\', "/")).iter().try_fold(folder.to_owned(), step).unwrap_or(exact)
}
