//! What a cavalry model rides.

use serde::{Deserialize, Serialize};

use super::{
    effects::{Change, InForce},
    rules::Stat,
};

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

/// Of the hit that a rider takes when it is Knocked Flying.
pub(super) const FALL_STRENGTH: Stat = Stat::of::<3>();

/// In how many of 36 ways a rider whose mount is slain is Knocked Flying, if it spends no Might: on a 1.
pub(super) fn ways_to_be_knocked_flying(guard: &InForce) -> usize {
    match guard.has(Change::RerollThrown) {
        _ if guard.has(Change::MountShields) => 36,
        true => 1,
        false => 6,
    }
}
