//! What the effects of shooters and targets come to, as plain numbers.

use serde::{Deserialize, Serialize};

use super::{
    die::{Die, Reroll},
    effects::{
        Change, Characteristic, ExtraFate, InForce, Occasion, Party, Severity, Situation, Traits,
        Volley, arguments, wider,
    },
    rules::{DieTarget, Stat},
    victims::FATE_TARGET,
};
use crate::probability::Chance;

/// What a shot goes at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    OnFoot,
    Rider,
    Mount,
}

/// The effects on a shot at one [`Part`]. A face or an amount of 0 stands for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate effect")]
pub(super) struct Aimed {
    pub(super) is_barred: bool,
    pub(super) is_steady: bool,
    pub(super) hit: i8,
    pub(super) hit_on: u8,
    pub(super) hit_reroll: Reroll,
    pub(super) six_wounds: bool,
    pub(super) clears_on: u8,
    pub(super) rerolls_in_the_way: bool,
    pub(super) defence: i8,
    pub(super) wound: i8,
    pub(super) wound_reroll: Reroll,
    pub(super) severity: Option<Severity>,
    slaying_takes: u8,
    ignores_on: u8,
}

/// The effects on a volley. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct ShotEffects {
    by_part: [Aimed; 3],
    pub(super) volley: Option<Volley>,
    fate_bonus: i8,
    fate_reroll: Reroll,
    extra_fate: u8,
    pub(super) has_fate_for_mount: bool,
    pub(super) mount_shields: bool,
    rerolls_thrown: bool,
    stays_up_on: u8,
}

fn small(amount: i32) -> i8 {
    amount.clamp(-20, 20) as i8
}

fn or_zero<T: Into<i32>>(amount: Option<T>) -> u8 {
    amount.map_or(0, Into::into) as u8
}

/// The chance that a die reaches `face`, unless that is 0.
fn reaches(face: u8) -> Chance {
    if face == 0 { Chance::NEVER } else { Die::new(face.into(), Reroll::None).chance() }
}

impl Aimed {
    fn new(shooter: &InForce, target: &InForce, part: Part, defence: Stat) -> Self {
        let hit: i32 = arguments!(shooter, Hit).map(i32::from).sum();
        let cover: i32 = arguments!(target, Cover).map(i32::from).sum();
        let changed = target.figure(Characteristic::Defence, defence.get(), &InForce::default());
        let is_mount = part == Part::Mount;
        Self {
            is_barred: shooter.has(Change::NoShot)
                || shooter.has(Change::Transfixed)
                || target.has(Change::Unseen),
            is_steady: shooter.has(Change::Steady),
            hit: small(hit - cover),
            hit_on: or_zero(arguments!(target, HitOn).max()),
            hit_reroll: arguments!(shooter, RerollHits).fold(Reroll::None, wider),
            six_wounds: shooter.has(Change::SixWounds),
            clears_on: or_zero(arguments!(shooter, ClearsOn).min()),
            rerolls_in_the_way: shooter.has(Change::RerollInTheWay),
            defence: if is_mount { 0 } else { small(changed - defence.get()) },
            wound: small(arguments!(shooter, ShotWound).map(i32::from).sum()),
            wound_reroll: arguments!(shooter, RerollShotWounds).fold(Reroll::None, wider),
            severity: arguments!(shooter, ShotDamage).max(),
            slaying_takes: or_zero(arguments!(target, SlayingTakes).min().filter(|_| !is_mount)),
            ignores_on: or_zero::<DieTarget>(target.ignores_on(is_mount)),
        }
    }

    pub(super) fn ignores(self) -> Chance {
        reaches(self.ignores_on)
    }

    /// The Wounds that an unsaved roll may take from something that has `wounds`, all equally likely.
    pub(super) fn amounts(self, wounds: usize) -> std::ops::RangeInclusive<usize> {
        let all = if self.slaying_takes == 0 { wounds } else { self.slaying_takes.into() };
        match self.severity {
            None => 1..=1,
            Some(Severity::Two) => 2..=2,
            Some(Severity::D3) => 1..=3,
            Some(Severity::All) => all..=all,
        }
    }
}

impl ShotEffects {
    pub(super) fn new(
        shooters: &Traits,
        moved: bool,
        targets: &Traits,
        at: super::Targets,
    ) -> Self {
        let is_monster = at.mount.is_some_and(|mount| mount.monster);
        let on_foot = Party { is_hero: at.fate.get() > 0, ..Party::new(&targets.keywords) };
        let rider = Party { is_mounted: true, is_monster, ..on_foot };
        let mut shooter = Party { moved, ..Party::new(&shooters.keywords) };
        shooter.is_mounted = shooters.keywords.iter().any(|keyword| keyword.is("cavalry"));
        let in_force = |target: Party, found: Party| {
            let own =
                shooters.effects.in_force(&Situation::new(Occasion::Shooting, shooter, found));
            let enemy = Party { is_elven: own.has(Change::ElvenShot), ..shooter };
            (own, targets.effects.in_force(&Situation::new(Occasion::Target, target, enemy)))
        };
        let parts = [
            (Part::OnFoot, in_force(on_foot, on_foot)),
            (Part::Rider, in_force(rider, rider)),
            (Part::Mount, in_force(rider, rider.mount(is_monster))),
        ];
        let (_, (shooter, target)) = &parts[usize::from(at.mount.is_some())];
        let (fate_target, fate_reroll) = target.fate_die();
        let aimed = |(part, (shooter, target)): &(Part, (InForce, InForce))| {
            Aimed::new(shooter, target, *part, at.defence)
        };
        Self {
            by_part: parts.each_ref().map(aimed),
            volley: arguments!(shooter, Shots).min(),
            fate_bonus: FATE_TARGET as i8 - fate_target as i8,
            fate_reroll,
            extra_fate: target.extra_fate().get() as u8,
            has_fate_for_mount: target.has(Change::FateForMount),
            mount_shields: target.has(Change::MountShields),
            rerolls_thrown: target.has(Change::RerollThrown),
            stays_up_on: or_zero(arguments!(target, StaysUp).min()),
        }
    }

    pub(super) fn at(&self, part: Part) -> Aimed {
        self.by_part[part as usize]
    }

    pub(super) fn extra_fate(&self) -> usize {
        ExtraFate::clamped(self.extra_fate.into()).count()
    }

    pub(super) fn fate_saves(&self) -> Chance {
        let target = FATE_TARGET as i32 - i32::from(self.fate_bonus);
        Die::new(target.max(1) as usize, self.fate_reroll).chance()
    }

    /// The chance that a rider whose mount is slain is Knocked Flying.
    pub(super) fn knocked_flying(&self) -> Chance {
        let rolled = match (self.mount_shields, self.rerolls_thrown) {
            (true, _) => Chance::ALWAYS,
            (_, true) => Chance::ways(1, 36),
            _ => Chance::ways(1, 6),
        };
        rolled.and(!reaches(self.stays_up_on))
    }

    /// Whether each shot is like every other, and does to Fate and Wounds what any shot does.
    pub(super) fn are_shots_plain(&self) -> bool {
        let changes_fate = self.fate_bonus != 0 || self.fate_reroll != Reroll::None;
        self.volley.is_none()
            && self.extra_fate == 0
            && !changes_fate
            && self.at(Part::OnFoot).severity.is_none()
    }
}
