//! The long calls that Dice makes.

use serde::{Deserialize, Serialize};
use wartable_engine::mesbg::{
    Advantage, BestPlay, Outcome, Stakes, Unsolved,
    profiles::{Matchups, Results},
};
use wartable_forms::work::{Job, Share, SharedJob};

use crate::prelude::*;

#[derive(Serialize, Deserialize)]
pub struct ResolveFight(pub Fight);

impl Job for ResolveFight {
    type Output = Result<Sides<Outcome>, RuleViolation>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.resolve(progress)
    }
}

/// One fight, each time without another of its rules.
#[derive(Serialize, Deserialize)]
pub struct ResolveVariants(pub Vec<Fight>);

impl Job for ResolveVariants {
    type Output = Vec<<ResolveFight as Job>::Output>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        let whole = Share { index: 0, count: 1 };
        whole.of_list(&self.0, progress, |fight, progress| fight.resolve(progress))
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

impl SharedJob for WeighAdvantages {
    type Piece = Self::Output;
    /// One has no stakes if so many turns with it are too much work.
    type Output = Vec<(Advantage, Option<Stakes>)>;

    fn most_shares(&self) -> usize {
        self.0.with_advantages().len()
    }

    fn run_share(&self, share: Share, progress: &mut dyn FnMut(f64)) -> Self::Piece {
        share.of_list(&self.0.with_advantages(), progress, |(advantage, contest), progress| {
            let play = contest.solve(progress).ok().filter(|play| play.turns == contest.turns);
            (*advantage, play.map(|play| play.stakes))
        })
    }

    fn join(pieces: Vec<Self::Piece>) -> Option<Self::Output> {
        Some(Share::join_lists(pieces))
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
