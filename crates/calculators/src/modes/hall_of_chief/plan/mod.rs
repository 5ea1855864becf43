//! Plan: what to spend on which day.

pub mod fields;
mod results;

use wartable_engine::whiteout::{Goal, Season};

use self::fields::SEASON;
use super::{
    fields::{EVENT, is_figure, read_target, stock_field},
    helpers::{self, Destination, shortcut},
    rates::Rates,
};
use crate::{
    field::{Invalid, Values},
    mode::{Example, Mode, Solver},
    modes::inputs,
    report::Report,
    work::{Findings, Halt, jobs::PlanSeason},
};

pub(crate) static MODE: Mode = Mode::new(fields::form, Solver::Long(solve), EXAMPLES)
    .with_sample(is_figure)
    .described_by(inputs);

const EXAMPLES: &[Example] = &[
    Example {
        label: "A sample backpack",
        query: "season=2&target.s2-1=1500000&target.s2-5=2500000&target.s2-3=1500000&target.s2-4=1200000&target.s2-7=800000\
                &have.construction=40000&have.research=30000&have.troop-9=1500&have.meat=2400000\
                &have.epic-shard=40&have.mythic-shard=15&have.essence=10&have.gear=1875",
    },
    Example { label: "Empty", query: "season=2" },
];

fn inputs(values: &Values) -> Vec<String> {
    let stock: Vec<_> = EVENT.items().into_iter().map(|item| stock_field(item).into()).collect();
    let stages = values.get(&SEASON).into_iter().flat_map(Season::stages);
    let targets: Vec<_> = stages.map(|stage| fields::stage_target(stage).into()).collect();
    [inputs::line("Stock", values, &stock), inputs::line("Targets", values, &targets)]
        .into_iter()
        .flatten()
        .collect()
}

fn solve(values: &Values, findings: &Findings, report: &mut Report) -> Result<(), Halt> {
    // A resource is entered by its amount already, and needs no helper.
    for item in EVENT.items().into_iter().filter(|&item| EVENT.batch_size(item) == 1) {
        if let Some(shortcut) = shortcut(item) {
            report.annotate(stock_field(item).key(), vec![shortcut]);
        }
    }
    let (season, rates) = (values.get(&SEASON)?, Rates::read(values));
    helpers::show(values, report, season, &rates, Destination::Stock);

    let goal = read_goal(values, season, rates)?;
    results::show(report, &goal, findings.of(PlanSeason(goal.clone()))?);
    Ok(())
}

fn read_goal(values: &Values, season: Season, rates: Rates) -> Result<Goal, Invalid> {
    let mut goal = Goal::new(season);
    for stage in season.stages() {
        if !stage.rows().all(|row| rates.cover(row.into())) {
            return Err(Invalid);
        }
        goal.targets.insert(stage, read_target(values, stage)?);
    }
    for item in EVENT.items() {
        let units = EVENT.units_in(item, values.get(&stock_field(item))?).map_err(|_| Invalid)?;
        goal.stock.extend((!units.is_zero()).then_some((item, units)));
    }
    goal.corrections = rates.corrections;
    Ok(goal)
}
