//! Works out a fight of teams, and then how many units each side needs.

use wartable_engine::battle::{TeamError, TeamOutcome, Teams, Threshold};

use super::read::{Input, Parties};
use crate::{
    prelude::*,
    tasks::{FightTeams, ScaleTeams},
    units::{Exchange, Lineup},
};

/// The parts are worked out in this order. One is `None` while it waits, or if there is no fight.
#[derive(Default)]
pub struct Outcome<'w> {
    /// What each team costs, if all their units have a cost.
    pub costs: Option<Sides<f64>>,
    /// It is an estimate if it has a `sample`.
    pub fight: Option<Result<&'w TeamOutcome, &'w TeamError>>,
    /// Between the first units of the two teams.
    pub exchange: Option<Exchange<'w>>,
    pub scaling: Option<Scaling<'w>>,
}

/// The same teams at other sizes.
pub struct Scaling<'w> {
    pub thresholds: &'w Sides<Threshold>,
    /// True if a side's threshold rests on an estimate that is too close to be sure.
    pub is_in_doubt: Sides<bool>,
    pub at_equal_cost: Option<EqualCost<'w>>,
}

pub struct EqualCost<'w> {
    pub teams: Teams,
    pub costs: Sides<f64>,
    pub fight: &'w TeamOutcome,
}

impl<'w> Outcome<'w> {
    pub(super) fn solve(input: &Input, work: &Work<'w>) -> Self {
        let mut outcome = Self::default();
        if let Ok(parties) = &input.parties {
            let (Ok(()) | Err(Waiting)) = outcome.fill(&input.lineup, parties, work);
        }
        outcome
    }

    fn fill(&mut self, lineup: &Lineup, parties: &Parties, work: &Work<'w>) -> Result<(), Waiting> {
        let Parties { teams, members, prices } = parties;
        let costs = |teams: &Teams| {
            prices.as_ref().map(|prices| Sides::from_fn(|side| teams.cost(side, &prices[side])))
        };
        self.costs = costs(teams);
        if self.fight.insert(work.output(&FightTeams(teams.clone()))?.as_ref()).is_err() {
            return Ok(());
        }
        self.exchange = Exchange::solve(lineup, Sides::from_fn(|side| members[side][0]), work)?;

        let at_equal_cost = prices.as_ref().and_then(|prices| teams.at_equal_cost(prices));
        let task = ScaleTeams { teams: teams.clone(), at_equal_cost };
        self.scaling = work.output(&task)?.as_ref().ok().map(|(thresholds, fight)| Scaling {
            thresholds,
            is_in_doubt: Sides::from_fn(|side| is_in_doubt(&thresholds[side], side)),
            at_equal_cost: task.at_equal_cost.and_then(|teams| {
                Some(EqualCost { costs: costs(&teams)?, fight: fight.as_ref()?, teams })
            }),
        });
        Ok(())
    }
}

fn is_in_doubt(threshold: &Threshold, side: Side) -> bool {
    threshold.enough.iter().chain(&threshold.too_few).any(|(_, fight)| {
        let chances = fight.ending.chances;
        fight.sample.is_some_and(|sample| {
            chances.lead(side).abs() < 2.0 * sample.margin(chances.wins(side))
        })
    })
}
