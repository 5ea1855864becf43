//! What a cavalry model rides.

use serde::{Deserialize, Serialize};

use super::{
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
    /// Its own Strength, if that is known. A Rend can go at it only then.
    pub strength: Option<Stat>,
}

impl Mount {
    /// A mount that is no monster.
    #[must_use]
    pub const fn new(defence: Stat, wounds: Stat) -> Self {
        Self { defence, wounds, monster: false, strength: None }
    }
}

/// The chance that a rider whose mount is slain is Knocked Flying, if it spends no Might: on a 1.
pub(super) fn knocked_flying() -> Chance {
    Chance::ways(1, 6)
}

/// The Strength 3 hit that a rider takes when it is Knocked Flying.
pub(super) fn fall_roll(defence: Stat, has_heroic_defence: bool) -> WoundRoll {
    let roll = WoundRoll::plain(ToWound::of(Stat::of::<3>(), defence));
    if has_heroic_defence { roll.needing_natural_sixes() } else { roll }
}

/// The chance that losing its mount wounds a rider that spends no Might, before Fate.
pub(super) fn thrown_rider(defence: Stat, has_heroic_defence: bool) -> Chance {
    knocked_flying().and(fall_roll(defence, has_heroic_defence).chance())
}
