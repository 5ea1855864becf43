//! Keeps the rest of a fight in step when one of its models changes.

use wartable_engine::mesbg::{HelperSlot, Rule};

use super::{
    fields::{
        BANNER, CAN, CHARGE, HELPER_COUNT, HEROIC, LEAD_COUNT, MONSTER, MONSTROUS_CHARGE, REND,
        ROLE, TURNS, WEAPON, is_in_use, scope, supporters,
    },
    read, write,
};
use crate::{
    fields::{WOUND_MODIFIER, scoped},
    library::Library,
    picker::{Picked, fields::NAME},
    prelude::*,
};

/// How far ahead a hero looks, since its Might is for more than one turn.
pub(crate) const HERO_TURNS: &str = "3";

/// Takes away what belonged to the last lead. A supporter that was a copy of it copies the new one.
pub(crate) fn new_lead(
    edit: &mut Edit,
    values: &Values,
    side: Side,
    name: &str,
    model: &Combatant,
) {
    let key = |field: &FieldSpec| field.within(SCOPES[side]).key().to_owned();
    edit.clear(&key(&HEROIC));
    edit.clear(&key(&REND));
    if !model.has_monstrous_charge {
        edit.clear(&key(&MONSTROUS_CHARGE));
    }
    if model.force.is_hero() {
        edit.clear(&key(&LEAD_COUNT));
        edit.set(&TURNS, HERO_TURNS);
    }
    mount(edit, values, side, model);
    for scope in copies_of_lead(values, side).into_iter().filter(|_| model.force.mount.is_none()) {
        let mut filling = write::model(&model.force.likely_supporter());
        filling.push(NAME.holding(if model.force.is_foot_warrior() { name } else { "" }));
        edit.fill(scoped(&scope, filling));
    }
    shield_as_one(edit, values, side);
    keep_legal(edit, values);
}

/// Takes away what belonged to the last helpers in this slot.
pub(crate) fn new_helper(
    edit: &mut Edit,
    values: &Values,
    side: Side,
    slot: HelperSlot,
    model: &Combatant,
) {
    let scope = scope(side, Group::Helpers(slot));
    edit.clear(HEROIC.within(&scope).key());
    if model.force.is_hero() {
        edit.set(&HELPER_COUNT.within(&scope), "1");
    }
    helper(edit, values, side, slot, model);
    keep_legal(edit, values);
}

/// Takes away what a lead can no longer do with its new wargear.
pub(crate) fn wargear(
    edit: &mut Edit,
    values: &Values,
    side: Side,
    old: &Combatant,
    new: &Combatant,
) {
    if old.force.mount.is_some() != new.force.mount.is_some() {
        mount(edit, values, side, new);
    }
    let weapon = WEAPON.within(SCOPES[side]);
    let loses_shield =
        old.abilities != new.abilities && !new.abilities.contains(Ability::Shielding);
    if loses_shield && values.get(&weapon) == Ok(Weapon::Shielding) {
        edit.fill([weapon.holding(new.force.lead.model.weapon.link_value())]);
    }
    shield_as_one(edit, values, side);
    keep_legal(edit, values);
}

/// Only cavalry charges, and only a model on foot is supported.
fn mount(edit: &mut Edit, values: &Values, side: Side, model: &Combatant) {
    if model.force.mount.is_none() {
        edit.clear(CHARGE.within(SCOPES[side]).key());
    } else {
        for scope in supporters(values, side) {
            edit.clear(&scope);
            edit.message = Some("Cavalry has no support, so the spear is taken away.".to_owned());
        }
    }
}

/// The scopes of the supporters that are copies of the lead.
fn copies_of_lead(values: &Values, side: Side) -> Vec<String> {
    let Ok(force) = read::force(values, side) else { return Vec::new() };
    let is_copy = |slot: &HelperSlot| {
        let it = force.helpers[slot.count()];
        !it.is_empty() && it.role == Role::Support && it.model == force.likely_supporter()
    };
    HelperSlot::all().filter(is_copy).map(|slot| scope(side, Group::Helpers(slot))).collect()
}

/// A supporter that is a copy of the lead has the lead's Hatred.
pub(crate) fn hatred(edit: &mut Edit, values: &Values, side: Side, model: &Combatant) {
    let modifier = model.force.likely_supporter().wound_modifier;
    let copies = copies_of_lead(values, side).into_iter();
    edit.fill(copies.map(|scope| WOUND_MODIFIER.within(&scope).holding(modifier)));
}

/// When a bearer gives up its banner or goes, its side has one only if another model bears it.
pub(crate) fn banner(
    edit: &mut Edit,
    values: &Values,
    library: &Library,
    side: Side,
    bearer: Group,
) {
    let bears = |group: Group| {
        let picked = Picked::read(&values.within(&scope(side, group)), library);
        picked.and_then(|picked| picked.model()).is_some_and(|model| model.force.banner)
    };
    if bears(bearer) {
        let helpers = HelperSlot::all().filter(|&slot| is_in_use(values, side, slot));
        let mut groups = helpers.map(Group::Helpers).chain([Group::Lead]);
        let has_another = groups.any(|group| group != bearer && bears(group));
        edit.fill([BANNER.within(SCOPES[side]).switched(has_another)]);
    }
}

/// A helper shields with its side, and if it cannot, the side stops. One with a spear fights if
/// there is nobody for it to stand behind.
pub(crate) fn helper(
    edit: &mut Edit,
    values: &Values,
    side: Side,
    slot: HelperSlot,
    model: &Combatant,
) {
    let scope = scope(side, Group::Helpers(slot));
    let lead_weapon = WEAPON.within(SCOPES[side]);
    let can_shield = model.abilities.contains(Ability::Shielding);
    if !can_shield && values.get(&lead_weapon) == Ok(Weapon::Shielding) {
        edit.clear(lead_weapon.key());
        edit.message = Some("This helper cannot shield, so its side stops.".to_owned());
    }
    shield_as_one(edit, values, side);
    let rule =
        violation_after(edit, values).filter(|(_, it)| it.side == side).map(|(_, it)| it.rule);
    if matches!(rule, Some(Rule::SupportLimit | Rule::NoSupportWhenShielding)) {
        edit.set(&ROLE.within(&scope), Role::Fighter.link_value());
    }
}

/// Has the helpers shield if their lead does after the edit, and otherwise not.
fn shield_as_one(edit: &mut Edit, values: &Values, side: Side) {
    let entries = entries_after(edit, values);
    let Ok(force) = read::force(&Values::new(&entries, values.decimal_mark), side) else { return };
    let shields = |group| force.model(group).weapon == Weapon::Shielding;
    let weapon = if shields(Group::Lead) { Weapon::Shielding } else { Weapon::Hand };
    let others = force.groups().filter(|&group| shields(group) != shields(Group::Lead));
    edit.fill(others.map(|group| WEAPON.within(&scope(side, group)).holding(weapon.link_value())));
}

/// The helpers shield when their lead does, and a lead stops rending when its Monster switch is turned off.
pub(super) fn after_edit(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    for side in Side::BOTH {
        let (values, scope) = (Values::new(entries, mark), SCOPES[side]);
        let (lead, mut edit) = (values.within(scope), Edit::new(""));
        if key == Some(WEAPON.within(scope).key()) {
            shield_as_one(&mut edit, &values, side);
        } else if key == Some(MONSTER.within(scope).key()) && lead.get(&MONSTER) == Ok(false) {
            if let Some(mut can) = lead.get(&CAN).ok().filter(|can| can.contains(Ability::Rend)) {
                can.remove(Ability::Rend);
                edit.set(&CAN.within(scope), write::abilities(can));
            }
            edit.clear(REND.within(scope).key());
        } else {
            continue;
        }
        edit.apply(entries);
    }
}

fn entries_after(edit: &Edit, values: &Values) -> Entries {
    let mut entries = values.entries.clone();
    edit.apply(&mut entries);
    entries
}

/// The side at fault as it would be after the edit, and the first rule that it would break.
fn violation_after(edit: &Edit, values: &Values) -> Option<(Force, RuleViolation)> {
    let entries = entries_after(edit, values);
    let fight = read::fight(&Values::new(&entries, values.decimal_mark)).ok()?;
    let violation = fight.check().err()?;
    Some((fight.sides[violation.side].clone(), violation))
}

/// Adds to a change of models whatever must go with the old ones: their support, a Rend, or a
/// Challenge to them.
pub(super) fn keep_legal(edit: &mut Edit, values: &Values) {
    while let Some((force, RuleViolation { side, group, rule, .. })) = violation_after(edit, values)
    {
        let scope = scope(side, group);
        let message = if let (Rule::SupportLimit, Group::Helpers(slot)) = (rule, group) {
            match force.helpers[slot.count()].count.get() - 1 {
                0 => edit.clear(&scope),
                fewer => edit.set(&HELPER_COUNT.within(&scope), fewer.to_string()),
            }
            "Support with nobody to stand behind is taken away."
        } else if rule == Rule::ChallengeNeedsHero {
            edit.clear(HEROIC.within(&scope).key());
            "Only a hero can be challenged, so the Challenge is taken back."
        } else if rule == Rule::RendNeedsMonster {
            edit.clear(REND.within(&scope).key());
            "Only a monster can Rend, so it now strikes."
        } else {
            return;
        };
        edit.message = Some(message.to_owned());
    }
}
