//! What a player should know of a fight that can be worked out, but may not be what they meant.

use serde::{Deserialize, Serialize};

use super::{
    force::{Rank, StrikeAt},
    model::{HeroicAction, Role},
    setup::Fight,
};
use crate::Side;

/// Something odd about one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Doubt {
    /// It charges while prone, or at a side with no mount that charges too. The rules give no bonus
    /// then, but the charge is counted.
    ChargeWithoutGrounds,
    /// It charges a mounted enemy, which gives no Attack and knocks nobody down.
    ChargeAtCavalry,
    /// It charges as cavalry and shields, which cavalry cannot. Both are counted.
    CavalryShields,
    /// It has more supporters than models on foot, so they must have pikes.
    SupportNeedsPikes,
    /// It has more supporters than even pikes allow. All are counted.
    TooMuchSupport,
    /// It rends, and is no monster. The Rend is counted.
    RendWithoutMonster,
    /// It aims at the mount, but a Rend goes at the rider.
    RendAtMount,
    /// It challenges an enemy that is no hero. The Challenge is counted.
    ChallengeWithoutHero,
    /// It is marked as a warrior, and has Might. The Might is counted.
    WarriorWithMight,
}

impl Fight {
    /// What is odd about `side`.
    #[must_use]
    pub fn doubts(&self, side: Side) -> Vec<Doubt> {
        let (own, enemy) = (&self.sides[side], &self.sides[side.other()]);
        let (supporters, room) = (own.helper_count(Role::Support), own.fighters_on_foot());
        let meets_mount = enemy.mount.is_some();
        let doubts = [
            (
                own.charge && !meets_mount && (own.prone || enemy.charge),
                Doubt::ChargeWithoutGrounds,
            ),
            (own.charge && meets_mount, Doubt::ChargeAtCavalry),
            (own.charge && own.is_shielding(), Doubt::CavalryShields),
            (room < supporters && supporters <= 2 * room, Doubt::SupportNeedsPikes),
            (supporters > 2 * room, Doubt::TooMuchSupport),
            (own.rend && !own.monster, Doubt::RendWithoutMonster),
            (own.rend && meets_mount && own.strike_at == StrikeAt::Mount, Doubt::RendAtMount),
            (
                own.heroic == HeroicAction::Challenge && !enemy.is_hero(),
                Doubt::ChallengeWithoutHero,
            ),
            (own.rank == Rank::Warrior && own.might.get() > 0, Doubt::WarriorWithMight),
        ];
        doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt)).collect()
    }
}
