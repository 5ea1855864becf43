//! Reads a fight from its form, and marks what the rules forbid.

use wartable_engine::mesbg::{HelperGroup, Model, ModelGroup, Rule, Turns, profiles::Bow};

use super::fields::{
    ADVISED, ATTACKS, BACKSTABBER, BANNER, BLADES_OF_THE_DEAD, BOW, BURLY, CAN, CHARGE, COUNTED,
    COURAGE, Counted, DAMAGE, DUEL_MODIFIER, ELVEN, FIGHT, GOAL, HELPER_COUNT, HEROIC, LANCE,
    LEAD_COUNT, MIGHT, MIGHTY_HERO, MONSTER, MONSTROUS_CHARGE, POINTS, PRONE, RANK, REND, ROLE,
    SHIELD, SHOOT, STRIKE_AT, TRAPPED, TURNS, WEAPON, WOUND_REROLL, helpers, scope,
};
use crate::{
    fields::{DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUNDS, read_mount},
    picker::fields::{Identity, UNCOUNTED, list_in},
    prelude::*,
};

pub struct Input<'a> {
    /// The fight, which the rules allow, and what the advice is asked.
    pub contest: Contest,
    /// False if a field that only the advice needs is invalid. The contest then has a default for it.
    pub can_advise: bool,
    /// For each group that has models, the lead first.
    pub identities: Sides<Vec<(Group, Identity)>>,
    pub counted: Counted,
    pub(super) values: Values<'a>,
}

pub(super) fn input<'a>(values: &Values<'a>, remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
    let (goal, turns) = (values.get(&GOAL), values.get(&TURNS));
    let abilities = Sides::from_fn(|side| values.within(SCOPES[side]).get(&CAN));
    let mut contest = Contest::new(fight(values)?, values.get(&ADVISED).unwrap_or(Side::A));
    contest.goal = goal.unwrap_or_default();
    contest.turns = turns.unwrap_or(Turns::MIN);
    contest.abilities = Sides::from_fn(|side| abilities[side].unwrap_or_default());
    contest.check().map_err(|violation| refuse(remarks, &contest.fight, violation))?;

    let identities = Sides::from_fn(|side| {
        let identity = |group| (group, Identity::read(&values.within(&scope(side, group))));
        contest.fight.sides[side].groups().map(identity).collect()
    });
    Ok(Input {
        contest,
        can_advise: goal.is_ok() && turns.is_ok() && abilities.a.is_ok() && abilities.b.is_ok(),
        identities,
        counted: values.get(&COUNTED).unwrap_or_default(),
        values: *values,
    })
}

/// The rules may still forbid it.
pub(super) fn fight(values: &Values) -> Result<Fight, Invalid> {
    let Sides { a, b } = Sides::try_from_fn(|side| force(values, side))?;
    let mut fight = Fight::new(a, b);
    fight.edition = values.get(&EDITION)?;
    Ok(fight)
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

/// The lead of `side` as a model, without what is set for this fight alone.
pub(crate) fn combatant(values: &Values, side: Side) -> Result<Combatant, Invalid> {
    let (lead, mut combatant) = (values.within(SCOPES[side]), Combatant::default());
    combatant.force = force(values, side)?;
    combatant.abilities = lead.get(&CAN)?;
    combatant.points = lead.get(&POINTS)?.count() as u32;
    if let Ok(strength) = Stat::new(lead.get(&BOW)?.get()) {
        combatant.bow = Some(Bow::new(lead.get(&SHOOT)?, strength));
    }
    combatant.uncounted = list_in(&lead, &UNCOUNTED);
    let force = &mut combatant.force;
    combatant.has_monstrous_charge = force.monstrous_charge;
    (force.charge, force.monstrous_charge, force.rend) = (false, false, false);
    if force.lead.model.weapon == Weapon::Shielding {
        force.wield(Weapon::Hand);
    }
    combatant.courage_points = force.might.get() as u8;
    Ok(combatant)
}

/// Marks the fields at fault, and says how to correct them.
pub(super) fn refuse(remarks: &mut Remarks, fight: &Fight, violation: RuleViolation) -> Invalid {
    let RuleViolation { side, group, rule, .. } = violation;
    let force = &fight.sides[side];
    let (field, message): (&FieldSpec, &str) = match rule {
        Rule::MightNeedsOneModel => (
            &MIGHT,
            "Only a single model has Might. Make this group one model, and add the others as helpers.",
        ),
        Rule::HeroicActionNeedsMight => {
            (&HEROIC, "A heroic action costs 1 Might. Give the hero Might to spend.")
        }
        Rule::MightLimit => (&MIGHT, "A Mighty Hero’s free point comes on top. Enter at most 5."),
        Rule::MightNeedsHero => (
            &RANK,
            "A warrior has no Might. Choose “Hero”, or set Might to 0 and untick Mighty Hero.",
        ),
        Rule::NoShieldingWhenMounted => (
            &WEAPON,
            "Cavalry cannot shield. Choose another weapon, or take away the mount and the cavalry charge.",
        ),
        Rule::NoSupportWhenShielding => {
            (&HELPER_COUNT, "A shielding side cannot have spear or pike support.")
        }
        Rule::AllShieldOrNone => (&WEAPON, "If one model shields, the whole side must."),
        Rule::DuelDiceLimit => (
            &LEAD_COUNT,
            &format!(
                "That makes more than {} duel dice on this side. Use fewer models or Attacks.",
                Force::MAX_DUEL_DICE
            ),
        ),
        Rule::NoChargeWhenProne => (
            if force.charge { &CHARGE } else { &MONSTROUS_CHARGE },
            "A prone model cannot charge. Untick this, or Prone.",
        ),
        Rule::NoChargeByChargedInfantry => (
            &CHARGE,
            "Both sides charge, and this one has no mount. Untick one of the charges, or give this side’s mount its Wounds.",
        ),
        Rule::RendNeedsMonster => (
            if force.rend { &REND } else { &CAN },
            "Only a monster can Rend. Tick Monster, or untick the Rend.",
        ),
        Rule::ChallengeNeedsHero => (
            &HEROIC,
            "Only a single hero can be challenged. Choose another action, or mark the enemy as a hero under “Special rules”.",
        ),
        Rule::SupportLimit => (
            &HELPER_COUNT,
            "A model on foot takes one spear or two pikes, and cavalry takes none. Use fewer supporters, or make them fighters.",
        ),
    };
    if matches!(rule, Rule::NoSupportWhenShielding | Rule::AllShieldOrNone) {
        remarks.refuse(&WEAPON.within(SCOPES[side]), message);
    }
    remarks.refuse(&field.within(&scope(side, group)), message)
}
