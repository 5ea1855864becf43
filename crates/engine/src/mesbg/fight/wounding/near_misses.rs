//! Dice that fell short by so little that Might could raise them.

use std::{array, iter};

/// A die can be no further short than a 1 is of a 6.
const MAX_SHORTFALL: usize = 5;

/// How many dice are 1, 2, 3, 4 and 5 pips short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NearMisses([u8; MAX_SHORTFALL]);

impl NearMisses {
    /// Every set that `might` can pay for. Each comes after its own parts, the empty set first.
    pub(super) fn affordable(might: usize) -> Vec<Self> {
        let mut sets = vec![Self::default()];
        for short in 1..=MAX_SHORTFALL {
            let mut next = 0;
            while let Some(&set) = sets.get(next) {
                sets.extend(Some(set.with(short)).filter(|grown| grown.cost() <= might));
                next += 1;
            }
        }
        sets
    }

    /// How far short each die is, the nearest first.
    pub(super) fn shortfalls(self) -> impl Iterator<Item = usize> {
        (1..).zip(self.0).flat_map(|(short, count)| iter::repeat_n(short, count.into()))
    }

    pub(super) fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// The Might that raises them all.
    pub(super) fn cost(self) -> usize {
        (1..).zip(self.0).map(|(short, count)| short * usize::from(count)).sum()
    }

    /// With one more die, which is `short` by 1 or more. One that is beyond help is left out.
    pub(super) fn with(mut self, short: usize) -> Self {
        if let Some(count) = self.0.get_mut(short - 1) {
            *count += 1;
        }
        self
    }

    pub(super) fn contains(self, part: Self) -> bool {
        iter::zip(self.0, part.0).all(|(there, wanted)| wanted <= there)
    }

    /// The dice that `might` raises if it goes on the nearest first.
    pub(super) fn cheapest(self, mut might: usize) -> Self {
        Self(array::from_fn(|index| {
            let count = usize::from(self.0[index]).min(might / (index + 1));
            might -= count * (index + 1);
            count as u8
        }))
    }

    /// No more dice of each shortfall than `might` could raise.
    pub(super) fn within_reach(self, might: usize) -> Self {
        Self(array::from_fn(|index| self.0[index].min((might / (index + 1)) as u8)))
    }
}
