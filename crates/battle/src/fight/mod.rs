//! Full fight: who wins, and how to balance it.

mod fields;
mod levels;
mod matchup;
mod overview;
mod present;
mod read;
mod solve;
mod tuning;

use wartable_forms::prelude::*;

use crate::{
    routes,
    tasks::{BalanceStat, EndEach, FightMatchup, StepEachStat},
};

pub use self::{
    fields::{COMMON_STATS, RARE_STATS, extras},
    read::{Goal, Input, Levels},
    solve::{ByLevel, Outcome},
};

pub static MODE: Mode = Mode::new::<FullFight>(routes::FULL_FIGHT, "Full fight", EXAMPLES)
    .starting_from(
        routes::ADVANTAGE,
        &["a.name", "a.attack", "a.defense", "b.name", "b.attack", "b.defense"],
    )
    .described_by(fields::inputs);

const EXAMPLES: &[Example] = &[
    Example {
        label: "Brute against duellist",
        query: "a.health=300&a.attack=100&a.defense=50&a.spread=15&a.hit=70\
                &b.health=320&b.attack=80&b.defense=60&b.spread=10&b.hit=90&b.crit=15&b.speed=1",
    },
    Example {
        label: "Hero against boss",
        query: "a.name=Hero&a.health=900&a.attack=160&a.defense=40&a.spread=30&a.crit=20&a.strikes=3&a.speed=5\
                &b.name=Boss&b.health=6000&b.attack=130&b.defense=25&b.spread=40&b.hit=80&formula=armor",
    },
    Example {
        label: "Poison",
        query: "a.name=Viper&a.health=40&a.attack=4&a.strikes=2&a.hit=85&a.poison=7&a.poison-chance=30\
                &b.name=Guard&b.health=60&b.attack=7&b.defense=3&b.spread=2&b.hit=75",
    },
    Example {
        label: "d20",
        query: "a.name=Fighter&a.health=28&a.attack=1d8%2B3&a.speed=1&a.stat.bonus=5&a.stat.ac=18\
                &b.name=Bandit&b.health=32&b.attack=2d6%2B2&b.stat.bonus=4&b.stat.ac=13\
                &formula=custom&damage=a.attack&to-hit=d20 %2B a.bonus >= b.ac",
    },
    Example {
        label: "Levels",
        query: "a.name=Hero&a.health=40%2B8*level&a.attack=10%2B2*level&a.spread=3&a.hit=85&a.speed=1\
                &b.name=Monster&b.health=40*1.09^level&b.attack=11%2B1.5*level&b.spread=3&b.hit=85&level=10&levels=30",
    },
];

pub struct FullFight;

impl Calculator for FullFight {
    const JOBS: &[JobKind] = &[
        JobKind::of::<FightMatchup>(),
        JobKind::of::<EndEach>(),
        JobKind::of::<BalanceStat>(),
        JobKind::of::<StepEachStat>(),
    ];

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
