//! The fields that the modes have in common. Most are made from the events' tables.

pub mod backpack;
pub mod batch;
pub mod buildings;
pub mod levels;

use std::sync::LazyLock;

use rust_decimal::Decimal;
use wartable_engine::{
    BoundedDecimal,
    whiteout::{
        CampLevel, Count, Event, ExpertLevel, Item, ItemKind, Line, Points, Row, Season, Stage,
        Target, Tier, TrainingSpeed,
    },
};
use wartable_forms::prelude::*;

use crate::names::item_name;

pub(crate) const TARGET: &str = "target";
pub(crate) const RATE: &str = "rate";

/// Options that are made once, each a link value and a label.
pub(crate) type Listing = LazyLock<Vec<(String, String)>>;

static EVENTS: Listing = LazyLock::new(|| {
    Event::all().map(|event| (event.id().to_owned(), event.name().to_owned())).collect()
});

pub const EVENT: Field<Event> =
    Field::options("event", "Event", Kind::Menu(Options::FromData(&[], || &EVENTS)), |id| {
        id.parse().ok()
    })
    .default("hall-of-chief")
    .view();

/// The choice among Hall of Chief's seasons, with this default.
pub(crate) const fn season_field(default: &'static str) -> Field<Season> {
    static SEASONS: Listing = LazyLock::new(|| {
        let option =
            |it: Season| (it.number().to_string(), it.name().unwrap_or_default().to_owned());
        Event::HALL_OF_CHIEF.seasons().map(option).collect()
    });
    let kind = Kind::Menu(Options::FromData(&[], || &SEASONS));
    Field::options("season", "Your state is on its", kind, |it| {
        Event::HALL_OF_CHIEF.season(it.parse().ok()?)
    })
    .default(default)
    .view()
}

/// The season on show. Only Hall of Chief has more than one, so only it reads `season`.
pub fn read_season(values: &Values, season: &Field<Season>) -> Result<Season, Invalid> {
    match values.get(&EVENT)? {
        Event::HALL_OF_CHIEF => values.get(season),
        event => Ok(event.usual_season()),
    }
}

pub(crate) fn all_stages() -> impl Iterator<Item = Stage> {
    Event::all().flat_map(Event::stages)
}

fn numbered(prefix: &str, last: i32) -> Vec<(String, String)> {
    (1..=last).map(|number| (number.to_string(), format!("{prefix} {number}"))).collect()
}

/// The level of the chosen event's expert.
pub const BONUS: Field<Option<ExpertLevel>> = {
    static LEVELS: Listing = LazyLock::new(|| numbered("Lv.", ExpertLevel::MAX.get()));
    let kind = Kind::Menu(Options::FromData(&[("0", "None")], || &LEVELS));
    Field::options("bonus", "Expert’s level", kind, |it| {
        Some(ExpertLevel::new(it.parse().ok()?).ok())
    })
    .default("0")
};

pub const CAMP: Field<CampLevel> = {
    static LEVELS: Listing = LazyLock::new(|| numbered("FC", CampLevel::MAX.get()));
    let kind = Kind::Menu(Options::FromData(&[("0", "Below FC 1")], || &LEVELS));
    Field::options("camp", "Camp level", kind, |it| CampLevel::new(it.parse().ok()?).ok())
        .hint("It raises the power of T10, and from FC 5 of T11.")
        .default("0")
};

pub const TRAINING_SPEED: Field<TrainingSpeed> =
    quantity("training-speed", "Training speed, %", NumberStyle::Percent);

/// `T1` to `T12`.
pub(crate) fn tier_options() -> &'static [(String, String)] {
    static TIERS: Listing =
        LazyLock::new(|| Tier::all().map(|tier| (tier.to_string(), format!("T{tier}"))).collect());
    &TIERS
}

pub(crate) fn tier(value: &str) -> Option<Tier> {
    Tier::new(value.parse().ok()?).ok()
}

/// A number in the range of its type, which is 0 while the field is empty.
pub(crate) const fn quantity<const MAX: i64, const DECIMALS: u32>(
    key: &'static str,
    label: &'static str,
    style: NumberStyle,
) -> Field<BoundedDecimal<MAX, DECIMALS>> {
    let rule = NumberRule::decimal(0, MAX, DECIMALS, style);
    Field::number(key, label, rule, |number| number.try_into().ok()).empty_as(Decimal::ZERO)
}

fn style_of(item: Item) -> NumberStyle {
    if item.kind() == ItemKind::SpeedUp { NumberStyle::Minutes } else { NumberStyle::Count }
}

/// How often something was done on a stage.
pub fn count_field(line: Line) -> Field<Count> {
    quantity("", "", style_of(line.item())).for_row(line.to_string(), line_label(line))
}

pub(crate) fn line_label(line: Line) -> String {
    line.row().map_or_else(|| item_name(line.item()), |row| row.action().to_owned())
}

/// Points of one stage, under a key such as `target.s1-1`.
pub(crate) fn points_field(scope: &str, stage: Stage, label: &'static str) -> Field<Target> {
    quantity(stage.id(), label, NumberStyle::Count).within(scope)
}

pub fn target_field(stage: Stage) -> Field<Target> {
    points_field(TARGET, stage, "Target")
}

/// A row's points, which are the table's while the field is empty.
pub fn rate_field(row: Row) -> Field<Points> {
    let field = quantity("", "", NumberStyle::Count).for_row(row.to_string(), row.action());
    field.within(RATE).empty_as(row.points().into())
}

/// How much there is of an item, as the player counts it. An empty field is an error.
pub(crate) fn required_amount_field(item: Item) -> Field<u64> {
    // Hall of Chief has the smallest batches, and so the lowest limit of any event.
    let most = Event::HALL_OF_CHIEF.max_amount(item) as i64;
    let rule = NumberRule::decimal(0, most, 0, style_of(item));
    Field::number("", "", rule, |amount| amount.try_into().ok())
        .for_row(item.key(), item_name(item))
}

/// The same, where empty is 0.
pub(crate) fn amount_field(item: Item) -> Field<u64> {
    required_amount_field(item).empty_as(Decimal::ZERO)
}

/// The scope of a stage's corrected points.
pub fn rate_scope(stage: Stage) -> String {
    format!("{RATE}.{}", stage.id())
}
