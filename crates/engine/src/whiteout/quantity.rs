//! Decimals that cannot leave their range.
//!
//! The largest product of them, a count of troops times their power times the points for it, is
//! under 10²⁰. A [`Decimal`] holds over 10²⁸, so no score overflows.

use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

const MAX_COUNT: u64 = 10_000_000_000;

/// How often something was done. It may be fractional.
pub type Count = Quantity<MAX_COUNT, 28>;
/// Whole units of an item. A resource is counted in batches.
pub type Units = Quantity<MAX_COUNT, 0>;
/// What a row pays each time.
pub type Points = Quantity<10_000_000, 2>;
/// The points wanted on a stage. Zero is no target.
pub type Target = Quantity<1_000_000_000_000_000, 0>;

/// A number from 0 to `MAX`, with at most `DECIMALS` decimal places.
///
/// ```
/// use wartable_engine::{Decimal, whiteout::Points};
///
/// assert_eq!(Points::new(Decimal::new(2050, 2))?.to_string(), "20.5");
/// assert!(Points::new(Decimal::new(20_125, 3)).is_err());
/// assert_eq!((Points::MAX.get(), Points::DECIMALS), (10_000_000.into(), 2));
/// # Ok::<(), wartable_engine::whiteout::QuantityError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "Decimal", into = "Decimal")]
pub struct Quantity<const MAX: u64, const DECIMALS: u32>(Decimal);

/// A number that a [`Quantity`] cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuantityError {
    /// It is negative, or too large.
    #[error("{value} is not from 0 to {max}")]
    OutOfRange {
        /// The number that was given.
        value: Decimal,
        /// The most that is allowed.
        max: u64,
    },
    /// It has too many decimal places.
    #[error("{value} has more than {decimals} decimal places")]
    TooPrecise {
        /// The number that was given.
        value: Decimal,
        /// The most places that are allowed.
        decimals: u32,
    },
}

impl<const MAX: u64, const DECIMALS: u32> Quantity<MAX, DECIMALS> {
    /// The least value.
    pub const ZERO: Self = Self(Decimal::ZERO);
    /// The greatest value.
    pub const MAX: Self = Self(Decimal::from_parts(MAX as u32, (MAX >> 32) as u32, 0, false, 0));
    /// The most decimal places.
    pub const DECIMALS: u32 = DECIMALS;

    /// Checks a number. Trailing zeros do not count as decimal places.
    ///
    /// # Errors
    ///
    /// If it is outside the range, or too precise.
    pub fn new(value: impl Into<Decimal>) -> Result<Self, QuantityError> {
        let value = value.into().normalize();
        if !(Decimal::ZERO..=Self::MAX.0).contains(&value) {
            Err(QuantityError::OutOfRange { value, max: MAX })
        } else if value.scale() > DECIMALS {
            Err(QuantityError::TooPrecise { value, decimals: DECIMALS })
        } else {
            Ok(Self(value))
        }
    }

    /// The value in range that is nearest to a whole number.
    #[must_use]
    pub fn clamped(value: u64) -> Self {
        Self(value.min(MAX).into())
    }

    /// The number.
    #[must_use]
    pub const fn get(self) -> Decimal {
        self.0
    }

    /// Whether it is 0.
    #[must_use]
    pub const fn is_zero(self) -> bool {
        self.0.is_zero()
    }
}

impl<const MAX: u64, const DECIMALS: u32> TryFrom<Decimal> for Quantity<MAX, DECIMALS> {
    type Error = QuantityError;

    fn try_from(value: Decimal) -> Result<Self, QuantityError> {
        Self::new(value)
    }
}

/// This compiles only for a range that holds every `u32`.
impl<const MAX: u64, const DECIMALS: u32> From<u32> for Quantity<MAX, DECIMALS> {
    fn from(value: u32) -> Self {
        const { assert!(MAX >= u32::MAX as u64, "the range does not hold every u32") };
        Self(value.into())
    }
}

impl<const MAX: u64, const DECIMALS: u32> From<Quantity<MAX, DECIMALS>> for Decimal {
    fn from(quantity: Quantity<MAX, DECIMALS>) -> Self {
        quantity.0
    }
}

impl<const MAX: u64, const DECIMALS: u32> fmt::Display for Quantity<MAX, DECIMALS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
