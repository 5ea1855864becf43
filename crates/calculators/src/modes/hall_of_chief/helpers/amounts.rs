//! Resources by the amount gathered, and speed-ups by days, hours and minutes.

use wartable_engine::whiteout::{Event, Item, ItemKind, SpeedUps, TimeCount, Units};

use super::entry::Entry;
use crate::{
    field::{Field, FieldSpec, Invalid, Values},
    fields,
    modes::hall_of_chief::{
        fields::{amount_field, quantity},
        names::item_name,
    },
    number::NumberStyle,
    report::Cell,
};

const EVENT: Event = Event::HALL_OF_CHIEF;

pub(super) const GATHER: &str = "gather";

const DAYS: Field<TimeCount> = quantity("days", "Days", NumberStyle::Count);
const HOURS: Field<TimeCount> = quantity("hours", "Hours", NumberStyle::Count);
const MINUTES: Field<TimeCount> = quantity("minutes", "Minutes", NumberStyle::Count);

fn items_of(kind: ItemKind) -> impl Iterator<Item = Item> {
    let scores = |item: &Item| EVENT.rows().any(|row| row.item() == *item);
    Item::all().filter(move |item| item.kind() == kind).filter(scores)
}

fn entry(
    kind: ItemKind,
    read: impl Fn(Item) -> Result<(Units, String), Invalid>,
) -> Result<Entry, Invalid> {
    let (mut items, mut figures) = (Vec::new(), Vec::new());
    for item in items_of(kind) {
        let (units, label) = read(item)?;
        items.push((item, units));
        figures.push(Cell::count(units.get()).labelled(label));
    }
    Ok(Entry { spending: items.into_iter().collect(), figures })
}

pub fn resource_fields() -> Vec<FieldSpec> {
    items_of(ItemKind::Resource).map(|item| amount_field(item).within(GATHER).into()).collect()
}

pub(super) fn read_resources(values: &Values) -> Result<Entry, Invalid> {
    entry(ItemKind::Resource, |item| {
        let amount = values.within(GATHER).get(&amount_field(item))?;
        let batches = EVENT.units_in(item, amount).map_err(|_| Invalid)?;
        Ok((batches, format!("{} batches", item_name(item))))
    })
}

/// The queue that a kind of speed-up is for, such as `Research`.
fn queue_name(item: Item) -> String {
    item_name(item).split(' ').next().unwrap_or_default().to_owned()
}

/// For each queue, its name and its fields.
pub fn speed_up_fields() -> Vec<(String, [FieldSpec; 3])> {
    let of_queue = |item: Item| {
        (queue_name(item), fields![DAYS, HOURS, MINUTES].map(|field| field.within(&item.key())))
    };
    items_of(ItemKind::SpeedUp).map(of_queue).collect()
}

pub(super) fn read_speed_ups(values: &Values) -> Result<Entry, Invalid> {
    entry(ItemKind::SpeedUp, |item| {
        let scope = item.key();
        let time = values.within(&scope);
        let length = SpeedUps::new(time.get(&DAYS)?, time.get(&HOURS)?, time.get(&MINUTES)?);
        Ok((length.whole_minutes(), format!("{} minutes", queue_name(item))))
    })
}
