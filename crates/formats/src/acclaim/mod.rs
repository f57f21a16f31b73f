//! Acclaim's pair of files, as the CMU database has them: a skeleton (ASF) and its motion (AMC).
//!
//! Each bone becomes a joint at its start. Its rotations are about the fixed axes of its `axis` frame, in the order listed.

mod amc;
mod asf;

use std::path::{Path, PathBuf};

use ballon_core::capture::DeclaredSpace;
use ballon_core::error::{Place, Result};
use ballon_core::motion::AnimationClip;

use super::limits::MAX_VALUE;
use super::{Asf, LoadedFile, ReadRequest, Selection, files};

/// Frames per second when the file states none. Nearly all of the CMU database has this rate.
const DEFAULT_RATE: f64 = 120.0;
const INCH: f64 = 0.0254;
const FIX_LINE: &str = "mend that line, or get the file again";

fn skeleton(request: &ReadRequest<'_>) -> Result<asf::AsfSkeleton> {
    let path = match request.skeleton {
        Some(Asf::Bytes(name, bytes)) => return asf::read(&files::decode(bytes.to_vec()), name),
        Some(Asf::File(path)) => Some(path.to_owned()),
        None => request.path.and_then(find_skeleton),
    };
    let path = path.ok_or_else(|| {
        request.place().error(
            "an AMC file needs its skeleton, and none is clearly its own",
            if request.path.is_some() {
                "name the ASF file with `skeleton`, or put it alone beside the clip"
            } else {
                "open the ASF file together with it"
            },
        )
    })?;
    let origin = path.display().to_string();
    let skeleton = files::read_text(&path)
        .map_err(|error| Place::named(&origin).error(format!("cannot read: {error}"), "check `skeleton`"))?;
    asf::read(&skeleton, &origin)
}

pub(super) fn read(
    text: &str,
    request: &ReadRequest<'_>,
    warnings: &mut Vec<String>,
) -> Result<(LoadedFile, Selection)> {
    let asf = skeleton(request)?;
    let (clip, selection) = amc::read(text, &asf, request, warnings)?;
    let declared = Some(DeclaredSpace { metres_per_unit: INCH / asf.length, up: None });
    Ok((LoadedFile { declared, ..LoadedFile::plain(clip) }, selection))
}

pub(super) fn read_rig(text: &str, request: &ReadRequest<'_>) -> Result<(LoadedFile, Selection)> {
    let asf = asf::read(text, request.origin)?;
    let clip = AnimationClip::at_rest(asf.skeleton);
    let selection = Selection::all_of(&clip);
    let declared = Some(DeclaredSpace { metres_per_unit: INCH / asf.length, up: None });
    Ok((LoadedFile { declared, ..LoadedFile::plain(clip) }, selection))
}

/// The ASF file beside `clip` with the longest name that starts the clip's (`16.asf` for `16_05.amc`), or the only one.
pub(super) fn find_skeleton(clip: &Path) -> Option<PathBuf> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let folder = clip.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let paths = std::fs::read_dir(folder).ok()?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut found: Vec<PathBuf> =
        paths.filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("asf"))).collect();
    found.sort();
    let is_own = |path: &&PathBuf| {
        stem(clip).strip_prefix(&stem(path)).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    found
        .iter()
        .filter(is_own)
        .max_by_key(|path| stem(path).len())
        .or(found.first().filter(|_| found.len() == 1))
        .cloned()
}

/// A line that is neither blank nor a comment.
struct TextLine<'a> {
    origin: &'a str,
    number: usize,
    text: &'a str,
    /// The first word, in lower case, since keywords and bone names are case-insensitive.
    key: String,
    values: Vec<&'a str>,
}

fn lines<'a>(text: &'a str, origin: &'a str) -> impl Iterator<Item = TextLine<'a>> {
    text.lines().enumerate().filter_map(move |(index, text)| {
        let mut words = text.split('#').next()?.split_whitespace();
        Some(TextLine { origin, number: index + 1, text, key: words.next()?.to_lowercase(), values: words.collect() })
    })
}

impl TextLine<'_> {
    fn place(&self) -> Place {
        Place::line(self.origin, self.number, self.text)
    }

    /// Its first `count` values, which must be numbers.
    fn numbers(&self, count: usize) -> Result<Vec<f64>> {
        let number = |index: usize| {
            let word = self
                .values
                .get(index)
                .ok_or_else(|| self.place().error(format!("`{}` needs {count} numbers", self.key), FIX_LINE))?;
            let value = word.replacen(',', ".", 1).parse().ok().filter(|value: &f64| value.abs() < MAX_VALUE);
            value.ok_or_else(|| {
                self.place().error(format!("number {} of `{}` is not a number", index + 1, self.key), FIX_LINE)
            })
        };
        (0..count).map(number).collect()
    }
}
