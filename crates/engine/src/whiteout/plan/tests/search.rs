//! Plans too large for an oracle, and searches that are cut short.

use proptest::prelude::*;
use rust_decimal::Decimal;

use super::cases::{full_backpack, part_backpack, worth};
use crate::{
    progress::Progress,
    testing::seeded,
    whiteout::{
        Event, Goal, Plan, Points, Target, Units,
        plan::solver::Limits,
        tests::key,
        usage::{Usage, calculate_hall_of_chief},
    },
};

/// Every unit that can score is spent exactly once, and the totals are what the spending earns.
fn assert_valid(goal: &Goal, plan: &Plan) {
    for (&item, units) in &goal.stock {
        let spends = plan.stages.iter().flat_map(|stage| &stage.spends);
        let spent = spends.filter(|spend| spend.item == item).map(|spend| spend.units.get());
        let scores = goal.season.stages().any(|stage| !worth(goal, item, stage).is_zero());
        assert_eq!(spent.sum::<Decimal>(), if scores { units.get() } else { Decimal::ZERO });
    }
    for planned in &plan.stages {
        let earnings = planned.spending().earnings_on(planned.standing.stage, &goal.corrections);
        assert_eq!(planned.standing.total, earnings.map_or(Decimal::ZERO, |it| it.points));
    }
    assert_eq!(plan.total, plan.standings().map(|standing| standing.total).sum());
    assert!(plan.total <= plan.total_without_targets);
}

/// Every tier of troop, wanted on three days that count them differently.
fn goal_that_needs_branching() -> Goal {
    let mut goal = Goal::new(key("hall-of-chief.2"));
    goal.stock = (1..=10).map(|tier| (key(&format!("troop-{tier}")), 9007.into())).collect();
    goal.targets = ["s2-1", "s2-3", "s2-5"].map(|stage| (key(stage), 10_000_007.into())).into();
    goal
}

fn plan_within(goal: &Goal, limits: Limits) -> Plan {
    goal.plan_within(limits, Progress::new(&mut |_| ()))
}

#[test]
fn a_search_that_is_cut_short_says_so_and_still_gives_a_plan() {
    let goal = goal_that_needs_branching();
    let best = goal.plan(|_| ());
    assert!(best.is_proven && best.targets_met() == 3);
    let usual = Limits::default();
    for limits in [Limits { max_steps: 1, ..usual }, Limits { max_waiting: 0, ..usual }] {
        let plan = plan_within(&goal, limits);
        assert!(!plan.is_proven);
        assert_valid(&goal, &plan);
        assert!((plan.targets_met(), plan.total) <= (best.targets_met(), best.total));
    }
}

#[test]
fn progress_rises_from_0_to_1() {
    let mut reports = Vec::new();
    let mut goal = goal_that_needs_branching();
    // Not all three can be met, so a second search follows the first.
    goal.targets.insert(key("s2-3"), 55_000_000.into());
    assert_eq!(goal.plan(|done| reports.push(done)).targets_met(), 2);
    assert!(reports.len() > 2 && reports.is_sorted(), "{reports:?}");
    assert_eq!((reports.first(), reports.last()), (Some(&0.0), Some(&1.0)));
}

#[test]
fn the_largest_inputs_do_not_overflow() {
    let (event, mut goal) = (Event::HALL_OF_CHIEF, Goal::new(key("hall-of-chief.2")));
    let items = event.items().into_iter().chain([key("troop-12")]);
    goal.stock = items.map(|item| (item, Units::MAX)).collect();
    goal.targets = event.stages().map(|stage| (stage, Target::MAX)).collect();
    goal.corrections = event.rows().map(|row| (row, Points::MAX)).collect();
    let plan = goal.plan(|_| ());
    assert_valid(&goal, &plan);
    assert_eq!(plan.targets_met(), 7);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_full_backpack_is_proven_and_spent_exactly_once(goal in full_backpack(false)) {
        let plan = goal.plan(|_| ());
        prop_assert!(plan.is_proven);
        assert_valid(&goal, &plan);
    }

    #[test]
    fn so_is_one_with_corrected_points(goal in full_backpack(true)) {
        let plan = goal.plan(|_| ());
        prop_assert!(plan.is_proven);
        assert_valid(&goal, &plan);
    }

    #[test]
    fn only_the_best_plan_is_called_proven(goal in full_backpack(true), digits in 3..7_u32) {
        let plan = plan_within(&goal, Limits { max_steps: 10_u64.pow(digits), ..Limits::default() });
        assert_valid(&goal, &plan);
        prop_assert!(!plan.is_proven || plan == goal.plan(|_| ()));
    }

    #[test]
    fn scoring_a_plan_gives_its_own_totals(goal in part_backpack()) {
        for planned in goal.plan(|_| ()).stages {
            let stage = planned.standing.stage;
            let counts = planned.spending().counts_on(stage).into_iter();
            let counts = counts.map(|(line, n)| (line.row().unwrap().action(), n.as_i128() as f64));
            let score = calculate_hall_of_chief(&Usage::from_iter([(stage.id(), counts)])).unwrap();
            prop_assert_eq!(score.event.total.to_string(), planned.standing.total.to_string());
        }
    }
}
