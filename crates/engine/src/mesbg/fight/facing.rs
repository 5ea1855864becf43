//! What a side rolls, which depends on whom it faces.

use std::ops::RangeInclusive;

use super::{
    attack::Attack,
    force::Force,
    lead::StrikeAt,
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

    pub(super) fn is_stronger(self) -> bool {
        self.own.lead.model.strength > self.enemy.lead.model.strength
    }

    /// Whether the lead has accepted a Challenge from any of the enemy's heroes.
    pub(super) fn has_accepted_challenge(self) -> bool {
        self.own.accepts_challenge && self.enemy.calls(HeroicAction::Challenge)
    }

    /// Of one model.
    fn attacks(self, group: Group) -> usize {
        if self.own.is_support(group) {
            return 1;
        }
        let charges =
            group == Group::Lead && (self.has_cavalry_bonus() || self.own.monstrous_charge);
        let is_in_challenge = self.own.is_challenging(group)
            || (group == Group::Lead && self.has_accepted_challenge());
        self.own.model(group).attacks.count() + usize::from(charges) + usize::from(is_in_challenge)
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
        group == Group::Lead && self.own.attack == Attack::Rend
    }

    pub(super) fn lead_may_attack(self) -> bool {
        !self.own.is_shielding() && !self.own.prone
    }

    /// How often a group strikes if its side wins, and how many wound dice each strike has. A Rend
    /// is like one strike with all the monster's dice, as they go at one model.
    pub(super) fn strikes(self, group: Group) -> (usize, usize) {
        let (is_lead, count) = (group == Group::Lead, self.own.count_of(group));
        let holds_back = if is_lead { !self.lead_may_attack() } else { self.own.is_shielding() };
        let models = match self.own.attack {
            _ if holds_back => 0,
            Attack::Hurl if self.lead_may_attack() => 0,
            Attack::Special if is_lead => count - 1,
            Attack::Strikes | Attack::Rend | Attack::Hurl | Attack::Special => count,
        };
        if self.rends(group) {
            return (models, self.attacks(group));
        }
        (models * self.attacks(group), if self.traps_the_loser() { 2 } else { 1 })
    }

    /// A loser that is prone, or is knocked down, always counts as trapped.
    fn traps_the_loser(self) -> bool {
        let enemy = self.enemy;
        enemy.trapped
            || enemy.prone
            || (self.has_cavalry_bonus() && !enemy.monster && !enemy.is_steady())
            || (self.own.monstrous_charge && self.is_stronger())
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

    /// A Rend needs the mount's Strength, and the helpers' strikes go where it goes.
    pub(super) fn mount_aimed_at(self) -> Option<Mount> {
        let mount = self.enemy.mount.filter(|_| self.own.strike_at == StrikeAt::Mount)?;
        let can_aim = match self.own.attack {
            Attack::Strikes => true,
            Attack::Rend => mount.strength.is_some(),
            Attack::Hurl | Attack::Special => !self.lead_may_attack(),
        };
        (can_aim && !self.throws_riders()).then_some(mount)
    }

    pub(super) fn meets_heroic_defence(self) -> bool {
        self.enemy.heroic == HeroicAction::Defence
    }

    /// A roll at the enemy's lead, as its Heroic Defence leaves it.
    pub(super) fn past_heroic_defence(self, roll: WoundRoll) -> WoundRoll {
        if self.meets_heroic_defence() { roll.needing_natural_sixes() } else { roll }
    }

    /// Against the enemy's lead, mounted or not.
    pub(super) fn roll_at_rider(self, group: Group, strength: Stat) -> WoundRoll {
        let enemy = self.enemy;
        if self.rends(group) {
            let mounted = enemy.lead.model;
            let victim = if self.throws_riders() { enemy.on_foot.of(mounted) } else { mounted };
            return self
                .past_heroic_defence(WoundRoll::plain(ToWound::of(strength, victim.strength)));
        }
        let defence = if self.own.model(group).blades_of_the_dead {
            Stat::clamped(10 - enemy.courage.get())
        } else {
            enemy.defence_in_fight()
        };
        let has_accepted = group == Group::Lead
            && self.own.accepts_challenge
            && enemy.heroic == HeroicAction::Challenge;
        let mut roll = self.strike(group, ToWound::of(strength, defence));
        roll.modifier += i32::from(self.own.is_challenging(group) || has_accepted);
        self.past_heroic_defence(roll)
    }

    pub(super) fn roll_at_mount(self, group: Group, strength: Stat) -> Option<WoundRoll> {
        let mount = self.mount_aimed_at()?;
        Some(if self.rends(group) {
            WoundRoll::plain(ToWound::of(strength, mount.strength?))
        } else {
            self.strike(group, ToWound::of(strength, mount.defence))
        })
    }

    fn strike(self, group: Group, needed: ToWound) -> WoundRoll {
        let (own, model) = (self.own, self.own.model(group));
        let bonuses = [
            model.weapon == Weapon::TwoHanded,
            group == Group::Lead && own.lance && (own.charge || own.monstrous_charge),
            model.backstabber && self.traps_the_loser(),
        ];
        WoundRoll {
            needed,
            modifier: model.wound_modifier.get() + bonuses.map(i32::from).iter().sum::<i32>(),
            reroll: model.wound_reroll,
        }
    }
}

fn raised(stat: Stat, bonuses: RangeInclusive<i32>) -> impl Iterator<Item = Stat> {
    bonuses.map(move |bonus| Stat::clamped(stat.get() + bonus))
}
