use proptest::{prelude::*, sample::subsequence};
use rust_decimal::Decimal;

use crate::{
    Usage, calculate_hall_of_chief,
    engine::{
        Pace,
        hall_of_chief::{Goal, Item, Plan, Row, Stage},
        testing::{finish, seeded},
    },
};

#[derive(Clone, Debug)]
struct Case {
    stages: Vec<(&'static Stage, Option<Decimal>)>,
    stock: Vec<(Item, Decimal)>,
    /// Added to the points of each row, by its stage and its key.
    corrections: Vec<i64>,
}

impl Case {
    fn rate(&self, stage: &Stage, row: &Row) -> Decimal {
        let pick = (stage.day * 5 + row.key.len() + row.points as usize) % self.corrections.len();
        (i64::from(row.points) + self.corrections[pick]).into()
    }

    fn worth(&self, item: Item, stage: &Stage) -> Decimal {
        item.worth(stage, &|stage, row| Some(self.rate(stage, row))).unwrap_or_default()
    }

    fn plan(&self) -> Plan {
        let goal = Goal {
            stages: &self.stages,
            stock: &self.stock,
            rates: &|stage, row| Some(self.rate(stage, row)),
        };
        finish(goal.plan(&Pace::default()))
    }

    /// Sets each target to a percentage of the most that its stage could score.
    fn aiming(
        season: usize,
        stock: Vec<(Item, Decimal)>,
        corrections: Vec<i64>,
        shares: [Option<u32>; 7],
    ) -> Self {
        let mut case = Self { stages: Vec::new(), stock, corrections };
        for (stage, share) in Stage::of_season(season).zip(shares) {
            let most: Decimal =
                case.stock.iter().map(|&(item, units)| case.worth(item, stage) * units).sum();
            let target =
                share.map(|share| (most * Decimal::new(share.into(), 2)).floor() + Decimal::ONE);
            case.stages.push((stage, target));
        }
        case
    }

    /// The targets met and the total of the best of all ways to spend, one unit at a time.
    fn brute_force(&self) -> (usize, Decimal) {
        let mut reachable =
            std::collections::BTreeSet::from([vec![Decimal::ZERO; self.stages.len()]]);
        for &(item, units) in &self.stock {
            let worths: Vec<_> = self
                .stages
                .iter()
                .map(|(stage, _)| self.worth(item, stage))
                .enumerate()
                .filter(|(_, worth)| !worth.is_zero())
                .collect();
            for _ in (0..units.mantissa()).filter(|_| !worths.is_empty()) {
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
            totals
                .iter()
                .zip(&self.stages)
                .filter(|(total, (_, target))| target.is_some_and(|target| **total >= target))
                .count()
        };
        reachable.iter().map(|totals| (met(totals), totals.iter().sum())).max().unwrap()
    }
}

fn any_case(
    items: impl Strategy<Value = Vec<Item>>,
    units: impl Strategy<Value = i64>,
    corrected: bool,
) -> impl Strategy<Value = Case> {
    let corrections = prop::collection::vec(
        prop::sample::select(if corrected { vec![0, 0, 0, 10, -15, 7] } else { vec![0] }),
        7,
    );
    let shares = prop::array::uniform7(prop::option::weighted(0.8, 0..90_u32));
    (1..=2_usize, items, prop::collection::vec(units, 80), corrections, shares).prop_map(
        |(season, items, units, corrections, shares)| {
            Case::aiming(
                season,
                items.into_iter().zip(units.into_iter().map(Decimal::from)).collect(),
                corrections,
                shares,
            )
        },
    )
}

fn small_stock() -> impl Strategy<Value = Case> {
    let mut items =
        ["construction", "research", "troop-power", "meat", "iron", "rare-shard", "epic-shard"]
            .map(Item::Action)
            .to_vec();
    items.extend([(0, 1), (0, 2), (0, 4), (9, 10)].map(|(from, to)| Item::Troop { from, to }));
    any_case(subsequence(items, 1..=4), 0..=5_i64, true)
}

/// Every item but promotions, from a handful of each to billions.
fn full_backpack(corrected: bool) -> impl Strategy<Value = Case> {
    let items =
        Item::all().into_iter().filter(|item| !matches!(item, Item::Troop { from: 1.., .. }));
    let units = (1..=10_u32, 0.0..1.0)
        .prop_map(|(digits, share): (u32, f64)| (10_f64.powi(digits as i32) * share) as i64);
    any_case(Just(items.collect()), prop_oneof![units, 0..5000_i64, 0..5000_i64], corrected)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_stocks_match_brute_force(case in small_stock()) {
        let plan = case.plan();
        prop_assert!(plan.is_proven);
        prop_assert_eq!((plan.targets_met, plan.total), case.brute_force());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_full_backpack_is_proven_and_spent_exactly_once(case in full_backpack(false)) {
        let plan = case.plan();
        prop_assert!(plan.is_proven && plan.total <= plan.free_total);
        for &(item, units) in &case.stock {
            let spent = plan.days.iter().flat_map(|day| &day.spend).filter(|(other, _)| *other == item);
            let scores = case.stages.iter().any(|(stage, _)| !case.worth(item, stage).is_zero());
            prop_assert_eq!(spent.map(|(_, units)| units).sum::<Decimal>(), if scores { units } else { Decimal::ZERO });
        }
    }

    #[test]
    fn scoring_a_plan_gives_its_own_totals(case in any_case(subsequence(Item::all()[..25].to_vec(), 12), 0..1_000_000_i64, false)) {
        for ((stage, _), day) in case.stages.iter().zip(case.plan().days) {
            let mut counts = std::collections::BTreeMap::<&str, f64>::new();
            for (item, units) in day.spend {
                let (counted, times) = item.counted_on(stage).unwrap();
                *counts.entry(stage.row(&counted.key()).unwrap().action).or_default() += (units * times).mantissa() as f64;
            }
            let score = calculate_hall_of_chief(&Usage::from_iter([(stage.id, counts)])).unwrap();
            prop_assert_eq!(score.event.total.to_string(), day.total.to_string());
        }
    }
}
