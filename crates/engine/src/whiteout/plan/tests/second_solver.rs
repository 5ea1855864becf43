//! Plans for light backpacks, against microlp on a model that is written apart from the planner's.

use microlp::{ComparisonOp, Error, LinearExpr, OptimizationDirection, Problem, SolveOptions};
use rust_decimal::Decimal;

use super::cases::{Case, worth};
use crate::whiteout::{Goal, Item, Stage, Training, plan::draft::QUEUES};

/// microlp branches on one variable at a time, which on some goals takes too long even with a few
/// units of each item.
const MAX_NODES: u64 = 300;

struct GaveUp;

/// Gives each set of targets to microlp, the largest first. All points must be whole.
fn by_microlp(goal: &Goal) -> Result<(usize, Decimal), GaveUp> {
    let stages: Vec<Stage> =
        goal.targets.keys().copied().filter(|it| !goal.targets[it].is_zero()).collect();
    let mut masks: Vec<u32> = (0..1 << stages.len()).collect();
    masks.sort_by_key(|mask| mask.count_zeros());
    let mut best = None;
    for mask in masks {
        let chosen = stages.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        let required: Vec<Stage> = chosen.map(|(_, &stage)| stage).collect();
        if best.is_some_and(|(met, _)| met > required.len()) {
            break;
        }
        best = best.max(best_total(goal, &required)?.map(|total| (required.len(), total.into())));
    }
    Ok(best.unwrap())
}

/// The highest total that meets the targets of `required`, if any does.
fn best_total(goal: &Goal, required: &[Stage]) -> Result<Option<i64>, GaveUp> {
    let float = |whole: Decimal| whole.as_i128() as f64;
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let mut earned = vec![LinearExpr::empty(); required.len()];
    let mut spent = std::collections::BTreeMap::<Item, LinearExpr>::new();
    for stage in goal.season.stages() {
        let mut variable = |problem: &mut Problem, counts_as: Item, most: f64| {
            let points = float(worth(goal, counts_as, stage));
            let units = problem.add_integer_var(points, (0.0, most));
            if let Some(index) = required.iter().position(|&other| other == stage) {
                earned[index].add(units, points);
            }
            units
        };
        let troop = goal.troops.map(|order| (order, Training::new(order.tier)));
        let troop = troop.filter(|&(_, it)| !worth(goal, Item::Troop(it), stage).is_zero());
        let mut training = LinearExpr::empty();
        let general = QUEUES.map(|queue| (Item::GENERAL_SPEED_UP, queue));
        for (item, counts_as) in goal.stock.keys().map(|&item| (item, item)).chain(general) {
            let trains = troop.filter(|_| counts_as == Item::TRAINING_SPEED_UP);
            if trains.is_some() || !worth(goal, counts_as, stage).is_zero() {
                let units = variable(&mut problem, counts_as, goal.held(item) as f64);
                spent.entry(item).or_insert_with(LinearExpr::empty).add(units, 1.0);
                if let Some((order, _)) = trains {
                    training.add(units, 6.0 * (1000.0 + float(order.speed.get() * Decimal::TEN)));
                }
            }
        }
        if let Some((_, troop)) = troop {
            let troops = variable(&mut problem, Item::Troop(troop), 1000.0);
            training.add(troops, -100.0 * f64::from(troop.base_seconds()));
            problem.add_constraint(training, ComparisonOp::Ge, 0.0);
        }
    }
    for (item, spent) in spent {
        problem.add_constraint(spent, ComparisonOp::Le, goal.held(item) as f64);
    }
    for (earned, stage) in earned.into_iter().zip(required) {
        problem.add_constraint(earned, ComparisonOp::Ge, float(goal.targets[stage].get()));
    }
    let mut options = SolveOptions::default();
    options.node_limit = Some(MAX_NODES);
    match problem.solve_with(options) {
        Ok(outcome) if outcome.is_optimal() => {
            Ok(outcome.solution().map(|solution| solution.objective().round() as i64))
        }
        Ok(_) => Err(GaveUp),
        Err(Error::Infeasible) => Ok(None),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn light_backpacks_match_microlp() {
    let mut compared = 0;
    for seed in 0..100 {
        let case = Case::new(seed).holding_everything(|rng| rng.u64(..12));
        let goal = case.sometimes(2, Case::training).sometimes(2, Case::corrected).targeted();
        let plan = goal.plan(|_| ());
        assert!(plan.is_proven, "{goal:?}");
        if let Ok(best) = by_microlp(&goal) {
            assert_eq!((plan.targets_met(), plan.total), best, "{goal:?}");
            compared += 1;
        }
    }
    assert!(compared >= 50, "microlp finished only {compared}");
}
