//! The odds of a fight: each way that the duel can end, and the strikes that follow it.

use serde::{Deserialize, Serialize};

use super::{
    duel::{Duel, Verdicts},
    model::Group,
    setup::Fight,
    violation::RuleViolation,
    wounding::{Strikes, Wounding},
};
use crate::{
    Sides,
    probability::{Chance, Distribution},
    progress::Progress,
};

/// What one side can expect of a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The chance to win the duel.
    pub wins: Chance,
    /// The unsaved wounds that it does, leaving out any beyond what a model had.
    pub wounds: Distribution,
    /// The models that it slays.
    pub slain: Distribution,
    /// The average Might that it spends, the heroic action included.
    pub might_spent: f64,
    /// The average that it slays over the average that it loses, or `None` if it can lose none.
    pub kills_per_death: Option<f64>,
}

impl Outcome {
    /// The chance to slay at least one model.
    #[must_use]
    pub fn kills(&self) -> Chance {
        self.slain.at_least(1)
    }
}

impl Fight {
    /// Works out what each side can expect, when both use their banners and Might well.
    ///
    /// ```
    /// use wartable_engine::mesbg::{Fight, Force, Stat};
    ///
    /// let mut elf = Force::default();
    /// elf.lead.model.fight = Stat::new(5)?;
    /// let outcome = Fight::new(elf, Force::default()).resolve(|_| ())?;
    /// assert!((outcome.a.wins.value() - 21.0 / 36.0).abs() < 1e-12);
    /// assert!((outcome.a.kills().value() - 7.0 / 36.0).abs() < 1e-12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Self::check`].
    pub fn resolve(&self, mut progress: impl FnMut(f64)) -> Result<Sides<Outcome>, RuleViolation> {
        self.check()?;
        Ok(Resolver::default().resolve(self, &mut Progress::new(&mut progress)))
    }
}

/// Resolves fights, and remembers their parts: a tactic mostly changes one part only.
#[derive(Default)]
pub(super) struct Resolver {
    duels: Vec<(Duel, Verdicts)>,
    strikes: Vec<(Strikes, Wounding)>,
}

impl Resolver {
    fn duel(&mut self, duel: Duel) -> &Verdicts {
        let known = self.duels.iter().position(|(other, _)| *other == duel);
        if known.is_none() {
            let verdicts = duel.resolve();
            self.duels.push((duel, verdicts));
        }
        &self.duels[known.unwrap_or(self.duels.len() - 1)].1
    }

    fn strikes(&mut self, strikes: Strikes) -> &Wounding {
        let known = self.strikes.iter().position(|(other, _)| *other == strikes);
        if known.is_none() {
            let wounding = strikes.resolve();
            self.strikes.push((strikes, wounding));
        }
        &self.strikes[known.unwrap_or(self.strikes.len() - 1)].1
    }

    /// The fight must pass [`Fight::check`].
    pub(super) fn resolve(&mut self, fight: &Fight, progress: &mut Progress) -> Sides<Outcome> {
        let mut verdicts = Verdicts::default();
        for (duel, chance) in Duel::variants(fight) {
            verdicts.mix(self.duel(duel), chance);
        }

        let mut wins = Sides::<f64>::default();
        let mut wounds = Sides::<Distribution>::default();
        let mut might = Sides::from_fn(|side| fight.sides[side].heroic_cost() as f64);
        let count = verdicts.outcomes().count();
        for (index, (verdict, chance)) in verdicts.outcomes().enumerate() {
            progress.part(index, count);
            let (winner, loser) = (verdict.winner, verdict.winner.other());
            let left =
                Sides::from_fn(|side| fight.sides[side].might_for_dice() - verdict.spent[side]);
            wins[winner] += chance;
            wounds[loser].add(0, chance);
            might.a += chance * verdict.spent.a as f64;
            might.b += chance * verdict.spent.b as f64;
            let rolls: Vec<_> = fight.wound_rolls(winner, Group::Lead).collect();
            let chance = chance / rolls.len() as f64;
            for roll in rolls {
                let wounding = self.strikes(Strikes::of(fight, winner, roll, left));
                wounds[winner].mix(&wounding.wounds, chance);
                might[winner] += chance * wounding.striker_might;
                might[loser] += chance * wounding.victim_might;
            }
        }

        let slain = Sides::from_fn(|side| {
            wounds[side].map(|done| done / fight.sides[side.other()].wounds.count())
        });
        Sides::from_fn(|side| {
            let lost = slain[side.other()].mean();
            Outcome {
                wins: Chance::odds(wins[side], wins[side.other()]),
                wounds: std::mem::take(&mut wounds[side]),
                slain: slain[side].clone(),
                might_spent: might[side],
                kills_per_death: (lost > 0.0).then(|| slain[side].mean() / lost),
            }
        })
    }
}
