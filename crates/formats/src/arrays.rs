//! Named arrays with a row for each frame, as NumPy's NPZ and as CSV.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::decimal::push_decimal;

/// A text that a spreadsheet will not take for a formula, and that keeps to its cell.
pub fn cell(cell: &str) -> String {
    let guard =
        if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']) { "'" } else { "" };
    format!("\"{guard}{}\"", cell.replace('"', "\"\""))
}

#[derive(Debug, Default)]
pub struct Arrays {
    /// What a reader must know: each key, with a sentence.
    pub notes: Vec<(&'static str, &'static str)>,
    pub numbers: Vec<(&'static str, f64)>,
    pub names: Vec<(&'static str, Vec<String>)>,
    pub series: Vec<Series>,
}

#[derive(Debug)]
pub struct Series {
    pub key: &'static str,
    /// The labels along each axis but the frames'.
    pub axes: Vec<Vec<String>>,
    pub values: Vec<f64>,
    /// Whether its values are only 0 and 1.
    pub is_flag: bool,
}

impl Series {
    fn width(&self) -> usize {
        self.axes.iter().map(Vec::len).product()
    }
}

/// Version 1.0 of the format, whose data starts at a multiple of 64 bytes.
fn npy(kind: &str, shape: &[usize], data: impl Iterator<Item = u8>) -> Vec<u8> {
    const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
    let shape: String = shape.iter().map(|length| format!("{length}, ")).collect();
    let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({shape})}}");
    let length = (MAGIC.len() + 2 + header.len() + 1).next_multiple_of(64) - MAGIC.len() - 2;
    let header = format!("{header:0$}\n", length - 1).into_bytes();
    MAGIC.iter().copied().chain((length as u16).to_le_bytes()).chain(header).chain(data).collect()
}

fn npy_texts(shape: &[usize], texts: &[&str]) -> Vec<u8> {
    let longest = texts.iter().map(|text| text.chars().count()).fold(1, usize::max);
    let letters = texts.iter().flat_map(|text| text.chars().chain(std::iter::repeat('\0')).take(longest));
    npy(&format!("<U{longest}"), shape, letters.flat_map(|letter| u32::from(letter).to_le_bytes()))
}

impl Arrays {
    /// It needs no pickle to be read.
    pub fn to_npz(&self) -> std::io::Result<Vec<u8>> {
        let notes = self.notes.iter().map(|(key, note)| (*key, npy_texts(&[], &[note])));
        let numbers =
            self.numbers.iter().map(|(key, number)| (*key, npy("<f8", &[], number.to_le_bytes().into_iter())));
        let names = self.names.iter().map(|(key, names)| {
            (*key, npy_texts(&[names.len()], &names.iter().map(String::as_str).collect::<Vec<&str>>()))
        });
        let series = self.series.iter().map(|own @ Series { key, axes, values, is_flag }| {
            let shape: Vec<usize> = [values.len() / own.width()].into_iter().chain(axes.iter().map(Vec::len)).collect();
            match is_flag {
                true => (*key, npy("|b1", &shape, values.iter().map(|&value| u8::from(value != 0.0)))),
                false => (*key, npy("<f8", &shape, values.iter().flat_map(|value| value.to_le_bytes()))),
            }
        });
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (key, bytes) in notes.chain(numbers).chain(names).chain(series) {
            let options = SimpleFileOptions::default().large_file(u32::try_from(bytes.len()).is_err());
            archive.start_file(format!("{key}.npy"), options)?;
            archive.write_all(&bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    /// The notes and the numbers come first, in lines that start with `#`. A column is named by its key and its labels.
    pub fn to_csv(&self) -> String {
        let notes = self.notes.iter().map(|(key, note)| format!("# {key}: {}\n", note.replace(',', ";")));
        let mut text: String =
            notes.chain(self.numbers.iter().map(|(key, number)| format!("# {key}: {number}\n"))).collect();
        let headings = self.series.iter().flat_map(|series| {
            series.axes.iter().fold(vec![series.key.to_owned()], |names, labels| {
                names.iter().flat_map(|name| labels.iter().map(move |label| format!("{name}.{label}"))).collect()
            })
        });
        text += &(headings.map(|heading| cell(&heading)).collect::<Vec<String>>().join(",") + "\n");
        // Growing by doubling would take three times the memory. A number has a sign, a point, 9 decimals and a comma.
        let length = |value: &f64| 13 + (value.abs() as u64).checked_ilog10().unwrap_or(0) as usize;
        text.reserve_exact(self.series.iter().flat_map(|series| &series.values).map(length).sum());
        for frame in 0..self.series.first().map_or(0, |series| series.values.len() / series.width()) {
            for &value in
                self.series.iter().flat_map(|series| &series.values[frame * series.width()..][..series.width()])
            {
                push_decimal(&mut text, value, 9);
                text.push(',');
            }
            text.pop();
            text.push('\n');
        }
        text
    }
}
