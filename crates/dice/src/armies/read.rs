//! Reads two army lists, and how they are to meet.

use wartable_engine::{
    Sides,
    mesbg::{Edition, profiles::Matchups},
};
use wartable_forms::prelude::*;

use super::{
    army::Army,
    fields::{CHARGING, MEASURE, Measure, SAVES_MIGHT, SHIELDWALL, list_field},
};
use crate::{fields::EDITION, library::Library};

/// A part is `None` if a field that it needs is invalid. The other parts are still shown.
pub struct Input<'a> {
    pub armies: Sides<Option<Army<'a>>>,
    pub edition: Option<Edition>,
    pub matchups: Option<Matchups>,
    pub measure: Option<Measure>,
    pub(super) has_catalogue: bool,
}

pub(super) fn input<'a>(
    values: &Values<'a>,
    library: &'a Library,
    remarks: &mut Remarks,
) -> Result<Input<'a>, Invalid> {
    let in_shieldwall = values.get(&SHIELDWALL)?;
    let armies = Sides::from_fn(|side| {
        let field = list_field(side);
        values.get(&field).ok()?;
        let army = Army::read(values.text(&field), library, in_shieldwall);
        army.map_err(|reason| remarks.refuse(&field, &reason)).ok()
    });
    Ok(Input {
        edition: values.get(&EDITION).ok(),
        matchups: matchups(values, &armies).ok(),
        measure: values.get(&MEASURE).ok(),
        has_catalogue: library.has_catalogue(),
        armies,
    })
}

fn matchups(values: &Values, armies: &Sides<Option<Army>>) -> Result<Matchups, Invalid> {
    let units = Sides::try_from_fn(|side| armies[side].as_ref().map(Army::units).ok_or(Invalid))?;
    let mut matchups = Matchups::new(units);
    matchups.edition = values.get(&EDITION)?;
    matchups.charging = values.get(&CHARGING)?;
    matchups.saves_might = values.get(&SAVES_MIGHT)?;
    Ok(matchups)
}
