//! A whole fight: the duel, then the winner's strikes.
//!
//! `docs/dice.md` gives the rules as modelled. Nothing here lists rolls one by one: the duel works
//! on each side's top dice, and the strikes on counts of successes.

mod advice;
mod duel;
mod fate;
mod force;
mod hand;
mod merit;
mod several;
mod single;
mod strikes;
mod volley;

pub(crate) use advice::{Tactic, tactics};
pub(crate) use force::{Band, Force, Foul, Heroic, Role, Weapon};

use self::{
    duel::{Duel, Verdicts},
    strikes::{Strikes, Wounding},
};
use super::{Edition, WoundRoll};
use crate::engine::{Chance, Distribution, Pace, Side, Sides};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fight {
    pub(crate) edition: Edition,
    pub(crate) sides: Sides<Force>,
}

/// What one side can expect of a fight.
#[derive(Clone, Debug)]
pub(crate) struct Prospects {
    pub(crate) wins: Chance,
    /// Unsaved wounds done, leaving out any beyond what a model had.
    pub(crate) wounds: Distribution,
    pub(crate) slain: Distribution,
    /// On average, the heroic action included.
    pub(crate) might_spent: f64,
}

impl Prospects {
    pub(crate) fn kills(&self) -> Chance {
        self.slain.at_least(1)
    }
}

/// Parts of fights already worked out. The choices open to a side mostly change one part only.
#[derive(Default)]
pub(crate) struct Workings {
    duels: Vec<(Duel, Verdicts)>,
    strikes: Vec<(Strikes, Wounding)>,
}

impl Workings {
    async fn duel(&mut self, duel: Duel, pace: &Pace) -> &Verdicts {
        let known = self.duels.iter().position(|(other, _)| *other == duel);
        if known.is_none() {
            let verdicts = duel.resolve(pace).await;
            self.duels.push((duel, verdicts));
        }
        &self.duels[known.unwrap_or(self.duels.len() - 1)].1
    }

    async fn strikes(&mut self, strikes: Strikes, pace: &Pace) -> &Wounding {
        let known = self.strikes.iter().position(|(other, _)| *other == strikes);
        if known.is_none() {
            let wounding = strikes.resolve(pace).await;
            self.strikes.push((strikes, wounding));
        }
        &self.strikes[known.unwrap_or(self.strikes.len() - 1)].1
    }
}

impl Fight {
    /// The first thing that the rules forbid, if any.
    pub(crate) fn foul(&self) -> Option<(Side, Foul)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.sides[side].foul()?)))
    }

    /// The roll that a band of `side` needs to wound, for each Strength that it may have.
    pub(crate) fn wound_rolls(&self, side: Side, band: usize) -> Vec<WoundRoll> {
        let (force, victim) = (&self.sides[side], &self.sides[side.other()]);
        let strengths = match band {
            0 => force.lead_strengths(self.edition),
            _ => vec![force.bands[band].strength],
        };
        let roll = |strength| force.bands[band].wound_roll(strength, victim);
        strengths.into_iter().map(roll).collect()
    }

    /// Whether `side` rolls two dice for each strike when it wins.
    pub(crate) fn strikes_doubled(&self, side: Side) -> bool {
        let victim = &self.sides[side.other()];
        let stays_up = victim.monster || victim.lead().strength >= 6;
        victim.trapped || victim.prone || (self.sides[side].charge && !stays_up)
    }

    /// The fight must have no [`Self::foul`].
    pub(crate) async fn resolve(&self, workings: &mut Workings, pace: &Pace) -> Sides<Prospects> {
        let mut verdicts = Verdicts::default();
        for (duel, chance) in Duel::variants(self) {
            verdicts.mix(workings.duel(duel, pace).await, chance);
        }

        let mut wins = Sides::<f64>::default();
        let mut wounds = Sides::<Distribution>::default();
        let mut might = Sides::from_fn(|side| self.sides[side].heroic_cost() as f64);
        for (verdict, chance) in verdicts.outcomes() {
            let (winner, loser) = (verdict.winner, verdict.winner.other());
            let left = Sides::from_fn(|side| self.sides[side].free_might() - verdict.spent[side]);
            wins[winner] += chance;
            wounds[loser].add(0, chance);
            might.a += chance * verdict.spent.a as f64;
            might.b += chance * verdict.spent.b as f64;
            let rolls = self.wound_rolls(winner, 0);
            let chance = chance / rolls.len() as f64;
            for roll in rolls {
                let wounding = workings.strikes(Strikes::of(self, winner, roll, left), pace).await;
                wounds[winner].mix(&wounding.wounds, chance);
                might[winner] += chance * wounding.striker_might;
                might[loser] += chance * wounding.victim_might;
            }
        }
        Sides::from_fn(|side| Prospects {
            wins: Chance::odds(wins[side], wins[side.other()]),
            slain: wounds[side].map(&|done| done / self.sides[side.other()].wounds),
            wounds: std::mem::take(&mut wounds[side]),
            might_spent: might[side],
        })
    }
}
