//! Sums over a sliding window, in constant time for each and without subtraction.
//!
//! A running sum that takes off what leaves the window would lose tiny chances to cancellation,
//! and with them the difference between impossible and unlikely. Instead the values are cut into
//! blocks as long as the window. Any window is then a suffix sum of one block plus a prefix sum of
//! the next.

use wide::f64x2;

use super::weights::{accumulate, add_scaled};

/// A window of no more values than this is quicker to add a value at a time.
pub const MAX_DIRECT_COUNT: usize = 4;

/// Adds to `into[i]` the `count` values `from[i]`, `from[i − stride]` and so on, times `scale`.
#[inline(never)]
pub fn add_window_sums(into: &mut [f64], from: &[f64], stride: usize, count: usize, scale: f64) {
    if count <= MAX_DIRECT_COUNT {
        for shift in (0..into.len()).step_by(stride).take(count) {
            add_scaled(&mut into[shift..], from, scale);
        }
        return;
    }
    let span = stride * count;
    for (block, start) in from.chunks(span).zip((0..into.len()).step_by(span)) {
        let into = &mut into[start..];
        // The block's prefix sums go to its own indices, and its suffix sums to the next block's.
        let (beside, beyond) = into.split_at_mut(span.min(into.len()));
        match stride {
            1 => add_block_in_pairs::<1>(beside, beyond, block, scale),
            2 => add_block_in_pairs::<2>(beside, beyond, block, scale),
            _ => add_block(beside, beyond, block, stride, scale),
        }
    }
}

/// For any stride.
fn add_block(beside: &mut [f64], beyond: &mut [f64], block: &[f64], stride: usize, scale: f64) {
    let end = block.get(stride..).unwrap_or_default();
    for offset in 0..stride {
        // Stepping by hand saves a division for each block.
        let (mut index, mut sum) = (offset, 0.0);
        while index < beside.len() {
            sum += block.get(index).unwrap_or(&0.0);
            beside[index] += sum * scale;
            index += stride;
        }
        sum = 0.0;
        while index >= stride {
            index -= stride;
            sum += end.get(index).unwrap_or(&0.0);
            if let Some(into) = beyond.get_mut(index) {
                *into += sum * scale;
            }
        }
    }
}

/// For stride 1, as in a plain spread, or 2, as in a doubled one. It takes two values at a time.
fn add_block_in_pairs<const STRIDE: usize>(
    beside: &mut [f64],
    beyond: &mut [f64],
    block: &[f64],
    scale: f64,
) {
    // What two values add to the sums of all the indices past them.
    let carried = |[first, second]: [f64; 2]| {
        f64x2::from_array(if STRIDE == 1 { [first + second; 2] } else { [first, second] })
    };
    let (into, rest) = beside.split_at_mut(block.len().min(beside.len()) & !1);
    let mut sum = f64x2::ZERO;
    for (into, &[first, second]) in into.as_chunks_mut().0.iter_mut().zip(block.as_chunks().0) {
        let own = [first, if STRIDE == 1 { first + second } else { second }];
        add_pair(into, sum + f64x2::from_array(own), scale);
        sum += carried([first, second]);
    }
    sum += carried([block.get(into.len()).copied().unwrap_or(0.0), 0.0]);
    let (rest, odd) = rest.as_chunks_mut();
    for into in rest {
        add_pair(into, sum, scale);
    }
    if let [into] = odd {
        *into += sum.to_array()[0] * scale;
    }

    let end = block.get(STRIDE..).unwrap_or_default();
    let (paired, rest) = end.split_at(end.len().min(beyond.len()) & !1);
    let (rest, odd) = rest.as_chunks();
    let mut sum = carried([odd.first().copied().unwrap_or(0.0), 0.0]);
    for &pair in rest {
        sum += carried(pair);
    }
    if let Some(into) = beyond.get_mut(paired.len()) {
        *into += sum.to_array()[0] * scale;
    }
    for (into, &[first, second]) in
        beyond.as_chunks_mut().0.iter_mut().zip(paired.as_chunks().0).rev()
    {
        let own = [if STRIDE == 1 { first + second } else { first }, second];
        add_pair(into, sum + f64x2::from_array(own), scale);
        sum += carried([first, second]);
    }
}

#[inline]
fn add_pair(into: &mut [f64; 2], sums: f64x2, scale: f64) {
    *into = (f64x2::from_array(*into) + sums * scale).to_array();
}

/// The sum of the last `count` values that were pushed.
#[derive(Clone)]
pub struct SlidingSum {
    /// Before `next`, the present block's values. From there on, the last block's suffix sums.
    slots: Vec<f64>,
    next: usize,
    /// The sum of the present block.
    sum: f64,
}

impl SlidingSum {
    /// As if only zeros had been pushed. `count` is at least 1.
    #[must_use]
    pub fn new(count: usize) -> Self {
        Self { slots: vec![0.0; count], next: 0, sum: 0.0 }
    }

    /// Takes a value in, and returns the sum of the window that ends with it.
    pub fn push(&mut self, value: f64) -> f64 {
        self.slots[self.next] = value;
        self.sum += value;
        self.next += 1;
        if let Some(earlier) = self.slots.get(self.next) {
            return earlier + self.sum;
        }
        accumulate(self.slots.iter_mut().rev());
        self.next = 0;
        std::mem::take(&mut self.sum)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{SlidingSum, add_window_sums};
    use crate::testing::{any_values, assert_close, seeded};

    fn window(values: &[f64], end: usize, stride: usize, count: usize) -> f64 {
        (0..=end).rev().step_by(stride).take(count).filter_map(|index| values.get(index)).sum()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn window_sums_match_plain_sums(
            from in any_values(),
            (stride, count, len) in (1..=5_usize, 1..=16_usize, 0..240_usize),
        ) {
            let mut into = vec![1e-120; len];
            add_window_sums(&mut into, &from, stride, count, 0.3);
            for (end, &got) in into.iter().enumerate() {
                assert_close(got, 1e-120 + 0.3 * window(&from, end, stride, count));
            }
        }

        #[test]
        fn a_sliding_sum_matches_plain_sums(values in any_values(), count in 1..=16_usize) {
            let mut sliding = SlidingSum::new(count);
            for (end, &value) in values.iter().enumerate() {
                assert_close(sliding.push(value), window(&values, end, 1, count));
            }
        }
    }
}
