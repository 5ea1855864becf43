//! Sums and products over a slice.
//!
//! A compiler may not reorder a sum of floats, so those here are split into lanes by hand.
//!
//! They are kept out of line because a browser optimises a hot function only for its next call, and
//! a small one soonest. Inside a long-running caller they would stay slow for a whole first fight.

use wide::f64x4;

/// The least weight of a possible outcome. The product of two such weights does not underflow.
pub const FLOOR: f64 = 1e-140;

/// Raises a possible outcome's weight to the floor.
#[must_use]
pub fn floored(weight: f64) -> f64 {
    if weight > 0.0 && weight < FLOOR { FLOOR } else { weight }
}

/// Adds `scale` times `from` to `into`, over the length of the shorter.
#[inline(never)]
pub fn add_scaled(into: &mut [f64], from: &[f64], scale: f64) {
    for (into, from) in into.iter_mut().zip(from) {
        *into += from * scale;
    }
}

/// For each shift and scale, adds `scale` times `from[i − shift]` to `into[i]`. Where all four overlap,
/// `into` is gone over only once.
#[inline(never)]
pub fn add_four_shifted(into: &mut [f64], from: &[f64], terms: [(usize, f64); 4]) {
    let (start, end) = terms.iter().fold((0, into.len()), |(start, end), &(shift, _)| {
        (shift.max(start), (shift + from.len()).min(end))
    });
    if start >= end {
        for (shift, scale) in terms {
            add_scaled(into.get_mut(shift..).unwrap_or_default(), from, scale);
        }
        return;
    }
    for (shift, scale) in terms {
        add_scaled(&mut into[shift..start], from, scale);
        add_scaled(&mut into[end..], &from[end - shift..], scale);
    }
    let into = &mut into[start..end];
    let parts = terms.map(|(shift, scale)| (&from[start - shift..][..into.len()], scale));
    for (index, into) in into.iter_mut().enumerate() {
        let term = |part: usize| parts[part].0[index] * parts[part].1;
        *into += (term(0) + term(1)) + (term(2) + term(3));
    }
}

/// Turns the weights into their prefix sums.
pub fn accumulate<'a>(weights: impl IntoIterator<Item = &'a mut f64>) {
    let mut sum = 0.0;
    for weight in weights {
        sum += *weight;
        *weight = sum;
    }
}

/// The sum of the weights.
#[inline(never)]
#[must_use]
pub fn sum(weights: &[f64]) -> f64 {
    let (chunks, rest) = weights.as_chunks();
    let lanes = chunks.iter().fold(f64x4::ZERO, |lanes, &chunk| lanes + f64x4::from_array(chunk));
    lanes.reduce_add() + rest.iter().sum::<f64>()
}

/// The dot product, over the length of the shorter.
#[inline(never)]
#[must_use]
pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    let len = left.len().min(right.len());
    let ((left, left_rest), (right, right_rest)) =
        (left[..len].as_chunks(), right[..len].as_chunks());
    let products = left
        .iter()
        .zip(right)
        .map(|(&left, &right)| f64x4::from_array(left) * f64x4::from_array(right));
    let rest = left_rest.iter().zip(right_rest).map(|(left, right)| left * right);
    products.fold(f64x4::ZERO, |lanes, product| lanes + product).reduce_add() + rest.sum::<f64>()
}

/// For each distance and scale, the value so far before `values[end]` times the scale, summed. Any
/// before the first counts as the first.
#[inline(never)]
#[must_use]
pub fn dot_before(values: &[f64], end: usize, terms: &[(usize, f64)]) -> f64 {
    terms.iter().map(|&(distance, scale)| scale * values[end.saturating_sub(distance)]).sum()
}

/// Floors each weight. Returns their sum when multiplied by `first`, `first − 1` and so on.
#[inline(never)]
pub fn floor_and_sum(weights: &mut [f64], first: f64) -> f64 {
    let (chunks, rest) = weights.as_chunks_mut();
    let mut multiplied = f64x4::ZERO;
    let mut factors = first - f64x4::from_array([0.0, 1.0, 2.0, 3.0]);
    for chunk in chunks {
        let weights = f64x4::from_array(*chunk);
        let weights = weights.fast_max(f64x4::splat(FLOOR)) & weights.simd_gt(f64x4::ZERO);
        *chunk = weights.to_array();
        multiplied += weights * factors;
        factors -= f64x4::splat(4.0);
    }
    let mut multiplied = multiplied.reduce_add();
    for (weight, factor) in rest.iter_mut().zip(factors.to_array()) {
        *weight = floored(*weight);
        multiplied += *weight * factor;
    }
    multiplied
}

#[cfg(test)]
mod tests {
    use proptest::{array::uniform4, prelude::*};

    use super::add_four_shifted;
    use crate::testing::{any_values, assert_close, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn four_shifts_match_plain_sums(
            from in any_values(),
            terms in uniform4((0..60_usize, 0.1..1.0)),
            len in 0..240_usize,
        ) {
            let mut into = vec![1e-120; len];
            add_four_shifted(&mut into, &from, terms);
            for (index, &got) in into.iter().enumerate() {
                let term = |&(shift, scale): &(usize, f64)| Some(scale * from.get(index.checked_sub(shift)?)?);
                assert_close(got, 1e-120 + terms.iter().filter_map(term).sum::<f64>());
            }
        }
    }
}
