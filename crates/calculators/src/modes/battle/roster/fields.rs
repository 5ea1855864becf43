//! The fields of a roster.

use wartable_engine::{Bounded, battle::MAX_UNITS};

use crate::{
    field::{Field, Form, Repeated, Values},
    files::is_garbled,
    modes::battle::fields::{NAME, fighter_fields, read_name, rule_fields},
};

pub const UNITS: Repeated = Repeated::new("u", MAX_UNITS);

pub const UNIT_COUNT: Field<Bounded<0, { MAX_UNITS as i32 }>> =
    Field::whole("units", "Units").default("0");
pub const PASTE: Field<String> = Field::paste(
    "roster",
    "Or paste from a spreadsheet",
    "name, attack, defense\nKnight, 14, 8",
)
.hint("It replaces the units. The first row names the columns; only these three are required.");

pub(super) fn form() -> Form {
    Form::default()
        .with(UNIT_COUNT)
        .with_repeated(UNITS, fighter_fields())
        .with(PASTE)
        .with_all(rule_fields())
}

/// 0 while the count is invalid.
pub fn unit_count(values: &Values) -> usize {
    values.get(&UNIT_COUNT).map_or(0, Bounded::count)
}

pub(super) fn default_name(unit: usize) -> String {
    format!("Unit {}", unit + 1)
}

pub(super) fn unit_name(values: &Values, unit: usize) -> String {
    read_name(&values.within(&UNITS.scope(unit))).unwrap_or_else(|| default_name(unit))
}

/// Whether a name still shows that its file was not saved as UTF-8.
pub fn has_garbled_name(values: &Values) -> bool {
    let mut scopes = UNITS.scopes().take(unit_count(values));
    scopes.any(|scope| is_garbled(values.text(&NAME.within(&scope))))
}
