//! A fight as it is set up, and what can be read from it without rolling.

use serde::{Deserialize, Serialize};

use super::{
    attack::Attack,
    facing::Facing,
    force::Force,
    knocks::Footing,
    model::Group,
    violation::{self, RuleViolation},
};
use crate::{
    Side, Sides,
    mesbg::{
        rules::{Edition, Stat},
        wound::WoundRoll,
    },
};

/// One round of combat between two sides: the duel, and then the winner's strikes.
///
/// [`Self::resolve`] gives its odds, and a [`Contest`](crate::mesbg::Contest) finds what each side
/// should do.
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
    /// The same against the enemy's mount. It is empty unless the dice may go at one.
    pub rolls_at_mount: Vec<WoundRoll>,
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
        Side::BOTH.into_iter().try_for_each(|side| violation::check(self.facing(side), side))
    }

    /// How many dice `side` rolls in the duel.
    #[must_use]
    pub fn duel_dice(&self, side: Side) -> usize {
        let facing = self.facing(side);
        facing.own.groups().map(|group| facing.duel_dice(group)).sum::<usize>()
            + facing.companions().len()
    }

    /// The best Fight value of `side`. With Heroic Strike there are several, equally likely, from
    /// the lowest up, and some may be equal.
    #[must_use]
    pub fn fight_values(&self, side: Side) -> Vec<Stat> {
        self.facing(side).fight_values()
    }

    /// What a group of `side` rolls to wound if that side wins.
    #[must_use]
    pub fn wound_dice(&self, side: Side, group: Group) -> WoundDice {
        let facing = self.facing(side);
        let (strikes, dice_per_strike) = facing.strikes(group);
        let strengths = facing.strengths(group).into_iter();
        WoundDice {
            dice: strikes * dice_per_strike,
            rolls: strengths.clone().map(|it| facing.blow_at_rider(group, it).roll).collect(),
            rolls_at_mount: strengths
                .filter_map(|it| Some(facing.blow_at_mount(group, it)?.roll))
                .collect(),
        }
    }

    /// What the lead of `side` rolls at each model for a Hurl or a special attack, if it makes one.
    #[must_use]
    pub fn hit_dice(&self, side: Side) -> Option<WoundDice> {
        let hits = self.facing(side).hits()?;
        let rolls_at_mount = hits.at_mount.map(|(blow, _)| blow.roll).into_iter().collect();
        Some(WoundDice { dice: hits.dice, rolls: vec![hits.blow.roll], rolls_at_mount })
    }

    /// The hit on a rider that is sure to be Knocked Flying if `side` wins.
    #[must_use]
    pub fn fall_roll(&self, side: Side) -> Option<WoundRoll> {
        let facing = self.facing(side);
        let is_thrown = facing.throws_riders() || facing.hits().is_some_and(|it| it.throws_rider);
        is_thrown.then(|| facing.fall().roll)
    }

    /// Whether the rules let the lead of `side` make this attack here.
    #[must_use]
    pub fn allows(&self, side: Side, attack: Attack) -> bool {
        self.facing(side).rule_against(attack).is_none()
    }

    pub(super) fn facing(&self, side: Side) -> Facing<'_> {
        let (own, enemy) = (&self.sides[side], &self.sides[side.other()]);
        Facing { own, enemy, edition: self.edition, footing: Footing::default() }
    }
}
