//! Armies: two lists, and each model of one against each of the other.

mod army;
mod builder_json;
pub mod edits;
pub mod fields;
mod list;
mod matcher;
mod notes;
mod present;
mod queries;
mod read;
mod solve;
mod trimming;

use wartable_forms::prelude::*;

use crate::{
    fields::{GAME_KEYS, is_of_game},
    library::Library,
    routes,
    tasks::MatchArmies,
};

pub use self::{
    army::{Army, Fighters},
    matcher::Candidate,
    notes::Note,
    queries::{Query, Question},
    read::Input,
    solve::{Outcome, Review},
};

pub static MODE: Mode = Mode::new::<ArmiesCalculator>(routes::ARMIES, "Armies", EXAMPLES)
    .sharing(is_of_game)
    .keeping(GAME_KEYS)
    .described_by(fields::inputs)
    .with_figures(fields::is_list_key)
    .example_gives_way(&[])
    .after_link(|entries, _, _| edits::json_to_text(entries))
    .after_edit(|entries, _, _| edits::json_to_text(entries));

const EXAMPLES: &[Example] = &[Example {
    label: "Gondor against Mordor",
    query: "a.list=Faramir, Captain of Gondor: Horse\n3x Knight of Minas Tirith\n8x Warrior of Minas Tirith: Shield and spear\n\
                5x Ranger of Gondor\
                &b.list=Morannon Orc Captain: Shield\n12x Morannon Orc Warrior: Shield\n6x Mordor Orc Warrior: Orc bow\nMordor Troll",
}];

pub struct ArmiesCalculator;

impl Calculator for ArmiesCalculator {
    const JOBS: &'static [JobKind] = &[JobKind::of::<MatchArmies>()];

    type Library = Library;
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome<'w>;

    fn form() -> Form {
        fields::form()
    }

    fn read<'a>(
        values: &Values<'a>,
        library: &'a Library,
        remarks: &mut Remarks,
    ) -> Result<Input<'a>, Invalid> {
        read::input(values, library, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        solve::outcome(input, work)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::report(input, outcome, report);
    }
}
