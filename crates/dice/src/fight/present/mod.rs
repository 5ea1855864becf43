//! Words a fight's outcome, as far as it is known.

mod advantages;
mod advice;
mod advised;
mod choices;
mod notes;
mod turn;
mod working;

use wartable_engine::{Side, Sides, mesbg::Unsolved};
use wartable_forms::prelude::*;

use self::advised::Advised;
use super::{
    fields::{ADVISED, GOAL, TURNS, name_of_side},
    read::Input,
    refusal::refuse,
    solve::Outcome,
};
use crate::sections;

pub(super) fn report(input: &Input, outcome: &Outcome, report: &mut Report) {
    let contest = &input.contest;
    let names = Sides::from_fn(|side| name_of_side(input.lead_names(), side));
    report.call_out(notes::notes(input, &outcome.notes, &names));
    for side in Side::BOTH {
        report.remarks.offers.relabel(ADVISED.key(), SCOPES[side], names[side].clone());
    }
    // The controls have a section of their own, so that they stay while one of them is invalid.
    report.add(sections::GOAL, "What should I do?", [&*ADVISED, &GOAL, &TURNS].map(Block::control));

    match &outcome.turn {
        Some(Ok(turn)) => {
            turn::show(input, turn, &names, report);
            report.explain(working::blocks(&turn.dice, &names));
        }
        Some(Err(violation)) => _ = refuse(&mut report.remarks, &contest.fight, *violation),
        None => {}
    }
    match &outcome.advice {
        Some(Ok(advice)) => {
            let advised = Advised { contest, play: advice.play, names: &names };
            advice::show(&advised, advice, report);
            advantages::show(
                &advised,
                advice.advantages.unwrap_or_default(),
                &input.values,
                report,
            );
        }
        Some(Err(Unsolved::TooMuchWork)) => {
            let reason = "This fight has too many dice and choices to solve, even for one turn. Untick some choices, or use fewer helpers.";
            report.add(sections::ADVICE, "", [Block::callout(reason)]);
            report.qualify(reason);
        }
        Some(Err(Unsolved::Forbidden(violation))) => {
            refuse(&mut report.remarks, &contest.fight, *violation);
        }
        None => {}
    }
}
