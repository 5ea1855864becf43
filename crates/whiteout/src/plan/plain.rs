//! A plan as plain data, for programs.

use std::collections::BTreeMap;

use wartable_engine::whiteout::PlannedStage;
use wartable_forms::work::Waiting;

use super::{
    read::Input,
    solve::Outcome,
    steps::{Wording, amounts},
};
use crate::names::day_title;

#[derive(Debug)]
pub struct Day {
    pub id: &'static str,
    pub title: String,
    pub total: f64,
    pub target: Option<f64>,
    pub steps: Vec<Step>,
}

#[derive(Debug)]
pub struct Step {
    pub text: String,
    pub points: f64,
    /// By the item's key, as the backpack counts it.
    pub takes: BTreeMap<String, u64>,
}

/// For [`Setup::finish`](wartable_forms::Setup::finish) to take. `None` if the search failed.
pub fn outline(input: &Input, outcome: &Result<Outcome, Waiting>) -> Option<Vec<Day>> {
    let plan = outcome.as_ref().ok()?.plan;
    Some(plan.stages.iter().map(|planned| day(input, planned)).collect())
}

fn day(input: &Input, day: &PlannedStage) -> Day {
    let stage = day.standing.stage;
    let steps = day.steps.iter().map(|step| Step {
        text: Wording::of(input, stage, step).alone(),
        points: step.points.as_f64(),
        takes: amounts(stage, step).map(|(item, amount)| (item.key(), amount)).collect(),
    });
    Day {
        id: stage.id(),
        title: day_title(stage),
        total: day.standing.total.as_f64(),
        target: day.standing.target.map(|target| target.get().as_f64()),
        steps: steps.collect(),
    }
}
