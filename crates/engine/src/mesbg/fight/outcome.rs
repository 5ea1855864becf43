//! The odds of a fight: each way that the duel can end, and the strikes that follow it.

use serde::{Deserialize, Serialize};

use super::{
    duel::{Duel, Verdict, Verdicts},
    setup::Fight,
    violation::RuleViolation,
    wounding::{Aim, Strikes, WoundSolver},
};
use crate::{
    Sides,
    probability::{Chance, Distribution},
    progress::Progress,
};

/// About how much of a long fight's work is its duel.
const DUEL_SHARE: f64 = 0.1;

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
    /// The chance to slay every lead model of the enemy.
    pub kills_all: Chance,
    /// The chance to slay at least one mount.
    pub unhorses: Chance,
    /// The chance to leave at least one rider without its mount, which is slain or from which it is thrown.
    pub dismounts: Chance,
    /// The average Might that it spends, heroic actions included.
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
        Ok(resolve(self, &mut Progress::new(&mut progress)))
    }
}

/// The fight must pass [`Fight::check`].
fn resolve(fight: &Fight, progress: &mut Progress) -> Sides<Outcome> {
    let verdicts = duel(fight, &mut progress.between(0.0, DUEL_SHARE));

    let mut wins = Sides::<f64>::default();
    let mut wounds = Sides::<Distribution>::default();
    let mut slain = Sides::<Distribution>::default();
    let mut slays_mount = Sides::<Distribution>::default();
    let mut dismounts = Sides::<Distribution>::default();
    let mut might = Sides::from_fn(|side| fight.sides[side].heroic_cost() as f64);
    let mut all_strikes = Vec::new();
    for &(Verdict { winner, spent }, chance) in verdicts.outcomes() {
        wins[winner] += chance;
        wounds[winner.other()].add(0, chance);
        slain[winner.other()].add(0, chance);
        slays_mount[winner.other()].add(0, chance);
        dismounts[winner.other()].add(0, chance);
        let left = Sides::from_fn(|side| {
            let mut left = fight.sides[side].might_for_dice();
            left[spent[side].hero] -= spent[side].points;
            might[side] += chance * spent[side].points as f64;
            left
        });
        let variants = Strikes::variants(
            fight.facing(winner),
            left[winner],
            left[winner.other()][0],
            Aim::MostSlain,
        );
        let chance = chance / variants.len() as f64;
        all_strikes.extend(variants.into_iter().map(|strikes| (winner, strikes, chance)));
    }

    let (mut progress, count) = (progress.between(DUEL_SHARE, 1.0), all_strikes.len());
    let mut solver = WoundSolver::default();
    for (index, (winner, strikes, chance)) in all_strikes.into_iter().enumerate() {
        let wounding = solver.solve(strikes, &mut progress.part(index, count));
        wounds[winner].mix(&wounding.wounds, chance);
        slain[winner].mix(&wounding.slain, chance);
        slays_mount[winner].mix(&wounding.slays_mount, chance);
        dismounts[winner].mix(&wounding.dismounts, chance);
        might[winner] += chance * wounding.striker_might;
        might[winner.other()] += chance * wounding.victim_might;
    }

    Sides::from_fn(|side| {
        let lost = slain[side.other()].mean();
        Outcome {
            wins: Chance::odds(wins[side], wins[side.other()]),
            wounds: wounds[side].clone(),
            slain: slain[side].clone(),
            kills_all: slain[side].at_least(fight.sides[side.other()].lead.count.count()),
            unhorses: slays_mount[side].at_least(1),
            dismounts: dismounts[side].at_least(1),
            might_spent: might[side],
            kills_per_death: (lost > 0.0).then(|| slain[side].mean() / lost),
        }
    })
}

fn duel(fight: &Fight, progress: &mut Progress) -> Verdicts {
    let variants = Duel::variants(fight);
    let (mut verdicts, count) = (Verdicts::default(), variants.len());
    for (index, (duel, share)) in variants.into_iter().enumerate() {
        progress.report(index as f64 / count as f64);
        for &(verdict, chance) in duel.resolve().outcomes() {
            verdicts.add(verdict, chance * share);
        }
    }
    verdicts
}
