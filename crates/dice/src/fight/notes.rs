//! What the rules allow each side, and what a player must know of the answer.

use wartable_engine::{
    Side, Sides,
    mesbg::{Ability, Doubt, Fight, Group, HeroicAction, Rank, Weapon},
};
use wartable_forms::{
    field::{Choice, Values},
    report::Offers,
    sides::SCOPES,
};

use super::{
    fields::{CAN, CHARGE, HEROIC, MONSTROUS_CHARGE, RANK, REND, WEAPON, scope},
    read,
};
use crate::{
    library::Library,
    picker::{
        Slot,
        fields::{PROFILE, uncounted_note},
    },
};

/// The key under which a spear is withheld. It is no field, since a spear is a group of helpers.
pub fn spear_key(side: Side) -> String {
    format!("{}.spear", SCOPES[side])
}

/// A model that was typed in may be anything, so only what no model could do is withheld from it.
pub(super) fn withhold_the_illegal(
    offers: &mut Offers,
    values: &Values,
    library: &Library,
    side: Side,
) {
    let (Ok(force), lead) = (read::force(values, side), values.within(SCOPES[side])) else {
        return;
    };
    let meets_hero = read::force(values, side.other()).is_ok_and(|enemy| enemy.is_hero());
    let has_profile = !lead.text(&PROFILE).is_empty();
    let may = |ability| !has_profile || lead.get(&CAN).is_ok_and(|can| can.contains(ability));
    let mut offer = |key: &str, option: &str, is_legal: bool| {
        if !is_legal {
            offers.withhold(&format!("{}.{key}", SCOPES[side]), option);
        }
    };

    offer(
        WEAPON.key(),
        Weapon::Shielding.link_value(),
        force.may_shield() && may(Ability::Shielding),
    );
    offer(WEAPON.key(), Weapon::TwoHanded.link_value(), may(Ability::TwoHanded));
    for &ability in Ability::VALUES {
        let Some(action) = ability.heroic_action() else { continue };
        let has_might = force.might.get() > 0 || force.mighty_hero;
        let is_known = action == HeroicAction::Combat || may(ability);
        offer(
            HEROIC.key(),
            action.link_value(),
            has_might && is_known && (action != HeroicAction::Challenge || meets_hero),
        );
    }
    // Every hero may call Heroic Combat, so ticking it would change nothing.
    offer(CAN.key(), Ability::Combat.link_value(), false);
    offer(CAN.key(), Ability::Shielding.link_value(), !force.is_cavalry());
    offer(CAN.key(), Ability::Rend.link_value(), force.monster);
    offer(REND.key(), "1", force.monster);
    let is_shielding = force.lead.model.weapon == Weapon::Shielding;
    offer(CHARGE.key(), "1", !is_shielding && (!has_profile || force.mount.is_some()));
    let model = Slot::Lead(side).picked(values, library).and_then(|picked| picked.model());
    offer(
        MONSTROUS_CHARGE.key(),
        "1",
        model.map_or(force.monster, |model| model.has_monstrous_charge),
    );
    offer("spear", "1", force.has_room_for_a_spear());
}

pub(super) fn notes(values: &Values, fight: &Fight, names: &Sides<String>) -> Vec<String> {
    let mut notes = Vec::new();
    for side in Side::BOTH {
        let (force, name) = (&fight.sides[side], &names[side]);
        notes.extend(
            fight.doubts(side).into_iter().map(|doubt| explain(doubt, name, &names[side.other()])),
        );
        let (enemy, enemy_name) = (&fight.sides[side.other()], &names[side.other()]);
        let can =
            |ability| values.within(SCOPES[side]).get(&CAN).is_ok_and(|can| can.contains(ability));
        if can(Ability::Rend) && !force.monster && !force.rend {
            notes.push(explain(Doubt::RendWithoutMonster, name, enemy_name));
        }
        if can(Ability::Challenge)
            && enemy.rank == Rank::ByWounds
            && enemy.wounds.get() > 1
            && !enemy.is_hero()
        {
            notes.push(format!(
                "{name} can Challenge only a hero. If {enemy_name} is one, say so under “{}”.",
                RANK.label()
            ));
        }
        let is_two_handed = force.lead.model.weapon == Weapon::TwoHanded;
        if is_two_handed && force.shield {
            notes.push(format!("{name} fights two-handed, so its shield adds nothing, and its Defence counts as 1 lower."));
        } else if is_two_handed && can(Ability::Shielding) {
            notes.push(format!("{name} fights two-handed, when a shield adds nothing. Its Defence is counted as entered."));
        }
    }
    for side in Side::BOTH {
        let note = |group: Group| uncounted_note(&values.within(&scope(side, group)), &names[side]);
        notes.extend(fight.sides[side].groups().filter_map(note));
    }
    notes.dedup();
    notes
}

fn explain(doubt: Doubt, name: &str, enemy: &str) -> String {
    match doubt {
        Doubt::ChargeWithoutGrounds => format!(
            "The charge bonus is for standing cavalry against infantry. For {name} it is counted as you set it."
        ),
        Doubt::ChargeAtCavalry => format!(
            "{enemy} is mounted, so {name} gets no extra Attack or knock-down from a cavalry charge."
        ),
        Doubt::CavalryShields => format!(
            "Cavalry cannot shield. The outcome counts {name} as you set it, and the advice does not shield."
        ),
        Doubt::SupportNeedsPikes => {
            format!("A model takes one spear, so the support behind {name} must be pikes.")
        }
        Doubt::TooMuchSupport => format!(
            "{name} has more support than the rules allow: one spear or two pikes on foot, and none for cavalry. It is counted as you set it."
        ),
        Doubt::RendWithoutMonster => {
            format!("Only a monster can Rend. For {name} it is counted as you set it.")
        }
        Doubt::RendAtMount => {
            format!("{name} rends, which is counted against the rider and not the mount.")
        }
        Doubt::ChallengeWithoutHero => format!(
            "A Challenge is against a hero, and {enemy} does not look like one. It is counted as you set it."
        ),
        Doubt::WarriorWithMight => {
            format!("A warrior has no Might. For {name} it is counted as you set it.")
        }
    }
}
