//! What to call stages, and the things that a player spends.

use wartable_engine::whiteout::{Item, Stage};

/// A stage's name without its season.
pub fn stage_title(stage: Stage) -> &'static str {
    stage.name().split_once(", ").map_or(stage.name(), |(_, rest)| rest)
}

pub fn short_title(stage: Stage) -> String {
    format!("Stage {}", stage.number())
}

pub(super) fn item_name(item: Item) -> String {
    match item {
        Item::Action(action) => action.name().to_owned(),
        Item::Troop(training) => match training.promoted_from() {
            Some(from) => format!("Promotions from Lv. {from} to {}", training.tier()),
            None => format!("Lv. {} troops", training.tier()),
        },
    }
}
