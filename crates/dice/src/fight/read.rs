//! Reads a fight from its form, and marks what the rules forbid.

use wartable_engine::{
    Side, Sides,
    mesbg::{Contest, Fight, Force, Group, HelperGroup, Model, ModelGroup, Rule, RuleViolation},
};
use wartable_forms::{
    field::{FieldSpec, Invalid, Values},
    report::Report,
    sides::SCOPES,
};

use super::fields::{
    ADVISED, ATTACKS, BACKSTABBER, BANNER, BLADES_OF_THE_DEAD, BURLY, CAN, CHARGE, COURAGE, DAMAGE,
    DUEL_MODIFIER, ELVEN, FIGHT, GOAL, HELPER_COUNT, HEROIC, LANCE, LEAD_COUNT, MIGHT, MIGHTY_HERO,
    MONSTER, MONSTROUS_CHARGE, PRONE, RANK, REND, ROLE, SHIELD, STRIKE_AT, TRAPPED, TURNS, WEAPON,
    WOUND_REROLL, helpers, scope,
};
use crate::fields::{DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUNDS, read_mount};

pub(super) fn fight(values: &Values, report: &mut Report) -> Result<Fight, Invalid> {
    let Sides { a, b } = Sides::try_from_fn(|side| force(values, side))?;
    let mut fight = Fight::new(a, b);
    fight.edition = values.get(&EDITION)?;
    fight.check().map_err(|violation| refuse(report, violation))?;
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

/// Marks the fields that break a rule.
pub(super) fn refuse(report: &mut Report, violation: RuleViolation) -> Invalid {
    let RuleViolation { side, group, rule, .. } = violation;
    let mut mark = |group: Group, field: &FieldSpec, message: &str| {
        report.remarks.refuse(&field.within(&scope(side, group)), message)
    };
    match rule {
        Rule::MightNeedsOneModel => mark(
            group,
            &MIGHT,
            "Only a single model has Might. Make this group one model, and add the others as helpers.",
        ),
        Rule::HeroicActionNeedsMight => {
            mark(group, &HEROIC, "A heroic action costs 1 Might. Give the hero Might to spend.")
        }
        Rule::MightLimit => {
            mark(group, &MIGHT, "A Mighty Hero’s free point comes on top. Enter at most 5.")
        }
        Rule::NoShieldingWhenMounted => mark(group, &WEAPON, "Cavalry cannot shield."),
        Rule::NoSupportWhenShielding => {
            let message = "A shielding side cannot have spear or pike support.";
            mark(Group::Lead, &WEAPON, message);
            mark(group, &HELPER_COUNT, message)
        }
        Rule::AllShieldOrNone => {
            let message = "If one model shields, the whole side must.";
            mark(Group::Lead, &WEAPON, message);
            mark(group, &WEAPON, message)
        }
        Rule::DuelDiceLimit => {
            let message = format!(
                "That makes more than {} duel dice on this side. Use fewer models or Attacks.",
                Force::MAX_DUEL_DICE
            );
            mark(group, &LEAD_COUNT, &message)
        }
    }
}
