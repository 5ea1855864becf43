//! A building, and the levels that it goes from and to.

use std::sync::LazyLock;

use wartable_engine::whiteout::Building;
use wartable_forms::prelude::*;

use super::Listing;

pub(crate) static NAMES: Listing = LazyLock::new(|| {
    Building::all().map(|building| (building.id().to_owned(), building.name().to_owned())).collect()
});

pub const KIND: Field<Building> = {
    let kind = Kind::Menu(Options::FromData(&[], || &NAMES));
    Field::options("kind", "Building", kind, Building::with_id).default("furnace")
};
pub const FROM: Field<String> = Field::of_kind("from", "From", Kind::Pick).default("0");
/// Empty for the next level.
pub const TO: Field<String> = Field::of_kind("to", "To", Kind::Pick);
