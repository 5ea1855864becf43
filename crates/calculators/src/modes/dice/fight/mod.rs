//! Fight: a duel, its wounds, and what a side should do.

mod advice;
pub mod fields;
mod outcome;
mod read;

use wartable_engine::Side;

use self::fields::ADVISED;
use super::fields::SHARED_KEYS;
use crate::{
    field::Values,
    mode::{Example, Mode, Solver},
    report::Report,
    work::{
        Findings, Halt,
        jobs::{AdviseSide, ResolveFight},
    },
};

pub(crate) static MODE: Mode = Mode::new(fields::form, Solver::Long(solve), EXAMPLES)
    .sharing(SHARED_KEYS)
    .described_by(fields::inputs);

const EXAMPLES: &[Example] = &[
    Example { label: "Two warriors", query: "a.fight=4&a.defence=6" },
    Example {
        label: "Shield wall",
        query: "a.defence=6&a.banner=1&a2.count=1&b.count=2&b.strength=4",
    },
    Example {
        label: "Hero against three",
        query: "a.fight=6&a.strength=4&a.defence=7&a.attacks=3&a.wounds=3&a.might=2&a.fate=2&b.count=3",
    },
    Example {
        label: "Cavalry charge",
        query: "a.fight=4&a.charge=1&a.wound-modifier=1&b.defence=6&b2.count=1",
    },
];

fn solve(values: &Values, findings: &Findings, report: &mut Report) -> Result<(), Halt> {
    let fight = read::fight(values, report)?;

    let outcomes = findings.of(ResolveFight(fight.clone()))?;
    let outcomes = outcomes.as_ref().map_err(|violation| read::refuse(report, *violation))?;
    outcome::show(values, report, &fight, outcomes);

    let side = values.get(&ADVISED).unwrap_or(Side::A);
    let advice = findings.of(AdviseSide { fight, side })?;
    let advice = advice.as_ref().map_err(|violation| read::refuse(report, *violation))?;
    advice::show(report, side, advice);
    Ok(())
}
