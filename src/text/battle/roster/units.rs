//! The roster's units in the form, and keeping the paste box in step with them.

use std::sync::LazyLock;

use super::{MODE, sheet};
use crate::text::{
    Command, Edit, Locale,
    battle::fields::{NAME, fighter_fields},
    files::CsvWriter,
    form::{Field, Form, Inputs, Kind, Number, Values},
    format,
};

pub(super) const MOST_UNITS: usize = 64;

pub(super) static COUNT: Field =
    Field::number("units", "Units", Number::whole(0, MOST_UNITS as i64)).default("0");
pub(super) static PASTE: Field = Field::new("roster", "Or paste from a spreadsheet", Kind::Paste)
    .hint("The first row names the columns. Only name, attack and defense are required.");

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

fn form() -> &'static Form {
    LazyLock::force(&MODE.form)
}

pub(super) fn add(values: &Values) -> Command {
    let unit = count(values);
    let Some(name) = form().field(&key(unit, &NAME)) else {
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

pub(super) fn on_link(inputs: &mut Inputs, named: &[&'static str], _: Locale) {
    // Numbers in a link are plain, whatever the browser's language.
    on_edit(inputs, named.contains(&PASTE.key).then_some(PASTE.key), Locale::DecimalPoint);
}

/// A hand-written link may name units without counting them.
fn count_every_unit(inputs: &mut Inputs, locale: Locale) {
    let number =
        |(key, _): (&str, _)| key.strip_prefix('u')?.split_once('.')?.0.parse::<usize>().ok();
    let last = inputs.iter().filter_map(number).max().unwrap_or(0);
    if last > count(&Values::new(form(), inputs, locale)) {
        inputs.set(COUNT.key, &last.to_string());
    }
}

/// A good paste replaces the units, and a change to the units rewrites the paste box.
pub(super) fn on_edit(inputs: &mut Inputs, key: Option<&str>, locale: Locale) {
    if key == Some(PASTE.key) {
        if let Ok(sheet) = sheet::read(inputs.text(&PASTE), locale) {
            replacing(&sheet).apply_to(inputs);
        }
    } else if key.is_none_or(|key| key.starts_with('u')) {
        count_every_unit(inputs, locale);
        let values = Values::new(form(), inputs, locale);
        // A cell with an error is marked in the table, and need not be marked twice.
        let is_sound =
            values.remarks().iter().all(|remark| !remark.is_error || !remark.key.starts_with('u'));
        let text = if is_sound && count(&values) > 0 {
            to_csv(&values).into_text()
        } else {
            String::new()
        };
        inputs.set(PASTE.key, &text);
    }
}
