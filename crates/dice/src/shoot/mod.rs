//! Shoot: a volley through hit, obstructions, wound and Fate.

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
    read::Input,
    solve::{Outcome, ShotsNeeded, Step, StepOdds},
};

pub static MODE: Mode = Mode::new::<ShootCalculator>(routes::SHOOT, "Shoot", EXAMPLES)
    .sharing(is_of_game)
    .keeping(GAME_KEYS)
    .described_by(fields::inputs);

const EXAMPLES: &[Example] = &[
    Example { label: "12 bows at a line", query: "shots=12&count=6" },
    Example {
        label: "Crossbows at a hero",
        query: "shots=18&strength=4&defence=6&wounds=2&fate=1&obstructions=1",
    },
    Example { label: "Bows at a knight", query: "shots=8&shoot=3&defence=6&mount-wounds=1" },
];

pub struct ShootCalculator;

impl Calculator for ShootCalculator {
    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome;

    fn form() -> Form {
        fields::form()
    }

    fn read<'a>(values: &Values<'a>, (): &(), _: &mut Remarks) -> Result<Input<'a>, Invalid> {
        read::input(values)
    }

    fn solve(input: &Input, _: &Work) -> Outcome {
        solve::outcome(input)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::report(input, outcome, report);
    }
}
