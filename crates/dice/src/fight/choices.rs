//! The table of what the advised side may do now.

use wartable_engine::mesbg::{Ability, Choice, Declaration, HeroicAction, Weapon};
use wartable_forms::{
    action::Edit,
    field::Choice as _,
    report::{Cell, Table, TableShape},
    sides::SCOPES,
};

use super::{
    advice::Advice,
    edits::weapons,
    fields::{CAN, HEROIC},
};

impl Advice<'_> {
    pub(super) fn rends(&self, choice: &Choice) -> bool {
        let own = choice.first_turn[self.contest.side];
        own.rends > own.wins.value() / 2.0
    }

    /// Names the call only where there is one to choose, and the weapon likewise.
    pub(super) fn label(&self, choice: &Choice) -> String {
        let varies = |part: &dyn Fn(&Choice) -> bool| !self.play.choices.iter().all(part);
        let Declaration { call, weapon, .. } = choice.own;
        let names_call = call != HeroicAction::None || varies(&|other| other.own.call == call);
        let names_weapon =
            !names_call || weapon != Weapon::Hand || varies(&|other| other.own.weapon == weapon);
        let call = names_call.then(|| match choice.late_call {
            HeroicAction::None => call_label(call),
            late => format!("Wait, then answer with {}", call_label(late)),
        });
        let weapon = names_weapon.then(|| {
            if names_call { weapon.label().to_lowercase() } else { weapon.label().to_owned() }
        });
        let rend = self.rends(choice).then(|| "then Rend".to_owned());
        [call, weapon, rend].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// What the opponent does about a choice, if it is anything new.
    pub(super) fn answer(&self, choice: &Choice) -> Option<String> {
        let enemy = &self.contest.fight.sides[self.contest.side.other()];
        let Declaration { call, weapon, .. } = choice.answer;
        let theirs = choice.first_turn[self.contest.side.other()];
        let parts = [
            (call != enemy.heroic).then(|| call_label(call)),
            (weapon != Weapon::Hand || weapon != enemy.lead.model.weapon)
                .then(|| weapon.label().to_lowercase()),
            (theirs.rends > theirs.wins.value() / 2.0).then(|| "Rend".to_owned()),
        ];
        let answer = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        (!answer.is_empty()).then(|| format!("Their answer: {answer}"))
    }

    pub(super) fn choices(&self) -> Table {
        let side = self.contest.side;
        let caption =
            format!("Choices for {}: duel, wounds and Might are for this turn", self.own_name());
        let headers = ["Tap to apply", self.value_header(), "Duel", "Wounds", "Might"];
        let mut table = Table::new(&caption, TableShape::Labelled, &headers);
        let is_ever_answered = self.play.choices.iter().any(|choice| self.answer(choice).is_some());
        let answer = |choice| {
            self.answer(choice)
                .or_else(|| is_ever_answered.then(|| "Their answer: none".to_owned()))
        };
        for choice in &self.play.choices {
            let (label, turn) = (self.label(choice), choice.first_turn[side]);
            let edit = self.applying(choice.own).saying(format!("Applied: {label}."));
            table.add_row(
                Cell::button(label, edit).detailed(answer(choice)).marked_if(
                    Some(choice) == self.play.recommended() && self.play.choices.len() > 1,
                ),
                [
                    self.value(choice.stakes),
                    Cell::chance(turn.wins),
                    Cell::mean(turn.wounds),
                    Cell::mean(turn.might_spent),
                ],
            );
        }
        table
    }

    fn applying(&self, own: Declaration) -> Edit {
        let (side, mut edit) = (self.contest.side, Edit::default());
        let mut force = self.contest.fight.sides[side].clone();
        force.wield(own.weapon);
        edit.fill([HEROIC.within(SCOPES[side]).holding(own.call.link_value())]);
        edit.fill(weapons(&force, side));
        // A weapon that was only entered must stay on offer once another is.
        let entered = self.contest.fight.sides[side].lead.model.weapon;
        let can = self.contest.abilities[side].iter().map(Ability::link_value);
        let mut can: Vec<&str> = can.collect();
        if entered != Weapon::Hand && entered != own.weapon && !can.contains(&entered.link_value())
        {
            can.push(entered.link_value());
            edit.set(&CAN.within(SCOPES[side]), can.join(","));
        }
        edit
    }
}

pub(super) fn call_label(call: HeroicAction) -> String {
    match call {
        HeroicAction::None => "No heroic action".to_owned(),
        _ => format!("Heroic {}", call.label()),
    }
}
