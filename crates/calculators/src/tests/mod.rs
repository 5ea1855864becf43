mod documents;
mod links;
mod readers;
mod reports;
mod sharing;
mod work;

use proptest::test_runner::{Config, RngSeed};
use wartable_forms::{Setup, number::DecimalMark, testing::text_of};

use self::helpers::{Calculate, answer, error_at, press};
use crate::round_trips;

wartable_forms::test_helpers!(crate::SITE, crate::CALCULATORS);

/// The same `cases` inputs on every run. `PROPTEST_CASES` asks for more of them.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x5eed),
        failure_persistence: None,
        ..Config::default()
    }
}

/// As a browser decodes a file.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn open(link: &str) -> Setup {
    round_trips::open(link, DecimalMark::Point)
}
