//! How a duel stands, in whole numbers, so that equally good choices compare as equal.

use std::{cmp::Reverse, iter::Sum};

use crate::{Side, Sides};

/// The share of a side that is sure to win. Roll-offs come in sixths.
pub(super) const SURE: i32 = 6;

/// How things stand for both sides. Each sum over the faces of a re-roll scales it by six.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    /// The chance to win, out of [`SURE`].
    pub(super) share: Sides<i32>,
    /// The Might that the duel costs.
    pub(super) spent: Sides<i32>,
}

impl Standing {
    /// A side wants first to win, and then to keep its Might.
    pub(super) fn worth_to(&self, side: Side) -> (i32, Reverse<i32>) {
        (self.share[side], Reverse(self.spent[side]))
    }

    /// On the scale of a re-roll.
    pub(super) fn sixfold(self) -> Self {
        let sixfold = |values: Sides<i32>| Sides { a: values.a * 6, b: values.b * 6 };
        Self { share: sixfold(self.share), spent: sixfold(self.spent) }
    }
}

impl Sum for Standing {
    fn sum<I: Iterator<Item = Self>>(standings: I) -> Self {
        let plus =
            |one: Sides<i32>, other: Sides<i32>| Sides { a: one.a + other.a, b: one.b + other.b };
        standings.fold(Self::default(), |sum, other| Self {
            share: plus(sum.share, other.share),
            spent: plus(sum.spent, other.spent),
        })
    }
}
