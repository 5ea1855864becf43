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

/// Each share of ties that side A may have once any Heroic Strike is rolled, with its chance.
pub(in crate::mesbg::fight) fn tie_shares(fight: &Fight) -> Vec<(i32, f64)> {
    let values = Sides::from_fn(|side| {
        let (values, mut chances) = (fight.fight_values(side), Distribution::default());
        for value in &values {
            chances.add(value.count(), 1.0 / values.len() as f64);
        }
        chances
    });
    let elven = Sides::from_fn(|side| i32::from(fight.sides[side].has_elven_edge()));
    let mut shares = Distribution::default();
    for (a, a_chance) in values.a.outcomes() {
        for (b, b_chance) in values.b.outcomes() {
            let share = match a.cmp(&b) {
                Ordering::Greater => SURE,
                Ordering::Equal => SURE / 2 + elven.a - elven.b,
                Ordering::Less => 0,
            };
            shares.add(share as usize, a_chance * b_chance);
        }
    }
    shares.outcomes().map(|(share, chance)| (share as i32, chance)).collect()
}

impl Duel {
    /// The duels that a fight may come to, with their chances.
    pub(in crate::mesbg::fight) fn variants(fight: &Fight) -> Vec<(Self, f64)> {
        let dice = |side| DuelDice::of(fight.facing(side), fight.sides[side].might_for_dice());
        let duel = |(ties_to_a, chance)| (Self { dice: Sides::from_fn(dice), ties_to_a }, chance);
        tie_shares(fight).into_iter().map(duel).collect()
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
