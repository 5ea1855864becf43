//! Teams: two parties from the roster.

mod read;
mod results;
mod solve;

use wartable_engine::battle::TeamError;

use self::results::Fought;
use crate::{
    prelude::*,
    present::RULES_IN_WORDS,
    routes,
    rules::refuse_formula,
    tasks::{FightTeams, ScaleTeams, StrikeOnce},
    units::{
        self, LeftOut, Lineup, edits,
        present::{show_exchange, show_lineup},
    },
};

pub use self::{
    read::{Input, NoFight, Parties, TARGETING, TEAM_NAMES, count_field, in_parties},
    solve::{EqualCost, Outcome, Scaling},
};

pub static MODE: Mode = Mode::new::<Teams>(routes::TEAMS, "Teams", EXAMPLES)
    .described_by(read::inputs)
    .sharing(edits::is_shared)
    .with_figures(edits::holds_units)
    .emptied_by(read::empty)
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
        read::form()
    }

    fn read<'a>(values: &Values<'a>, (): &(), remarks: &mut Remarks) -> Result<Input<'a>, Invalid> {
        Input::read(values, remarks)
    }

    fn solve<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
        Outcome::solve(input, work)
    }

    fn present(Input { lineup, parties }: &Input, outcome: &Outcome, report: &mut Report) {
        show_lineup(lineup, report);
        let parties = match parties {
            Ok(parties) => parties,
            Err(cause) => return explain_no_fight(lineup, *cause, report),
        };
        let fight = match outcome.fight {
            None => return,
            Some(Err(error)) => return refuse(lineup, parties, error, report),
            Some(Ok(fight)) => fight,
        };
        let fought = Fought { lineup, parties };
        fought.show_outcome(report, fight, outcome.costs);
        report.explain([Block::list(RULES_FOR_TEAMS), Block::list(RULES_IN_WORDS)]);
        if let Some(exchange) = &outcome.exchange {
            show_exchange(lineup, exchange, report);
        }
        if let Some(scaling) = &outcome.scaling {
            fought.show_how_many(report, scaling);
        }
    }
}

const RULES_FOR_TEAMS: &[&str] = &[
    "A round has as many passes as the most strikes. In each, every standing unit with a strike left makes it, the fastest first. \
     Units of equal speed strike together, in listed order, and each skips the enemies that earlier ones felled.",
    "Focus fire goes at the first enemy still standing, in listed order. Damage beyond its health is lost. \
     With random targets, each standing enemy is as likely.",
    "Assumed: every unit can reach every enemy, and a unit keeps the first poison that it gets.",
    "Survivors are averaged over all fights, won or lost.",
    "Every way that the fight can go is counted, up to a bound on the work. Past it, fights are sampled with a fixed seed, \
     and each figure is marked ≈ and given its 95% margin.",
];

fn explain_no_fight(lineup: &Lineup, cause: NoFight, report: &mut Report) {
    match cause {
        NoFight::UnitLeftOut => {
            if let Some(LeftOut { name, reason, .. }) = lineup.left_out.first() {
                report.lead_with_refusal(&format!("{name} cannot fight. {reason}"));
            }
        }
        NoFight::EmptyTeam if lineup.units.count == 0 => {
            report.lead_with_refusal("Add units: type, paste or open them.");
        }
        NoFight::EmptyTeam => report.lead_with_refusal("Put at least one unit in each team."),
        NoFight::InvalidField => {}
    }
}

fn refuse(lineup: &Lineup, parties: &Parties, error: &TeamError, report: &mut Report) {
    let (squads, refusal) = match error {
        TeamError::Pair { squads, refusal } => (squads, refusal),
        // Reading has checked the sizes.
        TeamError::Size(_) => return,
    };
    let names = Sides::from_fn(|side| lineup.name(parties.members[side][squads[side]]));
    if refuse_formula(&lineup.rules, &mut report.remarks, refusal, names).is_none() {
        let Sides { a, b } = names;
        report.lead_with_refusal(&format!(
            "The strikes of {a} and {b} have too many different damages. Lower their spread or dice."
        ));
    }
}
