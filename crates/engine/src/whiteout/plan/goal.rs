//! Puts a goal to the solver in whole numbers, and reads its answer as a plan.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{
    outcome::{Plan, PlannedStage, Spend},
    solver::{Allocation, Limits, Problem, Stock, solve},
};
use crate::{
    order::sorted_by_key,
    progress::Progress,
    whiteout::{
        event::{Season, Stage},
        item::Item,
        line::Corrections,
        quantity::{Points, Target, Units},
        standing::Standing,
    },
};

/// What a player has, and wants. Targets and corrections of other seasons are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Goal {
    /// The season to plan, and so the event.
    pub season: Season,
    /// The points wanted on each stage.
    pub targets: BTreeMap<Stage, Target>,
    /// What there is to spend. [`Event::units_in`](crate::whiteout::Event::units_in) turns an
    /// amount of a resource into units.
    pub stock: BTreeMap<Item, Units>,
    /// The player's own points for rows.
    pub corrections: Corrections,
}

impl Goal {
    /// No stock, no targets and no corrections.
    #[must_use]
    pub const fn new(season: Season) -> Self {
        Self {
            season,
            targets: BTreeMap::new(),
            stock: BTreeMap::new(),
            corrections: Corrections::new(),
        }
    }

    /// The items of which there is at least one unit, in the order of
    /// [`Event::items`](crate::whiteout::Event::items), and then any others.
    #[must_use]
    pub fn stocked_items(&self) -> Vec<(Item, Units)> {
        let order = self.season.event().items();
        let stock = self.stock.iter().map(|(&item, &units)| (item, units));
        sorted_by_key(stock.filter(|(_, units)| !units.is_zero()), |(item, _)| {
            order.iter().position(|other| other == item).unwrap_or(order.len())
        })
    }

    /// The plan that meets the most targets and, among those that do, has the highest total.
    ///
    /// Every unit that can score is spent, whole, on one stage. It usually takes a few
    /// milliseconds, however large the stock.
    ///
    /// ```
    /// use wartable_engine::whiteout::{Goal, Target, Units};
    ///
    /// // Research pays 45 on stage 4, and only 30 on stage 1.
    /// let mut goal = Goal::new("hall-of-chief.2".parse()?);
    /// goal.stock.insert("research".parse()?, Units::from(1000));
    /// goal.targets.insert("s2-1".parse()?, Target::from(3000));
    ///
    /// let plan = goal.plan(|_| ());
    /// assert_eq!(plan.stages[0].spends[0].units, Units::from(100));
    /// assert_eq!((plan.targets_met(), plan.total), (1, 43_500.into()));
    /// assert!(plan.is_proven);
    /// # Ok::<(), wartable_engine::whiteout::UnknownKey>(())
    /// ```
    #[must_use]
    pub fn plan(&self, mut progress: impl FnMut(f64)) -> Plan {
        self.plan_within(Limits::default(), Progress::new(&mut progress))
    }

    pub(super) fn plan_within(&self, limits: Limits, progress: Progress) -> Plan {
        let stock = self.stocked_items();
        let problem = self.problem(&stock);
        let solution = solve(&problem, limits, progress);
        let stages: Vec<_> = (self.season.stages().enumerate())
            .map(|(day, stage)| {
                let spends = spends(stage, day, &stock, &problem, &solution.allocation);
                let total = spends.iter().map(|spend| spend.points).sum::<Decimal>().normalize();
                let standing = Standing::new(stage, total, self.targets.get(&stage).copied());
                PlannedStage { standing, spends, max_total: from_scaled(problem.max_total(day)) }
            })
            .collect();
        Plan {
            total: stages.iter().map(|stage| stage.standing.total).sum::<Decimal>().normalize(),
            stages,
            total_without_targets: from_scaled(problem.total_without_targets()),
            is_proven: solution.is_proven,
        }
    }

    fn problem(&self, stock: &[(Item, Units)]) -> Problem {
        let worth = |stage: Stage, item| stage.worth(item, &self.corrections).map_or(0, to_scaled);
        let stocks = stock.iter().map(|&(item, units)| Stock {
            units: units.get().as_i128() as i64,
            worth: self.season.stages().map(|stage| worth(stage, item) as i64).collect(),
        });
        let targets = self.season.stages().map(|stage| {
            let target = self.targets.get(&stage).filter(|target| !target.is_zero());
            target.map(|target| to_scaled(target.get()))
        });
        Problem { stocks: stocks.collect(), targets: targets.collect() }
    }
}

/// What an allocation spends on a stage, which is the problem's day number `day`.
fn spends(
    stage: Stage,
    day: usize,
    items: &[(Item, Units)],
    problem: &Problem,
    allocation: &Allocation,
) -> Vec<Spend> {
    (items.iter().zip(&problem.stocks).zip(allocation))
        .filter(|(_, by_day)| by_day[day] > 0)
        .map(|((&(item, _), stock), by_day)| Spend {
            item,
            units: Units::clamped(by_day[day] as u64),
            points: from_scaled(i128::from(by_day[day]) * i128::from(stock.worth[day])),
            is_counted_as_power: stage.line(item).is_none(),
        })
        .collect()
}

/// Points as a whole number of the smallest fraction that a correction can have.
fn to_scaled(points: Decimal) -> i128 {
    (points * Decimal::from(10_u32.pow(Points::LIMITS.decimals))).as_i128()
}

fn from_scaled(scaled: i128) -> Decimal {
    Decimal::from_i128_with_scale(scaled, Points::LIMITS.decimals).normalize()
}
