//! A document from TOML or JSON text, with the line of each value.

use std::path::Path;

use ballon_core::error::{Error, Place, Result};
use ballon_formats::files;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use toml::Value;
use toml::de::{DeTable, DeValue};

use super::document::{Document, NULL, number};

/// The file at `path`.
pub(super) fn file(path: &Path) -> Result<Document> {
    let origin = path.display().to_string();
    let text = files::read_text(path)
        .map_err(|error| Place::named(&origin).error(format!("cannot read: {error}"), "check the path"))?;
    named(&text, &origin)
}

/// The text of the file called `origin`, which is TOML unless that ends in `.json`.
pub(super) fn named(text: &str, origin: &str) -> Result<Document> {
    let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let source = SourceText { text, origin, line_starts };
    let is_json = Path::new(origin).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    if is_json { source.parse_json() } else { source.parse_toml() }
}

struct SourceText<'a> {
    text: &'a str,
    origin: &'a str,
    line_starts: Vec<usize>,
}

impl SourceText<'_> {
    fn parse_toml(&self) -> Result<Document> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let example = "`type = \"gravity\"` and `value = 1.62`, one key to a line";
            self.syntax_error(error.span().map_or(0, |span| span.start), "TOML", error.message(), example)
        })?;
        Ok(self.toml(&DeValue::Table(table.into_inner()), Place::named(self.origin)))
    }

    fn parse_json(&self) -> Result<Document> {
        // With JSON5's escapes, a Windows path would lose its backslashes without a word.
        let options = jsonc_parser::ParseOptions { allow_extended_string_escapes: false, ..Default::default() };
        let parsed = jsonc_parser::parse_to_ast(self.text, &Default::default(), &options).map_err(|error| {
            let example = "{ \"type\": \"gravity\", \"value\": 1.62 }";
            self.syntax_error(error.range().start, "JSON", &error.kind().to_string(), example)
        })?;
        match parsed.value {
            Some(value) => Ok(self.json(&value, self.place(value.start()))),
            None => Ok(Document::table(Place::named(self.origin))),
        }
    }

    fn toml(&self, value: &DeValue<'_>, place: Place) -> Document {
        let value: Value = match value {
            DeValue::String(text) => text.as_ref().into(),
            DeValue::Integer(digits) => {
                number(i64::from_str_radix(digits.as_str(), digits.radix()).map_or(f64::INFINITY, |n| n as f64))
            }
            DeValue::Float(digits) => number(digits.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(flag) => (*flag).into(),
            DeValue::Datetime(date) => (*date).into(),
            DeValue::Array(items) => {
                let items = items.iter().map(|item| self.toml(item.get_ref(), self.place(item.span().start)));
                return Document::list(items, place);
            }
            DeValue::Table(entries) => {
                let mut entries: Vec<_> = entries.iter().collect();
                entries.sort_by_key(|(key, _)| key.span().start);
                return entries.into_iter().fold(Document::table(place), |table, (key, value)| {
                    table.with_entry(key.get_ref(), self.toml(value.get_ref(), self.place(key.span().start)))
                });
            }
        };
        Document::new(value, place)
    }

    fn json(&self, value: &ast::Value<'_>, place: Place) -> Document {
        let value: Value = match value {
            ast::Value::StringLit(text) => text.value.as_ref().into(),
            ast::Value::NumberLit(digits) => number(digits.value.parse().unwrap_or(f64::NAN)),
            ast::Value::BooleanLit(flag) => flag.value.into(),
            ast::Value::NullKeyword(_) => NULL.into(),
            ast::Value::Array(items) => {
                let items = items.elements.iter().map(|item| self.json(item, self.place(item.start())));
                return Document::list(items, place);
            }
            ast::Value::Object(object) => {
                return object.properties.iter().fold(Document::table(place), |table, entry| {
                    table.with_entry(entry.name.as_str(), self.json(&entry.value, self.place(entry.start())))
                });
            }
        };
        Document::new(value, place)
    }

    fn line(&self, offset: usize) -> (usize, &str) {
        let number = self.line_starts.partition_point(|&start| start <= offset);
        let end = self.line_starts.get(number).copied().unwrap_or(self.text.len());
        (number, &self.text[self.line_starts[number - 1]..end])
    }

    fn place(&self, offset: usize) -> Place {
        let (number, line) = self.line(offset);
        Place::line(self.origin, number, line)
    }

    fn syntax_error(&self, offset: usize, format: &str, cause: &str, example: &str) -> Error {
        let remedy = match self.line(offset).1 {
            line if line.contains(['“', '”', '‘', '’']) => {
                "replace the curly quotes with straight ones (\")".to_owned()
            }
            line if line.contains('\u{a0}') => "replace the no-break space in this line with a plain one".to_owned(),
            line if line.contains('\\') => "write a path with forward slashes".to_owned(),
            _ => format!("put text in quotes and use a decimal point, as in {example}"),
        };
        self.place(offset).error(format!("not valid {format}: {cause}"), remedy)
    }
}
