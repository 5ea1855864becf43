//! Plan: what to spend on which day.

mod form;
mod results;

use std::{rc::Rc, sync::LazyLock};

use super::{
    fields::{have_key, rate_key, rates_of, read_season, read_target},
    helpers::{self, Destination, shortcut},
};
use crate::{
    engine::hall_of_chief::{Goal, Item, Stage},
    text::{
        Mode,
        calculation::{Job, Solver},
        form::Invalid,
        mode::Habits,
    },
};

pub(super) static MODE: Mode = Mode {
    route: "hall-of-chief/plan",
    tab: "Plan",
    form: LazyLock::new(form::form),
    solver: Solver::Paced(|job| Box::pin(solve(job))),
    examples: &[
        (
            "A sample backpack",
            "season=2&target.s2-1=1500000&target.s2-5=2500000&target.s2-3=1500000&target.s2-4=1200000&target.s2-7=800000\
             &have.construction=40000&have.research=30000&have.troop-9=1500&have.meat=2400000\
             &have.epic-shard=40&have.mythic-shard=15&have.essence=10&have.gear=1875",
        ),
        ("Empty", "season=2"),
    ],
    habits: Habits { personal: true, ..Habits::USUAL },
};

async fn solve(job: Rc<Job>) -> Result<(), Invalid> {
    let values = job.values();
    // A mistake in a helper is marked there, and does not hold up the plan.
    let _ = helpers::show(&values, &mut job.report(), Destination::Stock);
    let items = Item::all();
    for &item in items.iter().filter(|item| item.batch_size() == 1.into()) {
        if let Some(shortcut) = shortcut(item) {
            job.report().annotate(values.field(&have_key(item))?.key, vec![shortcut]);
        }
    }

    let (mut stages, mut stock) = (Vec::new(), Vec::new());
    for stage in Stage::of_season(read_season(&values)?) {
        stages.push((stage, read_target(&values, stage)?));
        for row in stage.rows {
            values.decimal(&rate_key(stage, row))?;
        }
    }
    for item in items {
        let units = item.units_in(values.decimal(&have_key(item))?);
        stock.extend((!units.is_zero()).then_some((item, units)));
    }
    let goal = Goal { stages: &stages, stock: &stock, rates: &rates_of(&values) };
    let plan = goal.plan(&job.pace).await;
    results::show(&values, &mut job.report(), &goal, &plan)
}
