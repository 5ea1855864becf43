use proptest::prelude::*;
use rust_decimal::Decimal;

use crate::{
    Side, Sides,
    battle::{Advantage, AttackDefense, Rating},
    testing::seeded,
};

fn rating(value: Decimal) -> Rating {
    Rating::new(value).unwrap()
}

fn in_tenths([a_attack, a_defense, b_attack, b_defense]: [i64; 4]) -> Sides<AttackDefense> {
    let stats = |attack, defense| {
        AttackDefense::new(rating(Decimal::new(attack, 1)), rating(Decimal::new(defense, 1)))
    };
    Sides { a: stats(a_attack, a_defense), b: stats(b_attack, b_defense) }
}

#[test]
fn decimals_tie_as_typed() {
    assert_eq!(Advantage::of(in_tenths([3, 0, 2, 1])).lead, None);
}

#[test]
fn the_largest_ratings_keep_their_last_decimal() {
    let (most, least) = (Decimal::from(Rating::LIMITS.max), Decimal::new(1, 12));
    let a = AttackDefense::new(rating(most), rating(most));
    let b = AttackDefense::new(rating(Decimal::ZERO), rating(least));
    let lead = Advantage::of(Sides { a, b }).lead.unwrap();
    assert_eq!(lead.attack_lacking.to_string(), "1999999999999999.999999999999");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_verdict_matches_whole_number_arithmetic(tenths in prop::array::uniform4(0..40_i64)) {
        let (a, b) = ((tenths[0] - tenths[3]).max(0), (tenths[2] - tenths[1]).max(0));
        let want = (a != b).then_some(if a > b { Side::A } else { Side::B });
        prop_assert_eq!(Advantage::of(in_tenths(tenths)).lead.map(|lead| lead.side), want);
    }

    #[test]
    fn what_is_lacking_draws_level(tenths in prop::array::uniform4(0..400_i64)) {
        let stats = in_tenths(tenths);
        if let Some(lead) = Advantage::of(stats).lead {
            let (mut sharper, mut tougher) = (stats, stats);
            let behind = lead.side.other();
            sharper[behind].attack = rating(stats[behind].attack.get() + lead.attack_lacking);
            tougher[behind].defense = rating(stats[behind].defense.get() + lead.defense_lacking);
            prop_assert_eq!(Advantage::of(sharper).lead, None);
            prop_assert_eq!(Advantage::of(tougher).lead, None);
        }
    }
}
