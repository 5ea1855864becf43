//! What the command writes: results on standard output, and all else on standard error.

use std::io::{self, ErrorKind, Write};

use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;
use wartable_forms::{report::Report, work::Progress};

/// A reader that has had enough, such as `head`, is no error.
pub fn print(text: &str) -> Result<(), BadInput> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<(), BadInput> {
    print(&serde_json::to_string_pretty(value)?)
}

pub fn remark(kind: &str, text: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {}", harmless(text));
}

/// Keeps a name from a file or a link from steering the terminal.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// A column's header, the side on which its cells line up, and its cell in a row.
pub type Column<Row> = (&'static str, CellAlignment, fn(&Row) -> String);

pub fn table<Row>(rows: &[Row], columns: &[Column<Row>]) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(columns.iter().map(|(header, ..)| header));
    for (column, &(_, alignment, _)) in table.column_iter_mut().zip(columns) {
        column.set_padding((0, 2)).set_cell_alignment(alignment);
    }
    let cells = |row| columns.iter().map(move |(.., cell)| harmless(&cell(row)));
    table.add_rows(rows.iter().map(cells)).trim_fmt()
}

/// Shows a bar once the work has taken a moment, and only on a terminal.
pub fn with_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    const STEPS: u64 = 1000;
    let style = ProgressStyle::with_template("Working it out {bar:40} {percent}%");
    let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::stderr())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let result = work(&mut |done| {
        if bar.elapsed().as_millis() > 150 {
            bar.set_position((done * STEPS as f64) as u64);
        }
    });
    bar.finish_and_clear();
    result
}

/// Why there is no answer, in sentences. The command exits 2 for it.
pub struct BadInput(pub String);

impl<E: std::error::Error> From<E> for BadInput {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl BadInput {
    /// What is wrong with a calculation's fields, or else why it has no answer.
    pub fn of_report(report: &Report) -> Self {
        let errors: Vec<String> =
            report.errors().map(|error| format!("{}: {}", error.key, error.text)).collect();
        Self(if errors.is_empty() { report.summary() } else { errors.join("\n") })
    }
}
