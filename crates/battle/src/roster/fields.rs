//! The fields that Roster has besides those of its units.

use wartable_engine::battle::Percent;
use wartable_forms::{inputs, prelude::*};

use crate::{
    rules::fields_in_use,
    units::{self, Units},
    wanted::{MAX_ROUNDS, MIN_ROUNDS, percent_field},
};

/// What the matrix shows of each fight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    Wins,
    Rounds,
    Hits,
}

choice!(Measure { Wins => ("wins", "Win chance"), Rounds => ("rounds", "Rounds"), Hits => ("hits", "Hits to kill") });

/// The order of one unit's opponents.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Order {
    #[default]
    Hardest,
    Easiest,
    Shortest,
    Longest,
    Flagged,
    Listed,
}

choice!(Order {
    Hardest => ("hardest", "Hardest first"),
    Easiest => ("easiest", "Easiest first"),
    Shortest => ("shortest", "Shortest first"),
    Longest => ("longest", "Longest first"),
    Flagged => ("flagged", "Flagged first"),
    Listed => ("listed", "As listed"),
});

const fn view(key: &'static str, label: &'static str) -> Field<String> {
    Field::of_kind(key, label, Kind::Pick).view()
}

/// Empty for the measure that suits the units.
pub(super) const MEASURE: Field<String> = view("measure", "Show");
/// Empty for the listed order, one of the next two, or the number of the unit to rank against.
pub(super) const SORT: Field<String> = view("sort", "Sort");
pub(super) const BY_STRENGTH: &str = "strength";
pub(super) const BY_NAME: &str = "name";
pub(super) const ROW_PAGE: Field<String> = view("row-page", "Rows");
pub(super) const COLUMN_PAGE: Field<String> = view("column-page", "Columns");
pub(super) const RANK_PAGE: Field<String> = view("rank-page", "Ranks");
/// A unit's number, or empty for the first unit.
pub(super) const VERSUS: Field<String> = view("versus", "Unit");
pub(super) const VERSUS_ORDER: Field<Order> = Field::menu("versus-sort", "Sort").view();
pub(super) const VERSUS_PAGE: Field<String> = view("versus-page", "Opponents");
pub(super) const SLACK: Field<Percent> =
    percent_field("slack", "Edge that players put up with, %").optional("2");

pub(super) fn form() -> Form {
    units::fields::form(&[])
        .with_all(fields![MEASURE, SORT, ROW_PAGE, COLUMN_PAGE, RANK_PAGE])
        .with_all(fields![VERSUS, VERSUS_ORDER, MIN_ROUNDS, MAX_ROUNDS, VERSUS_PAGE, SLACK])
}

pub(super) fn inputs(values: &Values) -> Vec<String> {
    const MAX_LISTED: usize = 12;
    let units = Units::of(values);
    let listed = units.filtered(&units.headings());
    let mut lines = if listed.len() > MAX_LISTED {
        vec![format!("{} of {} units", format::whole(listed.len()), format::whole(units.count))]
    } else {
        listed.into_iter().map(|unit| units.describe(unit)).collect()
    };
    lines.extend(units.filters_in_words());
    lines.extend(inputs::line("Rules", values, &fields_in_use(values)));
    lines
}
