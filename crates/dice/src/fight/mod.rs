//! Fight: a duel, its wounds, and what a side should do.

mod advantages;
mod advice;
mod choices;
pub mod edits;
pub mod fields;
mod notes;
mod offers;
mod outcome;
pub mod own_model;
mod read;
mod refusal;
mod working;
pub(super) mod write;

use wartable_engine::{Sides, mesbg::Contest};
use wartable_forms::{
    Mode,
    field::Values,
    mode::Example,
    report::Report,
    work::{Halt, JobKind, Work},
};

use self::{advice::Advice, fields::side_name};
use super::fields::SHARED_KEYS;
use crate::{
    library::Library,
    routes,
    tasks::{ResolveFight, SolveContest, WeighAdvantages},
};

pub use self::offers::spear_key;

pub static MODE: Mode = Mode::unsplit::<Library>(
    routes::FIGHT,
    "Fight",
    fields::form,
    |values, library, work, report| {
        _ = solve(values, library.downcast_ref().unwrap_or(&Library::default()), work, report);
    },
    &[
        JobKind::of::<ResolveFight>(),
        JobKind::of::<SolveContest>(),
        JobKind::of::<WeighAdvantages>(),
    ],
    EXAMPLES,
)
.sharing(SHARED_KEYS)
.described_by(fields::inputs)
.after_edit(edits::follow_monster);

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

fn solve(values: &Values, library: &Library, work: &Work, report: &mut Report) -> Result<(), Halt> {
    offers::withhold_the_illegal(&mut report.remarks.offers, values, library);
    let fight = read::fight(values)?;
    let contest = read::contest(values, fight.clone());
    let checked = contest.as_ref().map_or_else(|_| fight.check(), Contest::check);
    checked.map_err(|violation| refusal::refuse(&mut report.remarks, &fight, violation))?;
    let names = Sides::from_fn(|side| side_name(values, side));
    report.call_out(notes::notes(values, &fight, &names));
    advice::ask(report, &names);

    let outcomes = work.output(&ResolveFight(fight.clone()))?;
    let outcomes = outcomes
        .as_ref()
        .map_err(|violation| refusal::refuse(&mut report.remarks, &fight, *violation))?;
    outcome::show(values, report, &fight, outcomes, &names);
    report.explain(working::blocks(&fight, &names));

    let mut contest = contest?;
    let Ok((play, combat)) = work.output(&SolveContest(contest.clone()))? else {
        advice::give_up(report);
        return Ok(());
    };
    Advice { contest: &contest, play, names: &names }.show(report, *combat);

    contest.turns = play.turns;
    let weighed = work.output(&WeighAdvantages(contest.clone()))?;
    Advice { contest: &contest, play, names: &names }.show_advantages(report, values, weighed);
    Ok(())
}
