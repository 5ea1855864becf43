//! Delimited text, as spreadsheets read and write it.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{Download, file_name};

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
    written: String,
    mid_row: bool,
}

impl CsvWriter {
    /// Adds a cell that a spreadsheet will keep as text.
    pub(crate) fn text(&mut self, text: &str) {
        let guard = if needs_guard(text) { "'" } else { "" };
        // Any delimiter is quoted, since the reader's language decides which one splits.
        if text.contains([',', ';', '\t', '"', '\r', '\n']) {
            self.number(&format!("\"{guard}{}\"", text.replace('"', "\"\"")));
        } else {
            self.number(&format!("{guard}{text}"));
        }
    }

    /// Adds a cell as it is.
    pub(crate) fn number(&mut self, number: &str) {
        if std::mem::replace(&mut self.mid_row, true) {
            self.written.push(',');
        }
        self.written.push_str(number);
    }

    pub(crate) fn row<T: AsRef<str>>(&mut self, cells: &[T]) {
        for cell in cells {
            self.text(cell.as_ref());
        }
        self.end_row();
    }

    pub(crate) fn end_row(&mut self) {
        self.mid_row = false;
        self.written.push('\n');
    }

    pub(crate) fn into_download(self, title: &str) -> Download {
        Download {
            name: file_name(title, "csv"),
            media_type: "text/csv",
            // Without the byte order mark, Excel does not read UTF-8.
            text: format!("\u{feff}{}", self.written),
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
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut input = text.as_bytes();
    let mut buffer = vec![0; text.len() + 1];
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    let (mut number, mut filled) = (1, 0);
    loop {
        if cells.is_empty() && filled == 0 {
            // The reader would skip empty lines without counting them.
            let empty = input.iter().take_while(|&&byte| byte == b'\n').count();
            (number, input) = (number + empty, &input[empty..]);
        }
        let (result, read, written) = reader.read_field(input, &mut buffer[filled..]);
        (input, filled) = (&input[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::End | ReadFieldResult::OutputFull => return rows,
            ReadFieldResult::Field { record_end } => {
                cells.push(unguarded(&String::from_utf8_lossy(&buffer[..filled])));
                filled = 0;
                if record_end {
                    let cells = std::mem::take(&mut cells);
                    if cells.iter().any(|cell| !cell.is_empty()) {
                        rows.push(Row { number, cells });
                    }
                    number += 1;
                }
            }
        }
    }
}

fn unguarded(cell: &str) -> String {
    let cell = cell.trim();
    let guarded = cell.strip_prefix('\'').filter(|rest| needs_guard(rest));
    guarded.unwrap_or(cell).to_owned()
}
