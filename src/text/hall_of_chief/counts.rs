//! Puts items on a stage of the Score form.

use rust_decimal::Decimal;

use crate::engine::hall_of_chief::{Item, Stage};

pub(super) fn count_key(stage: &Stage, item: Item) -> String {
    format!("{}.{}", stage.id, item.key())
}

/// Adds to a key's count, or starts it.
pub(super) fn tally(counts: &mut Vec<(String, Decimal)>, key: String, count: Decimal) {
    match counts.iter_mut().find(|(other, _)| *other == key) {
        Some((_, sum)) => *sum += count,
        None => counts.push((key, count)),
    }
}

/// The count for each field of `stage` that spending `items` there fills.
pub(super) fn counts_on(stage: &Stage, items: &[(Item, Decimal)]) -> Vec<(String, Decimal)> {
    let mut counts = Vec::new();
    for &(item, units) in items {
        if let Some((counted, times)) = item.counted_on(stage) {
            tally(&mut counts, count_key(stage, counted), units * times);
        }
    }
    counts
}

/// Everything that a stage has a count for: its rows, and promotions on a training day.
pub(super) fn counted_items(stage: &Stage) -> Vec<Item> {
    let mut items: Vec<Item> = stage.rows.iter().map(Item::of_row).collect();
    if items.iter().any(|item| matches!(item, Item::Troop { .. })) {
        items.extend(Item::promotions());
    }
    items
}
