//! MJCF's default classes.

use std::collections::HashMap;

use ballon_core::error::Result;

use super::actuators;
use crate::robot::xml::{self, Element};

pub const MAIN: &str = "main";

/// For each class, the `<default>` sections that apply to it, the outermost first.
pub struct Defaults<'a>(HashMap<&'a str, Vec<&'a Element>>);

/// An element, after the defaults that apply to it.
pub struct Layers<'a>(Vec<&'a Element>);

impl<'a> Defaults<'a> {
    pub fn read(root: &'a Element) -> Result<Self> {
        let mut defaults = Self(HashMap::from([(MAIN, Vec::new())]));
        for section in root.all("default") {
            defaults.add(section, None)?;
        }
        Ok(defaults)
    }

    fn add(&mut self, section: &'a Element, parent: Option<&str>) -> Result<()> {
        let class = if parent.is_some() { section.required_text("class")? } else { MAIN };
        if parent.is_some() && self.0.contains_key(class) {
            return Err(section.place.error(format!("two classes are named {class:?}"), "rename one of them"));
        }
        let mut sections = self.0[parent.unwrap_or(MAIN)].clone();
        if sections.len() == xml::MAX_DEPTH {
            return Err(xml::too_complex(&section.place));
        }
        sections.push(section);
        self.0.insert(class, sections);
        section.all("default").try_for_each(|inner| self.add(inner, Some(class)))
    }

    /// `inherited` is the class of an element that names none.
    pub fn apply(&self, element: &'a Element, inherited: &str) -> Result<Layers<'a>> {
        let class = element.text("class").unwrap_or(inherited);
        let sections = self.0.get(class).ok_or_else(|| {
            element.place.error(format!("there is no default class {class:?}"), "define it, or name another")
        })?;
        // All kinds of actuator share one default, as do all kinds of equality.
        let tag = if matches!(element.tag.as_str(), "connect" | "weld") || element.text("joint1").is_some() {
            "equality"
        } else {
            &element.tag
        };
        let is_actuator = |element: &Element| actuators::TAGS.contains(&element.tag.as_str());
        let applies = |setting: &&Element| setting.tag == tag || (is_actuator(setting) && is_actuator(element));
        Ok(Layers(sections.iter().flat_map(|section| &section.children).filter(applies).chain([element]).collect()))
    }
}

impl<'a> Layers<'a> {
    /// The element's own settings first, and the outermost default's last.
    pub fn innermost_first(&self) -> impl Iterator<Item = &'a Element> {
        self.0.iter().rev().copied()
    }

    /// The innermost layer that sets the attribute, or else the element itself.
    pub fn of(&self, name: &str) -> &'a Element {
        self.innermost_first().find(|layer| layer.text(name).is_some()).unwrap_or(self.0[self.0.len() - 1])
    }

    /// The attribute, as `read` takes it from the layer that sets it.
    pub fn get<T>(&self, name: &str, read: impl FnOnce(&'a Element, &str) -> T) -> T {
        read(self.of(name), name)
    }

    /// An array of which each layer may set only the first entries.
    pub fn partial<const N: usize>(&self, name: &str, mut values: [f64; N]) -> Result<[f64; N]> {
        for layer in &self.0 {
            values.iter_mut().zip(layer.list(name)?).for_each(|(value, given)| *value = given);
        }
        Ok(values)
    }
}
