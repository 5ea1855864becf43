//! Who hits harder, from attack and defense alone.

use std::cmp::Ordering;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{BoundedDecimal, Side, Sides};

/// An attack or a defense, up to 10¹⁵. With 12 decimal places, any sum or difference of two still
/// fits in the 28 exact digits of a [`Decimal`].
pub type Rating = BoundedDecimal<1_000_000_000_000_000, 12>;

/// The two numbers that decide an [`Advantage`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AttackDefense {
    /// Set against the other side's defense.
    pub attack: Rating,
    /// Taken off the other side's attack.
    pub defense: Rating,
}

impl AttackDefense {
    /// A side with these stats.
    #[must_use]
    pub const fn new(attack: Rating, defense: Rating) -> Self {
        Self { attack, defense }
    }
}

/// Which side gets more attack past the other's defense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advantage {
    /// Each side's attack less the other's defense, and at least 0.
    pub effective: Sides<Decimal>,
    /// `None` in a balanced fight.
    pub lead: Option<Lead>,
}

/// Who is ahead, and what the other would need to draw level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lead {
    /// The side with the higher effective attack.
    pub side: Side,
    /// The other side draws level with this much more attack.
    pub attack_lacking: Decimal,
    /// It also draws level with this much more defense.
    pub defense_lacking: Decimal,
}

impl Advantage {
    /// Compares two sides, in exact decimals.
    ///
    /// ```
    /// use wartable_engine::battle::{Advantage, AttackDefense, Rating};
    /// use wartable_engine::{Side, Sides};
    ///
    /// let a = AttackDefense::new(Rating::new(100)?, Rating::new(50)?);
    /// let b = AttackDefense::new(Rating::new(80)?, Rating::new(60)?);
    /// let advantage = Advantage::of(Sides { a, b });
    /// assert_eq!(advantage.effective, Sides { a: 40.into(), b: 30.into() });
    /// assert_eq!(advantage.lead.map(|lead| lead.side), Some(Side::A));
    /// # Ok::<(), wartable_engine::OutOfLimits>(())
    /// ```
    #[must_use]
    pub fn of(stats: Sides<AttackDefense>) -> Self {
        Self::from_margins(Sides::from_fn(|side| {
            stats[side].attack.get() - stats[side.other()].defense.get()
        }))
    }

    /// From each side's attack less the other's defense.
    pub(super) fn from_margins(margins: Sides<Decimal>) -> Self {
        let effective = Sides::from_fn(|side| margins[side].max(Decimal::ZERO));
        let leader = match effective.a.cmp(&effective.b) {
            Ordering::Greater => Some(Side::A),
            Ordering::Less => Some(Side::B),
            Ordering::Equal => None,
        };
        let lead = leader.map(|side| Lead {
            side,
            // Attack below the other's defense has that gap to climb first.
            attack_lacking: effective[side] - margins[side.other()],
            defense_lacking: effective[side] - effective[side.other()],
        });
        Self { effective, lead }
    }
}
