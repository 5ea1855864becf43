//! The hits that a winner does apart from its strikes: a monster's attack, and a rider's fall.

use super::{
    attack::{Attack, Hit, HitCount, SpecialAttack, Spread},
    blow::{Blow, Toll},
    facing::Facing,
    model::{Group, HeroicAction},
    violation::Rule,
};
use crate::mesbg::{
    effects::{self, Change, Characteristic, Severity},
    mount::FALL_STRENGTH,
    rules::Stat,
    wound::ToWound,
};

const HURL: SpecialAttack = SpecialAttack {
    hits: HitCount::of::<2>(),
    ..SpecialAttack::new(Hit::Strength(Stat::of::<6>()), Spread::One)
};

/// A Hurl or a special attack, against the enemy that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hits {
    pub(super) blow: Blow,
    /// In its place, while a mount that shields its rider lives.
    pub(super) at_shield: Option<Blow>,
    pub(super) dice: usize,
    pub(super) spread: Spread,
    pub(super) takes_might: bool,
    /// If they fall on a mount too: the roll, and its Wounds.
    pub(super) at_mount: Option<(Blow, usize)>,
    /// Whether a rider is then Knocked Flying.
    pub(super) throws_rider: bool,
}

impl Facing<'_> {
    /// The one that is entered, or else the one of its rules that suits so many enemies.
    fn special_attack(self) -> Option<SpecialAttack> {
        let effects = self.effects(Group::Lead);
        let of_rules = effects.changes().filter_map(|change| {
            let Change::Brutal(hits, strength, at) = change else { return None };
            let spread = match at {
                effects::Spread::One => Spread::One,
                effects::Spread::Each => Spread::Every,
                effects::Spread::Repeating => Spread::OneWhileItWounds,
                effects::Spread::Bludgeon => Spread::OneAgainstOthers,
            };
            let hits = HitCount::clamped(hits.get());
            let sweeps = spread == Spread::Every && self.enemy.lead.count.get() > 1;
            let attack = SpecialAttack::new(Hit::Strength(strength), spread);
            Some(((sweeps, strength), SpecialAttack { hits, ..attack }))
        });
        self.own.special_attack.or(of_rules.max_by_key(|&(rank, _)| rank).map(|(_, it)| it))
    }

    /// The rule that forbids this attack here, if one does.
    pub(super) fn rule_against(self, attack: Attack) -> Option<Rule> {
        let (own, enemy) = (self.own, self.enemy);
        let fits = |special: SpecialAttack| {
            let can_swing = enemy.lead.count.get() > 1 && !enemy.monster;
            (can_swing || special.spread != Spread::OneAgainstOthers)
                && !(special.needs_small_target && (enemy.monster || enemy.is_cavalry()))
        };
        let guard = self.enemy_effects();
        match attack {
            Attack::Rend | Attack::Hurl | Attack::Special if !own.monster => {
                Some(Rule::AttackNeedsMonster)
            }
            Attack::Rend | Attack::Hurl | Attack::Special if guard.has(Change::NoBrutal) => {
                Some(Rule::AttackIsBarred)
            }
            Attack::Rend if guard.has(Change::NoRend) => Some(Rule::AttackIsBarred),
            Attack::Hurl if guard.has(Change::NoHurl) => Some(Rule::AttackIsBarred),
            Attack::Strikes | Attack::Rend => None,
            Attack::Hurl if !self.is_stronger() => Some(Rule::HurlNeedsWeakerModel),
            Attack::Hurl => own.calls(HeroicAction::Combat).then_some(Rule::NoHurlInHeroicCombat),
            Attack::Special => match self.special_attack() {
                None => Some(Rule::NoSpecialAttack),
                Some(special) => (!fits(special)).then_some(Rule::SpecialAttackNeedsTarget),
            },
        }
    }

    /// Whether each of the enemy's lead models may take a hit of its own.
    pub(super) fn may_hit_every_model(self) -> bool {
        let sweeps = self.special_attack().is_some_and(|it| it.spread == Spread::Every);
        self.throws_riders()
            || (self.own.monster && sweeps)
            || self.any_group_has(Change::StrikeEach)
    }

    /// The hit that the enemy's rider takes if it is Knocked Flying.
    pub(super) fn fall(self) -> Blow {
        let needed = ToWound::of(FALL_STRENGTH, self.enemy_figure(Characteristic::Defence));
        self.hit(if self.footing.stays_up { ToWound::Impossible } else { needed }, false)
    }

    pub(super) fn hits(self) -> Option<Hits> {
        let attack = match self.own.attack {
            Attack::Strikes | Attack::Rend => None,
            Attack::Hurl => Some(HURL),
            Attack::Special => self.special_attack(),
        };
        let hits = self.hits_of(attack.filter(|_| self.lead_may_attack())?, self.throws_riders());
        let is_seated =
            self.enemy.is_cavalry() && !self.throws_riders() && hits.at_shield.is_none();
        Some(Hits { throws_rider: is_seated && self.hurls() && !self.is_enemy_steady(), ..hits })
    }

    /// `is_thrown` says that a rider has been parted from its mount already.
    pub(super) fn hits_of(self, attack: SpecialAttack, is_thrown: bool) -> Hits {
        let against = |defence, is_at_mount| {
            let needed = match attack.hit {
                Hit::Strength(strength) => ToWound::of(strength, defence),
                Hit::Roll(target) => ToWound::Single(target),
            };
            let blow = self.hit(needed, is_at_mount);
            let slaying = Toll::of(Severity::All, &self.guard_against(None));
            Blow { toll: if attack.slays_outright { slaying } else { blow.toll }, ..blow }
        };
        let (has_strength, shield) =
            (matches!(attack.hit, Hit::Strength(_)), self.shielding_mount());
        let hits_mount = !is_thrown
            && shield.is_none()
            && has_strength
            && matches!(attack.spread, Spread::One | Spread::Every);
        let mount = self.enemy.mount.filter(|_| hits_mount);
        Hits {
            blow: against(self.enemy_figure(Characteristic::Defence), false),
            at_shield: shield.map(|mount| against(mount.defence, true)),
            dice: attack.hits.count(),
            spread: attack.spread,
            takes_might: has_strength && !self.meets_heroic_defence(),
            at_mount: mount.map(|mount| (against(mount.defence, true), mount.wounds.count())),
            throws_rider: false,
        }
    }
}
