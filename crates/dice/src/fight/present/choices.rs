//! The table of what the advised side may do now.

use wartable_engine::mesbg::{Ability, Choice, Declaration, HeroicAction, Weapon};
use wartable_forms::{field::Choice as _, prelude::*};

use super::advised::Advised;
use crate::fight::{
    fields::{CAN, HEROIC},
    solve::mostly_rends,
    write,
};

pub(super) fn table(advised: &Advised) -> Table {
    let Advised { contest, play, .. } = advised;
    let caption =
        format!("Choices for {}: duel, wounds and Might are for this turn", advised.own_name());
    let headers = ["Tap to apply", advised.value_header(), "Duel", "Wounds", "Might"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers);
    let no_answer = is_ever_answered(advised).then(|| "Their answer: none".to_owned());
    for choice in &play.choices {
        let (label, turn) = (label(advised, choice), choice.first_turn[contest.side]);
        let edit = applying(advised, choice.own, &label);
        let answer = answer(advised, choice).or_else(|| no_answer.clone());
        let is_best = Some(choice) == play.recommended() && play.choices.len() > 1;
        table.add_row(
            Cell::button(label, edit).detailed(answer).marked_if(is_best),
            [
                advised.value(choice.stakes),
                Cell::chance(turn.wins),
                Cell::mean(turn.wounds),
                Cell::mean(turn.might_spent),
            ],
        );
    }
    table
}

/// Names the call only where there is one to choose, and the weapon likewise.
pub(super) fn label(Advised { contest, play, .. }: &Advised, choice: &Choice) -> String {
    let Declaration { call, weapon, .. } = choice.own;
    let names_call =
        call != HeroicAction::None || play.choices.iter().any(|it| it.own.call != call);
    let names_weapon =
        weapon != Weapon::Hand || play.choices.iter().any(|it| it.own.weapon != weapon);
    let first = match choice.late_call {
        _ if !names_call => weapon.label().to_owned(),
        HeroicAction::None => call_label(call),
        late => format!("Wait, then answer with {}", call_label(late)),
    };
    let parts = [
        Some(first.as_str()),
        (names_call && names_weapon).then(|| weapon_in_list(weapon)),
        mostly_rends(choice.first_turn[contest.side]).then_some("then Rend"),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// What the opponent does about a choice, if it is anything new.
fn answer(Advised { contest, .. }: &Advised, choice: &Choice) -> Option<String> {
    let enemy = &contest.fight.sides[contest.side.other()];
    let Declaration { call, weapon, .. } = choice.answer;
    let call = (call != enemy.heroic).then(|| call_label(call));
    let parts = [
        call.as_deref(),
        (weapon != Weapon::Hand || weapon != enemy.lead.model.weapon)
            .then(|| weapon_in_list(weapon)),
        mostly_rends(choice.first_turn[contest.side.other()]).then_some("Rend"),
    ];
    let parts: Vec<&str> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("Their answer: {}", parts.join(", ")))
}

pub(super) fn is_ever_answered(advised: &Advised) -> bool {
    advised.play.choices.iter().any(|choice| answer(advised, choice).is_some())
}

fn applying(Advised { contest, .. }: &Advised, own: Declaration, label: &str) -> Edit {
    let mut edit = Edit::new(format!("Apply “{label}”")).saying(format!("Applied: {label}."));
    let (side, mut force) = (contest.side, contest.fight.sides[contest.side].clone());
    // A weapon that was only entered must stay on offer once another is.
    let put_down = match force.lead.model.weapon {
        Weapon::Hand => None,
        Weapon::TwoHanded => Some(Ability::TwoHanded),
        Weapon::Shielding => Some(Ability::Shielding),
    };
    let mut can = contest.abilities[side];
    if let Some(ability) =
        put_down.filter(|&it| own.weapon != force.lead.model.weapon && !can.contains(it))
    {
        can.insert(ability);
        edit.set(&CAN.within(SCOPES[side]), write::abilities(can));
    }
    force.wield(own.weapon);
    edit.fill([HEROIC.within(SCOPES[side]).holding(own.call.link_value())]);
    edit.fill(write::weapons(&force, side));
    edit
}

pub(super) fn call_label(call: HeroicAction) -> String {
    if call == HeroicAction::None {
        "No heroic action".to_owned()
    } else {
        format!("Heroic {}", call.label())
    }
}

/// A weapon's name where it does not start a label.
fn weapon_in_list(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Hand => "one-handed",
        Weapon::TwoHanded => "two-handed",
        Weapon::Shielding => "shielding",
    }
}
