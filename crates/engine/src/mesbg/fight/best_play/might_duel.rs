//! The duel dice, the banners, and the bidding of Might that follows them.

use std::iter::Sum;

use super::position::prefers;
use crate::{
    Side, Sides,
    mesbg::fight::duel::{self, Hands, Prospect, SURE, Top, shares},
    progress::Progress,
};

/// No die needs more Might than takes a 1 to a 6.
pub(super) const MAX_SPENT: usize = 5;

/// A number for each end of a duel: by winner, then by the Might that A spent, then B.
pub(super) type ByEnd = Sides<[[f64; MAX_SPENT + 1]; MAX_SPENT + 1]>;

pub(super) struct MightDuel<'a> {
    pub(super) ties_to_a: i32,
    pub(super) might: Sides<usize>,
    /// Who chooses first while a roll-off looms.
    pub(super) first: Side,
    pub(super) scores: &'a ByEnd,
}

/// Where the bidding stops.
#[derive(Clone, Copy)]
struct Stop {
    spent: Sides<usize>,
    share: Sides<i32>,
    score: f64,
}

impl MightDuel<'_> {
    /// The chance of each end.
    pub(super) fn play(&self, hands: Sides<&Hands>) -> ByEnd {
        let prospect = |tops: Sides<Top>| Outlook {
            share: shares(Sides::from_fn(|side| tops[side].as_it_lies()), self.ties_to_a),
            score: self.bid(tops, Sides::default()).score,
        };
        let openers = Sides::seen_from(self.first, 1.0, 0.0);
        let mut ends = ByEnd::default();
        for (tops, chance) in duel::play(hands, prospect, openers, &mut Progress::new(&mut |_| ()))
        {
            let Stop { spent, share, .. } = self.bid(tops, Sides::default());
            for winner in Side::BOTH {
                ends[winner][spent.a][spent.b] +=
                    chance * f64::from(share[winner]) / f64::from(SURE);
            }
        }
        ends
    }

    /// Raising a die by more than draws level or leads gains nothing, since the side may raise again.
    fn bid(&self, tops: Sides<Top>, spent: Sides<usize>) -> Stop {
        let raised = Sides::from_fn(|side| tops[side].lead_die() + spent[side]);
        let shown = Sides::from_fn(|side| tops[side].as_it_lies().max(raised[side]));
        let (share, ties) =
            (shares(shown, self.ties_to_a), shares(Sides::default(), self.ties_to_a));
        let score = |side: Side| f64::from(share[side]) * self.scores[side][spent.a][spent.b];
        let mut best =
            Stop { spent, share, score: (score(Side::A) + score(Side::B)) / f64::from(SURE) };

        // The first side chooses knowing what the other will do if it passes.
        for side in [self.first.other(), self.first].into_iter().filter(|&side| share[side] < SURE)
        {
            let theirs = shown[side.other()];
            let level = (ties[side] > 0 && shown[side] < theirs).then_some(theirs);
            let ahead = (ties[side] < SURE && theirs < 6).then_some(theirs + 1);
            for target in [level, ahead].into_iter().flatten() {
                let mut spent = spent;
                spent[side] += target - raised[side];
                if spent[side] <= self.might[side] {
                    let raise = self.bid(tops, spent);
                    if prefers(side, raise.score, best.score) {
                        best = raise;
                    }
                }
            }
        }
        best
    }
}

/// How dice stand before any Might is spent, and what they will come to.
#[derive(Clone, Copy, Default)]
struct Outlook {
    share: Sides<i32>,
    score: f64,
}

impl Prospect for Outlook {
    fn share(&self, side: Side) -> i32 {
        self.share[side]
    }

    fn sixfold(self) -> Self {
        Self { score: self.score * 6.0, ..self }
    }

    fn gains_on(&self, passing: &Self, side: Side) -> bool {
        prefers(side, self.score, passing.score)
    }
}

impl Sum for Outlook {
    fn sum<I: Iterator<Item = Self>>(outlooks: I) -> Self {
        Self { score: outlooks.map(|outlook| outlook.score).sum(), ..Self::default() }
    }
}
