//! Full fight: who wins, and how to balance it.

mod outcome;
mod tuning;

use wartable_engine::{
    Side, Sides,
    battle::{Matchup, Stat, TooMuchWork},
};

use super::fields::{
    CARRIED_KEYS, NAME, PLAYER_NAMES, ROUNDS, player_names, read_fighter, read_rules, rule_fields,
    stat_field, stat_fields,
};
use crate::{
    field::{FieldSpec, Form, Invalid, Values},
    mode::{Example, Mode, Solver},
    modes::{inputs, sides::SCOPES},
    report::Report,
    work::{Findings, Halt, jobs::FightMatchup},
};

pub(crate) static MODE: Mode =
    Mode::new(form, Solver::Long(solve), EXAMPLES).carrying(CARRIED_KEYS).described_by(inputs);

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
];

pub const COMMON_STATS: &[Stat] =
    &[Stat::Health, Stat::Attack, Stat::Defense, Stat::Spread, Stat::Hit, Stat::Crit];
pub const RARE_STATS: &[Stat] =
    &[Stat::CritMultiplier, Stat::Strikes, Stat::Speed, Stat::Poison, Stat::PoisonChance];

fn form() -> Form {
    let fighter = [stat_fields(COMMON_STATS), vec![NAME.into()], stat_fields(RARE_STATS)].concat();
    Form::default()
        .with_scope(SCOPES.a, &fighter)
        .with_scope(SCOPES.b, &fighter)
        .with_all(rule_fields())
        .with_all(tuning::controls())
}

fn inputs(values: &Values) -> Vec<String> {
    let (names, stats) = (player_names(values), stat_fields(&[COMMON_STATS, RARE_STATS].concat()));
    let players =
        Side::BOTH.map(|side| inputs::line(&names[side], &values.within(SCOPES[side]), &stats));
    players.into_iter().chain([inputs::line("Rules", values, &rule_fields())]).flatten().collect()
}

fn solve(values: &Values, findings: &Findings, report: &mut Report) -> Result<(), Halt> {
    let player = |side: Side| values.within(SCOPES[side]);
    let fighters = Sides::try_from_fn(|side| read_fighter(&player(side)))?;
    let matchup = Matchup::new(fighters, read_rules(values)?);
    let names = player_names(values);

    let outcome = findings.of(FightMatchup(matchup.clone()))?;
    let outcome = outcome.as_ref().map_err(|excess| refuse(report, *excess))?;
    outcome::show(report, &matchup, &names, outcome);
    tuning::show(values, findings, report, &matchup, &names)
}

fn refuse(report: &mut Report, excess: TooMuchWork) -> Invalid {
    let (culprit, message) = match excess {
        TooMuchWork::Spread(side) => (
            stat_field(Stat::Spread).within(SCOPES[side]).into(),
            format!(
                "This fight is too large to work out exactly. Lower {}'s spread, or else health or strikes.",
                PLAYER_NAMES[side]
            ),
        ),
        _ => (
            FieldSpec::from(ROUNDS),
            "This fight is too large to work out exactly. Lower the round limit, or else health or strikes."
                .to_owned(),
        ),
    };
    report.lead_with_refusal(&message);
    report.refuse(&culprit, &message)
}
