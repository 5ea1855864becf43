//! The levels of Chief Gear and charms.

use std::sync::LazyLock;

use crate::{fields::Listing, names::position_name, prelude::*};

pub(crate) const OWN: &str = "own";

pub(crate) fn position_field(ladder: Ladder) -> Field<Position> {
    fn options(ladder: Ladder) -> Vec<(String, String)> {
        ladder.positions().map(|it| (it.to_string(), position_name(ladder, it))).collect()
    }
    static GEAR: Listing = LazyLock::new(|| options(Ladder::Gear));
    static CHARMS: Listing = LazyLock::new(|| options(Ladder::Charms));
    let menu = Kind::Menu(match ladder {
        Ladder::Gear => Options::FromData(&[], || &GEAR),
        Ladder::Charms => Options::FromData(&[], || &CHARMS),
    });
    Field::options("", "", menu, |value| value.parse().ok()).default("0")
}

/// The level that the player has now in one slot.
pub fn own_field(ladder: Ladder, slot: usize) -> Field<Position> {
    let label = match ladder {
        Ladder::Gear => format!("Piece {}", slot + 1),
        Ladder::Charms => format!("Charm {}", slot + 1),
    };
    position_field(ladder).for_row(slot_key(ladder, slot), label).within(OWN).incidental()
}

/// Such as `gear1`.
pub(crate) fn slot_key(ladder: Ladder, slot: usize) -> String {
    format!("{}{}", ladder.item(), slot + 1)
}

/// Every slot of both ladders.
pub(crate) fn slots() -> impl Iterator<Item = (Ladder, usize)> {
    Ladder::ALL.into_iter().flat_map(|ladder| (0..ladder.slots()).map(move |slot| (ladder, slot)))
}

pub(crate) fn read_own(values: &Values, ladder: Ladder) -> Result<Vec<Position>, Invalid> {
    (0..ladder.slots()).map(|slot| values.get(&own_field(ladder, slot))).collect()
}
