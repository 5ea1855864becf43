//! The chance of one event.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// A probability that knows whether its event, and the opposite one, can occur at all.
///
/// It is a pair of weights, for and against, built from sums and products alone. So each is zero
/// only when no outcome leads to it, and a tiny one keeps its relative accuracy. `!chance` is the
/// chance of the opposite event.
///
/// ```
/// use wartable_engine::probability::Chance;
///
/// let all_but_sure = Chance::odds(1.0, 1e-30);
/// assert_eq!(all_but_sure.value(), 1.0);
/// assert!(!all_but_sure.is_certain());
/// assert_eq!((!all_but_sure).value(), 1e-30);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    yes: f64,
    no: f64,
}

impl Chance {
    /// The chance of what cannot occur.
    pub const NEVER: Self = Self { yes: 0.0, no: 1.0 };
    /// The chance of what must occur.
    pub const ALWAYS: Self = Self { yes: 1.0, no: 0.0 };

    /// The chance given by finite weights for and against an event. One below 0 counts as 0.
    #[must_use]
    pub fn odds(yes: f64, no: f64) -> Self {
        let no = no.max(0.0);
        if yes > 0.0 { Self { yes: yes / (yes + no), no: no / (yes + no) } } else { Self::NEVER }
    }

    /// `ways` of `total` equally likely outcomes.
    #[must_use]
    pub fn ways(ways: usize, total: usize) -> Self {
        Self::odds(ways as f64, total.saturating_sub(ways) as f64)
    }

    /// From 0 to 1. It may round to 1 without being [certain](Self::is_certain).
    #[must_use]
    pub fn value(self) -> f64 {
        self.yes
    }

    /// Whether any outcome leads to the event.
    #[must_use]
    pub fn is_possible(self) -> bool {
        self.yes > 0.0
    }

    /// Whether every outcome leads to the event.
    #[must_use]
    pub fn is_certain(self) -> bool {
        self.no <= 0.0
    }

    /// The chance that this event and an independent one both occur.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self::odds(self.yes * other.yes, self.no + self.yes * other.no)
    }

    /// Whether the chance is `wanted` or more, forgiving the rounding of an exact tie.
    pub(crate) fn reaches(self, wanted: f64) -> bool {
        self.yes >= wanted - 1e-12
    }
}

impl Not for Chance {
    type Output = Self;

    fn not(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }
}
