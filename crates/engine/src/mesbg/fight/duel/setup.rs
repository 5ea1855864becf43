//! A duel as it is set up, and how it ends once the dice stand.

use std::cmp::Ordering;

use super::{
    banners,
    hands::DuelDice,
    standing::{SURE, Standing, shares},
    top::Top,
    verdict::{Payment, Verdict, Verdicts},
};
use crate::{
    Side, Sides, mesbg::fight::setup::Fight, probability::Distribution, progress::Progress,
};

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

    pub(in crate::mesbg::fight) fn resolve(&self, progress: &mut Progress) -> Verdicts {
        let hands = Sides::from_fn(|side| self.dice[side].hands());
        let settle =
            |tops: Sides<usize>| self.settle(Sides::from_fn(|side| hands[side].tops[tops[side]]));
        let standing = |tops| {
            let (share, spent) = settle(tops);
            Standing { share, spent: Sides::from_fn(|side| spent[side].points as i32) }
        };
        let coin = Sides { a: 0.5, b: 0.5 };
        let mut verdicts = Verdicts::default();
        for (tops, chance) in
            banners::play(Sides::from_fn(|side| &hands[side]), standing, coin, progress)
        {
            let (share, spent) = settle(tops);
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
