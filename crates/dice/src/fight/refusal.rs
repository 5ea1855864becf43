//! Marks the fields of a fight that the rules forbid, and says how to correct them.

use wartable_engine::mesbg::{Fight, Force, Group, Rule, RuleViolation};
use wartable_forms::prelude::*;

use super::fields::{
    CAN, CHARGE, HELPER_COUNT, HEROIC, LEAD_COUNT, MIGHT, MONSTROUS_CHARGE, RANK, REND, WEAPON,
    scope,
};

pub(super) fn refuse(remarks: &mut Remarks, fight: &Fight, violation: RuleViolation) -> Invalid {
    let RuleViolation { side, group, rule, .. } = violation;
    let force = &fight.sides[side];
    let mut mark = |group: Group, field: &FieldSpec, message: &str| {
        remarks.refuse(&field.within(&scope(side, group)), message)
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
        Rule::MightNeedsHero => mark(
            group,
            &RANK,
            "A warrior has no Might. Choose “Hero”, or set Might to 0 and untick Mighty Hero.",
        ),
        Rule::NoShieldingWhenMounted => mark(
            group,
            &WEAPON,
            "Cavalry cannot shield. Choose another weapon, or take away the mount and the cavalry charge.",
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
        Rule::NoChargeWhenProne => {
            let charge = if force.charge { CHARGE } else { MONSTROUS_CHARGE };
            mark(group, &charge, "A prone model cannot charge. Untick this, or Prone.")
        }
        Rule::NoChargeByChargedInfantry => mark(
            group,
            &CHARGE,
            "Both sides charge, and this one has no mount. Untick one of the charges, or give this side’s mount its Wounds.",
        ),
        Rule::RendNeedsMonster => {
            let rend: FieldSpec = if force.rend { REND.into() } else { CAN.into() };
            mark(group, &rend, "Only a monster can Rend. Tick Monster, or untick the Rend.")
        }
        Rule::ChallengeNeedsHero => mark(
            group,
            &HEROIC,
            "Only a single hero can be challenged. Choose another action, or mark the enemy as a hero under “Special rules”.",
        ),
        Rule::SupportLimit => mark(
            group,
            &HELPER_COUNT,
            "A model on foot takes one spear or two pikes, and cavalry takes none. Use fewer supporters, or make them fighters.",
        ),
    }
}
