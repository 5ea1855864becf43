//! The winner's strikes, over every face of every die and every way to share out Might.

use std::{cell::RefCell, collections::BTreeMap};

use super::attacks::{Attack, attacks, beats};
use crate::{
    mesbg::{Damage, Force, HeroicAction, Reroll, Weapon, tests::after_reroll},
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
    pub(super) striker_might: f64,
    pub(super) victim_might: f64,
}

impl Value {
    fn strikers_aims(&self) -> [f64; 3] {
        [mean(&self.slain), mean(&self.wounds), -self.striker_might]
    }

    fn victims_aims(&self) -> [f64; 3] {
        [-mean(&self.slain), -mean(&self.wounds), -self.victim_might]
    }
}

fn average(outcomes: impl Iterator<Item = (f64, Value)>) -> Value {
    let mut sum = Value::default();
    for (chance, value) in outcomes {
        add(&mut sum.slain, &value.slain, chance);
        add(&mut sum.wounds, &value.wounds, chance);
        sum.striker_might += chance * value.striker_might;
        sum.victim_might += chance * value.victim_might;
    }
    sum
}

/// The strikes of a side whose lead has this `strength`, when each side has some Might left.
pub(super) fn play(
    striker: &Force,
    victim: &Force,
    strength: i32,
    might: i32,
    victim_might: i32,
) -> Value {
    let floored = striker.charge && !victim.monster && victim.lead.model.strength.get() < 6;
    let dice = if floored || victim.trapped || victim.prone { 2 } else { 1 };
    let mut throws = Vec::new();
    for attack in attacks(striker) {
        if attack.model.weapon != Weapon::Shielding && !(attack.is_lead && striker.prone) {
            let strength = if attack.is_lead { strength } else { attack.model.strength.get() };
            throws.push(vec![Die::new(attack, strength, victim); dice]);
        }
    }
    if victim.lead.count.get() == 1 {
        throws = vec![throws.concat()];
    }
    let all = Strikes { throws, striker, victim, victim_might };
    all.from(0, all.fresh(), might)
}

#[derive(Clone, Copy)]
struct Die {
    is_lead: bool,
    target: i32,
    second: Option<i32>,
    modifier: i32,
    /// Might carried from the first die of a split roll.
    carried: i32,
    reroll: Reroll,
}

impl Die {
    fn new(Attack { model, is_lead }: Attack, strength: i32, victim: &Force) -> Self {
        let targets = [4, 5, 5, 6, 6, 6, 6, 6];
        let (target, second) = match victim.defence.get() - strength {
            ..=-2 => (3, None),
            -1 => (4, None),
            gap @ 0..8 => (targets[gap as usize], (gap >= 5).then_some(gap - 1)),
            _ => (99, None),
        };
        let modifier = model.wound_modifier.get() + i32::from(model.weapon == Weapon::TwoHanded);
        let die =
            Self { is_lead, target, second, modifier, carried: 0, reroll: model.wound_reroll };
        match victim.heroic {
            HeroicAction::Defence => {
                Self { target: target.max(6), second: second.map(|_| 6), modifier: 0, ..die }
            }
            _ => die,
        }
    }

    /// The chance of each value, from 1 to 6.
    fn values(self) -> [f64; 6] {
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

#[derive(Clone, Copy)]
struct Victim {
    slain: usize,
    wounds: usize,
    fate: usize,
    might: i32,
}

struct Strikes<'a> {
    /// The dice that are thrown together.
    throws: Vec<Vec<Die>>,
    striker: &'a Force,
    victim: &'a Force,
    victim_might: i32,
}

impl Strikes<'_> {
    fn fresh(&self) -> Victim {
        Victim { slain: 0, wounds: 0, fate: self.victim.fate.count(), might: self.victim_might }
    }

    fn from(&self, throw: usize, victim: Victim, might: i32) -> Value {
        if throw == self.throws.len() || victim.slain == self.victim.lead.count.count() {
            let mut end = Value::default();
            end.slain[victim.slain] = 1.0;
            end.wounds[victim.slain * self.victim.wounds.count() + victim.wounds] = 1.0;
            return end;
        }
        let known = RefCell::new(BTreeMap::new());
        let land = |leads: &[bool], might: i32| {
            let mut leads = leads.to_vec();
            leads.sort_by_key(|&is_lead| !is_lead);
            let wound =
                || self.wound(&leads, victim, &|victim| self.from(throw + 1, victim, might));
            *known.borrow_mut().entry((leads.clone(), might)).or_insert_with(wound)
        };
        self.throw(&self.throws[throw], &[], might, &land)
    }

    /// Rolls `dice`, tries every way to share Might among them, and goes on to any second dice.
    fn throw(
        &self,
        dice: &[Die],
        landed: &[bool],
        might: i32,
        land: &dyn Fn(&[bool], i32) -> Value,
    ) -> Value {
        if dice.is_empty() {
            return land(landed, might);
        }
        let chances: Vec<[f64; 6]> = dice.iter().map(|die| die.values()).collect();
        let usable = if self.victim.heroic == HeroicAction::Defence { 0 } else { might };
        let shares: Vec<Vec<i32>> = every_roll(dice.len())
            .map(|share| share.iter().map(|face| face - 1).collect::<Vec<i32>>())
            .filter(|share| share.iter().sum::<i32>() <= usable)
            .filter(|share| dice.iter().zip(share).all(|(die, &might)| die.is_lead || might == 0))
            .collect();

        let go_on = |passed: &[usize], share: &[i32]| {
            let (mut landed, mut seconds) = (landed.to_vec(), Vec::new());
            for &i in passed {
                match dice[i].second {
                    Some(target) => {
                        seconds.push(Die { target, second: None, carried: share[i], ..dice[i] });
                    }
                    None => landed.push(dice[i].is_lead),
                }
            }
            let spent = share.iter().sum::<i32>();
            let value = self.throw(&seconds, &landed, might - spent, land);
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
        let amounts = match (rolls.first(), self.striker.damage) {
            (None, _) => return then(victim),
            (Some(true), Damage::Two) => 2..=2,
            (Some(true), Damage::D3) => 1..=3,
            _ => 1..=1,
        };
        let chance = 1.0 / amounts.clone().count() as f64;
        let hurt = |amount| Victim { wounds: victim.wounds + amount, ..victim };
        average(amounts.map(|amount| (chance, self.damage(&rolls[1..], hurt(amount), then))))
    }
}
