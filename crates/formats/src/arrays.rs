//! Named arrays with a row for each frame, as NumPy's NPZ and as CSV.

use std::io::{self, BufWriter, Seek, Write};

use npyz::{DType, WriterBuilder};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::decimal::push_decimal;
use super::table;

const CSV_DECIMALS: i32 = 9;

/// The contents of one file. Each entry has the key that a reader finds it by.
#[derive(Debug, Default)]
pub struct Arrays {
    /// Sentences that state the conventions, such as the units.
    pub notes: Vec<(&'static str, &'static str)>,
    pub numbers: Vec<(&'static str, f64)>,
    pub names: Vec<(&'static str, Vec<String>)>,
    pub series: Vec<Series>,
}

/// An array whose first axis is the frame.
#[derive(Debug)]
pub struct Series {
    pub key: &'static str,
    /// The labels along each of the other axes.
    pub axes: Vec<Vec<String>>,
    /// In row-major order.
    pub values: Vec<f64>,
    /// Whether its values are booleans, held as 0 and 1.
    pub is_flag: bool,
}

impl Series {
    /// The number of values in one frame.
    fn width(&self) -> usize {
        self.axes.iter().map(Vec::len).product()
    }

    fn frames(&self) -> usize {
        self.values.len() / self.width()
    }

    fn row(&self, frame: usize) -> &[f64] {
        &self.values[frame * self.width()..][..self.width()]
    }

    /// The key and one label of each axis, joined by dots: `body_position.Hips.x`.
    fn column_names(&self) -> Vec<String> {
        self.axes.iter().fold(vec![self.key.to_owned()], |names, labels| {
            names.iter().flat_map(|name| labels.iter().map(move |label| format!("{name}.{label}"))).collect()
        })
    }
}

/// A ZIP archive of NPY files. `npyz` has one too, but it needs a second version of `zip`, with every compressor.
struct NpzArchive<W: Write + Seek>(ZipWriter<W>);

impl<W: Write + Seek> NpzArchive<W> {
    /// `dtype` is a NumPy type string, such as `<f8`.
    fn add<T: npyz::Serialize>(
        &mut self,
        key: &str,
        dtype: &str,
        shape: &[usize],
        values: impl IntoIterator<Item = T>,
    ) -> io::Result<()> {
        /// An array of more bytes needs ZIP64. This leaves room for its header.
        const MAX_ZIP32_BYTES: u64 = u32::MAX as u64 - (1 << 16);
        let dtype = DType::new_scalar(dtype.parse().map_err(io::Error::other)?);
        let shape: Vec<u64> = shape.iter().map(|&length| length as u64).collect();
        let bytes = shape.iter().product::<u64>() * dtype.num_bytes().unwrap_or(0) as u64;
        self.0.start_file(format!("{key}.npy"), SimpleFileOptions::default().large_file(bytes > MAX_ZIP32_BYTES))?;
        let file = BufWriter::new(&mut self.0);
        let mut array = npyz::WriteOptions::new().dtype(dtype).shape(&shape).writer(file).begin_nd()?;
        array.extend(values)?;
        array.finish()
    }

    /// Fixed-width Unicode, which NumPy reads without pickle.
    fn add_texts(&mut self, key: &str, shape: &[usize], texts: &[&str]) -> io::Result<()> {
        let longest = texts.iter().map(|text| text.chars().count()).fold(1, usize::max);
        self.add(key, &format!("<U{longest}"), shape, texts.iter().copied())
    }
}

impl Arrays {
    pub fn write_npz(&self, file: impl Write + Seek) -> io::Result<()> {
        let mut archive = NpzArchive(ZipWriter::new(file));
        for (key, note) in &self.notes {
            archive.add_texts(key, &[], &[note])?;
        }
        for (key, number) in &self.numbers {
            archive.add(key, "<f8", &[], [*number])?;
        }
        for (key, names) in &self.names {
            archive.add_texts(key, &[names.len()], &names.iter().map(String::as_str).collect::<Vec<&str>>())?;
        }
        for series in &self.series {
            let shape: Vec<usize> = [series.frames()].into_iter().chain(series.axes.iter().map(Vec::len)).collect();
            if series.is_flag {
                archive.add(series.key, "|b1", &shape, series.values.iter().map(|&value| value != 0.0))?;
            } else {
                archive.add(series.key, "<f8", &shape, series.values.iter().copied())?;
            }
        }
        archive.0.finish()?.flush()
    }

    /// The notes, the numbers and the names that are in no heading come first, in lines that start with `#`.
    pub fn write_csv(&self, mut file: impl Write) -> io::Result<()> {
        for (key, note) in &self.notes {
            writeln!(file, "# {key}: {}", note.replace(',', ";"))?;
        }
        for (key, number) in &self.numbers {
            writeln!(file, "# {key}: {number}")?;
        }
        let is_axis = |names: &Vec<String>| self.series.iter().any(|series| series.axes.contains(names));
        for (key, names) in self.names.iter().filter(|(_, names)| !is_axis(names)) {
            // Each name is a cell of its own.
            let cells = names.iter().map(|name| table::text_cell(name)).collect();
            write!(file, "# {key}: ,{}", table::to_string([cells]))?;
        }
        let headings: Vec<String> = self.series.iter().flat_map(Series::column_names).collect();
        let mut table = table::writer(file);
        table.write_record(&headings)?;
        let mut cell = String::new();
        for frame in 0..self.series.first().map_or(0, Series::frames) {
            for &value in self.series.iter().flat_map(|series| series.row(frame)) {
                cell.clear();
                push_decimal(&mut cell, value, CSV_DECIMALS);
                table.write_field(&cell)?;
            }
            table.write_record(None::<&str>)?;
        }
        table.flush()
    }
}
