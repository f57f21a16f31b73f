//! CSV tables.

use std::io::{self, Write};
use std::path::Path;

/// A CSV writer with `\n` line ends. Cells that hold `#` are quoted, so that no reader takes them for a comment.
pub fn writer<W: Write>(output: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().flexible(true).comment(Some(b'#')).from_writer(output)
}

/// The cell for a user's text. Text that a spreadsheet would run as a formula gets a leading `'`.
pub fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

pub fn to_string(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    const IN_MEMORY: &str = "text is written to memory";
    let mut table = writer(Vec::new());
    for row in rows {
        table.write_record(&row).expect(IN_MEMORY);
    }
    String::from_utf8(table.into_inner().expect(IN_MEMORY)).expect(IN_MEMORY)
}

/// The cells of the first row of the file at `path`.
pub fn read_first_row(path: &Path) -> io::Result<Vec<String>> {
    let mut table = csv::ReaderBuilder::new().has_headers(false).from_path(path)?;
    let row = table.records().next().ok_or(io::ErrorKind::UnexpectedEof)??;
    Ok(row.iter().map(str::to_owned).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_in_its_cell_and_is_never_a_formula() {
        let row = ["=1+1", " @a", "\tb", "a,\"b\"\nc", "hips#1", "plain"].map(text_cell);
        assert_eq!(to_string([row.to_vec()]), "'=1+1,' @a,'\tb,\"a,\"\"b\"\"\nc\",\"hips#1\",plain\n");
    }
}
