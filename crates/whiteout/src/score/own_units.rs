//! Reads what was done on a day in the player's own units. Each entry counts on that day as it is typed.

use wartable_engine::whiteout::{
    BuildingSpeed, CampLevel, Item, Job, Ladder, Spending, Stage, Training, Units,
};
use wartable_forms::prelude::*;

use super::fields::{Upgrade, gathered_field, slots_field};
use crate::{
    buildings,
    fields::{
        batch::{FROM, TO, TROOPS},
        buildings::KIND,
        levels::position_field,
    },
    names::amount_of,
};

/// Reads every entry of a stage, and says beside each what it comes to.
pub(super) fn read(
    values: &Values,
    stage: Stage,
    camp: CampLevel,
    remarks: &mut Remarks,
) -> Result<Spending, Invalid> {
    let mut items = Vec::new();
    for (row, field) in stage.rows().filter_map(|row| Some((row, gathered_field(row)?))) {
        let units = values
            .get(&field)
            .and_then(|it| stage.event().units_in(row.item(), it).map_err(|_| Invalid));
        items.push(units.map(|units| (row.item(), units)));
    }
    for kind in Upgrade::on(stage) {
        let entries = kind.entries(stage);
        for scope in entries.entered(values).into_iter().map(|index| entries.scope(index)) {
            let entry = match kind {
                Upgrade::Building => read_building(values, &scope, remarks),
                Upgrade::Troops => read_troops(values, &scope, remarks),
                Upgrade::Levels(ladder) => read_levels(values, &scope, ladder, remarks),
            };
            let counted = entry.ok().map(|(item, units)| match stage.counted_as(item, camp) {
                Some((line, times)) => {
                    Cell::text(amount_of(line.item(), u64::from(units) * u64::from(times)))
                }
                None => Cell::text("This day does not score that tier.").toned(Tone::Marked),
            });
            let mut remove = Edit::new("Remove an entry").saying("Entry removed.");
            remove.clear(&scope);
            remarks.annotate(
                &scope,
                counted.into_iter().chain([Cell::button("Remove", remove)]).collect(),
            );
            items.push(entry.map(|(item, units)| (item, Units::from(units))));
        }
    }
    items.into_iter().collect()
}

fn read_building(
    values: &Values,
    scope: &str,
    remarks: &mut Remarks,
) -> Result<(Item, u32), Invalid> {
    let building = values.within(scope).get(&KIND)?;
    let levels = buildings::read_levels(values, scope, building, remarks)?;
    let job = buildings::jobs(building, levels, BuildingSpeed::ZERO).reduce(Job::and);
    Ok((Item::CONSTRUCTION_POWER, job.map_or(0, |job| job.power.count() as u32)))
}

fn read_troops(
    values: &Values,
    scope: &str,
    remarks: &mut Remarks,
) -> Result<(Item, u32), Invalid> {
    let entry = values.within(scope);
    let training = match (entry.get(&FROM)?, entry.get(&TO)?) {
        (None, to) => Training::new(to),
        (Some(from), to) => Training::promotion(from, to).map_err(|_| {
            remarks.refuse(&TO.within(scope), "“To” must be above “From”. Choose a higher tier.")
        })?,
    };
    Ok((Item::Troop(training), entry.get(&TROOPS)?.count() as u32))
}

fn read_levels(
    values: &Values,
    scope: &str,
    ladder: Ladder,
    remarks: &mut Remarks,
) -> Result<(Item, u32), Invalid> {
    let count = slots_field(ladder).within(scope);
    let [from, to] = ["from", "to"].map(|key| position_field(ladder, key, "").within(scope));
    let slots = values.get(&count)?.count();
    if slots > ladder.slots() {
        return Err(remarks.refuse(&count, &format!("There are only {}.", ladder.slots())));
    }
    let gain = ladder
        .score_between(values.get(&from)?, values.get(&to)?)
        .map_err(|_| remarks.refuse(&to, "“To” is below “From”. Choose a higher level."))?;
    Ok((ladder.item(), gain * slots as u32))
}
