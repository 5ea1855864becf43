//! "What should I do?": the advised side's best choice, under best play by both.

use wartable_engine::mesbg::{Advantage, Attack, BestPlay, Doubt, Goal, Stakes};

use super::{
    attacks,
    choices::{self, Advised},
    edits::add_helper,
    fields::{ACCEPTS, BANNER, CAN, HEROIC, TRAPPED},
    solve::{Advice, Simplification},
};
use crate::prelude::*;

const SEVERAL_LEADS: &str = "With several lead models on a side, only this turn is judged, and to slay means to slay them all.";

pub(super) fn show(advised: &Advised, advice: &Advice, report: &mut Report) {
    let mut blocks = Vec::from_iter(verdict(advised, report).map(Block::Callout));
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
    let buttons: Vec<_> = acceptance(advised).into_iter().chain(button(advised)).collect();
    blocks.extend((!buttons.is_empty()).then_some(Block::Buttons(buttons)));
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

/// Recommends the best choice beside the headline, and says what it leads to, if there is a choice.
fn verdict(advised: &Advised, report: &mut Report) -> Option<String> {
    let (name, turns, play) = (advised.own_name(), advised.turns(), advised.play);
    let (best, worst) = (play.recommended()?, play.choices.last()?);
    if play.choices.len() == 1 && best.first_turn[advised.contest.side].attack == Attack::Strikes {
        return None;
    }
    if play.choices.len() > 1 && best.stakes.value - worst.stakes.value < 1e-12 {
        return Some(format!(
            "No choice makes any difference to this goal within {turns}. Look further ahead."
        ));
    }
    let label = choices::label(advised, best);
    let [kills, dies] = [best.stakes.kills, best.stakes.dies].map(format::percent);
    report.recommend(format!("Best for {name}: {label}"));
    Some(format!(
        "Best: {label}. Within {turns}, {name} then slays {kills} of the time and is slain {dies}."
    ))
}

fn heroic_combat(Advised { contest, .. }: &Advised, chance: Option<Chance>) -> Option<String> {
    if let Some(chance) = chance.map(format::percent) {
        return Some(format!(
            "Heroic Combat costs 1 Might, and succeeds {chance} of the time if you go all out for it. It earns nothing within this fight, so it is not ranked."
        ));
    }
    let reason = "Heroic Combat must slay every enemy fighter, but helpers are never struck here. Enter them all as lead models to see its chance.";
    (contest.fight.sides[contest.side].heroic == HeroicAction::Combat).then(|| reason.to_owned())
}

/// Notes on how the rows relate to the other figures.
fn how_to_read(advised: &Advised) -> impl Iterator<Item = String> {
    let Advised { contest, play, .. } = advised;
    let has_might = Side::BOTH.into_iter().any(|side| contest.fight.sides[side].might.get() > 0);
    let is_unanswered = contest.abilities[contest.side.other()].iter().next().is_some()
        && !choices::is_ever_answered(advised);
    let declaring_first = play.choices.first().map_or(0.0, |best| best.stakes.value);
    let order = if advised.declares_second() {
        Some(format!(
            "You have Priority, so {} declares first, and the rows follow its best opening. If it calls something else, enter that.",
            advised.enemy_name()
        ))
    } else {
        ((declaring_first - play.stakes.value).abs() >= BestPlay::NEGLIGIBLE)
            .then(|| "The rows are for when you declare first. The figure above has a coin decide who does.".to_owned())
    };
    let has_challenge = play
        .choices
        .iter()
        .any(|it| [it.own.call, it.late_call, it.answer.call].contains(&HeroicAction::Challenge));
    let notes = [
        has_might.then(|| "The headline is this turn as entered, with Might spent wherever it helps. These rows add both sides’ choices, and keep Might where that pays.".to_owned()),
        is_unanswered.then(|| format!("Whatever you choose, {} does best to fight on as entered.", advised.enemy_name())),
        order,
        has_challenge.then(|| "A hero that slays the other after calling or accepting a Challenge regains 1 Might, up to what it began the game with. That comes after this fight, so no figure counts it.".to_owned()),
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
        Simplification::HitsOnly(side, attack) => {
            attacks::left_out(attack, &advised.names[side], advised.play.turns.get() > 1).unwrap_or_default()
        }
        Simplification::SecondHero => {
            "Simplified: in the advice, a second hero’s heroic action counts in this turn only, and it spends no Might on dice.".to_owned()
        }
    }
}

/// Accepts a Challenge that counts as declined.
fn acceptance(Advised { contest, .. }: &Advised) -> Option<Cell> {
    contest.fight.doubts(contest.side).contains(&Doubt::ChallengeDeclined).then(|| {
        let label = "Accept the Challenge";
        Cell::button(label, Edit::new(label).with(&ACCEPTS.within(SCOPES[contest.side]), "1"))
    })
}

/// Takes back a heroic action, or leads to the choices of a side that has none.
fn button(advised: &Advised) -> Option<Cell> {
    let (contest, side) = (advised.contest, advised.contest.side);
    let called = contest.fight.sides[side].heroic;
    if called != HeroicAction::None {
        let label = format!("Take back {}", choices::call_label(called));
        let mut edit = Edit::new(&label).without(HEROIC.within(SCOPES[side]).key());
        if called == HeroicAction::Challenge {
            edit.clear(ACCEPTS.within(SCOPES[side.other()]).key());
        }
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
    vec![chart.into(), Block::FoldedTable(table.into())]
}

/// What a spear, a banner or a trap would be worth.
pub(super) fn advantages(advised: &Advised, advice: &Advice, values: &Values, report: &mut Report) {
    let Some(weighed @ [_, ..]) = advice.advantages else { return };
    let (name, turns) = (advised.own_name(), advised.turns());
    let caption = format!("{name} over {turns}, with best play by both");
    let headers = ["Tap to apply", advised.value_header(), "Slays", "Is slain"];
    let mut table = Table::new(&caption, TableShape::Labelled, &headers);
    let cells = |stakes: Option<Stakes>| match stakes {
        Some(it) => [advised.value(it), Cell::chance(it.kills), Cell::chance(it.dies)],
        None => [Cell::text("Too much work"), Cell::missing(), Cell::missing()],
    };
    table.add_row(Cell::text("As it stands").toned(Tone::Marked), cells(Some(advised.play.stakes)));
    for &(advantage, stakes) in weighed {
        table.add_row(advantage_button(advised, advantage, values), cells(stakes));
    }
    report.add(sections::ADVANTAGES, "If I had…", [table.into()]);
    if weighed.iter().any(|(_, stakes)| stakes.is_none()) {
        report.qualify(format!(
            "Not every advantage could be weighed over {turns}: that is too much work."
        ));
    }
}

fn advantage_button(advised: &Advised, advantage: Advantage, values: &Values) -> Cell {
    let side = advised.contest.side;
    match advantage {
        Advantage::Spear(_) => {
            let spear = advised.contest.fight.sides[side].likely_supporter();
            let stats = format!("Fight {}, Strength {}", spear.fight, spear.strength);
            Cell::button("A spear", add_helper(values, side, Role::Support)).detailed(Some(stats))
        }
        Advantage::Banner => {
            let edit = Edit::new("Add a banner").with(&BANNER.within(SCOPES[side]), "1");
            Cell::button("A banner", edit)
        }
        Advantage::Trap => {
            let (enemy, trapped) = (advised.enemy_name(), TRAPPED.within(SCOPES[side.other()]));
            let edit = Edit::new(format!("Trap {enemy}")).with(&trapped, "1");
            Cell::button(format!("{enemy} trapped"), edit)
        }
    }
}
