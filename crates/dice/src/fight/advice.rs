//! "What should I do?": each choice open to a side, under best play by both.

use wartable_engine::{
    Side, Sides,
    mesbg::{BestPlay, Contest, Goal, HeroicAction, Stakes, StrikeAt},
    probability::Chance,
};
use wartable_forms::{
    action::{Action, Edit},
    format,
    report::{Axis, Block, Cell, Chart, Plot, Report, Table, TableShape, Value},
    sides::SCOPES,
};

use super::{
    choices::call_label,
    fields::{ADVISED, CAN, GOAL, HEROIC, TURNS},
};
use crate::sections;

const TITLE: &str = "What should I do?";

/// The controls have a section of their own, so that they stay while one of them is invalid.
pub(super) fn ask(report: &mut Report, names: &Sides<String>) {
    for side in Side::BOTH {
        report.remarks.offers.relabel(ADVISED.key(), SCOPES[side], names[side].clone());
    }
    report.add(sections::GOAL, TITLE, [&*ADVISED, &GOAL, &TURNS].map(Block::control));
}

pub(super) fn give_up(report: &mut Report) {
    let reason = "This fight has too many dice and choices to solve, even for one turn. Untick some choices, or use fewer helpers.";
    report.add(sections::ADVICE, "", [Block::callout(reason)]);
}

/// A solved contest, with the names of its sides.
pub(super) struct Advice<'a> {
    pub(super) contest: &'a Contest,
    pub(super) play: &'a BestPlay,
    pub(super) names: &'a Sides<String>,
}

impl Advice<'_> {
    pub(super) fn own_name(&self) -> &str {
        &self.names[self.contest.side]
    }

    pub(super) fn enemy_name(&self) -> &str {
        &self.names[self.contest.side.other()]
    }

    pub(super) fn turns(&self) -> String {
        format::quantity(self.play.turns.count(), "turn", "turns")
    }

    pub(super) fn show(&self, report: &mut Report, combat: Option<Chance>) {
        let mut blocks: Vec<Block> = self.verdict(report).map(Block::Callout).into_iter().collect();
        blocks.push(self.choices().into());
        blocks.extend(self.heroic_combat(combat).map(Block::Text));
        blocks.push(Block::Figures(vec![
            self.value(self.play.stakes).named("best.value").labelled(self.value_label()),
        ]));
        blocks.extend(self.simplifications().into_iter().map(Block::Text));
        blocks.extend(self.buttons());
        report.add(sections::ADVICE, "", blocks);
        if self.play.turns.get() > 1 {
            report.add(sections::ALIVE, "Who is still alive", self.alive());
        }
    }

    fn value_label(&self) -> String {
        let turns = self.turns();
        match self.contest.goal {
            Goal::Kill => format!("Chance to slay in {turns}, with best play by both"),
            Goal::Survive => format!("Chance to survive {turns}, with best play by both"),
            Goal::Edge => {
                format!(
                    "Trade is the chance to slay minus the chance to be slain, in {turns}, with best play by both"
                )
            }
        }
    }

    pub(super) fn value(&self, stakes: Stakes) -> Cell {
        let text = match self.contest.goal {
            Goal::Kill => format::percent(stakes.kills),
            Goal::Survive => format::percent(!stakes.dies),
            _ if stakes.value.abs() > 0.999_9
                && !(stakes.kills.is_certain() || stakes.dies.is_certain()) =>
            {
                if stakes.value > 0.0 { ">+99.99%" } else { "<−99.99%" }.to_owned()
            }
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

    /// Names the best choice in the headline, if there is one to make, and says what it leads to.
    fn verdict(&self, report: &mut Report) -> Option<String> {
        let (best, worst) = (self.play.recommended()?, self.play.choices.last()?);
        let (name, turns, label) = (self.own_name(), self.turns(), self.label(best));
        let (kills, dies) = (format::percent(best.stakes.kills), format::percent(best.stakes.dies));
        if self.play.choices.len() == 1 && !self.rends(best) {
            return None;
        }
        if self.play.choices.len() > 1 && best.stakes.value - worst.stakes.value < 1e-12 {
            return Some(format!(
                "No choice makes any difference to this goal within {turns}. Look further ahead."
            ));
        }
        report.recommend(format!("Best for {name}: {label}"));
        Some(format!(
            "Best: {label}. Within {turns}, {name} then slays {kills} of the time and is slain {dies}."
        ))
    }

    fn heroic_combat(&self, chance: Option<Chance>) -> Option<String> {
        let force = &self.contest.fight.sides[self.contest.side];
        match chance {
            Some(chance) => Some(format!(
                "Heroic Combat costs 1 Might, and succeeds {} of the time if you go all out for it. It earns nothing within this fight, so it is not ranked.",
                format::percent(chance)
            )),
            None => (force.heroic == HeroicAction::Combat)
                .then(|| "Heroic Combat must slay every enemy fighter, but helpers are never struck here. Enter them all as lead models to see its chance.".to_owned()),
        }
    }

    fn simplifications(&self) -> Vec<String> {
        let (contest, turns) = (self.contest, self.turns());
        let either = |holds: &dyn Fn(Side) -> bool| Side::BOTH.into_iter().any(holds);
        let sides = &contest.fight.sides;
        let aims_at_mount = |side: Side| {
            sides[side].strike_at == StrikeAt::Mount && sides[side.other()].mount.is_some()
        };
        let has_second_hero =
            |side: Side| sides[side].helpers.iter().any(|helpers| helpers.might.get() > 0);
        let first_mover = self.play.choices.first().map_or(0.0, |best| best.stakes.value);
        let is_unanswered = contest.abilities[contest.side.other()].iter().next().is_some()
            && self.play.choices.iter().all(|choice| self.answer(choice).is_none());
        let has_might = either(&|side| sides[side].might.get() > 0);
        let notes = [
            has_might.then(|| "The headline is this turn as entered, with Might spent wherever it helps. These rows add both sides’ choices, and keep Might where that pays.".to_owned()),
            is_unanswered.then(|| format!("Whatever you choose, {} does best to fight on as entered.", self.enemy_name())),
            ((first_mover - self.play.stakes.value).abs() >= BestPlay::NEGLIGIBLE)
                .then(|| "The rows are for when you declare first. The figure above has a coin decide who does.".to_owned()),
            (!contest.is_one_on_one()).then(|| "With several lead models on a side, only this turn is judged, and to slay means to slay them all.".to_owned()),
            (contest.is_one_on_one() && self.play.turns < contest.turns)
                .then(|| format!("{} turns are too much work for this fight, so the advice looks {turns} ahead.", contest.turns)),
            either(&aims_at_mount).then(|| "Simplified: in the advice, all strikes go at the rider.".to_owned()),
            either(&has_second_hero).then(|| {
                "Simplified: in the advice, a second hero’s heroic action counts in this turn only, and it spends no Might on dice.".to_owned()
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    fn buttons(&self) -> Option<Block> {
        let (side, name) = (self.contest.side, self.own_name());
        let called = self.contest.fight.sides[side].heroic;
        let button = if called != HeroicAction::None {
            let mut edit = Edit::default();
            edit.clear(HEROIC.within(SCOPES[side]).key());
            Cell::button(format!("Take back {}", call_label(called)), edit)
        } else if self.contest.abilities[side].iter().next().is_none() {
            Cell::button(
                format!("Tick what else {name} may do"),
                Action::Reveal(CAN.within(SCOPES[side]).key().to_owned()),
            )
        } else {
            return None;
        };
        Some(Block::Buttons(vec![button]))
    }

    fn alive(&self) -> Vec<Block> {
        let title = "Chance to be alive after each turn";
        let mut table =
            Table::new(title, TableShape::Even, &["Turn", &self.names.a, &self.names.b]);
        let mut chart = Chart::new(title, "Turn", Plot::Bars, Axis::Chance);
        for (turn, alive) in (1..).zip(&self.play.alive) {
            table.add_row(Cell::whole(turn), [alive.a, alive.b].map(Cell::chance));
            chart.slots.push(turn.to_string());
        }
        for (column, side) in (1..).zip(Side::BOTH) {
            chart.add(&self.names[side], side, table.column(column));
        }
        vec![chart.into(), Block::FoldedTable(table)]
    }
}
