//! One side of a fight.

use std::iter;

use serde::{Deserialize, Serialize};

use super::model::{Group, HelperGroup, HelperSlot, Model, ModelGroup, Role, Weapon};
use crate::mesbg::{
    rules::{Edition, Fate, Might, Stat},
    victims::Damage,
};

/// The heroic action that a hero calls. Any costs 1 Might.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HeroicAction {
    /// The Might is kept for the dice.
    #[default]
    None,
    /// Fight +D3, or +D6 in 2018, up to 10.
    Strike,
    /// Only natural 6s wound the hero.
    Defence,
    /// Strength doubled, or +D3 in 2018, up to 10.
    Strength,
}

/// One side of a fight: the lead models, which take all the enemy's strikes, and their helpers.
///
/// The default is one ordinary warrior, with Defence 5.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate rule")]
pub struct Force {
    /// The lead models.
    pub lead: ModelGroup,
    /// The helpers, by [`HelperSlot`]. Any group may be empty.
    pub helpers: [HelperGroup; Self::HELPER_SLOTS],
    /// The Defence of each lead model.
    pub defence: Stat,
    /// The Wounds of each lead model.
    pub wounds: Stat,
    /// All the Might that the player will spend, the heroic action included. Only a lead of one
    /// model may have any.
    pub might: Might,
    /// The Fate of each lead model.
    pub fate: Fate,
    /// The lead's heroic action.
    pub heroic: HeroicAction,
    /// What each of the lead's unsaved wound rolls does.
    pub damage: Damage,
    /// Whether the side may re-roll one duel die.
    pub banner: bool,
    /// Whether the lead models charge as cavalry: +1 Attack, and the losers are knocked prone.
    pub charge: bool,
    /// Whether the lead models are trapped, and so suffer two dice for each strike.
    pub trapped: bool,
    /// Whether the lead models are prone: as if trapped, and they do not strike.
    pub prone: bool,
    /// Whether the lead models are monsters, which no charge knocks prone.
    pub monster: bool,
}

impl Default for Force {
    fn default() -> Self {
        Self::new(ModelGroup::default(), Stat::of::<5>(), Stat::MIN)
    }
}

impl Force {
    /// How many groups of helpers a side has room for.
    pub const HELPER_SLOTS: usize = HelperSlot::MAX.count() + 1;
    /// The most duel dice that a side may roll.
    pub const MAX_DUEL_DICE: usize = 24;

    /// Lead models alone, with no Might, Fate or other advantage.
    #[must_use]
    pub fn new(lead: ModelGroup, defence: Stat, wounds: Stat) -> Self {
        Self {
            lead,
            helpers: Default::default(),
            defence,
            wounds,
            might: Might::MIN,
            fate: Fate::MIN,
            heroic: HeroicAction::None,
            damage: Damage::One,
            banner: false,
            charge: false,
            trapped: false,
            prone: false,
            monster: false,
        }
    }

    /// The groups that have models, the lead first.
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        let slots = HelperSlot::all().filter(|slot| !self.helpers[slot.count()].is_empty());
        iter::once(Group::Lead).chain(slots.map(Group::Helpers))
    }

    /// The model of which a group is made.
    #[must_use]
    pub fn model(&self, group: Group) -> &Model {
        match group {
            Group::Lead => &self.lead.model,
            Group::Helpers(slot) => &self.helpers[slot.count()].model,
        }
    }

    /// How many dice the side rolls in the duel.
    #[must_use]
    pub fn duel_dice(&self) -> usize {
        self.groups().map(|group| self.duel_dice_of(group)).sum()
    }

    pub(super) fn duel_dice_of(&self, group: Group) -> usize {
        self.attacks(group) * if self.is_shielding() { 2 } else { 1 }
    }

    /// How often a group strikes if its side wins.
    pub(super) fn strikes(&self, group: Group) -> usize {
        let holds_back = self.is_shielding() || (self.prone && group == Group::Lead);
        if holds_back { 0 } else { self.attacks(group) }
    }

    fn attacks(&self, group: Group) -> usize {
        let each = self.model(group).attacks.count();
        match group {
            Group::Lead => self.lead.count.count() * (each + usize::from(self.charge)),
            Group::Helpers(slot) => {
                let helpers = &self.helpers[slot.count()];
                helpers.count.count() * if helpers.role == Role::Support { 1 } else { each }
            }
        }
    }

    pub(super) fn is_support(&self, group: Group) -> bool {
        matches!(group, Group::Helpers(slot) if self.helpers[slot.count()].role == Role::Support)
    }

    pub(super) fn is_shielding(&self) -> bool {
        self.lead.model.weapon == Weapon::Shielding
    }

    pub(super) fn has_elven_edge(&self) -> bool {
        !self.is_shielding() && self.groups().any(|group| self.model(group).elven)
    }

    pub(super) fn heroic_cost(&self) -> usize {
        usize::from(self.heroic != HeroicAction::None)
    }

    /// The Might that the heroic action leaves for the dice.
    pub(super) fn might_for_dice(&self) -> usize {
        self.might.count().saturating_sub(self.heroic_cost())
    }

    /// The side's best Fight value. With Heroic Strike there are several, equally likely.
    pub(super) fn fight_values(&self, edition: Edition) -> Vec<Stat> {
        let lead = self.lead.model.fight;
        let best = self.groups().map(|group| self.model(group).fight).fold(lead, Stat::max);
        let bonuses = match (self.heroic, edition) {
            (HeroicAction::Strike, Edition::E2024) => 1..=3,
            (HeroicAction::Strike, Edition::E2018) => 1..=6,
            _ => 0..=0,
        };
        bonuses.map(|bonus| Stat::clamped(lead.get() + bonus).max(best)).collect()
    }

    /// A group's Strength. With Heroic Strength in 2018 the lead has several, equally likely.
    pub(super) fn strengths(&self, group: Group, edition: Edition) -> Vec<Stat> {
        let strength = self.model(group).strength.get();
        let bonuses = match (group, self.heroic, edition) {
            (Group::Lead, HeroicAction::Strength, Edition::E2024) => strength..=strength,
            (Group::Lead, HeroicAction::Strength, Edition::E2018) => 1..=3,
            _ => 0..=0,
        };
        bonuses.map(|bonus| Stat::clamped(strength + bonus)).collect()
    }
}
