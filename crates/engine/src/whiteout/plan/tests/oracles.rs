//! Two other ways to find the targets met and the total of the best plan.

use std::collections::BTreeSet;

use microlp::{ComparisonOp, Error, LinearExpr, OptimizationDirection, Problem, SolveOptions};
use proptest::prelude::*;
use rust_decimal::Decimal;

use super::cases::{light_backpack, small_stock, worth};
use crate::{
    testing::seeded,
    whiteout::{Goal, Stage},
};

/// Tries all ways to spend, one unit at a time.
fn brute_force(goal: &Goal) -> (usize, Decimal) {
    let stages: Vec<Stage> = goal.season.stages().collect();
    let mut reachable = BTreeSet::from([vec![Decimal::ZERO; stages.len()]]);
    for (&item, units) in &goal.stock {
        let worths = stages.iter().map(|&stage| worth(goal, item, stage)).enumerate();
        let worths: Vec<_> = worths.filter(|(_, worth)| !worth.is_zero()).collect();
        for _ in (0..units.get().as_i128()).filter(|_| !worths.is_empty()) {
            for totals in std::mem::take(&mut reachable) {
                for &(day, worth) in &worths {
                    let mut totals = totals.clone();
                    totals[day] += worth;
                    reachable.insert(totals);
                }
            }
        }
    }
    let met = |totals: &[Decimal]| {
        let is_met = |(total, stage): &(&Decimal, &Stage)| {
            goal.targets.get(stage).is_some_and(|target| **total >= target.get())
        };
        totals.iter().zip(&stages).filter(is_met).count()
    };
    reachable.iter().map(|totals| (met(totals), totals.iter().sum())).max().unwrap()
}

/// microlp branches on one variable at a time, which on some goals takes too long even with a few
/// units of each item.
const MAX_NODES: u64 = 300;

struct GaveUp;

/// Gives each set of targets to microlp, the largest first. All points must be whole.
fn by_microlp(goal: &Goal) -> Result<(usize, Decimal), GaveUp> {
    let stages: Vec<Stage> = goal.targets.keys().copied().collect();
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
    for (&item, units) in &goal.stock {
        let (mut spent, units) = (LinearExpr::empty(), float(units.get()));
        for stage in goal.season.stages().filter(|&it| !worth(goal, item, it).is_zero()) {
            let points = float(worth(goal, item, stage));
            let spent_here = problem.add_integer_var(points, (0.0, units));
            spent.add(spent_here, 1.0);
            if let Some(index) = required.iter().position(|&other| other == stage) {
                earned[index].add(spent_here, points);
            }
        }
        problem.add_constraint(spent, ComparisonOp::Le, units);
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

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_stocks_match_brute_force(goal in small_stock()) {
        let plan = goal.plan(|_| ());
        prop_assert!(plan.is_proven);
        prop_assert_eq!((plan.targets_met(), plan.total), brute_force(&goal));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn light_backpacks_match_microlp(goal in light_backpack()) {
        let plan = goal.plan(|_| ());
        prop_assert!(plan.is_proven);
        // A rejected goal is replaced by another, so that as many are compared.
        let best = by_microlp(&goal).map_err(|GaveUp| TestCaseError::reject("microlp gave up"))?;
        prop_assert_eq!((plan.targets_met(), plan.total), best);
    }
}
