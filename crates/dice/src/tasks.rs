//! The long calls that Dice makes.

use serde::{Deserialize, Serialize};
use wartable_engine::mesbg::{
    Advantage, Charge, ChargeOdds, Lines, LinesOutcome, Outcome, Plan, PricedContest, PricedPlay,
    Unsolved,
    profiles::{Matchups, Orders, Results},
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
pub struct SolveContest(pub PricedContest);

impl Job for SolveContest {
    type Output = Result<PricedPlay, Unsolved>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.solve(progress)
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolveCharge(pub Charge);

impl Job for SolveCharge {
    type Output = Result<ChargeOdds, Unsolved>;

    fn run(&self, progress: &mut dyn FnMut(f64)) -> Self::Output {
        self.0.solve(progress)
    }
}

#[derive(Serialize, Deserialize)]
pub struct WeighAdvantages(pub PricedContest);

impl SharedJob for WeighAdvantages {
    type Piece = Self::Output;
    /// Each with its best plan, unless so many turns with it are too much work.
    type Output = Vec<(Advantage, Option<Plan>)>;
    const IS_FOLDED: bool = true;

    fn most_shares(&self) -> usize {
        self.0.contest.with_advantages().len()
    }

    fn run_share(&self, share: Share, progress: &mut dyn FnMut(f64)) -> Self::Piece {
        share.of_list(
            &self.0.contest.with_advantages(),
            progress,
            |(advantage, contest), progress| {
                let mut priced = self.0.clone();
                priced.contest.clone_from(contest);
                let play = priced.solve(progress).ok().filter(|play| play.turns == contest.turns);
                (*advantage, play.and_then(|play| play.plans.into_iter().next()))
            },
        )
    }

    fn join(pieces: Vec<Self::Piece>) -> Option<Self::Output> {
        Some(Share::join_lists(pieces))
    }
}

/// The lines as they are entered, and then with any other loadout.
#[derive(Serialize, Deserialize)]
pub struct ResolveLines(pub Vec<Lines>);

impl SharedJob for ResolveLines {
    type Piece = Self::Output;
    type Output = Vec<Result<LinesOutcome, Unsolved>>;

    fn most_shares(&self) -> usize {
        self.0.len()
    }

    fn run_share(&self, share: Share, progress: &mut dyn FnMut(f64)) -> Self::Piece {
        share.of_list(&self.0, progress, |lines, progress| lines.resolve(progress))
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

/// The orders for each of side A's units.
#[derive(Serialize, Deserialize)]
pub struct BriefArmy(pub Matchups);

impl SharedJob for BriefArmy {
    type Piece = Self::Output;
    type Output = Vec<Result<Orders, RuleViolation>>;

    fn most_shares(&self) -> usize {
        self.0.armies.a.len()
    }

    fn run_share(&self, share: Share, progress: &mut dyn FnMut(f64)) -> Self::Piece {
        let units: Vec<usize> = (0..self.most_shares()).collect();
        share.of_list(&units, progress, |&unit, _| self.0.orders(unit))
    }

    fn join(pieces: Vec<Self::Piece>) -> Option<Self::Output> {
        Some(Share::join_lists(pieces))
    }
}
