//! What the advised side may do now, and the words that all parts of the advice share.

use wartable_engine::mesbg::{self, BestPlay, Declaration, FirstTurn, Goal, Stakes};
use wartable_forms::report::Value;

use super::{
    fields::{CAN, HEROIC, WEAPON, scope},
    write,
};
use crate::prelude::*;

/// A solved contest, with the names of its sides.
pub(super) struct Advised<'a> {
    pub(super) contest: &'a Contest,
    pub(super) play: &'a BestPlay,
    pub(super) names: &'a Sides<String>,
}

impl Advised<'_> {
    pub(super) fn own_name(&self) -> &str {
        &self.names[self.contest.side]
    }

    pub(super) fn enemy_name(&self) -> &str {
        &self.names[self.contest.side.other()]
    }

    pub(super) fn turns(&self) -> String {
        format::quantity(self.play.turns.count(), "turn", "turns")
    }

    pub(super) fn value(&self, stakes: Stakes) -> Cell {
        let is_sure = stakes.kills.is_certain() || stakes.dies.is_certain();
        let text = match self.contest.goal {
            Goal::Kill => format::percent(stakes.kills),
            Goal::Survive => format::percent(!stakes.dies),
            Goal::Edge if !is_sure && stakes.value > 0.999_9 => ">+99.99%".to_owned(),
            Goal::Edge if !is_sure && stakes.value < -0.999_9 => "<−99.99%".to_owned(),
            Goal::Edge => format!("{}%", format::change(stakes.value)),
        };
        Cell { value: Some(Value::Float(stakes.value)), ..Cell::text(text) }
    }

    pub(super) fn value_header(&self) -> &'static str {
        match self.contest.goal {
            Goal::Kill => "Kill",
            Goal::Survive => "Survive",
            Goal::Edge => "Trade",
        }
    }
}

pub(super) fn table(advised: &Advised) -> Table {
    let Advised { contest, play, .. } = advised;
    let caption = format!("Choices for {}", advised.own_name());
    let headers = ["Tap to apply", advised.value_header(), "Duel", "Wounds", "Might"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers)
        .with_hint("duel, wounds and Might are for this turn");
    let no_answer = is_ever_answered(advised).then(|| "Their answer: none".to_owned());
    for choice in &play.choices {
        let (label, turn) = (label(advised, choice), choice.first_turn[contest.side]);
        let edit = applying(advised, choice.own, &label);
        let answer = answer(advised, choice).or_else(|| no_answer.clone());
        let is_best = Some(choice) == play.recommended() && play.choices.len() > 1;
        let (value, wins) = (advised.value(choice.stakes), Cell::chance(turn.wins));
        table.add_row(
            Cell::button(label, edit).detailed(answer).marked_if(is_best),
            [value, wins, Cell::mean(turn.wounds), Cell::mean(turn.might_spent)],
        );
    }
    table
}

/// Names the call only where there is one to choose, and the weapon likewise.
pub(super) fn label(Advised { contest, play, .. }: &Advised, choice: &mesbg::Choice) -> String {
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
fn answer(Advised { contest, .. }: &Advised, choice: &mesbg::Choice) -> Option<String> {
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
    let entered = force.lead.model.weapon;
    let put_down = match entered {
        Weapon::Hand => None,
        Weapon::TwoHanded => Some(Ability::TwoHanded),
        Weapon::Shielding => Some(Ability::Shielding),
    };
    let mut can = contest.abilities[side];
    if let Some(ability) = put_down.filter(|&it| own.weapon != entered && !can.contains(it)) {
        can.insert(ability);
        edit.set(&CAN.within(SCOPES[side]), write::abilities(can));
    }
    force.wield(own.weapon);
    edit.fill([HEROIC.within(SCOPES[side]).holding(own.call.link_value())]);
    edit.fill(force.groups().map(|group| {
        WEAPON.within(&scope(side, group)).holding(force.model(group).weapon.link_value())
    }));
    edit
}

pub(super) fn call_label(call: HeroicAction) -> String {
    match call {
        HeroicAction::None => "No heroic action".to_owned(),
        _ => format!("Heroic {}", call.label()),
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

/// Whether a side rends after more than half of the duels that it wins.
pub(super) fn mostly_rends(turn: FirstTurn) -> bool {
    turn.rends > turn.wins.value() / 2.0
}
