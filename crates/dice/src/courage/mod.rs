//! Courage: the chance to pass, and how many of a broken army flee.

pub mod edits;
pub mod fields;
mod present;
mod read;
mod solve;

use wartable_forms::prelude::*;

use crate::{
    fields::{GAME_KEYS, is_of_game},
    routes,
};

pub use self::{
    read::{Input, Test},
    solve::{Outcome, Tally},
};

pub static MODE: Mode = Mode::new::<CourageCalculator>(routes::COURAGE, "Courage", EXAMPLES)
    .sharing(is_of_game)
    .keeping(GAME_KEYS)
    .described_by(fields::inputs)
    .after_edit(edits::follow_edition);

const EXAMPLES: &[Example] = &[
    Example { label: "Twelve warriors", query: "target=7&models=12" },
    Example { label: "A hero with Will", query: "target=6&modifier=-1&points=2" },
    Example {
        label: "A broken army",
        query: "target=8&models=7&stand-fast=1&start=36&engaged=4&g2.models=4&g2.target=7&h1.tests=1&h1.target=6",
    },
];

pub struct CourageCalculator;

impl Calculator for CourageCalculator {
    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome;

    fn form() -> Form {
        fields::form()
    }

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        read::input(values, remarks)
    }

    fn solve(input: &Input, _: &Work) -> Outcome {
        solve::outcome(input)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::report(input, outcome, report);
    }
}
