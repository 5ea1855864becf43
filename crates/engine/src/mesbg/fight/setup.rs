//! A fight as it is set up, and what can be read from it without rolling.

use serde::{Deserialize, Serialize};

use super::{
    force::{Force, HeroicAction},
    model::{Group, Weapon},
    violation::{self, RuleViolation},
};
use crate::{
    Side, Sides,
    mesbg::{
        rules::{Edition, Stat},
        wound::{ToWound, WoundRoll},
    },
};

/// No charge knocks down a model of this Strength or more.
const STEADY_STRENGTH: Stat = Stat::of::<6>();

/// One round of combat between two sides: the duel, and then the winner's strikes.
///
/// [`Self::resolve`] gives its odds, and [`Self::advise`] ranks what a side could change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fight {
    /// The rules that apply.
    pub edition: Edition,
    /// Who fights.
    pub sides: Sides<Force>,
}

/// What a group rolls to wound if its side wins the duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WoundDice {
    /// How many dice. It is 0 if the group does not strike.
    pub dice: usize,
    /// What each needs. With Heroic Strength in 2018 there is a roll for each face of the D3, from
    /// the lowest up, and they differ only in [`WoundRoll::needed`]. Otherwise there is one.
    pub rolls: Vec<WoundRoll>,
}

impl Fight {
    /// A fight between sides A and B in the latest edition.
    #[must_use]
    pub fn new(a: Force, b: Force) -> Self {
        Self { edition: Edition::default(), sides: Sides { a, b } }
    }

    /// Checks that the rules allow the fight. It takes no time to speak of.
    ///
    /// # Errors
    ///
    /// The first thing that they forbid, taking side A before side B.
    pub fn check(&self) -> Result<(), RuleViolation> {
        Side::BOTH.into_iter().try_for_each(|side| violation::check(&self.sides[side], side))
    }

    /// Whether `side` charges while prone, or at a side that charges too. The rules give no bonus
    /// then, but the charge is counted as it is set.
    #[must_use]
    pub fn is_charge_doubtful(&self, side: Side) -> bool {
        let force = &self.sides[side];
        force.charge && (force.prone || self.sides[side.other()].charge)
    }

    /// The best Fight value of `side`. With Heroic Strike there is one for each face of the die,
    /// from the lowest up, and some may be equal.
    #[must_use]
    pub fn fight_values(&self, side: Side) -> Vec<Stat> {
        self.sides[side].fight_values(self.edition)
    }

    /// What a group of `side` rolls to wound if that side wins.
    #[must_use]
    pub fn wound_dice(&self, side: Side, group: Group) -> WoundDice {
        WoundDice {
            dice: self.sides[side].strikes(group) * self.dice_per_strike(side),
            rolls: self.wound_rolls(side, group).collect(),
        }
    }

    /// The roll that a group needs to wound, for each Strength that it may have.
    pub(super) fn wound_rolls(&self, side: Side, group: Group) -> impl Iterator<Item = WoundRoll> {
        let (force, victim) = (&self.sides[side], &self.sides[side.other()]);
        let model = force.model(group);
        force.strengths(group, self.edition).into_iter().map(|strength| {
            let roll = WoundRoll {
                needed: ToWound::of(strength, victim.defence),
                modifier: model.wound_modifier.get() + i32::from(model.weapon == Weapon::TwoHanded),
                reroll: model.wound_reroll,
            };
            if victim.heroic == HeroicAction::Defence { roll.needing_natural_sixes() } else { roll }
        })
    }

    /// How many wound dice `side` rolls for each strike when it wins.
    pub(super) fn dice_per_strike(&self, side: Side) -> usize {
        let victim = &self.sides[side.other()];
        let stays_up = victim.monster || victim.lead.model.strength >= STEADY_STRENGTH;
        let knocked_down = self.sides[side].charge && !stays_up;
        if victim.trapped || victim.prone || knocked_down { 2 } else { 1 }
    }
}
