//! The record, in each output folder, of the files that ballon wrote there.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Component, Path};

use ballon_core::error::{Error, Place, Result};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::{names, unlisted};

pub(super) const NAME: &str = ".written-by-ballon.json";
const VERSION: u32 = 1;

/// What a folder holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RunKind {
    /// Of `edit`, `adapt` or `simulate`.
    Edit,
    Audit,
    Validate,
    Batch,
    BatchJob,
}

impl RunKind {
    pub fn description(self) -> &'static str {
        match self {
            Self::Edit => "an edit",
            Self::Audit => "an audit",
            Self::Validate => "a validation",
            Self::Batch => "a batch",
            Self::BatchJob => "a batch's job",
        }
    }
}

/// A file's length and content, but not its time, which a copy does not keep.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    pub bytes: u64,
    xxh3: String,
}

impl Fingerprint {
    pub fn of_file(path: &Path) -> io::Result<Self> {
        Self::of(BufReader::with_capacity(1 << 16, File::open(path)?))
    }

    pub fn of(mut content: impl BufRead) -> io::Result<Self> {
        let mut hasher = Xxh3::new();
        let mut bytes = 0;
        while let chunk @ [_, ..] = content.fill_buf()? {
            hasher.update(chunk);
            let length = chunk.len();
            bytes += length as u64;
            content.consume(length);
        }
        Ok(Self { bytes, xxh3: format!("{:032x}", hasher.digest128()) })
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Manifest {
    version: u32,
    pub kind: RunKind,
    /// The problem file, plan, clip or sample that was run, relative to the folder.
    pub input: Option<String>,
    /// Of a batch's job: the files that it read. Without a manifest on disk they are unknown.
    pub sources: Option<Vec<Fingerprint>>,
    /// By their paths within the folder, with `/`.
    pub files: BTreeMap<String, Fingerprint>,
}

impl Manifest {
    pub(super) fn new(kind: RunKind) -> Self {
        Self { version: VERSION, kind, input: None, sources: None, files: BTreeMap::new() }
    }

    /// The run in `folder`, if there is one. Where there is no manifest, its files are recognised by their content.
    pub fn of(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(NAME);
        let bytes = match std::fs::read(&path) {
            Ok(bytes) if !bytes.is_empty() => bytes,
            Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Err(Error::output(&path, error));
            }
            _ => return Ok(unlisted::recognise(folder)),
        };
        let is_inside = |name: &String| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let manifest = serde_json::from_slice::<Self>(&bytes).ok();
        let manifest = manifest.filter(|manifest| manifest.version == VERSION && manifest.files.keys().all(is_inside));
        manifest.map(Some).ok_or_else(|| {
            Place::named(path.display()).error(
                "this list of the folder's files is damaged, or from a newer ballon",
                "remove it, or choose another output folder",
            )
        })
    }

    /// Whether the user has removed all of the run. A batch has no file until it ends.
    pub(super) fn is_gone(&self, folder: &Path) -> bool {
        self.kind != RunKind::Batch && !self.files.keys().any(|name| folder.join(name).exists())
    }

    /// Whether every file of the latest run is still there, and each motion has the length that it was written with.
    pub fn is_complete(&self, folder: &Path) -> bool {
        let is_whole = |(name, written): (&String, &Fingerprint)| {
            let length = folder.join(name).metadata().map_or(0, |file| file.len());
            length == written.bytes || (length > 0 && !name.starts_with("motion."))
        };
        self.files.iter().filter(|(name, _)| !name.starts_with(names::LAST_GOOD)).all(is_whole)
    }
}
