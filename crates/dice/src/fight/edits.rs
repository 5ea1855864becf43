//! Changes to a fight that take one tap.

use wartable_engine::{
    Side,
    mesbg::{
        Ability, Force, Group, HelperCount, HelperSlot, Model, Role, Rule, RuleViolation, Weapon,
        profiles::Combatant,
    },
};
use wartable_forms::{
    action::{Action, Edit},
    field::{Choice, Entries, FieldSpec, Values},
    number::DecimalMark,
    sides::SCOPES,
};

use super::{
    fields::{
        BANNER, CAN, CHARGE, HELPER_COUNT, HEROIC, LEAD_COUNT, MONSTER, MONSTROUS_CHARGE, REND,
        ROLE, TURNS, WEAPON, helpers, scope,
    },
    read, write,
};
use crate::{
    fields::{Filling, WOUND_MODIFIER},
    library::Library,
    picker::{
        Slot,
        fields::{NAME, name_in},
    },
};

/// How far ahead a hero looks, since its Might is for more than one turn.
pub(crate) const HERO_TURNS: &str = "3";

/// Exchanges the sides, helpers and all.
pub fn swap_sides() -> Edit {
    let mut edit = Edit::default();
    edit.swap(SCOPES.a, SCOPES.b);
    for (a, b) in helpers(Side::A).scopes().zip(helpers(Side::B).scopes()) {
        edit.swap(&a, &b);
    }
    edit
}

/// A lead stops rending when its Monster switch is turned off.
pub(super) fn follow_monster(entries: &mut Entries, key: Option<&str>, mark: DecimalMark) {
    for scope in [SCOPES.a, SCOPES.b] {
        let lead = Values::new(entries, mark).within(scope);
        if key != Some(MONSTER.within(scope).key()) || lead.get(&MONSTER) != Ok(false) {
            continue;
        }
        if let Some(mut can) = lead.get(&CAN).ok().filter(|can| can.contains(Ability::Rend)) {
            can.remove(Ability::Rend);
            entries.set(CAN.within(scope).key(), &write::abilities(can));
        }
        entries.remove(REND.within(scope).key());
    }
}

/// The side at fault as it would be after the edit, and the first rule that it would break.
fn violation_after(edit: &Edit, values: &Values) -> Option<(Force, RuleViolation)> {
    let mut entries = values.entries.clone();
    edit.apply(values.entries, &mut entries);
    let fight = read::fight(&Values::new(&entries, values.decimal_mark)).ok()?;
    let violation = fight.check().err()?;
    Some((fight.sides[violation.side].clone(), violation))
}

/// Adds to a change of models whatever must go with the old ones: their support, a Rend, or a
/// Challenge to them.
pub(crate) fn keep_legal(edit: &mut Edit, values: &Values) {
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

/// A helper with a spear fights if there is nobody for it to stand behind.
pub(crate) fn fight_if_unable_to_support(
    edit: &mut Edit,
    values: &Values,
    side: Side,
    slot: HelperSlot,
) {
    if violation_after(edit, values)
        .is_some_and(|(_, it)| it.side == side && it.rule == Rule::SupportLimit)
    {
        edit.set(&ROLE.within(&scope(side, Group::Helpers(slot))), Role::Fighter.link_value());
    }
}

/// Takes away what belonged to the model that a newly picked one replaces.
pub(crate) fn make_way_for_lead(edit: &mut Edit, values: &Values, side: Side, model: &Combatant) {
    let is_hero = model.force.is_hero();
    let mut clear_if = |goes: bool, field: &FieldSpec| {
        if goes {
            edit.clear(field.within(SCOPES[side]).key());
        }
    };
    clear_if(true, &HEROIC);
    clear_if(true, &REND);
    clear_if(is_hero, &LEAD_COUNT);
    clear_if(!model.has_monstrous_charge, &MONSTROUS_CHARGE);
    if is_hero {
        edit.set(&TURNS, HERO_TURNS);
    }
    follow_mount(edit, values, side, model);
}

/// Only cavalry charges, and only a model on foot is supported.
pub(crate) fn follow_mount(edit: &mut Edit, values: &Values, side: Side, model: &Combatant) {
    if model.force.mount.is_none() {
        edit.clear(CHARGE.within(SCOPES[side]).key());
    } else {
        for scope in supporters(values, side) {
            edit.clear(&scope);
            edit.message = Some("Cavalry has no support, so the spear is taken away.".to_owned());
        }
    }
}

/// A side whose lead can no longer shield stops doing so.
pub(crate) fn follow_shield(edit: &mut Edit, values: &Values, side: Side, model: &Combatant) {
    let Ok(mut force) = read::force(values, side) else { return };
    if force.lead.model.weapon == Weapon::Shielding && !model.abilities.contains(Ability::Shielding)
    {
        force.wield(model.force.lead.model.weapon);
        edit.fill(weapons(&force, side));
    }
}

/// The weapon of each group.
pub(super) fn weapons(force: &Force, side: Side) -> Filling {
    let weapon =
        |group| WEAPON.within(&scope(side, group)).holding(force.model(group).weapon.link_value());
    force.groups().map(weapon).collect()
}

/// The scopes of the supporters that are copies of the lead.
fn copies_of_lead(values: &Values, side: Side) -> Vec<String> {
    let Ok(force) = read::force(values, side) else { return Vec::new() };
    let is_copy = |slot: &HelperSlot| {
        let helpers = force.helpers[slot.count()];
        !helpers.is_empty()
            && helpers.role == Role::Support
            && helpers.model == force.likely_supporter()
    };
    HelperSlot::all().filter(is_copy).map(|slot| scope(side, Group::Helpers(slot))).collect()
}

/// A supporter that is a copy of the lead hates whom the lead does.
pub(crate) fn follow_hatred(edit: &mut Edit, values: &Values, side: Side, model: &Combatant) {
    let modifier = model.force.likely_supporter().wound_modifier;
    let copies = copies_of_lead(values, side).into_iter();
    edit.fill(copies.map(|scope| WOUND_MODIFIER.within(&scope).holding(modifier)));
}

/// When a bearer gives up its banner or goes, its side has one only if another model bears it.
pub(crate) fn lower_banner(edit: &mut Edit, values: &Values, library: &Library, bearer: Slot) {
    let (Slot::Lead(side) | Slot::Helpers(side, _)) = bearer else { return };
    let bears = |slot: Slot| {
        slot.picked(values, library)
            .and_then(|picked| picked.model())
            .is_some_and(|model| model.force.banner)
    };
    if bears(bearer) {
        let helpers = HelperSlot::all().filter(|&slot| is_in_use(values, side, slot));
        let mut all = helpers.map(|slot| Slot::Helpers(side, slot)).chain([Slot::Lead(side)]);
        edit.fill([BANNER
            .within(SCOPES[side])
            .switched(all.any(|slot| slot != bearer && bears(slot)))]);
    }
}

/// A supporter that was a copy of the old lead starts again from the new one.
pub(crate) fn replace_supporters(
    edit: &mut Edit,
    values: &Values,
    side: Side,
    name: &str,
    model: &Combatant,
) {
    for scope in copies_of_lead(values, side).into_iter().filter(|_| model.force.mount.is_none()) {
        let mut filling = write::model(&model.force.likely_supporter());
        filling.push(NAME.holding(if model.force.is_foot_warrior() { name } else { "" }));
        edit.fill(filling.into_iter().map(|(field, text)| (field.within(&scope), text)));
    }
}

pub(crate) fn make_way_for_helper(
    edit: &mut Edit,
    side: Side,
    slot: HelperSlot,
    model: &Combatant,
) {
    let scope = scope(side, Group::Helpers(slot));
    edit.clear(HEROIC.within(&scope).key());
    if model.force.is_hero() {
        edit.set(&HELPER_COUNT.within(&scope), "1");
    }
}

pub fn is_in_use(values: &Values, side: Side, slot: HelperSlot) -> bool {
    values.get(&HELPER_COUNT.within(&scope(side, Group::Helpers(slot)))) != Ok(HelperCount::MIN)
}

fn supporters(values: &Values, side: Side) -> Vec<String> {
    let used = HelperSlot::all().filter(|&slot| is_in_use(values, side, slot));
    let scopes = used.map(|slot| scope(side, Group::Helpers(slot)));
    scopes.filter(|scope| values.get(&ROLE.within(scope)) == Ok(Role::Support)).collect()
}

pub fn has_spear(values: &Values, side: Side) -> bool {
    !supporters(values, side).is_empty()
}

/// Adds a supporter to a side that has none, and otherwise takes all away.
pub fn toggle_spear(values: &Values, side: Side) -> Action {
    let (scopes, mut edit) = (supporters(values, side), Edit::default());
    if scopes.is_empty() {
        return add_helper(values, side, Role::Support);
    }
    for scope in scopes {
        edit.clear(&scope);
    }
    edit.into()
}

/// Beside a warrior, the new helper is another alike.
pub fn add_helper(values: &Values, side: Side, role: Role) -> Action {
    let Some(slot) = HelperSlot::all().find(|&slot| !is_in_use(values, side, slot)) else {
        return Action::Refuse("A side has room for three groups of helpers.".to_owned());
    };
    let (scope, mut edit) = (scope(side, Group::Helpers(slot)), Edit::default());
    let lead = read::force(values, side).ok();
    let model = lead.as_ref().map_or_else(Model::default, Force::likely_supporter);
    let is_alike = lead.is_some_and(|lead| lead.is_foot_warrior());
    let mut filling = write::model(&model);
    filling.extend([HELPER_COUNT.holding(1), ROLE.holding(role.link_value())]);
    filling.extend(
        name_in(&values.within(SCOPES[side])).filter(|_| is_alike).map(|name| NAME.holding(name)),
    );
    // An unused group may still hold an earlier helper's rules.
    edit.clear(&scope);
    edit.fill(filling.into_iter().map(|(field, text)| (field.within(&scope), text)));
    if role == Role::Fighter { edit.revealing(NAME.within(&scope).key()) } else { edit }.into()
}

pub fn remove_helper(values: &Values, library: &Library, side: Side, slot: HelperSlot) -> Edit {
    let mut edit = Edit::default();
    lower_banner(&mut edit, values, library, Slot::Helpers(side, slot));
    edit.clear(&scope(side, Group::Helpers(slot)));
    keep_legal(&mut edit, values);
    edit
}
