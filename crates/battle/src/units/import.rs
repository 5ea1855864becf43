//! Finds the table in what people paste, or save from a spreadsheet.

use std::fmt::Display;

use wartable_forms::files::{FileError, MAX_FILE_BYTES, check_size};
use wartable_tables::{DELIMITERS, Row, read_markdown_rows, read_rows};

use super::{
    sheet::{MAX_COLUMNS, Sheet},
    title::{is_totals_name, known_columns},
};
use crate::prelude::*;

/// Leaves room for titles, comments and repeated headers.
const MAX_ROWS: usize = MAX_UNITS + 200;
/// Titles and notes above the header go no further than this.
const MAX_ROWS_ABOVE: usize = 100;

#[derive(Debug, thiserror::Error)]
pub(super) enum SheetError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("No row names the columns. Start with one such as: name, health, attack, defense.")]
    NoHeader,
    #[error("There are no units below the header in row {0}.")]
    NoUnits(usize),
    #[error("There are more than 1,000 units, which is the most that a roster holds.")]
    TooManyUnits,
    #[error("There are more than {MAX_COLUMNS} columns.")]
    TooManyColumns,
    #[error("A quote in row {0} is never closed, so the rows after it run together.")]
    OpenQuote(usize),
    #[error(
        "Row {0} starts a second table, with other columns. Open one table at a time, or give them one header."
    )]
    SecondTable(usize),
}

/// The cause, and that nothing was lost.
pub(super) fn refusal(cause: &dyn Display) -> String {
    format!("{cause} The roster is as it was.")
}

pub(super) fn read(text: &str) -> Result<Sheet, SheetError> {
    check_size(text.len(), MAX_FILE_BYTES)?;
    let Split { above, mut header, mut rows, delimiter } =
        split_at_header(text.trim_start_matches('\u{feff}')).ok_or(SheetError::NoHeader)?;
    if header.number + rows.len() > MAX_ROWS && rows.len() > MAX_UNITS {
        return Err(SheetError::TooManyUnits);
    }
    // A long sheet may repeat its header, and end in comments or a chat's code fence.
    let titles = later_titles(&header);
    let repeats = |row: &Row| !titles.is_empty() && later_titles(row) == titles;
    rows.retain(|row| !repeats(row) && !is_comment(row));
    if above.windows(2).any(|pair| is_header(&pair[0]) && has_numbers(&pair[1])) {
        return Err(SheetError::SecondTable(header.number));
    } else if let Some(second) =
        rows.iter().skip_while(|row| !has_numbers(row)).find(|row| is_header(row))
    {
        return Err(SheetError::SecondTable(second.number));
    }
    while rows.len() > MAX_UNITS {
        rows.pop()
            .filter(|row| row.cells.iter().any(|cell| is_totals_name(cell)))
            .ok_or(SheetError::TooManyUnits)?;
    }
    let last = rows.last().ok_or(SheetError::NoUnits(header.number))?;
    if last.cells.len() < header.cells.len()
        && last.cells.last().is_some_and(|cell| cell.contains('\n'))
        && text.matches('"').count() % 2 == 1
    {
        return Err(SheetError::OpenQuote(last.number));
    } else if let Some(row) =
        delimiter.and_then(|it| rows.iter().find(|row| holds_a_row(row, it, &header)))
    {
        return Err(SheetError::OpenQuote(row.number));
    }

    // A spreadsheet pads every row to the widest that it has ever held.
    let is_filled =
        |row: &Row, column: usize| row.cells.get(column).is_some_and(|it| !it.is_empty());
    let is_used = |column| [&header].into_iter().chain(&rows).any(|row| is_filled(row, column));
    let width = (0..header.cells.len()).rposition(is_used).map_or(0, |last| last + 1);
    if width > MAX_COLUMNS {
        return Err(SheetError::TooManyColumns);
    }
    header.cells.truncate(width);
    let fit = |Row { mut cells, .. }| {
        let length = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        cells.resize(length.max(width), String::new());
        cells
    };
    Ok(Sheet::new(header.cells, rows.into_iter().map(fit).collect()))
}

fn is_comment(row: &Row) -> bool {
    let Some((first, rest)) = row.cells.split_first() else { return false };
    first.starts_with(['#', '`']) && rest.iter().all(String::is_empty)
}

fn is_number(cell: &str) -> bool {
    parse_single(cell, NumberStyle::Percent, DecimalMark::Point).is_ok()
}

fn has_numbers(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_number(cell))
}

fn is_header(row: &Row) -> bool {
    !has_numbers(row) && known_columns(&row.cells[..row.cells.len().min(MAX_COLUMNS)]) >= 2
}

/// What a repeated header shares. Its first title may differ, as “Heroes” does from “Enemies”.
fn later_titles(row: &Row) -> String {
    let titles = row.cells.iter().skip(1).take(MAX_COLUMNS).map(|title| title.to_lowercase());
    titles.collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

/// Whether a cell has a line that is as wide as the header, which a stray quote has taken in.
fn holds_a_row(row: &Row, delimiter: u8, header: &Row) -> bool {
    let is_row = |line: &str| {
        let cells = || line.split(char::from(delimiter));
        cells().count() == header.cells.len() && cells().any(is_number)
    };
    row.cells.iter().flat_map(|cell| cell.lines().skip(1)).any(is_row)
}

/// How much a row looks like a header: by the columns that it names or, in a language that is not
/// known, by being a row of words above a row with numbers.
fn likeness_to_header(row: &Row, next: Option<&Row>) -> Option<(usize, usize)> {
    let titles = &row.cells[..row.cells.len().min(MAX_COLUMNS)];
    let words = titles.iter().filter(|title| !title.is_empty()).count();
    let is_above_numbers =
        || next.is_some_and(|next| next.cells.len() == row.cells.len() && has_numbers(next));
    match known_columns(titles) {
        known @ 2.. => Some((known, 0)),
        _ => (words >= 2 && !titles.iter().any(|title| is_number(title)) && is_above_numbers())
            .then_some((0, words)),
    }
}

struct Split {
    above: Vec<Row>,
    header: Row,
    rows: Vec<Row>,
    /// `None` for Markdown.
    delimiter: Option<u8>,
}

/// Splits the text in the way that shows the likeliest header.
fn split_at_header(text: &str) -> Option<Split> {
    let read = |delimiter: Option<u8>, max_rows| match delimiter {
        Some(delimiter) => read_rows(text, delimiter, max_rows),
        None => read_markdown_rows(text, max_rows),
    };
    // Each search runs backwards, so that the first of equals is taken.
    let candidates = [None].into_iter().chain(DELIMITERS.map(Some)).rev().filter_map(|delimiter| {
        let rows = read(delimiter, MAX_ROWS_ABOVE);
        let likeness = |index: usize| {
            Some((likeness_to_header(&rows[index], rows.get(index + 1))?, index, delimiter))
        };
        (0..rows.len()).rev().filter_map(likeness).max_by_key(|&(likeness, ..)| likeness)
    });
    let (_, index, delimiter) = candidates.max_by_key(|&(likeness, ..)| likeness)?;
    let mut above = read(delimiter, MAX_ROWS + 1);
    let rows = above.split_off(index + 1);
    Some(Split { header: above.pop()?, above, rows, delimiter })
}
