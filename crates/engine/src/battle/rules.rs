//! The rules that all fighters share.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fighter::{MAX_DECIMALS, Stat};
use crate::{Bounded, BoundedDecimal};

/// K of [`Formula::Armor`]: the defense that halves the damage.
pub type ArmorConstant = BoundedDecimal<{ Stat::Defense.limits().max }, MAX_DECIMALS>;
/// The least damage that a hit does.
pub type MinDamage = Bounded<0, 100_000>;
/// The most rounds that a fight lasts.
pub type Rounds = Bounded<1, 1000>;

/// How an attack value A and a defense D become damage. A zero divisor gives none.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray,
)]
#[non_exhaustive]
pub enum Formula {
    /// A − D, and at least 0.
    #[default]
    Subtract,
    /// A² / (A + D).
    Ratio,
    /// A × K / (K + D).
    Armor,
    /// A × (100 − D) / 100, and at least 0.
    Percent,
}

/// How damage is worked out, and when a fight is called off.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// [`Formula::Subtract`] by default.
    pub formula: Formula,
    /// Used by [`Formula::Armor`] alone. 100 by default.
    pub armor_constant: ArmorConstant,
    /// A hit's damage is rounded down once, and then raised to this. 0 by default.
    pub min_damage: MinDamage,
    /// 100 by default.
    pub rounds: Rounds,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            formula: Formula::default(),
            armor_constant: BoundedDecimal(Decimal::ONE_HUNDRED),
            min_damage: MinDamage::MIN,
            rounds: Rounds::of::<100>(),
        }
    }
}
