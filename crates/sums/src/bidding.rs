//! Bidding for the win once the dice of a [`RerollGame`] stand.
//!
//! It is laid out once, and then played for any scores that its *ends* may have. Player 0 wants a
//! high score, and player 1 a low one.

use wide::f64x2;

use crate::rerolls::{RerollGame, SURE, Standing, outweighs};

/// A point in the bidding. It is small and flat, so that many fit in the processor's cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bid {
    /// Player 0's chance to win if nobody raises, out of [`SURE`].
    pub share: u8,
    /// The end if each player then wins.
    pub ends: [u8; 2],
    /// The last to be chosen comes first.
    pub raises: [Raise; 2],
}

/// A step from one bid to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Raise {
    /// Who may take it.
    pub seat: u8,
    /// The number of the bid that it makes.
    pub bid: u16,
}

impl Raise {
    /// In place of a raise that is not open. Bid 0 scores minus infinity, so player 0 never takes it.
    pub const NONE: Self = Self { seat: 0, bid: 0 };

    /// What a score of 1 is worth to whoever may take it.
    fn sign(self) -> f64 {
        1.0 - 2.0 * f64::from(self.seat)
    }
}

impl Bid {
    /// Each end with its chance, if nobody raises.
    fn outcomes(self) -> [(usize, f64); 2] {
        let chance = f64::from(self.share) / f64::from(SURE);
        [(self.ends[0].into(), chance), (self.ends[1].into(), 1.0 - chance)]
    }

    fn score_as_it_stands(self, scores: &[f64]) -> f64 {
        let [won, lost] = self.outcomes().map(|(end, chance)| chance * scores[end]);
        won + lost
    }
}

/// Every bid that can be made.
#[derive(Debug, Default)]
pub struct Bidding {
    /// They are numbered from 1, and each comes after those that it leads to.
    bids: Vec<Bid>,
    /// The bid with which the dice fall, for each standing of the [`RerollGame`].
    pub openings: Vec<u16>,
}

impl Bidding {
    /// Adds a bid that leads only to earlier ones, and returns its number.
    pub fn add(&mut self, bid: Bid) -> u16 {
        self.bids.push(bid);
        self.bids.len() as u16
    }

    /// How many bids it has.
    #[must_use]
    pub fn size(&self) -> usize {
        self.bids.len()
    }

    /// The average score under best play, given that of each end.
    #[must_use]
    pub fn score(&self, game: &RerollGame, scores: &[f64]) -> f64 {
        game.worth(&self.standings(&self.values(scores)))
    }

    /// The chance of each end under best play, given the score of each.
    #[must_use]
    pub fn chances(&self, game: &RerollGame, scores: &[f64]) -> Vec<f64> {
        let (values, mut chances) = (self.values(scores), vec![0.0; scores.len()]);
        for (&opening, reached) in self.openings.iter().zip(game.endings(&self.standings(&values)))
        {
            for (end, chance) in self.stop(opening, &values, scores).outcomes() {
                chances[end] += reached * chance;
            }
        }
        chances
    }

    fn bid(&self, number: u16) -> Bid {
        self.bids[usize::from(number) - 1]
    }

    /// The score of each bid under best play, by its number.
    fn values(&self, scores: &[f64]) -> Vec<f64> {
        let mut values = vec![f64::NEG_INFINITY; self.bids.len() + 1];
        for (place, bid) in self.bids.iter().enumerate() {
            // Without a branch, since no processor can guess which raises pay.
            let mut best = f64x2::splat(bid.score_as_it_stands(scores));
            for raise in bid.raises {
                let (sign, raised) = (raise.sign(), f64x2::splat(values[usize::from(raise.bid)]));
                best = (best * sign).fast_max(raised * sign) * sign;
            }
            values[place + 1] = best.to_array()[0];
        }
        values
    }

    /// Where the bidding stops from the bid with this number. Nobody raises for a gain that is mere rounding.
    fn stop(&self, number: u16, values: &[f64], scores: &[f64]) -> Bid {
        let bid = self.bid(number);
        let (mut taken, mut best) = (None, bid.score_as_it_stands(scores));
        for raise in bid.raises.into_iter().filter(|&it| it != Raise::NONE) {
            let raised = values[usize::from(raise.bid)];
            if outweighs(raised * raise.sign(), best * raise.sign()) {
                (taken, best) = (Some(raise.bid), raised);
            }
        }
        taken.map_or(bid, |next| self.stop(next, values, scores))
    }

    fn standings(&self, values: &[f64]) -> Vec<Standing> {
        let standing = |&number: &u16| {
            let score = values[usize::from(number)];
            Standing { share: self.bid(number).share.into(), worth: [score, -score] }
        };
        self.openings.iter().map(standing).collect()
    }
}
