//! Reads a fight from its form.

use wartable_engine::{
    Side, Sides,
    mesbg::{Contest, Fight, Force, HelperGroup, Model, ModelGroup},
};
use wartable_forms::{
    field::{Invalid, Values},
    sides::SCOPES,
};

use super::fields::{
    ADVISED, ATTACKS, BACKSTABBER, BANNER, BLADES_OF_THE_DEAD, BURLY, CAN, CHARGE, COURAGE, DAMAGE,
    DUEL_MODIFIER, ELVEN, FIGHT, GOAL, HELPER_COUNT, HEROIC, LANCE, LEAD_COUNT, MIGHT, MIGHTY_HERO,
    MONSTER, MONSTROUS_CHARGE, PRONE, RANK, REND, ROLE, SHIELD, STRIKE_AT, TRAPPED, TURNS, WEAPON,
    WOUND_REROLL, helpers,
};
use crate::fields::{DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUNDS, read_mount};

/// The rules may still forbid it.
pub(super) fn fight(values: &Values) -> Result<Fight, Invalid> {
    let Sides { a, b } = Sides::try_from_fn(|side| force(values, side))?;
    let mut fight = Fight::new(a, b);
    fight.edition = values.get(&EDITION)?;
    Ok(fight)
}

pub(super) fn contest(values: &Values, fight: Fight) -> Result<Contest, Invalid> {
    let mut contest = Contest::new(fight, values.get(&ADVISED).unwrap_or(Side::A));
    contest.goal = values.get(&GOAL)?;
    contest.turns = values.get(&TURNS)?;
    contest.abilities = Sides::try_from_fn(|side| values.within(SCOPES[side]).get(&CAN))?;
    Ok(contest)
}

pub(super) fn force(values: &Values, side: Side) -> Result<Force, Invalid> {
    let lead = values.within(SCOPES[side]);
    let models = ModelGroup::new(lead.get(&LEAD_COUNT)?, model(&lead)?);
    let mut force = Force::new(models, lead.get(&DEFENCE)?, lead.get(&WOUNDS)?);
    force.might = lead.get(&MIGHT)?;
    force.fate = lead.get(&FATE)?;
    force.heroic = lead.get(&HEROIC)?;
    force.damage = lead.get(&DAMAGE)?;
    force.banner = lead.get(&BANNER)?;
    force.charge = lead.get(&CHARGE)?;
    force.trapped = lead.get(&TRAPPED)?;
    force.prone = lead.get(&PRONE)?;
    force.monster = lead.get(&MONSTER)?;
    force.rank = lead.get(&RANK)?;
    force.mighty_hero = lead.get(&MIGHTY_HERO)?;
    force.mount = read_mount(&lead)?;
    force.strike_at = lead.get(&STRIKE_AT)?;
    force.shield = lead.get(&SHIELD)?;
    force.lance = lead.get(&LANCE)?;
    force.rend = lead.get(&REND)?;
    force.monstrous_charge = lead.get(&MONSTROUS_CHARGE)?;
    force.courage = lead.get(&COURAGE)?;
    for (group, scope) in force.helpers.iter_mut().zip(helpers(side).scopes()) {
        *group = helper_group(&values.within(&scope))?;
    }
    Ok(force)
}

fn helper_group(values: &Values) -> Result<HelperGroup, Invalid> {
    let count = values.get(&HELPER_COUNT)?;
    // What an empty group's other fields hold does not matter, even if it is invalid.
    if count.get() == 0 {
        return Ok(HelperGroup::default());
    }
    let mut helpers = HelperGroup::new(count, values.get(&ROLE)?, model(values)?);
    helpers.might = values.get(&MIGHT)?;
    helpers.heroic = values.get(&HEROIC)?;
    Ok(helpers)
}

fn model(values: &Values) -> Result<Model, Invalid> {
    let mut model = Model::new(values.get(&FIGHT)?, values.get(&STRENGTH)?, values.get(&ATTACKS)?);
    model.weapon = values.get(&WEAPON)?;
    model.burly = values.get(&BURLY)?;
    model.elven = values.get(&ELVEN)?;
    model.duel_modifier = values.get(&DUEL_MODIFIER)?;
    model.wound_modifier = values.get(&WOUND_MODIFIER)?;
    model.wound_reroll = values.get(&WOUND_REROLL)?;
    model.backstabber = values.get(&BACKSTABBER)?;
    model.blades_of_the_dead = values.get(&BLADES_OF_THE_DEAD)?;
    Ok(model)
}
