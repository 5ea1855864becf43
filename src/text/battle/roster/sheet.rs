//! Reads a roster as people paste it, or save it from a spreadsheet.

use super::units::MOST_UNITS;
use crate::text::{
    Locale,
    battle::fields::fighter_fields,
    files::{DELIMITERS, FileError, LARGEST_FILE, Row, read_rows},
    form::{Field, Kind},
    format,
    number::evident_locale,
};

/// Other names for columns, as [`simplified`] leaves them.
const ALIASES: &[(&str, &str)] = &[
    ("name", "unit unitname character"),
    ("health", "hp hitpoints life"),
    ("attack", "atk att"),
    ("defense", "def defence"),
    ("hit", "hitchance accuracy"),
    ("crit", "critchance criticalchance critical critrate"),
    ("crit-multiplier", "critmult criticalmultiplier critx criticalx"),
    ("speed", "spd"),
    ("poison", "poisondamage"),
];

const REQUIRED: [&str; 3] = ["name", "attack", "defense"];

#[derive(Debug, PartialEq, Eq)]
pub(in crate::text) struct Sheet {
    /// For each unit, the text for each of [`fighter_fields`], or `None` for its default.
    pub(in crate::text) units: Vec<Vec<Option<String>>>,
    /// What was ignored or guessed, as sentences.
    pub(in crate::text) notes: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::text) enum SheetError {
    #[error(transparent)]
    File(FileError),
    #[error("No row names the columns name, attack and defense.")]
    NoHeader,
    #[error("Row {row} names the columns, but has none for {missing}.")]
    MissingColumn { row: usize, missing: &'static str },
    #[error("Row {row} has two columns for {key}.")]
    RepeatedColumn { row: usize, key: &'static str },
    #[error("There are no units below the header in row {0}.")]
    NoUnits(usize),
    #[error("There are {0} units, and a roster holds up to {MOST_UNITS}.")]
    TooManyUnits(usize),
    #[error("Row {row}, column {key}: {problem}")]
    BadCell { row: usize, key: &'static str, problem: String },
    #[error("Row {0} has more cells than the header. If a cell holds a comma, put it in quotes.")]
    ExtraCell(usize),
}

pub(in crate::text) fn read(text: &str, locale: Locale) -> Result<Sheet, SheetError> {
    if text.len() > LARGEST_FILE {
        return Err(SheetError::File(FileError::TooLarge(LARGEST_FILE)));
    }
    let mut rows =
        from_header_on(text.trim_start_matches('\u{feff}')).ok_or(SheetError::NoHeader)?;
    let header = rows.remove(0);
    let columns = columns(&header)?;
    // A long sheet may repeat its header, and end in comments or a chat's code fence.
    rows.retain(|row| row.cells != header.cells && !is_comment(row));
    if rows.is_empty() {
        return Err(SheetError::NoUnits(header.number));
    }
    if rows.len() > MOST_UNITS {
        return Err(SheetError::TooManyUnits(rows.len()));
    }

    let evidence = locale_of(&rows, &columns);
    let mut reader = Reader {
        locale: evidence.unwrap_or(locale),
        is_sure: evidence.is_some(),
        notes: Vec::new(),
    };
    let mut units = Vec::new();
    for row in &rows {
        if row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty()) {
            return Err(SheetError::ExtraCell(row.number));
        }
        let cells =
            fighter_fields().zip(&columns).map(|(field, &column)| reader.cell(row, field, column));
        units.push(cells.collect::<Result<_, _>>()?);
    }
    let mut notes = reader.notes;
    notes.truncate(3);
    notes.extend(ignored(&header, &rows, &columns));
    Ok(Sheet { units, notes })
}

fn is_comment(row: &Row) -> bool {
    row.cells[0].starts_with(['#', '`']) && row.cells[1..].iter().all(String::is_empty)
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

fn field_titled(title: &str) -> Option<&'static Field> {
    // The table's own header for the chance differs from that for the damage by its sign alone.
    let is_chance = title.contains('%');
    let title = match simplified(title) {
        title if title == "poison" && is_chance => "poisonchance".to_owned(),
        title => title,
    };
    let alias = ALIASES.iter().find(|(_, names)| names.split(' ').any(|name| name == title));
    let title = alias.map_or(title, |(key, _)| key.replace('-', ""));
    fighter_fields().find(|field| field.key.bytes().filter(|&byte| byte != b'-').eq(title.bytes()))
}

/// The rows from the header on, split at the delimiter that shows the most known columns.
fn from_header_on(text: &str) -> Option<Vec<Row>> {
    /// Titles and notes above the header go no further than this.
    const MOST_ROWS_ABOVE: usize = 100;
    let (mut most_known, mut best) = (1, None);
    for delimiter in DELIMITERS {
        let mut rows = read_rows(text, delimiter);
        let mut header = None;
        for (index, row) in rows.iter().enumerate().take(MOST_ROWS_ABOVE) {
            let known =
                row.cells.iter().take(1000).filter(|cell| field_titled(cell).is_some()).count();
            if known > most_known {
                (most_known, header) = (known, Some(index));
            }
        }
        if let Some(index) = header {
            best = Some(rows.split_off(index));
        }
    }
    best
}

/// Where each of [`fighter_fields`] stands in the header.
fn columns(header: &Row) -> Result<Vec<Option<usize>>, SheetError> {
    let titled: Vec<Option<&str>> =
        header.cells.iter().map(|cell| Some(field_titled(cell)?.key)).collect();
    let mut columns = Vec::new();
    for &Field { key, .. } in fighter_fields() {
        let mut places: Vec<usize> =
            (0..titled.len()).filter(|&column| titled[column] == Some(key)).collect();
        // "Unit" beside "Name" is something else, such as a class or a number.
        if key == "name" && places.len() > 1 {
            places.retain(|&column| simplified(&header.cells[column]) == key);
        }
        match places[..] {
            [] if REQUIRED.contains(&key) => {
                return Err(SheetError::MissingColumn { row: header.number, missing: key });
            }
            [] | [_] => columns.push(places.first().copied()),
            _ => return Err(SheetError::RepeatedColumn { row: header.number, key }),
        }
    }
    Ok(columns)
}

/// The decimal mark that the sheet's own numbers show, if they agree on one.
fn locale_of(rows: &[Row], columns: &[Option<usize>]) -> Option<Locale> {
    let numbers = rows
        .iter()
        .flat_map(|row| columns[1..].iter().filter_map(|&column| row.cells.get(column?)));
    let mut shown = numbers.filter_map(|cell| evident_locale(cell));
    let first = shown.next()?;
    shown.all(|other| other == first).then_some(first)
}

fn ignored(header: &Row, rows: &[Row], columns: &[Option<usize>]) -> Option<String> {
    let mut names = Vec::new();
    for (column, title) in
        header.cells.iter().enumerate().filter(|(column, _)| !columns.contains(&Some(*column)))
    {
        if !title.is_empty() {
            names.push(format::quoted(title));
        } else if rows.iter().any(|row| row.cells.get(column).is_some_and(|cell| !cell.is_empty()))
        {
            names.push(format!("number {} (untitled)", column + 1));
        }
    }
    (!names.is_empty()).then(|| format!("Ignored columns: {}.", format::listed(&names)))
}

struct Reader {
    locale: Locale,
    /// The sheet itself showed its decimal mark.
    is_sure: bool,
    notes: Vec<String>,
}

impl Reader {
    fn cell(
        &mut self,
        row: &Row,
        field: &Field,
        column: Option<usize>,
    ) -> Result<Option<String>, SheetError> {
        let bad = |problem: &str| SheetError::BadCell {
            row: row.number,
            key: field.key,
            problem: problem.to_owned(),
        };
        let text = column.and_then(|column| row.cells.get(column)).map_or("", String::as_str);
        if text.is_empty() {
            return if REQUIRED.contains(&field.key) {
                Err(bad("the cell is empty."))
            } else {
                Ok(None)
            };
        }
        if let Some(problem) = field.error(text, self.locale) {
            return Err(bad(&problem));
        }
        let (Kind::Number(_), Ok(typed)) = (field.kind, field.read(text, self.locale)) else {
            return Ok(Some(text.replace('\n', " ")));
        };
        if let Some(note) =
            field.note(text, self.locale).filter(|_| !(typed.guessed && self.is_sure))
        {
            self.notes.push(format!(
                "Row {}, column {}: {}. {note}",
                row.number,
                field.key,
                format::quoted(text)
            ));
        }
        Ok(Some(format::stat(typed.value)))
    }
}
