//! Reads a fight from its form, and marks what the rules forbid.

use wartable_engine::{
    Side, Sides,
    mesbg::{Fight, Force, Group, HelperGroup, Model, ModelGroup, Rule, RuleViolation},
};

use super::fields::{
    ATTACKS, BANNER, BURLY, CHARGE, DAMAGE, DUEL_MODIFIER, ELVEN, FIGHT, HELPER_COUNT, HEROIC,
    LEAD_COUNT, MIGHT, MONSTER, PRONE, ROLE, TRAPPED, WEAPON, helpers, scope,
};
use crate::{
    field::{FieldSpec, Invalid, Values},
    modes::{
        dice::fields::{DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUND_REROLL, WOUNDS},
        sides::SCOPES,
    },
    report::Report,
};

pub(super) fn fight(values: &Values, report: &mut Report) -> Result<Fight, Invalid> {
    let Sides { a, b } = Sides::try_from_fn(|side| force(values, side))?;
    let mut fight = Fight::new(a, b);
    fight.edition = values.get(&EDITION)?;
    fight.check().map_err(|violation| refuse(report, violation))?;
    for side in Side::BOTH.into_iter().filter(|&side| fight.is_charge_doubtful(side)) {
        let note =
            "The bonus is for standing cavalry against infantry. It is counted as you set it.";
        report.note(&CHARGE.within(SCOPES[side]), note);
    }
    Ok(fight)
}

fn force(values: &Values, side: Side) -> Result<Force, Invalid> {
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
    Ok(HelperGroup::new(count, values.get(&ROLE)?, model(values)?))
}

fn model(values: &Values) -> Result<Model, Invalid> {
    let mut model = Model::new(values.get(&FIGHT)?, values.get(&STRENGTH)?, values.get(&ATTACKS)?);
    model.weapon = values.get(&WEAPON)?;
    model.burly = values.get(&BURLY)?;
    model.elven = values.get(&ELVEN)?;
    model.duel_modifier = values.get(&DUEL_MODIFIER)?;
    model.wound_modifier = values.get(&WOUND_MODIFIER)?;
    model.wound_reroll = values.get(&WOUND_REROLL)?;
    Ok(model)
}

/// Marks the fields that break a rule.
pub(super) fn refuse(report: &mut Report, violation: RuleViolation) -> Invalid {
    let RuleViolation { side, group, rule, .. } = violation;
    let mut mark = |group: Group, field: &FieldSpec, message: &str| {
        report.refuse(&field.within(&scope(side, group)), message)
    };
    match rule {
        Rule::MightNeedsOneModel => mark(
            Group::Lead,
            &MIGHT,
            "Only a single model has Might. Set Models to 1, and add the others as helpers.",
        ),
        Rule::HeroicActionNeedsMight => mark(
            Group::Lead,
            &HEROIC,
            "A heroic action costs 1 Might. Give the hero Might to spend.",
        ),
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
        _ => mark(group, &LEAD_COUNT, &violation.to_string()),
    }
}
