//! Reads a fight from its form.

use wartable_engine::mesbg::{
    Attack, Charge, HelperGroup, LeadCount, Model, ModelGroup, PricedContest, Turns,
    effects::Occasion, profiles::Bow,
};

use super::{
    attacks,
    fields::{
        ACCEPTS, ATTACKS, BACKSTABBER, BANNER, BEARS_BANNER, BLADES_OF_THE_DEAD, BOW, BURLY, CAN,
        CHARGE, CHARGED, CHOSEN, COUNTED, COURAGE, Counted, DAMAGE, DUEL_MODIFIER, ELVEN, FIGHT,
        HAS_MONSTROUS_CHARGE, HELPER_COUNT, HEROIC, LANCE, LEAD_COUNT, LIGHT_ARMOUR, MIGHT,
        MIGHTY_HERO, MONSTER, MONSTROUS_CHARGE, MOUNT_STRENGTH, OptionalStat, POINTS, PRONE, RANK,
        RIDER_ATTACKS, RIDER_FIGHT, RIDER_STRENGTH, ROLE, SHIELD, SHIELDWALL, SHOOT, STRIKE_AT,
        TIER, TRAPPED, TURNS, TWO_HANDED_ONLY, WEAPON, WILL, WOUND_REROLL, advised, helpers, scope,
    },
    question,
    refusals::refuse,
};
use crate::{
    fields::{DEFENCE, EDITION, FATE, STRENGTH, WOUND_MODIFIER, WOUNDS, read_mount},
    picker::{Identity, is_transfixion},
    prelude::*,
};

type Identities = Sides<Vec<(Group, Identity)>>;

pub struct Input<'a> {
    /// The fight, which the rules allow, and what the advice is asked.
    pub priced: PricedContest,
    /// False if a field that only the advice needs is invalid. The contest then has a default for it.
    pub can_advise: bool,
    /// If a side charges, and something comes before the duel.
    pub charge: Option<Charge>,
    /// Whether the headline follows the choice that is entered, and not the best one.
    pub is_chosen: bool,
    /// For each group that has models, the lead first.
    pub identities: Identities,
    pub counted: Counted,
    pub(super) values: Values<'a>,
}

impl Input<'_> {
    pub fn contest(&self) -> &Contest {
        &self.priced.contest
    }
}

pub(super) fn input<'a>(values: &Values<'a>, remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
    let looks_ahead = values.get(&TURNS).is_ok_and(|turns| turns > Turns::MIN);
    let occasions: &[_] =
        if looks_ahead { &[Occasion::Fight, Occasion::LaterTurns] } else { &[Occasion::Fight] };
    let (fight, mut identities) = fight_between(values, remarks)?;
    for (_, model) in identities.a.iter_mut().chain(&mut identities.b) {
        model.narrow_to(occasions);
    }
    for side in Side::BOTH {
        let set = attacks::switched_on(&values.within(SCOPES[side]))?;
        if let Some(second) = set.get(1).copied().and_then(attacks::switch_of) {
            let message = "A monster makes one brutal power attack a turn. Untick all but one.";
            return Err(remarks.refuse(&second.within(SCOPES[side]), message));
        }
    }
    let plain = PricedContest::new(Contest::new(fight, advised(values)));
    let asked = question::read(plain.clone(), values, remarks);
    let (can_advise, priced) = (asked.is_ok(), asked.unwrap_or(plain));
    priced
        .contest
        .check()
        .map_err(|violation| refuse(remarks, &priced.contest.fight, violation))?;

    Ok(Input {
        charge: question::charge(&priced, values, remarks).unwrap_or_default(),
        priced,
        can_advise,
        is_chosen: values.get(&CHOSEN) == Ok(true),
        identities,
        counted: values.get(&COUNTED).unwrap_or_default(),
        values: *values,
    })
}

/// The rules may still forbid it.
pub(super) fn fight(values: &Values) -> Result<Fight, Invalid> {
    fight_between(values, &mut Remarks::default()).map(|(fight, _)| fight)
}

fn fight_between(values: &Values, remarks: &mut Remarks) -> Result<(Fight, Identities), Invalid> {
    let Sides { a, b } = Sides::try_from_fn(|side| force(values, side))?;
    let mut fight = Fight::new(a, b);
    fight.edition = values.get(&EDITION)?;
    let mut identities = Sides::from_fn(|_| Vec::new());
    for side in Side::BOTH {
        let force = &mut fight.sides[side];
        for group in force.groups().collect::<Vec<_>>() {
            let scope = scope(side, group);
            let model = Identity::read(values, &scope).map_err(|it| it.mark(remarks))?;
            model.check_alive(values, &scope, remarks)?;
            *force.traits_mut(group) = model.traits();
            identities[side].push((group, model));
        }
    }
    Ok((fight, identities))
}

/// Without keywords and effects, since the hooks that call this load with every dice mode.
pub(super) fn force(values: &Values, side: Side) -> Result<Force, Invalid> {
    let lead = values.within(SCOPES[side]);
    let mut force = one_lead(&lead, lead.get(&DEFENCE)?)?;
    force.lead.count = lead.get(&LEAD_COUNT)?;
    for (group, scope) in force.helpers.iter_mut().zip(helpers(side).scopes()) {
        *group = helper_group(&values.within(&scope))?;
    }
    Ok(force)
}

/// One model from the scope of `lead`, with no helpers.
pub(crate) fn one_lead(lead: &Values, defence: Stat) -> Result<Force, Invalid> {
    let models = ModelGroup::new(LeadCount::MIN, model(lead)?);
    let mut force = Force::new(models, defence, lead.get(&WOUNDS)?);
    force.might = lead.get(&MIGHT)?;
    force.fate = lead.get(&FATE)?;
    force.heroic = lead.get(&HEROIC)?;
    force.accepts_challenge = lead.get(&ACCEPTS)?;
    force.tier = lead.get(&TIER)?;
    force.damage = lead.get(&DAMAGE)?;
    force.banner = lead.get(&BANNER)?;
    force.bears_banner = lead.get(&BEARS_BANNER)?;
    force.charge = lead.get(&CHARGE)?;
    force.charged = lead.get(&CHARGED)?;
    force.trapped = lead.get(&TRAPPED)?;
    force.prone = lead.get(&PRONE)?;
    force.monster = lead.get(&MONSTER)?;
    force.rank = lead.get(&RANK)?;
    force.mighty_hero = lead.get(&MIGHTY_HERO)?;
    force.mount = read_mount(lead)?;
    let given = |field: &Field<OptionalStat>| lead.get(field).map(|it| Stat::new(it.get()).ok());
    if let Some(mount) = &mut force.mount {
        mount.strength = given(&MOUNT_STRENGTH)?;
    }
    force.on_foot.fight = given(&RIDER_FIGHT)?;
    force.on_foot.strength = given(&RIDER_STRENGTH)?;
    force.on_foot.attacks = given(&RIDER_ATTACKS)?;
    force.strike_at = lead.get(&STRIKE_AT)?;
    force.shield = lead.get(&SHIELD)?;
    force.lance = lead.get(&LANCE)?;
    force.shieldwall = lead.get(&SHIELDWALL)?;
    force.attack = attacks::switched_on(lead)?.first().copied().unwrap_or_default();
    force.special_attack = attacks::read_special(lead)?;
    force.monstrous_charge = lead.get(&MONSTROUS_CHARGE)?;
    force.courage = lead.get(&COURAGE)?;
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
    helpers.tier = values.get(&TIER)?;
    Ok(helpers)
}

fn model(values: &Values) -> Result<Model, Invalid> {
    let mut model = Model::new(values.get(&FIGHT)?, values.get(&STRENGTH)?, values.get(&ATTACKS)?);
    model.weapon = values.get(&WEAPON)?;
    model.two_handed_only = values.get(&TWO_HANDED_ONLY)?;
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
    let identity = Identity::read(values, SCOPES[side]).or(Err(Invalid))?;
    combatant.keywords = identity.keywords.iter().map(ToString::to_string).collect();
    combatant.rules = identity.rules.into_iter().filter(|rule| !is_transfixion(rule)).collect();
    combatant.uncounted = identity.uncounted;
    let force = &mut combatant.force;
    combatant.has_monstrous_charge = force.monstrous_charge || lead.get(&HAS_MONSTROUS_CHARGE)?;
    (force.charge, force.monstrous_charge, force.accepts_challenge) = (false, false, false);
    (force.attack, force.charged) = (Attack::Strikes, false);
    if force.lead.model.weapon == Weapon::Shielding {
        force.wield(force.lead.model.plain_weapon());
    }
    combatant.will = lead.get(&WILL)?.get() as u8;
    combatant.has_light_armour = lead.get(&LIGHT_ARMOUR)?;
    combatant.courage_points = force.might.get() as u8 + combatant.will;
    Ok(combatant)
}
