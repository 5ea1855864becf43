//! How a duel stands, in whole numbers, so that equally good choices compare as equal.

use std::{
    cmp::{Ordering, Reverse},
    iter::Sum,
};

use super::banners::Prospect;
use crate::{Side, Sides};

/// The share of a side that is sure to win. Roll-offs come in sixths.
pub(in crate::mesbg::fight) const SURE: i32 = 6;

/// Each side's share of a duel in which they show these dice.
pub(in crate::mesbg::fight) fn shares(dice: Sides<usize>, ties_to_a: i32) -> Sides<i32> {
    let a = match dice.a.cmp(&dice.b) {
        Ordering::Greater => SURE,
        Ordering::Equal => ties_to_a,
        Ordering::Less => 0,
    };
    Sides { a, b: SURE - a }
}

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
    fn worth_to(&self, side: Side) -> (i32, Reverse<i32>) {
        (self.share[side], Reverse(self.spent[side]))
    }
}

impl Prospect for Standing {
    fn share(&self, side: Side) -> i32 {
        self.share[side]
    }

    fn gains_on(&self, passing: &Self, side: Side) -> bool {
        self.worth_to(side) > passing.worth_to(side)
    }

    /// Of dice that serve a side equally well, it takes the one that costs the other more Might.
    fn outranks(&self, rival: &Self, side: Side) -> bool {
        let rank = |it: &Self| (it.worth_to(side), it.spent[side.other()]);
        rank(self) > rank(rival)
    }

    fn sixfold(self) -> Self {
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
