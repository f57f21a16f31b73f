//! Typed reading of a document's tables, with errors that name the key and what it takes.

use std::ops::RangeInclusive;

use ballon_core::error::{Error, Place, Result};
use ballon_core::motion::geometry::Vec3;

use super::Located;
use super::document::{Node, Value};

/// How to mend `word`: the nearest of `known` if one is near, and the list of them all.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    const NEAR: f64 = 0.75;
    let likeness = |name: &&str| strsim::jaro_winkler(&word.to_lowercase(), name);
    let list = known.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    match known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > NEAR)
    {
        Some(nearest) => format!("did you mean `{nearest}`? The choices are {list}"),
        None => format!("the choices are {list}"),
    }
}

/// A table whose keys are all known. One that the file leaves out reads as empty.
pub(super) struct Table<'a> {
    node: Option<&'a Node>,
    place: &'a Place,
    title: String,
}

impl<'a> Table<'a> {
    pub fn new(node: &'a Node, title: &str, keys: &[&str]) -> Result<Self> {
        let table = Self::unchecked(node, title)?;
        let entries = if let Value::Table(entries) = &node.value { entries.as_slice() } else { &[] };
        for (index, (key, value)) in entries.iter().enumerate() {
            if !keys.iter().any(|known| known.eq_ignore_ascii_case(key)) {
                return Err(value
                    .place
                    .error(format!("unknown key `{}` in {title}", key.escape_debug()), suggest(key, keys)));
            }
            if entries[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(key)) {
                return Err(value.place.error(format!("`{key}` is given twice in {title}"), "remove one of them"));
            }
        }
        Ok(table)
    }

    /// For reading the one key that decides which others are allowed.
    pub fn unchecked(node: &'a Node, title: &str) -> Result<Self> {
        match node.value {
            Value::Table(_) => Ok(Self { node: Some(node), place: &node.place, title: title.to_owned() }),
            _ => Err(node.place.error(format!("{title} must be a table of keys"), "write it as { key = value, ... }")),
        }
    }

    pub fn get<T>(&self, key: &str, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<Option<T>> {
        self.node.and_then(|node| node.get(key)).map(|node| read(&Field { key: key.to_owned(), node })).transpose()
    }

    pub fn has(&self, key: &str) -> bool {
        self.node.is_some_and(|node| node.get(key).is_some())
    }

    /// `fault` follows the table's title.
    pub fn error(&self, fault: &str, remedy: &str) -> Error {
        self.place.error(format!("{} {fault}", self.title), remedy)
    }

    pub fn require<T>(&self, key: &str, example: &str, read: impl FnOnce(&Field<'a>) -> Result<T>) -> Result<T> {
        let missing = || self.error(&format!("has no `{key}`"), &format!("add one, as in {example}"));
        self.get(key, read)?.ok_or_else(missing)
    }

    pub fn table(&self, key: &str, keys: &[&str]) -> Result<Self> {
        let title = format!("[{key}]");
        let found = self.get(key, |field| Self::new(field.node, &title, keys))?;
        Ok(found.unwrap_or(Self { node: None, place: self.place, title }))
    }

    pub fn list(&self, key: &str) -> Result<&'a [Node]> {
        let items = self.get(key, |field| match &field.node.value {
            Value::List(items) => Ok(items.as_slice()),
            _ => Err(field.wrong(&format!("a list of tables: start each with [[{key}]], in double brackets"))),
        })?;
        Ok(items.unwrap_or_default())
    }
}

/// A key with its value.
pub(super) struct Field<'a> {
    key: String,
    pub node: &'a Node,
}

impl<'a> Field<'a> {
    pub fn place(&self) -> &'a Place {
        &self.node.place
    }

    /// One of its items, under the same key.
    pub fn within<'b>(&self, node: &'b Node) -> Field<'b> {
        Field { key: self.key.clone(), node }
    }

    pub fn locate<T>(&self, value: T) -> Located<T> {
        Located { value, place: self.place().clone() }
    }

    pub fn wrong(&self, wanted: &str) -> Error {
        let found = match &self.node.value {
            Value::Text(text) => format!("the text {text:?}"),
            Value::Number(number) => format!("{number:?}").trim_end_matches(".0").to_owned(),
            Value::Flag(flag) => flag.to_string(),
            Value::List(_) => "this list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
            Value::Other(kind) => (*kind).to_owned(),
        };
        self.place().error(format!("`{}` cannot be {found}", self.key), format!("give {wanted}"))
    }

    pub fn text(&self) -> Result<&'a str> {
        match &self.node.value {
            Value::Text(text) if !text.trim().is_empty() => Ok(text),
            _ => Err(self.wrong("a name in quotes")),
        }
    }

    /// A text, or a whole number that stands for one.
    pub fn name(&self) -> Result<String> {
        whole(self.node).map_or_else(|| self.text().map(str::to_owned), |number| Ok(number.to_string()))
    }

    pub fn number(&self, range: RangeInclusive<f64>, unit: &str) -> Result<f64> {
        match self.node.value {
            Value::Number(number) if range.contains(&number) => Ok(number),
            _ => Err(self.wrong(format!("a number from {} to {} {unit}", range.start(), range.end()).trim_end())),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        if let Value::Flag(flag) = self.node.value {
            Ok(flag)
        } else {
            Err(self.wrong("true or false, without quotes"))
        }
    }

    pub fn integer(&self) -> Result<i64> {
        whole(self.node).ok_or_else(|| self.wrong("a whole number"))
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        let Value::Text(text) = &self.node.value else {
            return Err(self.wrong(&format!("one of \"{}\"", names.join("\", \""))));
        };
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let unknown = || self.place().error(format!("`{}` cannot be {text:?}", self.key), suggest(text, &names));
        found.map(|(_, value)| *value).ok_or_else(unknown)
    }

    /// A table of numbers along three named axes; a missing one is 0.
    pub fn vector(&self, axes: [&str; 3], unit: &str) -> Result<Vec3> {
        if !matches!(self.node.value, Value::Table(_)) {
            return Err(
                self.wrong(&format!("{unit} as {{ {} = 0.0 }}, leaving out any that are 0", axes.join(" = 0.0, ")))
            );
        }
        let table = Table::new(self.node, &format!("`{}`", self.key), &axes)?;
        let part = |axis: &str| Ok(table.get(axis, |field| field.number(-1e5..=1e5, unit))?.unwrap_or(0.0));
        Ok(Vec3::new(part(axes[0])?, part(axes[1])?, part(axes[2])?))
    }
}

pub(super) fn whole(node: &Node) -> Option<i64> {
    match node.value {
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => Some(number as i64),
        _ => None,
    }
}
