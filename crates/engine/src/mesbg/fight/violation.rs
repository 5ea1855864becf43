//! What the rules forbid a side.

use serde::{Deserialize, Serialize};

use super::{
    facing::Facing,
    force::Force,
    model::{Group, Weapon},
};
use crate::{Side, mesbg::rules::Might};

/// A combination that the rules forbid, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[error("side {side:?}: {rule}")]
#[non_exhaustive]
pub struct RuleViolation {
    /// The side at fault.
    pub side: Side,
    /// The first of its groups that breaks the rule.
    pub group: Group,
    /// The rule that is broken.
    pub rule: Rule,
}

/// The rule that a [`RuleViolation`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Rule {
    /// Only a group of one model has Might.
    #[error("only a single model has Might")]
    MightNeedsOneModel,
    /// A heroic action costs 1 Might.
    #[error("a heroic action costs 1 Might")]
    HeroicActionNeedsMight,
    /// A Mighty Hero's free point must not take its Might past the most that there can be.
    #[error("a hero has at most {} Might, a free point included", Might::MAX)]
    MightLimit,
    /// A mounted model does not shield.
    #[error("cavalry cannot shield")]
    NoShieldingWhenMounted,
    /// A shielding side has no spear or pike support.
    #[error("a shielding side cannot have support")]
    NoSupportWhenShielding,
    /// If one model shields, the whole side must.
    #[error("if one model shields, the whole side must")]
    AllShieldOrNone,
    /// A side rolls no more than [`Force::MAX_DUEL_DICE`].
    #[error("a side rolls at most {} duel dice", Force::MAX_DUEL_DICE)]
    DuelDiceLimit,
}

pub(super) fn check(facing: Facing, side: Side) -> Result<(), RuleViolation> {
    let force = facing.own;
    let broken = |group, rule| Err(RuleViolation { side, group, rule });
    if force.mount.is_some() && force.is_shielding() {
        return broken(Group::Lead, Rule::NoShieldingWhenMounted);
    }
    let mut dice = 0;
    for group in force.groups() {
        let might = force.might_of(group);
        if might > 0 && force.count_of(group) > 1 {
            return broken(group, Rule::MightNeedsOneModel);
        }
        if might < force.heroic_of(group).cost() {
            return broken(group, Rule::HeroicActionNeedsMight);
        }
        if might > Might::MAX.count() {
            return broken(group, Rule::MightLimit);
        }
        let shields = force.model(group).weapon == Weapon::Shielding;
        if force.is_support(group) && (shields || force.is_shielding()) {
            return broken(group, Rule::NoSupportWhenShielding);
        }
        if shields != force.is_shielding() {
            return broken(group, Rule::AllShieldOrNone);
        }
        dice += facing.duel_dice(group);
        if dice > Force::MAX_DUEL_DICE {
            return broken(group, Rule::DuelDiceLimit);
        }
    }
    Ok(())
}
