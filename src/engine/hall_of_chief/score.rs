//! Points from counts, in decimal arithmetic so that totals are right to the last digit.

use rust_decimal::Decimal;

/// The highest count on one row.
pub(crate) const MOST_COUNT: i64 = 10_000_000_000;

/// A stage is ranked only above this score.
pub(crate) const POINTS_TO_RANK: u32 = 50_000;

/// How often an action was done, and what each time is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) points: Decimal,
    pub(crate) count: Decimal,
}

impl Entry {
    pub(crate) fn subtotal(self) -> Decimal {
        self.points * self.count
    }

    /// How many more would earn `missing` points. `None` if the action is worth nothing.
    pub(crate) fn more_for(self, missing: Decimal) -> Option<Decimal> {
        missing.checked_div(self.points).map(|more| more.ceil())
    }
}

pub(crate) fn total(entries: &[Entry]) -> Decimal {
    entries.iter().map(|entry| entry.subtotal()).sum()
}
