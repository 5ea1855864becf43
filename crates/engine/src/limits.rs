//! Decimal numbers that cannot leave their range.

use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

/// The values that a decimal input may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The least value.
    pub min: i64,
    /// The greatest value.
    pub max: i64,
    /// The most decimal places, not counting trailing zeros.
    pub decimals: u32,
}

/// A number that its [`Limits`] do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{value} is not from {} to {} with at most {} decimal places",
    limits.min, limits.max, limits.decimals
)]
#[non_exhaustive]
pub struct OutOfLimits {
    /// The number that was given.
    pub value: Decimal,
    /// What is allowed.
    pub limits: Limits,
}

impl Limits {
    /// The value without trailing zeros, if it is allowed.
    pub(crate) fn check(self, value: Decimal) -> Result<Decimal, OutOfLimits> {
        let value = value.normalize();
        let range = Decimal::from(self.min)..=Decimal::from(self.max);
        if range.contains(&value) && value.scale() <= self.decimals {
            Ok(value)
        } else {
            Err(OutOfLimits { value, limits: self })
        }
    }
}

/// A number from 0 to `MAX`, with at most `DECIMALS` decimal places.
///
/// ```
/// use wartable_engine::{Decimal, battle::Percent};
///
/// assert_eq!(Percent::new(Decimal::new(125, 1))?.to_string(), "12.5");
/// assert!(Percent::new(101).is_err());
/// # Ok::<(), wartable_engine::OutOfLimits>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "Decimal", into = "Decimal")]
pub struct BoundedDecimal<const MAX: i64, const DECIMALS: u32>(pub(crate) Decimal);

impl<const MAX: i64, const DECIMALS: u32> BoundedDecimal<MAX, DECIMALS> {
    /// The values that this type holds.
    pub const LIMITS: Limits = Limits { min: 0, max: MAX, decimals: DECIMALS };
    /// The least value.
    pub const ZERO: Self = Self(Decimal::ZERO);
    /// The greatest value.
    pub const MAX: Self = Self(Decimal::from_parts(MAX as u32, (MAX >> 32) as u32, 0, false, 0));

    /// Checks a number.
    ///
    /// # Errors
    ///
    /// If it is outside the range, or has too many decimal places.
    pub fn new(value: impl Into<Decimal>) -> Result<Self, OutOfLimits> {
        Self::LIMITS.check(value.into()).map(Self)
    }

    /// The value in range that is nearest to a whole number.
    #[must_use]
    pub fn clamped(value: u64) -> Self {
        Self(value.into()).min(Self::MAX)
    }

    /// The number, without trailing zeros.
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

impl<const MAX: i64, const DECIMALS: u32> TryFrom<Decimal> for BoundedDecimal<MAX, DECIMALS> {
    type Error = OutOfLimits;

    fn try_from(value: Decimal) -> Result<Self, OutOfLimits> {
        Self::new(value)
    }
}

impl<const MAX: i64, const DECIMALS: u32> From<BoundedDecimal<MAX, DECIMALS>> for Decimal {
    fn from(bounded: BoundedDecimal<MAX, DECIMALS>) -> Self {
        bounded.0
    }
}

/// This compiles only for a range that holds every `u32`.
impl<const MAX: i64, const DECIMALS: u32> From<u32> for BoundedDecimal<MAX, DECIMALS> {
    fn from(value: u32) -> Self {
        const { assert!(MAX >= u32::MAX as i64, "the range does not hold every u32") };
        Self(value.into())
    }
}

impl<const MAX: i64, const DECIMALS: u32> fmt::Display for BoundedDecimal<MAX, DECIMALS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
