//! The fields that Score and Plan share. Most are made from the rows of the event's table.

use std::sync::LazyLock;

use rust_decimal::Decimal;
use wartable_engine::{
    BoundedDecimal,
    whiteout::{Count, Event, Item, Line, Points, Row, Season, Stage, Target},
};

use super::names::item_name;
use crate::{
    field::{Field, Invalid, Kind, NumberRule, Options, Values},
    number::NumberStyle,
};

pub const EVENT: Event = Event::HALL_OF_CHIEF;

const TARGET: &str = "target";
const RATE: &str = "rate";
const HAVE: &str = "have";

/// The choice of a season, with this default.
pub(super) const fn season_field(default: &'static str) -> Field<Season> {
    let kind = Kind::Segments(Options::FromData(&[], season_options));
    Field::options("season", "Season", kind, |number| EVENT.season(number.parse().ok()?))
        .hint("Season 1 is a state's second event; Season 2 is its third onward.")
        .default(default)
}

fn season_options() -> &'static [(String, String)] {
    static OPTIONS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let option = |number: u32| (number.to_string(), format!("Season {number}"));
        EVENT.seasons().map(Season::number).map(option).collect()
    });
    &OPTIONS
}

/// A number in the range of its type, which is 0 while the field is empty.
pub(super) const fn quantity<const MAX: i64, const DECIMALS: u32>(
    key: &'static str,
    label: &'static str,
    style: NumberStyle,
) -> Field<BoundedDecimal<MAX, DECIMALS>> {
    let rule = NumberRule::decimal(0, MAX, DECIMALS, style);
    Field::number(key, label, rule, |number| number.try_into().ok()).empty_as(Decimal::ZERO)
}

fn row_field<const MAX: i64, const DECIMALS: u32>(
    key: String,
    label: String,
) -> Field<BoundedDecimal<MAX, DECIMALS>> {
    quantity("", "", NumberStyle::Count).for_row(key, label)
}

/// How often something was done on a stage.
pub fn count_field(line: Line) -> Field<Count> {
    row_field(line.to_string(), line_label(line))
}

pub(super) fn line_label(line: Line) -> String {
    line.row().map_or_else(|| item_name(line.item()), |row| row.action().to_owned())
}

pub fn target_field(stage: Stage, label: String) -> Field<Target> {
    row_field(stage.id().to_owned(), label).within(TARGET)
}

/// A row's points, which are the table's while the field is empty.
pub fn rate_field(row: Row) -> Field<Points> {
    row_field(row.to_string(), row.action().to_owned()).within(RATE).empty_as(row.points().into())
}

/// How much there is of an item, as the player counts it.
pub(super) fn amount_field(item: Item) -> Field<u64> {
    let rule = NumberRule::whole(0, EVENT.max_amount(item) as i64);
    Field::number("", "", rule, |amount| amount.try_into().ok())
        .for_row(item.key(), item_name(item))
        .empty_as(Decimal::ZERO)
}

pub fn stock_field(item: Item) -> Field<u64> {
    amount_field(item).within(HAVE)
}

pub(super) fn read_target(values: &Values, stage: Stage) -> Result<Target, Invalid> {
    values.get(&target_field(stage, String::new()))
}

/// Whether a key holds a count, a stock or a target, as the sample weeks do.
pub(super) fn is_figure(key: &str) -> bool {
    key.split_once('.')
        .is_some_and(|(scope, _)| [TARGET, HAVE].contains(&scope) || EVENT.stage(scope).is_some())
}

/// The scope of a stage's corrected points.
pub fn rate_scope(stage: Stage) -> String {
    format!("{RATE}.{}", stage.id())
}

pub fn target_key(stage: Stage) -> String {
    format!("{TARGET}.{}", stage.id())
}
