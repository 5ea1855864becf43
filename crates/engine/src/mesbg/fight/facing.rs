//! What a side rolls in the duel, and how often it strikes, which depends on whom it faces.

use std::ops::RangeInclusive;

use super::{
    attack::Attack,
    force::{Force, MightByGroup},
    knocks::Footing,
    model::{Group, HeroicAction, Model},
};
use crate::{
    mesbg::{
        effects::{Change, Characteristic, arguments},
        rules::{Edition, Modifier, Stat},
    },
    order::sorted_by_key,
};

/// A fight as one side sees it.
#[derive(Clone, Copy)]
pub(super) struct Facing<'a> {
    pub(super) own: &'a Force,
    pub(super) enemy: &'a Force,
    pub(super) edition: Edition,
    pub(super) footing: Footing,
}

impl Facing<'_> {
    /// As the enemy sees it.
    pub(super) fn reversed(self) -> Self {
        Self { own: self.enemy, enemy: self.own, footing: Footing::default(), ..self }
    }

    /// Whether the lead has accepted a Challenge from any of the enemy's heroes.
    pub(super) fn has_accepted_challenge(self) -> bool {
        self.own.accepts_challenge && self.enemy.calls(HeroicAction::Challenge)
    }

    /// The Might that the heroic actions leave for the dice.
    pub(super) fn might_for_dice(self) -> MightByGroup {
        let mut might = MightByGroup::default();
        for group in self.own.groups() {
            might[group.index()] = self.own.might_of(group).saturating_sub(self.heroic_cost(group));
        }
        might
    }

    /// Of one model.
    fn attacks(self, group: Group) -> usize {
        if self.own.is_support(group) {
            return 1;
        }
        let charges =
            group == Group::Lead && (self.has_cavalry_bonus() || self.has_monstrous_bonus());
        let is_in_challenge = self.own.is_challenging(group)
            || (group == Group::Lead && self.has_accepted_challenge());
        self.figure(group, Characteristic::Attacks).count()
            + usize::from(charges)
            + usize::from(is_in_challenge)
    }

    /// Without those of its companions.
    pub(super) fn duel_dice(self, group: Group) -> usize {
        let effects = self.effects(group);
        let more: i32 = arguments!(effects, DuelDice).map(i32::from).sum();
        let shields = self.own.is_shielding() && !effects.has(Change::Transfixed);
        let dice = (self.attacks(group) as i32 + more).max(1) as usize;
        self.own.count_of(group) * dice * if shields { 2 } else { 1 }
    }

    /// What each face counts as in the duel.
    pub(super) fn duel_faces(self, group: Group) -> [usize; 6] {
        let (effects, model) = (self.effects(group), self.own.model(group));
        let more: i32 = arguments!(effects, Duel).map(i32::from).sum();
        let duel_modifier = Modifier::clamped(model.duel_modifier.get() + more);
        let burly = model.burly || effects.has(Change::Burly);
        Model { burly, duel_modifier, ..*model }.duel_faces(self.edition)
    }

    /// The Strength of each companion that the side's models bring.
    pub(super) fn companions(self) -> Vec<Stat> {
        let of_group = |group| {
            let own: Vec<_> = arguments!(self.effects(group), Companion).collect();
            own.repeat(self.own.count_of(group))
        };
        self.own.groups().flat_map(of_group).collect()
    }

    pub(super) fn has_banner(self) -> bool {
        let is_borne = |group: Group| {
            self.effects(group).has(Change::Banner) && !(group == Group::Lead && self.is_prone())
        };
        self.own.has_flying_banner() || self.own.groups().any(is_borne)
    }

    /// A figure with each of these bonuses from a heroic action.
    fn raised(self, group: Group, which: Characteristic, by: RangeInclusive<i32>) -> Vec<Stat> {
        let (figure, effects) = (self.figure(group, which), self.effects(group));
        by.map(|bonus| Stat::clamped(effects.capped(which, figure.get() + bonus))).collect()
    }

    fn fight_values_of(self, group: Group) -> Vec<Stat> {
        let bonuses = match (self.own.heroic_of(group), self.edition) {
            (HeroicAction::Strike, Edition::E2024) => 1..=3,
            (HeroicAction::Strike, Edition::E2018) => 1..=6,
            _ => 0..=0,
        };
        self.raised(group, Characteristic::Fight, bonuses)
    }

    /// The side's best Fight value. With Heroic Strike there are several, equally likely.
    pub(super) fn fight_values(self) -> Vec<Stat> {
        let values = self.own.groups().fold(vec![Stat::MIN], |best, group| {
            let values = self.fight_values_of(group).into_iter();
            values.flat_map(|value| best.iter().map(move |&best| value.max(best))).collect()
        });
        sorted_by_key(values, |&value| value)
    }

    /// Whether a model that has the side's best Fight value wins roll-offs.
    pub(super) fn wins_roll_offs(self) -> bool {
        let is_best = |group| self.fight_values_of(group).last() >= self.fight_values().first();
        self.own
            .groups()
            .any(|group| self.effects(group).has(Change::WinsRollOffs) && is_best(group))
    }

    pub(super) fn has_elven_edge(self) -> bool {
        !self.own.is_shielding()
            && self.own.groups().any(|group| self.own.model(group).elven)
            && !self.reversed().any_group_has(Change::DeniesElven)
    }

    pub(super) fn rends(self, group: Group) -> bool {
        group == Group::Lead && self.own.attack == Attack::Rend
    }

    /// Leaving aside whether it shields.
    fn may_strike(self, group: Group) -> bool {
        let effects = self.effects(group);
        !(effects.has(Change::Transfixed)
            || effects.has(Change::NoStrikes)
            || (group == Group::Lead && self.is_prone()))
    }

    pub(super) fn lead_may_attack(self) -> bool {
        !self.own.is_shielding() && self.may_strike(Group::Lead)
    }

    /// Nobody strikes after a Hurl.
    pub(super) fn hurls(self) -> bool {
        self.own.attack == Attack::Hurl && self.lead_may_attack()
    }

    pub(super) fn dice_per_strike(self) -> usize {
        if self.traps_the_loser() { 2 } else { 1 }
    }

    /// How often a group strikes if its side wins, and how many wound dice each strike has. A Rend
    /// is like one strike with all the monster's dice, as they go at one model.
    pub(super) fn strikes(self, group: Group) -> (usize, usize) {
        let is_busy = group == Group::Lead && self.own.attack == Attack::Special;
        let may_strike = self.may_strike(group) && !self.hurls();
        let models = if may_strike { self.own.count_of(group) - usize::from(is_busy) } else { 0 };
        if self.rends(group) {
            return (if self.own.is_shielding() { 0 } else { models }, self.attacks(group));
        }
        let effects = self.strike_effects(group, false);
        let usual = match effects.has(Change::StrikeEach) {
            _ if self.own.is_shielding() => 0,
            true => self.enemy.lead.count.count(),
            false => self.attacks(group),
        };
        let more: i32 = arguments!(effects, Strikes).map(i32::from).sum();
        let is_spared = self.enemy_effects().has(Change::NotStruck);
        let each = if is_spared { 0 } else { (usual as i32 + more).max(0) as usize };
        if effects.has(Change::OneVictim) && each > 0 {
            (models, each * self.dice_per_strike())
        } else {
            (models * each, self.dice_per_strike())
        }
    }

    /// A group's Strength. With Heroic Strength in 2018 there are several, equally likely.
    pub(super) fn strengths(self, group: Group) -> Vec<Stat> {
        if self.rends(group) {
            return vec![self.figure(group, Characteristic::Strength)];
        }
        let strength = self.figure(group, Characteristic::StrikeStrength).get();
        let bonuses = match (self.own.heroic_of(group), self.edition) {
            (HeroicAction::Strength, Edition::E2024) => strength..=strength,
            (HeroicAction::Strength, Edition::E2018) => 1..=3,
            _ => 0..=0,
        };
        self.raised(group, Characteristic::StrikeStrength, bonuses)
    }
}
