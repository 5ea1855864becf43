//! A plan, and what can be read from it.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::whiteout::{item::Item, quantity::Units, spending::Spending, standing::Standing};

/// What to spend on each stage of a season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// Every stage of the season, in order.
    pub stages: Vec<PlannedStage>,
    /// The points of all stages.
    pub total: Decimal,
    /// The total of the best plan that ignores the targets.
    pub total_without_targets: Decimal,
    /// The search ran to its end, so no plan is better. The plan is valid either way.
    pub is_proven: bool,
}

/// One stage of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlannedStage {
    /// The total, and the target.
    pub standing: Standing,
    /// What to spend, in the order of [`Goal::stocked_items`](super::Goal::stocked_items).
    pub spends: Vec<Spend>,
    /// The total if everything that scores on this stage were spent on it.
    pub max_total: Decimal,
}

/// One item to spend on a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spend {
    /// What to spend.
    pub item: Item,
    /// How much of it, which is above zero.
    pub units: Units,
    /// What that earns.
    pub points: Decimal,
    /// The item is a troop, and the stage counts its power.
    pub is_counted_as_power: bool,
}

/// Why a stage falls short of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortfall {
    /// Nothing in the stock scores there.
    NothingScores,
    /// It already has everything that scores there.
    HasEverything,
    /// It would be short even with everything spent on it.
    OutOfReach {
        /// By how many points.
        still_missing: Decimal,
    },
    /// It can be met, but only by giving up another target.
    CompetesWithOtherTargets,
}

impl Plan {
    /// Where each stage stands.
    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        self.stages.iter().map(|stage| stage.standing)
    }

    /// How many stages have a target.
    #[must_use]
    pub fn targets_set(&self) -> usize {
        self.standings().filter(|standing| standing.target.is_some()).count()
    }

    /// How many stages meet their target.
    #[must_use]
    pub fn targets_met(&self) -> usize {
        self.standings().filter(Standing::meets_target).count()
    }

    /// The points given up to meet the targets.
    #[must_use]
    pub fn cost_of_targets(&self) -> Decimal {
        self.total_without_targets.saturating_sub(self.total)
    }
}

impl PlannedStage {
    /// The items to spend, from which [`Spending::counts_on`] fills a scorecard.
    #[must_use]
    pub fn spending(&self) -> Spending {
        self.spends.iter().map(|spend| (spend.item, spend.units)).collect()
    }

    /// Why the target is missed. `None` if it is met, or there is none.
    #[must_use]
    pub fn shortfall(&self) -> Option<Shortfall> {
        self.standing.missing()?;
        let at_best = Standing { total: self.max_total, ..self.standing };
        Some(match at_best.missing() {
            _ if self.max_total.is_zero() => Shortfall::NothingScores,
            _ if self.max_total == self.standing.total => Shortfall::HasEverything,
            Some(still_missing) => Shortfall::OutOfReach { still_missing },
            None => Shortfall::CompetesWithOtherTargets,
        })
    }
}
