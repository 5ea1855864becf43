use proptest::prelude::*;
use rust_decimal::Decimal;

use crate::engine::{
    Side, Sides,
    battle::{Advantage, Stats},
    testing::seeded,
};

fn in_tenths([a_attack, a_defense, b_attack, b_defense]: [i64; 4]) -> Sides<Stats> {
    let stats = |attack, defense| Stats {
        attack: Decimal::new(attack, 1),
        defense: Decimal::new(defense, 1),
    };
    Sides { a: stats(a_attack, a_defense), b: stats(b_attack, b_defense) }
}

#[test]
fn decimals_tie_as_typed() {
    assert_eq!(Advantage::of(&in_tenths([3, 0, 2, 1])).lead, None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_verdict_matches_whole_number_arithmetic(tenths in prop::array::uniform4(0..40_i64)) {
        let (a, b) = ((tenths[0] - tenths[3]).max(0), (tenths[2] - tenths[1]).max(0));
        let want = (a != b).then_some(if a > b { Side::A } else { Side::B });
        prop_assert_eq!(Advantage::of(&in_tenths(tenths)).lead.map(|lead| lead.side), want);
    }

    #[test]
    fn what_is_lacking_draws_level(tenths in prop::array::uniform4(0..400_i64)) {
        let stats = in_tenths(tenths);
        if let Some(lead) = Advantage::of(&stats).lead {
            let (mut sharper, mut tougher) = (stats, stats);
            sharper[lead.side.other()].attack += lead.attack_lacking;
            tougher[lead.side.other()].defense += lead.defense_lacking;
            prop_assert_eq!(Advantage::of(&sharper).lead, None);
            prop_assert_eq!(Advantage::of(&tougher).lead, None);
        }
    }
}
