//! A problem made of files that were handed over as bytes. It opens no file that they name.

use std::path::Path;
use std::sync::Arc;

use ballon_core::error::{Place, Result};
use ballon_formats::files;

use super::{ClipName, Located, Node, Problem, Value, document};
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
}

impl Problem {
    /// From a clip, its ASF file and a problem file, any of which may be missing. A problem file alone is for the sample that
    /// it names, or else for the clip of `current`.
    pub(crate) fn uploaded(mut uploads: Vec<Upload>, current: Option<&Self>) -> Result<Self> {
        let mut take =
            |endings: &[&str]| uploads.iter().position(|upload| upload.ends_in(endings)).map(|at| uploads.remove(at));
        let (text, skeleton) = (take(&["toml", "json"]), take(&["asf"]));
        let document = match text {
            Some(upload) => {
                let parse = if upload.ends_in(&["json"]) { document::from_json } else { document::from_toml };
                parse(&files::decode(upload.bytes), &upload.name)?
            }
            None if uploads.is_empty() => {
                return Err(Place::named("the files")
                    .error("there is no clip among them", "open an ASF file together with its AMC file"));
            }
            None => Node::table(Place::named("the problem")),
        };
        let is_sample = document
            .get("clip")
            .is_some_and(|clip| matches!(&clip.value, Value::Text(name) if name.starts_with(samples::PREFIX)));
        let clip = match (uploads.pop(), uploads.pop(), current) {
            (_, Some(other), _) => {
                return Err(Place::named(other.name).error("there are several clips", "open one at a time"));
            }
            (Some(clip), ..) => Located {
                place: Place::named(&clip.name),
                value: ClipName::Upload(Arc::new(clip), skeleton.map(Arc::new)),
            },
            (None, ..) if is_sample => Self::read(&document, Path::new(""))?.clip,
            (None, _, Some(current)) => return current.with_document(&document),
            (None, _, None) => {
                return Err(document.place.error("this problem's clip is not open", "open the two files together"));
            }
        };
        Self::read_on(&document, |_| Ok((clip, None)))?.with_rig_of(current)
    }

    /// What `document` says, for this problem's clip whatever files it names.
    pub(super) fn with_document(&self, document: &Node) -> Result<Self> {
        Self::read_on(document, |_| Ok((self.clip.clone(), self.skeleton.clone())))?.with_rig_of(Some(self))
    }

    /// Its `retarget` edit may name only a sample, or the file that `named` has.
    fn with_rig_of(self, named: Option<&Self>) -> Result<Self> {
        let Some(name) = self.rig_name().filter(|name| !name.value.starts_with(samples::PREFIX)) else {
            return Ok(self);
        };
        match named.filter(|named| named.rig_name().is_some_and(|own| own.value == name.value)) {
            Some(named) => Ok(Self { rig: named.rig.clone(), ..self }),
            None => Err(name.place.error(
                "the editor opens no file that it was not started with",
                "name this problem's file after `ballon ui`",
            )),
        }
    }
}
