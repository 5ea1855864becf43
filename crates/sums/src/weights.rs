//! Sums and products over a slice.
//!
//! A compiler may not reorder a sum of floats, so those here are split into lanes by hand.
//!
//! They are kept out of line because a browser optimises a hot function only for its next call, and
//! a small one soonest. Inside a long-running caller they would stay slow for a whole first fight.

use wide::f64x4;

/// The least weight of a possible outcome. The product of two such weights does not underflow.
const FLOOR: f64 = 1e-140;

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

/// Floors each weight. Returns their sum, and their sum when multiplied by `first`, `first − 1`
/// and so on.
#[inline(never)]
pub fn floor_and_sum(weights: &mut [f64], first: f64) -> (f64, f64) {
    let (chunks, rest) = weights.as_chunks_mut();
    let (mut plain, mut multiplied) = (f64x4::ZERO, f64x4::ZERO);
    let mut factors = first - f64x4::from_array([0.0, 1.0, 2.0, 3.0]);
    for chunk in chunks {
        let weights = f64x4::from_array(*chunk);
        let weights = weights.fast_max(f64x4::splat(FLOOR)) & weights.simd_gt(f64x4::ZERO);
        *chunk = weights.to_array();
        plain += weights;
        multiplied += weights * factors;
        factors -= f64x4::splat(4.0);
    }
    let (mut plain, mut multiplied) = (plain.reduce_add(), multiplied.reduce_add());
    for (weight, factor) in rest.iter_mut().zip(factors.to_array()) {
        *weight = floored(*weight);
        plain += *weight;
        multiplied += *weight * factor;
    }
    (plain, multiplied)
}
