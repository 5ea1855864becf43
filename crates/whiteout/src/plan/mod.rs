//! Plan: what to do on which day.

mod closing;
pub mod fields;
mod hooks;
mod inputs;
pub mod job_fields;
mod jobs;
mod moving_on;
pub mod plain;
mod present;
mod read;
mod solve;
mod steps;

use wartable_forms::prelude::*;

use crate::{account, fields::all_stages, routes, tasks::PlanSeason};

pub use self::{
    jobs::Listed,
    moving_on::RESTART,
    present::{FINISH, TODAY_CARD},
    read::Input,
    solve::{Caveat, JobNotDone, Outcome},
};

pub static MODE: Mode = Mode::new::<Plan>(routes::PLAN, "Plan", EXAMPLES)
    .sharing(account::is_shared)
    .with_figures(hooks::is_figure)
    .example_gives_way(hooks::FINISHING)
    .with_bearing(hooks::bearing)
    .emptied_by(hooks::empty)
    .after_opening(hooks::after_opening)
    .described_by(inputs::lines)
    .after_link(hooks::after_link)
    .after_edit(hooks::after_edit);

const EXAMPLES: &[Example] = &[Example {
    label: "An example backpack",
    query: "season=2&have.speedup-general=4320&have.speedup-training=13140&have.speedup-construction=2880\
                &have.epic-shard=40&have.mythic-shard=15&have.gem=15000&have.essence=10&have.alloy=9000&have.polish=100\
                &own.gear1=1&own.gear2=1&own.gear3=1&own.gear4=1&own.gear5=2&own.gear6=2\
                &train=9&training-speed=80&target.s2-1=1500000&target.s2-5=2500000&target.s2-7=1000000",
}];

pub struct Plan;

impl Calculator for Plan {
    const JOBS: &'static [JobKind] = &[JobKind::of::<PlanSeason>()];

    type Library = ();
    type Input<'a> = Input;
    type Outcome<'w> = Result<Outcome<'w>, Waiting>;

    fn form() -> Form {
        let form = account::add_fields(fields::add_fields(Form::default()));
        job_fields::add_fields(form).with_all(all_stages().map(fields::done_field))
    }

    fn read(values: &Values, (): &(), remarks: &mut Remarks) -> Result<Input, Invalid> {
        read::read(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Self::Outcome<'w> {
        solve::solve(input, work)
    }

    fn present(input: &Input, outcome: &Self::Outcome<'_>, report: &mut Report) {
        if let Ok(outcome) = outcome {
            present::present(input, outcome, report);
        }
    }
}
