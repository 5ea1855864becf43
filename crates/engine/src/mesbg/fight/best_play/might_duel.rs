//! The duel dice, the banners, and the bidding of Might that follows them.
//!
//! Which bids are open depends on the dice and the Might alone. So they are laid out once, and then
//! played for each set of scores that the ends of the duel may have. With at most 7 Might a side
//! there are at most 128 ends and some 20,000 bids, so their numbers fit small integers.

use rustc_hash::FxHashMap;
use wartable_sums::{Bid, Bidding, Raise, RerollGame, SURE};

use super::{node::Node, position::Position, rounds::DuelPlan};
use crate::{
    Side, Sides,
    mesbg::fight::duel::{Hands, Top, shares},
    order::intern,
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

impl End {
    /// What follows when the duel of `plan`, which began `at` a position, ends so.
    pub(super) fn node(&self, at: Position, plan: &DuelPlan) -> Node {
        let Self { winner, spent } = *self;
        Node {
            at: at.spending(Side::A, spent.a).spending(Side::B, spent.b),
            moment: plan.won_by(winner),
        }
    }
}

pub(super) struct MightDuel {
    terms: Terms,
    pub(super) ends: Vec<End>,
    /// Side A is its player 0.
    bidding: Bidding,
}

impl MightDuel {
    pub(super) fn new(hands: Sides<&Hands>, terms: Terms) -> Self {
        let mut duel = Self { terms, ends: Vec::new(), bidding: Bidding::default() };
        let mut known = FxHashMap::default();
        for &a in &hands.a.tops {
            for &b in &hands.b.tops {
                let opening = duel.lay_out(Sides { a, b }, Sides::default(), &mut known);
                duel.bidding.openings.push(opening);
            }
        }
        duel
    }

    /// Raising a die by more than draws level or leads gains nothing, since the side may raise again.
    fn lay_out(
        &mut self,
        tops: Sides<Top>,
        spent: Sides<usize>,
        known: &mut FxHashMap<Bid, u16>,
    ) -> u16 {
        let Terms { ties_to_a, might, first } = self.terms;
        let lead_die = Sides::from_fn(|side| tops[side].lead_die() + spent[side]);
        let shown = Sides::from_fn(|side| tops[side].as_it_lies().max(lead_die[side]));
        let (share, ties) = (shares(shown, ties_to_a), shares(Sides::default(), ties_to_a));

        // The side that is behind may draw level or lead. If they are level, each may lead.
        let (mut raises, mut open) = ([Raise::NONE; 2], 0);
        for side in [first.other(), first].into_iter().filter(|&side| share[side] < SURE) {
            let theirs = shown[side.other()];
            let level = (ties[side] > 0 && shown[side] < theirs && theirs <= 6).then_some(theirs);
            let ahead = (ties[side] < SURE && theirs < 6).then_some(theirs + 1);
            for target in [level, ahead].into_iter().flatten() {
                let mut spent = spent;
                spent[side] += target - lead_die[side];
                if spent[side] <= might[side] {
                    raises[open] =
                        Raise { seat: side as u8, bid: self.lay_out(tops, spent, known) };
                    open += 1;
                }
            }
        }
        let end =
            |side: Side| End { winner: if share[side] > 0 { side } else { side.other() }, spent };
        let bid = Bid {
            share: share.a as u8,
            ends: Side::BOTH.map(|side| intern(&mut self.ends, end(side)) as u8),
            raises,
        };
        *known.entry(bid).or_insert_with(|| self.bidding.add(bid))
    }

    /// About how many steps it takes to play.
    pub(super) fn size(&self, hands: Sides<&Hands>) -> usize {
        let banners = if hands.a.has_banner() || hands.b.has_banner() {
            200 + hands.a.size() * hands.b.size() * 5
        } else {
            0
        };
        self.bidding.size() * 2 + self.ends.len() * 8 + banners
    }

    /// What the duel is worth, given the score of each of [`Self::ends`].
    pub(super) fn score(&self, hands: Sides<&Hands>, scores: &[f64]) -> f64 {
        self.bidding.score(&self.banners(hands), scores)
    }

    /// The chance of each of [`Self::ends`], given the score of each.
    pub(super) fn chances(&self, hands: Sides<&Hands>, scores: &[f64]) -> Vec<f64> {
        self.bidding.chances(&self.banners(hands), scores)
    }

    fn banners<'a>(&self, hands: Sides<&'a Hands>) -> RerollGame<'a> {
        let opens = Sides::seen_from(self.terms.first, 1.0, 0.0);
        RerollGame {
            throws: [&hands.a.throw, &hands.b.throw],
            opens_when_level: [opens.a, opens.b],
            least_gain: 0.0,
        }
    }
}
