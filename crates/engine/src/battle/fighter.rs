//! A fighter's stats.

use std::{collections::BTreeMap, fmt};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{Limits, OutOfLimits, probability::Chance};

/// With no more decimal places than this, every damage formula is exact in 128 bits.
pub(super) const MAX_DECIMALS: u32 = 6;

/// One, in the millionths that hold any stat exactly.
pub(super) const ONE: u64 = 10_u64.pow(MAX_DECIMALS);

/// A checked stat, or a number with the limits of one, in millionths.
pub(super) fn millionths(value: Decimal) -> u64 {
    value.mantissa() as u64 * 10_u64.pow(MAX_DECIMALS - value.scale())
}

/// One of the numbers that describe a [`Fighter`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[non_exhaustive]
pub enum Stat {
    /// A fighter falls when this much damage is done to it.
    Health,
    /// A in a [`Formula`](super::Formula).
    Attack,
    /// D in a [`Formula`](super::Formula).
    Defense,
    /// Each hit adds a whole number from −spread to +spread to the attack, which stays at least 0.
    Spread,
    /// The percentage of strikes that hit.
    Hit,
    /// The percentage of hits that are critical.
    Crit,
    /// Multiplies the damage of a critical hit, before it is rounded.
    CritMultiplier,
    /// How many times the fighter strikes in each round.
    Strikes,
    /// The faster fighter strikes first. At equal speed, strikes land in pairs.
    Speed,
    /// The damage that a poisoned target takes at the end of every round.
    Poison,
    /// The percentage of hits, even those for no damage, that poison the target for good.
    PoisonChance,
}

impl Stat {
    /// The range of this stat, and its decimal places.
    #[must_use]
    pub const fn limits(self) -> Limits {
        let (min, max, decimals) = match self {
            Self::Health => (1, 100_000, 0),
            Self::Attack | Self::Defense | Self::Speed => (0, 1_000_000_000, MAX_DECIMALS),
            Self::Spread => (0, 10_000, 0),
            Self::Hit | Self::Crit | Self::PoisonChance => (0, 100, MAX_DECIMALS),
            Self::CritMultiplier => (1, 100, MAX_DECIMALS),
            Self::Strikes => (1, 10, 0),
            Self::Poison => (0, 100_000, 0),
        };
        Limits { min, max, decimals }
    }

    /// The decimal places of the smallest change that is worth a designer's while.
    pub(super) fn step_decimals(self) -> u32 {
        u32::from(self == Self::CritMultiplier)
    }

    const fn default_value(self) -> u64 {
        match self {
            Self::Health | Self::Hit | Self::PoisonChance => 100,
            Self::CritMultiplier => 2,
            Self::Strikes => 1,
            Self::Attack
            | Self::Defense
            | Self::Spread
            | Self::Crit
            | Self::Speed
            | Self::Poison => 0,
        }
    }
}

/// A value for every [`Stat`], each within its limits.
///
/// The default has 100 health and one strike, always hits, doubles a critical hit and poisons with
/// every hit. Its other stats are 0. It is serialised as a map of the stats that differ from those.
///
/// ```
/// use wartable_engine::battle::{Fighter, Stat};
///
/// let ogre = Fighter::default().with(Stat::Attack, 28.into())?;
/// assert_eq!(ogre.get(Stat::Attack), 28.into());
/// assert!(ogre.with(Stat::Health, 0.into()).is_err());
/// # Ok::<(), wartable_engine::OutOfLimits>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, Decimal>", into = "BTreeMap<Stat, Decimal>")]
pub struct Fighter {
    millionths: [u64; Stat::VARIANTS.len()],
}

impl Fighter {
    /// The value of a stat, without trailing zeros.
    #[must_use]
    pub fn get(&self, stat: Stat) -> Decimal {
        Decimal::new(self.millionths(stat) as i64, MAX_DECIMALS).normalize()
    }

    /// This fighter with one stat changed.
    ///
    /// # Errors
    ///
    /// If the value is outside the stat's [limits](Stat::limits).
    pub fn with(mut self, stat: Stat, value: Decimal) -> Result<Self, OutOfLimits> {
        self.millionths[stat as usize] = millionths(stat.limits().check(value)?);
        Ok(self)
    }

    pub(super) fn millionths(&self, stat: Stat) -> u64 {
        self.millionths[stat as usize]
    }

    /// A stat, rounded down.
    pub(super) fn whole(&self, stat: Stat) -> usize {
        (self.millionths(stat) / ONE) as usize
    }

    /// A stat that is a percentage.
    pub(super) fn chance(&self, stat: Stat) -> Chance {
        Chance::ways(self.millionths(stat) as usize, 100 * ONE as usize)
    }
}

impl Default for Fighter {
    fn default() -> Self {
        Self { millionths: std::array::from_fn(|stat| Stat::VARIANTS[stat].default_value() * ONE) }
    }
}

impl fmt::Debug for Fighter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(Stat::VARIANTS.iter().map(|&stat| (stat, self.get(stat)))).finish()
    }
}

impl TryFrom<BTreeMap<Stat, Decimal>> for Fighter {
    type Error = OutOfLimits;

    fn try_from(stats: BTreeMap<Stat, Decimal>) -> Result<Self, OutOfLimits> {
        stats
            .into_iter()
            .try_fold(Self::default(), |fighter, (stat, value)| fighter.with(stat, value))
    }
}

impl From<Fighter> for BTreeMap<Stat, Decimal> {
    fn from(fighter: Fighter) -> Self {
        let stats = Stat::VARIANTS.iter().map(|&stat| (stat, fighter.get(stat)));
        stats.filter(|&(stat, value)| value != stat.default_value().into()).collect()
    }
}
