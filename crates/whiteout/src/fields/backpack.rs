//! What the player holds, on shelves like the game's.

use rust_decimal::Decimal;
use wartable_engine::{
    Bounded,
    whiteout::{Item, ItemKind},
};
use wartable_forms::prelude::*;

use super::amount_field;

pub(crate) const HAVE: &str = "have";

/// A part of the backpack, or of what else there is to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    SpeedUps,
    Heroes,
    Crystals,
    Materials,
    PetsAndExperts,
    /// Not held, but still to be gathered.
    Gathering,
    /// Troops in training, and power or score that the player has worked out.
    WorkedOut,
}

impl Shelf {
    fn of(item: Item) -> Option<Self> {
        Some(match item.kind() {
            ItemKind::Activity => return None,
            ItemKind::SpeedUp => Self::SpeedUps,
            ItemKind::Material => Self::Materials,
            ItemKind::Resource => Self::Gathering,
            ItemKind::Held | ItemKind::UpgradeScore
                if matches!(item.topic(), "pets" | "experts") =>
            {
                Self::PetsAndExperts
            }
            ItemKind::Held if item.topic() == "crystals" => Self::Crystals,
            ItemKind::Held => Self::Heroes,
            ItemKind::Power | ItemKind::Troop | ItemKind::UpgradeScore => Self::WorkedOut,
        })
    }

    pub fn items(self) -> impl Iterator<Item = Item> {
        Item::all().filter(move |&item| Self::of(item) == Some(self))
    }
}

pub fn stock_field(item: Item) -> Field<u64> {
    amount_field(item).within(HAVE)
}

/// How many speed-ups there are of each size, besides the time in the item's own field.
pub fn size_fields(item: Item) -> impl Iterator<Item = (u64, Field<Bounded<0, 1_000_000>>)> {
    item.sizes().iter().map(move |&minutes| {
        let size = format::duration(minutes.into());
        let field = Field::whole("", "").for_row(size.clone(), size).empty_as(Decimal::ZERO);
        (minutes.into(), field.within(stock_field(item).key()))
    })
}

pub(crate) fn fields() -> impl Iterator<Item = FieldSpec> {
    Item::all().filter(|&item| Shelf::of(item).is_some()).flat_map(|item| {
        let sizes = size_fields(item).map(|(_, field)| field.into());
        [stock_field(item).into()].into_iter().chain(sizes)
    })
}
