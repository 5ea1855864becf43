//! Teams: two parties from the roster.

mod fields;
mod present;
mod read;
mod results;
mod solve;

use wartable_forms::prelude::*;

use crate::{
    routes,
    tasks::{FightTeams, ScaleTeams, StrikeOnce},
    units::{self, edits},
};

pub use self::{
    fields::{TARGETING, TEAM_NAMES, count_field, in_parties},
    read::{Input, NoFight, Parties},
    solve::{EqualCost, Outcome, Scaling},
};

pub static MODE: Mode = Mode::new::<Teams>(routes::TEAMS, "Teams", EXAMPLES)
    .described_by(fields::inputs)
    .sharing(edits::is_shared)
    .with_figures(edits::holds_units)
    .emptied_by(fields::empty)
    .with_sheet(&units::HOOKS)
    .after_link(edits::after_link)
    .after_edit(edits::after_edit);

const EXAMPLES: &[Example] = &[Example {
    label: "A party against a troll",
    query: "u1.name=Knight&u1.health=30&u1.attack=9&u1.defense=3&u1.hit=80&u1.speed=2&u1.stat.cost=60&u1.a=1\
                &u2.name=Archer&u2.health=14&u2.attack=10&u2.hit=70&u2.speed=3&u2.stat.cost=40&u2.a=2\
                &u3.name=Troll&u3.health=75&u3.attack=18&u3.defense=2&u3.hit=70&u3.speed=1&u3.stat.cost=150&u3.b=1\
                &u4.name=Goblin&u4.health=10&u4.attack=6&u4.hit=70&u4.speed=2&u4.stat.cost=15",
}];

pub struct Teams;

impl Calculator for Teams {
    const JOBS: &[JobKind] =
        &[JobKind::of::<FightTeams>(), JobKind::of::<ScaleTeams>(), JobKind::of::<StrikeOnce>()];

    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome<'w>;

    fn form() -> Form {
        fields::form()
    }

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        Input::read(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        Outcome::solve(input, work)
    }

    fn present(input: &Input, outcome: &Outcome, report: &mut Report) {
        present::show(input, outcome, report);
    }
}
