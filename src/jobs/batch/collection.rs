//! A batch's results as the animations of one GLB file.

use std::fs;
use std::io;
use std::path::Path;

use ballon_core::error::{Error, Result};
use ballon_core::motion::distinct_names;
use ballon_formats::Format;
use ballon_formats::gltf::Collection;

use crate::output::{Claim, names};
use crate::problem::Job;

/// How many of the jobs that are left out are named.
const MOST_LISTED: usize = 3;

/// Adds the file to `claim` if any of `jobs` has a result, and gives a warning if some of those are left out.
pub(super) fn write(jobs: impl Iterator<Item = Job>, claim: &mut Claim) -> Result<Option<String>> {
    let folder = claim.folder().to_owned();
    let scene = |job: &str| folder.join(job).join(names::motion(Format::Glb));
    let solved = jobs.filter(|job| scene(&job.name).exists());
    let (jobs, animations): (Vec<String>, Vec<String>) =
        solved.map(|job| (job.name.clone(), job.animation_name())).unzip();
    let mut collection = Collection::default();
    let mut left_out = Vec::new();
    for ((job, name), distinct) in jobs.iter().zip(&animations).zip(distinct_names(&animations, &[], str::to_owned)) {
        let bytes = fs::read(scene(job)).map_err(|error| error.to_string());
        if let Err(cause) = bytes.and_then(|bytes| collection.add(&bytes, name, &distinct)) {
            left_out.push(format!("{job} ({cause})"));
        }
    }
    if !collection.is_empty() {
        let too_large =
            || Error::output(Path::new(names::COLLECTION), io::Error::other("a GLB file holds at most 4 GB"));
        claim.add(names::COLLECTION, collection.into_glb().ok_or_else(too_large)?)?;
    }
    Ok((!left_out.is_empty()).then(|| {
        format!(
            "{} leaves out {} of the results, such as {}; a `retarget` edit puts all the clips on one rig",
            names::COLLECTION,
            left_out.len(),
            left_out[..left_out.len().min(MOST_LISTED)].join(", "),
        )
    }))
}
