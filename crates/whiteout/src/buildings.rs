//! Reads a building's levels, for Score and for Plan.

use std::ops::Range;

use wartable_engine::whiteout::{Building, BuildingSpeed, Job};
use wartable_forms::prelude::*;

use crate::{
    fields::buildings::{FROM, TO},
    names::level_name,
};

/// The index of the level that a field names.
fn find_level(
    building: Building,
    key: &str,
    field: &FieldSpec,
    remarks: &mut Remarks,
) -> Result<usize, Invalid> {
    building.level(key).ok_or_else(|| {
        let (name, level) = (building.name(), format::quoted(key));
        remarks
            .refuse(field, &format!("The {name} has no level {level}. Choose one from the list."))
    })
}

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

    let from = find_level(building, &from, &from_field, remarks)?;
    let to = if to.is_empty() { from + 1 } else { find_level(building, &to, &to_field, remarks)? };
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
