//! Puts the report of a roster together.

use wartable_engine::{
    Sides,
    battle::{RosterRefusal, Stat},
};
use wartable_forms::prelude::*;

use super::{matrix, picks, prices, ranking, read::Input, solve::Outcome, versus};
use crate::{
    fields::stat_in_sentence,
    rules::{ROUNDS, refuse_formula},
    units::{
        Lineup,
        present::{show_exchange, show_lineup},
    },
    working::{EXACT, RULES_IN_WORDS},
};

const TERMS: &str = "Each cell is a Full fight. One unit beats another if it is the likelier winner. A unit’s strength is \
    its share of fights won, with a draw as half a win. A unit’s fight with its own copy is not ranked.";

pub(super) fn show(input: &Input, outcome: &Outcome, report: &mut Report) {
    let lineup = &input.lineup;
    show_lineup(lineup, report);
    if !lineup.left_out.is_empty() && !matches!(outcome, Outcome::TooFewUnits) {
        let names: Vec<String> = lineup.left_out.iter().map(|row| row.name.clone()).collect();
        report.call_out([format!("Left out: {}.", format::listed(&names))]);
    }
    let played = match outcome {
        Outcome::TooFewUnits => return report.lead_with_refusal(why_too_few(lineup)),
        Outcome::Waiting => return,
        Outcome::Refused(refusal) => return refuse(lineup, refusal, report),
        Outcome::Played(played) => played,
    };
    ranking::show(input, played, report);
    matrix::show(input, played, report);
    versus::show(input, played, report);
    prices::show(lineup, played.market.as_ref(), report);
    report.explain([Block::text(TERMS), Block::list(RULES_IN_WORDS), Block::text(EXACT)]);
    if let Ok(found) = played.picks {
        picks::show(lineup, played.tournament, found, report);
    }
    if let Some(exchange) = &played.exchange {
        show_exchange(lineup, exchange, report);
    }
}

fn why_too_few(lineup: &Lineup) -> &'static str {
    match lineup.units.count {
        0 | 1 => "Add at least two units: type, paste or open them.",
        _ if lineup.left_out.is_empty() => "Fewer than two units pass the filter.",
        _ => "Fewer than two units can be read. See why the others are left out.",
    }
}

fn refuse(lineup: &Lineup, refusal: &RosterRefusal, report: &mut Report) {
    let (stat, entrant) = match refusal {
        RosterRefusal::Pair { units, refusal } => {
            let names = Sides::from_fn(|side| lineup.name(units[side]));
            if refuse_formula(&lineup.rules, &mut report.remarks, refusal, names).is_some() {
                return;
            }
            (Stat::Spread, units.a)
        }
        RosterRefusal::TooMuchWork { stat, unit } => (*stat, *unit),
        RosterRefusal::CostlyFormulas => {
            return report.lead_with_refusal("The formulas have too many outcomes to count for every pair of these units. Roll fewer or smaller dice, or filter the units.");
        }
    };
    let cause = match stat {
        Stat::Attack => "rolled attack",
        Stat::Spread => "spread",
        Stat::Hit => "hit",
        Stat::Crit => "critical",
        Stat::Poison | Stat::PoisonChance => "poison",
        Stat::Health | Stat::Defense | Stat::CritMultiplier | Stat::Strikes | Stat::Speed => {
            stat_in_sentence(stat)
        }
    };
    let name = lineup.name(entrant);
    let message = format!(
        "This roster is too much work to count exactly, most of all because of the {cause} of units such as {name}. Lower that or the round limit, or filter the units."
    );
    report.lead_with_refusal(&message);
    report.remarks.refuse(&ROUNDS, &message);
}
