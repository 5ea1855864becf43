//! How a duel stands, in whole numbers, so that equally good choices compare as equal.

use std::cmp::Ordering;

use wartable_sums::{SURE, Standing};

use crate::{Side, Sides};

/// The weight of each aim over the next. It is more than twice any Might, summed over the 36 ways
/// that two re-rolls fall, so that a lesser aim never outweighs a greater.
const RANK: i32 = 1024;

/// A gain below this only costs the other side Might, which is no reason to re-roll.
pub(super) const LEAST_GAIN: f64 = (RANK / 2) as f64;

/// Each side's share of a duel in which they show these dice.
pub(in crate::mesbg::fight) fn shares(dice: Sides<usize>, ties_to_a: i32) -> Sides<i32> {
    let a = match dice.a.cmp(&dice.b) {
        Ordering::Greater => SURE,
        Ordering::Equal => ties_to_a,
        Ordering::Less => 0,
    };
    Sides { a, b: SURE - a }
}

/// A side wants first to win, and then to keep its Might. Of dice that serve it equally well, it
/// re-rolls the one that costs the other more Might.
pub(super) fn standing(share: Sides<i32>, spent: Sides<i32>) -> Standing {
    let worth = |side: Side| (share[side] * RANK - spent[side]) * RANK + spent[side.other()];
    Standing { share: share.a, worth: Side::BOTH.map(|side| worth(side).into()) }
}
