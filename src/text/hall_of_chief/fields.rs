//! The fields that Score and Plan share.

use rust_decimal::Decimal;

use super::items;
use crate::{
    engine::hall_of_chief::{self as engine, MOST_COUNT, Row, Stage},
    text::{
        form::{Field, Group, Invalid, Item, Kind, Look, Number, Values},
        number::Style,
    },
};

const SEASONS: Kind = Kind::Segments(&[("1", "Season 1"), ("2", "Season 2")]);
pub(super) static SEASON: Field = Field::new("season", "Season", SEASONS)
    .hint("Season 1 is a state's second event; Season 2 is its third onward.")
    .default("2");

const MOST_TARGET: i64 = 1_000_000_000_000_000;
const MOST_RATE: i64 = 10_000_000;
const TARGET: &str = "target";
const RATE: &str = "rate";
pub(super) const HAVE: &str = "have";

/// How often something was done. It may be fractional, and is 0 when empty.
pub(super) const fn count(key: &'static str, label: &'static str) -> Field {
    Field::number(key, label, Number::decimal(0, MOST_COUNT, 28, Style::Count)).blank("0")
}

/// How much there is of an item, in the player's units.
pub(super) fn amount(item: engine::Item) -> Field {
    let most = MOST_COUNT * item.batch_size().mantissa() as i64;
    Field::number(item.key().leak(), items::name(item).leak(), Number::whole(0, most)).blank("0")
}

pub(super) fn have_key(item: engine::Item) -> String {
    format!("{HAVE}.{}", item.key())
}

/// A field in a row of its own, with whatever the report has to say about it.
pub(super) fn line(field: Field) -> Group {
    Group::new(Look::Line, vec![Item::Field(field), Item::Annotation(field.key)])
}

/// A line that a helper or a link brings into the form. It stays while it is being edited.
pub(super) fn line_if_used(field: Field) -> Item {
    line(field).when(move |values| values.inputs.get(field.key).is_some()).into()
}

pub(super) fn target_key(stage: &Stage) -> String {
    format!("{TARGET}.{}", stage.id)
}

pub(super) fn target(stage: &Stage, label: &'static str) -> Field {
    let field = Field::number(stage.id, label, Number::whole(0, MOST_TARGET));
    field.blank("0").within(TARGET)
}

/// `None` if the stage has no target.
pub(super) fn read_target(values: &Values, stage: &Stage) -> Result<Option<Decimal>, Invalid> {
    let target = values.within(TARGET).decimal(stage.id)?;
    Ok((!target.is_zero()).then_some(target))
}

pub(super) fn rate_key(stage: &Stage, row: &Row) -> String {
    format!("{RATE}.{}.{}", stage.id, row.key)
}

/// A field for each row's points, which is the table's figure when empty.
pub(super) fn rates(stage: &Stage) -> Vec<Item> {
    let rate = |row: &Row| {
        let rule = Number::decimal(0, MOST_RATE, 2, Style::Count);
        let field = Field::number(rate_key(stage, row).leak(), row.action, rule);
        Item::from(line(field.blank(row.points.to_string().leak())))
    };
    stage.rows.iter().map(rate).collect()
}

/// Each row's points: the player's own if given, else the table's.
pub(super) fn rates_of(values: &Values) -> impl Fn(&Stage, &Row) -> Option<Decimal> {
    |stage, row| values.decimal(&rate_key(stage, row)).ok()
}

pub(super) fn read_season(values: &Values) -> Result<usize, Invalid> {
    values.chosen_number(SEASON.key)
}

/// Shows `items` while the stage's season is chosen.
pub(super) fn in_season(season: usize, items: Vec<Item>) -> Item {
    let group = Group::new(Look::Plain, items);
    group.when(move |values| read_season(values) == Ok(season)).into()
}
