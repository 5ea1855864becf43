//! Random goals.

use proptest::{prelude::*, sample::subsequence};
use rust_decimal::Decimal;

use crate::whiteout::{Event, Goal, Item, Points, Stage, Target, Units, tests::key};

const EVENT: Event = Event::HALL_OF_CHIEF;

pub(super) fn worth(goal: &Goal, item: Item, stage: Stage) -> Decimal {
    stage.worth(item, &goal.corrections).unwrap_or_default()
}

/// Each target is a percentage of the most that its stage could score.
fn any_goal(
    items: impl Strategy<Value = Vec<Item>>,
    units: impl Strategy<Value = u64>,
    is_corrected: bool,
) -> impl Strategy<Value = Goal> {
    let change =
        prop::sample::select(if is_corrected { vec![0, 0, 0, 10, -15, 7] } else { vec![0] });
    let changes = prop::collection::vec(change, EVENT.rows().count());
    let percents = prop::array::uniform7(prop::option::weighted(0.8, 0..90_i64));
    let units = prop::collection::vec(units, EVENT.items().len());
    (1..=2_u32, items, units, changes, percents).prop_map(
        |(season, items, units, changes, percents)| {
            let mut goal = Goal::new(EVENT.season(season).unwrap());
            goal.stock = items.into_iter().zip(units.into_iter().map(Units::clamped)).collect();
            for (row, change) in EVENT.rows().zip(changes).filter(|&(_, change)| change != 0) {
                let points = Points::new(i64::from(row.points()) + change).unwrap();
                goal.corrections.insert(row, points);
            }
            for (stage, percent) in goal.season.stages().zip(percents) {
                let Some(percent) = percent else { continue };
                let earned = |(&item, units): (_, &Units)| worth(&goal, item, stage) * units.get();
                let most: Decimal = goal.stock.iter().map(earned).sum();
                let target = (most * Decimal::new(percent, 2)).floor() + Decimal::ONE;
                goal.targets.insert(stage, Target::new(target).unwrap());
            }
            goal
        },
    )
}

fn row_items() -> Vec<Item> {
    EVENT.items().into_iter().filter(|item| !item.is_promotion()).collect()
}

pub(super) fn small_stock() -> impl Strategy<Value = Goal> {
    let items = "construction research troop-power meat iron rare-shard epic-shard \
                 troop-1 troop-2 troop-4 promote-9-10";
    any_goal(subsequence(items.split(' ').map(key).collect::<Vec<_>>(), 1..=4), 0..=5_u64, true)
}

/// Every item but promotions, with a few of each.
pub(super) fn light_backpack() -> impl Strategy<Value = Goal> {
    any_goal(Just(row_items()), 0..12_u64, true)
}

/// Some items, with too few of any for their power to pass the highest count.
pub(super) fn part_backpack() -> impl Strategy<Value = Goal> {
    any_goal(subsequence(row_items(), 12), 0..1_000_000_u64, false)
}

/// Every item but promotions, from a handful of each to billions.
pub(super) fn full_backpack(is_corrected: bool) -> impl Strategy<Value = Goal> {
    let units = (1..=10, 0.0..1.0)
        .prop_map(|(digits, share): (i32, f64)| (10_f64.powi(digits) * share) as u64);
    any_goal(Just(row_items()), prop_oneof![units, 0..5000_u64, 0..5000_u64], is_corrected)
}
