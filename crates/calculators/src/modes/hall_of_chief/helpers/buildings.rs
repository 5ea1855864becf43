//! Buildings, from level to level.

use std::sync::LazyLock;

use wartable_engine::whiteout::{Building, BuildingError, Item};

use super::entry::{BACKWARDS, Entry, NO_CHANGE, level_options, top_building_level};
use crate::{
    field::{Field, Invalid, Kind, Options, Repeated, Values},
    report::Report,
};

pub const BUILDINGS: Repeated = Repeated::new("building", 10);

pub const KIND: Field<Building> = {
    let kind = Kind::Menu(Options::FromData(&[], || &NAMES));
    Field::options("kind", "Building", kind, Building::with_id).default("furnace")
};
pub const FROM: Field<usize> = {
    let kind = Kind::Menu(Options::FromData(&[("0", "Not built")], levels));
    Field::options("from", "From", kind, |level| level.parse().ok()).default("0")
};
/// `None` for no change.
pub const TO: Field<Option<usize>> = {
    let kind = Kind::Menu(Options::FromData(&[NO_CHANGE], levels));
    Field::options("to", "To", kind, |level| Some(level.parse().ok()))
};

static NAMES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    Building::all().map(|building| (building.id().to_owned(), building.name().to_owned())).collect()
});

fn levels() -> &'static [(String, String)] {
    level_options(top_building_level())
}

pub(super) fn read(values: &Values, report: &mut Report) -> Result<Entry, Invalid> {
    let mut power = 0;
    for scope in BUILDINGS.scopes() {
        let row = values.within(&scope);
        let (building, from) = (row.get(&KIND)?, row.get(&FROM)?);
        let Some(to) = row.get(&TO)? else { continue };
        power += building.power_between(from, to).map_err(|error| {
            let message = match error {
                BuildingError::AboveTopLevel { top_level } => {
                    format!("The {} goes up to level {top_level}.", building.name())
                }
                _ => BACKWARDS.to_owned(),
            };
            report.refuse(&TO.within(&scope), &message)
        })?;
    }
    Ok(Entry::gain(Item::CONSTRUCTION_POWER, power, "Power gained (not event points)"))
}
