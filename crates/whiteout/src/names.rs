//! What to call events, days, and the things that a player spends.

use wartable_engine::whiteout::{Item, ItemKind, Season, Stage};
use wartable_forms::format;

/// Such as `SvS`, or `Hall of Chief, 2nd event (6 days)`.
pub fn season_name(season: Season) -> String {
    let event = season.event().name();
    season.name().map_or_else(|| event.to_owned(), |name| format!("{event}, {name}"))
}

pub fn day_name(stage: Stage) -> String {
    stage.label().map_or_else(|| format!("Day {}", stage.number()), str::to_owned)
}

/// With what the day is about, if it has a theme.
pub fn day_title(stage: Stage) -> String {
    stage.theme().map_or_else(|| day_name(stage), |theme| format!("{}: {theme}", day_name(stage)))
}

/// Its number or numbers alone, such as `3` or `6–7`.
pub(crate) fn day_mark(stage: Stage) -> String {
    let numbers = stage.label().and_then(|label| label.split_once(' '));
    numbers.map_or_else(|| stage.number().to_string(), |(_, numbers)| numbers.to_owned())
}

/// Such as `day 2` or `days 2 and 7`.
pub(crate) fn days_in_words(stages: &[Stage]) -> String {
    let marks: Vec<String> = stages.iter().copied().map(day_mark).collect();
    match stages {
        [only] => day_name(*only).to_lowercase(),
        _ => format!("days {}", format::listed(&marks)),
    }
}

pub(crate) fn item_name(item: Item) -> String {
    match item {
        Item::Action(action) => action.name().to_owned(),
        Item::Troop(training) => match training.promoted_from() {
            Some(from) => format!("T{from} promoted to T{}", training.tier()),
            None => format!("T{} troops", training.tier()),
        },
    }
}

/// An amount of an item within a sentence: `1 Epic shard`, `9d 3h of training speed-ups`.
pub(crate) fn amount_of(item: Item, amount: u64) -> String {
    let name = match item {
        Item::Action(action) if amount == 1 => action.name_of_one().to_owned(),
        Item::Troop(training) if amount == 1 && !item.is_promotion() => {
            format!("T{} troop", training.tier())
        }
        _ => item_name(item),
    };
    let number = format::count(amount.into());
    match item.kind() {
        ItemKind::SpeedUp => format!("{} of {}", format::duration(amount), name.to_lowercase()),
        ItemKind::Material | ItemKind::Power => format!("{number} {}", name.to_lowercase()),
        _ if item == Item::GEM => format!("{number} {}", name.to_lowercase()),
        _ => format!("{number} {name}"),
    }
}

/// The amount alone, for a column beside the item's name.
pub(crate) fn bare_amount(item: Item, amount: u64) -> String {
    if item.kind() == ItemKind::SpeedUp && amount > 0 {
        format::duration(amount)
    } else {
        format::count(amount.into())
    }
}
