//! The hot loops over slices of chances.

/// A possible outcome never weighs less, so that it cannot underflow, even in a product of two.
const FLOOR: f64 = 1e-140;

/// Chances closer than this count as equal.
pub(super) const SAME_CHANCE: f64 = 1e-9;

pub(super) fn floored(weight: f64) -> f64 {
    if weight > 0.0 && weight < FLOOR { FLOOR } else { weight }
}

/// Adds `scale` times `from` to `into`, as far as both go.
pub(super) fn add_scaled(into: &mut [f64], from: &[f64], scale: f64) {
    for (into, from) in into.iter_mut().zip(from) {
        *into += from * scale;
    }
}

pub(super) fn sum(weights: &[f64]) -> f64 {
    weights.iter().sum()
}

/// The sum of products, as far as both go.
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// Floors each weight. Returns their sum, and their sum when multiplied by `first`, `first − 1`
/// and so on.
pub(super) fn floor_and_sum(weights: &mut [f64], first: f64) -> (f64, f64) {
    let (mut plain, mut multiplied, mut factor) = (0.0, 0.0, first);
    for weight in weights {
        *weight = floored(*weight);
        plain += *weight;
        multiplied += *weight * factor;
        factor -= 1.0;
    }
    (plain, multiplied)
}
