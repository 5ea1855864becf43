//! The models in a fight, and the groups that they come in.

use serde::{Deserialize, Serialize};

use crate::{
    Bounded,
    mesbg::{
        die::{Reroll, modified},
        rules::{Edition, Might, Modifier, Stat},
    },
};

/// How many models lead a side.
pub type LeadCount = Bounded<1, 8>;

/// How many models a group of helpers has.
pub type HelperCount = Bounded<0, 23>;

/// A position in [`Force::helpers`](super::Force::helpers).
pub type HelperSlot = Bounded<0, 2>;

/// Names one of a side's groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Group {
    /// The lead models.
    Lead,
    /// The helpers in this slot.
    Helpers(HelperSlot),
}

impl Group {
    /// How many groups a side has room for.
    pub(in crate::mesbg) const COUNT: usize = HelperSlot::MAX.count() + 2;

    /// The lead's is 0.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Lead => 0,
            Self::Helpers(slot) => slot.count() + 1,
        }
    }
}

/// The heroic action that a hero calls. Any costs 1 Might.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::EnumCount,
)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum HeroicAction {
    /// The Might is kept for the dice.
    #[default]
    None,
    /// Fight +D3, or +D6 in 2018, up to 10.
    Strike,
    /// Only natural 6s wound the hero. It does not cover a mount.
    Defence,
    /// Strength doubled, or +D3 in 2018, up to 10.
    Strength,
    /// No change to the dice. It succeeds if every enemy in the fight is slain.
    Combat,
    /// +1 Attack, and +1 to wound the enemy's lead with strikes. That hero declines, unless
    /// [`Force::accepts_challenge`](super::Force::accepts_challenge) says otherwise.
    Challenge,
}

/// How great a hero is, from the least up. A Challenge is only for an equal or a greater one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[serde(rename_all = "lowercase")]
pub enum HeroicTier {
    /// An Independent Hero.
    Independent,
    /// A Minor Hero.
    Minor,
    /// A Hero of Fortitude.
    Fortitude,
    /// A Hero of Valour.
    Valour,
    /// A Hero of Legend.
    Legend,
}

/// How a model fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Weapon {
    /// With a one-handed weapon.
    #[default]
    Hand,
    /// With +1 to wound and −1 in the duel. In 2024 a natural 6 escapes the −1.
    TwoHanded,
    /// With twice the duel dice, and no strikes.
    Shielding,
}

/// How a helper takes part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Role {
    /// With a spear or pike: one die and one strike, whatever its Attacks.
    #[default]
    Support,
    /// With all its Attacks.
    Fighter,
}

/// What one model brings to the duel and to its own strikes.
///
/// The default is an ordinary warrior: Fight 3, Strength 3 and one Attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate rule")]
pub struct Model {
    /// Its Fight value, which decides a tied duel.
    pub fight: Stat,
    /// Its Strength.
    pub strength: Stat,
    /// Each is a duel die and a strike.
    pub attacks: Stat,
    /// How it fights.
    pub weapon: Weapon,
    /// Whether its only melee weapon is two-handed, so that it cannot fight with one hand.
    pub two_handed_only: bool,
    /// Whether it ignores the duel penalty of a two-handed weapon.
    pub burly: bool,
    /// Whether it has an Elven weapon, which helps in a roll-off.
    pub elven: bool,
    /// Added to each of its duel dice, even a natural 6.
    pub duel_modifier: Modifier,
    /// Added to each die to wound of its strikes.
    pub wound_modifier: Modifier,
    /// Which dice to wound of its strikes are rolled again.
    pub wound_reroll: Reroll,
    /// Whether it has +1 to wound a model that is trapped, prone or knocked down.
    pub backstabber: bool,
    /// Whether its victim's Defence counts as 10 less the victim's Courage.
    pub blades_of_the_dead: bool,
}

impl Default for Model {
    fn default() -> Self {
        Self::new(Stat::of::<3>(), Stat::of::<3>(), Stat::MIN)
    }
}

impl Model {
    /// A model with a one-handed weapon and no special rules.
    #[must_use]
    pub const fn new(fight: Stat, strength: Stat, attacks: Stat) -> Self {
        Self {
            fight,
            strength,
            attacks,
            weapon: Weapon::Hand,
            two_handed_only: false,
            burly: false,
            elven: false,
            duel_modifier: Modifier::of::<0>(),
            wound_modifier: Modifier::of::<0>(),
            wound_reroll: Reroll::None,
            backstabber: false,
            blades_of_the_dead: false,
        }
    }

    /// How it fights unless it chooses otherwise.
    #[must_use]
    pub const fn plain_weapon(&self) -> Weapon {
        if self.two_handed_only { Weapon::TwoHanded } else { Weapon::Hand }
    }

    /// What each face counts as in the duel.
    pub(super) fn duel_faces(&self, edition: Edition) -> [usize; 6] {
        [1, 2, 3, 4, 5, 6].map(|face| {
            let spared = self.burly || (face == 6 && edition == Edition::E2024);
            let penalty = i32::from(self.weapon == Weapon::TwoHanded && !spared);
            modified(face, self.duel_modifier.get() - penalty)
        })
    }
}

/// The identical models that lead a side. The default is one ordinary warrior.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ModelGroup {
    /// How many there are.
    pub count: LeadCount,
    /// What each is.
    pub model: Model,
}

impl Default for ModelGroup {
    fn default() -> Self {
        Self::new(LeadCount::MIN, Model::default())
    }
}

impl ModelGroup {
    /// `count` of `model`.
    #[must_use]
    pub const fn new(count: LeadCount, model: Model) -> Self {
        Self { count, model }
    }
}

/// Identical models that help the lead, and are never struck. The default is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HelperGroup {
    /// How many there are. With none, the other fields count for nothing.
    pub count: HelperCount,
    /// How they take part.
    pub role: Role,
    /// What each is.
    pub model: Model,
    /// For its own dice and heroic action. Only a group of one model may have any.
    pub might: Might,
    /// The heroic action that it calls. A supporter calls none.
    pub heroic: HeroicAction,
    /// Its Heroic Tier, if it is known.
    pub tier: Option<HeroicTier>,
}

impl Default for HelperGroup {
    fn default() -> Self {
        Self::new(HelperCount::MIN, Role::default(), Model::default())
    }
}

impl HelperGroup {
    /// `count` of `model`, in `role`.
    #[must_use]
    pub const fn new(count: HelperCount, role: Role, model: Model) -> Self {
        Self { count, role, model, might: Might::MIN, heroic: HeroicAction::None, tier: None }
    }

    /// Whether it has no models.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.count.get() == 0
    }
}
