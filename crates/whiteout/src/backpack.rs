//! Reads what the player holds.

use std::collections::BTreeMap;

use wartable_engine::whiteout::{Event, Item, Units};
use wartable_forms::prelude::*;

use crate::fields::backpack::{HAVE, size_fields, stock_field};

/// The amount of each item that there is any of, as the player counts it.
pub struct Backpack(BTreeMap<Item, u64>);

impl Backpack {
    pub(crate) fn read(values: &Values) -> Result<Self, Invalid> {
        let mut amounts = BTreeMap::new();
        let items =
            values.entries.named(HAVE).filter_map(|(key, _)| key.split('.').nth(1)?.parse().ok());
        for item in items {
            let mut amount = values.get(&stock_field(item))?;
            for (minutes, field) in size_fields(item) {
                amount += minutes * values.get(&field)?.count() as u64;
            }
            amounts.extend((amount > 0).then_some((item, amount)));
        }
        Ok(Self(amounts))
    }

    pub fn amounts(&self) -> impl Iterator<Item = (Item, u64)> {
        Item::all().filter_map(|item| Some((item, *self.0.get(&item)?)))
    }

    pub fn amount(&self, item: Item) -> u64 {
        self.0.get(&item).copied().unwrap_or(0)
    }

    /// In an event's units.
    pub(crate) fn stock(
        &self,
        event: Event,
        remarks: &mut Remarks,
    ) -> Result<BTreeMap<Item, Units>, Invalid> {
        let units = |(&item, &amount): (&Item, &u64)| {
            let units = event.units_in(item, amount).map_err(|_| {
                let most = format::count(event.max_amount(item).into());
                remarks.refuse(
                    &stock_field(item),
                    &format!("With their sizes, these are more than {most} minutes."),
                )
            });
            Ok((item, units?))
        };
        self.0.iter().map(units).collect()
    }

    /// Shows the whole time of each kind of speed-up that is counted by size.
    pub(crate) fn annotate(&self, values: &Values, remarks: &mut Remarks) {
        for (&item, &amount) in self.0.iter().filter(|(item, _)| !item.sizes().is_empty()) {
            if values.get(&stock_field(item)) != Ok(amount) {
                remarks.note(
                    &stock_field(item),
                    &format!("With the sizes: {}", format::duration(amount)),
                );
            }
        }
    }

    /// Writes what is left of an item. Speed-ups become one time, since the game picks the sizes.
    pub(crate) fn take(&self, edit: &mut Edit, item: Item, amount: u64) {
        let (field, left) = (stock_field(item), self.amount(item).saturating_sub(amount));
        edit.clear(field.key());
        if left > 0 {
            edit.set(&field, field.text_from_link(&left.to_string()));
        }
    }
}
