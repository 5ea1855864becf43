//! How a handful of dice can fall, counted by passes and near misses.

use std::collections::BTreeMap;

use super::near_misses::NearMisses;
use crate::{mesbg::die::Die, probability::Distribution};

/// For each set of near misses, the chance of it together with each number of passes.
pub(super) struct Throws(BTreeMap<NearMisses, Distribution>);

impl Throws {
    pub(super) fn of_no_dice() -> Self {
        Self([(NearMisses::default(), Distribution::certain(0))].into())
    }

    /// Adds a die. `keep` leaves only those near misses that can matter, so that throws merge.
    pub(super) fn with_die(&self, die: Die, keep: impl Fn(NearMisses) -> NearMisses) -> Self {
        let shortfalls = die.shortfalls();
        let mut after = BTreeMap::<_, Distribution>::new();
        for (misses, passes) in self.iter() {
            for (short, ways) in shortfalls.into_iter().enumerate().filter(|&(_, ways)| ways > 0) {
                let (misses, passed) = match short {
                    0 => (misses, 1),
                    _ => (keep(misses.with(short)), 0),
                };
                let chance = ways as f64 / Die::WAYS as f64;
                after.entry(misses).or_default().mix_raised(passes, passed, chance);
            }
        }
        Self(after)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (NearMisses, &Distribution)> {
        self.0.iter().map(|(&misses, passes)| (misses, passes))
    }
}
