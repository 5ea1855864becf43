//! Adds one hit's damage to the damage done so far.

use wartable_sums::{Reach, Run, Totals, accumulate};

use super::{
    damage::HitDamage,
    runs::{cheapest_runs, steps_per_total},
    work::Meter,
};

/// The hits that do some damage. Damage beyond a cap counts as the cap.
///
/// Every chance here is given a hit, harmful or not.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct HarmfulHit {
    /// The chance that a hit does some damage.
    pub(super) chance: f64,
    /// The chance that it does none.
    pub(super) harmless: f64,
    /// The least damage, or the cap if no hit is harmful.
    pub(super) least: usize,
    /// The most damage, or 0 if no hit is harmful.
    pub(super) most: usize,
    /// The damages below the cap.
    pub(super) runs: Vec<Run>,
    /// The chance of at least each damage, from `most` down to `least + 1`.
    at_least: Vec<f64>,
}

impl HarmfulHit {
    pub(super) fn new(damage: &HitDamage, cap: usize) -> Self {
        let capped =
            damage.outcomes().map(|(amount, chance)| (amount.min(cap as u64) as usize, chance));
        let harmful = capped.clone().filter(|&(amount, _)| amount > 0);
        let (least, most) = harmful
            .clone()
            .fold((cap, 0), |(least, most), (amount, _)| (least.min(amount), most.max(amount)));

        let mut at_least = vec![0.0; (most + 1).saturating_sub(least)];
        for (amount, chance) in harmful {
            at_least[most - amount] += chance;
        }
        accumulate(&mut at_least);
        Self {
            chance: at_least.pop().unwrap_or(0.0),
            harmless: capped.filter(|&(amount, _)| amount == 0).map(|(_, chance)| chance).sum(),
            least,
            most,
            runs: damage.kinds.iter().flat_map(|kind| cheapest_runs(kind, cap)).collect(),
            at_least,
        }
    }

    /// Adds to `after` what such a hit makes of the totals `before`, times `scale`.
    pub(super) fn land(&self, before: &Totals, scale: f64, after: &mut Totals, meter: &mut Meter) {
        for runs in self.runs.chunks(32) {
            after.add_runs(before, scale, runs);
            meter.spend(steps_per_total(runs) * before.len() as u64);
        }
    }

    pub(super) fn reach(&self) -> Reach<'_> {
        Reach { least: self.least, chance: self.chance, at_least: &self.at_least }
    }

    /// No damage below the cap has a smaller chance.
    pub(super) fn rarest(&self) -> f64 {
        self.runs.iter().fold(1.0, |rarest, run| run.chance.min(run.last_chance).min(rarest))
    }
}
