//! Bidding for the win once the dice of a [`RerollGame`] stand.
//!
//! It is laid out once, and then played for any scores that its *ends* may have. Player 0 wants a
//! high score, and player 1 a low one.

use crate::rerolls::{RerollGame, SURE, Standing, outweighs};

/// A point in the bidding.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bid {
    /// Player 0's chance to win if nobody raises, out of [`SURE`].
    pub share: i32,
    /// The end if each player then wins.
    pub ends: [usize; 2],
    /// Who may raise, and the bid that it then makes. The last to choose comes first.
    pub raises: Vec<(usize, usize)>,
}

impl Bid {
    /// Each end with its chance, if nobody raises.
    fn outcomes(&self) -> [(usize, f64); 2] {
        let chance = f64::from(self.share) / f64::from(SURE);
        [(self.ends[0], chance), (self.ends[1], 1.0 - chance)]
    }
}

/// Every bid that can be made.
#[derive(Debug, Default)]
pub struct Bidding {
    /// Each comes after those that it leads to.
    pub bids: Vec<Bid>,
    /// The bid with which the dice fall, for each standing of the [`RerollGame`].
    pub openings: Vec<usize>,
}

/// Where the bidding stops under best play.
#[derive(Clone, Copy)]
struct Stop {
    bid: usize,
    score: f64,
}

impl Bidding {
    /// The average score under best play, given that of each end.
    #[must_use]
    pub fn score(&self, game: &RerollGame, scores: &[f64]) -> f64 {
        game.worth(&self.standings(&self.stops(scores)))
    }

    /// The chance of each end under best play, given the score of each.
    #[must_use]
    pub fn chances(&self, game: &RerollGame, scores: &[f64]) -> Vec<f64> {
        let (stops, mut chances) = (self.stops(scores), vec![0.0; scores.len()]);
        for (&opening, reached) in self.openings.iter().zip(game.endings(&self.standings(&stops))) {
            for (end, chance) in self.bids[stops[opening].bid].outcomes() {
                chances[end] += reached * chance;
            }
        }
        chances
    }

    /// One for each bid.
    fn stops(&self, scores: &[f64]) -> Vec<Stop> {
        let mut stops: Vec<Stop> = Vec::with_capacity(self.bids.len());
        for bid in &self.bids {
            let [won, lost] = bid.outcomes().map(|(end, chance)| chance * scores[end]);
            let mut best = Stop { bid: stops.len(), score: won + lost };
            for &(seat, raise) in &bid.raises {
                if outweighs(worths(stops[raise].score)[seat], worths(best.score)[seat]) {
                    best = stops[raise];
                }
            }
            stops.push(best);
        }
        stops
    }

    fn standings(&self, stops: &[Stop]) -> Vec<Standing> {
        let standing = |&bid: &usize| Standing {
            share: self.bids[bid].share,
            worth: worths(stops[bid].score),
        };
        self.openings.iter().map(standing).collect()
    }
}

/// What a score is worth to each player.
fn worths(score: f64) -> [f64; 2] {
    [score, -score]
}
