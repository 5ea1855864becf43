//! Sizes up each list, and plays each model of one against each of the other.

use wartable_engine::{
    Sides,
    mesbg::{BrokenArmy, RuleViolation, profiles::Results},
};
use wartable_forms::work::Work;

use super::{
    army::Army,
    notes::{Note, notes},
    queries::{Query, queries},
    read::Input,
};
use crate::tasks::MatchArmies;

pub struct Outcome<'w> {
    /// `None` for a list that is invalid.
    pub reviews: Sides<Option<Review>>,
    /// `None` while it waits for long work, or if a side has no model that can fight.
    pub results: Option<Result<&'w Results, RuleViolation>>,
    /// The pair of units in which side A gains the most points.
    pub best_trade: Option<Sides<usize>>,
}

/// The size of one army, and what is in doubt or left out.
pub struct Review {
    pub models: usize,
    /// If some points are unknown, the error is the known part.
    pub points: Result<usize, usize>,
    pub bows: usize,
    pub losses_to_break: usize,
    /// The most models that are left when it is down to a quarter.
    pub quarter: usize,
    /// The names that match no profile, as the list spells them.
    pub unmatched: Vec<String>,
    /// For each line.
    pub queries: Vec<Vec<Query>>,
    /// Each with the name of its profile.
    pub notes: Vec<(String, Note)>,
}

pub(super) fn outcome<'w>(input: &Input, work: &Work<'w>) -> Outcome<'w> {
    let playable =
        input.matchups.as_ref().filter(|it| !it.armies.a.is_empty() && !it.armies.b.is_empty());
    let results = playable.and_then(|matchups| work.output(&MatchArmies(matchups.clone())).ok());
    Outcome {
        reviews: Sides::from_fn(|side| input.armies[side].as_ref().map(review)),
        best_trade: results.and_then(|results| best_trade(results.as_ref().ok()?)),
        results: results.map(|results| results.as_ref().map_err(|violation| *violation)),
    }
}

/// Of equal pairs, it takes the first.
fn best_trade(results: &Results) -> Option<Sides<usize>> {
    let rows = results.trades.iter().enumerate();
    let pairs = rows.flat_map(|(a, row)| (0..row.len()).map(move |b| Sides { a, b }));
    let points = |pair: &Sides<usize>| results.trades[pair.a][pair.b].points;
    pairs.rev().max_by(|one, other| points(one).total_cmp(&points(other)))
}

fn review(army: &Army) -> Review {
    let models = army.models();
    let unmatched = army.lines.iter().filter(|line| line.found.is_err());
    let mut unmatched: Vec<String> = unmatched.map(|line| line.entry.name.to_owned()).collect();
    unmatched.dedup();
    Review {
        models,
        points: army.points(),
        bows: army.fighters.iter().filter(|it| it.combatant.bow.is_some()).map(|it| it.count).sum(),
        losses_to_break: BrokenArmy::losses_to_break(models),
        quarter: BrokenArmy::quarter_of(models),
        unmatched,
        queries: army.lines.iter().map(queries).collect(),
        notes: army.lines.iter().flat_map(|line| notes(army, line)).collect(),
    }
}
