//! Delimited text, as spreadsheets read and write it.

use csv::{ReaderBuilder, WriterBuilder};

use super::download::{Download, file_name};
use crate::number::DecimalMark;

pub(crate) const DELIMITERS: [u8; 3] = *b"\t;,";

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// The reader's language decides where a spreadsheet splits, so a cell may start after any of these.
const CELL_ENDS: [char; 5] = [',', ';', '\t', '\r', '\n'];

/// Whether text needs an apostrophe before it. Text that looks guarded gets one too, so that
/// reading takes off exactly what writing put on.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' ']).starts_with(FORMULA_STARTS)
}

fn guarded(text: &str) -> String {
    let guard = |part| [if needs_guard(part) { "'" } else { "" }, part];
    text.split_inclusive(CELL_ENDS).flat_map(guard).collect()
}

fn unguarded(cell: &str) -> String {
    let parts = cell.trim().split_inclusive(CELL_ENDS);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part))
        .collect()
}

/// Writes for a spreadsheet in the visitor's language: with a decimal comma, semicolons divide cells.
pub(crate) struct CsvWriter {
    mark: DecimalMark,
    rows: Vec<Vec<String>>,
    row: Vec<String>,
}

impl CsvWriter {
    pub(crate) fn new(mark: DecimalMark) -> Self {
        Self { mark, rows: Vec::new(), row: Vec::new() }
    }

    /// Adds a cell that a spreadsheet will keep as text.
    pub(crate) fn text(&mut self, text: &str) {
        self.row.push(guarded(text));
    }

    pub(crate) fn number(&mut self, number: String) {
        self.row.push(match self.mark {
            DecimalMark::Point => number,
            DecimalMark::Comma => number.replace('.', ","),
        });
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
        let delimiter = if self.mark == DecimalMark::Comma { b';' } else { b',' };
        // Without the byte order mark, Excel does not read UTF-8.
        let start = Vec::from("\u{feff}");
        let mut writer =
            WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(start);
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

/// Stops after `max_rows`, so that a huge paste is refused quickly.
pub(crate) fn read_rows(text: &str, delimiter: u8, max_rows: usize) -> Vec<Row> {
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
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).take(max_rows).collect()
}
