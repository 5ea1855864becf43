//! Fight: a duel, its wounds, and what a side should do.

mod advice;
pub mod attacks;
mod choices;
mod copies;
pub mod edits;
pub mod fields;
pub(crate) mod follow;
mod offers;
pub(crate) mod read;
mod refusals;
mod solve;
mod turn;
mod working;
pub(crate) mod write;

use wartable_engine::mesbg::Unsolved;

use self::{
    choices::Advised,
    fields::{ADVISED, GOAL, PRIORITY, TURNS, side_name},
};
use crate::{
    fields::WITH_EDITION,
    library::Library,
    prelude::*,
    tasks::{ResolveFight, ResolveVariants, SolveContest, WeighAdvantages},
};

pub use self::{
    offers::spear_key,
    read::Input,
    solve::{Advice, Outcome, Simplification},
};

pub static MODE: Mode = Mode::new(routes::FIGHT, "Fight", fields::form, EXAMPLES, HOOKS);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<FightCalculator>(&MODE);

const HOOKS: Hooks = Hooks { after_edit: follow::after_edit, ..WITH_EDITION };

const EXAMPLES: &[Example] = &[
    Example { label: "Two warriors", query: "a.fight=4&a.defence=6" },
    Example {
        label: "Hero against a Strike",
        query: "a.fight=6&a.strength=4&a.defence=6&a.attacks=3&a.wounds=2&a.might=3&a.fate=1&a.can=strike,defence,strength\
                &b.fight=6&b.strength=4&b.defence=6&b.attacks=3&b.wounds=2&b.might=3&b.fate=1&b.can=strike&b.heroic=strike&turns=3",
    },
    Example {
        label: "Shield wall",
        query: "a.defence=6&a.banner=1&a2.count=1&b.count=2&b.strength=4",
    },
    Example {
        label: "Hero against three",
        query: "a.fight=6&a.strength=4&a.defence=7&a.attacks=3&a.wounds=3&a.might=2&a.fate=2&a.can=strength&b.count=3",
    },
    Example {
        label: "Cavalry charge",
        query: "a.fight=4&a.mount-wounds=1&a.charge=1&a.lance=1&b.defence=6&b2.count=1",
    },
];

pub struct FightCalculator;

impl Calculator for FightCalculator {
    const JOBS: &'static [JobKind] = &[
        JobKind::of::<ResolveFight>(),
        JobKind::of::<ResolveVariants>(),
        JobKind::of::<SolveContest>(),
        JobKind::of::<WeighAdvantages>(),
    ];

    type Library = Library;
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome<'w>;

    fn read<'a>(
        values: &Values<'a>,
        library: &Library,
        remarks: &mut Remarks,
    ) -> Result<Input<'a>, Invalid> {
        offers::withhold_the_illegal(&mut remarks.offers, values, library);
        read::input(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        let Input { contest, can_advise, .. } = input;
        let odds = work.output(&ResolveFight(contest.fight.clone())).ok();
        let turn = odds.map(|odds| odds.as_ref().map_err(|&it| it));
        let telling_rules = turn.and_then(|odds| solve::telling_rules(input, odds.ok()?, work));
        let is_asked = *can_advise && telling_rules.is_some();
        Outcome {
            turn,
            telling_rules: telling_rules.unwrap_or_default(),
            advice: is_asked.then(|| solve::advice(contest, work)).flatten(),
        }
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        let contest = &input.contest;
        let names = Sides::from_fn(|side| side_name(&input.values, side));
        report.call_out(working::notes(input, outcome, &names));
        for side in Side::BOTH {
            for field in [&*ADVISED, &PRIORITY] {
                report.remarks.offers.relabel(field.key(), SCOPES[side], names[side].clone());
            }
        }
        // The controls have a section of their own, so that they stay while one of them is invalid.
        let controls = [&*ADVISED, &GOAL, &TURNS, &PRIORITY].map(Block::control);
        report.add(sections::GOAL, "What should I do?", controls);

        if let Some(Ok(odds)) = outcome.turn {
            turn::show(input, odds, &names, report);
            report.explain(working::blocks(&contest.fight, &names));
        }
        match (&outcome.turn, &outcome.advice) {
            (Some(Err(violation)), _) | (_, Some(Err(Unsolved::Forbidden(violation)))) => {
                refusals::refuse(&mut report.remarks, &contest.fight, *violation);
            }
            (_, Some(Ok(advice))) => {
                let advised = Advised { contest, play: advice.play, names: &names };
                advice::show(&advised, advice, report);
                advice::advantages(&advised, advice, &input.values, report);
            }
            (_, Some(Err(Unsolved::TooMuchWork))) => {
                let reason = "This fight has too many dice and choices to solve, even for one turn. Untick some choices, or use fewer helpers.";
                let caveat = report.caveat(reason);
                report.add(sections::ADVICE, "", [caveat]);
            }
            (_, None) => {}
        }
    }

    fn inputs(values: &Values) -> Vec<String> {
        fields::inputs(values)
    }
}
