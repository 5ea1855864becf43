//! What a player should know of a fight that the rules allow, but may not be what they meant.

use serde::{Deserialize, Serialize};

use super::{force::StrikeAt, model::Role, setup::Fight};
use crate::Side;

/// Something about one side that may surprise its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Doubt {
    /// It charges a mounted enemy, which gives no Attack and knocks nobody down.
    ChargeAtCavalry,
    /// It has more supporters than models on foot, so they must have pikes.
    SupportNeedsPikes,
    /// It aims at the mount, but a Rend goes at the rider.
    RendAtMount,
}

impl Fight {
    /// What may surprise the player of `side`, in a fight that passes [`Self::check`].
    #[must_use]
    pub fn doubts(&self, side: Side) -> Vec<Doubt> {
        let (own, meets_mount) = (&self.sides[side], self.sides[side.other()].mount.is_some());
        let doubts = [
            (own.charge && meets_mount, Doubt::ChargeAtCavalry),
            (own.helper_count(Role::Support) > own.fighters_on_foot(), Doubt::SupportNeedsPikes),
            (own.rend && meets_mount && own.strike_at == StrikeAt::Mount, Doubt::RendAtMount),
        ];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt)).collect()
    }
}
