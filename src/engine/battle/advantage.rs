//! Who hits harder, from attack and defense alone.

use std::cmp::Ordering;

use rust_decimal::Decimal;

use crate::engine::{Side, Sides};

/// Attack and defense, neither below zero. Decimals, so that they compare as they were typed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stats {
    pub(crate) attack: Decimal,
    pub(crate) defense: Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Advantage {
    pub(crate) effective: Sides<Decimal>,
    /// `None` in a balanced fight.
    pub(crate) lead: Option<Lead>,
}

/// Who is ahead, and what the other would need to draw level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lead {
    pub(crate) side: Side,
    pub(crate) attack_lacking: Decimal,
    pub(crate) defense_lacking: Decimal,
}

impl Advantage {
    pub(crate) fn of(stats: &Sides<Stats>) -> Self {
        let margin = |side: Side| stats[side].attack - stats[side.other()].defense;
        let effective = Sides::from_fn(|side| margin(side).max(Decimal::ZERO));
        let leader = match effective.a.cmp(&effective.b) {
            Ordering::Greater => Some(Side::A),
            Ordering::Less => Some(Side::B),
            Ordering::Equal => None,
        };
        let lead = leader.map(|side| Lead {
            side,
            // Attack below the other's defense has that gap to climb first.
            attack_lacking: effective[side] - margin(side.other()),
            defense_lacking: effective[side] - effective[side.other()],
        });
        Self { effective, lead }
    }
}
