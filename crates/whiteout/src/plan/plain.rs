//! A plan as plain data, for programs.

use std::collections::BTreeMap;

use serde::Serialize;
use wartable_engine::whiteout::PlannedStage;
use wartable_forms::{Setup, report::Report, work::Work};

use super::{Planned, with_plan};
use crate::{names::day_title, routes};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub days: Vec<Day>,
    pub is_proven_best: bool,
}

#[derive(Debug, Serialize)]
pub struct Day {
    pub id: &'static str,
    pub title: String,
    pub total: f64,
    pub target: Option<f64>,
    pub steps: Vec<Step>,
}

#[derive(Debug, Serialize)]
pub struct Step {
    pub text: String,
    pub points: f64,
    /// By the item's key, as the backpack counts it.
    pub takes: BTreeMap<String, u64>,
}

/// `None` if the calculation is no plan, or has no answer.
pub fn outline(setup: &Setup, work: &Work) -> Option<Outline> {
    let setup = Some(setup).filter(|setup| setup.mode.path == routes::PLAN)?;
    let outline = |planned: &Planned, _: &mut Report| Outline {
        days: planned.plan.stages.iter().map(|day| planned.day(day)).collect(),
        is_proven_best: planned.plan.is_proven,
    };
    with_plan(&setup.values(), work, &mut Report::default(), outline).ok()
}

impl Planned<'_> {
    fn day(&self, day: &PlannedStage) -> Day {
        let stage = day.standing.stage;
        let steps = day.steps.iter().map(|step| {
            let amount = |&(item, units): &(_, u64)| {
                (format!("{item}"), units * u64::from(stage.event().batch_size(item)))
            };
            Step {
                text: self.todo(stage, step).text,
                points: step.points.as_f64(),
                takes: step.takes.iter().map(amount).collect(),
            }
        });
        Day {
            id: stage.id(),
            title: day_title(stage),
            total: day.standing.total.as_f64(),
            target: day.standing.target.map(|target| target.get().as_f64()),
            steps: steps.collect(),
        }
    }
}
