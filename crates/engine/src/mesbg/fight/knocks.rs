//! What a charge gives, and whom a winner knocks down before it strikes.

use super::{facing::Facing, model::Group};
use crate::mesbg::{
    effects::{Change, Characteristic, Knocks, arguments},
    rules::{DieTarget, Stat},
};

/// Neither a cavalry charge nor a Hurl brings down a model of this Strength or more.
const STEADY_STRENGTH: Stat = Stat::of::<6>();

/// How the dice fall that decide whether the loser goes down.
#[derive(Clone, Copy, Default)]
pub(super) struct Footing {
    is_tripped: bool,
    pub(super) stays_up: bool,
}

impl Facing<'_> {
    /// Itself with each way that those dice may fall, which are equally likely.
    pub(super) fn footings(self) -> Vec<Self> {
        let passes = |target: Option<DieTarget>| match target {
            Some(target) => (1..=6).map(|face| face >= target.get()).collect(),
            None => vec![false],
        };
        let trips = passes(arguments!(self.effects(Group::Lead), Trips).min());
        let stays = passes(arguments!(self.enemy_effects(), StaysUp).min());
        let with =
            |is_tripped, stays_up| Self { footing: Footing { is_tripped, stays_up }, ..self };
        trips.iter().flat_map(|&trip| stays.iter().map(move |&stay| with(trip, stay))).collect()
    }

    pub(super) fn has_cavalry_bonus(self) -> bool {
        let is_lost = || {
            let own = self.effects(Group::Lead);
            own.has(Change::NoChargeBonus)
                || own.has(Change::Transfixed)
                || self.reversed().any_group_has(Change::DeniesChargeBonus)
        };
        self.own.charge && self.enemy.mount.is_none() && !is_lost()
    }

    pub(super) fn has_monstrous_bonus(self) -> bool {
        self.own.monstrous_charge && !self.effects(Group::Lead).has(Change::Transfixed)
    }

    pub(super) fn is_stronger(self) -> bool {
        self.figure(Group::Lead, Characteristic::Strength)
            > self.enemy_figure(Characteristic::Strength)
    }

    pub(super) fn is_enemy_steady(self) -> bool {
        self.enemy_figure(Characteristic::Strength) >= STEADY_STRENGTH
    }

    /// Whether it brings down riders as well as infantry.
    fn bowls_over(self) -> bool {
        let outweighs = |group| {
            self.effects(group).has(Change::KnocksDown(Knocks::NoStronger))
                && self.figure(group, Characteristic::Strength)
                    >= self.enemy_figure(Characteristic::Strength)
        };
        (self.has_monstrous_bonus() && self.is_stronger())
            || (!self.enemy.monster && self.any_group_has(Change::KnocksDown(Knocks::NonMonsters)))
            || self.own.groups().any(outweighs)
    }

    pub(super) fn knocks_down(self) -> bool {
        let rides_down = self.has_cavalry_bonus()
            || (!self.enemy.is_cavalry()
                && self.any_group_has(Change::KnocksDown(Knocks::AsCavalry)));
        let fells = (rides_down && !self.enemy.monster && !self.is_enemy_steady())
            || self.bowls_over()
            || self.footing.is_tripped;
        fells && !self.footing.stays_up && !self.enemy_effects().has(Change::NeverProne)
    }

    /// Whether every rider is Knocked Flying, before it attacks.
    pub(super) fn throws_riders(self) -> bool {
        self.enemy.is_cavalry()
            && self.bowls_over()
            && !self.enemy_effects().has(Change::NeverProne)
            && self.shielding_mount().is_none()
    }

    /// A loser that is prone, or is knocked down, always counts as trapped.
    pub(super) fn traps_the_loser(self) -> bool {
        let enemy = self.enemy_effects();
        let is_trapped = self.enemy.trapped || enemy.has(Change::AlwaysTrapped);
        (is_trapped && !enemy.has(Change::NeverTrapped))
            || self.reversed().is_prone()
            || self.knocks_down()
    }
}
