//! Reads the tables in `data/`, which are compiled in.

use serde::Deserialize;

#[expect(clippy::expect_used, reason = "the text is fixed at compile time, and a test loads it")]
pub(super) fn parse_table<T: Deserialize<'static>>(json: &'static str) -> T {
    serde_json::from_str(json).expect("a table in data/ is malformed")
}
