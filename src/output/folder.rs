//! An output folder, which holds one run.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use ballon_core::error::{Error, Place, Result};
use ballon_formats::files;

use super::content::Content;
use super::manifest::{self, Fingerprint, Manifest, RunKind};
use super::names::{self, JOB_ROW, LAST_GOOD, MOTION};
use super::signature;
use super::staging::{Staging, check_writable};

#[derive(Debug, Clone)]
pub(crate) enum Location {
    Given(PathBuf),
    /// `out/<name>/<command>`. The name is numbered if that folder holds another input's run.
    #[cfg_attr(not(feature = "editor"), expect(dead_code, reason = "only the command line has default folders"))]
    Default {
        name: String,
        command: &'static str,
    },
}

/// Where a run is to be written, and what it may write.
#[derive(Debug, Clone)]
pub(crate) struct Destination {
    pub location: Location,
    pub kind: RunKind,
    /// Every file that the run may write. One of these that ballon did not write would be replaced, or be taken for an output.
    pub names: Vec<String>,
    /// The files that the run reads, the one that the user named first. A sample is named as the user names it.
    pub inputs: Vec<PathBuf>,
}

/// A folder in which it is this run's turn to write.
pub(crate) struct Claim {
    staging: Staging,
    old: Option<Manifest>,
    new: Manifest,
    /// Each file's name and its path aside, in the order in which they were added.
    staged: Vec<(String, PathBuf)>,
}

/// A run that has been written.
#[derive(Debug)]
pub(crate) struct Placed {
    pub folder: PathBuf,
    /// The motions of earlier results that are kept, since this run has none in their place.
    #[cfg_attr(not(feature = "editor"), expect(dead_code, reason = "only the command line prints it"))]
    pub set_aside: Vec<PathBuf>,
}

impl Location {
    /// The folders to try, in order.
    pub fn folders(&self) -> Box<dyn Iterator<Item = PathBuf> + '_> {
        match self {
            Location::Given(folder) if folder.as_os_str().is_empty() => Box::new([PathBuf::from(".")].into_iter()),
            Location::Given(folder) => Box::new([folder.clone()].into_iter()),
            Location::Default { name, command } => {
                Box::new(names::numbered(name).map(move |name| Path::new("out").join(name).join(command)))
            }
        }
    }
}

impl Destination {
    /// The first of the folders that `attempt` does not pass over.
    fn first_of<T>(&self, attempt: impl Fn(PathBuf) -> Result<Option<T>>) -> Result<T> {
        let mut attempts = self
            .location
            .folders()
            .filter_map(|folder| check_writable(&folder).and_then(|()| attempt(folder)).transpose());
        attempts.next().expect("a given folder is never passed over, and default ones do not run out")
    }

    /// The folder that [`Self::claim`] would take. It fails as that would, or as writing would, but leaves nothing behind.
    pub fn check(&self) -> Result<PathBuf> {
        self.first_of(|folder| Ok((!folder.exists() || self.claim_of(&folder)?.is_some()).then_some(folder)))
    }

    /// Waits for a turn in the folder, unless writing there would lose something.
    pub fn claim(&self) -> Result<Claim> {
        self.first_of(|folder| self.claim_of(&folder))
    }

    /// `None` for a default folder that holds another input's run.
    fn claim_of(&self, folder: &Path) -> Result<Option<Claim>> {
        let claim = self.open(folder)?;
        if let Some(old) = &claim.old {
            if matches!(self.location, Location::Default { .. }) && self.is_anothers(folder, old, &claim.new) {
                return Ok(None);
            }
            // An audit changes nothing and can be repeated at once, so any run may take its place.
            if old.kind != self.kind && old.kind != RunKind::Audit {
                let (old, new) = (old.kind.description(), self.kind.description());
                return Err(Place::named(folder.display()).error(
                    format!("this folder holds the results of {old}, which {new} would overwrite or be mixed with"),
                    "choose another output folder",
                ));
            }
        }
        let listed = claim.old.iter().flat_map(|old| old.files.keys());
        let touched: BTreeSet<&String> = self.names.iter().chain(listed).collect();
        touched.iter().try_for_each(|name| self.check_replaceable(&claim, name))?;
        let subfolders: BTreeSet<&str> = touched.iter().map(|name| names::split(name).0).collect();
        subfolders.iter().filter(|name| !name.is_empty()).try_for_each(|name| check_writable(&folder.join(name)))?;
        Ok(Some(claim))
    }

    fn open(&self, folder: &Path) -> Result<Claim> {
        let staging = Staging::begin(folder)?;
        let old = Manifest::of(folder)?.filter(|old| !old.is_gone(folder));
        let mut new = Manifest::new(self.kind);
        new.input = self.inputs.first().map(|input| name_from(folder, input));
        // Other plans may add to a batch's folder, which stays the first one's default.
        if let Some(first) = old.as_ref().filter(|old| old.kind == RunKind::Batch && old.input.is_some())
            && matches!(self.location, Location::Given(_))
        {
            new.input.clone_from(&first.input);
        }
        Ok(Claim { staging, old, new, staged: Vec::new() })
    }

    fn is_anothers(&self, folder: &Path, old: &Manifest, new: &Manifest) -> bool {
        if old.input.is_some() {
            return old.input != new.input;
        }
        // With no manifest, the written problem still names its clip.
        let problem = files::read_text(&folder.join(names::PROBLEM)).ok();
        let problem = problem.and_then(|text| text.parse::<toml::Table>().ok());
        let clip = problem.as_ref().and_then(|problem| problem.get("clip")?.as_str());
        clip.is_some_and(|clip| self.inputs.iter().all(|input| name_from(folder, input) != clip))
    }

    /// Fails unless `name` is absent from the folder, or is a file that ballon wrote and that this run does not read.
    fn check_replaceable(&self, claim: &Claim, name: &str) -> Result<()> {
        let path = claim.folder().join(name);
        let refuse = |message: &str, remedy: &str| Err(Place::named(path.display()).error(message, remedy));
        let file = match path.symlink_metadata() {
            Ok(file) => file,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Err(error) if error.kind() == ErrorKind::NotADirectory => {
                return refuse("a file has the name of this output's folder", MOVE_IT);
            }
            Err(error) => return Err(Error::output(&path, error)),
        };
        if self.inputs.iter().any(|input| files::is_same(input, &path)) {
            return refuse("an output would overwrite this input", "choose another output folder");
        } else if file.is_dir() {
            return refuse("a folder has the name of an output", MOVE_IT);
        }
        if name == names::SUMMARY && file.is_file() && signature::is_summary_of_jobs(&path) {
            return Ok(());
        }
        let Some(written) = claim.old.as_ref().and_then(|old| old.files.get(name)) else {
            return refuse(
                "this file is not one that ballon wrote, and an output would overwrite it or be mixed with it",
                MOVE_IT,
            );
        };
        // A power cut can leave a file empty.
        let is_ours = file.len() == 0
            || Fingerprint::of_file(&path).is_ok_and(|now| now == *written)
            || signature::is_cut_short(&path, name, written.bytes);
        if file.is_file() && is_ours {
            Ok(())
        } else {
            refuse("this file has been changed since ballon wrote it, and a new run would overwrite it", MOVE_IT)
        }
    }

    /// Adds the file `name` to the run that the folder holds, if `belongs` says that it is that run's, and gives its path.
    pub fn amend(&self, name: &str, content: &Content, belongs: impl FnOnce(&Manifest) -> bool) -> Result<PathBuf> {
        let folder = self.location.folders().next().unwrap_or_default();
        let mut claim = self.open(&folder)?;
        if claim.old.as_ref().is_some_and(|old| !belongs(old)) {
            return Err(Place::named(folder.join(name).display())
                .error("this folder holds another run, with which the file would be mixed", "write it elsewhere"));
        }
        self.check_replaceable(&claim, name)?;
        claim.new = claim.old.clone().unwrap_or(claim.new);
        claim.add_with(name, |file| content.write_to(file))?;
        claim.staging.remove(name.as_ref())?;
        claim.place_staged()?;
        Ok(folder.join(name))
    }
}

const MOVE_IT: &str = "move it away, or choose another output folder";

/// How a file in `folder` names `input`, whose name need not be Unicode.
fn name_from(folder: &Path, input: &Path) -> String {
    let path = if input.exists() { files::relative(input, folder) } else { input.to_owned() };
    files::escaped(&path)
}

impl Claim {
    pub fn folder(&self) -> &Path {
        &self.staging.folder
    }

    /// Records what a batch's job has read. Its plan is not recorded, as several may share the job.
    pub fn set_sources(&mut self, sources: Vec<Fingerprint>) {
        self.new.input = None;
        self.new.sources = Some(sources);
    }

    pub fn add(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.add_with(name, |file| file.write_all(bytes.as_ref()))
    }

    pub fn add_with(&mut self, name: &str, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<()> {
        let staged = self.staging.stage(name.as_ref(), write)?;
        let fingerprint = Fingerprint::of_file(&staged).map_err(|error| Error::output(&staged, error))?;
        self.new.files.insert(name.to_owned(), fingerprint);
        self.staged.push((name.to_owned(), staged));
        Ok(())
    }

    /// Takes the folder for this run as it stands, with the files that it holds.
    pub fn adopt(mut self) -> Result<PathBuf> {
        if self.old.as_ref().is_some_and(|old| old.kind != self.new.kind) {
            return self.commit().map(|placed| placed.folder);
        }
        self.new.files = self.old.take().map(|old| old.files).unwrap_or_default();
        self.place_staged()?;
        Ok(self.staging.folder.clone())
    }

    /// Replaces the folder's run by the files that were added.
    ///
    /// The old files go before any new one comes, so a kill at any moment leaves part of one run and never a mixture. The
    /// file that marks a run as complete is the first to go, and its caller adds the new one last.
    pub fn commit(mut self) -> Result<Placed> {
        let mut old = self.old.take().unwrap_or(Manifest::new(self.new.kind));
        let mut leaving: Vec<String> =
            old.files.keys().filter(|name| self.folder().join(name).exists()).cloned().collect();
        leaving.sort_by_key(|name| (name != JOB_ROW, names::split(name).1 != MOTION));
        // Each old file's name once it is set aside, or none if it is removed.
        let fates: Vec<Option<String>> = leaving.iter().map(|name| self.kept_as(name, &leaving)).collect();
        for (name, kept) in leaving.iter().zip(&fates) {
            if let Some(kept) = kept {
                let fingerprint = old.files[name].clone();
                old.files.insert(kept.clone(), fingerprint.clone());
                self.new.files.insert(kept.clone(), fingerprint);
            }
        }
        // While its files are moved, the old run is listed under both names, and no longer relies on being recognised.
        if !leaving.is_empty() {
            self.write_manifest(&old)?;
        }
        for (name, kept) in leaving.iter().zip(&fates) {
            match kept {
                Some(kept) if kept == name => {}
                Some(kept) => self.staging.place(&self.folder().join(name), kept.as_ref())?,
                None if fates.contains(&Some(name.clone())) => {}
                // One file is replaced by its rename, and so is never missing.
                None if leaving.len() == 1 && self.staged.len() == 1 && self.staged[0].0 == *name => {}
                None => self.staging.remove(name.as_ref())?,
            }
        }
        self.place_staged()?;
        let set_aside = fates.iter().flatten().filter(|name| name.ends_with(MOTION));
        let set_aside = set_aside.map(|name| self.folder().join(name)).collect();
        Ok(Placed { folder: self.staging.folder.clone(), set_aside })
    }

    /// The name under which the old file `name` is kept. A result is kept where the new run has files but no motion.
    fn kept_as(&self, name: &str, old_names: &[String]) -> Option<String> {
        let (subfolder, file) = names::split(name);
        let motion = format!("{subfolder}{MOTION}");
        let is_new = |name: &str| self.staged.iter().any(|(new, _)| new == name);
        let has_failed = self.staged.iter().any(|(new, _)| names::split(new).0 == subfolder) && !is_new(&motion);
        match (has_failed, old_names.contains(&motion), file.starts_with(LAST_GOOD)) {
            (true, true, false) if file != JOB_ROW => Some(names::set_aside(name)),
            (true, false, true) => Some(name.to_owned()),
            _ => None,
        }
    }

    fn write_manifest(&mut self, manifest: &Manifest) -> Result<()> {
        let name = Path::new(manifest::NAME);
        let staged = self.staging.stage(name, |file| {
            serde_json::to_writer_pretty(&mut *file, manifest)?;
            file.write_all(b"\n")
        })?;
        self.staging.place(&staged, name)
    }

    /// The manifest goes first, so that no file of ballon's is ever unlisted.
    fn place_staged(&mut self) -> Result<()> {
        self.write_manifest(&self.new.clone())?;
        self.staged.iter().try_for_each(|(name, staged)| self.staging.place(staged, name.as_ref()))
    }
}
