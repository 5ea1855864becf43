//! Delimited text, as spreadsheets read and write it.

use csv::{QuoteStyle, ReaderBuilder, WriterBuilder};

use super::download::{Download, file_name};

pub(crate) const DELIMITERS: [u8; 3] = *b"\t;,";

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Whether text needs an apostrophe before it. Text that looks guarded gets one too, so that
/// reading takes off exactly what writing put on.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(FORMULA_STARTS)
}

#[derive(Default)]
pub(crate) struct CsvWriter {
    rows: Vec<Vec<String>>,
    row: Vec<String>,
}

impl CsvWriter {
    /// Adds a cell that a spreadsheet will keep as text.
    pub(crate) fn text(&mut self, text: &str) {
        self.row.push(if needs_guard(text) { format!("'{text}") } else { text.to_owned() });
    }

    pub(crate) fn number(&mut self, number: String) {
        self.row.push(number);
    }

    pub(crate) fn text_row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        for cell in cells {
            self.text(cell.as_ref());
        }
        self.end_row();
    }

    pub(crate) fn end_row(&mut self) {
        self.rows.push(std::mem::take(&mut self.row));
    }

    pub(crate) fn into_download(self, title: &str) -> Download {
        // The reader's language decides which delimiter splits, so text with any of them is quoted.
        let has_other_delimiter = self.rows.iter().flatten().any(|cell| cell.contains([';', '\t']));
        let style =
            if has_other_delimiter { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
        // Without the byte order mark, Excel does not read UTF-8.
        let start = Vec::from("\u{feff}");
        let mut writer = WriterBuilder::new().quote_style(style).flexible(true).from_writer(start);
        // Writing rows of any length to memory cannot fail.
        let _ = self.rows.iter().try_for_each(|row| writer.write_record(row));
        let bytes = writer.into_inner().unwrap_or_default();
        Download {
            name: file_name(title, "csv"),
            media_type: "text/csv".to_owned(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
        }
    }
}

/// A row that has something in it.
pub(crate) struct Row {
    /// As a spreadsheet numbers it: from 1, empty rows included.
    pub(crate) number: usize,
    /// Trimmed, and without the apostrophe that guards against formulas.
    pub(crate) cells: Vec<String>,
}

pub(crate) fn read_rows(text: &str, delimiter: u8) -> Vec<Row> {
    // With one kind of line end, the empty lines that the reader skips can be counted.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    let rows = reader.records().map_while(Result::ok).map(|record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        Row { number, cells: record.iter().map(unguarded).collect() }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

fn unguarded(cell: &str) -> String {
    let cell = cell.trim();
    let guarded = cell.strip_prefix('\'').filter(|rest| needs_guard(rest));
    guarded.unwrap_or(cell).to_owned()
}
