//! The worth of a game is found apart from its endings, and the two must agree. The engine's tests
//! hold both against rolling every die.

use proptest::{collection::vec, prelude::*, sample::subsequence, test_runner::RngSeed};
use wartable_sums::{Hand, RerollGame, SURE, Standing, Throw};

const TOPS: usize = 4;

/// With no re-rolls in about a third of the cases.
fn any_throw() -> impl Strategy<Value = Throw> {
    vec(prop::array::uniform6(0..TOPS), 0..3).prop_flat_map(|rerolls| {
        let open = subsequence((0..rerolls.len()).collect::<Vec<_>>(), 0..=rerolls.len());
        vec((0..TOPS, open), 1..6).prop_map(move |hands| {
            let chance = 1.0 / hands.len() as f64;
            let hands = hands.into_iter().map(|(top, rerolls)| Hand { chance, top, rerolls });
            Throw { tops: TOPS, rerolls: rerolls.clone(), hands: hands.collect() }
        })
    })
}

fn any_standing() -> impl Strategy<Value = Standing> {
    let share = prop_oneof![Just(0), 1..SURE, Just(SURE)];
    (share, prop::array::uniform2(-1.0..1.0)).prop_map(|(share, worth)| Standing { share, worth })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_worth_is_the_average_over_the_endings(
        (first, second) in (any_throw(), any_throw()),
        standings in vec(any_standing(), TOPS * TOPS),
        opens in prop_oneof![Just(0.0), Just(0.5), Just(1.0)],
    ) {
        let game = RerollGame { throws: [&first, &second], opens_when_level: [opens, 1.0 - opens], least_gain: 0.0 };
        let endings = game.endings(&standings);
        let average: f64 = endings.iter().zip(&standings).map(|(chance, it)| chance * it.worth[0]).sum();
        prop_assert!((endings.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        prop_assert!((game.worth(&standings) - average).abs() < 1e-12);
    }
}
