//! Each long call of the engine, with its arguments.

use serde::{Deserialize, Serialize};
use wartable_engine::{
    Side, Sides,
    battle::{
        Balance, FightOutcome, Matchup, Percent, Roster, RosterTooLarge, Stat, StatStep,
        TooMuchWork, Tournament,
    },
    mesbg::{Advice, Fight, Outcome, RuleViolation},
    whiteout::{Goal, Plan},
};

pub trait Job {
    type Output;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResolveFight(pub(crate) Fight);

impl Job for ResolveFight {
    type Output = Result<Sides<Outcome>, RuleViolation>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.resolve(progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdviseSide {
    pub(crate) fight: Fight,
    pub(crate) side: Side,
}

impl Job for AdviseSide {
    type Output = Result<Advice, RuleViolation>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.fight.advise(self.side, progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightMatchup(pub(crate) Matchup);

impl Job for FightMatchup {
    type Output = Result<FightOutcome, TooMuchWork>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.fight(progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BalanceStat {
    pub(crate) matchup: Matchup,
    pub(crate) side: Side,
    pub(crate) stat: Stat,
    pub(crate) wanted: Percent,
}

impl Job for BalanceStat {
    type Output = Result<Balance, TooMuchWork>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.matchup.balance(self.side, self.stat, self.wanted, progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepEachStat {
    pub(crate) matchup: Matchup,
    pub(crate) side: Side,
}

impl Job for StepEachStat {
    type Output = Vec<StatStep>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.matchup.one_step_more(self.side, progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayRoster(pub(crate) Roster);

impl Job for PlayRoster {
    type Output = Result<Tournament, RosterTooLarge>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.play(progress)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanSeason(pub(crate) Goal);

impl Job for PlanSeason {
    type Output = Plan;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.plan(progress)
    }
}
