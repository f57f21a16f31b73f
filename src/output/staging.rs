//! One writer's turn in a folder. Files are written aside, and renamed into place when they are complete.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ballon_core::error::{Error, Place, Result};

use super::lock::Lock;
use super::signature;

const PREFIX: &str = ".ballon-";
const LOCK: &str = ".ballon-lock";
const PARTIAL: &str = ".partial";

pub(super) struct Staging {
    pub folder: PathBuf,
    /// It is declared first, so that it is removed before the lock is released.
    scratch: tempfile::TempDir,
    staged: usize,
    lock: Lock,
}

impl Staging {
    /// Makes `folder`, waits for a turn in it, and clears away what killed runs have left there.
    pub fn begin(folder: &Path) -> Result<Self> {
        let begin = || {
            fs::create_dir_all(folder)?;
            let lock = Lock::wait(&folder.join(LOCK))?;
            sweep(folder);
            let scratch = tempfile::Builder::new().prefix(PREFIX).suffix(PARTIAL).tempdir_in(folder)?;
            Ok(Self { folder: folder.to_owned(), scratch, staged: 0, lock })
        };
        begin().map_err(|error| Error::output(folder, error))
    }

    /// Writes the file that will be `name` aside, and gives its path there.
    pub fn stage(
        &mut self,
        name: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<PathBuf> {
        self.staged += 1;
        let path = self.scratch.path().join(self.staged.to_string());
        let written = File::create_new(&path).map(BufWriter::new).and_then(|mut file| {
            write(&mut file)?;
            file.flush()
        });
        written.map(|()| path).map_err(|error| Error::output(&self.folder.join(name), error))
    }

    /// Renames the file at `from` to `name` in the folder.
    pub fn place(&self, from: &Path, name: &Path) -> Result<()> {
        let path = self.folder.join(name);
        let place = || {
            self.lock.confirm()?;
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::rename(from, &path)
        };
        place().map_err(|error| Error::output(&path, error))
    }

    /// Removes the file `name`, and the subfolders that this leaves empty.
    pub fn remove(&self, name: &Path) -> Result<()> {
        let path = self.folder.join(name);
        self.lock.confirm().and_then(|()| remove_if_present(&path)).map_err(|error| Error::output(&path, error))?;
        for subfolder in name.ancestors().skip(1).filter(|subfolder| !subfolder.as_os_str().is_empty()) {
            _ = fs::remove_dir(self.folder.join(subfolder));
        }
        Ok(())
    }
}

pub(super) fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Removes the scratch folders of earlier turns, and the temporary files of release 0.1.
fn sweep(folder: &Path) {
    let is_random = |text: &str| text.len() == 6 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let Some(rest) = name.to_str().and_then(|name| name.strip_prefix(PREFIX)) else { continue };
        if rest.strip_suffix(PARTIAL).is_some_and(is_random) {
            _ = fs::remove_dir_all(entry.path());
        } else if is_random(rest) && (!is_word(rest) || signature::starts_as_an_output(&entry.path())) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether a person might have typed `text`, as with `config`, `Backup` or `notes1`.
fn is_word(text: &str) -> bool {
    let letters = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    letters.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
}

/// Fails unless files could be written into `folder`, without making it.
pub(super) fn check_writable(folder: &Path) -> Result<()> {
    let absolute = std::path::absolute(folder).map_err(|error| Error::output(folder, error))?;
    let nearest = absolute.ancestors().find(|path| path.symlink_metadata().is_ok()).unwrap_or(&absolute);
    if !nearest.is_dir() {
        let message = match (nearest == absolute, nearest.exists()) {
            (true, true) => "the output folder is a file".to_owned(),
            (false, true) => format!("the output folder cannot be made, since {} is a file", nearest.display()),
            (_, false) => format!("the output folder cannot be made, since {} is a broken link", nearest.display()),
        };
        return Err(Place::named(folder.display()).error(message, "choose another output folder"));
    }
    let probe = || {
        // A name that the file system does not allow gives another error than one that is only absent.
        for name in absolute.strip_prefix(nearest).into_iter().flatten() {
            match nearest.join(name).symlink_metadata() {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        tempfile::tempfile_in(nearest)?.write_all(b"\n")
    };
    probe().map_err(|error| Error::output(folder, error))
}
