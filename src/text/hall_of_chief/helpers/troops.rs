//! Troops trained or promoted, with the time that they take.

use rust_decimal::Decimal;

use super::{Helper, Yield, growing_list, numbered, scope};
use crate::{
    engine::hall_of_chief::{Batch, Item, TROOP_TIERS},
    text::{
        form::{self, Field, Group, Invalid, Look, Number, Values},
        format,
        number::Style,
        report::{Cell, Report},
    },
};

pub(super) const HELPER: Helper = Helper {
    id: "troops",
    title: "Troops trained or promoted",
    prompt: "From training or promotion…",
    feeds: &["troop-power", "troop-10", "promote-"],
    fields,
    read,
};

pub(super) const SPEED_UP: Item = Item::Action("speedup-training");

const BATCH: &str = "batch";
const MOST_BATCHES: usize = 6;

static SPEED: Field = Field::number(
    "training-speed",
    "Your training speed bonus, %",
    Number::decimal(0, 10_000, 2, Style::Percent),
)
.blank("0");
static TROOPS: Field = Field::number("troops", "Troops", Number::whole(0, 10_000_000)).blank("0");

fn fields() -> Vec<form::Item> {
    let top = TROOP_TIERS.len();
    let from = Field::new("from", "From", numbered(&[("0", "New")], 1..=top - 1)).default("0");
    let to = Field::new("to", "To", numbered(&[], 1..=top)).default("10");
    let entry =
        |scope: &str| vec![Group::of_fields(Look::Triples, scope, &[&TROOPS, &from, &to]).into()];
    let mut items =
        growing_list(BATCH, MOST_BATCHES, |values| values.whole(TROOPS.key) != Ok(0), &entry);
    items.push(form::Item::from(&SPEED));
    items
}

fn read(values: &Values, report: &mut Report) -> Result<Yield, Invalid> {
    let speed = values.decimal(SPEED.key)?;
    let (mut entry, mut power, mut seconds) = (Yield::default(), Decimal::ZERO, Decimal::ZERO);
    for index in 0..MOST_BATCHES {
        let scope = scope(BATCH, index);
        let values = values.within(&scope);
        let (from, to) = (values.chosen_number("from")?, values.chosen_number("to")?);
        if to <= from {
            return Err(report
                .refuse(values.field("to")?, "“To” must be above “From”. Choose a higher tier."));
        }
        let batch = Batch { troops: values.decimal(TROOPS.key)?, from, to };
        entry.items.push((Item::Troop { from, to }, batch.troops));
        power += batch.power();
        seconds += batch.seconds(speed);
        if to > Item::TOP_TIER {
            entry.caveat = Some(
                "Tiers 11 and 12 have no row on the training day, so they count only as power.",
            );
        }
    }
    entry.minutes = Some(seconds / Decimal::from(60_u32));
    entry.figures = vec![
        Cell::count(power).named("helper.count").labelled("Power gained"),
        Cell::text(&duration(seconds.mantissa() as u64)).labelled("Time"),
    ];
    Ok(entry)
}

/// Troops above the top tier with a row can only be stocked as their power.
pub(super) fn as_stock(item: Item, troops: Decimal) -> (Item, Decimal) {
    match item {
        Item::Troop { from, to } if to > Item::TOP_TIER => {
            (Item::TROOP_POWER, Batch { troops, from, to }.power())
        }
        _ => (item, troops),
    }
}

fn duration(seconds: u64) -> String {
    let (days, hours, minutes) = (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60);
    match days {
        0 => format!("{hours}h {minutes}m {}s", seconds % 60),
        _ => format!("{}d {hours}h {minutes}m", format::count(days.into())),
    }
}
