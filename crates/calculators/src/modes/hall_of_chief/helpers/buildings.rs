//! Buildings, from level to level.

use std::sync::LazyLock;

use wartable_engine::whiteout::Item;

use super::entry::{Entry, NO_CHANGE};
use crate::{
    field::{Field, Invalid, Kind, Options, Repeated, Values},
    modes::hall_of_chief::{
        buildings::{BACKWARDS, KIND, find_level},
        fields::Listing,
    },
    report::Report,
};

pub const BUILDINGS: Repeated = Repeated::new("building", 10);

pub const FROM: Field<usize> = {
    let kind = Kind::Menu(Options::FromData(&[("0", "Not built")], levels));
    Field::options("from", "From", kind, |level| level.parse().ok()).default("0")
};
/// `None` for no change.
pub const TO: Field<Option<usize>> = {
    let kind = Kind::Menu(Options::FromData(&[NO_CHANGE], levels));
    Field::options("to", "To", kind, |level| Some(level.parse().ok()))
};

fn levels() -> &'static [(String, String)] {
    static LEVELS: Listing = LazyLock::new(|| {
        (1..=30).map(|level| (level.to_string(), format!("Lv. {level}"))).collect()
    });
    &LEVELS
}

pub(super) fn read(values: &Values, report: &mut Report) -> Result<Entry, Invalid> {
    let mut power = 0;
    for scope in BUILDINGS.scopes() {
        let row = values.within(&scope);
        let (building, from) = (row.get(&KIND)?, row.get(&FROM)?);
        let Some(to) = row.get(&TO)? else { continue };
        let field = TO.within(&scope);
        if to < from {
            return Err(report.refuse(&field, BACKWARDS));
        }
        let mut power_at = |level: usize| {
            find_level(building, &level.to_string(), &field, report)
                .map(|it| building.levels()[it].power)
        };
        power += power_at(to)? - power_at(from)?;
    }
    Ok(Entry::gain(Item::CONSTRUCTION_POWER, power, "Power gained (not event points)"))
}
