//! The chance of one event.

use std::ops::Not;

/// A probability that knows whether its event, and the opposite one, can occur at all.
///
/// Both weights are built from sums and products alone, so each is zero only when no outcome
/// leads to it, and a tiny one keeps its relative accuracy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chance {
    yes: f64,
    no: f64,
}

impl Chance {
    pub(crate) const NEVER: Self = Self { yes: 0.0, no: 1.0 };
    pub(crate) const ALWAYS: Self = Self { yes: 1.0, no: 0.0 };

    /// The chance given by the weights for and against an event.
    pub(crate) fn odds(yes: f64, no: f64) -> Self {
        if yes <= 0.0 {
            return Self::NEVER;
        }
        Self { yes: yes / (yes + no), no: no / (yes + no) }
    }

    /// `ways` of `total` equally likely outcomes.
    pub(crate) fn ways(ways: usize, total: usize) -> Self {
        Self::odds(ways as f64, total.saturating_sub(ways) as f64)
    }

    pub(crate) fn value(self) -> f64 {
        self.yes
    }

    pub(crate) fn is_possible(self) -> bool {
        self.yes > 0.0
    }

    pub(crate) fn is_certain(self) -> bool {
        self.no <= 0.0
    }

    /// Whether the chance is `wanted` or more, forgiving the rounding of an exact tie.
    pub(crate) fn reaches(self, wanted: f64) -> bool {
        self.yes >= wanted - 1e-12
    }

    /// The chance that this event and an independent one both occur.
    pub(crate) fn and(self, other: Self) -> Self {
        Self::odds(self.yes * other.yes, self.no + self.yes * other.no)
    }
}

impl Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }
}
