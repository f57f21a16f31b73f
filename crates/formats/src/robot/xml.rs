//! An XML document as a tree of elements that know their lines, and the numbers in their attributes.

use std::io;
use std::path::Path;

use ballon_core::error::{Error, Place, Result};
use ballon_core::motion::geometry::Vec3;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::files;
use crate::limits::MAX_VALUE;

const MAX_BYTES: usize = 32 << 20;
pub const MAX_ELEMENTS: usize = 200_000;
/// The readers recurse as deep as the elements nest.
pub const MAX_DEPTH: usize = 128;
const REPAIR: &str = "repair the file, or fetch it again";

#[derive(Debug)]
pub struct Element {
    pub tag: String,
    pub place: Place,
    pub children: Vec<Element>,
    attributes: Vec<(String, String)>,
}

pub fn read_text(path: &Path) -> io::Result<String> {
    if path.metadata()?.len() > MAX_BYTES as u64 {
        return Err(io::Error::other(too_large()));
    }
    files::read_text(path)
}

fn too_large() -> String {
    format!("the file is over {} MB, which is too large for a robot's description", MAX_BYTES >> 20)
}

/// The root element. Like MuJoCo, it accepts undeclared prefixes and `--` in comments, which makers' files have.
pub fn parse(path: &Path, text: &str) -> Result<Element> {
    let origin = path.display().to_string();
    if text.len() > MAX_BYTES {
        return Err(Place::named(origin).error(too_large(), "keep the meshes in files of their own"));
    } else if text.starts_with("version https://git-lfs") {
        return Err(Place::named(origin).error("this is a Git LFS pointer", "fetch the file with `git lfs pull`"));
    }
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let place_at = |offset: u64| {
        let line = line_ends.partition_point(|&end| end < offset as usize);
        let end = line_ends.get(line).copied().unwrap_or(text.len());
        Place::line(&origin, line + 1, text.get(offset as usize..end).unwrap_or_default())
    };
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    let mut root = None;
    let mut count = 0;
    loop {
        let offset = reader.buffer_position();
        match reader.read_event().map_err(|error| damaged(&place_at(reader.error_position()), error))? {
            Event::Start(start) => {
                let place = place_at(offset);
                count += 1;
                if root.is_some() {
                    return Err(place.error("a second document starts here", "keep one robot in the file"));
                } else if open.len() == MAX_DEPTH || count > MAX_ELEMENTS {
                    return Err(too_complex(&place));
                }
                open.push(Element::new(&start, place)?);
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some(element), Some(parent)) => parent.children.push(element),
                (element, _) => root = element,
            },
            Event::Eof => break,
            _ => {}
        }
    }
    if let Some(element) = open.last() {
        return Err(damaged(&element.place, format!("the file ends before </{}>", element.tag)));
    }
    root.ok_or_else(|| Place::named(origin).error("the file holds no XML", "name a URDF or MJCF file"))
}

fn damaged(place: &Place, cause: impl std::fmt::Display) -> Error {
    place.error(format!("the XML is damaged: {cause}"), REPAIR)
}

pub fn too_complex(place: &Place) -> Error {
    place.error(
        format!("the model has over {MAX_ELEMENTS} elements, or nests them over {MAX_DEPTH} deep"),
        "keep only the robot in the file",
    )
}

impl Element {
    fn new(start: &BytesStart<'_>, place: Place) -> Result<Self> {
        let mut attributes = Vec::new();
        for attribute in start.attributes() {
            let attribute = attribute.map_err(|error| damaged(&place, error))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| damaged(&place, error))?;
            attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
        }
        Ok(Self { tag: start.name().as_ref().to_owned(), place, children: Vec::new(), attributes })
    }

    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn required_child(&self, tag: &str) -> Result<&Self> {
        self.child(tag).ok_or_else(|| self.place.error(format!("<{}> has no <{tag}>", self.tag), "add one"))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn required_text(&self, name: &str) -> Result<&str> {
        self.text(name).ok_or_else(|| self.missing(name))
    }

    pub fn missing(&self, name: &str) -> Error {
        self.place.error(format!("<{}> has no `{name}`", self.tag), "add it")
    }

    /// The error for an attribute that is not what is `expected`.
    pub fn invalid(&self, name: &str, expected: &str) -> Error {
        let value: String = self.text(name).unwrap_or_default().chars().take(60).collect();
        if value.contains("${") {
            return super::unexpanded_xacro(&self.place);
        }
        self.place.error(format!("`{name}` of <{}> is {value:?}", self.tag), format!("make it {expected}"))
    }

    /// Empty if the attribute is absent.
    pub fn list(&self, name: &str) -> Result<Vec<f64>> {
        let parse = |word: &str| word.parse().ok().filter(|number: &f64| number.abs() <= MAX_VALUE);
        (self.text(name).unwrap_or_default().split_whitespace())
            .map(|word| parse(word).ok_or_else(|| self.invalid(name, "finite numbers of ordinary size")))
            .collect()
    }

    pub fn numbers<const N: usize>(&self, name: &str) -> Result<Option<[f64; N]>> {
        let list = self.list(name)?;
        if list.is_empty() {
            return Ok(None);
        }
        let expected = || if N == 1 { "one number".to_owned() } else { format!("{N} numbers") };
        list.try_into().map(Some).map_err(|_| self.invalid(name, &expected()))
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>> {
        Ok(self.numbers(name)?.map(|[number]| number))
    }

    pub fn non_negative(&self, name: &str) -> Result<Option<f64>> {
        match self.number(name)? {
            Some(number) if number < 0.0 => Err(self.invalid(name, "0 or more")),
            number => Ok(number),
        }
    }

    /// A limit, for which 0 stands for none. Makers also write a huge or negative number for that.
    pub fn limit(&self, name: &str) -> Result<Option<f64>> {
        if self.text(name).is_some_and(|text| text.trim().parse().is_ok_and(|limit: f64| limit > MAX_VALUE)) {
            return Ok(None);
        }
        Ok(self.number(name)?.filter(|&limit| limit > 0.0))
    }

    pub fn vector(&self, name: &str) -> Result<Option<Vec3>> {
        Ok(self.numbers::<3>(name)?.map(Vec3::from))
    }

    /// `vector`, which comes from the attribute `name`, at unit length.
    pub fn normalised(&self, name: &str, vector: Vec3) -> Result<Vec3> {
        vector.try_normalize(1e-12).ok_or_else(|| self.invalid(name, "give a direction, whose length is not zero"))
    }

    pub fn direction(&self, name: &str) -> Result<Option<Vec3>> {
        self.vector(name)?.map(|vector| self.normalised(name, vector)).transpose()
    }

    pub fn keyword(&self, name: &str, choices: &[&'static str]) -> Result<Option<&'static str>> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let choice = choices.iter().copied().find(|&choice| choice == text.trim());
        choice.map(Some).ok_or_else(|| self.invalid(name, &format!("one of {}", choices.join(", "))))
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        Ok(self.keyword(name, &["true", "false"])?.map(|word| word == "true"))
    }
}
