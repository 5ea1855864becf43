//! The headline of a fight in which there is something to choose, and what stands under it.

use wartable_engine::mesbg::{Attack, Charge, ChargeOdds, Plan, Unsolved};

use super::{
    choices::{self, Advised, call_label},
    fields::SIDE_LETTERS,
    plans::{self, Measure, Reason},
    turn::Slays,
};
use crate::prelude::*;

pub(super) fn lead(advised: &Advised, report: &mut Report) {
    let Advised { input, contest, advice, .. } = *advised;
    let (own, choice) = (contest.side, advice.shown.choice);
    let (wins, stakes) = (choice.first_turn[own].wins, choice.stakes);
    let slays = Slays::of(&contest.fight.sides[own.other()]);
    let is_named = Side::BOTH.into_iter().any(|side| input.identities[side][0].1.name.is_some());
    let duel =
        if is_named { "Duel".to_owned() } else { format!("{} wins duel", SIDE_LETTERS[own]) };
    let (kills, dies) = match (advice.play.turns.get(), contest.fight.sides[own].lead.count.get()) {
        (1, 1) => (slays.alone.to_owned(), "Is slain".to_owned()),
        (1, _) => (slays.alone.to_owned(), "All slain".to_owned()),
        (turns, _) if contest.fight.sides[own.other()].lead.count.get() > 1 => {
            (format!("Slays all in {turns} turns"), format!("Slain in {turns} turns"))
        }
        (turns, _) => (format!("Slays in {turns} turns"), format!("Slain in {turns} turns")),
    };
    let budget = ("advice.might".to_owned(), advice.shown.budget.get().into());
    let figures = [
        Cell::whole_chance(wins).named("advice.wins").also(budget).toned(own).labelled(duel),
        Cell::whole_chance(stakes.kills).named("advice.kills").toned(own).labelled(kills),
        Cell::whole_chance(stakes.dies).named("advice.dies").toned(own.other()).labelled(dies),
    ];
    let [wins, kills, dies] = [wins, stakes.kills, stakes.dies].map(format::whole_percent);
    let sentence = format!(
        "Against {enemy}, {name} wins this duel {wins} of the time. Within {turns} it {slays} {kills} of the time, and is slain {dies}.",
        enemy = advised.enemy_name(),
        name = advised.own_name(),
        turns = advised.turns(),
        slays = slays.in_sentence,
    );
    report.lead_with(figures, sentence);
}

/// What to do and why, what the whole charge comes to, and what all that leaves out.
pub(super) fn recommend(advised: &Advised, uncounted: Vec<String>, report: &mut Report) {
    let charge = advised.input.charge.as_ref().zip(advised.advice.charge);
    let charge = charge.map(|(charge, odds)| whole_charge(advised, charge, odds, report));
    let lines = verdict(advised).into_iter().chain(charge).chain(uncounted);
    report.add(SectionId::VERDICT, "", lines.map(Block::Text).collect::<Vec<_>>());
}

/// The results that only programs read.
pub(super) fn unseen(advised: &Advised) -> Vec<(String, f64)> {
    let values = &advised.advice.play.values;
    let mut results: Vec<_> =
        values.iter().map(|(might, value)| (format!("spend-{might}.value"), *value)).collect();
    results.extend(values.last().map(|&(_, value)| ("best.value".to_owned(), value)));
    if let Some(Ok(odds)) = advised.advice.charge {
        results.push(("charge.kills".to_owned(), odds.kills.value()));
    }
    results
}

/// The order, and then the reasons for it. There is neither if there is nothing to choose.
fn verdict(advised: &Advised) -> Vec<String> {
    let (play, shown, name) = (advised.advice.play, advised.advice.shown, advised.own_name());
    let Some(best) = play.plans.first() else { return Vec::new() };
    let has_attack = best.choice.first_turn[advised.contest.side].attack != Attack::Strikes;
    if play.plans.len() == 1 && !has_attack && !advised.has_might() {
        return Vec::new();
    }
    let is_level = |value: f64| (value - best.choice.stakes.value).abs() < 1e-12;
    let values =
        play.plans.iter().map(|it| it.choice.stakes.value).chain(play.ladder.iter().map(|it| it.1));
    if values.clone().all(is_level) && values.count() > 2 {
        return vec![format!(
            "No choice makes any difference within {}. Look further ahead.",
            advised.turns()
        )];
    }
    if shown != best {
        return vec![
            format!("Your choice: {}.", order(advised, shown)),
            format!("Best: {}.", order(advised, best)),
        ];
    }
    let combat =
        play.plans[1..].iter().any(|it| it.beats_in_reach(best, advised.input.priced.price));
    let (their_call, enemy) =
        (best.choice.answer.call, &advised.contest.fight.sides[advised.contest.side.other()]);
    let accept = if advised.accepts_later(&best.choice) { ", and accept it" } else { "" };
    let reasons = format::paragraph([
        plans::reason(advised.contest.side, play).map(|reason| because(advised, best, reason)),
        plans::gain_in_a_last_stand(play).map(|gain| {
            let points = format::hundredths(gain);
            format!(
                "{name} will probably fall, and its Might with it: spending it all adds {points}%."
            )
        }),
        (their_call != enemy.heroic)
            .then(|| format!("Expect a {}{accept}.", call_label(their_call))),
        combat.then(|| "With another in reach, Heroic Combat.".to_owned()),
    ]);
    let lines = [format!("Best for {name}: {}.", order(advised, best)), reasons];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

/// A plan with its Might.
fn order(advised: &Advised, plan: &Plan) -> String {
    let label = choices::label(advised, plan);
    let has_call = plans::call_of(plan) != HeroicAction::None;
    match plan.budget.get() {
        _ if !advised.has_might() => label,
        0 if has_call => format!("{label}, for free, and keep your Might"),
        0 => format!("{label}, and keep your Might"),
        1 if has_call && !advised.contest.fight.sides[advised.contest.side].mighty_hero => label,
        most if has_call => format!("{label}, with up to {most} Might in all"),
        most => format!("{label}, with up to {most} Might on dice"),
    }
}

/// What sets the best plan's rival apart, in few words.
fn with_the_rival(advised: &Advised, best: &Plan, rival: &Plan) -> String {
    let has_same_weapon = best.choice.own.weapon == rival.choice.own.weapon;
    if has_same_weapon && plans::calls_anything(best) && !plans::calls_anything(rival) {
        "without it".to_owned()
    } else {
        format!("for “{}”", choices::label(advised, rival))
    }
}

fn because(advised: &Advised, best: &Plan, reason: Reason) -> String {
    let gain = |gain: f64| match format::hundredths(gain) {
        0 => "next to nothing".to_owned(),
        points => format!("only {points}%"),
    };
    match reason {
        Reason::Beats { rival, by, figures, dies_more } => {
            let measure = match by {
                Measure::WinsTheDuel => "Wins the duel",
                Measure::Slays => "Slays",
                Measure::IsSlain => "Is slain",
            };
            let [own, theirs] = figures.map(format::whole_percent);
            let price = dies_more
                .map(|it| it.map(format::whole_percent))
                .map(|[own, theirs]| format!(", but is slain {own} against {theirs}"));
            format!(
                "{measure} {own}, against {theirs} {}{}.",
                with_the_rival(advised, best, rival),
                price.unwrap_or_default()
            )
        }
        Reason::GoesOn(chance) => format!("It succeeds {}.", format::whole_percent(chance)),
        Reason::NotWorthIt(call, more) => format!("{} adds {}.", call_label(call), gain(more)),
        Reason::DiceAreBetter(call) => {
            format!("Might does more on dice than in a {}.", call_label(call))
        }
        Reason::PointAdds(more) => format!("One more adds {}.", gain(more)),
    }
}

fn whole_charge(
    advised: &Advised,
    charge: &Charge,
    odds: Result<ChargeOdds, Unsolved>,
    report: &mut Report,
) -> String {
    let Ok(odds) = odds else {
        let gap = "These figures begin at the duel: the whole charge could not be worked out.";
        report.qualify(gap);
        return gap.to_owned();
    };
    let steps = [
        odds.passes.map(|it| format!("passes Courage {}", format::whole_percent(it))),
        odds.slays_first
            .is_possible()
            .then(|| format!("slays before the duel {}", format::whole_percent(odds.slays_first))),
    ];
    let steps: Vec<String> = steps.into_iter().flatten().collect();
    let steps = if steps.is_empty() { String::new() } else { format!(" ({})", steps.join(", ")) };
    let whose = if charge.side == advised.contest.side { "The" } else { "Their" };
    format!("{whose} whole charge slays {}{steps}.", format::whole_percent(odds.kills))
}
