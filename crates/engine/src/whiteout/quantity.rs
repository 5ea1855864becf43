//! The numbers that a player enters.
//!
//! The largest product of them, a count of troops times their power times the points for it, is
//! under 10²⁰. A `Decimal` holds over 10²⁸, so no score overflows.

use crate::BoundedDecimal;

const MAX_COUNT: i64 = 10_000_000_000;

/// How often something was done. It may be fractional.
pub type Count = BoundedDecimal<MAX_COUNT, 28>;
/// Whole units of an item. A resource is counted in batches.
pub type Units = BoundedDecimal<MAX_COUNT, 0>;
/// What a row pays each time.
pub type Points = BoundedDecimal<10_000_000, 2>;
/// The points wanted on a stage. Zero is no target.
pub type Target = BoundedDecimal<1_000_000_000_000_000, 0>;
