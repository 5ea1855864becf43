use num_rational::BigRational;
use num_traits::{One, ToPrimitive};
use proptest::prelude::*;

use super::{after_reroll, any_reroll};
use crate::engine::{
    dice::{Pool, Roll},
    testing::{assert_close, every_roll, seeded},
};

fn any_roll() -> impl Strategy<Value = Roll> {
    (2..=6_usize, -3..=3, any_reroll()).prop_map(|(target, modifier, reroll)| Roll {
        modifier,
        reroll,
        ..Roll::plain(target)
    })
}

fn pool(dice: usize, target: usize) -> Pool {
    let roll = Roll::plain(target);
    Pool { dice, roll }
}

#[test]
fn tails_match_exact_fractions() {
    let fraction = |top: usize, bottom: usize| BigRational::new(top.into(), bottom.into());
    for (dice, target) in [(100, 4), (250, 6), (300, 2)] {
        let table = pool(dice, target).successes().table(dice);
        let mut exactly = fraction(7 - target, 6).pow(dice as i32);
        let mut at_least = exactly.clone();
        for count in (1..=dice).rev() {
            assert_close(table[count].exactly.value(), exactly.to_f64().unwrap());
            assert_close(table[count].at_least.value(), at_least.to_f64().unwrap());
            exactly *= fraction(count * (target - 1), (dice - count + 1) * (7 - target));
            at_least += &exactly;
        }
        assert!(at_least.is_one());
    }
}

#[test]
fn a_thousand_sixes_stay_possible_after_underflow() {
    let successes = pool(1000, 6).successes();
    assert!(successes.exactly(1000).is_possible());
    assert!(!pool(1000, 2).successes().at_least(1).is_certain());
    assert!(successes.at_least(0).is_certain());
    assert!(!successes.at_least(1001).is_possible());
}

#[test]
fn no_number_of_dice_makes_an_impossible_roll() {
    let mut hopeless = pool(5, 6);
    hopeless.roll.modifier = -1;
    assert_eq!(hopeless.dice_for(1, 0.9), None);
    assert_eq!(pool(1, 4).dice_for(1, 0.9), Some(4));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_pools_match_every_roll(dice in 1..=3_usize, roll in any_roll()) {
        let passes = |face: i32| (face + roll.modifier).clamp(1, 6) >= roll.target as i32;
        let mut ways = vec![0_u32; dice + 1];
        for faces in every_roll(2 * dice) {
            let stood = faces.chunks(2).map(|pair| after_reroll(roll.reroll, pair[0], pair[1], passes));
            ways[stood.filter(|&face| passes(face)).count()] += 1;
        }
        let successes = Pool { dice, roll }.successes();
        for (count, &ways) in ways.iter().enumerate() {
            let want = f64::from(ways) / 36_f64.powi(dice as i32);
            assert_close(successes.exactly(count).value(), want);
        }
    }

    #[test]
    fn the_mean_is_the_expected_count(dice in 1..=1000_usize, roll in any_roll()) {
        let pool = Pool { dice, roll };
        assert_close(pool.successes().mean(), pool.expected());
    }

    #[test]
    fn the_dice_needed_are_the_fewest_that_do(need in 1..=1000_usize, target in 2..=6_usize) {
        let dice = pool(1, target).dice_for(need, 0.9).unwrap();
        prop_assert!(pool(dice, target).successes().at_least(need).value() >= 0.9);
        prop_assert!(pool(dice - 1, target).successes().at_least(need).value() < 0.9);
    }
}
