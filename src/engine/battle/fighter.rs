//! A fighter's stats, and the rules that both fighters share.

use std::ops::{Index, IndexMut};

use rust_decimal::Decimal;

use crate::engine::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stat {
    Health,
    Attack,
    Defense,
    Spread,
    /// A percentage, as are `Crit` and `PoisonChance`.
    Hit,
    Crit,
    CritMultiplier,
    Strikes,
    Speed,
    Poison,
    PoisonChance,
}

impl Stat {
    pub(crate) const ALL: [Self; 11] = [
        Self::Health,
        Self::Attack,
        Self::Defense,
        Self::Spread,
        Self::Hit,
        Self::Crit,
        Self::CritMultiplier,
        Self::Strikes,
        Self::Speed,
        Self::Poison,
        Self::PoisonChance,
    ];

    /// With these decimals and [`Self::limits`], every damage formula is exact in 128 bits.
    pub(crate) const MOST_DECIMALS: u32 = 6;

    /// The lowest and highest value.
    pub(crate) const fn limits(self) -> (i64, i64) {
        match self {
            Self::Health => (1, 100_000),
            Self::Attack | Self::Defense | Self::Speed => (0, 1_000_000_000),
            Self::Spread => (0, 10_000),
            Self::Hit | Self::Crit | Self::PoisonChance => (0, 100),
            Self::CritMultiplier => (1, 100),
            Self::Strikes => (1, 10),
            Self::Poison => (0, 100_000),
        }
    }
}

/// One in the fixed point that holds a stat exactly.
pub(super) const ONE: u128 = 10_u128.pow(Stat::MOST_DECIMALS);

pub(super) fn fixed(value: Decimal) -> u128 {
    value.mantissa().unsigned_abs() * ONE / 10_u128.pow(value.scale())
}

/// Every [`Stat`], each within its limits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fighter([Decimal; Stat::ALL.len()]);

impl Fighter {
    pub(crate) fn whole(&self, stat: Stat) -> usize {
        (fixed(self[stat]) / ONE) as usize
    }

    pub(super) fn chance(&self, stat: Stat) -> Chance {
        Chance::ways(fixed(self[stat]) as usize, 100 * ONE as usize)
    }
}

impl Index<Stat> for Fighter {
    type Output = Decimal;

    fn index(&self, stat: Stat) -> &Decimal {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Fighter {
    fn index_mut(&mut self, stat: Stat) -> &mut Decimal {
        &mut self.0[stat as usize]
    }
}

/// How an attack value A and a defense D become damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    /// A − D
    Subtract,
    /// A² / (A + D)
    Ratio,
    /// A × K / (K + D)
    Armor,
    /// A × (100 − D) / 100
    Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) formula: Formula,
    /// K of the armor formula, with the limits of a defense.
    pub(crate) armor_constant: Decimal,
    pub(crate) min_damage: usize,
    pub(crate) rounds: usize,
}
