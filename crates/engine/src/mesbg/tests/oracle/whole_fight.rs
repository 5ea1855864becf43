//! Every verdict of the duel, followed by its strikes.

use super::{
    attacks::dice_might,
    duel,
    strikes::{self, Tally},
};
use crate::{
    Side, Sides,
    mesbg::{Edition, Fight, HeroicAction},
};

#[derive(Default)]
pub(in crate::mesbg::tests) struct Expected {
    pub(in crate::mesbg::tests) wins: f64,
    /// The chance of each count.
    pub(in crate::mesbg::tests) slain: Tally,
    pub(in crate::mesbg::tests) wounds: Tally,
    pub(in crate::mesbg::tests) might_spent: f64,
}

pub(in crate::mesbg::tests) fn enumerate(fight: &Fight) -> Sides<Expected> {
    let mut expected = Sides::<Expected>::default();
    for ((a_won, [a, b]), chance) in duel::verdicts(fight) {
        let (winner, loser) = if a_won { (Side::A, Side::B) } else { (Side::B, Side::A) };
        let left = Sides::from_fn(|side| dice_might(&fight.sides[side]) - Sides { a, b }[side]);
        for side in Side::BOTH {
            let spent = fight.sides[side].might.get() - left[side];
            expected[side].might_spent += chance * f64::from(spent);
        }
        expected[winner].wins += chance;
        expected[loser].slain[0] += chance;
        expected[loser].wounds[0] += chance;

        let force = &fight.sides[winner];
        let strength = force.lead.model.strength.get();
        let strengths = match (force.heroic, fight.edition) {
            (HeroicAction::Strength, Edition::E2024) => vec![2 * strength],
            (HeroicAction::Strength, Edition::E2018) => {
                vec![strength + 1, strength + 2, strength + 3]
            }
            _ => vec![strength],
        };
        let chance = chance / strengths.len() as f64;
        for strength in strengths {
            let victim = &fight.sides[loser];
            let value = strikes::play(force, victim, strength.min(10), left[winner], left[loser]);
            strikes::add(&mut expected[winner].slain, &value.slain, chance);
            strikes::add(&mut expected[winner].wounds, &value.wounds, chance);
            expected[winner].might_spent += chance * value.striker_might;
            expected[loser].might_spent += chance * value.victim_might;
        }
    }
    expected
}
