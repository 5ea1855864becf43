//! One six-sided die against a target.

use crate::engine::Chance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reroll {
    #[default]
    None,
    /// Judged after modifiers.
    Failed,
    /// Judged on the natural face.
    Ones,
}

/// A face after its modifier, which cannot take it off the die.
pub(super) fn modified(face: usize, modifier: i32) -> usize {
    (face as i32 + modifier).clamp(1, 6) as usize
}

/// A die that must reach `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Roll {
    pub(crate) target: usize,
    pub(crate) modifier: i32,
    /// Might already spent, which adds to the modified die.
    pub(crate) bonus: usize,
    pub(crate) reroll: Reroll,
}

impl Roll {
    pub(crate) fn plain(target: usize) -> Self {
        Self { target, modifier: 0, bonus: 0, reroll: Reroll::None }
    }

    /// In how many of 36 ways the die ends each number of pips short, its re-roll taken.
    pub(super) fn shortfalls(self) -> [usize; 7] {
        let short = |face| self.target.saturating_sub(modified(face, self.modifier) + self.bonus);
        let stands = |face| match self.reroll {
            Reroll::None => true,
            Reroll::Failed => short(face) == 0,
            Reroll::Ones => face != 1,
        };
        let rerolled = (1..=6).filter(|&face| !stands(face)).count();
        let mut ways = [0; 7];
        for face in 1..=6 {
            ways[short(face).min(6)] += rerolled + if stands(face) { 6 } else { 0 };
        }
        ways
    }

    pub(crate) fn chance(self) -> Chance {
        Chance::ways(self.shortfalls()[0], 36)
    }

    pub(crate) fn without_reroll(self) -> Self {
        Self { reroll: Reroll::None, ..self }
    }
}
