//! The ways that a duel can end.

use crate::{Side, Sides};

/// Might that one hero puts on its die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::mesbg::fight) struct Payment {
    /// The index of the hero's group.
    pub(in crate::mesbg::fight) hero: usize,
    pub(in crate::mesbg::fight) points: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mesbg::fight) struct Verdict {
    pub(in crate::mesbg::fight) winner: Side,
    /// The Might that the duel cost.
    pub(in crate::mesbg::fight) spent: Sides<Payment>,
}

/// Each verdict that can occur, with its chance. There are a few dozen at most.
#[derive(Debug, Default)]
pub(in crate::mesbg::fight) struct Verdicts(Vec<(Verdict, f64)>);

impl Verdicts {
    pub(in crate::mesbg::fight) fn add(&mut self, verdict: Verdict, chance: f64) {
        match self.0.iter_mut().find(|(known, _)| *known == verdict) {
            Some((_, sum)) => *sum += chance,
            None if chance > 0.0 => self.0.push((verdict, chance)),
            None => {}
        }
    }

    pub(in crate::mesbg::fight) fn outcomes(&self) -> &[(Verdict, f64)] {
        &self.0
    }
}
