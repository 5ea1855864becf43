//! What to call the things that a player spends.

use rust_decimal::Decimal;

use crate::{engine::hall_of_chief::Item, text::format};

const NAMES: &[(&str, &str)] = &[
    ("construction", "Construction power"),
    ("research", "Research power"),
    ("troop-power", "Troop power"),
    ("wheel", "Lucky Wheel spins"),
    ("rare-shard", "Rare shards"),
    ("epic-shard", "Epic shards"),
    ("mythic-shard", "Mythic shards"),
    ("meat", "Meat"),
    ("wood", "Wood"),
    ("coal", "Coal"),
    ("iron", "Iron"),
    ("essence", "Essence Stones"),
    ("widget", "Widgets"),
    ("gear", "Chief Gear score"),
    ("charm", "Charm score"),
    ("speedup-construction", "Construction speed-up minutes"),
    ("speedup-research", "Research speed-up minutes"),
    ("speedup-training", "Training speed-up minutes"),
];

pub(super) fn name(item: Item) -> String {
    match item {
        Item::Action(key) => {
            NAMES.iter().find(|(other, _)| *other == key).map_or(key, |(_, name)| name).to_owned()
        }
        Item::Troop { from: 0, to } => format!("Lv. {to} troops"),
        Item::Troop { from, to } => format!("Promotions from Lv. {from} to {to}"),
    }
}

/// Units of an item as the player counts them, so a resource by its amount.
pub(super) fn amount(item: Item, units: Decimal) -> String {
    format!("{} {}", format::count(units * item.batch_size()), name(item))
}
