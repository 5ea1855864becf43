//! What a side rolls, which depends on whom it faces.

use std::ops::RangeInclusive;

use super::{
    force::{Force, StrikeAt},
    model::{Group, HeroicAction, Weapon},
};
use crate::{
    mesbg::{
        mount::Mount,
        rules::{Edition, Stat},
        victims::Damage,
        wound::{ToWound, WoundRoll},
    },
    order::sorted_by_key,
};

/// No cavalry charge knocks down a model of this Strength or more.
const STEADY_STRENGTH: Stat = Stat::of::<6>();

/// A fight as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct Facing<'a> {
    pub(super) own: &'a Force,
    pub(super) enemy: &'a Force,
    pub(super) edition: Edition,
}

impl Facing<'_> {
    fn has_cavalry_bonus(self) -> bool {
        self.own.charge && self.enemy.mount.is_none()
    }

    /// Of one model.
    fn attacks(self, group: Group) -> usize {
        if self.own.is_support(group) {
            return 1;
        }
        let charges =
            group == Group::Lead && (self.has_cavalry_bonus() || self.own.monstrous_charge);
        let extra = usize::from(charges) + usize::from(self.own.is_challenging(group));
        self.own.model(group).attacks.count() + extra
    }

    pub(super) fn duel_dice(self, group: Group) -> usize {
        let per_attack = if self.own.is_shielding() { 2 } else { 1 };
        self.own.count_of(group) * self.attacks(group) * per_attack
    }

    /// The side's best Fight value. With Heroic Strike there are several, equally likely.
    pub(super) fn fight_values(self) -> Vec<Stat> {
        let values = self.own.groups().fold(vec![Stat::MIN], |best, group| {
            let bonuses = match (self.own.heroic_of(group), self.edition) {
                (HeroicAction::Strike, Edition::E2024) => 1..=3,
                (HeroicAction::Strike, Edition::E2018) => 1..=6,
                _ => 0..=0,
            };
            let values = raised(self.own.model(group).fight, bonuses);
            values.flat_map(|value| best.iter().map(move |&best| value.max(best))).collect()
        });
        sorted_by_key(values, |&value| value)
    }

    fn rends(self, group: Group) -> bool {
        group == Group::Lead && self.own.rend
    }

    /// How often a group strikes if its side wins, and how many wound dice each strike has. A Rend
    /// is like one strike with all the monster's dice, as they go at one model.
    pub(super) fn strikes(self, group: Group) -> (usize, usize) {
        let holds_back = self.own.is_shielding() || (self.own.prone && group == Group::Lead);
        let models = if holds_back { 0 } else { self.own.count_of(group) };
        if self.rends(group) {
            return (models, self.attacks(group));
        }
        let is_down = self.enemy.trapped || self.enemy.prone || self.knocks_down();
        (models * self.attacks(group), if is_down { 2 } else { 1 })
    }

    fn knocks_down(self) -> bool {
        let strength = self.enemy.lead.model.strength;
        (self.has_cavalry_bonus() && !self.enemy.monster && strength < STEADY_STRENGTH)
            || (self.own.monstrous_charge && strength < self.own.lead.model.strength)
    }

    /// A group's Strength. With Heroic Strength in 2018 there are several, equally likely.
    pub(super) fn strengths(self, group: Group) -> Vec<Stat> {
        let strength = self.own.model(group).strength;
        let bonuses = match (self.own.heroic_of(group), self.edition) {
            _ if self.rends(group) => 0..=0,
            (HeroicAction::Strength, Edition::E2024) => strength.get()..=strength.get(),
            (HeroicAction::Strength, Edition::E2018) => 1..=3,
            _ => 0..=0,
        };
        raised(strength, bonuses).collect()
    }

    pub(super) fn damage(self, group: Group) -> Damage {
        if group == Group::Lead && !self.rends(group) { self.own.damage } else { Damage::One }
    }

    /// A Rend goes at the rider, whose Strength is known, and the helpers' strikes go with it.
    pub(super) fn mount_aimed_at(self) -> Option<Mount> {
        self.enemy.mount.filter(|_| self.own.strike_at == StrikeAt::Mount && !self.own.rend)
    }

    pub(super) fn meets_heroic_defence(self) -> bool {
        self.enemy.heroic == HeroicAction::Defence
    }

    /// Against the enemy's lead, mounted or not.
    pub(super) fn roll_at_rider(self, group: Group, strength: Stat) -> WoundRoll {
        let defence = if self.rends(group) {
            self.enemy.lead.model.strength
        } else if self.own.model(group).blades_of_the_dead {
            Stat::clamped(10 - self.enemy.courage.get())
        } else {
            self.enemy.defence_as_armed()
        };
        let mut roll = self.roll(group, ToWound::of(strength, defence));
        roll.modifier += i32::from(self.own.is_challenging(group));
        if self.meets_heroic_defence() { roll.needing_natural_sixes() } else { roll }
    }

    pub(super) fn roll_at_mount(self, group: Group, strength: Stat) -> Option<WoundRoll> {
        Some(self.roll(group, ToWound::of(strength, self.mount_aimed_at()?.defence)))
    }

    fn roll(self, group: Group, needed: ToWound) -> WoundRoll {
        let (own, model) = (self.own, self.own.model(group));
        let strike_bonuses = [
            model.weapon == Weapon::TwoHanded,
            group == Group::Lead && own.lance && (own.charge || own.monstrous_charge),
            model.backstabber && self.enemy.trapped,
        ];
        let bonus = if self.rends(group) { 0 } else { strike_bonuses.map(i32::from).iter().sum() };
        WoundRoll {
            needed,
            modifier: model.wound_modifier.get() + bonus,
            reroll: model.wound_reroll,
        }
    }
}

fn raised(stat: Stat, bonuses: RangeInclusive<i32>) -> impl Iterator<Item = Stat> {
    bonuses.map(move |bonus| Stat::clamped(stat.get() + bonus))
}
