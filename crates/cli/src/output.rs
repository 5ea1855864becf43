//! What the command writes: results on standard output, and all else on standard error.

use std::io::{self, ErrorKind, Write};

use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;
use wartable_calculators::answer::Worked;
use wartable_forms::{link::Linked, work::Progress};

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

/// The columns whose first cell is a number line up on the right.
pub fn table(headers: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let (mut table, mut rows) = (Table::new(), rows.peekable());
    table.load_preset(presets::NOTHING).set_header(headers);
    for (column, cell) in table.column_iter_mut().zip(rows.peek().into_iter().flatten()) {
        column.set_padding((0, 2));
        if cell.trim_start_matches(['<', '>', '-']).starts_with(char::is_numeric) {
            column.set_cell_alignment(CellAlignment::Right);
        }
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

pub fn work_out(linked: Linked) -> Worked {
    let worked = with_progress(|progress| Worked::out(linked, progress));
    for notice in &worked.linked.notices {
        remark("warning", notice);
    }
    worked
}

pub fn faults(worked: &Worked) -> BadInput {
    BadInput::of_report(&worked.report)
}
