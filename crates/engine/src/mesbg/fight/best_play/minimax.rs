//! One side's choice in a search with alpha-beta pruning.

use super::position::{prefers, worth_to};
use crate::{Side, Sides};

/// Alpha and beta: the best score that each side is sure of by an earlier choice.
#[derive(Clone, Copy)]
pub(super) struct Assured(Sides<f64>);

impl Assured {
    pub(super) const NOTHING: Self = Self(Sides { a: f64::NEG_INFINITY, b: f64::INFINITY });

    pub(super) fn has_any(self, side: Side) -> bool {
        self.0[side].is_finite()
    }

    /// Whether `score` is so good for `side` that the other would have chosen otherwise before.
    pub(super) fn avoids(self, side: Side, score: f64) -> bool {
        worth_to(side, score - self.0[side.other()]) >= 0.0
    }
}

pub(super) struct Choosing {
    side: Side,
    /// For the search of the next option.
    pub(super) assured: Assured,
    best: Option<f64>,
}

impl Choosing {
    pub(super) fn new(side: Side, assured: Assured) -> Self {
        Self { side, assured, best: None }
    }

    /// Whether an option with this score is the best so far. Of equals, that is the first.
    pub(super) fn takes(&mut self, score: f64) -> bool {
        if worth_to(self.side, score - self.assured.0[self.side]) > 0.0 {
            self.assured.0[self.side] = score;
        }
        let is_best = self.best.is_none_or(|best| prefers(self.side, score, best));
        if is_best {
            self.best = Some(score);
        }
        is_best
    }

    /// Whether no further option can matter.
    pub(super) fn is_over(&self) -> bool {
        self.assured.avoids(self.side, self.assured.0[self.side])
    }

    pub(super) fn score(&self) -> f64 {
        self.best.unwrap_or_default()
    }
}
