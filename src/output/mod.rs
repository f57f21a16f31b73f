//! Writing outputs so that nothing is lost.
//!
//! A folder holds one run, and a manifest of the files that the run wrote. Only a file that still matches the manifest is
//! ever replaced or removed. Writers take turns, and put files in place only when all of them are complete.

mod content;
mod file;
mod folder;
mod lock;
mod manifest;
pub(crate) mod names;
mod signature;
mod staging;
mod unlisted;

pub(crate) use content::Content;
pub(crate) use file::{check_file, write_file};
pub(crate) use folder::{Claim, Destination, Location, Placed};
pub(crate) use lock::Lock;
#[cfg(feature = "editor")]
pub(crate) use lock::when_no_write_is_under_way;
pub(crate) use manifest::{Fingerprint, Manifest, RunKind};
pub(crate) use unlisted::is_result;
