//! What the advised side may do now, and the words that all parts of the advice share.

use wartable_engine::mesbg::{self, BestPlay, ByFight, Declaration, Goal, Stakes};
use wartable_forms::report::Value;

use super::{
    attacks,
    fields::{ACCEPTS, CAN, HEROIC, WEAPON, scope},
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

    /// With Priority, the advised side declares after its opponent.
    pub(super) fn declares_second(&self) -> bool {
        self.contest.priority == Some(self.contest.side)
    }

    fn their_move(&self) -> &'static str {
        if self.declares_second() { "Their play" } else { "Their answer" }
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
    let no_answer = is_ever_answered(advised).then(|| format!("{}: none", advised.their_move()));
    for choice in &play.choices {
        let (label, turn) = (label(advised, choice), choice.first_turn[contest.side]);
        let edit = applying(advised, choice, &label);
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
    let weapons = weapons_in_list(choice.own);
    let first = match choice.late_call {
        _ if !names_call => capitalised(&weapons),
        HeroicAction::None => call_label(call),
        late => format!("Wait, then answer with {}", call_label(late)),
    };
    let attack = attacks::name(choice.first_turn[contest.side].attack);
    let is_new = contest.fight.sides[contest.side.other()].heroic != HeroicAction::Challenge;
    let parts = [
        Some(first),
        (names_call && names_weapon).then_some(weapons),
        (choice.own.accepts_challenge && is_new).then(|| "accept their Challenge".to_owned()),
        attack.map(|attack| format!("then {attack}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// What the opponent does about a choice, if it is anything new.
fn answer(advised: &Advised, choice: &mesbg::Choice) -> Option<String> {
    let other = advised.contest.side.other();
    let enemy = &advised.contest.fight.sides[other];
    let Declaration { call, accepts_challenge, weapon, other_weapons, .. } = choice.answer;
    let names_weapon = weapon != Weapon::Hand
        || weapon != enemy.lead.model.weapon
        || other_weapons != ByFight::default();
    let parts = [
        accepts_challenge.then(|| "accept".to_owned()),
        (call != enemy.heroic).then(|| call_label(call)),
        names_weapon.then(|| weapons_in_list(choice.answer)),
        attacks::name(choice.first_turn[other].attack).map(str::to_owned),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("{}: {}", advised.their_move(), parts.join(", ")))
}

pub(super) fn is_ever_answered(advised: &Advised) -> bool {
    advised.play.choices.iter().any(|choice| answer(advised, choice).is_some())
}

fn applying(Advised { contest, .. }: &Advised, choice: &mesbg::Choice, label: &str) -> Edit {
    let own = choice.own;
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
    if own.call == HeroicAction::Challenge {
        edit.fill([ACCEPTS.within(SCOPES[side.other()]).switched(choice.answer.accepts_challenge)]);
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

/// The weapon, or each weapon with the Fight value for which it is picked once a Strike is rolled.
fn weapons_in_list(Declaration { weapon, other_weapons, .. }: Declaration) -> String {
    let ByFight { higher, equal, lower } = other_weapons;
    let cases = [(higher, "higher"), (equal, "equal"), (lower, "lower")];
    let mut words = String::new();
    for &other in Weapon::VALUES {
        let fights: Vec<_> = cases.iter().filter(|it| it.0 == Some(other)).map(|it| it.1).collect();
        if !fights.is_empty() {
            words.extend([weapon_in_list(other), " with ", &fights.join(" or "), " Fight, else "]);
        }
    }
    words + weapon_in_list(weapon)
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
