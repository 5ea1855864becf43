//! The levels of Chief Gear and charms.

use std::sync::LazyLock;

use wartable_engine::whiteout::{Ladder, Position};
use wartable_forms::prelude::*;

use super::Listing;
use crate::names::position_name;

pub(crate) const OWN: &str = "own";

fn position_menu(ladder: Ladder) -> Kind {
    fn options(ladder: Ladder) -> Vec<(String, String)> {
        ladder.positions().map(|it| (it.to_string(), position_name(ladder, it))).collect()
    }
    static GEAR: Listing = LazyLock::new(|| options(Ladder::Gear));
    static CHARMS: Listing = LazyLock::new(|| options(Ladder::Charms));
    Kind::Menu(match ladder {
        Ladder::Gear => Options::FromData(&[], || &GEAR),
        Ladder::Charms => Options::FromData(&[], || &CHARMS),
    })
}

pub(crate) fn position_field(
    ladder: Ladder,
    key: &'static str,
    label: &'static str,
) -> Field<Position> {
    Field::options(key, label, position_menu(ladder), |value| value.parse().ok()).default("0")
}

/// The level that the player has now in one slot.
pub fn own_field(ladder: Ladder, slot: usize) -> Field<Position> {
    let number = slot + 1;
    let label = match ladder {
        Ladder::Gear => format!("Piece {number}"),
        Ladder::Charms => format!("Charm {number}"),
    };
    let key = format!("{}{number}", ladder.item());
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
