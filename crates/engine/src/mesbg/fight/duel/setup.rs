//! A duel as it is set up, and how it ends once the dice stand.

use std::cmp::Ordering;

use wartable_sums::{RerollGame, SURE};

use super::{
    hands::DuelDice,
    standing::{LEAST_GAIN, shares, standing},
    top::Top,
    verdict::{Payment, Verdict, Verdicts},
};
use crate::{Side, Sides, mesbg::fight::setup::Fight, probability::Distribution};

/// All that bears on a duel.
pub(in crate::mesbg::fight) struct Duel {
    dice: Sides<DuelDice>,
    /// Side A's share of ties, out of [`SURE`].
    ties_to_a: i32,
}

/// Each way that side A's Fight value may compare with B's once any Heroic Strike is rolled, with its chance.
pub(in crate::mesbg::fight) fn fight_orders(fight: &Fight) -> Vec<(Ordering, f64)> {
    let values = Sides::from_fn(|side| {
        let (values, mut chances) = (fight.fight_values(side), Distribution::default());
        for value in &values {
            chances.add(value.count(), 1.0 / values.len() as f64);
        }
        chances
    });
    let chance = |order| {
        let mut chance = 0.0;
        for (a, a_chance) in values.a.outcomes() {
            for (_, b_chance) in values.b.outcomes().filter(|(b, _)| a.cmp(b) == order) {
                chance += a_chance * b_chance;
            }
        }
        (order, chance)
    };
    let orders = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(chance);
    orders.into_iter().filter(|&(_, chance)| chance > 0.0).collect()
}

/// Side A's share of ties, out of [`SURE`], when its Fight value compares so with B's.
pub(in crate::mesbg::fight) fn tie_share(fight: &Fight, order: Ordering) -> i32 {
    let elven = |side: Side| i32::from(fight.facing(side).has_elven_edge());
    let wins = |side: Side| fight.facing(side).wins_roll_offs();
    match order {
        Ordering::Greater => SURE,
        Ordering::Equal if wins(Side::A) != wins(Side::B) => SURE * i32::from(wins(Side::A)),
        Ordering::Equal => SURE / 2 + elven(Side::A) - elven(Side::B),
        Ordering::Less => 0,
    }
}

impl Duel {
    /// The duels that a fight may come to, with their chances.
    pub(in crate::mesbg::fight) fn variants(fight: &Fight) -> Vec<(Self, f64)> {
        let dice = |side| DuelDice::of(fight.facing(side), fight.facing(side).might_for_dice());
        let duel = |(order, chance)| {
            (Self { dice: Sides::from_fn(dice), ties_to_a: tie_share(fight, order) }, chance)
        };
        fight_orders(fight).into_iter().map(duel).collect()
    }

    pub(in crate::mesbg::fight) fn resolve(&self) -> Verdicts {
        let hands = Sides::from_fn(|side| self.dice[side].hands());
        let mut settled = Vec::new();
        for &a in &hands.a.tops {
            settled.extend(hands.b.tops.iter().map(|&b| self.settle(Sides { a, b })));
        }
        let points = |spent: Sides<Payment>| Sides::from_fn(|side| spent[side].points as i32);
        let standings: Vec<_> =
            settled.iter().map(|&(share, spent)| standing(share, points(spent))).collect();
        let banners = RerollGame {
            throws: [&hands.a.throw, &hands.b.throw],
            opens_when_level: [0.5, 0.5],
            least_gain: LEAST_GAIN,
        };
        let mut verdicts = Verdicts::default();
        for ((share, spent), chance) in settled.into_iter().zip(banners.endings(&standings)) {
            for winner in Side::BOTH {
                let share = f64::from(share[winner]) / f64::from(SURE);
                verdicts.add(Verdict { winner, spent }, chance * share);
            }
        }
        verdicts
    }

    /// The duel goes to the side that would win if both spent all their Might. A side pays only if
    /// it may win, and then just enough against the other's die as it lies.
    fn settle(&self, tops: Sides<Top>) -> (Sides<i32>, Sides<Payment>) {
        let best = Sides::from_fn(|side| tops[side].with_might(&self.dice[side].might));
        let (share, ties) =
            (shares(best, self.ties_to_a), shares(Sides::default(), self.ties_to_a));
        let spent = Sides::from_fn(|side| {
            let (to_match, might) = (tops[side.other()].as_it_lies(), &self.dice[side].might);
            match share[side] {
                0 => Payment::default(),
                SURE if ties[side] < SURE => tops[side].cost_of(to_match + 1, might),
                _ => tops[side].cost_of(to_match, might),
            }
        });
        (share, spent)
    }
}
