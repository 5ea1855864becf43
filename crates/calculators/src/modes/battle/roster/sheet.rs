//! Reads a roster as people paste it, or save it from a spreadsheet.

use wartable_engine::battle::MAX_UNITS;

use crate::{
    field::FieldSpec,
    files::{DELIMITERS, FileError, MAX_FILE_BYTES, Row, check_size, read_rows},
    format,
    modes::battle::fields::fighter_fields,
    number::{DecimalMark, evident_mark},
};

/// Other names for columns, as [`simplified`] leaves them.
const ALIASES: &[(&str, &[&str])] = &[
    ("name", &["unit", "unitname", "character"]),
    ("health", &["hp", "hitpoints", "life"]),
    ("attack", &["atk", "att"]),
    ("defense", &["def", "defence"]),
    ("hit", &["hitchance", "accuracy"]),
    ("crit", &["critchance", "criticalchance", "critical", "critrate"]),
    ("crit-multiplier", &["critmult", "criticalmultiplier", "critx", "criticalx"]),
    ("speed", &["spd"]),
    ("poison", &["poisondamage"]),
];

/// Leaves room for titles, comments and repeated headers.
const MAX_ROWS: usize = 1000;

const REQUIRED_KEYS: [&str; 3] = ["name", "attack", "defense"];

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    /// For each unit, the text for each of [`fighter_fields`], or `None` for its default.
    pub(crate) units: Vec<Vec<Option<String>>>,
    /// What was ignored or guessed, as sentences.
    pub(crate) notes: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SheetError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("No row names the columns name, attack and defense.")]
    NoHeader,
    #[error("Row {row} names the columns, but has none for {key}.")]
    MissingColumn { row: usize, key: String },
    #[error("Row {row} has two columns for {key}.")]
    RepeatedColumn { row: usize, key: String },
    #[error("There are no units below the header in row {0}.")]
    NoUnits(usize),
    #[error("There are more than {MAX_ROWS} rows, and a roster holds up to {MAX_UNITS} units.")]
    TooManyRows,
    #[error("There are {0} units, and a roster holds up to {MAX_UNITS}.")]
    TooManyUnits(usize),
    #[error("Row {row}, column {key}: the cell is empty.")]
    EmptyCell { row: usize, key: String },
    #[error("Row {row}, column {key}: {problem}")]
    BadCell { row: usize, key: String, problem: String },
    #[error("Row {0} has more cells than the header. If a cell holds a comma, put it in quotes.")]
    ExtraCell(usize),
}

impl SheetError {
    /// The cause, and that nothing was lost.
    pub(super) fn refusal(&self) -> String {
        format!("{self} The roster is as it was.")
    }
}

/// A fighter's field, and where the sheet has it.
struct Column {
    field: FieldSpec,
    index: Option<usize>,
}

impl Column {
    fn cell<'a>(&self, row: &'a Row) -> &'a str {
        self.index.and_then(|index| row.cells.get(index)).map_or("", String::as_str)
    }
}

pub(crate) fn read(text: &str, usual_mark: DecimalMark) -> Result<Sheet, SheetError> {
    const MAX_CELL_NOTES: usize = 3;
    check_size(text.len(), MAX_FILE_BYTES)?;
    let (header, mut rows) = split_at_header(text.trim_start_matches('\u{feff}'))?;
    let columns = columns(&header)?;
    // A long sheet may repeat its header, and end in comments or a chat's code fence.
    rows.retain(|row| row.cells != header.cells && !is_comment(row));
    if rows.is_empty() {
        return Err(SheetError::NoUnits(header.number));
    }
    if rows.len() > MAX_UNITS {
        return Err(SheetError::TooManyUnits(rows.len()));
    }

    let own_mark = sheet_mark(&rows, &columns);
    let mark = own_mark.unwrap_or(usual_mark);
    let mut reader = CellReader { mark, is_mark_sure: own_mark.is_some(), notes: Vec::new() };
    let mut units = Vec::new();
    for row in &rows {
        if row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()) {
            return Err(SheetError::ExtraCell(row.number));
        }
        let cells = columns.iter().map(|column| reader.read(row, column));
        units.push(cells.collect::<Result<_, _>>()?);
    }
    let mut notes = reader.notes;
    notes.truncate(MAX_CELL_NOTES);
    notes.extend(ignored_columns(&header, &rows, &columns));
    Ok(Sheet { units, notes })
}

fn is_comment(row: &Row) -> bool {
    let Some((first, rest)) = row.cells.split_first() else { return false };
    first.starts_with(['#', '`']) && rest.iter().all(String::is_empty)
}

/// Lower case, without spaces, punctuation or a unit in brackets.
fn simplified(title: &str) -> String {
    let title = title.split(['(', '[']).next().unwrap_or(title).replace('×', "x");
    title
        .chars()
        .filter(|c| !c.is_ascii() || c.is_ascii_alphanumeric())
        .filter(|&c| c != '±' && !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// The key of the field that a column with this title holds.
fn key_for<'a>(title: &str, fields: &'a [FieldSpec]) -> Option<&'a str> {
    let name = simplified(title);
    // The table's own header for the chance differs from that for the damage by its sign alone.
    if name == "poison" && title.contains('%') {
        return Some("poison-chance");
    }
    let alias = ALIASES.iter().find(|(_, names)| names.contains(&name.as_str()));
    let is_spelled = |key: &&str| key.chars().filter(|&c| c != '-').eq(name.chars());
    alias.map(|&(key, _)| key).or_else(|| fields.iter().map(FieldSpec::key).find(is_spelled))
}

/// The header and the rows below it, split at the delimiter that shows the most known columns.
fn split_at_header(text: &str) -> Result<(Row, Vec<Row>), SheetError> {
    /// Titles and notes above the header go no further than this.
    const MAX_ROWS_ABOVE: usize = 100;
    const MAX_COLUMNS: usize = 1000;
    let fields = fighter_fields();
    let known_columns = |row: &Row| {
        row.cells.iter().take(MAX_COLUMNS).filter_map(|title| key_for(title, &fields)).count()
    };
    // Each search runs backwards, so that the first of equals is taken.
    let candidates = DELIMITERS.into_iter().rev().filter_map(|delimiter| {
        let mut rows = read_rows(text, delimiter, MAX_ROWS + 1);
        let counts = rows.iter().take(MAX_ROWS_ABOVE).map(known_columns).enumerate();
        let (index, known) = counts.rev().max_by_key(|&(_, known)| known)?;
        let is_whole = rows.len() <= MAX_ROWS;
        let below = rows.split_off(index + 1);
        Some((known, is_whole, rows.pop()?, below))
    });
    match candidates.max_by_key(|&(known, ..)| known) {
        Some((2.., true, header, rows)) => Ok((header, rows)),
        Some((2.., false, ..)) => Err(SheetError::TooManyRows),
        _ => Err(SheetError::NoHeader),
    }
}

/// One column for each of [`fighter_fields`].
fn columns(header: &Row) -> Result<Vec<Column>, SheetError> {
    let (fields, row) = (fighter_fields(), header.number);
    let keys: Vec<_> = header.cells.iter().map(|title| key_for(title, &fields)).collect();
    let column = |field: &FieldSpec| {
        let key = field.key();
        let mut indices: Vec<usize> = (0..keys.len()).filter(|&at| keys[at] == Some(key)).collect();
        // "Unit" beside "Name" is something else, such as a class or a number.
        if key == "name" && indices.len() > 1 {
            indices.retain(|&index| simplified(&header.cells[index]) == key);
        }
        match indices[..] {
            [] if REQUIRED_KEYS.contains(&key) => {
                Err(SheetError::MissingColumn { row, key: key.to_owned() })
            }
            [] | [_] => Ok(Column { field: field.clone(), index: indices.first().copied() }),
            _ => Err(SheetError::RepeatedColumn { row, key: key.to_owned() }),
        }
    };
    fields.iter().map(column).collect()
}

/// The decimal mark that the sheet's own numbers show, if they agree on one.
fn sheet_mark(rows: &[Row], columns: &[Column]) -> Option<DecimalMark> {
    let stats = || columns.iter().filter(|column| column.field.key() != "name");
    let numbers = rows.iter().flat_map(|row| stats().map(|column| column.cell(row)));
    let mut marks = numbers.filter_map(evident_mark);
    let first = marks.next()?;
    marks.all(|other| other == first).then_some(first)
}

fn ignored_columns(header: &Row, rows: &[Row], columns: &[Column]) -> Option<String> {
    let is_read = |index| columns.iter().any(|column| column.index == Some(index));
    let has_cells = |index: usize| {
        rows.iter().any(|row| row.cells.get(index).is_some_and(|cell| !cell.is_empty()))
    };
    let name = |(index, title): (usize, &String)| match title.as_str() {
        _ if is_read(index) => None,
        "" => has_cells(index).then(|| format!("number {} (untitled)", index + 1)),
        title => Some(format::quoted(title)),
    };
    let names: Vec<String> = header.cells.iter().enumerate().filter_map(name).collect();
    (!names.is_empty()).then(|| format!("Ignored columns: {}.", format::listed(&names)))
}

struct CellReader {
    mark: DecimalMark,
    /// The sheet itself showed its decimal mark.
    is_mark_sure: bool,
    notes: Vec<String>,
}

impl CellReader {
    /// The text for a unit's field, or `None` for its default.
    fn read(&mut self, row: &Row, column: &Column) -> Result<Option<String>, SheetError> {
        let (field, text, row) = (&column.field, column.cell(row), row.number);
        let key = field.key().to_owned();
        if text.is_empty() {
            let is_required = REQUIRED_KEYS.contains(&field.key());
            return if is_required { Err(SheetError::EmptyCell { row, key }) } else { Ok(None) };
        }
        if let Some(problem) = field.error(text, self.mark) {
            return Err(SheetError::BadCell { row, key, problem });
        }
        let Ok(number) = field.number(text, self.mark) else {
            return Ok(Some(text.replace('\n', " ")));
        };
        let is_settled = number.is_guess && self.is_mark_sure;
        if let Some(note) = field.note(text, self.mark).filter(|_| !is_settled) {
            self.notes.push(format!("Row {row}, column {key}: {}. {note}", format::quoted(text)));
        }
        Ok(Some(format::stat(number.value)))
    }
}
