//! What successful wound rolls do to the models that they strike.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::probability::{Chance, Distribution};

/// A Fate die saves on this or more.
pub(super) const FATE_TARGET: usize = 4;

/// The chance that a Fate die saves without Might.
pub(super) const FATE_SAVES: f64 = (7 - FATE_TARGET) as f64 / 6.0;

/// The wounds that one unsaved roll does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Damage {
    /// One, as is usual.
    #[default]
    One,
    /// Two, as with Mighty Blow.
    Two,
    /// From one to three, as with a bane weapon.
    D3,
}

impl Damage {
    /// Each number of wounds, with its chance.
    pub(super) fn amounts(self) -> impl Iterator<Item = (usize, f64)> {
        let (amounts, chance) = match self {
            Self::One => (1..=1, 1.0),
            Self::Two => (2..=2, 1.0),
            Self::D3 => (1..=3, 1.0 / 3.0),
        };
        amounts.map(move |amount| (amount, chance))
    }
}

/// Identical models, struck one at a time until each falls.
///
/// A model loses all its Fate before any Wound. So one number, the *loss*, says how far an attack
/// has come: the points of Fate and Wounds that are gone, over all the models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Victims {
    pub(super) count: usize,
    /// Of each model.
    pub(super) wounds: usize,
    /// Of each model.
    pub(super) fate: usize,
}

impl Victims {
    /// The loss that slays one model. So many successful wound rolls are sure to.
    pub(super) fn fatal_loss(self) -> usize {
        self.fate + self.wounds
    }

    /// The loss that slays them all.
    pub(super) fn max_loss(self) -> usize {
        self.count * self.fatal_loss()
    }

    pub(super) fn slain(self, loss: usize) -> usize {
        loss / self.fatal_loss()
    }

    pub(super) fn wounds_lost(self, loss: usize) -> usize {
        self.slain(loss) * self.wounds + (loss % self.fatal_loss()).saturating_sub(self.fate)
    }

    /// The chance that one wound gets past all of a model's Fate.
    pub(super) fn fate_fails(self) -> Chance {
        let each = Chance::ways(FATE_TARGET - 1, 6);
        iter::repeat_n(each, self.fate).fold(Chance::ALWAYS, Chance::and)
    }

    /// The models slain by each number of successful wound rolls, up to `max_rolls`.
    pub(super) fn slain_by_rolls(self, max_rolls: usize) -> Vec<Distribution> {
        let steps: Vec<_> = (0..=self.max_loss())
            .map(|loss| self.after_roll(&Distribution::certain(loss), loss, Damage::One))
            .collect();
        iter::successors(Some(Distribution::certain(0)), |losses| Some(losses.then(&steps)))
            .take(max_rolls + 1)
            .map(|losses| losses.map(|loss| self.slain(loss)))
            .collect()
    }

    /// The loss after each number of successful wound rolls up to `max_rolls`, when all of them
    /// go at the model that is in front at the loss `start`.
    pub(super) fn after_rolls(
        self,
        start: usize,
        max_rolls: usize,
        damage: Damage,
    ) -> Vec<Distribution> {
        let next = |losses: &Distribution| Some(self.after_roll(losses, start, damage));
        iter::successors(Some(Distribution::certain(start)), next).take(max_rolls + 1).collect()
    }

    /// One more successful roll at the model that was in front at the loss `start`.
    fn after_roll(self, losses: &Distribution, start: usize, damage: Damage) -> Distribution {
        let fallen = ((self.slain(start) + 1) * self.fatal_loss()).min(self.max_loss());
        let out_of_fate = fallen - self.wounds;
        let mut after = Distribution::default();
        for (loss, mut unsaved) in losses.outcomes() {
            for saved_at in loss + 1..=out_of_fate {
                after.add(saved_at, unsaved * FATE_SAVES);
                unsaved *= 1.0 - FATE_SAVES;
            }
            for (amount, chance) in damage.amounts() {
                after.add((loss.max(out_of_fate) + amount).min(fallen), unsaved * chance);
            }
        }
        after
    }
}
