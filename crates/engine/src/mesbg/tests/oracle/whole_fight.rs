//! Every verdict of the duel, followed by its strikes.

use super::{
    attacks::{all_might, dice_might},
    duel,
    strikes::{self, Tally},
    wound_dice,
};
use crate::{Side, Sides, mesbg::Fight};

#[derive(Default)]
pub(in crate::mesbg::tests) struct Expected {
    pub(in crate::mesbg::tests) wins: f64,
    /// The chance of each count.
    pub(in crate::mesbg::tests) slain: Tally,
    pub(in crate::mesbg::tests) wounds: Tally,
    pub(in crate::mesbg::tests) unhorses: f64,
    pub(in crate::mesbg::tests) might_spent: f64,
}

pub(in crate::mesbg::tests) fn enumerate(fight: &Fight) -> Sides<Expected> {
    let mut expected = Sides::<Expected>::default();
    for ((a_won, [a, b]), chance) in duel::verdicts(fight) {
        let (winner, loser) = if a_won { (Side::A, Side::B) } else { (Side::B, Side::A) };
        let left = Sides::from_fn(|side| {
            [0, 1, 2, 3].map(|it| dice_might(&fight.sides[side])[it] - Sides { a, b }[side][it])
        });
        for side in Side::BOTH {
            let spent =
                all_might(&fight.sides[side]).iter().sum::<i32>() - left[side].iter().sum::<i32>();
            expected[side].might_spent += chance * f64::from(spent);
        }
        expected[winner].wins += chance;
        expected[loser].slain[0] += chance;
        expected[loser].wounds[0] += chance;

        let force = &fight.sides[winner];
        let strengths = wound_dice::strengths(force, fight.edition);
        let chance = chance / strengths.len() as f64;
        for strength in strengths {
            let victim = &fight.sides[loser];
            let value = strikes::play(force, victim, strength, left[winner], left[loser][0]);
            expected[winner].unhorses += chance * value.unhorses;
            strikes::add(&mut expected[winner].slain, &value.slain, chance);
            strikes::add(&mut expected[winner].wounds, &value.wounds, chance);
            expected[winner].might_spent += chance * value.striker_might;
            expected[loser].might_spent += chance * value.victim_might;
        }
    }
    expected
}
