//! The long calls that Dice makes.

use serde::{Deserialize, Serialize};
use wartable_engine::mesbg::{
    Advantage, BestPlay, Outcome, Stakes, Unsolved,
    profiles::{Matchups, Results},
};
use wartable_forms::work::Job;

use crate::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct ResolveFight(pub Fight);

impl Job for ResolveFight {
    type Output = Result<Sides<Outcome>, RuleViolation>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.resolve(progress)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolveContest(pub Contest);

impl Job for SolveContest {
    /// With the chance of a Heroic Combat, if there can be one.
    type Output = Result<(BestPlay, Option<Chance>), Unsolved>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        let play = self.0.solve(progress)?;
        let combat = self.0.heroic_combat().and_then(|contest| contest.solve(|_| ()).ok());
        Ok((play, combat.map(|combat| combat.stakes.kills)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct WeighAdvantages(pub Contest);

impl Job for WeighAdvantages {
    /// One has no stakes if so many turns with it are too much work.
    type Output = Vec<(Advantage, Option<Stakes>)>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        let contests = self.0.with_advantages();
        let weigh = |(index, (advantage, contest)): (usize, &(Advantage, Contest))| {
            let play =
                contest.solve(|done| progress((index as f64 + done) / contests.len() as f64));
            let play = play.ok().filter(|play| play.turns == contest.turns);
            (*advantage, play.map(|play| play.stakes))
        };
        contests.iter().enumerate().map(weigh).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct MatchArmies(pub Matchups);

impl Job for MatchArmies {
    type Output = Result<Results, RuleViolation>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.play(progress)
    }
}
