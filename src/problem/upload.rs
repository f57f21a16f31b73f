//! A problem made of files that were handed over as bytes. It opens no file that they name.

use std::path::Path;
use std::sync::Arc;

use ballon_core::error::{Place, Result};
use ballon_formats::files;
use unicode_normalization::UnicodeNormalization;

use super::{ClipName, Document, Located, Problem, Sheet, parse};
use crate::samples;

#[derive(Debug)]
pub(crate) struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Upload {
    fn ends_in(&self, endings: &[&str]) -> bool {
        Path::new(&self.name)
            .extension()
            .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
    }

    fn take(uploads: &mut Vec<Self>, endings: &[&str]) -> Option<Self> {
        uploads.iter().position(|upload| upload.ends_in(endings)).map(|at| uploads.remove(at))
    }

    /// The one clip among `uploads`, with its ASF file.
    fn clip(mut uploads: Vec<Self>) -> Result<Option<Located<ClipName>>> {
        let skeleton = Self::take(&mut uploads, &["asf"]).map(Arc::new);
        if let [_, other, ..] = &uploads[..] {
            return Err(Place::named(&other.name).error("there are several clips", "open one at a time"));
        }
        Ok(uploads.pop().map(|upload| upload.named(skeleton)))
    }

    fn named(self, skeleton: Option<Arc<Self>>) -> Located<ClipName> {
        Located { place: Place::named(&self.name), value: ClipName::Upload(Arc::new(self), skeleton) }
    }
}

pub(crate) struct Uploaded {
    pub problem: Problem,
    pub sheet: Sheet,
    /// Whether it is for the clip that was already open.
    pub keeps_clip: bool,
    pub warning: Option<String>,
}

impl Uploaded {
    /// From a clip, its ASF file and a problem file, any of which may be missing. A problem file alone is for the sample that
    /// it names, or for the clip of `current` if it names no other.
    pub fn new(mut uploads: Vec<Upload>, current: Option<&Problem>) -> Result<Self> {
        let (document, text) = match Upload::take(&mut uploads, &["toml", "json"]) {
            Some(upload) => {
                let text = files::decode(upload.bytes);
                (parse::named(&text, &upload.name)?, text)
            }
            None if uploads.iter().all(|upload| upload.ends_in(&["asf"])) => {
                return Err(Place::named("the files")
                    .error("there is no clip among them", "open an ASF file together with its AMC file"));
            }
            None => (Document::table(Place::named("the problem")), String::new()),
        };
        let named = document.value.get("clip").and_then(toml::Value::as_str);
        // The page hands over the edits' own files one by one.
        let edits = document.items_of("edit");
        let of_edits: Vec<&str> =
            edits.iter().flat_map(|edit| ["to", "clip"].map(|key| edit.value.get(key)?.as_str())).flatten().collect();
        uploads.retain(|upload| {
            let answers_to = |name: &str| has_file_name(name, &upload.name);
            named.is_some_and(answers_to) || !of_edits.iter().copied().any(answers_to)
        });
        let mut keeps_clip = false;
        let mut warning = None;
        let problem = if let Some(clip) = Upload::clip(uploads)? {
            warning = named.filter(|name| !clip.value.answers_to(name)).map(|name| {
                format!("the problem was made for {name}, and is applied to {}, which came with it", clip.value.title())
            });
            Problem::read_for(&document, clip, None)?.with_files_of(current)
        } else if let Some(name) = named.filter(|name| name.starts_with(samples::PREFIX)) {
            let value = ClipName::new(name, Path::new(""), &document.place)?;
            let clip = Located { value, place: Place::named(name) };
            Problem::read_for(&document, clip, None)?.with_files_of(current)
        } else if let Some(current) = current.filter(|own| named.is_none_or(|name| own.clip.value.answers_to(name))) {
            keeps_clip = true;
            current.with_document(&document)?
        } else {
            let message = format!("this problem is for {}, which is not open", named.unwrap_or("a clip"));
            return Err(document.place.error(message, "open the two files together"));
        };
        Ok(Self { sheet: Sheet::of(&problem, &text), problem, keeps_clip, warning })
    }
}

/// The names in a path from any system, after its last `..`, without regard to letter case or the encoding of accents.
fn components(path: &str) -> Vec<String> {
    let names = path.rsplit(['/', '\\']).take_while(|name| *name != "..").filter(|name| !["", "."].contains(name));
    let mut names: Vec<String> = names.map(|name| name.nfc().collect::<String>().to_lowercase()).collect();
    names.reverse();
    names
}

fn has_file_name(path: &str, name: &str) -> bool {
    components(path).last() == components(name).last()
}

/// Whether `name` could be the path to `file` from some folder.
fn could_name(name: &str, file: &Path) -> bool {
    let name = components(name);
    let mut paths = [std::path::absolute(file), file.canonicalize()].into_iter().flatten();
    !name.is_empty() && paths.any(|path| components(&path.to_string_lossy()).ends_with(&name))
}

impl ClipName {
    /// Whether a problem file's `clip = name` can mean this clip. A browser does not tell an upload's folder.
    fn answers_to(&self, name: &str) -> bool {
        match self {
            Self::File(path) => could_name(name, path),
            _ => has_file_name(name, &self.title()),
        }
    }
}

impl Problem {
    /// A file that an edit can name, as a problem of no edits: a clip with any ASF file, a rig or a robot.
    pub(crate) fn of_attachment(mut uploads: Vec<Upload>) -> Result<Self> {
        // A rig may be an ASF file alone.
        let clip = if uploads.len() == 1 { uploads.pop().map(|own| own.named(None)) } else { Upload::clip(uploads)? };
        let clip = clip.ok_or_else(|| Place::named("the files").error("there is no clip among them", "choose one"))?;
        Self::read_for(&Document::table(clip.place.clone()), clip, None)
    }

    /// What `document` says, for this problem's clip whatever files it names.
    pub(super) fn with_document(&self, document: &Document) -> Result<Self> {
        let problem = Self::read_for(document, self.clip.clone(), self.skeleton.clone())?;
        Ok(Self { robot_file: self.robot_file.clone(), ..problem }.with_files_of(Some(self)))
    }

    /// Its edits get only the files that those of `opened` have.
    fn with_files_of(mut self, opened: Option<&Self>) -> Self {
        for placed in &mut self.edits {
            let Some(name) = placed.file_name() else { continue };
            let known = opened.iter().flat_map(|opened| &opened.edits);
            let same = known.clone().find(|own| own.file_name().is_some_and(|own| own.value == name.value));
            let alike = || known.clone().find(|own| own.file.as_ref().is_some_and(|file| could_name(name.value, file)));
            placed.file = same.or_else(alike).and_then(|found| found.file.clone());
        }
        self
    }

    /// The clip and the skeleton, if they were handed over as bytes.
    pub(crate) fn uploads(&self) -> Vec<&Upload> {
        match &self.clip.value {
            ClipName::Upload(clip, skeleton) => [clip].into_iter().chain(skeleton).map(Arc::as_ref).collect(),
            _ => Vec::new(),
        }
    }
}
