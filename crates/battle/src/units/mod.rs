//! The units of Roster and Teams.
//!
//! A designer's sheet is kept whole, as one entry, and a field such as `u3.attack` is a window on
//! one of its cells. A stat that has no column there, or a roster that has no sheet, lies in
//! ordinary entries.

mod cells;
mod columns;
pub mod edits;
pub mod fields;
mod filter;
mod formulas;
mod guess;
pub(crate) mod import;
mod lineup;
mod notes;
mod paging;
mod reading;
mod scales;
mod sheet;
mod title;
mod totals;

pub(super) use lineup::{Entrant, Lineup};
pub(super) use paging::Pages;
pub use reading::{Heading, Units};
pub use sheet::identifier;

use wartable_forms::{field::is_named, mode::SheetHooks};

use super::{fight::roster_pair, rules::rule_fields};

pub(super) static HOOKS: SheetHooks = SheetHooks {
    cell: |values, key| {
        let (unit, key) = fields::UNITS.split(key)?;
        columns::Columns::of(values)?.cell(unit, key).map(str::to_owned)
    },
    header: |values| Some(sheet::Sheet::stored(values)?.header.join("\n")),
    is_column_key: fields::is_column_key,
    is_carried: |key| {
        let is_of_sheet =
            fields::is_column_key(key) || fields::SHEET_KEYS.iter().any(|name| is_named(key, name));
        is_of_sheet
            || fields::UNITS.split(key).is_some()
            || rule_fields().iter().any(|field| field.key() == key)
    },
    open_pair: roster_pair::open,
};
