//! What to spend on which day: the most targets met, then the highest total, in whole units.
//!
//! Every item starts on its best day. For a set of targets, moving units to other days is a small
//! integer program, which is solved by branch and bound. `docs/hall-of-chief.md` gives the method.

mod lattice;
mod program;
mod relaxation;
mod search;
mod vector;

use rust_decimal::Decimal;

use self::program::{Problem, Stock};
use super::{Item, Rates, Stage};
use crate::engine::Pace;

/// Points are planned in hundredths, so that corrected rows may have decimals.
const DECIMALS: u32 = 2;

fn hundredths(points: Decimal) -> i128 {
    points.mantissa() * 10_i128.pow(DECIMALS) / 10_i128.pow(points.scale())
}

fn points(hundredths: i128) -> Decimal {
    Decimal::try_from_i128_with_scale(hundredths, DECIMALS).unwrap_or_default().normalize()
}

/// What a player has, and wants.
pub(crate) struct Goal<'a> {
    /// Each stage of the season, with its target if it has one.
    pub(crate) stages: &'a [(&'static Stage, Option<Decimal>)],
    /// Whole units.
    pub(crate) stock: &'a [(Item, Decimal)],
    pub(crate) rates: Rates<'a>,
}

#[derive(Debug)]
pub(crate) struct Plan {
    /// In the order of the goal's stages.
    pub(crate) days: Vec<Day>,
    pub(crate) total: Decimal,
    /// The total of the best plan without targets.
    pub(crate) free_total: Decimal,
    pub(crate) targets_met: usize,
    /// The search ran to its end, so no plan is better.
    pub(crate) is_proven: bool,
}

#[derive(Debug)]
pub(crate) struct Day {
    /// Whole units.
    pub(crate) spend: Vec<(Item, Decimal)>,
    pub(crate) total: Decimal,
    /// The total if everything that can score on this day were spent on it.
    pub(crate) most: Decimal,
}

impl Goal<'_> {
    pub(crate) async fn plan(&self, pace: &Pace) -> Plan {
        let stock = |&(item, units): &(Item, Decimal)| {
            let worth = |&(stage, _): &(&Stage, _)| {
                item.worth(stage, self.rates).map_or(0, hundredths) as i64
            };
            Stock {
                units: (hundredths(units) / 100) as i64,
                worth: self.stages.iter().map(worth).collect(),
            }
        };
        let problem = Problem {
            stocks: self.stock.iter().map(stock).collect(),
            targets: self.stages.iter().map(|(_, target)| target.map(hundredths)).collect(),
        };
        let (spending, is_proven) = search::best_spending(&problem, pace).await;

        let (mut days, mut total, mut targets_met) = (Vec::new(), 0, 0);
        for (day, target) in problem.targets.iter().enumerate() {
            let (mut spend, mut earned) = (Vec::new(), 0);
            for (index, by_day) in spending.iter().enumerate().filter(|(_, by_day)| by_day[day] > 0)
            {
                spend.push((self.stock[index].0, by_day[day].into()));
                earned += i128::from(by_day[day]) * i128::from(problem.stocks[index].worth[day]);
            }
            total += earned;
            targets_met += usize::from(target.is_some_and(|target| earned >= target));
            days.push(Day { spend, total: points(earned), most: points(problem.most(day)) });
        }
        let free_total = problem.stocks.iter().map(|stock| stock.points_on(stock.best_day())).sum();
        Plan { days, total: points(total), free_total: points(free_total), targets_met, is_proven }
    }
}
