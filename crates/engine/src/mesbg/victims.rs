//! What successful wound rolls do to the models that they strike.

use crate::probability::{Chance, Distribution};

/// A Fate die saves on this or more.
pub(in crate::mesbg) const FATE_TARGET: usize = 4;

/// The wounds that one unsaved roll does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum Damage {
    /// One wound.
    #[default]
    One,
    /// Two wounds, as with Mighty Blow.
    Two,
    /// D3 wounds, as with a bane weapon.
    D3,
}

impl Damage {
    /// Each is equally likely.
    pub(in crate::mesbg) fn amounts(self) -> &'static [usize] {
        match self {
            Self::One => &[1],
            Self::Two => &[2],
            Self::D3 => &[1, 2, 3],
        }
    }
}

/// Identical models, struck one at a time until each falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Victims {
    pub(crate) count: usize,
    pub(crate) wounds: usize,
    /// Of each model.
    pub(crate) fate: usize,
}

/// How far the attack has come: the wounds done in all, and the Fate that the model now being
/// struck has spent, packed into one count so that a [`Distribution`] can hold it.
pub(in crate::mesbg) type Toll = usize;

impl Victims {
    /// The chance that one wound gets past all of a model's Fate.
    pub(crate) fn fate_fails(self) -> Chance {
        Chance::ways(1, 1 << self.fate)
    }

    /// The models slain by each number of successful wound rolls, up to `most`.
    pub(super) fn slain_by_rolls(self, most: usize) -> Vec<Distribution> {
        let steps: Vec<_> =
            (0..self.tolls()).map(|toll| self.suffer(toll, 1, Damage::One)).collect();
        let mut tolls = Distribution::certain(0);
        let mut by_rolls = Vec::new();
        for _ in 0..=most {
            by_rolls.push(tolls.map(|toll| self.slain(toll)));
            tolls = tolls.then(&steps);
        }
        by_rolls
    }

    /// How many different tolls there are.
    pub(in crate::mesbg) fn tolls(self) -> usize {
        self.toll(self.count * self.wounds, 0) + 1
    }

    fn toll(self, wounds_done: usize, fate_spent: usize) -> Toll {
        wounds_done * (self.fate + 1) + fate_spent
    }

    pub(in crate::mesbg) fn wounds_done(self, toll: Toll) -> usize {
        toll / (self.fate + 1)
    }

    pub(in crate::mesbg) fn slain(self, toll: Toll) -> usize {
        self.wounds_done(toll) / self.wounds
    }

    /// The toll after `rolls` successful wound rolls, all at the model now being struck.
    pub(in crate::mesbg) fn suffer(self, toll: Toll, rolls: usize, damage: Damage) -> Distribution {
        let mut tolls = Distribution::certain(toll);
        for _ in 0..rolls {
            let mut next = Distribution::default();
            for (now, chance) in tolls.outcomes() {
                if self.slain(now) == self.slain(toll).min(self.count - 1) {
                    self.take_roll(now, damage, chance, &mut next);
                } else {
                    next.add(now, chance);
                }
            }
            tolls = next;
        }
        tolls
    }

    fn take_roll(self, toll: Toll, damage: Damage, mut chance: f64, next: &mut Distribution) {
        let save = Chance::ways(7 - FATE_TARGET, 6).value();
        let (done, spent) = (self.wounds_done(toll), toll % (self.fate + 1));
        for spent in spent + 1..=self.fate {
            next.add(self.toll(done, spent), chance * save);
            chance *= 1.0 - save;
        }
        let fatal = (self.slain(toll) + 1) * self.wounds;
        for amount in damage.amounts() {
            // Excess wounds are lost, and the next model has all its Fate.
            let after = if done + amount < fatal {
                self.toll(done + amount, self.fate)
            } else {
                self.toll(fatal, 0)
            };
            next.add(after, chance / damage.amounts().len() as f64);
        }
    }
}
