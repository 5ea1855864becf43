//! What a cavalry model rides.

use serde::{Deserialize, Serialize};

use super::{
    die::Reroll,
    rules::Stat,
    wound::{ToWound, WoundRoll},
};
use crate::probability::Chance;

/// A mount, as far as it can be struck or shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mount {
    /// Its Defence.
    pub defence: Stat,
    /// Its Wounds. The rider's Fate does not cover them.
    pub wounds: Stat,
    /// Whether it is a monster, which shots find more often than its rider.
    pub monster: bool,
}

impl Mount {
    /// A mount that is no monster.
    #[must_use]
    pub const fn new(defence: Stat, wounds: Stat) -> Self {
        Self { defence, wounds, monster: false }
    }
}

/// The chance that losing its mount wounds a rider, before Fate: on a 1, a Strength 3 hit.
pub(super) fn thrown_rider(defence: Stat, has_heroic_defence: bool) -> Chance {
    let needed = ToWound::of(Stat::of::<3>(), defence);
    let roll = WoundRoll { needed, modifier: 0, reroll: Reroll::None };
    let roll = if has_heroic_defence { roll.needing_natural_sixes() } else { roll };
    Chance::ways(1, 6).and(roll.chance())
}
