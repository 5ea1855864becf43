//! Plan: what to do on which day.

mod days;
pub mod fields;
mod finish;
mod inputs;
pub mod jobs;
mod leftovers;
mod moving_on;
pub mod plain;
mod results;
mod spent;
mod steps;

use rust_decimal::Decimal;
use wartable_engine::whiteout::{Goal, Ladder, Plan, Stage, TroopOrder, Units};
use wartable_forms::{
    Mode,
    field::{Invalid, Values, is_named},
    format,
    mode::Example,
    report::Report,
    work::{Halt, JobKind, Work},
};

use self::{
    fields::{KEEP_FOR, SCORED, SEASON, TODAY, TRAIN, TROOP_CAP, scored_field, trained_field},
    jobs::{JOBS, Listed},
};
use super::{
    account,
    backpack::{Backpack, HAVE},
    fields::{BONUS, TARGET, TRAINING_SPEED, read_season, target_field},
    levels::{OWN, read_own},
    rates::Rates,
    stages::{mark_disputes, suggest},
};
use crate::{routes, tasks::PlanSeason};

pub use self::{
    finish::{FINISH, TODAY_CARD},
    moving_on::RESTART,
};

pub static MODE: Mode = Mode::unsplit::<()>(
    routes::PLAN,
    "Plan",
    fields::form,
    |values, _, work, report| _ = solve(values, work, report),
    &[JobKind::of::<PlanSeason>()],
    EXAMPLES,
)
.with_sample(is_figure)
.with_account(&account::shared_with(routes::SCORE))
.described_by(inputs::lines)
.after_link(|entries, _, mark| moving_on::after_edit(entries, None, mark))
.after_edit(moving_on::after_edit);

const EXAMPLES: &[Example] = &[
    Example {
        label: "A sample backpack",
        query: "season=2&have.speedup-general=4320&have.speedup-training=13140&have.speedup-construction=2880\
                &have.epic-shard=40&have.mythic-shard=15&have.gem=15000&have.essence=10&have.alloy=9000&have.polish=100\
                &own.gear1=1&own.gear2=1&own.gear3=1&own.gear4=1&own.gear5=2&own.gear6=2\
                &train=9&training-speed=80&target.s2-1=1500000&target.s2-5=2500000&target.s2-7=1000000",
    },
    Example { label: "Empty", query: "season=2" },
];

fn is_figure(key: &str) -> bool {
    let is_in = |names: &[&str]| names.iter().any(|name| is_named(key, name));
    is_in(&[HAVE, OWN, TARGET, SCORED, TRAIN.key(), TRAINING_SPEED.key(), TROOP_CAP.key()])
        || JOBS.split(key).is_some()
}

/// A plan, with what it was made from.
struct Planned<'a> {
    values: &'a Values<'a>,
    backpack: &'a Backpack,
    /// As the goal has them.
    jobs: &'a [Vec<Listed>],
    goal: &'a Goal,
    plan: &'a Plan,
}

fn solve(values: &Values, work: &Work, report: &mut Report) -> Result<(), Halt> {
    with_plan(values, work, report, results::show)
}

fn with_plan<T>(
    values: &Values,
    work: &Work,
    report: &mut Report,
    then: impl FnOnce(&Planned, &mut Report) -> T,
) -> Result<T, Halt> {
    let (season, rates) = (read_season(values, &SEASON)?, Rates::read(values)?);
    suggest(report, season);
    mark_disputes(report, season);
    moving_on::offer_days(values, report, season);
    let (jobs, backpack) = (jobs::read(values, report), Backpack::read(values)?);
    backpack.annotate(values, report);

    let (jobs, mut goal) = (jobs?, Goal::new(season));
    goal.stock = backpack.stock(season.event(), report)?;
    goal.jobs = jobs.iter().map(|list| list.iter().map(|listed| listed.job).collect()).collect();
    jobs::check_number(&goal, &jobs, report)?;
    read_goal(values, rates, &mut goal, report)?;
    let plan = work.output(&PlanSeason(goal.clone()))?;
    Ok(then(&Planned { values, backpack: &backpack, jobs: &jobs, goal: &goal, plan }, report))
}

fn read_goal(
    values: &Values,
    rates: Rates,
    goal: &mut Goal,
    report: &mut Report,
) -> Result<(), Invalid> {
    (goal.today, goal.keep_for) = (values.get(&TODAY)?, values.get(&KEEP_FOR)?);
    goal.expert = values.get(&BONUS)?;
    for stage in goal.season.stages() {
        goal.targets.insert(stage, values.get(&target_field(stage))?);
        goal.scored.insert(stage, values.get(&scored_field(stage))?);
    }
    for ladder in Ladder::ALL {
        goal.levels.insert(ladder, read_own(values, ladder)?);
    }
    if let Some(tier) = values.get(&TRAIN)? {
        let mut order = TroopOrder::new(tier, values.get(&TRAINING_SPEED)?);
        if !values.is_blank(&TROOP_CAP) {
            order.most = troops_left(values, goal, report)?;
        }
        goal.troops = Some(order);
    }
    let later = goal.keep_for.into_iter().flat_map(|event| event.usual_season().stages());
    if !goal.season.stages().chain(later).flat_map(Stage::rows).all(|row| rates.cover(row.into())) {
        return Err(Invalid);
    }
    goal.valuation = rates.valuation;
    Ok(())
}

/// The cap on troops, less those that the finished days trained, even if a day was opened again.
fn troops_left(values: &Values, goal: &Goal, report: &mut Report) -> Result<Units, Invalid> {
    let mut trained = Decimal::ZERO;
    for stage in goal.season.stages() {
        trained += values.get(&trained_field(stage))?.get();
    }
    if !trained.is_zero() {
        let note = format!(
            "You have trained {} of them in this event. “Start the next event” clears that.",
            format::count(trained)
        );
        report.remarks.note(&TROOP_CAP, &note);
    }
    Ok(Units::new(values.get(&TROOP_CAP)?.get() - trained).unwrap_or_default())
}
