//! Long calls of the engine, with their arguments.

use serde::{Deserialize, Serialize};
use wartable_engine::{
    Sides,
    mesbg::{
        Advantage, BestPlay, Contest, Fight, Outcome, RuleViolation, Stakes, Unsolved,
        profiles::{Matchups, Results},
    },
    probability::Chance,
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
pub struct SolveContest(pub(crate) Contest);

impl Job for SolveContest {
    /// With the chance of a Heroic Combat, if there can be one.
    type Output = Result<(BestPlay, Option<Chance>), Unsolved>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        let play = self.0.solve(progress)?;
        let combat = self.0.heroic_combat().and_then(|contest| contest.solve(|_| ()).ok());
        Ok((play, combat.map(|combat| combat.stakes.kills)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeighAdvantages(pub(crate) Contest);

impl Job for WeighAdvantages {
    /// One has no stakes if so many turns with it are too much work.
    type Output = Vec<(Advantage, Option<Stakes>)>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        let contests = self.0.with_advantages();
        let weigh = |(index, (advantage, contest)): (usize, &(Advantage, Contest))| {
            let play =
                contest.solve(|done| progress((index as f64 + done) / contests.len() as f64));
            (
                *advantage,
                play.ok().filter(|play| play.turns == contest.turns).map(|play| play.stakes),
            )
        };
        contests.iter().enumerate().map(weigh).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchArmies(pub(crate) Matchups);

impl Job for MatchArmies {
    type Output = Result<Results, RuleViolation>;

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
