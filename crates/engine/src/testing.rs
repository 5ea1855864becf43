//! Helpers shared by the tests.

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` inputs on every run. `PROPTEST_CASES` asks for more of them.
pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5eed),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Asserts agreement to ten significant digits, however small the values.
#[track_caller]
pub(crate) fn assert_close(got: f64, want: f64) {
    let error = (got - want).abs();
    assert!(error <= 1e-10 * want.abs() + 1e-300, "{got} is not {want}");
}

/// Every way that `dice` six-sided dice can fall.
pub(crate) fn every_roll(dice: usize) -> impl Iterator<Item = Vec<i32>> {
    let digit = |roll: i32, die: usize| roll / 6_i32.pow(die as u32) % 6 + 1;
    (0..6_i32.pow(dice as u32)).map(move |roll| (0..dice).map(|die| digit(roll, die)).collect())
}
