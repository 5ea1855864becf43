//! A number that is an exact fraction for as long as it can be.

use std::cmp::Ordering;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul, checked_pow};
use rust_decimal::Decimal;

use super::error::Cause;

type Fraction = Ratio<i128>;

/// Leaves room to negate and round any fraction.
const LIMIT: u128 = 1 << 126;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Number {
    Exact(Fraction),
    /// It is finite.
    Near(f64),
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self::Exact(Fraction::from_integer(whole.into()))
    }
}

impl From<Decimal> for Number {
    fn from(decimal: Decimal) -> Self {
        Self::Exact(Fraction::new(decimal.mantissa(), 10_i128.pow(decimal.scale())))
    }
}

impl Number {
    /// The exact result if there is one, and else a float.
    fn either(exact: Option<Fraction>, near: impl FnOnce() -> f64) -> Result<Self, Cause> {
        match exact.filter(|exact| {
            exact.numer().unsigned_abs() < LIMIT && exact.denom().unsigned_abs() < LIMIT
        }) {
            Some(exact) => Ok(Self::Exact(exact)),
            None => {
                Some(near()).filter(|near| near.is_finite()).map(Self::Near).ok_or(Cause::NoValue)
            }
        }
    }

    /// `None` unless it is from 0 up to 1.
    pub(crate) fn proper_fraction(numerator: i128, denominator: i128) -> Option<Self> {
        ((0..denominator).contains(&numerator) && denominator.unsigned_abs() < LIMIT)
            .then(|| Self::Exact(Fraction::new(numerator, denominator)))
    }

    /// The numerator and denominator of what an exact number has above its floor.
    pub(crate) fn fractional_part(self) -> Option<(i128, i128)> {
        let (numerator, denominator) = self.exact()?.into_raw();
        Some((numerator.rem_euclid(denominator), denominator))
    }

    fn exact(self) -> Option<Fraction> {
        if let Self::Exact(exact) = self { Some(exact) } else { None }
    }

    fn whole(self) -> Option<i128> {
        self.exact().filter(Fraction::is_integer).map(|exact| *exact.numer())
    }

    pub(crate) fn is_whole(self) -> bool {
        self.whole().is_some()
    }

    pub(crate) fn float(self) -> f64 {
        match self {
            Self::Exact(exact) => *exact.numer() as f64 / *exact.denom() as f64,
            Self::Near(near) => near,
        }
    }

    pub(super) fn is_zero(self) -> bool {
        self.float() == 0.0
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Exact(exact) => Self::Exact(-exact),
            Self::Near(near) => Self::Near(-near),
        }
    }

    pub(super) fn abs(self) -> Self {
        if self.float() < 0.0 { self.negated() } else { self }
    }

    pub(crate) fn plus(self, other: Self) -> Result<Self, Cause> {
        // Most values are whole, and need no common denominator.
        let exact = match self.whole().zip(other.whole()) {
            Some((one, other)) => Some(Fraction::from_integer(one + other)),
            None => {
                self.exact().zip(other.exact()).and_then(|(one, other)| one.checked_add(&other))
            }
        };
        Self::either(exact, || self.float() + other.float())
    }

    pub(crate) fn times(self, other: Self) -> Result<Self, Cause> {
        let exact = match self.whole().zip(other.whole()) {
            Some((one, other)) => one.checked_mul(other).map(Fraction::from_integer),
            None => {
                self.exact().zip(other.exact()).and_then(|(one, other)| one.checked_mul(&other))
            }
        };
        Self::either(exact, || self.float() * other.float())
    }

    pub(crate) fn over(self, other: Self) -> Result<Self, Cause> {
        match other {
            _ if other.is_zero() => Err(Cause::DivisionByZero),
            Self::Exact(exact) => self.times(Self::Exact(exact.recip())),
            Self::Near(near) => Self::either(None, || self.float() / near),
        }
    }

    pub(super) fn to_the(self, power: Self) -> Result<Self, Cause> {
        if power.float() < 0.0 {
            return Self::from(1).over(self)?.to_the(power.negated());
        }
        let exact = self.exact().zip(power.exact()).and_then(|(base, power)| {
            let (times, root) = (
                usize::from(u16::try_from(*power.numer()).ok()?),
                usize::from(u8::try_from(*power.denom()).ok()?),
            );
            let part = |whole: i128| checked_pow(exact_root(whole, root)?, times);
            Some(Fraction::new_raw(part(*base.numer())?, part(*base.denom())?))
        });
        Self::either(exact, || self.float().powf(power.float()))
    }

    pub(crate) fn floor(self) -> Self {
        match self {
            Self::Exact(exact) if exact.is_integer() => self,
            Self::Exact(exact) => {
                Self::Exact(Fraction::from_integer(exact.numer().div_euclid(*exact.denom())))
            }
            // What rounding left a hair short, such as sqrt(2) * sqrt(2), is whole.
            Self::Near(near) if near.abs() < 1e12 => {
                Self::from((near + near.abs() * 1e-14).floor() as i64)
            }
            Self::Near(near) => Self::Near(near.floor()),
        }
    }

    pub(super) fn ceil(self) -> Self {
        self.negated().floor().negated()
    }

    pub(crate) fn rounded(self) -> Result<Self, Cause> {
        if self.is_whole() {
            return Ok(self);
        }
        Ok(self.plus(Self::Exact(Fraction::new_raw(1, 2)))?.floor())
    }

    /// Rounded down, and brought into range.
    pub(crate) fn to_whole(self) -> i64 {
        let floor = self.floor();
        floor.whole().map_or_else(
            || floor.float() as i64,
            |whole| whole.clamp(i64::MIN.into(), i64::MAX.into()) as i64,
        )
    }

    /// To 28 significant digits.
    pub(crate) fn to_decimal(self) -> Option<Decimal> {
        let part = |whole: &i128| Decimal::try_from_i128_with_scale(*whole, 0).ok();
        let exact =
            self.exact().and_then(|exact| part(exact.numer())?.checked_div(part(exact.denom())?));
        let near =
            || Decimal::try_from_i128_with_scale((self.float() * 1e12).round() as i128, 12).ok();
        exact.or_else(near).map(|decimal| decimal.normalize())
    }
}

fn exact_root(whole: i128, root: usize) -> Option<i128> {
    let guess =
        if root == 1 { whole } else { (whole as f64).powf(1.0 / root as f64).round() as i128 };
    (checked_pow(guess, root) == Some(whole)).then_some(guess)
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Exact(one), Self::Exact(other)) => one.partial_cmp(other),
            _ => self.float().partial_cmp(&other.float()),
        }
    }
}
