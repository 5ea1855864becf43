//! Saving a side's lead as a model of the visitor's own.

use wartable_engine::Side;
use wartable_forms::{link::NamedLink, prelude::*};

use super::{fields::MONSTROUS_CHARGE, read};
use crate::{
    library::{Library, stored_model},
    picker::{
        Slot,
        fields::{NAME, name_in},
    },
};

/// The lead of `side`, ready to be stored. Fails with a sentence that says what it lacks.
pub fn record(values: &Values, library: &Library, side: Side) -> Result<NamedLink, &'static str> {
    let name = name_in(&values.within(SCOPES[side])).ok_or("Give the model a name first.")?;
    let mut model =
        read::combatant(values, side).map_err(|Invalid| "Correct the marked field first.")?;
    // In a stored model, these switches say that it bears a banner, and that it has the rule.
    let picked = Slot::Lead(side).picked(values, library).and_then(|picked| picked.model());
    model.force.banner = picked.as_ref().is_some_and(|it| it.force.banner);
    let may_charge = model.has_monstrous_charge || picked.is_some_and(|it| it.has_monstrous_charge);
    let mut filling = Slot::Lead(Side::A).filling(&model);
    filling.push(MONSTROUS_CHARGE.within(SCOPES.a).switched(may_charge));
    filling.push(NAME.within(SCOPES.a).holding(&name));
    Ok(stored_model::write(name, filling))
}
