//! The units of Roster and Teams.
//!
//! A designer's sheet is kept whole, as one entry, and a field such as `u3.attack` reads and
//! writes one of its cells. A stat that has no column there, or a roster that has no sheet, lies in
//! ordinary entries.

mod cells;
mod columns;
pub mod edits;
pub mod fields;
mod filter;
mod formulas;
mod guess;
mod import;
mod lineup;
mod note;
mod paging;
pub(crate) mod present;
mod reading;
mod review;
mod sheet;
mod title;
mod totals;

pub use cells::Oddity;
pub use lineup::{Entrant, Exchange, LeftOut, Lineup, Reason};
pub use note::{Controls, Note};
pub(super) use paging::Pages;
pub use reading::{Heading, Units};
pub use sheet::identifier;

use wartable_forms::mode::SheetHooks;

pub(super) static HOOKS: SheetHooks = SheetHooks {
    cell: |values, key| {
        let (unit, key) = fields::UNITS.split(key)?;
        columns::Columns::of(values)?.cell(unit, key).map(str::to_owned)
    },
    header: |values| Some(sheet::Sheet::stored(values)?.header.join("\n")),
    is_column_key: fields::is_column_key,
};
