//! The roster's units in the form, and how a pasted or opened sheet replaces them.

use super::{MODE, sheet};
use crate::text::{
    Command, Edit, Locale,
    battle::fields::{NAME, fighter_fields},
    files::CsvWriter,
    form::{Field, Inputs, Kind, Number, Values},
    format,
};

pub(super) const MOST_UNITS: usize = 64;

pub(super) static COUNT: Field =
    Field::number("units", "Units", Number::whole(0, MOST_UNITS as i64)).default("0");
pub(super) static PASTE: Field = Field::new("roster", "Or paste from a spreadsheet", Kind::Paste)
    .blank("name, attack, defense\nKnight, 14, 8")
    .hint("It replaces the units. The first row names the columns; only these three are required.");

/// What the keys of a unit's fields start with.
pub(super) fn scope(unit: usize) -> String {
    format!("u{}", unit + 1)
}

pub(super) fn key(unit: usize, field: &Field) -> String {
    format!("{}.{}", scope(unit), field.key)
}

pub(super) fn unnamed(unit: usize) -> String {
    format!("Unit {}", unit + 1)
}

pub(super) fn count(values: &Values) -> usize {
    values.whole(COUNT.key).unwrap_or(0)
}

pub(super) fn add(values: &Values) -> Command {
    let unit = count(values);
    let Some(name) = values.form.field(&key(unit, &NAME)) else {
        return Command::Refuse(format!("A roster holds up to {MOST_UNITS} units."));
    };
    let mut edit =
        Edit::default().with(COUNT.key, &(unit + 1).to_string()).with(name.key, &unnamed(unit));
    edit.reveal = Some(name.key);
    Command::Edit(edit)
}

pub(super) fn remove(values: &Values, unit: usize) -> Command {
    let count = count(values);
    let mut edit =
        Edit::saying("Unit removed.").with(COUNT.key, &count.saturating_sub(1).to_string());
    for later in unit..count {
        for field in fighter_fields() {
            edit.copy(values, &key(later + 1, field), &key(later, field));
        }
    }
    Command::Edit(edit)
}

pub(super) fn import(text: &str, values: &Values) -> Result<Edit, String> {
    let sheet = sheet::read(text, values.locale)
        .map_err(|error| format!("{error} The roster is as it was."))?;
    let opened = format::quantity(sheet.units.len(), "unit", "units");
    let mut edit = replacing(&sheet);
    edit.message = format!("Opened {opened}. {}", sheet.notes.join(" "));
    Ok(edit)
}

fn replacing(sheet: &sheet::Sheet) -> Edit {
    let mut edit = Edit::default().with(COUNT.key, &sheet.units.len().to_string());
    for unit in 0..MOST_UNITS {
        for (column, field) in fighter_fields().enumerate() {
            match sheet.units.get(unit).and_then(|cells| cells[column].as_ref()) {
                Some(text) => edit.set(&key(unit, field), text),
                None => edit.clear(&key(unit, field)),
            }
        }
    }
    edit
}

/// The units with every column, as [`sheet::read`] takes them.
pub(in crate::text) fn to_csv(values: &Values) -> CsvWriter {
    let mut csv = CsvWriter::default();
    for field in fighter_fields() {
        csv.text(field.key);
    }
    csv.end_row();
    for unit in 0..count(values) {
        for field in fighter_fields() {
            let key = key(unit, field);
            match values.decimal(&key) {
                Ok(number) => csv.number(&format::stat(number)),
                Err(_) if field.key == NAME.key && values.text(&key).trim().is_empty() => {
                    csv.text(&unnamed(unit));
                }
                Err(_) => csv.text(values.text(&key).trim()),
            }
        }
        csv.end_row();
    }
    csv
}

pub(super) fn on_link(inputs: &mut Inputs, _: &[&'static str], locale: Locale) {
    // Numbers in a link are plain, whatever the browser's language.
    if take_paste(inputs, Locale::DecimalPoint).is_some_and(|sheet| sheet.notes.is_empty()) {
        inputs.remove(PASTE.key);
    }
    count_every_unit(inputs, locale);
}

/// Replaces the units with those in the paste box, if it holds a good sheet.
fn take_paste(inputs: &mut Inputs, locale: Locale) -> Option<sheet::Sheet> {
    let sheet = sheet::read(inputs.text(&PASTE), locale).ok()?;
    replacing(&sheet).apply_to(inputs);
    Some(sheet)
}

/// A hand-written link may name units without counting them.
fn count_every_unit(inputs: &mut Inputs, locale: Locale) {
    let number =
        |(key, _): (&str, _)| key.strip_prefix('u')?.split_once('.')?.0.parse::<usize>().ok();
    let last = inputs.iter().filter_map(number).max().unwrap_or(0);
    if last > count(&Values::new(&MODE.form, inputs, locale)) {
        inputs.set(COUNT.key, &last.to_string());
    }
}

/// A change to the units empties the paste box, which no longer describes them.
pub(super) fn on_edit(inputs: &mut Inputs, key: Option<&str>, locale: Locale) {
    if key == Some(PASTE.key) {
        take_paste(inputs, locale);
    } else if key.is_none_or(|key| key.starts_with('u')) {
        count_every_unit(inputs, locale);
        inputs.remove(PASTE.key);
    }
}
