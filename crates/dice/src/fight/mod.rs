//! Fight: a duel, its wounds, and what a side should do.

pub mod edits;
pub mod fields;
pub(crate) mod follow;
mod offers;
pub mod own_model;
mod present;
pub(crate) mod read;
mod refusal;
mod solve;
pub(crate) mod write;

use wartable_forms::prelude::*;

use crate::{
    fields::{GAME_KEYS, is_of_game},
    library::Library,
    routes,
    tasks::{ResolveFight, SolveContest, WeighAdvantages},
};

pub use self::{
    offers::spear_key,
    read::Input,
    solve::{Advice, Dice, Note, Outcome, Simplification, Turn, Verdict},
};

pub static MODE: Mode = Mode::new::<FightCalculator>(routes::FIGHT, "Fight", EXAMPLES)
    .sharing(is_of_game)
    .keeping(GAME_KEYS)
    .described_by(fields::inputs)
    .after_edit(follow::after_edit);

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
        JobKind::of::<SolveContest>(),
        JobKind::of::<WeighAdvantages>(),
    ];

    type Library = Library;
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome<'w>;

    fn form() -> Form {
        fields::form()
    }

    fn read<'a>(
        values: &Values<'a>,
        library: &Library,
        remarks: &mut Remarks,
    ) -> Result<Input<'a>, Invalid> {
        offers::withhold_the_illegal(&mut remarks.offers, values, library);
        read::input(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        solve::outcome(input, work)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::report(input, outcome, report);
    }
}
