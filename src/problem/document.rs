//! What a problem file, a flag or a typed value says, as a [`toml::Value`], and where each part of it was said.

use std::collections::BTreeMap;

use ballon_core::error::{Place, Result};
use serde::Serialize;
use toml::{Table, Value};

/// Bytes. No key that is known has a path nearly as long, and the bound keeps the paths' memory in proportion to the file.
const LONGEST_PATH: usize = 200;

/// Stands for JSON's null, which TOML lacks. It is a NaN with bits of its own, so the check refuses it by name unless a flag has
/// replaced it.
pub(super) const NULL: f64 = f64::from_bits(0x7ff8_0000_0000_0001);

#[derive(Debug, Clone)]
pub(crate) struct Document {
    /// Its keys are in the order in which they were given, and in lower case unless they repeat an earlier one.
    pub value: Value,
    pub place: Place,
    /// The places of the values within it, by paths such as `edit/0/type/`. One that is not listed has its parent's.
    inner_places: BTreeMap<String, Place>,
}

/// `value` as an integer if it is a whole number, so that 2 and 2.0 are written alike.
pub(crate) fn number(value: f64) -> Value {
    let integer = value as i64;
    if (integer as f64).to_bits() == value.to_bits() { integer.into() } else { value.into() }
}

pub(super) fn as_number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|integer| integer as f64))
}

impl Document {
    pub fn new(value: impl Into<Value>, place: Place) -> Self {
        Self { value: value.into(), place, inner_places: BTreeMap::new() }
    }

    /// A typed value, whose fields that are `None` are left out.
    pub fn of(value: impl Serialize, place: Place) -> Result<Self> {
        match Value::try_from(value) {
            Ok(value) => Ok(Self::at(value, &place)),
            Err(error) => Err(place.error(format!("a value cannot be read: {error}"), "give it one, or leave it out")),
        }
    }

    /// Values that a program gives for a file's keys. The place of each is its path from `name`, as in `problem.edit[0].value`.
    pub fn of_keys(keys: impl Serialize, name: &str) -> Result<Self> {
        match Value::try_from(keys) {
            Ok(value) => Ok(Self::at_path(value, name)),
            Err(error) => {
                Err(Place::named(name)
                    .error(format!("a value cannot be read: {error}"), "give it one, or leave it out"))
            }
        }
    }

    fn at_path(value: Value, path: &str) -> Self {
        let place = Place::named(path);
        match value {
            Value::Table(entries) => entries.into_iter().fold(Self::table(place), |table, (key, value)| {
                table.with_entry(&key, Self::at_path(value, &format!("{path}.{key}")))
            }),
            Value::Array(items) => {
                let item = |(index, item)| Self::at_path(item, &format!("{path}[{index}]"));
                Self::list(items.into_iter().enumerate().map(item), place)
            }
            other => Self::new(as_number(&other).map_or(other, number), place),
        }
    }

    fn at(value: Value, place: &Place) -> Self {
        let Value::Table(entries) = value else { return Self::new(value, place.clone()) };
        let with_entry = |table: Self, (key, value): (String, Value)| table.with_entry(&key, Self::at(value, place));
        entries.into_iter().fold(Self::table(place.clone()), with_entry)
    }

    pub fn table(place: Place) -> Self {
        Self::new(Table::new(), place)
    }

    /// A table with one more entry, whose `key` may be in any letter case. A repeated key is kept in upper case, which the
    /// check refuses unless a flag has replaced the table.
    pub fn with_entry(mut self, key: &str, value: Self) -> Self {
        let key = key.to_ascii_lowercase();
        let is_repeated = self.value.get(&key).is_some();
        self.set(&[&if is_repeated { key.to_ascii_uppercase() } else { key }], value);
        self
    }

    pub fn list(items: impl IntoIterator<Item = Self>, place: Place) -> Self {
        let mut list = Self::new(Value::Array(Vec::new()), place);
        for (index, item) in items.into_iter().enumerate() {
            list.set(&[&index.to_string()], item);
        }
        list
    }

    /// A table's value, or a list's item by its index.
    pub fn get(&self, key: &str) -> Option<Self> {
        let value = self.value.get(key).or_else(|| self.value.get(key.parse::<usize>().ok()?))?;
        let prefix = format!("{key}/");
        let later = self.inner_places.range(prefix.clone()..);
        let mut inner_places: BTreeMap<String, Place> =
            later.map_while(|(path, place)| Some((path.strip_prefix(&prefix)?.to_owned(), place.clone()))).collect();
        let place = inner_places.remove("").unwrap_or_else(|| self.place.clone());
        Some(Self { value: value.clone(), place, inner_places })
    }

    /// The items of the list under `key`, if there is one.
    pub fn items_of(&self, key: &str) -> Vec<Self> {
        self.get(key).map_or(Vec::new(), |list| list.items())
    }

    pub fn items(&self) -> Vec<Self> {
        (0..self.value.as_array().map_or(0, Vec::len)).filter_map(|index| self.get(&index.to_string())).collect()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Self)> {
        self.value.as_table().into_iter().flat_map(Table::keys).filter_map(|key| Some((key.as_str(), self.get(key)?)))
    }

    /// The place of the value at the end of `path`, or of as much of the path as there is.
    pub fn place_of(&self, path: &[&str]) -> Place {
        let listed = (1..=path.len()).rev().find_map(|length| self.inner_places.get(&(path[..length].join("/") + "/")));
        listed.unwrap_or(&self.place).clone()
    }

    /// Puts `new` at the end of `path`, adding the tables that lead there. Under a value that is neither a table nor a list it
    /// does nothing, and the check refuses that value.
    pub fn set(&mut self, path: &[&str], new: Self) {
        let mut is_replaced = true;
        let slot = path.iter().try_fold(&mut self.value, |parent, key| match parent {
            Value::Table(table) => {
                is_replaced = table.contains_key(*key);
                Some(table.entry(*key).or_insert(Table::new().into()))
            }
            Value::Array(items) => {
                let index: usize = key.parse().ok()?;
                is_replaced = index < items.len();
                items.extend((!is_replaced).then(|| Table::new().into()));
                items.get_mut(index)
            }
            _ => None,
        });
        let Some(slot) = slot else { return };
        *slot = new.value;
        let prefix = path.join("/") + "/";
        if is_replaced {
            self.inner_places.retain(|path, _| !path.starts_with(&prefix));
        }
        let inner = new.inner_places.into_iter().filter(|(path, _)| prefix.len() + path.len() <= LONGEST_PATH);
        self.inner_places.extend(inner.map(|(path, place)| (format!("{prefix}{path}"), place)));
        self.inner_places.insert(prefix, new.place);
    }

    /// A table less some `keys`.
    pub fn without(&self, keys: &[&str]) -> Self {
        let mut rest = self.clone();
        if let Some(table) = rest.value.as_table_mut() {
            table.retain(|key, _| !keys.contains(&key));
        }
        rest.inner_places.retain(|path, _| path.split('/').next().is_none_or(|key| !keys.contains(&key)));
        rest
    }

    /// Its keys and their values, if it is a table.
    pub fn to_table(&self) -> Table {
        self.value.as_table().cloned().unwrap_or_default()
    }
}
