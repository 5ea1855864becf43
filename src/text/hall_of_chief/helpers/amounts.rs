//! Resources by the amount gathered, and speed-ups by days, hours and minutes.

use rust_decimal::Decimal;

use super::{Helper, Yield};
use crate::{
    engine::hall_of_chief::Item,
    text::{
        form::{self, Field, Group, Invalid, Look, Number, Values},
        hall_of_chief::{fields::amount, items},
        number::Style,
        report::{Cell, Report},
    },
};

pub(super) const RESOURCES: Helper = Helper {
    id: "resources",
    title: "Resources gathered",
    prompt: "From an amount…",
    feeds: &GATHERED,
    fields: resource_fields,
    read: read_resources,
};

pub(super) const SPEED_UPS: Helper = Helper {
    id: "speed-ups",
    title: "Speed-ups",
    prompt: "From days and hours…",
    feeds: &["speedup-"],
    fields: speed_up_fields,
    read: read_speed_ups,
};

const GATHERED: [&str; 4] = ["meat", "wood", "coal", "iron"];
const GATHER: &str = "gather";

fn resource_fields() -> Vec<form::Item> {
    let fields = GATHERED.map(|key| form::Item::Field(amount(Item::Action(key)).within(GATHER)));
    vec![
        Group::new(Look::Pairs, fields.into()).into(),
        form::Item::Note("Such as 1.2M. Only whole batches count."),
    ]
}

fn read_resources(values: &Values, _: &mut Report) -> Result<Yield, Invalid> {
    let mut entry = Yield::default();
    for key in GATHERED {
        let item = Item::Action(key);
        let batches = item.units_in(values.within(GATHER).decimal(key)?);
        entry.items.push((item, batches));
        entry
            .figures
            .push(Cell::count(batches).labelled(&format!("{} batches", items::name(item))));
    }
    Ok(entry)
}

const SPED_UP: [(&str, &str); 3] = [
    ("speedup-construction", "Construction"),
    ("speedup-research", "Research"),
    ("speedup-training", "Training"),
];
/// Each with its length in minutes.
const TIME_UNITS: [(&str, &str, u32); 3] =
    [("days", "Days", 24 * 60), ("hours", "Hours", 60), ("minutes", "Minutes", 1)];

fn speed_up_fields() -> Vec<form::Item> {
    let kind = |(scope, title)| {
        let field = |(key, label, _)| {
            Field::number(key, label, Number::decimal(0, 1_000_000, 2, Style::Count))
                .blank("0")
                .within(scope)
        };
        let fields = Group::new(Look::Triples, TIME_UNITS.map(field).map(form::Item::Field).into());
        form::Item::from(Group::new(Look::Entry, vec![fields.into()]).titled(title))
    };
    SPED_UP.map(kind).into()
}

fn read_speed_ups(values: &Values, _: &mut Report) -> Result<Yield, Invalid> {
    let mut entry = Yield::default();
    for (scope, title) in SPED_UP {
        let mut minutes = Decimal::ZERO;
        for (key, _, length) in TIME_UNITS {
            minutes += values.within(scope).decimal(key)? * Decimal::from(length);
        }
        entry.items.push((Item::Action(scope), minutes.floor()));
        entry.figures.push(Cell::count(minutes.floor()).labelled(&format!("{title} minutes")));
    }
    Ok(entry)
}
