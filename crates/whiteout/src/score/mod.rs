//! Score: points from what was done on each day.

pub mod export;
pub mod fields;
mod hooks;
pub mod import;
mod inputs;
mod own_units;
mod present;
mod read;
mod solve;

use wartable_forms::prelude::*;

use crate::{
    account,
    fields::{BONUS, EVENT, all_stages},
    routes,
};

pub use self::{
    read::Input,
    solve::{Day, Outcome, Summary},
};

pub static MODE: Mode = Mode::new::<Score>(routes::SCORE, "Score", EXAMPLES)
    .sharing(account::is_shared)
    .with_figures(hooks::is_figure)
    .example_gives_way(&[])
    .with_bearing(hooks::bearing)
    .emptied_by(hooks::empty)
    .after_opening(|entries, mark| account::follow_expert(entries, Some(EVENT.key()), mark))
    .described_by(inputs::lines)
    .after_link(hooks::after_link)
    .after_edit(account::follow_expert);

const EXAMPLES: &[Example] = &[Example {
    label: "An example week",
    query: "season=1&s1-1.construction=20000&s1-1.research=8000&target.s1-1=1500000\
                &s1-2.wheel=5&s1-2.epic-shard=20&s1-3.troop-7=1000&s1-5.essence=8",
}];

pub struct Score;

impl Calculator for Score {
    type Library = ();
    type Input<'a> = Input;
    type Outcome<'w> = Outcome;

    fn form() -> Form {
        let form = Form::default().with(fields::SEASON).with(EVENT).with(BONUS);
        account::add_fields(all_stages().fold(form, fields::add_stage))
    }

    fn read(values: &Values, (): &(), remarks: &mut Remarks) -> Result<Input, Invalid> {
        read::read(values, remarks)
    }

    fn solve(input: &Input, _: &Work) -> Outcome {
        solve::solve(input)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::present(input, outcome, report);
    }
}
