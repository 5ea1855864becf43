//! What the tests of the sliding sums share.

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[track_caller]
pub fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-10 * want, "{got} is not {want}");
}

/// Zeros, and magnitudes so far apart that any subtraction would lose some.
pub fn any_values() -> impl Strategy<Value = Vec<f64>> {
    vec(prop_oneof![Just(0.0), (0..100).prop_map(|power| 0.1_f64.powi(power))], 1..150)
}
