//! What a player must know of the answer.

use wartable_engine::{
    Side, Sides,
    mesbg::{Ability, Doubt, Fight, Group, Rank, Weapon},
};
use wartable_forms::{field::Values, sides::SCOPES};

use super::fields::{CAN, RANK, scope};
use crate::picker::fields::uncounted_note;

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
        Doubt::ChargeAtCavalry => format!(
            "{enemy} is mounted, so {name} gets no extra Attack or knock-down from a cavalry charge."
        ),
        Doubt::SupportNeedsPikes => {
            format!("A model takes one spear, so the support behind {name} must be pikes.")
        }
        Doubt::RendAtMount => {
            format!("{name} rends, which is counted against the rider and not the mount.")
        }
    }
}
