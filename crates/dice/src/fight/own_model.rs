//! A model of the visitor's own, which is stored as a fight in which it stands on side A.

use wartable_engine::{
    Side,
    mesbg::{
        Ability, Rank, Stat, Weapon,
        profiles::{Bow, Combatant},
    },
};
use wartable_forms::{
    Setup,
    action::Edit,
    field::{Invalid, Values},
    link::{self, NamedLink},
    number::DecimalMark,
    sides::SCOPES,
};

use super::{
    fields::{BOW, CAN, MONSTROUS_CHARGE, POINTS, SHOOT},
    read,
};
use crate::{
    library::Library,
    picker::{
        Slot,
        fields::{NAME, UNCOUNTED, list_in, name_in},
    },
};

fn combatant(values: &Values, side: Side) -> Result<Combatant, Invalid> {
    let (lead, mut combatant) = (values.within(SCOPES[side]), Combatant::default());
    combatant.force = read::force(values, side)?;
    combatant.abilities = lead.get(&CAN)?;
    combatant.points = lead.get(&POINTS)?.count() as u32;
    if let Ok(strength) = Stat::new(lead.get(&BOW)?.get()) {
        combatant.bow = Some(Bow::new(lead.get(&SHOOT)?, strength));
    }
    combatant.uncounted = list_in(&lead, &UNCOUNTED);
    // What is set for this fight alone is not part of the model.
    let force = &mut combatant.force;
    combatant.has_monstrous_charge = force.monstrous_charge;
    (force.charge, force.monstrous_charge, force.rend) = (false, false, false);
    if force.lead.model.weapon == Weapon::Shielding {
        force.wield(Weapon::Hand);
    }
    combatant.courage_points = force.might.get() as u8;
    Ok(combatant)
}

/// The lead of `side`, ready to be stored. Fails with a sentence that says what it lacks.
pub fn record(values: &Values, library: &Library, side: Side) -> Result<NamedLink, &'static str> {
    let name = name_in(&values.within(SCOPES[side])).ok_or("Give the model a name first.")?;
    let mut model = combatant(values, side).map_err(|Invalid| "Correct the marked field first.")?;
    // In a stored model, these switches say that it bears a banner, and that it has the rule.
    let picked = Slot::Lead(side).picked(values, library).and_then(|picked| picked.model());
    model.force.banner = picked.as_ref().is_some_and(|it| it.force.banner);
    let mut edit = Edit::default();
    edit.fill(Slot::Lead(Side::A).filling(&model));
    let may_charge = model.has_monstrous_charge || picked.is_some_and(|it| it.has_monstrous_charge);
    edit.fill([MONSTROUS_CHARGE.within(SCOPES.a).switched(may_charge)]);
    edit.set(&NAME.within(SCOPES.a), &name);
    let empty = Setup::new(&super::MODE, DecimalMark::Point);
    Ok(NamedLink { name, link: link::write(&empty.edited(&edit, &empty.entries)) })
}

pub(crate) fn read(record: &NamedLink) -> Option<Combatant> {
    let setup =
        link::read_query(&super::MODE, record.link.split_once('?')?.1, DecimalMark::Point).setup;
    let mut model = combatant(&setup.values(), Side::A).ok()?;
    // A model can be saved with these, but no fight allows them.
    if !model.force.monster {
        model.abilities.remove(Ability::Rend);
    }
    if model.force.rank == Rank::Warrior && model.force.has_might() {
        model.force.rank = Rank::ByWounds;
    }
    Some(model)
}
