//! The records of which a binary FBX file is a tree.

use std::io::{Cursor, Seek, Write};

use fbxcel::low::FbxVersion;
use fbxcel::writer::v7400::binary::{FbxFooter, Result, Writer};

/// Autodesk's reader refuses a file unless its id, its creation time and its footer's id belong together, as these do.
pub(super) const FILE_ID: [u8; 16] = *b"\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1";
pub(super) const CREATION_TIME: &str = "1970-01-01 10:00:00:000";
const FOOTER_ID: [u8; 16] = *b"\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e";

#[derive(Debug, Clone)]
pub(super) enum Value {
    Flag(bool),
    Int(i32),
    Long(i64),
    Double(f64),
    Text(String),
    Bytes(Vec<u8>),
    Ints(Vec<i32>),
    Longs(Vec<i64>),
    Floats(Vec<f32>),
    Doubles(Vec<f64>),
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

#[derive(Debug, Clone)]
pub(super) struct Record {
    pub name: &'static str,
    values: Vec<Value>,
    children: Vec<Self>,
}

impl Record {
    pub fn new(name: &'static str, values: impl IntoIterator<Item = Value>) -> Self {
        Self { name, values: values.into_iter().collect(), children: Vec::new() }
    }

    pub fn int(name: &'static str, value: i32) -> Self {
        Self::new(name, [Value::Int(value)])
    }

    pub fn group(name: &'static str, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(name, []).with(children)
    }

    /// One of the `Objects`. A binary file parts its name from its class by the bytes 0 and 1.
    pub fn object(record: &'static str, id: i64, name: &str, [class, subclass]: [&str; 2]) -> Self {
        let name = name.replace(char::is_control, "_");
        Self::new(record, [Value::Long(id), Value::Text(format!("{name}\0\u{1}{class}")), subclass.into()])
    }

    /// A property with its type, its label and its flags.
    pub fn property(name: &str, kind: [&str; 3], values: impl IntoIterator<Item = Value>) -> Self {
        Self::new("P", [name].into_iter().chain(kind).map(Value::from).chain(values))
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn with_properties(self, properties: impl IntoIterator<Item = Self>) -> Self {
        self.with([Self::group("Properties70", properties)])
    }

    fn write(&self, writer: &mut Writer<impl Write + Seek>) -> Result<()> {
        let mut node = writer.new_node(self.name)?;
        for value in &self.values {
            match value {
                Value::Flag(flag) => node.append_bool(*flag),
                Value::Int(number) => node.append_i32(*number),
                Value::Long(number) => node.append_i64(*number),
                Value::Double(number) => node.append_f64(*number),
                Value::Text(text) => node.append_string_direct(text),
                Value::Bytes(bytes) => node.append_binary_direct(bytes),
                Value::Ints(items) => node.append_arr_i32_from_iter(None, items.iter().copied()),
                Value::Longs(items) => node.append_arr_i64_from_iter(None, items.iter().copied()),
                Value::Floats(items) => node.append_arr_f32_from_iter(None, items.iter().copied()),
                Value::Doubles(items) => node.append_arr_f64_from_iter(None, items.iter().copied()),
            }?;
        }
        self.children.iter().try_for_each(|child| child.write(writer))?;
        writer.close_node()
    }
}

/// A file of version 7.4, which holds at most 4 GB.
pub(super) fn file(records: &[Record]) -> Result<Vec<u8>> {
    let mut writer = Writer::new(Cursor::new(Vec::new()), FbxVersion::V7_4)?;
    records.iter().try_for_each(|record| record.write(&mut writer))?;
    Ok(writer.finalize(&FbxFooter { unknown1: Some(&FOOTER_ID), ..FbxFooter::default() })?.into_inner())
}
