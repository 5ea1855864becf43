//! One roll to wound at a rider or at its mount, with all that rules make of it.

use super::{
    attack::Attack,
    facing::Facing,
    lead::StrikeAt,
    model::{Group, HeroicAction, Weapon},
};
use crate::{
    mesbg::{
        effects::{Change, Characteristic, InForce, Severity, arguments, wider},
        mount::Mount,
        rules::{DieTarget, Stat},
        victims::Damage,
        wound::{ToWound, WoundRoll},
    },
    probability::Distribution,
};

/// The Wounds that an unsaved roll takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Toll {
    Usual(Damage),
    Fixed(Stat),
}

impl Toll {
    /// As [`Damage::added_to`].
    pub(super) fn added_to(self, wounds: Distribution, rolls: usize, cap: usize) -> Distribution {
        match self {
            Self::Usual(damage) => damage.added_to(wounds, rolls, cap),
            Self::Fixed(each) => wounds.map(|before| cap.min(before + rolls * each.count())),
        }
    }

    /// `guard` is what protects the victim.
    pub(super) fn of(severity: Severity, guard: &InForce) -> Self {
        match severity {
            Severity::Two => Self::Usual(Damage::Two),
            Severity::D3 => Self::Usual(Damage::D3),
            Severity::All => {
                Self::Fixed(arguments!(guard, SlayingTakes).min().unwrap_or(Stat::MAX))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Blow {
    pub(super) roll: WoundRoll,
    pub(super) toll: Toll,
    /// In its place, if the last die is a natural 6.
    pub(super) toll_on_six: Option<Toll>,
    /// A first die that shows this wounds, whatever else is needed.
    pub(super) natural: Option<DieTarget>,
    /// A first die that shows a 6 earns another roll.
    pub(super) rolls_again: bool,
    /// The victim cancels a success on this.
    pub(super) ignored_on: Option<DieTarget>,
}

impl Blow {
    pub(super) fn plain(roll: WoundRoll, ignored_on: Option<DieTarget>) -> Self {
        let toll = Toll::Usual(Damage::One);
        Self { roll, toll, toll_on_six: None, natural: None, rolls_again: false, ignored_on }
    }

    /// Whether it matters which faces the dice show, and not only whether they pass.
    pub(super) fn goes_by_faces(self) -> bool {
        self.toll_on_six.is_some() || self.natural.is_some() || self.rolls_again
    }

    /// What it does, if it is no more than a roll and that.
    pub(super) fn plain_damage(self) -> Option<Damage> {
        match self.toll {
            Toll::Usual(damage) if !self.goes_by_faces() && self.ignored_on.is_none() => {
                Some(damage)
            }
            Toll::Usual(_) | Toll::Fixed(_) => None,
        }
    }
}

impl Facing<'_> {
    /// The enemy's mount, if everything goes at that until it is slain.
    pub(super) fn shielding_mount(self) -> Option<Mount> {
        self.enemy.mount.filter(|_| self.enemy_effects().has(Change::MountShields))
    }

    /// A Rend needs the mount's Strength, and the helpers' strikes go where it goes.
    pub(super) fn mount_aimed_at(self) -> Option<Mount> {
        let can_aim = |mount: &Mount| match self.own.attack {
            Attack::Strikes => true,
            Attack::Rend => mount.strength.is_some(),
            Attack::Hurl | Attack::Special => !self.lead_may_attack(),
        };
        let chosen = self.enemy.mount.filter(|_| self.own.strike_at == StrikeAt::Mount);
        chosen.filter(|it| can_aim(it) && !self.throws_riders()).or_else(|| self.shielding_mount())
    }

    pub(super) fn meets_heroic_defence(self) -> bool {
        self.enemy.heroic == HeroicAction::Defence
    }

    /// What is no strike, and so takes nothing that changes strikes.
    pub(super) fn hit(self, needed: ToWound, is_at_mount: bool) -> Blow {
        let roll = WoundRoll::plain(needed);
        let is_defended = self.meets_heroic_defence() && !is_at_mount;
        let roll = if is_defended { roll.needing_natural_sixes() } else { roll };
        Blow::plain(roll, self.guard_against(None).ignores_on(is_at_mount))
    }

    /// Against the enemy's lead, mounted or not.
    pub(super) fn blow_at_rider(self, group: Group, strength: Stat) -> Blow {
        let enemy = self.enemy;
        if self.rends(group) {
            let mounted = enemy.lead.model;
            let lost = mounted.strength.get() - enemy.on_foot.of(mounted).strength.get();
            let lost = if self.throws_riders() { lost } else { 0 };
            let resists = Stat::clamped(self.enemy_figure(Characteristic::Strength).get() - lost);
            return self.hit(ToWound::of(strength, resists), false);
        }
        let defence = if self.own.model(group).blades_of_the_dead {
            Stat::clamped(10 - self.enemy_figure(Characteristic::Courage).get())
        } else {
            self.enemy_figure(Characteristic::Defence)
        };
        let has_accepted = group == Group::Lead
            && self.own.accepts_challenge
            && enemy.heroic == HeroicAction::Challenge;
        let mut blow = self.strike(group, ToWound::of(strength, defence), false);
        blow.roll.modifier += i32::from(self.own.is_challenging(group) || has_accepted);
        if self.meets_heroic_defence() {
            let chart = WoundRoll { needed: ToWound::of(strength, defence), ..blow.roll };
            // What the chart rules out, and a rule allows, still takes one die.
            let roll = if chart.needed == ToWound::Impossible { blow.roll } else { chart };
            (blow.roll, blow.natural) = (roll.needing_natural_sixes(), None);
        }
        blow
    }

    pub(super) fn blow_at_mount(self, group: Group, strength: Stat) -> Option<Blow> {
        let mount = self.mount_aimed_at()?;
        Some(if self.rends(group) {
            self.hit(ToWound::of(strength, mount.strength.unwrap_or(mount.defence)), true)
        } else {
            self.strike(group, ToWound::of(strength, mount.defence), true)
        })
    }

    fn strike(self, group: Group, by_chart: ToWound, is_at_mount: bool) -> Blow {
        let (own, model) = (self.own, self.own.model(group));
        let (effects, guard) =
            (self.strike_effects(group, is_at_mount), self.guard_against(Some(group)));
        let ignored_on = guard.ignores_on(is_at_mount);
        let guard = if is_at_mount { InForce::default() } else { guard };

        let needed = arguments!(guard, WoundedOn).max().map_or(by_chart, ToWound::Single);
        let needed = match (arguments!(effects, WoundsOn).min(), needed) {
            (None, _) => needed,
            (Some(most), ToWound::Single(target)) => ToWound::Single(most.min(target)),
            (Some(most), ToWound::Split(_) | ToWound::Impossible) => ToWound::Single(most),
        };
        let bonuses = [
            model.weapon == Weapon::TwoHanded,
            group == Group::Lead && own.lance && (own.charge || own.monstrous_charge),
            model.backstabber && self.traps_the_loser(),
        ];
        let more =
            bonuses.map(i32::from).into_iter().chain(arguments!(effects, Wound).map(i32::from));
        let modifier = model.wound_modifier.get() + more.sum::<i32>();
        let reroll = arguments!(effects, RerollWounds).fold(model.wound_reroll, wider);

        let entered = match own.damage {
            Damage::Two if group == Group::Lead => Some(Severity::Two),
            Damage::D3 if group == Group::Lead => Some(Severity::D3),
            Damage::One | Damage::Two | Damage::D3 => None,
        };
        let always = arguments!(effects, Damage).chain(entered).max();
        let on_six = arguments!(effects, DamageOnSix).max().filter(|&it| Some(it) > always);
        Blow {
            roll: WoundRoll { needed, modifier, reroll },
            toll: always.map_or(Toll::Usual(Damage::One), |it| Toll::of(it, &guard)),
            toll_on_six: on_six.map(|it| Toll::of(it, &guard)),
            natural: arguments!(effects, NaturalWounds).min(),
            rolls_again: effects.has(Change::RollAgainOnSix),
            ignored_on,
        }
    }
}
