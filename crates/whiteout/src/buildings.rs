//! A building, and the levels that it goes from and to, for Score and for Plan.

use std::{ops::Range, sync::LazyLock};

use wartable_engine::whiteout::{Building, BuildingSpeed, Job};

use crate::{fields::Listing, names::level_name, prelude::*};

pub(crate) static NAMES: Listing =
    LazyLock::new(|| Building::all().map(|it| (it.id().into(), it.name().into())).collect());

pub(crate) const KIND: Field<Building> = {
    let kind = Kind::Menu(Options::FromData(&[], || &NAMES));
    Field::options("kind", "Building", kind, Building::with_id).default("furnace")
};
pub const FROM: Field<String> = Field::of_kind("from", "From", Kind::Pick).default("0");
/// Empty for the next level.
pub const TO: Field<String> = Field::of_kind("to", "To", Kind::Pick);

/// Reads the levels in a scope as indices, from the one to start at to the one to reach, and lists
/// their options.
pub(crate) fn read_levels(
    values: &Values,
    scope: &str,
    building: Building,
    remarks: &mut Remarks,
) -> Result<Range<usize>, Invalid> {
    let (from_field, to_field) = (FROM.within(scope), TO.within(scope));
    let (from, to) = (values.get(&from_field)?, values.get(&to_field)?);
    let option = |level: usize| (building.levels()[level].key.clone(), level_name(building, level));
    let (levels, start) = (building.levels().len(), building.level(&from));
    // A value that is no longer on offer still shows, so that its error makes sense.
    let with_stray = |mut options: Vec<(String, String)>, value: &String| {
        if !options.iter().any(|(other, _)| other == value) {
            options.push(building.level(value).map_or((value.clone(), value.clone()), option));
        }
        options
    };
    remarks.offers.list(from_field.key(), with_stray((0..levels - 1).map(option).collect(), &from));
    let above = (start.unwrap_or(0) + 1..levels).map(option);
    let next = (String::new(), "Next level".to_owned());
    remarks.offers.list(to_field.key(), with_stray([next].into_iter().chain(above).collect(), &to));

    let mut find = |key: &str, field: &FieldSpec| {
        building.level(key).ok_or_else(|| {
            let (name, level) = (building.name(), format::quoted(key));
            let message = format!("The {name} has no level {level}. Choose one from the list.");
            remarks.refuse(field, &message)
        })
    };
    let from = find(&from, &from_field)?;
    let to = if to.is_empty() { from + 1 } else { find(&to, &to_field)? };
    if to >= levels {
        return Err(remarks.refuse(&from_field, "That is its last level."));
    }
    if to <= from {
        return Err(remarks.refuse(&to_field, "“To” must be above “From”. Choose a higher level."));
    }
    Ok(from..to)
}

/// One job for each level gained.
pub(crate) fn jobs(
    building: Building,
    levels: Range<usize>,
    speed: BuildingSpeed,
) -> impl Iterator<Item = Job> {
    levels.filter_map(move |level| building.job_to(level + 1, speed))
}
