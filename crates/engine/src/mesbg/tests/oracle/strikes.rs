//! The winner's strikes, over every face of every die and every way to share out Might.

use std::{cell::RefCell, collections::BTreeMap};

use super::{
    attacks::{ByGroup, beats},
    wound_dice::{Die, own_defence, rends, throws},
};
use crate::{
    mesbg::{Damage, Force, StrikeAt},
    testing::every_roll,
};

/// The chance of each count, as far as a small fight can reach.
pub(super) type Tally = [f64; 7];

pub(super) fn add(sums: &mut Tally, tally: &Tally, chance: f64) {
    for (sum, weight) in sums.iter_mut().zip(tally) {
        *sum += chance * weight;
    }
}

fn mean(tally: &Tally) -> f64 {
    (0..).zip(tally).map(|(count, chance)| f64::from(count) * chance).sum()
}

/// How the strikes end, and the Might that each side has still to spend on the way.
#[derive(Clone, Copy, Default)]
pub(super) struct Value {
    pub(super) slain: Tally,
    pub(super) wounds: Tally,
    pub(super) unhorses: f64,
    pub(super) dismounts: f64,
    /// What a longer game is then worth to the striker.
    pub(super) score: f64,
    pub(super) mount_wounds: f64,
    pub(super) striker_might: f64,
    pub(super) victim_might: f64,
}

impl Value {
    fn strikers_aims(&self) -> [f64; 4] {
        [self.score, mean(&self.slain), mean(&self.wounds) + self.mount_wounds, -self.striker_might]
    }

    pub(super) fn victims_aims(&self) -> [f64; 4] {
        [
            -self.score,
            -mean(&self.slain),
            -mean(&self.wounds) - self.mount_wounds,
            -self.victim_might,
        ]
    }
}

pub(super) fn average(outcomes: impl Iterator<Item = (f64, Value)>) -> Value {
    let mut sum = Value::default();
    for (chance, value) in outcomes {
        add(&mut sum.slain, &value.slain, chance);
        add(&mut sum.wounds, &value.wounds, chance);
        sum.unhorses += chance * value.unhorses;
        sum.dismounts += chance * value.dismounts;
        sum.score += chance * value.score;
        sum.mount_wounds += chance * value.mount_wounds;
        sum.striker_might += chance * value.striker_might;
        sum.victim_might += chance * value.victim_might;
    }
    sum
}

/// The strikes of a side with these Strengths, when each side has some Might left.
pub(super) fn play(
    striker: &Force,
    victim: &Force,
    strengths: ByGroup,
    might: ByGroup,
    victim_might: i32,
) -> Value {
    let mount = victim.mount.filter(|it| {
        striker.strike_at == StrikeAt::Mount && (it.strength.is_some() || !rends(striker))
    });
    let mut at_rider = throws(striker, victim, strengths, false);
    if victim.lead.count.get() == 1 && mount.is_none() {
        at_rider = vec![at_rider.concat()];
    }
    let all = Strikes {
        at_rider,
        at_mount: throws(striker, victim, strengths, mount.is_some()),
        mount_wounds: mount.map_or(0, |mount| mount.wounds.count()),
        damage: if rends(striker) { Damage::One } else { striker.damage },
        victim,
        victim_might,
    };
    all.from(0, all.fresh(), might)
}

#[derive(Clone, Copy)]
struct Victim {
    slain: usize,
    mount_wounds: usize,
    wounds: usize,
    fate: usize,
    might: i32,
}

pub(super) struct Strikes<'a> {
    /// The dice that are thrown together.
    at_rider: Vec<Vec<Die>>,
    at_mount: Vec<Vec<Die>>,
    /// It is 0 unless the mount is aimed at.
    mount_wounds: usize,
    damage: Damage,
    victim: &'a Force,
    victim_might: i32,
}

impl Strikes<'_> {
    fn fresh(&self) -> Victim {
        Victim {
            slain: 0,
            mount_wounds: 0,
            wounds: 0,
            fate: self.victim.fate.count(),
            might: self.victim_might,
        }
    }

    fn end(&self, victim: Victim) -> Value {
        let mut end = Value::default();
        end.slain[victim.slain] = 1.0;
        end.wounds[victim.slain * self.victim.wounds.count() + victim.wounds] = 1.0;
        let mount_wounds = victim.slain * self.mount_wounds + victim.mount_wounds;
        end.mount_wounds = mount_wounds as f64;
        end.unhorses = f64::from(self.mount_wounds > 0 && mount_wounds >= self.mount_wounds);
        end.dismounts = end.unhorses;
        end
    }

    fn from(&self, throw: usize, victim: Victim, might: ByGroup) -> Value {
        let is_mounted = victim.mount_wounds < self.mount_wounds;
        if victim.slain == self.victim.lead.count.count() {
            return self.end(victim);
        }
        if throw == self.at_rider.len() {
            let hit = Die::plain(own_defence(self.victim) - 3).against(self.victim);
            let land = |rolls: &[bool], _| self.wound(rolls, victim, &|victim| self.end(victim));
            return average((1..=6).map(|face| {
                let is_thrown = self.mount_wounds > 0 && !is_mounted && face == 1;
                (
                    1.0 / 6.0,
                    if is_thrown {
                        let falls = Self::throw(&[hit], &[], [0; 4], &land);
                        let paid = Value { victim_might: 1.0, ..self.end(victim) };
                        let pays =
                            victim.might > 0 && beats(&paid.victims_aims(), &falls.victims_aims());
                        if pays { paid } else { falls }
                    } else {
                        self.end(victim)
                    },
                )
            }));
        }
        let known = RefCell::new(BTreeMap::new());
        let land = |leads: &[bool], might: ByGroup| {
            let mut leads = leads.to_vec();
            leads.sort_by_key(|&is_lead| !is_lead);
            let then = |victim| self.from(throw + 1, victim, might);
            let wound = || {
                if is_mounted {
                    self.hurt_mount(&leads, victim, &then)
                } else {
                    self.wound(&leads, victim, &then)
                }
            };
            *known.borrow_mut().entry((leads.clone(), might)).or_insert_with(wound)
        };
        Self::throw(
            &if is_mounted { &self.at_mount } else { &self.at_rider }[throw],
            &[],
            might,
            &land,
        )
    }

    fn amounts(&self, is_lead: bool) -> impl Iterator<Item = (f64, usize)> {
        let (amounts, chance) = match (is_lead, self.damage) {
            (true, Damage::Two) => (2..=2, 1.0),
            (true, Damage::D3) => (1..=3, 1.0 / 3.0),
            _ => (1..=1, 1.0),
        };
        amounts.map(move |amount| (chance, amount))
    }

    fn hurt_mount(&self, rolls: &[bool], victim: Victim, then: &dyn Fn(Victim) -> Value) -> Value {
        let Some((&is_lead, rest)) = rolls.split_first() else { return then(victim) };
        let hurt = |amount| Victim {
            mount_wounds: self.mount_wounds.min(victim.mount_wounds + amount),
            ..victim
        };
        average(
            self.amounts(is_lead)
                .map(|(chance, amount)| (chance, self.hurt_mount(rest, hurt(amount), then))),
        )
    }

    /// Rolls `dice`, tries every way to share Might among them, and goes on to any second dice.
    pub(super) fn throw(
        dice: &[Die],
        landed: &[bool],
        might: ByGroup,
        land: &dyn Fn(&[bool], ByGroup) -> Value,
    ) -> Value {
        if dice.is_empty() {
            return land(landed, might);
        }
        let chances: Vec<[f64; 6]> = dice.iter().map(|die| die.values()).collect();
        let left = |share: &[i32]| {
            let mut left = might;
            dice.iter().zip(share).for_each(|(die, spent)| left[die.group] -= spent);
            left
        };
        let shares: Vec<Vec<i32>> = every_roll(dice.len())
            .map(|share| share.iter().map(|face| face - 1).collect::<Vec<i32>>())
            .filter(|share| left(share).iter().all(|&left| left >= 0))
            .filter(|share| {
                dice.iter().zip(share).all(|(die, &might)| die.takes_might || might == 0)
            })
            .collect();

        let go_on = |passed: &[usize], share: &[i32]| {
            let (mut landed, mut seconds) = (landed.to_vec(), Vec::new());
            for &i in passed {
                match dice[i].second {
                    Some(target) => {
                        seconds.push(Die { target, second: None, carried: share[i], ..dice[i] });
                    }
                    None => landed.push(dice[i].group == 0),
                }
            }
            let spent = share.iter().sum::<i32>();
            let value = Self::throw(&seconds, &landed, left(share), land);
            Value { striker_might: value.striker_might + f64::from(spent), ..value }
        };
        let mut known = BTreeMap::new();
        average(every_roll(dice.len()).map(|values| {
            let fits = |share: &&Vec<i32>| values.iter().zip(*share).all(|(a, b)| a + b <= 6);
            let options = shares.iter().filter(fits).map(|share| {
                let passed: Vec<usize> =
                    (0..dice.len()).filter(|&i| values[i] + share[i] >= dice[i].target).collect();
                *known.entry((passed.clone(), share)).or_insert_with(|| go_on(&passed, share))
            });
            let best = options.reduce(|best, other| {
                if beats(&other.strikers_aims(), &best.strikers_aims()) { other } else { best }
            });
            let chance = values.iter().zip(&chances).map(|(&value, of)| of[value as usize - 1]);
            (chance.product(), best.unwrap())
        }))
    }

    /// Rolls Fate against each successful roll in turn, and then the damage of those that got past.
    fn wound(&self, rolls: &[bool], victim: Victim, then: &dyn Fn(Victim) -> Value) -> Value {
        if rolls.is_empty() || victim.fate == 0 {
            return self.damage(rolls, victim, then);
        }
        average((1..=6).map(|face| {
            let short = (4 - face).max(0);
            let victim = Victim { fate: victim.fate - 1, ..victim };
            let saved = || {
                let value =
                    self.wound(&rolls[1..], Victim { might: victim.might - short, ..victim }, then);
                Value { victim_might: value.victim_might + f64::from(short), ..value }
            };
            let value = match short {
                0 => saved(),
                _ if short > victim.might => self.wound(rolls, victim, then),
                _ => {
                    let (paid, unpaid) = (saved(), self.wound(rolls, victim, then));
                    if beats(&paid.victims_aims(), &unpaid.victims_aims()) { paid } else { unpaid }
                }
            };
            (1.0 / 6.0, value)
        }))
    }

    fn damage(&self, rolls: &[bool], victim: Victim, then: &dyn Fn(Victim) -> Value) -> Value {
        if victim.wounds >= self.victim.wounds.count() {
            return then(Victim { slain: victim.slain + 1, ..self.fresh() });
        }
        let Some((&is_lead, rest)) = rolls.split_first() else { return then(victim) };
        let hurt = |amount| Victim { wounds: victim.wounds + amount, ..victim };
        average(
            self.amounts(is_lead)
                .map(|(chance, amount)| (chance, self.damage(rest, hurt(amount), then))),
        )
    }
}
