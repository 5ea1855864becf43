//! A duel as it is set up, and how it ends once the dice stand.

use std::cmp::Ordering;

use super::{
    banners,
    hands::DuelDice,
    standing::{SURE, Standing},
    top::Top,
    verdict::{Verdict, Verdicts},
};
use crate::{
    Side, Sides, mesbg::fight::setup::Fight, probability::Distribution, progress::Progress,
};

/// All that bears on a duel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::mesbg::fight) struct Duel {
    dice: Sides<DuelDice>,
    /// Side A's share of ties, out of [`SURE`].
    ties_to_a: i32,
}

impl Duel {
    /// The duels that a fight may come to, once any Heroic Strike is rolled, with their chances.
    pub(in crate::mesbg::fight) fn variants(fight: &Fight) -> Vec<(Self, f64)> {
        let sides = &fight.sides;
        let values = Sides::from_fn(|side| fight.fight_values(side));
        let roll_off =
            SURE / 2 + i32::from(sides.a.has_elven_edge()) - i32::from(sides.b.has_elven_edge());
        let mut shares = Distribution::default();
        for (a, b) in values.a.iter().flat_map(|a| values.b.iter().map(move |b| (a, b))) {
            let share = match a.cmp(b) {
                Ordering::Greater => SURE,
                Ordering::Equal => roll_off,
                Ordering::Less => 0,
            };
            shares.add(share as usize, 1.0);
        }
        let pairs = (values.a.len() * values.b.len()) as f64;
        let dice = Sides::from_fn(|side| DuelDice::of(&sides[side], fight.edition));
        let duel = |share: usize| Self { dice: dice.clone(), ties_to_a: share as i32 };
        shares.outcomes().map(|(share, ways)| (duel(share), ways / pairs)).collect()
    }

    pub(in crate::mesbg::fight) fn resolve(&self, progress: &mut Progress) -> Verdicts {
        let hands = Sides::from_fn(|side| self.dice[side].hands());
        let mut verdicts = Verdicts::default();
        for (standing, chance) in banners::play(&hands, |tops| self.settle(tops), progress) {
            let spent = Sides::from_fn(|side| standing.spent[side] as usize);
            for winner in Side::BOTH {
                let share = f64::from(standing.share[winner]) / f64::from(SURE);
                verdicts.add(Verdict { winner, spent }, chance * share);
            }
        }
        verdicts
    }

    /// The duel goes to the side that would win if both spent all their Might. A side pays only if
    /// it may win, and then just enough against the other's die as it lies.
    fn settle(&self, tops: Sides<Top>) -> Standing {
        let best = Sides::from_fn(|side| tops[side].with_might(self.dice[side].might));
        let with_a = |a: i32| Sides { a, b: SURE - a };
        let ties = with_a(self.ties_to_a);
        let share = match best.a.cmp(&best.b) {
            Ordering::Greater => with_a(SURE),
            Ordering::Equal => ties,
            Ordering::Less => with_a(0),
        };
        let spent = Sides::from_fn(|side| {
            let to_match = tops[side.other()].as_it_lies();
            let cost = match share[side] {
                0 => 0,
                SURE if ties[side] < SURE => tops[side].cost_of(to_match + 1),
                _ => tops[side].cost_of(to_match),
            };
            cost as i32
        });
        Standing { share, spent }
    }
}
