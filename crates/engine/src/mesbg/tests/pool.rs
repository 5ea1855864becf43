use num_rational::BigRational;
use num_traits::{One, ToPrimitive};
use proptest::prelude::*;

use super::{after_reroll, n, strategies::any_reroll};
use crate::{
    mesbg::Pool,
    probability::{Chance, Distribution},
    testing::{assert_close, every_roll, seeded},
};

fn pool(dice: usize, target: usize) -> Pool {
    Pool::new(n(dice as i32), n(target as i32))
}

fn any_pool(max_dice: usize) -> impl Strategy<Value = Pool> {
    (1..=max_dice, 2..=6_usize, -3..=3, any_reroll()).prop_map(
        |(dice, target, modifier, reroll)| Pool {
            modifier: n(modifier),
            reroll,
            ..pool(dice, target)
        },
    )
}

#[test]
fn tails_match_exact_fractions() {
    let fraction = |top: usize, bottom: usize| BigRational::new(top.into(), bottom.into());
    for (dice, target) in [(100, 4), (250, 6), (300, 2)] {
        let table: Vec<_> = pool(dice, target).successes().by_count().take(dice + 1).collect();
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
    hopeless.modifier = n(-1);
    assert_eq!(hopeless.dice_for(n(1), 0.9), None);
    assert_eq!(hopeless.dice_for(n(0), 0.9), Some(0));
    assert_eq!(pool(1, 4).dice_for(n(1), 0.9), Some(4));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn small_pools_match_every_roll(pool in any_pool(3)) {
        let dice = pool.dice.count();
        let passes = |face: i32| (face + pool.modifier.get()).clamp(1, 6) >= pool.target.get();
        let mut ways = vec![0_u32; dice + 1];
        for faces in every_roll(2 * dice) {
            let stood = faces.chunks(2).map(|pair| after_reroll(pool.reroll, pair[0], pair[1], passes));
            ways[stood.filter(|&face| passes(face)).count()] += 1;
        }
        let successes = pool.successes();
        for (count, &ways) in ways.iter().enumerate() {
            let want = f64::from(ways) / 36_f64.powi(dice as i32);
            assert_close(successes.exactly(count).value(), want);
        }
    }

    #[test]
    fn the_mean_is_the_expected_count(pool in any_pool(1000)) {
        assert_close(pool.successes().mean(), pool.expected());
    }

    #[test]
    fn the_dice_needed_are_the_fewest_that_do(need in 1..=1000_usize, target in 2..=6_usize) {
        let dice = pool(1, target).dice_for(n(need as i32), 0.9).unwrap();
        // It may be more dice than a pool can hold.
        let each = Chance::ways(7 - target, 6);
        prop_assert!(Distribution::binomial(dice, each).at_least(need).value() >= 0.9);
        prop_assert!(Distribution::binomial(dice - 1, each).at_least(need).value() < 0.9);
    }
}
