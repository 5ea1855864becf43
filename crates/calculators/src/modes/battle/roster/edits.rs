//! Adding and removing units, and how a pasted or opened sheet replaces them.

use wartable_engine::battle::MAX_UNITS;

use super::{
    fields::{PASTE, UNIT_COUNT, UNITS, default_name, unit_count},
    sheet::{self, Sheet},
};
use crate::{
    action::{Action, Edit},
    field::{Entries, FieldSpec, Values},
    files::{CsvWriter, Download},
    format,
    modes::battle::fields::{NAME, fighter_fields},
    number::DecimalMark,
};

pub fn add_unit(values: &Values) -> Action {
    let unit = unit_count(values);
    if unit == MAX_UNITS {
        return Action::Refuse(format!("A roster holds up to {MAX_UNITS} units."));
    }
    let name = NAME.within(&UNITS.scope(unit));
    let edit = Edit::default().with(&UNIT_COUNT, (unit + 1).to_string());
    edit.with(&name, default_name(unit)).revealing(name.key()).into()
}

pub fn remove_unit(values: &Values, unit: usize) -> Edit {
    let count = unit_count(values);
    let mut edit = Edit::default().saying("Unit removed.");
    edit.set(&UNIT_COUNT, count.saturating_sub(1).to_string());
    for later in unit..count {
        edit.copy(&UNITS.scope(later + 1), &UNITS.scope(later));
    }
    edit
}

/// Replaces the units with those in a file, or says why it cannot.
pub fn import(text: &str, values: &Values) -> Result<Edit, String> {
    let sheet = sheet::read(text, values.decimal_mark).map_err(|error| error.refusal())?;
    let opened = format!("Opened {}.", format::quantity(sheet.units.len(), "unit", "units"));
    let message = [opened].into_iter().chain(sheet.notes.iter().cloned()).map(Some);
    Ok(replacing_units(&sheet).saying(format::paragraph(message)))
}

fn replacing_units(sheet: &Sheet) -> Edit {
    let mut edit = Edit::default().with(&UNIT_COUNT, sheet.units.len().to_string());
    for scope in UNITS.scopes() {
        edit.clear(&scope);
    }
    let fields = fighter_fields();
    for (scope, cells) in UNITS.scopes().zip(&sheet.units) {
        for (field, text) in fields.iter().zip(cells) {
            if let Some(text) = text {
                edit.set(&field.within(&scope), text);
            }
        }
    }
    edit
}

/// The units with every column, as [`import`] takes them.
pub fn export(values: &Values) -> Download {
    let (fields, mut csv) = (fighter_fields(), CsvWriter::new(values.decimal_mark));
    csv.text_row(fields.iter().map(FieldSpec::key));
    for unit in 0..unit_count(values) {
        for field in &fields {
            let text = values.text(&field.within(&UNITS.scope(unit))).trim();
            match field.number(text, values.decimal_mark) {
                Ok(number) => csv.number(format::stat(number.value)),
                Err(_) if field.key() == NAME.key() && text.is_empty() => {
                    csv.text(&default_name(unit));
                }
                Err(_) => csv.text(text),
            }
        }
        csv.end_row();
    }
    csv.into_download("roster")
}

pub(super) fn after_link(entries: &mut Entries, _: &[String], mark: DecimalMark) {
    // Numbers in a link are plain, whatever the browser's language.
    if take_paste(entries, DecimalMark::Point).is_some_and(|sheet| sheet.notes.is_empty()) {
        entries.clear(PASTE.key());
    }
    count_every_unit(entries, mark);
}

/// A change to the units empties the paste box, which no longer describes them.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    if key == Some(PASTE.key()) {
        take_paste(entries, mark);
    } else if key.is_none_or(|key| key == UNIT_COUNT.key() || UNITS.split(key).is_some()) {
        count_every_unit(entries, mark);
        entries.clear(PASTE.key());
    }
}

/// Replaces the units with those in the paste box, if it holds a good sheet.
fn take_paste(entries: &mut Entries, mark: DecimalMark) -> Option<Sheet> {
    let sheet = sheet::read(entries.get(PASTE.key())?, mark).ok()?;
    replacing_units(&sheet).apply(&Entries::default(), entries);
    Some(sheet)
}

/// A hand-written link may name units without counting them.
fn count_every_unit(entries: &mut Entries, mark: DecimalMark) {
    let named = entries.keys().filter_map(|key| UNITS.split(key)).map(|(unit, _)| unit + 1);
    let needed = named.max().unwrap_or(0);
    if needed > unit_count(&Values::new(entries, mark)) {
        entries.set(UNIT_COUNT.key(), &needed.to_string());
    }
}
