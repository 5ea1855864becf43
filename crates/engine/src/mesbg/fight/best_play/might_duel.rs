//! The duel dice, the banners, and the bidding of Might that follows them.
//!
//! Which bids are open depends on the dice and the Might alone. So they are laid out once, and then
//! played for each set of scores that the ends of the duel may have.

use std::iter::Sum;

use rustc_hash::FxHashMap;

use super::position::prefers;
use crate::{
    Side, Sides,
    mesbg::fight::duel::{self, Hands, Prospect, SURE, Top, intern, shares},
    progress::Progress,
};

/// All that bears on the bidding, but for the dice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Terms {
    pub(super) ties_to_a: i32,
    pub(super) might: Sides<usize>,
    /// Who chooses first while a roll-off looms.
    pub(super) first: Side,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct End {
    pub(super) winner: Side,
    pub(super) spent: Sides<usize>,
}

/// A point in the bidding.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Bid {
    /// If the dice stand: A's share of the duel, and the end if each side wins.
    share_of_a: i32,
    ends: Sides<usize>,
    /// Who may raise its die, and the bid that it then makes. The last to choose comes first.
    raises: Vec<(Side, usize)>,
}

pub(super) struct MightDuel {
    terms: Terms,
    pub(super) ends: Vec<End>,
    /// Each comes after those that it leads to.
    bids: Vec<Bid>,
    /// The bid with which the dice fall: by A's top, and then by B's.
    openings: Vec<Vec<usize>>,
    /// The chance of each opening, unless a banner makes that a matter of choice.
    fixed_chances: Option<Vec<f64>>,
}

impl MightDuel {
    pub(super) fn new(hands: Sides<&Hands>, terms: Terms) -> Self {
        let mut duel = Self {
            terms,
            ends: Vec::new(),
            bids: Vec::new(),
            openings: Vec::new(),
            fixed_chances: None,
        };
        let mut known = FxHashMap::default();
        for &a in &hands.a.tops {
            let row = hands
                .b
                .tops
                .iter()
                .map(|&b| duel.lay_out(Sides { a, b }, Sides::default(), &mut known))
                .collect();
            duel.openings.push(row);
        }
        if !hands.a.has_banner() && !hands.b.has_banner() {
            duel.fixed_chances =
                Some(duel.opening_chances(hands, &vec![(0.0, 0); duel.bids.len()]));
        }
        duel
    }

    /// Raising a die by more than draws level or leads gains nothing, since the side may raise again.
    fn lay_out(
        &mut self,
        tops: Sides<Top>,
        spent: Sides<usize>,
        known: &mut FxHashMap<Bid, usize>,
    ) -> usize {
        let Terms { ties_to_a, might, first } = self.terms;
        let lead_die = Sides::from_fn(|side| tops[side].lead_die() + spent[side]);
        let shown = Sides::from_fn(|side| tops[side].as_it_lies().max(lead_die[side]));
        let (share, ties) = (shares(shown, ties_to_a), shares(Sides::default(), ties_to_a));

        let mut raises = Vec::new();
        for side in [first.other(), first].into_iter().filter(|&side| share[side] < SURE) {
            let theirs = shown[side.other()];
            let level = (ties[side] > 0 && shown[side] < theirs).then_some(theirs);
            let ahead = (ties[side] < SURE && theirs < 6).then_some(theirs + 1);
            for target in [level, ahead].into_iter().flatten() {
                let mut spent = spent;
                spent[side] += target - lead_die[side];
                if spent[side] <= might[side] {
                    raises.push((side, self.lay_out(tops, spent, known)));
                }
            }
        }
        let end =
            |side: Side| End { winner: if share[side] > 0 { side } else { side.other() }, spent };
        let bid = Bid {
            share_of_a: share.a,
            ends: Sides::from_fn(|side| intern(&mut self.ends, end(side))),
            raises,
        };
        *known.entry(bid).or_insert_with_key(|bid| {
            self.bids.push(bid.clone());
            self.bids.len() - 1
        })
    }

    /// About how many steps it takes to play.
    pub(super) fn size(&self, hands: Sides<&Hands>) -> usize {
        let banners = if self.fixed_chances.is_some() {
            0
        } else {
            200 + hands.a.size() * hands.b.size() * 5
        };
        self.bids.len() * 2 + self.ends.len() * 8 + banners
    }

    /// The chance of each of [`Self::ends`], given the score of each.
    pub(super) fn play(&self, hands: Sides<&Hands>, scores: &[f64]) -> Vec<f64> {
        let weights = |bid: &Bid| {
            let a = f64::from(bid.share_of_a) / f64::from(SURE);
            (a, 1.0 - a)
        };
        // For each bid, its score and the bid at which the dice then stand.
        let mut stops: Vec<(f64, usize)> = Vec::with_capacity(self.bids.len());
        for bid in &self.bids {
            let (a, b) = weights(bid);
            let mut best = (a * scores[bid.ends.a] + b * scores[bid.ends.b], stops.len());
            for &(side, raise) in &bid.raises {
                if prefers(side, stops[raise].0, best.0) {
                    best = stops[raise];
                }
            }
            stops.push(best);
        }

        let chosen = self.fixed_chances.is_none().then(|| self.opening_chances(hands, &stops));
        let mut chances = vec![0.0; self.ends.len()];
        for (&(_, stop), chance) in stops
            .iter()
            .zip(chosen.as_ref().or(self.fixed_chances.as_ref()).map_or(&[][..], Vec::as_slice))
        {
            let (bid, (a, b)) = (&self.bids[stop], weights(&self.bids[stop]));
            chances[bid.ends.a] += chance * a;
            chances[bid.ends.b] += chance * b;
        }
        chances
    }

    /// The chance that the bidding starts at each bid, after any banners.
    fn opening_chances(&self, hands: Sides<&Hands>, stops: &[(f64, usize)]) -> Vec<f64> {
        let outlook = |tops: Sides<usize>| {
            let bid = self.openings[tops.a][tops.b];
            Outlook { share_of_a: self.bids[bid].share_of_a, score: stops[bid].0 }
        };
        let openers = Sides::seen_from(self.terms.first, 1.0, 0.0);
        let mut chances = vec![0.0; self.bids.len()];
        for (tops, chance) in duel::play(hands, outlook, openers, &mut Progress::new(&mut |_| ())) {
            chances[self.openings[tops.a][tops.b]] += chance;
        }
        chances
    }
}

/// How dice stand before any Might is spent, and what they will come to.
#[derive(Clone, Copy)]
struct Outlook {
    share_of_a: i32,
    score: f64,
}

impl Prospect for Outlook {
    fn share(&self, side: Side) -> i32 {
        if side == Side::A { self.share_of_a } else { SURE - self.share_of_a }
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
        Self { share_of_a: 0, score: outlooks.map(|outlook| outlook.score).sum() }
    }
}
