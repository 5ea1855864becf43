//! Which of a goal's own limits keep a day from its target.

use serde::{Deserialize, Serialize};

use super::{calendar::days_of, goal::Goal, search::Planner};
use crate::whiteout::{cost::Resource, quantity::Units, solver::Limits};

/// A limit without which a stage could score more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindrance {
    /// The [most new troops](super::TroopOrder::most).
    TroopLimit,
    /// The [funds](Goal::funds) of one resource.
    Funds(Resource),
    /// A job needs a level that no job reaches.
    Prerequisite,
}

impl Goal {
    fn possible_hindrances(&self) -> Vec<Hindrance> {
        let has_cap = self.troops.is_some_and(|order| order.most < Units::MAX);
        let is_stuck = self.waits.iter().any(|wait| wait.after.is_none());
        let funds = self.funds.keys().copied().map(Hindrance::Funds);
        let cap = has_cap.then_some(Hindrance::TroopLimit).into_iter();
        cap.chain(funds).chain(is_stuck.then_some(Hindrance::Prerequisite)).collect()
    }

    fn with_only(&self, kept: Option<Hindrance>) -> Self {
        let mut goal = self.clone();
        if let Some(order) = goal.troops.as_mut().filter(|_| kept != Some(Hindrance::TroopLimit)) {
            order.most = Units::MAX;
        }
        goal.funds.retain(|&resource, _| kept == Some(Hindrance::Funds(resource)));
        goal.waits.retain(|wait| wait.after.is_some() || kept == Some(Hindrance::Prerequisite));
        goal
    }
}

impl Planner<'_> {
    /// The limits that lower a day's points even by themselves. `most` is the most that it scores with them all.
    pub(super) fn hindrances(&self, day: usize, most: i128) -> Vec<Hindrance> {
        let most_with = |kept: Option<Hindrance>| {
            let goal = &self.goal.with_only(kept);
            let (days, purchases) = (days_of(goal), self.purchases.clone());
            let planner =
                Planner { goal, days, purchases, limits: Limits::SKETCH, is_sketch: true };
            let (solved, ceiling) = planner.most_points(|other| other == day);
            (solved.points(day), ceiling.map_or(solved.points(day), |most| most.points))
        };
        let mut hindrances = self.goal.possible_hindrances();
        if !hindrances.is_empty() {
            let (unhindered, _) = most_with(None);
            hindrances.retain(|&it| most < unhindered && most_with(Some(it)).1 < unhindered);
        }
        hindrances
    }
}
