//! One model's Fate against successful wound rolls, with its Might spent to survive.

use std::iter;

use super::{strikes::Strikes, value::StrikeValue};
use crate::{
    mesbg::{
        rules::Stat,
        victims::{Damage, FATE_SAVES, FATE_TARGET},
    },
    probability::Distribution,
};

/// What a model suffers.
#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    /// The chance to lose each number of Wounds.
    wounds: [f64; Stat::MAX.count() + 1],
    /// Its `might` is the victim's.
    pub(super) value: StrikeValue,
}

impl Harm {
    /// `count` wounds for certain, to a model that has `wounds`.
    fn certain(count: usize, wounds: usize) -> Self {
        let (mut harm, count) = (Self::default(), count.min(wounds));
        harm.wounds[count] = 1.0;
        harm.value =
            StrikeValue { slain: f64::from(count == wounds), wounds: count as f64, might: 0.0 };
        harm
    }

    /// This harm and one more unsaved roll, to a model that has `wounds`.
    fn and_roll(&self, damage: Damage, wounds: usize) -> Self {
        let mut after = Self::default();
        for (count, &before) in self.wounds.iter().enumerate().filter(|&(_, &it)| it > 0.0) {
            for (amount, chance) in damage.amounts() {
                after.mix(&Self::certain(count + amount, wounds), 0, before * chance);
            }
        }
        after
    }

    pub(super) fn wounds(&self) -> Distribution {
        Distribution::from_weights(self.wounds.to_vec())
    }

    /// Mixes in `other`, which applies with the given chance and costs the victim `might` more.
    pub(super) fn mix(&mut self, other: &Self, might: usize, chance: f64) {
        for (sum, weight) in iter::zip(&mut self.wounds, other.wounds) {
            *sum += weight * chance;
        }
        self.value.mix(other.value.costing(might), chance);
    }
}

/// The harm done by each number of successful rolls: by the helpers' and then by the lead's.
///
/// A row stops where the rolls are sure to slay, or the lead has no more dice.
pub(super) fn harms(strikes: &Strikes, max_by_helpers: usize) -> Vec<Vec<Harm>> {
    let victim = strikes.victims;
    let unsaved = |by_helpers: usize| {
        let max_by_lead = strikes.lead.dice().min(victim.fatal_loss() - by_helpers);
        let and_roll = |harm: &Harm| Some(harm.and_roll(strikes.lead.damage(), victim.wounds));
        iter::successors(Some(Harm::certain(by_helpers, victim.wounds)), and_roll)
            .take(max_by_lead + 1)
            .map(|harm| vec![harm; strikes.victim_might + 1])
            .collect::<Vec<_>>()
    };
    // Each cell has a harm for each amount of the victim's Might.
    let mut table: Vec<_> = (0..=max_by_helpers).map(unsaved).collect();

    // Each pass gives the victim one more Fate die. It goes from the most rolls down, so that the
    // cells that it reads are still those for one die fewer.
    for _ in 0..victim.fate {
        for by_helpers in (0..table.len()).rev() {
            for by_lead in (0..table[by_helpers].len()).rev() {
                // Fate goes on the lead's rolls first, as they hurt most.
                let (saved_row, saved_column) = match (by_helpers, by_lead) {
                    (0, 0) => continue,
                    (_, 0) => (by_helpers - 1, 0),
                    _ => (by_helpers, by_lead - 1),
                };
                for might in 0..=strikes.victim_might {
                    let saved = &table[saved_row][saved_column][..=might];
                    table[by_helpers][by_lead][might] =
                        roll_fate(&table[by_helpers][by_lead][might], saved);
                }
            }
        }
    }
    let with_all_might = |cell: &Vec<Harm>| cell[strikes.victim_might];
    table.iter().map(|row| row.iter().map(with_all_might).collect()).collect()
}

/// The harm before a Fate die. `saved` is the harm after a save, for each amount of Might that is
/// then left, up to all that the victim has.
fn roll_fate(unsaved: &Harm, saved: &[Harm]) -> Harm {
    let mut harm = Harm::default();
    let mut fails = FATE_TARGET - 1;
    for (short, saved) in saved.iter().rev().enumerate().take(FATE_TARGET) {
        if short == 0 {
            harm.mix(saved, 0, FATE_SAVES);
        } else if saved.value.costing(short).suffered().beats(unsaved.value.suffered()) {
            harm.mix(saved, short, 1.0 / 6.0);
            fails -= 1;
        }
    }
    harm.mix(unsaved, 0, fails as f64 / 6.0);
    harm
}
