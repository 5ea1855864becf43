//! The hits that a winner does apart from its strikes: a monster's attack, and a rider's fall.

use super::{
    attack::{Attack, Hit, HitCount, SpecialAttack, Spread},
    facing::Facing,
    model::HeroicAction,
    violation::Rule,
};
use crate::mesbg::{
    mount::fall_roll,
    rules::Stat,
    wound::{ToWound, WoundRoll},
};

const HURL: SpecialAttack = SpecialAttack {
    hits: HitCount::of::<2>(),
    ..SpecialAttack::new(Hit::Strength(Stat::of::<6>()), Spread::One)
};

/// A Hurl or a special attack, against the enemy that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hits {
    pub(super) roll: WoundRoll,
    pub(super) dice: usize,
    pub(super) spread: Spread,
    pub(super) takes_might: bool,
    pub(super) slays_outright: bool,
    /// If they fall on a mount too: the roll, and its Wounds.
    pub(super) at_mount: Option<(WoundRoll, usize)>,
    /// Whether a rider is then Knocked Flying.
    pub(super) throws_rider: bool,
}

impl Facing<'_> {
    /// The rule that forbids this attack here, if one does.
    pub(super) fn rule_against(self, attack: Attack) -> Option<Rule> {
        let (own, enemy) = (self.own, self.enemy);
        let fits = |special: SpecialAttack| {
            let can_swing = enemy.lead.count.get() > 1 && !enemy.monster;
            (can_swing || special.spread != Spread::OneAgainstOthers)
                && !(special.needs_small_target && (enemy.monster || enemy.is_cavalry()))
        };
        match attack {
            Attack::Rend | Attack::Hurl | Attack::Special if !own.monster => {
                Some(Rule::AttackNeedsMonster)
            }
            Attack::Strikes | Attack::Rend => None,
            Attack::Hurl if !self.is_stronger() => Some(Rule::HurlNeedsWeakerModel),
            Attack::Hurl => own.calls(HeroicAction::Combat).then_some(Rule::NoHurlInHeroicCombat),
            Attack::Special => match own.special_attack {
                None => Some(Rule::NoSpecialAttack),
                Some(special) => (!fits(special)).then_some(Rule::SpecialAttackNeedsTarget),
            },
        }
    }

    /// Whether its Monstrous Charge leaves every rider Knocked Flying, before it attacks.
    pub(super) fn throws_riders(self) -> bool {
        self.own.monstrous_charge && self.is_stronger() && self.enemy.is_cavalry()
    }

    /// Whether each of the enemy's lead models may take a hit of its own.
    pub(super) fn may_hit_every_model(self) -> bool {
        let sweeps = self.own.special_attack.is_some_and(|it| it.spread == Spread::Every);
        self.throws_riders() || (self.own.monster && sweeps)
    }

    /// The hit that the enemy's rider takes if it is Knocked Flying.
    pub(super) fn fall(self) -> WoundRoll {
        fall_roll(self.enemy.defence_in_fight(), self.meets_heroic_defence())
    }

    pub(super) fn hits(self) -> Option<Hits> {
        let attack = match self.own.attack {
            Attack::Strikes | Attack::Rend => None,
            Attack::Hurl => Some(HURL),
            Attack::Special => self.own.special_attack,
        };
        let attack = attack.filter(|_| self.lead_may_attack())?;
        let against = |defence| {
            WoundRoll::plain(match attack.hit {
                Hit::Strength(strength) => ToWound::of(strength, defence),
                Hit::Roll(target) => ToWound::Single(target),
            })
        };
        let has_strength = matches!(attack.hit, Hit::Strength(_));
        let still_rides = self.enemy.is_cavalry() && !self.throws_riders();
        let hits_mount =
            still_rides && has_strength && matches!(attack.spread, Spread::One | Spread::Every);
        let mount = self.enemy.mount.filter(|_| hits_mount);
        Some(Hits {
            roll: self.past_heroic_defence(against(self.enemy.defence_in_fight())),
            dice: attack.hits.count(),
            spread: attack.spread,
            takes_might: has_strength && !self.meets_heroic_defence(),
            slays_outright: attack.slays_outright,
            at_mount: mount.map(|mount| (against(mount.defence), mount.wounds.count())),
            throws_rider: still_rides && self.own.attack == Attack::Hurl && !self.enemy.is_steady(),
        })
    }
}
