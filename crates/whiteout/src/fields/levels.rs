//! The levels of Chief Gear and charms.

use std::sync::LazyLock;

use wartable_engine::whiteout::{Ladder, Position};
use wartable_forms::field::{Field, Invalid, Kind, Options, Values};

use super::fields::Listing;

pub(crate) const OWN: &str = "own";

/// What one slot is called, and several.
pub fn slot_nouns(ladder: Ladder) -> [&'static str; 2] {
    if ladder == Ladder::Gear { ["piece", "pieces"] } else { ["charm", "charms"] }
}

/// Such as `Epic T1 2★`, or `Lv. 4 +2/4` on the way to the next.
pub fn position_name(ladder: Ladder, position: Position) -> String {
    let levels = ladder.levels();
    let reached = match position.level.checked_sub(1).and_then(|index| levels.get(index)) {
        None => "None".to_owned(),
        Some(level) => match level.tier {
            Some(tier) => format!("{tier} {}★", level.stars),
            None => format!("Lv. {}", position.level),
        },
    };
    match levels.get(position.level).filter(|_| position.steps > 0) {
        Some(next) => format!("{reached} +{}/{}", position.steps, next.steps.len()),
        None => reached,
    }
}

/// A menu of positions after any `first` options.
pub(crate) fn position_menu(
    ladder: Ladder,
    first: &'static [(&'static str, &'static str)],
) -> Kind {
    fn options(ladder: Ladder) -> Vec<(String, String)> {
        ladder.positions().map(|it| (it.to_string(), position_name(ladder, it))).collect()
    }
    static GEAR: Listing = LazyLock::new(|| options(Ladder::Gear));
    static CHARMS: Listing = LazyLock::new(|| options(Ladder::Charms));
    Kind::Menu(Options::FromData(first, if ladder == Ladder::Gear { || &GEAR } else { || &CHARMS }))
}

pub(crate) fn position_field(
    ladder: Ladder,
    key: &'static str,
    label: &'static str,
) -> Field<Position> {
    Field::options(key, label, position_menu(ladder, &[]), |value| value.parse().ok()).default("0")
}

/// The level that the player has now in one slot.
pub fn own_field(ladder: Ladder, slot: usize) -> Field<Position> {
    let noun = if ladder == Ladder::Gear { "Piece" } else { "Charm" };
    let (key, label) = (format!("{}{}", ladder.item(), slot + 1), format!("{noun} {}", slot + 1));
    position_field(ladder, "", "").for_row(key, label).within(OWN).incidental()
}

pub(crate) fn own_fields() -> impl Iterator<Item = Field<Position>> {
    Ladder::ALL
        .into_iter()
        .flat_map(|ladder| (0..ladder.slots()).map(move |it| own_field(ladder, it)))
}

pub(crate) fn read_own(values: &Values, ladder: Ladder) -> Result<Vec<Position>, Invalid> {
    (0..ladder.slots()).map(|slot| values.get(&own_field(ladder, slot))).collect()
}
