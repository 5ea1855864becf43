//! Speed-ups, from days, hours and minutes.

use rust_decimal::Decimal;

use super::quantity::Units;
use crate::BoundedDecimal;

/// A number of days, hours or minutes.
pub type TimeCount = BoundedDecimal<1_000_000, 2>;

/// A length of speed-ups.
///
/// ```
/// use wartable_engine::whiteout::{SpeedUps, TimeCount, Units};
///
/// let length = SpeedUps::new(TimeCount::new(1)?, TimeCount::new(2)?, TimeCount::ZERO);
/// assert_eq!(length.whole_minutes(), Units::from(1560));
/// # Ok::<(), wartable_engine::OutOfLimits>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpeedUps {
    /// Days.
    pub days: TimeCount,
    /// Hours, besides the days.
    pub hours: TimeCount,
    /// Minutes, besides the hours.
    pub minutes: TimeCount,
}

impl SpeedUps {
    /// The sum of three lengths.
    #[must_use]
    pub const fn new(days: TimeCount, hours: TimeCount, minutes: TimeCount) -> Self {
        Self { days, hours, minutes }
    }

    /// The minutes that score: a part of one does not.
    #[must_use]
    pub fn whole_minutes(self) -> Units {
        let hours = self.days.get() * Decimal::from(24) + self.hours.get();
        let minutes = hours * Decimal::from(60) + self.minutes.get();
        Units::clamped(minutes.floor().as_i128() as u64)
    }
}
