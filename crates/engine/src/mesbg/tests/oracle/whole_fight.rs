//! Every verdict of the duel, followed by its strikes.

use super::{
    attacks::{all_might, dice_might},
    duel,
    hits::{self, Table},
    strikes::{self, Tally, Value},
    wound_dice,
};
use crate::{
    Side, Sides,
    mesbg::{Fight, Force},
};

#[derive(Default)]
pub(in crate::mesbg::tests) struct Expected {
    pub(in crate::mesbg::tests) wins: f64,
    /// The chance of each count.
    pub(in crate::mesbg::tests) slain: Tally,
    pub(in crate::mesbg::tests) wounds: Tally,
    pub(in crate::mesbg::tests) unhorses: f64,
    pub(in crate::mesbg::tests) dismounts: f64,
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
            let (might, victim_might) = (left[winner], left[loser][0]);
            let value = if hits::are_needed(force, victim) {
                let models =
                    vec![(victim.wounds.get(), victim.fate.get()); victim.lead.count.count()];
                let table =
                    Table { models, might, victim_might, is_mount_slain: false, is_on_foot: false };
                hits::play(force, victim, strength, table, &|table| tally(victim, &table))
            } else {
                strikes::play(force, victim, strength, might, victim_might)
            };
            expected[winner].dismounts += chance * value.dismounts;
            expected[winner].unhorses += chance * value.unhorses;
            strikes::add(&mut expected[winner].slain, &value.slain, chance);
            strikes::add(&mut expected[winner].wounds, &value.wounds, chance);
            expected[winner].might_spent += chance * value.striker_might;
            expected[loser].might_spent += chance * value.victim_might;
        }
    }
    expected
}

fn tally(victim: &Force, table: &Table) -> Value {
    let mut end = Value {
        unhorses: table.is_mount_slain.into(),
        dismounts: table.is_on_foot.into(),
        ..Value::default()
    };
    let lost = table.models.iter().map(|&(wounds, _)| victim.wounds.count() - wounds as usize);
    end.wounds[lost.sum::<usize>()] = 1.0;
    end.slain[table.models.iter().filter(|&&(wounds, _)| wounds == 0).count()] = 1.0;
    end
}
