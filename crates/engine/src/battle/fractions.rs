//! The exact values behind stats that formulas gave, such as 10/3 behind 3.333333.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::stat::Stat;
use crate::formula::Number;

/// The fractions that a fighter's rounded decimals stand for. A fraction is found by its decimal
/// places, so it also serves any value of a roll, or any changed stat, that differs by a whole number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fractions(Vec<Fraction>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Fraction {
    /// `None` for any further stat.
    stat: Option<Stat>,
    decimals: Decimal,
    numerator: i128,
    denominator: i128,
}

impl Fractions {
    /// Only a roll with a large divisor has more. Those past this stay rounded.
    const MAX: usize = 100;

    pub(super) fn has(&self, stat: Stat) -> bool {
        self.0.iter().any(|fraction| fraction.stat == Some(stat))
    }

    pub(super) fn forget(&mut self, stat: Stat) {
        self.0.retain(|fraction| fraction.stat != Some(stat));
    }

    /// Remembers what `held` was rounded from.
    pub(super) fn note(&mut self, stat: Option<Stat>, held: Decimal, exact: Number) {
        if let Some((numerator, denominator)) = exact.fractional_part()
            && !held.is_integer()
            && self.0.len() < Self::MAX
            && self.exact(stat, held) != exact
        {
            self.0.push(Fraction { stat, decimals: held - held.floor(), numerator, denominator });
        }
    }

    /// The exact value behind a stat's rounded one.
    pub(super) fn exact(&self, stat: Option<Stat>, held: Decimal) -> Number {
        let restored = || {
            let is_it = |it: &&Fraction| it.stat == stat && it.decimals == held - held.floor();
            let fraction = self.0.iter().find(is_it)?;
            let part = Number::proper_fraction(fraction.numerator, fraction.denominator)?;
            Number::from(held.floor()).plus(part).ok()
        };
        restored().unwrap_or_else(|| held.into())
    }
}
