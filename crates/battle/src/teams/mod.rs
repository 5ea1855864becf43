//! Teams: two parties from the roster.

mod results;

use wartable_engine::{
    Side, Sides,
    battle::{MAX_TEAM_SIZE, Rules, Squad, Targeting, TeamError, TeamSize, Teams},
};
use wartable_forms::{
    Mode, choice,
    field::{Field, Form, Invalid, Values},
    fields, inputs,
    mode::Example,
    report::{Block, Report},
    sides::SCOPES,
    work::{Halt, JobKind, Work},
};

use self::results::Parties;
use super::{
    roster::describe,
    rules::{fields_in_use, refuse_formula},
    units::{self, Entrant, Lineup, Units, edits, fields::UNITS},
    working::RULES_IN_WORDS,
};
use crate::{
    routes,
    tasks::{FightTeams, ScaleTeams, StrikeOnce},
};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::TEAMS,
    "Teams",
    form,
    |values, _, work, report| _ = solve(values, work, report),
    &[JobKind::of::<FightTeams>(), JobKind::of::<ScaleTeams>(), JobKind::of::<StrikeOnce>()],
    EXAMPLES,
)
.described_by(inputs)
.with_sheet(&units::HOOKS)
.after_link(edits::after_link)
.after_edit(edits::after_edit);

const EXAMPLES: &[Example] = &[
    Example {
        label: "A party against a troll",
        query: "u1.name=Knight&u1.health=30&u1.attack=9&u1.defense=3&u1.hit=80&u1.speed=2&u1.stat.cost=60&u1.a=1\
                &u2.name=Archer&u2.health=14&u2.attack=10&u2.hit=70&u2.speed=3&u2.stat.cost=40&u2.a=2\
                &u3.name=Troll&u3.health=75&u3.attack=18&u3.defense=2&u3.hit=70&u3.speed=1&u3.stat.cost=150&u3.b=1\
                &u4.name=Goblin&u4.health=10&u4.attack=6&u4.hit=70&u4.speed=2&u4.stat.cost=15",
    },
    Example { label: "Empty", query: "units=0" },
];

pub const TEAM_NAMES: Sides<&str> = Sides { a: "Team A", b: "Team B" };

choice!(Targeting { Focus => ("focus", "Focus fire"), Random => ("random", "Random targets") });
pub const TARGETING: Field<Targeting> = Field::segments("targets", "Who is struck");

/// How many of a unit one side has.
pub fn count_field(side: Side) -> Field<TeamSize> {
    Field::stepper(SCOPES[side], TEAM_NAMES[side]).optional("0")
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

fn form() -> Form {
    units::fields::form(&fields![count_field(Side::A), count_field(Side::B)]).with(TARGETING)
}

/// Those that either side has, or whose count is invalid.
pub fn in_parties(values: &Values) -> Vec<usize> {
    let is_in = |unit: &usize| {
        Side::BOTH.into_iter().any(|side| {
            values.get(&count_field(side).within(&UNITS.scope(*unit))) != Ok(TeamSize::MIN)
        })
    };
    (0..units::fields::unit_count(values)).filter(is_in).collect()
}

fn inputs(values: &Values) -> Vec<String> {
    let (units, rules) =
        (Units::of(values), [fields_in_use(values), vec![TARGETING.into()]].concat());
    in_parties(values)
        .into_iter()
        .map(|unit| describe(&units, unit, values))
        .chain(inputs::line("Rules", values, &rules))
        .collect()
}

/// The teams, and the entrant behind each squad.
fn read<'a>(
    values: &Values,
    report: &mut Report,
    lineup: &'a Lineup,
) -> Result<(Teams, Sides<Vec<&'a Entrant>>), Invalid> {
    let (mut parties, mut members) =
        (Sides::<Vec<Squad>>::default(), Sides::<Vec<&Entrant>>::default());
    for side in Side::BOTH {
        let mut size = 0;
        for entrant in &lineup.entrants {
            let field = count_field(side).within(&UNITS.scope(entrant.unit));
            let count = values.get(&field)?;
            size += count.count();
            if size > MAX_TEAM_SIZE {
                return Err(report
                    .remarks
                    .refuse(&field, &format!("A team has up to {MAX_TEAM_SIZE} units in all.")));
            }
            if count.count() > 0 {
                parties[side].push(Squad::new(entrant.fighter.clone(), count));
                members[side].push(entrant);
            }
        }
    }
    let mut teams = Teams::new(parties, lineup.rules.clone());
    teams.targeting = values.get(&TARGETING)?;
    Ok((teams, members))
}

fn solve(values: &Values, work: &Work, report: &mut Report) -> Result<(), Halt> {
    let units = Units::of(values);
    let lineup = units.line_up(report, Some(&in_parties(values)))?;
    if let Some((unit, reason)) = lineup.left_out.first() {
        report.lead_with_refusal(&format!("{} cannot fight. {reason}", units.name(*unit)));
        return Ok(());
    }
    let (teams, members) = read(values, report, &lineup)?;
    if members.a.is_empty() || members.b.is_empty() {
        report.lead_with_refusal(if units.count == 0 {
            "Add units: type, paste or open them."
        } else {
            "Put at least one unit in each team."
        });
        return Ok(());
    }

    let outcome = work
        .output(&FightTeams(teams.clone()))?
        .as_ref()
        .map_err(|error| refuse(&teams.rules, report, &members, error))?;
    let parties = Parties::new(&units, &lineup, members);
    parties.show_outcome(report, &teams, outcome);
    report.explain([Block::list(RULES_FOR_TEAMS), Block::list(RULES_IN_WORDS)]);
    lineup.show_worked_line(work, report, Sides::from_fn(|side| parties.members[side][0]))?;

    let at_equal_cost = parties.prices.as_ref().and_then(|prices| teams.at_equal_cost(prices));
    if let Ok((thresholds, even)) =
        work.output(&ScaleTeams { teams: teams.clone(), at_equal_cost: at_equal_cost.clone() })?
    {
        parties.show_how_many(report, thresholds, at_equal_cost.as_ref().zip(even.as_ref()));
    }
    Ok(())
}

fn refuse(
    rules: &Rules,
    report: &mut Report,
    members: &Sides<Vec<&Entrant>>,
    error: &TeamError,
) -> Invalid {
    let TeamError::Pair { squads, refusal } = error else { return Invalid };
    let names = Sides::from_fn(|side| members[side][squads[side]].name.as_str());
    refuse_formula(rules, report, refusal, names).unwrap_or_else(|| {
        report.lead_with_refusal(&format!(
            "The strikes of {} and {} have too many different damages. Lower their spread or dice.",
            names.a, names.b
        ));
        Invalid
    })
}
