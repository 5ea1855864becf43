//! What the rules forbid a side.

use serde::{Deserialize, Serialize};

use super::{
    force::Force,
    model::{Group, Weapon},
};
use crate::Side;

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
#[non_exhaustive]
pub enum Rule {
    /// Only a lead of one model has Might.
    #[error("only a single model has Might")]
    MightNeedsOneModel,
    /// A heroic action costs 1 Might.
    #[error("a heroic action costs 1 Might")]
    HeroicActionNeedsMight,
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

pub(super) fn check(force: &Force, side: Side) -> Result<(), RuleViolation> {
    let broken = |group, rule| Err(RuleViolation { side, group, rule });
    if force.might.get() > 0 && force.lead.count.get() > 1 {
        return broken(Group::Lead, Rule::MightNeedsOneModel);
    }
    if force.might.count() < force.heroic_cost() {
        return broken(Group::Lead, Rule::HeroicActionNeedsMight);
    }
    let mut dice = 0;
    for group in force.groups() {
        let shields = force.model(group).weapon == Weapon::Shielding;
        if force.is_support(group) && (shields || force.is_shielding()) {
            return broken(group, Rule::NoSupportWhenShielding);
        }
        if shields != force.is_shielding() {
            return broken(group, Rule::AllShieldOrNone);
        }
        dice += force.duel_dice_of(group);
        if dice > Force::MAX_DUEL_DICE {
            return broken(group, Rule::DuelDiceLimit);
        }
    }
    Ok(())
}
