//! Full fight: who wins, and how to balance it.

mod levels;
mod outcome;
pub(super) mod roster_pair;
mod tuning;

use wartable_engine::{
    Side, Sides,
    battle::{Level, Matchup, Refusal, Rules, Stat},
};
use wartable_forms::{
    Mode,
    field::{Choice, FieldSpec, Form, Invalid, Values},
    format, inputs,
    mode::Example,
    report::Report,
    sides::SCOPES,
    work::{Halt, JobKind, Work},
};

use super::{
    fields::{CARRIED_KEYS, EXTRA, NAME, player_names, stat_field, stat_fields},
    fighter::{Fault, Reading, extras_entered},
    rules::{ROUNDS, extras_used, fields_in_use, read_rules, refuse_formula, rule_fields},
    working,
};
use crate::{
    routes,
    tasks::{BalanceStat, EndEach, FightMatchup, StepEachStat},
};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::FULL_FIGHT,
    "Full fight",
    form,
    |values, _, work, report| _ = solve(values, work, report),
    &[
        JobKind::of::<FightMatchup>(),
        JobKind::of::<EndEach>(),
        JobKind::of::<BalanceStat>(),
        JobKind::of::<StepEachStat>(),
    ],
    EXAMPLES,
)
.carrying(CARRIED_KEYS)
.described_by(inputs);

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

pub const COMMON_STATS: &[Stat] =
    &[Stat::Health, Stat::Attack, Stat::Defense, Stat::Spread, Stat::Hit, Stat::Crit];
pub const RARE_STATS: &[Stat] =
    &[Stat::CritMultiplier, Stat::Strikes, Stat::Speed, Stat::Poison, Stat::PoisonChance];

fn form() -> Form {
    let fighter =
        [stat_fields(COMMON_STATS), vec![NAME.into()], stat_fields(RARE_STATS), vec![EXTRA.into()]]
            .concat();
    Form::default()
        .with_scope(SCOPES.a, &fighter)
        .with_scope(SCOPES.b, &fighter)
        .with_all(rule_fields())
        .with_all(tuning::controls())
        .with_all(levels::controls())
        .with(roster_pair::OPENED)
}

/// The further stats to show: those that a formula names, and then any others that are filled in.
pub fn extras(values: &Values) -> Vec<String> {
    let mut names = extras_used(values);
    let others: Vec<String> =
        extras_entered(values).into_iter().filter(|name| !names.contains(name)).collect();
    names.extend(others);
    names
}

/// Every stat's field, with the further stats that are on show.
fn all_stat_fields(values: &Values) -> Vec<FieldSpec> {
    let extras = extras(values).into_iter().map(|name| EXTRA.called(&name));
    stat_fields(&[COMMON_STATS, RARE_STATS].concat()).into_iter().chain(extras).collect()
}

fn inputs(values: &Values) -> Vec<String> {
    let (names, stats) = (player_names(values), all_stat_fields(values));
    let players =
        Side::BOTH.map(|side| inputs::line(&names[side], &values.within(SCOPES[side]), &stats));
    players
        .into_iter()
        .chain([inputs::line("Rules", values, &fields_in_use(values))])
        .flatten()
        .collect()
}

fn matchup_at(values: &Values, rules: &Rules, level: Level) -> Result<Matchup, (Side, Fault)> {
    let (reading, used, mut rules) =
        (Reading { mark: values.decimal_mark, level }, extras_used(values), rules.clone());
    rules.level = level;
    let fighters = Sides::try_from_fn(|side| {
        reading.fighter(&values.within(SCOPES[side]), &used).map_err(|fault| (side, fault))
    })?;
    Ok(Matchup::new(fighters, rules))
}

fn read(values: &Values, report: &mut Report) -> Result<Matchup, Invalid> {
    let known = extras_entered(values);
    // A formula would read the fighter's own stat, and pass over this one.
    if let Some((name, stat)) = known.iter().find_map(|name| Some((name, Stat::named(name)?))) {
        let fields = Side::BOTH.into_iter().map(|side| EXTRA.called(name).within(SCOPES[side]));
        let message =
            format!("In a formula, {name} means {}. Fill that in, and empty this.", stat.label());
        for field in fields.filter(|field| !values.is_blank(field)) {
            report.remarks.refuse(&field, &message);
        }
        return Err(Invalid);
    }
    let rules = read_rules(values, report, &|name| known.iter().any(|other| other == name))?;
    matchup_at(values, &rules, rules.level).map_err(|(side, Fault { field, message })| {
        report.remarks.refuse(&field.within(SCOPES[side]), &message)
    })
}

/// Says under each formula what it comes to.
fn note_formulas(values: &Values, report: &mut Report, matchup: &Matchup) {
    for side in Side::BOTH {
        for &stat in [COMMON_STATS, RARE_STATS].into_iter().flatten() {
            let (field, fighter) = (stat_field(stat).within(SCOPES[side]), &matchup.fighters[side]);
            match (
                field.formula(values.text(&field), values.decimal_mark),
                fighter.value_of("attack"),
            ) {
                (Some(Ok(formula)), Some(mean)) if formula.is_random() => {
                    report
                        .remarks
                        .note(&field, &format!("{} on average", format::count(mean.round_dp(2))));
                }
                (Some(Ok(_)), _) => {
                    report.remarks.note(&field, &format!("= {}", format::count(fighter.get(stat))));
                }
                _ => {}
            }
        }
    }
}

fn solve(values: &Values, work: &Work, report: &mut Report) -> Result<(), Halt> {
    let (matchup, names) = (read(values, report)?, player_names(values));
    note_formulas(values, report, &matchup);

    let outcome = work.output(&FightMatchup(matchup.clone()))?;
    let outcome =
        outcome.as_ref().map_err(|refusal| refuse(&matchup.rules, report, refusal, &names))?;
    outcome::show(report, &matchup, &names, outcome);
    working::show_worked_line(report, &matchup, &names, &outcome.damage);

    // One task ends the fight as it was opened and at each level, since the work hold one of a kind.
    let (opened, levels) =
        (roster_pair::Opened::read(values), levels::Levels::read(values, &matchup));
    let others: Vec<Matchup> = opened
        .iter()
        .map(|it| &it.matchup)
        .chain(levels.iter().flat_map(|it| &it.matchups))
        .cloned()
        .collect();
    let mut endings = if others.is_empty() { &[][..] } else { work.output(&EndEach(others))? };
    if let Some((opened, before)) =
        opened.and_then(|opened| Some((opened, endings.split_off_first()?)))
    {
        opened.show(values, report, &names, before.as_ref().ok(), outcome);
    }
    if let Some(levels) = levels {
        levels.show(values, report, &names, endings);
    }
    tuning::show(values, work, report, &matchup, &names)
}

fn refuse(rules: &Rules, report: &mut Report, refusal: &Refusal, names: &Sides<String>) -> Invalid {
    if let Some(invalid) =
        refuse_formula(rules, report, refusal, Sides { a: &names.a, b: &names.b })
    {
        return invalid;
    }
    let of_side = |stat, side: Side| FieldSpec::from(stat_field(stat).within(SCOPES[side]));
    let (culprit, remedy) = match *refusal {
        Refusal::Spread(side) => (
            of_side(Stat::Spread, side),
            format!("Lower the spread or dice of {}, or else health or strikes.", names[side]),
        ),
        Refusal::Health(side) => (
            of_side(Stat::Health, side),
            format!("Lower the health of {}, or the other’s spread or dice.", names[side]),
        ),
        _ => (ROUNDS.into(), "Lower the round limit, or else health or strikes.".to_owned()),
    };
    let message = format!("This fight is too large to work out exactly. {remedy}");
    report.lead_with_refusal(&message);
    report.remarks.refuse(&culprit, &message)
}
