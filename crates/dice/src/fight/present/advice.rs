//! "What should I do?": the advised side's best choice, under best play by both.

use wartable_engine::{
    Side,
    mesbg::{BestPlay, Goal, HeroicAction},
    probability::Chance,
};
use wartable_forms::prelude::*;

use super::{advised::Advised, choices};
use crate::{
    fight::{
        fields::{CAN, HEROIC},
        solve::{Advice, Simplification, Verdict},
    },
    sections,
};

const SEVERAL_LEADS: &str = "With several lead models on a side, only this turn is judged, and to slay means to slay them all.";

pub(super) fn show(advised: &Advised, advice: &Advice, report: &mut Report) {
    let mut blocks = Vec::new();
    blocks.extend(advice.verdict.map(|it| Block::Callout(verdict(advised, it, report))));
    blocks.push(choices::table(advised).into());
    blocks.extend(heroic_combat(advised, advice.heroic_combat).map(Block::Text));
    let value = advised.value(advice.play.stakes).named("best.value");
    blocks.push(Block::Figures(vec![value.labelled(value_label(advised))]));
    blocks.extend(how_to_read(advised).map(Block::Text));
    for &simplification in &advice.simplifications {
        let sentence = explain(advised, simplification);
        report.qualify(&sentence);
        blocks.push(Block::Text(sentence));
    }
    blocks.extend(button(advised).map(|button| Block::Buttons(vec![button])));
    report.add(sections::ADVICE, "", blocks);
    if advice.play.turns.get() > 1 {
        report.add(sections::ALIVE, "Who is still alive", alive(advised));
    }
}

fn value_label(advised: &Advised) -> String {
    let turns = advised.turns();
    match advised.contest.goal {
        Goal::Kill => format!("Chance to slay in {turns}, with best play by both"),
        Goal::Survive => format!("Chance to survive {turns}, with best play by both"),
        Goal::Edge => format!(
            "Trade is the chance to slay minus the chance to be slain, in {turns}, with best play by both"
        ),
    }
}

/// Recommends the best choice beside the headline, and says what it leads to.
fn verdict(advised: &Advised, verdict: Verdict, report: &mut Report) -> String {
    let (name, turns) = (advised.own_name(), advised.turns());
    let Verdict::Best(best) = verdict else {
        return format!(
            "No choice makes any difference to this goal within {turns}. Look further ahead."
        );
    };
    let label = choices::label(advised, best);
    let [kills, dies] = [best.stakes.kills, best.stakes.dies].map(format::percent);
    report.recommend(format!("Best for {name}: {label}"));
    format!(
        "Best: {label}. Within {turns}, {name} then slays {kills} of the time and is slain {dies}."
    )
}

fn heroic_combat(Advised { contest, .. }: &Advised, chance: Option<Chance>) -> Option<String> {
    let force = &contest.fight.sides[contest.side];
    match chance {
            Some(chance) => Some(format!(
                "Heroic Combat costs 1 Might, and succeeds {} of the time if you go all out for it. It earns nothing within this fight, so it is not ranked.",
                format::percent(chance)
            )),
            None => (force.heroic == HeroicAction::Combat)
                .then(|| "Heroic Combat must slay every enemy fighter, but helpers are never struck here. Enter them all as lead models to see its chance.".to_owned()),
        }
}

/// Notes on how the rows relate to the other figures.
fn how_to_read(advised: &Advised) -> impl Iterator<Item = String> {
    let Advised { contest, play, .. } = advised;
    let has_might = Side::BOTH.into_iter().any(|side| contest.fight.sides[side].might.get() > 0);
    let is_unanswered = contest.abilities[contest.side.other()].iter().next().is_some()
        && !choices::is_ever_answered(advised);
    let declaring_first = play.choices.first().map_or(0.0, |best| best.stakes.value);
    let notes = [
        has_might.then(|| "The headline is this turn as entered, with Might spent wherever it helps. These rows add both sides’ choices, and keep Might where that pays.".to_owned()),
        is_unanswered.then(|| format!("Whatever you choose, {} does best to fight on as entered.", advised.enemy_name())),
        ((declaring_first - play.stakes.value).abs() >= BestPlay::NEGLIGIBLE)
            .then(|| "The rows are for when you declare first. The figure above has a coin decide who does.".to_owned()),
        // If more turns were asked for, it comes as a simplification.
        (!contest.is_one_on_one() && play.turns == contest.turns).then(|| SEVERAL_LEADS.to_owned()),
    ];
    notes.into_iter().flatten()
}

fn explain(advised: &Advised, simplification: Simplification) -> String {
    match simplification {
        Simplification::FirstTurnOnly => SEVERAL_LEADS.to_owned(),
        Simplification::FewerTurns => format!(
            "{asked} turns are too much work for this fight, so the advice looks {judged} ahead.",
            asked = advised.contest.turns,
            judged = advised.turns(),
        ),
        Simplification::StrikesAtRider => "Simplified: in the advice, all strikes go at the rider.".to_owned(),
        Simplification::SecondHero => {
            "Simplified: in the advice, a second hero’s heroic action counts in this turn only, and it spends no Might on dice.".to_owned()
        }
    }
}

/// Takes back a heroic action, or leads to the choices of a side that has none.
fn button(advised: &Advised) -> Option<Cell> {
    let (contest, side) = (advised.contest, advised.contest.side);
    let called = contest.fight.sides[side].heroic;
    if called != HeroicAction::None {
        let label = format!("Take back {}", choices::call_label(called));
        let mut edit = Edit::new(&label);
        edit.clear(HEROIC.within(SCOPES[side]).key());
        return Some(Cell::button(label, edit));
    }
    contest.abilities[side].iter().next().is_none().then(|| {
        let reveal = Action::Reveal(CAN.within(SCOPES[side]).key().to_owned());
        Cell::button(format!("Tick what else {} may do", advised.own_name()), reveal)
    })
}

fn alive(Advised { play, names, .. }: &Advised) -> Vec<Block> {
    let title = "Chance to be alive after each turn";
    let mut table = Table::new(title, TableShape::Even, &["Turn", &names.a, &names.b]);
    let mut chart = Chart::new(title, "Turn", Plot::Bars, Axis::Chance);
    for (turn, alive) in (1..).zip(&play.alive) {
        table.add_row(Cell::whole(turn), [alive.a, alive.b].map(Cell::chance));
        chart.slots.push(turn.to_string());
    }
    for (column, side) in (1..).zip(Side::BOTH) {
        chart.add(&names[side], side, table.column(column));
    }
    vec![chart.into(), Block::FoldedTable(table)]
}
