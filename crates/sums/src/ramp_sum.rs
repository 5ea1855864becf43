//! Sums over a sliding window whose factors rise or fall in a straight line.
//!
//! The values are cut into blocks as for a plain window. Each part of a window then takes two running
//! sums, one of the values and one of their moments, and still nothing is subtracted.

/// The sum of the values so far, each times a factor that follows its age.
#[derive(Clone, Copy)]
struct Part {
    least_factor: f64,
    /// How much the factor changes with each push, up or down.
    slope: f64,
    grows_with_age: bool,
    /// The greatest age in the window.
    span: f64,
    pushed: f64,
    sum: f64,
    moment: f64,
}

impl Part {
    /// The factors are those of the newest and the oldest of `count` values.
    fn new(count: usize, [newest, oldest]: [f64; 2]) -> Self {
        let span = (count - 1) as f64;
        Self {
            least_factor: newest.min(oldest),
            slope: (oldest - newest).abs() / span,
            grows_with_age: oldest > newest,
            span,
            pushed: 0.0,
            sum: 0.0,
            moment: 0.0,
        }
    }

    fn push(&mut self, value: f64) -> f64 {
        // The moment is about the value with the least factor, so that every term is positive.
        let factor = if self.grows_with_age {
            self.moment += self.sum;
            self.least_factor
        } else {
            self.moment += self.pushed * value;
            self.least_factor + self.slope * (self.span - self.pushed)
        };
        self.pushed += 1.0;
        self.sum += value;
        factor * self.sum + self.slope * self.moment
    }
}

/// Adds to `into[i]` the `count` values `from[i]`, `from[i − stride]` and so on, times factors that go
/// evenly from `first` to `last`. `count` is at least 2.
#[inline(never)]
pub fn add_ramp_sums(
    into: &mut [f64],
    from: &[f64],
    stride: usize,
    count: usize,
    [first, last]: [f64; 2],
) {
    let span = stride * count;
    let (prefix, suffix) = (Part::new(count, [first, last]), Part::new(count, [last, first]));
    for (block, start) in from.chunks(span).zip((0..into.len()).step_by(span)) {
        let into = &mut into[start..];
        let (beside, beyond) = into.split_at_mut(span.min(into.len()));
        let value = |index: usize| block.get(index).copied().unwrap_or(0.0);
        for offset in 0..stride {
            let mut part = prefix;
            for index in (offset..beside.len()).step_by(stride) {
                beside[index] += part.push(value(index));
            }
            let mut part = suffix;
            for index in (0..count - 1).rev().map(|step| offset + step * stride) {
                let sum = part.push(value(index + stride));
                if let Some(into) = beyond.get_mut(index) {
                    *into += sum;
                }
            }
        }
    }
}

/// The sum of the last `count` values that were pushed, times factors that go evenly from that of the
/// newest to that of the oldest.
#[derive(Clone)]
pub struct SlidingRamp {
    /// Before `next`, the present block's values. From there on, the last block's suffix sums.
    slots: Vec<f64>,
    next: usize,
    factors: [f64; 2],
    prefix: Part,
}

impl SlidingRamp {
    /// As if only zeros had been pushed. `count` is at least 2.
    #[must_use]
    pub fn new(count: usize, factors: [f64; 2]) -> Self {
        Self { slots: vec![0.0; count], next: 0, factors, prefix: Part::new(count, factors) }
    }

    /// Takes a value in, and returns the sum of the window that ends with it.
    pub fn push(&mut self, value: f64) -> f64 {
        self.slots[self.next] = value;
        self.next += 1;
        let recent = self.prefix.push(value);
        if let Some(earlier) = self.slots.get(self.next) {
            return earlier + recent;
        }
        let (count, [newest, oldest]) = (self.slots.len(), self.factors);
        let mut suffix = Part::new(count, [oldest, newest]);
        for slot in self.slots.iter_mut().rev() {
            *slot = suffix.push(*slot);
        }
        (self.next, self.prefix) = (0, Part::new(count, self.factors));
        recent
    }
}

#[cfg(test)]
mod tests {
    use proptest::{array::uniform2, prelude::*, sample::select};

    use super::{SlidingRamp, add_ramp_sums};
    use crate::testing::{any_values, assert_close, seeded};

    fn any_factors() -> impl Strategy<Value = [f64; 2]> {
        uniform2(select(&[1e-30, 0.01, 0.3, 0.7][..]))
    }

    fn ramp(values: &[f64], end: usize, stride: usize, count: usize, factors: [f64; 2]) -> f64 {
        let term = |(age, index): (usize, usize)| {
            let factor = factors[0] * (count - 1 - age) as f64 + factors[1] * age as f64;
            Some(values.get(index)? * factor / (count - 1) as f64)
        };
        (0..=end).rev().step_by(stride).take(count).enumerate().filter_map(term).sum()
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn ramp_sums_match_plain_sums(
            from in any_values(),
            (stride, count, len) in (1..=5_usize, 2..=16_usize, 0..240_usize),
            factors in any_factors(),
        ) {
            let mut into = vec![1e-160; len];
            add_ramp_sums(&mut into, &from, stride, count, factors);
            for (end, &got) in into.iter().enumerate() {
                assert_close(got, 1e-160 + ramp(&from, end, stride, count, factors));
            }
        }

        #[test]
        fn a_sliding_ramp_matches_plain_sums(
            values in any_values(),
            count in 2..=16_usize,
            factors in any_factors(),
        ) {
            let mut sliding = SlidingRamp::new(count, factors);
            for (end, &value) in values.iter().enumerate() {
                assert_close(sliding.push(value), ramp(&values, end, 1, count, factors));
            }
        }
    }
}
