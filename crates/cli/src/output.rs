//! What the command writes: results on standard output, and all else on standard error.

use std::io::{self, ErrorKind, Write};

use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;
use wartable_forms::work::Progress;

use crate::bad_input::BadInput;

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

/// Each column is its header, and the side on which its cells line up.
pub fn table(columns: &[(&str, CellAlignment)], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(columns.iter().map(|(header, _)| header));
    for (column, &(_, alignment)) in table.column_iter_mut().zip(columns) {
        column.set_padding((0, 2)).set_cell_alignment(alignment);
    }
    table.add_rows(rows.map(|row| row.into_iter().map(|cell| harmless(&cell)))).trim_fmt()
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
