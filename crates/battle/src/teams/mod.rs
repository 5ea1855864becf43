//! Teams: two parties from the roster.

mod health;
pub mod members;
mod read;
mod results;

use wartable_engine::battle::{EvenHealth, Run, TeamError};

use self::results::Fought;
use crate::{
    prelude::*,
    present::RULES_IN_WORDS,
    tasks::{BalanceHealth, FightTeams, ScaleTeams, Scaling, StrikeOnce},
    units::{Exchange, Groups, Lineup, WITH_UNITS, show_exchange, show_lineup},
};

pub use self::read::{HEAL, Input, ORDER, Parties, TARGETING};

pub static MODE: Mode = Mode::new(routes::TEAMS, "Teams", read::form, EXAMPLES, HOOKS);
pub static CALCULATOR: AnyCalculator = AnyCalculator::of::<Teams>(&MODE);

const HOOKS: Hooks = Hooks { empty: Some(read::empty), ..WITH_UNITS };

const EXAMPLES: &[Example] = &[Example {
    label: "A party against a troll",
    query: "u1.name=Knight&u1.health=30&u1.attack=9&u1.defense=3&u1.hit=80&u1.speed=2&u1.stat.cost=60&u1.a=1\
                &u2.name=Archer&u2.health=14&u2.attack=10&u2.hit=70&u2.speed=3&u2.stat.cost=40&u2.a=2\
                &u3.name=Troll&u3.health=75&u3.attack=18&u3.defense=2&u3.hit=70&u3.speed=1&u3.stat.cost=150&u3.b=1\
                &u4.name=Goblin&u4.health=10&u4.attack=6&u4.hit=70&u4.speed=2&u4.stat.cost=15",
}];

pub struct Teams;

/// The parts are worked out in this order. One is `None` while it waits, or if there is no fight.
#[derive(Default)]
pub struct Outcome<'w> {
    /// It is an estimate if it has a `sample`.
    pub fight: Option<Result<&'w Run, &'w TeamError>>,
    /// Between the first units of the two teams.
    pub exchange: Option<Exchange<'w>>,
    pub scaling: Option<&'w Scaling>,
    pub health: Option<&'w EvenHealth>,
}

impl<'w> Outcome<'w> {
    fn fill(
        &mut self,
        Input { lineup, parties, balance }: &Input,
        work: &Work<'w>,
    ) -> Result<(), Waiting> {
        let Some(Parties { teams, members, prices }) = parties else { return Ok(()) };
        if self.fight.insert(work.output(&FightTeams(teams.clone()))?.as_ref()).is_err() {
            return Ok(());
        }
        self.exchange = Exchange::solve(lineup, Sides::from_fn(|side| members[side][0]), work)?;
        if let Some(task) = balance {
            self.health = work.output(task)?.as_ref().ok();
        }
        let at_equal_cost = prices.as_ref().and_then(|prices| teams.at_equal_cost(prices));
        let task = ScaleTeams { teams: teams.clone(), at_equal_cost };
        self.scaling = work.output(&task)?.as_ref().ok();
        Ok(())
    }
}

impl Calculator for Teams {
    const JOBS: &[JobKind] = &[
        JobKind::of::<FightTeams>(),
        JobKind::of::<BalanceHealth>(),
        JobKind::of::<ScaleTeams>(),
        JobKind::of::<StrikeOnce>(),
    ];

    type Library = ();
    type Input<'a> = Input<'a>;
    type Outcome<'w> = Outcome<'w>;

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        let lineup = Lineup::read(Groups::of(values), Some(&members::in_parties(values)), remarks)?;
        let parties = Parties::read(values, &lineup, remarks).ok();
        Ok(Input {
            balance: parties.as_ref().and_then(|it| it.read_balance(values, &lineup)),
            parties,
            lineup,
        })
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        let mut outcome = Outcome::default();
        let (Ok(()) | Err(Waiting)) = outcome.fill(input, work);
        outcome
    }

    fn present(Input { lineup, parties, balance }: &Input, outcome: &Outcome, report: &mut Report) {
        show_lineup(lineup, report);
        let Some((parties, fight)) = parties.as_ref().zip(outcome.fight) else { return };
        let fought = Fought { lineup, parties };
        let fight = match fight {
            Ok(fight) => fight,
            Err(error) => return fought.refuse(report, error),
        };
        fought.show_outcome(report, &fight.outcome);
        fought.show_run(report, fight);
        health::show(&fought, &fight.outcome, balance.as_ref().zip(outcome.health), report);
        report.explain([Block::list(RULES_FOR_TEAMS), Block::list(RULES_IN_WORDS)]);
        if let Some(exchange) = &outcome.exchange {
            show_exchange(lineup, exchange, report);
        }
        if let Some(scaling) = outcome.scaling {
            fought.show_how_many(report, scaling);
        }
    }

    fn inputs(values: &Values) -> Vec<String> {
        read::inputs(values)
    }
}

const RULES_FOR_TEAMS: &[&str] = &[
    "A round has as many passes as the most strikes. In each, every standing unit with a strike left makes it, the fastest first. \
     Units of equal speed strike together, in listed order, and each skips the enemies that earlier ones felled.",
    "“Top unit first” goes at the first enemy still standing. Damage beyond its health is lost. \
     With random targets, each standing enemy is as likely.",
    "Assumed: every unit can reach every enemy, and a unit keeps the first poison that it gets.",
    "One after another, each of Team B’s units is a new fight from round 1, in listed order. Team A’s health carries over. \
     In between, its survivors heal, rounded down, and their poison ends.",
    "Under RPG Maker’s rules, like units roll their place in the order together.",
    "Survivors are averaged over all fights, won or lost.",
    "Every way that the fight can go is counted, up to a bound on the work. Past it, fights are sampled with a fixed seed, \
     and each figure is marked ≈ and given its 95% margin.",
];
