//! Which dice the winner throws to wound, and what each of them needs.

use super::attacks::{Attack, ByGroup, attacks, heroics};
use crate::{
    mesbg::{self, Edition, Force, HeroicAction, Reroll, Weapon, tests::after_reroll},
    testing::every_roll,
};

pub(super) fn rends(force: &Force) -> bool {
    force.attack == mesbg::Attack::Rend
}

/// Each group's Strength, for each way that Heroic Strength can fall.
pub(super) fn strengths(force: &Force, edition: Edition) -> Vec<ByGroup> {
    let [b, c, d] = force.helpers.map(|helpers| helpers.model.strength.get());
    let mut all = vec![[force.lead.model.strength.get(), b, c, d]];
    for group in (0..4)
        .filter(|&it| heroics(force)[it] == HeroicAction::Strength && !(it == 0 && rends(force)))
    {
        let own = all[0][group];
        let raised =
            if edition == Edition::E2024 { vec![2 * own] } else { vec![own + 1, own + 2, own + 3] };
        let with = |mut strengths: ByGroup, strength: i32| {
            strengths[group] = strength.min(10);
            strengths
        };
        all = all
            .iter()
            .flat_map(|&it| raised.iter().map(move |&strength| with(it, strength)))
            .collect();
    }
    all
}

/// Nobody holds a shield with both hands on a weapon, or keeps a Shieldwall from the ground.
pub(super) fn own_defence(victim: &Force) -> i32 {
    let lost = [
        victim.shield && victim.lead.model.weapon == Weapon::TwoHanded,
        victim.shieldwall && victim.prone,
    ];
    victim.defence.get() - lost.map(i32::from).iter().sum::<i32>()
}

/// The dice of each strike, at the rider or at the mount.
pub(super) fn throws(
    striker: &Force,
    victim: &Force,
    strengths: ByGroup,
    at_mount: bool,
) -> Vec<Vec<Die>> {
    let strength = victim.lead.model.strength.get();
    let floored = (striker.charge && victim.mount.is_none() && !victim.monster && strength < 6)
        || (striker.monstrous_charge && strength < striker.lead.model.strength.get());
    let is_trapped = floored || victim.trapped || victim.prone;
    let per_strike = if is_trapped { 2 } else { 1 };
    let (mut rent, mut throws) = (Vec::new(), Vec::new());
    for attack in attacks(striker, victim) {
        let die = Die::new(attack, strengths[attack.group], striker, victim, at_mount, is_trapped);
        match attack.group {
            _ if attack.model.weapon == Weapon::Shielding => {}
            0 if striker.prone => {}
            0 if rends(striker) => rent.push(die),
            _ => throws.push(vec![die; per_strike]),
        }
    }
    let each = (rent.len() / striker.lead.count.count()).max(1);
    rent.chunks(each).map(<[Die]>::to_vec).chain(throws).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Die {
    pub(super) group: usize,
    pub(super) target: i32,
    pub(super) second: Option<i32>,
    pub(super) takes_might: bool,
    pub(super) modifier: i32,
    /// Might carried from the first die of a split roll.
    pub(super) carried: i32,
    pub(super) reroll: Reroll,
}

impl Die {
    fn new(
        Attack { model, group, challenges }: Attack,
        strength: i32,
        striker: &Force,
        victim: &Force,
        at_mount: bool,
        is_trapped: bool,
    ) -> Self {
        let is_rend = group == 0 && rends(striker);
        let defence = match victim.mount {
            Some(mount) if at_mount && is_rend => mount.strength.unwrap().get(),
            Some(mount) if at_mount => mount.defence.get(),
            _ if is_rend => victim.lead.model.strength.get(),
            _ if model.blades_of_the_dead => (10 - victim.courage.get()).max(1),
            _ => own_defence(victim),
        };
        let mut modifier = 0;
        if !is_rend {
            modifier += model.wound_modifier.get() + i32::from(challenges && !at_mount);
            modifier += i32::from(model.weapon == Weapon::TwoHanded);
            modifier += i32::from(
                group == 0 && striker.lance && (striker.charge || striker.monstrous_charge),
            );
            modifier += i32::from(model.backstabber && is_trapped);
        }
        let die = Self {
            group,
            modifier,
            reroll: if is_rend { Reroll::None } else { model.wound_reroll },
            ..Self::plain(defence - strength)
        };
        if at_mount { die } else { die.against(victim) }
    }

    /// When the Defence is so far above the Strength.
    pub(super) fn plain(gap: i32) -> Self {
        let targets = [4, 5, 5, 6, 6, 6, 6, 6];
        let (target, second) = match gap {
            ..=-2 => (3, None),
            -1 => (4, None),
            0..8 => (targets[gap as usize], (gap >= 5).then_some(gap - 1)),
            _ => (99, None),
        };
        Self {
            group: 1,
            target,
            second,
            takes_might: true,
            modifier: 0,
            carried: 0,
            reroll: Reroll::None,
        }
    }

    pub(super) fn against(self, victim: &Force) -> Self {
        if victim.heroic != HeroicAction::Defence {
            return self;
        }
        Self {
            target: self.target.max(6),
            second: self.second.map(|_| 6),
            modifier: 0,
            takes_might: false,
            ..self
        }
    }

    /// The chance of each value, from 1 to 6.
    pub(super) fn values(self) -> [f64; 6] {
        let value = |face: i32| ((face + self.modifier).clamp(1, 6) + self.carried).min(6);
        let mut chances = [0.0; 6];
        for pair in every_roll(2) {
            let face =
                after_reroll(self.reroll, pair[0], pair[1], |face| value(face) >= self.target);
            chances[value(face) as usize - 1] += 1.0 / 36.0;
        }
        chances
    }
}
