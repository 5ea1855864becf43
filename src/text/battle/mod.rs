//! The Battle page.

mod advantage;
mod fields;
mod fight;
pub(super) mod roster;

use super::{
    form::{Field, Number},
    mode::Page,
    number::Style,
};
use crate::engine::Sides;

pub(super) const PAGE: Page = Page {
    title: "Battle",
    purpose: "Who has the advantage, and who wins",
    modes: &[&advantage::MODE, &fight::MODE, &roster::MODE],
};

const PLAYERS: Sides<&str> = Sides { a: "Player 1", b: "Player 2" };

/// The four numbers that come along between Advantage and Full fight.
const CARRIED: &[&str] = &["a.attack", "a.defense", "b.attack", "b.defense"];

/// A number that may have decimals, and counts as 0 if it is negative.
const fn stat(key: &'static str, label: &'static str, max: i64, places: u32) -> Field {
    let mut rule = Number::decimal(0, max, places, Style::Stat);
    rule.lifts_negatives = true;
    Field::number(key, label, rule).default("0")
}
