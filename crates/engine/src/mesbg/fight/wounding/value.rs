//! How a player ranks the ways to spend Might on wounds and Fate.

use std::iter::Sum;

/// What a choice is worth on average, from the striker's point of view.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::mesbg::fight) struct StrikeValue {
    pub(in crate::mesbg::fight) slain: f64,
    pub(in crate::mesbg::fight) wounds: f64,
    /// Might spent by whoever is choosing.
    pub(in crate::mesbg::fight) might: f64,
}

impl StrikeValue {
    /// Mixes in `other`, which applies with the given chance.
    pub(super) fn mix(&mut self, other: Self, chance: f64) {
        self.slain += other.slain * chance;
        self.wounds += other.wounds * chance;
        self.might += other.might * chance;
    }

    pub(super) fn costing(self, might: usize) -> Self {
        Self { might: self.might + might as f64, ..self }
    }

    /// More slain; where that is equal, more wounds; where that is equal too, less Might.
    ///
    /// It is not transitive, as averages that are very near count as equal. So the best of several
    /// is found by taking them in a fixed order, and never by sorting.
    pub(super) fn beats(self, other: Self) -> bool {
        exceeds(self.slain, other.slain)
            .or_else(|| exceeds(self.wounds, other.wounds))
            .unwrap_or_else(|| exceeds(self.might, other.might) == Some(false))
    }

    /// The same outcome from the victim's point of view.
    pub(super) fn suffered(self) -> Self {
        Self { slain: -self.slain, wounds: -self.wounds, ..self }
    }
}

/// The average of values, each with its chance.
impl Sum<(Self, f64)> for StrikeValue {
    fn sum<I: Iterator<Item = (Self, f64)>>(values: I) -> Self {
        let mut average = Self::default();
        values.for_each(|(value, chance)| average.mix(value, chance));
        average
    }
}

/// Whether one average is more than another, or `None` if they are equal but for rounding.
pub(super) fn exceeds(one: f64, other: f64) -> Option<bool> {
    ((one - other).abs() > 1e-12 * one.abs()).then_some(one > other)
}
