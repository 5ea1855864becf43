//! One six-sided die against a target.

use serde::{Deserialize, Serialize};

use crate::probability::Chance;

/// Which dice are rolled again. No die is re-rolled twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Reroll {
    /// Every die stands.
    #[default]
    None,
    /// Those that fail, after modifiers.
    Failed,
    /// Those whose natural face is 1.
    Ones,
}

/// A face after its modifier, which cannot take it off the die.
pub(super) fn modified(face: usize, modifier: i32) -> usize {
    modifier.saturating_add(face as i32).clamp(1, 6) as usize
}

/// A die that must reach `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Die {
    pub(super) target: usize,
    pub(super) modifier: i32,
    /// Might already spent, which adds to the modified die.
    pub(super) bonus: usize,
    pub(super) reroll: Reroll,
}

impl Die {
    /// The ways that a die and its re-roll can fall.
    pub(super) const WAYS: usize = 36;

    pub(super) const fn new(target: usize, reroll: Reroll) -> Self {
        Self { target, modifier: 0, bonus: 0, reroll }
    }

    /// How many pips short this face is.
    pub(super) fn shortfall(self, face: usize) -> usize {
        self.target.saturating_sub(modified(face, self.modifier) + self.bonus)
    }

    /// Whether this face is not rolled again.
    pub(super) fn lets_stand(self, face: usize) -> bool {
        match self.reroll {
            Reroll::None => true,
            Reroll::Failed => self.shortfall(face) == 0,
            Reroll::Ones => face != 1,
        }
    }

    /// In how many of [`Self::WAYS`] the die ends each number of pips short, its re-roll taken.
    pub(super) fn shortfalls(self) -> [usize; 7] {
        let rerolled = (1..=6).filter(|&face| !self.lets_stand(face)).count();
        let mut ways = [0; 7];
        for face in 1..=6 {
            ways[self.shortfall(face).min(6)] +=
                rerolled + if self.lets_stand(face) { 6 } else { 0 };
        }
        ways
    }

    pub(super) fn passing_ways(self) -> usize {
        self.shortfalls()[0]
    }

    pub(super) fn chance(self) -> Chance {
        Chance::ways(self.passing_ways(), Self::WAYS)
    }
}
